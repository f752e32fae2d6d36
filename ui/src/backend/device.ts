// What the page asks of a phone directly. Callers check `Launch.system`: desktops have none of this.

import { onBackButtonPress } from "@tauri-apps/api/app";
import { PluginListener } from "@tauri-apps/api/core";
import * as scanner from "@tauri-apps/plugin-barcode-scanner";
import { impactFeedback, notificationFeedback } from "@tauri-apps/plugin-haptics";

export type Feeling = "slide" | "success";

/** A missing vibrator is nothing to tell the player about. */
export function vibrate(feeling: Feeling): void {
  (feeling === "slide" ? impactFeedback("light") : notificationFeedback("success")).catch(() => undefined);
}

export type Scan = { text: string } | "cancelled" | "cameraRefused" | "scannerFailed";

/** The camera shows behind the page, which must be transparent meanwhile. */
export async function scan(): Promise<Scan> {
  try {
    const granted = (await scanner.checkPermissions()) === "granted";
    if (!granted && (await scanner.requestPermissions()) !== "granted") return "cameraRefused";
    return { text: (await scanner.scan({ formats: [scanner.Format.QRCode], windowed: true })).content };
  } catch (error) {
    return /cancel/i.test(JSON.stringify(error)) ? "cancelled" : "scannerFailed";
  }
}

export const cancelScan = (): Promise<void> => scanner.cancel();
export const openSettings = (): Promise<void> => scanner.openAppSettings();

const BACK_LISTENER = "back listener";
let backChanges: Promise<void> = Promise.resolve();

/**
 * Takes over Android's Back, or with `null` gives it back so that it leaves the app.
 * Tauri keeps a listener when its page goes away, so its id is stored for the next page to remove.
 */
export function handleBack(handler: (() => void) | null): void {
  const change = async (): Promise<void> => {
    const earlier = localStorage.getItem(BACK_LISTENER);
    if (earlier !== null) await new PluginListener("app", "back-button", Number(earlier)).unregister();
    if (handler) localStorage.setItem(BACK_LISTENER, String((await onBackButtonPress(handler)).channelId));
    else localStorage.removeItem(BACK_LISTENER);
  };
  backChanges = backChanges.then(change).catch(console.error);
}

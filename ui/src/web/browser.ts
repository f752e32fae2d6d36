// What the core asks of a device, done by a browser.

import { typeOf } from "./pictureType";

let gallery: Promise<File[]> | undefined;

/** Works only during a tap. */
export function chooseFiles(accept: string, multiple: boolean): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), {
    type: "file",
    accept,
    multiple,
    hidden: true,
  });
  // Safari forgets an input that is not in the page, and its answer with it.
  document.body.append(input);
  const chosen = new Promise<File[]>((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
  });
  input.click();
  return chosen.finally(() => input.remove());
}

/** A browser opens its gallery only during a tap, so this comes ahead of the core's request. */
export function openGallery(): void {
  // With HEIC named, an iPhone may hand over the original rather than spend seconds converting it.
  gallery = chooseFiles("image/*,.heic,.heif", true);
}

export function pickPhotos(): Promise<File[]> {
  if (!gallery) openGallery();
  const picked = gallery!;
  gallery = undefined;
  return picked;
}

async function offer(data: ShareData): Promise<"shared" | "cancelled" | "impossible"> {
  if (!("canShare" in navigator) || !navigator.canShare(data)) return "impossible";
  try {
    await navigator.share(data);
    return "shared";
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError" ? "cancelled" : "impossible";
  }
}

/** Resolves with `false` where there is no share sheet. */
export const share = async (text: string): Promise<boolean> => (await offer({ text })) !== "impossible";

const DOWNLOAD_MS = 60_000;

export function download(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

export function savePicture(picture: Uint8Array<ArrayBuffer>, name: string): void {
  download(new Blob([picture], { type: typeOf(picture) }), name);
}

/** Downloads the picture where it cannot be shared. Resolves with `false` if the player cancelled. */
export async function sharePicture(
  picture: Uint8Array<ArrayBuffer>,
  name: string,
  text?: string,
): Promise<boolean> {
  const files = [new File([picture], name, { type: typeOf(picture) })];
  // From Apple's share sheet WhatsApp has sent the text and dropped the picture, and a page is not told which
  // app is chosen: https://github.com/fluttercommunity/plus_plugins/issues/261
  const outcome = await offer(text && !navigator.vendor.startsWith("Apple") ? { files, text } : { files });
  if (outcome === "impossible") savePicture(picture, name);
  return outcome !== "cancelled";
}

let isAwakeWanted = false;
let wakeLock: Promise<WakeLockSentinel | undefined> | undefined;

export function keepAwake(awake: boolean): void {
  isAwakeWanted = awake;
  void wakeLock?.then((held) => held?.release());
  const isPossible = "wakeLock" in navigator && !document.hidden;
  // It is refused on a low battery.
  wakeLock = awake && isPossible ? navigator.wakeLock.request().catch(() => undefined) : undefined;
}

// The lock is lost whenever the page is hidden.
document.addEventListener("visibilitychange", () => keepAwake(isAwakeWanted));

// WebKit grants it only soon after a tap, which a game that was restored at launch has not had.
addEventListener(
  "pointerup",
  () => void wakeLock?.then((held) => (!held || held.released) && keepAwake(isAwakeWanted)),
  { capture: true },
);

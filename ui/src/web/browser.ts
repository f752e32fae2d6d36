// What the core asks of a device, done by a browser.

import pLimit from "p-limit";
import { typeOf } from "./pictureType";

const isApple = (): boolean => navigator.vendor.startsWith("Apple");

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
  // Elsewhere image/* may leave HEIC out. Naming it has made Safari convert other pictures to HEIC:
  // https://github.com/WebKit/WebKit/pull/55090
  gallery = chooseFiles(isApple() ? "image/*" : "image/*,.heic,.heif", true).then(keepReadable);
}

// The core refuses more than these unread.
const MOST_PHOTOS = 100;
const MOST_BYTES = 128 * 2 ** 20;
const COPIES_AT_ONCE = 4;

/**
 * Copies a batch into the browser's own storage, since its last photo may wait for minutes, and a file from
 * Android's gallery can stop being readable: https://issues.chromium.org/issues/40123366
 */
async function keepReadable(files: File[]): Promise<File[]> {
  // A tablet that asks for desktop sites does not say that it is Android.
  const mayBeAndroid = navigator.maxTouchPoints > 0 && !isApple();
  if (!mayBeAndroid || files.length === 1 || files.length > MOST_PHOTOS) return files;
  const copy = async (file: File): Promise<File> =>
    file.size > MOST_BYTES ? file : new File([await new Response(file.stream()).blob()], file.name);
  // One that cannot be copied is tried again in its turn, and named if it fails then.
  return pLimit(COPIES_AT_ONCE).map(files, (file) => copy(file).catch(() => file));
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

type Pictures = Uint8Array<ArrayBuffer>[];

/** Chromium drops all but ten of a burst of downloads, and Safari all but the last. */
const DOWNLOAD_GAP_MS = 200;

const filesOf = (pictures: Pictures, names: string[]): File[] =>
  pictures.map((picture, index) => new File([picture], names[index]!, { type: typeOf(picture) }));

export function savePictures(pictures: Pictures, names: string[]): void {
  for (const [index, file] of filesOf(pictures, names).entries())
    setTimeout(() => download(file, file.name), index * DOWNLOAD_GAP_MS);
}

/** Downloads them where they cannot be shared. Resolves with `false` if that is left to another tap. */
export async function sharePictures(pictures: Pictures, names: string[], text?: string): Promise<boolean> {
  const files = filesOf(pictures, names);
  // They may have taken longer to draw than a tap counts for.
  const isLate = "userActivation" in navigator && !navigator.userActivation.isActive;
  // From Apple's share sheet WhatsApp has sent the text and dropped the picture, and a page is not told which
  // app is chosen: https://github.com/fluttercommunity/plus_plugins/issues/261
  const outcome = await offer(text && !isApple() ? { files, text } : { files });
  if (outcome === "impossible" && !isLate) savePictures(pictures, names);
  return outcome === "shared" || (outcome === "impossible" && !isLate);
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

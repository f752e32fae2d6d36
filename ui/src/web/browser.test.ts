// @vitest-environment happy-dom

import { expect, test, vi } from "vitest";
import { keepAwake, pickPhotos, sharePictures } from "./browser";

test("text is shared with a picture, except where it could go in the picture's place", async () => {
  const share = vi.fn<(data: ShareData) => Promise<void>>();
  Object.assign(navigator, { canShare: () => true, share });
  for (const [vendor, bytes] of [
    ["Google Inc.", "\xff"],
    ["Apple Computer, Inc.", "GIF89a"],
  ]) {
    Object.defineProperty(navigator, "vendor", { value: vendor, configurable: true });
    await sharePictures([new TextEncoder().encode(bytes)], ["name"], "Tap");
  }
  expect(share.mock.calls.map(([{ files, text }]) => [files?.[0]?.type, text])).toEqual([
    ["image/jpeg", "Tap"],
    ["image/gif", undefined],
  ]);
});

test("pictures that were drawn too late for their tap wait for another, and are not downloaded", async () => {
  const share = (): Promise<void> => Promise.reject(new DOMException("", "NotAllowedError"));
  Object.assign(navigator, { canShare: () => true, share, userActivation: { isActive: false } });
  expect(await sharePictures([new Uint8Array(1)], ["name"])).toBe(false);
});

function pickOn(vendor: string, files: File[]): { accept: string; picked: Promise<File[]> } {
  Object.defineProperties(navigator, {
    vendor: { value: vendor, configurable: true },
    maxTouchPoints: { value: 5, configurable: true },
  });
  const picked = pickPhotos();
  const input = document.querySelector<HTMLInputElement>("input:last-of-type")!;
  Object.defineProperty(input, "files", { value: files });
  input.dispatchEvent(new Event("change"));
  return { accept: input.accept, picked };
}

test("HEIC is named to every gallery but Apple's", () => {
  expect(pickOn("Google Inc.", []).accept).toContain(".heic");
  expect(pickOn("Apple Computer, Inc.", []).accept).toBe("image/*");
});

test("a batch can be read after a phone's gallery has taken its files back, and one that fails spoils no other", async () => {
  const takeBack = (file: File): void => {
    const refusal = new DOMException("", "NotReadableError");
    file.text = () => Promise.reject(refusal);
    file.stream = () => new ReadableStream({ start: (reading) => reading.error(refusal) });
  };
  const files = ["a", "b", "c"].map((name) => new File([name.toUpperCase()], name));
  takeBack(files[1]!);
  const picked = await pickOn("Google Inc.", files).picked;
  files.forEach(takeBack);
  const read = async (file: File) => `${file.name}: ${await file.text().catch(() => "unreadable")}`;
  expect(await Promise.all(picked.map(read))).toEqual(["a: A", "b: unreadable", "c: C"]);
});

test("a wake lock that was refused or taken away is asked for again at the next touch", async () => {
  const lock = { released: false, release: vi.fn() };
  const request = vi.fn().mockRejectedValueOnce(new Error("no recent tap")).mockResolvedValue(lock);
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
  const requestsAfterTouch = async (): Promise<number> => {
    await vi.runAllTimersAsync();
    dispatchEvent(new Event("pointerup"));
    await vi.runAllTimersAsync();
    return request.mock.calls.length;
  };
  vi.useFakeTimers();

  keepAwake(true);
  expect(await requestsAfterTouch()).toBe(2);
  expect(await requestsAfterTouch()).toBe(2);
  lock.released = true;
  expect(await requestsAfterTouch()).toBe(3);
  keepAwake(false);
  expect(await requestsAfterTouch()).toBe(3);
});

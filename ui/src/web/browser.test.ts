// @vitest-environment happy-dom

import { expect, test, vi } from "vitest";
import { keepAwake, sharePicture } from "./browser";

test("text is shared with a picture, except where it could go in the picture's place", async () => {
  const share = vi.fn<(data: ShareData) => Promise<void>>();
  Object.assign(navigator, { canShare: () => true, share });
  for (const [vendor, bytes] of [
    ["Google Inc.", "\xff"],
    ["Apple Computer, Inc.", "GIF89a"],
  ]) {
    Object.defineProperty(navigator, "vendor", { value: vendor, configurable: true });
    await sharePicture(new TextEncoder().encode(bytes), "name", "Tap");
  }
  expect(share.mock.calls.map(([{ files, text }]) => [files?.[0]?.type, text])).toEqual([
    ["image/jpeg", "Tap"],
    ["image/gif", undefined],
  ]);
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

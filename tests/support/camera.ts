// A camera for Chromium, which has none here: a canvas as a real media stream. The frames go through the
// page's own video element to Rust.

import type { Page } from "@playwright/test";
import { encode } from "uqr";

declare global {
  interface Window {
    camera: { modules: boolean[][]; streams: MediaStream[] };
  }
}

/** `dark` opens and never gives a picture. The names of errors are what `getUserMedia` rejects with. */
export type Camera = "working" | "dark" | "NotAllowedError" | "NotFoundError";

export async function fitCamera(page: Page, kind: Camera): Promise<void> {
  await page.evaluate((kind) => {
    window.camera = { modules: [], streams: [] };
    navigator.mediaDevices.getUserMedia = (): Promise<MediaStream> => {
      if (kind.endsWith("Error")) return Promise.reject(new DOMException("", kind));
      const canvas = Object.assign(document.createElement("canvas"), { width: 720, height: 1280 });
      const stream = canvas.captureStream();
      window.camera.streams.push(stream);
      // A tilted grey screen that fills about half of the picture's width.
      function draw(): void {
        const pen = canvas.getContext("2d")!;
        const { modules } = window.camera;
        const side = 400 / modules.length;
        pen.resetTransform();
        pen.fillStyle = "#ccc";
        pen.fillRect(0, 0, canvas.width, canvas.height);
        pen.translate(190, 410);
        pen.rotate(0.15);
        pen.fillStyle = "#333";
        pen.beginPath();
        modules.forEach((row, y) =>
          row.forEach((isDark, x) => isDark && pen.rect(x * side, y * side, side, side)),
        );
        pen.fill();
        if (stream.active) setTimeout(draw, 100);
      }
      if (kind === "working") draw();
      return Promise.resolve(stream);
    };
  }, kind);
}

export async function showCode(page: Page, text: string): Promise<void> {
  await page.evaluate((modules) => void (window.camera.modules = modules), encode(text).data);
}

/** For each time that the camera was opened, whether it is still on. */
export function cameraUses(page: Page): Promise<boolean[]> {
  return page.evaluate(() => window.camera.streams.map((stream) => stream.active));
}

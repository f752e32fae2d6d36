// What a chat app does with a picture.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import type { Bridge } from "./bridge";
import { newFolder } from "./files";

export function save(bytes: Buffer): string {
  const path = join(newFolder(), "picture.jpg");
  writeFileSync(path, bytes);
  return path;
}

/** The path of the picture that the player shared last. */
export const saveShared = async (bridge: Bridge): Promise<string> => save(await bridge.sharedPicture());

interface Squeeze {
  side: number;
  type?: string;
  quality?: number;
  /** The share of the picture that is left, from the top. */
  keptHeight?: number;
}

/** Shrinks and recompresses a file with the browser's own codecs, and returns the path of the copy. */
export async function squeeze(page: Page, path: string, how: Squeeze): Promise<string> {
  const address = await page.evaluate(
    async ({ base64, side, type = "image/jpeg", quality = 0.6, keptHeight = 1 }) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]),
      );
      const scale = side / Math.max(image.width, image.height);
      const [width, height] = [Math.round(image.width * scale), Math.round(image.height * scale)];
      const canvas = Object.assign(document.createElement("canvas"), { width, height: height * keptHeight });
      canvas.getContext("2d")!.drawImage(image, 0, 0, width, height);
      return canvas.toDataURL(type, quality);
    },
    { base64: readFileSync(path, "base64"), ...how },
  );
  return save(Buffer.from(address.split(",")[1]!, "base64"));
}

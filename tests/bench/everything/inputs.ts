// Inputs that differ at each run, so that nothing can be tuned to them. SEED in the environment repeats a run's choices.

import { createHash, randomInt } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { inRepository, newFolder } from "../../support/files";
import { WITH_SCORE } from "../../support/gifts";

export const SEED = process.env.SEED ?? String(randomInt(1e6));

/** From 0 to 1, and the same for the same `purpose` throughout a run. */
export const chance = (purpose: string): number =>
  createHash("sha256").update(`${SEED} ${purpose}`).digest().readUInt32LE() / 2 ** 32;

export const oneOf = <Each>(all: readonly Each[], purpose: string): Each =>
  all[Math.floor(chance(purpose) * all.length)]!;

/** A new 12 MP JPEG: part of a built-in picture, upright or sideways, under a camera's grain. */
export async function drawPhoto(page: Page, name: string): Promise<string> {
  const pictures = readdirSync(inRepository("src-tauri/pictures")).filter((file) => file.endsWith(".jpg"));
  const source = readFileSync(inRepository(`src-tauri/pictures/${oneOf(pictures, name)}`), "base64");
  const choices = { source, isUpright: chance(`${name} way`) < 0.4, zoom: 1 + chance(`${name} zoom`) };
  const jpeg = await page.evaluate(async ({ source, isUpright, zoom }) => {
    const [width, height] = isUpright ? [3024, 4032] : [4032, 3024];
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d")!;
    const image = Object.assign(new Image(), { src: `data:image/jpeg;base64,${source}` });
    await image.decode();
    context.drawImage(image, 0, 0, 4032 * zoom, 4032 * zoom);
    const grain = new ImageData(251, 251);
    grain.data.forEach((_, at) => (grain.data[at] = at % 4 === 3 ? 14 : Math.random() * 256));
    context.fillStyle = context.createPattern(await createImageBitmap(grain), "repeat")!;
    context.fillRect(0, 0, width, height);
    return canvas.toDataURL("image/jpeg", 0.92).split(",")[1]!;
  }, choices);
  return saved(name, jpeg);
}

/** A challenge whose top has been cut off. */
export async function croppedCard(page: Page): Promise<string> {
  const jpeg = await page.evaluate(
    async (bytes) => {
      const card = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const canvas = Object.assign(document.createElement("canvas"), {
        width: card.width,
        height: card.height / 2,
      });
      canvas.getContext("2d")!.drawImage(card, 0, -canvas.height);
      return canvas.toDataURL("image/jpeg").split(",")[1]!;
    },
    [...readFileSync(WITH_SCORE)],
  );
  return saved("cropped", jpeg);
}

function saved(name: string, jpeg: string): string {
  const path = join(newFolder(), `${name}.jpg`);
  writeFileSync(path, jpeg, "base64");
  return path;
}

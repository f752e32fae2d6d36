import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

export const inRepository = (path: string): string => resolve(import.meta.dirname, "../..", path);

/** Red, green, blue and yellow quarters, in reading order. */
export const QUADRANTS = inRepository("src-tauri/crates/photo/tests/fixtures/quadrants.heic");

/** A real photo where the shared ones are at hand, and a built-in picture elsewhere. */
export const PHOTO = ["../shared/photos/orientation_6.jpg", "src-tauri/pictures/reef.jpg"]
  .map(inRepository)
  .find((path) => existsSync(path))!;

const scratch = mkdtempSync(join(tmpdir(), "photoslide-"));
process.on("exit", () => {
  try {
    rmSync(scratch, { recursive: true, force: true });
  } catch {
    // A web view's helper may still be writing its cache. The system clears what is left.
  }
});

/** An empty folder that goes when the process ends. */
export const newFolder = (): string => mkdtempSync(join(scratch, "data-"));

/** A small BMP of noise, which is like no other photo. */
export function newPhoto(): string {
  const [side, headerBytes] = [128, 54];
  const file = Buffer.concat([Buffer.alloc(headerBytes), randomBytes(side * side * 3)]);
  file.write("BM");
  // By offset: the file's size, where the pixels start, the header's size, width, height, planes and depth.
  const fields = { 2: file.length, 10: headerBytes, 14: 40, 18: side, 22: side, 26: 1 + (24 << 16) };
  for (const [offset, value] of Object.entries(fields)) file.writeUInt32LE(value, Number(offset));
  const path = join(newFolder(), "noise.bmp");
  writeFileSync(path, file);
  return path;
}

/** The cells to tap to solve a board, from the command line rather than from the app under test. */
export function tapsToSolve(tiles: number[], columns: number): number[] {
  const board = tiles
    .map((tile, cell) => (cell > 0 && cell % columns === 0 ? `/${tile}` : ` ${tile}`))
    .join("");
  const answer = execFileSync(inRepository("target/debug/photoslide"), [
    "solve",
    "--json",
    "--budget-ms",
    "100",
    board,
  ]);
  const { solution } = JSON.parse(answer.toString()) as { solution: string };
  const strides: Record<string, number> = { U: columns, D: -columns, L: 1, R: -1 };
  let gap = tiles.indexOf(0);
  return [...solution.matchAll(/([UDLR])(\d?)/g)].map(
    ([, way, count]) => (gap += strides[way!]! * Number(count || 1)),
  );
}

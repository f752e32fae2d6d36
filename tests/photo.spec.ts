import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { open, type FileHandle } from "node:fs/promises";
import { join } from "node:path";
import { square } from "./support/bridge";
import { inRepository, newFolder, PHOTO, QUADRANTS, tapsToSolve } from "./support/files";
import { expect, test } from "./support/fixtures";
import type { Player } from "./support/player";

const fixture = (name: string): string => inRepository(`src-tauri/crates/photo/tests/fixtures/${name}`);

async function pick(player: Player, path: string): Promise<void> {
  await player.bridge.device("pick", path);
  await player.press("Choose photos");
}

/** The colour in the middle of each tile on the board, in the picture's order. */
async function tileColours(player: Player): Promise<string[]> {
  await expect(player.score("moves")).toBeVisible();
  return player.page.$$eval(".tile img", (images) =>
    Promise.all(
      (images as HTMLImageElement[]).map(async (image) => {
        await image.decode();
        const context = new OffscreenCanvas(9, 9).getContext("2d")!;
        context.drawImage(image, 0, 0, 9, 9);
        const [red, green, blue] = [...context.getImageData(4, 4, 1, 1).data].map((level) => level > 128);
        return blue ? "blue" : red && green ? "yellow" : red ? "red" : "green";
      }),
    ),
  );
}

async function cropCentre(player: Player): Promise<{ x: number; y: number }> {
  await expect(player.page.locator("img.loaded")).toBeVisible();
  const box = (await player.page.getByRole("application").boundingBox())!;
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

test("a HEIC that is cropped by touch puts the chosen region on the board", async ({ player }) => {
  await player.open();
  await pick(player, QUADRANTS);
  const { x, y } = await cropCentre(player);
  for (const spread of [30, 60, 90]) {
    await player.touch(0, { x: x - spread, y });
    await player.touch(1, { x: x + spread, y });
  }
  await player.lift(0);
  await player.lift(1);
  // Dragging the photo left and down brings its top right quarter under the frame.
  for (const drag of [0, 1]) {
    await player.touch(drag, { x: x + 150, y: y - 100 });
    await player.touch(drag, { x: x - 150, y: y + 100 });
    await player.lift(drag, 200);
  }
  await player.press("Start");
  expect(await tileColours(player)).toEqual(Array(12).fill("green"));
  await expect(player.page.locator(".number")).toHaveCount(0);
});

test(
  "a photo can be turned, zoomed by wheel and given another shape, and played again in a third",
  { tag: "@app" },
  async ({ player }) => {
    const { page } = player;
    await player.open();
    await pick(player, QUADRANTS);
    await player.press("More");
    await page.getByRole("radio", { name: "Landscape" }).click();
    await player.press("Rotate", "Start");
    await player.showsBoard(3, 4);
    const colours = await tileColours(player);
    expect([0, 2, 9, 11].map((tile) => colours[tile])).toEqual(["blue", "red", "yellow", "green"]);

    await player.press("Back", "Photo 1", "More");
    await page.getByRole("radio", { name: "Landscape" }).click();
    await expect(page.getByRole("status")).toHaveText("4 × 3");
    const { x, y } = await cropCentre(player);
    await page.mouse.move(x - 120, y - 100);
    await page.mouse.wheel(0, -2000);
    await expect(page.locator("img.loaded")).toHaveAttribute("style", /translate\([1-9]/);
    await player.press("Start");
    await player.showsBoard(4, 3);
    // The photo remembers its turn, so its top left is still blue.
    expect(await tileColours(player)).toEqual(Array(12).fill("blue"));
    expect(await player.bridge.ownPhotos()).toHaveLength(1);
  },
);

test("a photo is kept once, with no metadata", { tag: "@app" }, async ({ player: { bridge } }) => {
  const jpeg = readFileSync(PHOTO);
  const xmp = Buffer.from("http://ns.adobe.com/xap/1.0/\0<place>home address</place>");
  const located = join(newFolder(), "located.jpg");
  writeFileSync(
    located,
    Buffer.concat([jpeg.subarray(0, 2), Buffer.from([0xff, 0xe1, 0, xmp.length + 2]), xmp, jpeg.subarray(2)]),
  );
  const { picture } = await bridge.importPhoto(located, square(4));
  expect(readdirSync(join(bridge.folder, "pictures"))).toEqual([`${picture}.jpg`]);
  expect(readFileSync(join(bridge.folder, "pictures", `${picture}.jpg`), "latin1")).not.toMatch(
    /Exif|home address/,
  );
});

test("a cancelled pick changes nothing, and a bad file gets its cause while the game stays", async ({
  player,
}) => {
  const game = await player.startGame(square(4));
  await player.tapCells(tapsToSolve(game.tiles, 4).slice(0, 1));
  await expect.poll(() => player.tiles()).not.toEqual(game.tiles);
  const tiles = await player.tiles();
  await player.press("Back");
  await pick(player, "");
  await expect(player.button("Choose photos")).toBeEnabled();
  await expect(player.page.getByRole("alert")).toHaveCount(0);

  const file = join(newFolder(), "photo.jpg");
  for (const [content, cause] of [
    [Buffer.alloc(0), "is empty"],
    [Buffer.from("shopping list\n".repeat(50)), "not a picture"],
    [readFileSync(PHOTO).subarray(0, 100_000), "cut short"],
  ] as const) {
    writeFileSync(file, content);
    await pick(player, file);
    await expect(player.page.getByRole("alert")).toContainText(cause);
  }
  await player.press(/^Continue/);
  await expect.poll(() => player.tiles()).toEqual(tiles);
});

test(
  "a pick may be a nameless pipe, shows progress while it is slow, and can be cancelled",
  { tag: "@app" },
  async ({ player }) => {
    const pickPipe = async (): Promise<FileHandle> => {
      const pipe = join(newFolder(), "1000000042");
      execFileSync("mkfifo", [pipe]);
      await pick(player, pipe);
      const writer = await open(pipe, "w");
      await expect(player.page.getByRole("progressbar", { name: "Opening your photo" })).toBeVisible();
      return writer;
    };
    await player.open();
    const stalled = await pickPipe();
    await player.press("Cancel");

    const slow = await pickPipe();
    await slow.writeFile(readFileSync(QUADRANTS));
    await slow.close();
    await expect(player.heading("New puzzle")).toBeVisible();
    await stalled.close();
    await player.press("Start");
    await player.showsBoard(4, 3);
  },
);

test("an AVIF is decoded by the web view, upright, and a damaged one gets its cause", async ({ player }) => {
  const avif = readFileSync(fixture("quadrants.avif"));
  const damaged = join(newFolder(), "damaged.avif");
  writeFileSync(damaged, Buffer.from(avif).fill(0xff, avif.indexOf("mdat") + 4));
  await player.open();
  await pick(player, damaged);
  await expect(player.page.getByRole("alert")).toContainText("damaged");

  await pick(player, fixture("quadrants.avif"));
  await cropCentre(player);
  await player.press("Start");
  const colours = await tileColours(player);
  expect([0, 2, 6, 8].map((tile) => colours[tile])).toEqual(["blue", "red", "yellow", "green"]);
});

test(
  "a pick that the gallery is slow to hand over can be cancelled, and then opens nothing",
  { tag: "@app" },
  async ({ player }) => {
    // Opening a pipe waits for its writer, as a gallery may wait for a cloud.
    const pipe = join(newFolder(), "cloud");
    execFileSync("mkfifo", [pipe]);
    await player.open();
    const answer = player.page.waitForResponse(/pick_photos/);
    await pick(player, pipe);
    await expect(player.page.getByRole("progressbar", { name: "Opening your photo" })).toBeVisible();
    const cancelled = player.page.waitForResponse(/cancel_photo/);
    await player.press("Cancel");
    await cancelled;
    await (await open(pipe, "w")).close();
    expect(await (await answer).json()).toMatchObject({ code: "cancelled" });
    await expect(player.button("Choose photos")).toBeEnabled();
    await expect(player.page.getByRole("dialog")).toHaveCount(0);
    await expect(player.page.getByRole("alert")).toHaveCount(0);
  },
);

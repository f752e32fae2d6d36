// Many photos at once, and how each is framed.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Framing } from "../ui/src/backend/types";
import { inRepository, newFolder, newPhoto, QUADRANTS } from "./support/files";
import { expect, test } from "./support/fixtures";

const AVIF = inRepository("src-tauri/crates/photo/tests/fixtures/quadrants.avif");

test("only new photos are counted, and bad files are summed up in a line", async ({ player }) => {
  const { page, bridge } = player;
  const notes = ["notes.jpg", "list.jpg"].map((name) => join(newFolder(), name));
  for (const path of notes) writeFileSync(path, "shopping list\n".repeat(20));
  const old = newPhoto();
  await bridge.pickPhoto(old);
  await player.open();
  await bridge.device("pick", [newPhoto(), ...notes, old, AVIF, newPhoto()].join("\n"));
  await player.press("Choose photos");
  await expect(page.getByText("3 photos added")).toBeVisible();
  const cause = page.getByText(/notes\.jpg and 1 more: That file is not a picture/);
  await expect(cause).toBeHidden();
  await page.getByText("1 already in the album · 2 could not be added").tap();
  await expect(cause).toBeVisible();
  await player.press("Close");
  await expect(page.getByText("3 photos added")).toHaveCount(0);
});

test("what comes with Live Photos is no error, and is not counted", { tag: "@web" }, async ({ player }) => {
  const photos = [newPhoto(), newPhoto(), newPhoto()].map((path) => [...readFileSync(path)]);
  await player.open();
  await player.bridge.invoke("records");
  await player.page.evaluate((photos) => {
    const dataTransfer = new DataTransfer();
    for (let number = 0; number < 40; number++) {
      dataTransfer.items.add(new File([new Uint8Array(photos[number % 3]!)], `IMG_${number}.BMP`));
      for (const kind of ["MOV", "AAE"]) dataTransfer.items.add(new File([kind], `IMG_${number}.${kind}`));
    }
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  }, photos);
  await expect(player.page.getByText("3 photos added")).toBeVisible();
  await expect(player.page.getByText("37 already in the album · 80 Live Photo files skipped")).toBeVisible();
  expect(await player.bridge.ownPhotos()).toHaveLength(3);
});

for (const ending of ["Cancel", "a kill"]) {
  test(`after ${ending}, the player is told how many were left`, { tag: "@app" }, async ({ player }) => {
    const { page, bridge } = player;
    // The batch stands still at the AVIF, which waits for the page.
    await page.route("**/wish-*", () => undefined);
    await player.open();
    await bridge.device("pick", [newPhoto(), AVIF, newPhoto()].join("\n"));
    await player.press("Choose photos");
    await expect(page.getByText("1 of 3", { exact: true })).toBeVisible();
    await (ending === "Cancel" ? player.press("Cancel") : player.relaunch());
    await expect(page.getByText("1 photo added")).toBeVisible();
    await expect(page.getByText("2 photos were left.")).toBeVisible();
  });
}

test("a kill in set-up keeps a new photo with its turn, shape and frame", async ({ player }) => {
  const { page, bridge } = player;
  await player.open();
  await bridge.device("pick", QUADRANTS);
  await player.press("Choose photos", "More");
  await page.getByRole("radio", { name: "Landscape" }).check();
  await player.press("Rotate");
  await expect(page.getByRole("radio", { name: "Portrait" })).toBeChecked();
  await page.getByRole("application").press("+");
  const [picture] = await bridge.ownPhotos();
  await expect
    .poll(async () => (await bridge.invoke<Framing>("read_framing", { picture })).crop.zoom)
    .toBeGreaterThan(1.1);
  const { crop } = await bridge.invoke<Framing>("read_framing", { picture });
  expect(crop.quarterTurns).toBe(1);
  await player.relaunch();
  await player.press("Photo 1", "Start");
  await player.showsBoard(3, 4);
  expect((await player.shownGame()).crop.zoom).toBeCloseTo(crop.zoom);
});

test(
  "set-up says that a picture is damaged, and offers to delete it",
  { tag: "@app" },
  async ({ player }) => {
    const picture = await player.bridge.pickPhoto(QUADRANTS);
    writeFileSync(join(player.bridge.folder, "pictures", `${picture}.jpg`), "noise");
    await player.open();
    await player.press("Photo 1");
    await expect(player.page.getByRole("alert")).toContainText("missing or damaged");
    await expect(player.button("Start")).toBeDisabled();
    await player.press("Delete this photo", "Delete");
    await expect.poll(() => player.bridge.ownPhotos()).toEqual([]);
  },
);

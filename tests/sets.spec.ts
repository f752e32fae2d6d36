// A trip's photos, from the gallery to the set's ending.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { SetContents, SetView } from "../ui/src/backend/types";
import { dated } from "../ui/src/camera/exif";
import { inRepository, newFolder } from "./support/files";
import { expect, test } from "./support/fixtures";
import type { Player } from "./support/player";

const SMALL_PICTURES = inRepository("ui/web/thumbnails");
const CAPTION = "<b>Ana’s</b> first swim 🐠";

/** From home. Adds a photo of each day, and opens the set that they make. */
async function addTrip(player: Player, days: string[]): Promise<void> {
  const folder = newFolder();
  const paths = days.map((day) => join(folder, `${day}.jpg`));
  for (const [index, day] of days.entries()) {
    // Each day of the month has its own, since two files with the same pixels are one photo.
    const jpeg = readFileSync(join(SMALL_PICTURES, readdirSync(SMALL_PICTURES)[Number(day.slice(-2))]!));
    writeFileSync(paths[index]!, new Uint8Array(await dated(new Blob([jpeg]), day).arrayBuffer()));
  }
  await player.bridge.device("pick", paths.join("\n"));
  await player.press("Choose photos", "Open the set");
}

async function ownSets({ bridge }: Player): Promise<SetContents[]> {
  const sets = (await bridge.invoke<SetView[]>("sets")).filter(({ kind }) => kind === "own");
  return Promise.all(sets.map(({ id }) => bridge.invoke<SetContents>("read_set", { set: id })));
}

test("a trip is played in order, with one tap from each win to the next, to its ending", async ({
  player,
}) => {
  const { page, bridge } = player;
  await player.open();
  await addTrip(player, ["2023-02-01", "2023-02-02"]);
  await player.press("Back");
  await addTrip(player, ["2024-07-05", "2024-07-03", "2024-07-04"]);
  const [trip] = await ownSets(player);
  await bridge.invoke("set_caption", { picture: trip!.pictures[1]!.id, caption: CAPTION });
  await page.getByRole("radio", { name: "Easy" }).check();
  await player.press("Play");

  for (const [index, day] of [3, 4, 5].entries()) {
    await expect(page.getByText(`${index + 1} of 3 · Easy`)).toBeVisible();
    await expect(page.getByText(CAPTION)).toHaveCount(0);
    await player.solve();
    await expect(page.getByText(`${day} Jul 2024 · Taken`)).toBeVisible();
    await expect(page.getByText(CAPTION)).toHaveCount(day === 4 ? 1 : 0);
    await player.press(day === 5 ? "See them all" : "Next picture");
  }
  await expect(player.heading("You solved them all!")).toBeVisible();
  expect((await ownSets(player)).map(({ set }) => set.solved)).toEqual([3, 0]);
});

test(
  "sets and captions come whole through a backup, to a browser",
  { tag: "@app" },
  async ({ player, newPlayer }) => {
    const { bridge } = player;
    await player.open();
    await addTrip(player, ["2024-07-03", "2024-07-04", "2024-07-05"]);
    const [{ set, pictures }] = (await ownSets(player)) as [SetContents];
    const [first, second, third] = pictures.map(({ id }) => id);
    await bridge.invoke("rename_set", { set: set.id, name: "Côte d’Azur" });
    await bridge.invoke("move_in_set", { set: set.id, pictures: [third], before: first });
    await bridge.invoke("make_set", { pictures: [second, first], name: "" });
    await bridge.invoke("set_caption", { picture: second, caption: CAPTION });

    const file = join(newFolder(), "made.zip");
    await player.press("Back", "Settings", /^Backup and deleting/);
    await bridge.device("pick", file);
    await player.press("Back up everything");
    await expect(player.page.getByText("The backup is saved.")).toBeVisible();

    const other = await newPlayer("web");
    await other.open();
    await other.press("Settings", /^Backup and deleting/);
    await other.bridge.device("pick", file);
    await other.press("Restore a backup", "Restore");
    await expect(other.page.getByText(/^Restored/)).toBeVisible();
    const restored = await ownSets(other);
    expect(restored).toEqual(await ownSets(player));
    expect(restored.map(({ set, pictures }) => [set.name, pictures.map(({ caption }) => caption)])).toEqual([
      ["", [CAPTION, ""]],
      ["Côte d’Azur", ["", "", CAPTION]],
    ]);
  },
);

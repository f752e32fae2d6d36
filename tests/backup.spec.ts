// Moving everything by a backup, and deleting.

import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Launch } from "../ui/src/backend/types";
import { en } from "../ui/src/text/en";
import { square } from "./support/bridge";
import { addChild } from "./support/family";
import { inRepository, newFolder, PHOTO } from "./support/files";
import { expect, test } from "./support/fixtures";
import { giveUp, win } from "./support/past";
import { tapAfresh } from "./support/patience";
import type { Player } from "./support/player";

const BACKUP = inRepository("tests/fixtures/backup-1.zip");

async function openBackups(player: Player): Promise<void> {
  await player.bridge.show([]);
  await player.open();
  await player.press("Settings", /^Backup and deleting/);
}

async function choose(player: Player, file: string): Promise<void> {
  await player.bridge.device("pick", file);
  await player.press("Restore a backup");
}

/** Where nobody needs to be asked about. */
async function restore(player: Player, file: string): Promise<void> {
  await choose(player, file);
  await player.press("Restore");
}

/** Every row and every picture's bytes in an app's data folder. */
function contents(folder: string): object {
  const tables = ["players", "pictures", "puzzles", "games", "wins", "help"];
  // A game's slides are a row each while it is played, and one row once it is restored.
  const slides =
    "logs UNION SELECT game, group_concat(slide, ''), json_group_array(elapsed_ms) FROM slides GROUP BY 1";
  const query = [...tables, slides].map((table) => `SELECT * FROM ${table} ORDER BY 1;`).join("");
  const rows = execFileSync("sqlite3", ["-quote", join(folder, "photoslide.db"), query], {
    encoding: "utf8",
  });
  const pictures = join(folder, "pictures");
  return {
    rows,
    files: readdirSync(pictures).map((name) => [name, readFileSync(join(pictures, name), "base64")]),
  };
}

test(
  "a backup goes from the app to a browser and back, equal in every row and byte",
  { tag: "@app" },
  async ({ player, newPlayer }) => {
    await player.bridge.kill();
    cpSync(inRepository("tests/fixtures/version-2-app"), player.bridge.folder, { recursive: true });
    await player.bridge.start();
    // Or each device would frame them by itself, whenever it first showed them.
    for (const picture of await player.bridge.ownPhotos())
      await player.bridge.invoke("read_framing", { picture });
    await openBackups(player);
    await expect(player.page.getByText("No backup yet")).toBeVisible();
    const made = join(newFolder(), "made.zip");
    await player.bridge.device("pick", made);
    await player.press("Back up everything");
    await expect(player.page.getByRole("status")).toHaveText("The backup is saved.");
    await player.press("Back");
    await expect(player.button(/Last backup: /)).toBeVisible();

    const browser = await newPlayer("web");
    await openBackups(browser);
    await restore(browser, made);
    await expect(browser.page.getByRole("status")).toHaveText("Restored 10 games and 3 photos.");
    await openBackups(browser);
    const download = browser.page.waitForEvent("download");
    await browser.press("Back up everything");
    expect((await download).suggestedFilename()).toMatch(/^photoslide-backup-\d{4}-\d\d-\d\d\.zip$/);

    const again = await newPlayer("app");
    await openBackups(again);
    await restore(again, await (await download).path());
    await expect(again.page.getByRole("status")).toHaveText("Restored 10 games and 3 photos.");
    expect(contents(again.bridge.folder)).toEqual(contents(player.bridge.folder));
  },
);

test("a wrong file is named, a second restore adds nothing, and Delete everything empties it all", async ({
  player,
}) => {
  const { page, bridge } = player;
  await openBackups(player);
  await choose(player, PHOTO);
  await expect(page.getByRole("alert")).toContainText("not a Photoslide backup");
  for (const outcome of ["Restored 12 games and 4 photos.", /here already/]) {
    await restore(player, BACKUP);
    await expect(page.getByRole("status")).toHaveText(outcome);
  }
  await player.press("Delete everything");
  const confirm = page.getByRole("dialog").getByRole("button", { name: "Delete everything" });
  await expect(confirm).not.toHaveClass(/primary/);
  await tapAfresh(confirm);
  await expect(player.button(/^Play Step/)).toBeVisible();
  expect(await bridge.ownPhotos()).toEqual([]);
  expect(await bridge.invoke("history", { before: null })).toMatchObject({ games: [] });
});

test(
  "a restore asks who each stranger is, and gives nobody's games to another",
  { tag: "@app" },
  async ({ player }) => {
    const { page, bridge } = player;
    const answer = (person: string, name: string): Promise<void> =>
      page.getByRole("group", { name: person }).getByRole("radio", { name }).check();
    await addChild(bridge);
    await openBackups(player);
    await choose(player, inRepository("tests/fixtures/backups/people/solo.zip"));
    await expect(page.getByRole("group", { name: en.restore.nameless })).toContainText("3 games");
    await expect(player.button("Restore")).toBeDisabled();
    await player.press("Cancel");

    await choose(player, inRepository("tests/fixtures/backups/people/family.zip"));
    await answer("Ana", "Someone new");
    await answer("Bo", "Mia");
    await answer("Zoé", "Leave out");
    await page.getByLabel("New player’s name").fill("dad");
    await player.press("Restore");
    await expect(page.getByRole("alert")).toContainText("has that name");
    await page.getByLabel("New player’s name").fill("Mum");
    await player.press("Restore");
    await expect(page.getByRole("status")).toHaveText(/^Restored .* New on this device: Mum\.$/);
    const { players } = (await bridge.invoke<Launch>("launch")).live;
    expect(players.map(({ name }) => name).sort()).toEqual(["Dad", "Mia", "Mum"]);
    expect(await bridge.invoke("history", { before: null })).toMatchObject({ games: [] });
  },
);

test(
  "a game is deleted from the past games at once, and Undo brings it back",
  { tag: "@app" },
  async ({ player }) => {
    const { page, bridge } = player;
    await win(bridge, await bridge.startGame(square(3)));
    await giveUp(bridge, await bridge.startGame(square(4)));
    await player.open();
    await player.openProgress("Games");
    await expect(player.button(/^\d × \d/)).toHaveCount(2);
    await expect(player.button("Delete this game")).toHaveCount(0);
    await player.press("Delete games");
    await player.button("Delete this game").first().dblclick();
    await expect(page.getByRole("status")).toHaveText("Game deleted.");
    await expect(player.button(/^\d × \d/)).toHaveText([/3 × 3/]);
    await player.press("Undo");
    await expect(player.button(/^\d × \d/)).toHaveText([/4 × 4/, /3 × 3/]);
  },
);

test("a backup that lacks a photo restores the rest, and says so", async ({ player }) => {
  await openBackups(player);
  await restore(player, inRepository("tests/fixtures/backups/repacked/photo-removed.zip"));
  await expect(player.page.getByRole("status")).toContainText(/^Restored .* 1 photo was missing/);
});

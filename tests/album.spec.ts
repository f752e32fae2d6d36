import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Home, Launch, PictureId } from "../ui/src/backend/types";
import { square } from "./support/bridge";
import { inRepository, newPhoto, QUADRANTS } from "./support/files";
import { expect, test } from "./support/fixtures";
import { playSome, win } from "./support/past";
import { tapAfresh } from "./support/patience";
import type { Player } from "./support/player";

const radio = (player: Player, name: string) => player.page.getByRole("radio", { name, exact: true });

const pictureNames = (player: Player): Promise<(string | null)[]> =>
  player.page.$$eval(".pictures button", (buttons) => buttons.map((button) => button.ariaLabel));

/** With a limit of one byte, every write fails as on a full disk. */
function limitFiles(player: Player, bytes: "1" | "unlimited"): void {
  execFileSync("prlimit", [`--pid=${player.bridge.process.pid}`, `--fsize=${bytes}:`]);
}

/** The pictures in the grid, by their ids. */
const shownPictures = (player: Player): Promise<(string | undefined)[]> =>
  player.page.$$eval(".pictures img", (images) =>
    images.map((image) => /thumbnail-(\w+)/.exec(image.getAttribute("src") ?? "")?.[1]),
  );

async function newPhotos({ bridge }: Player, count: number): Promise<PictureId[]> {
  const photos = [];
  while (photos.length < count) photos.push(await bridge.pickPhoto(newPhoto()));
  return photos;
}

async function type(player: Player, label: string, text: string): Promise<void> {
  await player.page.getByRole("textbox", { name: label }).fill(text);
  await player.page.keyboard.press("Enter");
  await expect(player.page.getByRole("dialog")).toHaveCount(0);
}

const confirm = (player: Player, name: string): Promise<void> =>
  tapAfresh(player.page.getByRole("dialog").getByRole("button", { name }));

test("Select makes, orders, changes and ungroups sets, and deletes photos", async ({ player }) => {
  const { bridge, page } = player;
  const [d, c, b, a] = await newPhotos(player, 4);
  await playSome(bridge, await bridge.startGame(square(3), b), 1);
  await player.open();
  await player.press("Album", /^Other photos/, "Select", "Select all", "Photo 4", "Add to set", "New set");
  await type(player, "Name", "<b>Rome");
  await expect(player.heading("<b>Rome")).toBeVisible();
  await expect.poll(() => shownPictures(player)).toEqual([a, b, c]);

  // By keyboard, which keeps its place as a screen reader would.
  await player.press("Select");
  for (const name of ["Photo 1", "Move", "Photo 3"]) await player.button(name).press("Enter");
  await expect(page.getByRole("status")).toHaveText("Moved to place 3.");
  await expect.poll(() => shownPictures(player)).toEqual([b, c, a]);
  await expect(player.button("Photo 2")).toBeFocused();
  await player.press("Photo 1", "Delete");
  await confirm(player, "Delete");
  await expect.poll(() => shownPictures(player)).toEqual([c, a]);
  expect((await bridge.invoke<Home>("home")).unfinished).toEqual([]);
  await player.press("Photo 1", "Take out");
  await expect.poll(() => shownPictures(player)).toEqual([a]);
  await player.press("Done", "Name this set");
  await type(player, "Name", "Rome");

  await bridge.invoke("make_set", { pictures: [d], name: "Oslo" });
  await player.press("Back", /^Other photos/, "Select", "Photo 1", "Add to set", "Rome");
  // That was the last of the other photos, so their screen is left.
  const sets = page.locator(".pictures button");
  await expect(sets).toHaveText([/Oslo\s+0 of 1/, /Rome\s+0 of 2/, /Built-in pictures\s+0 of 12/]);
  await player.press("Select", /^Rome/, "Move", /^Oslo/);
  await expect(sets).toHaveText([/Rome/, /Oslo/, /Built-in/]);
  await player.press(/^Rome/, "Ungroup");
  await confirm(player, "Ungroup");
  await expect(sets).toHaveText([/Oslo/, /Other photos\s+0 of 2/, /Built-in/]);
});

test("a solved photo opens whole with its caption, and is swiped from and deleted", async ({ player }) => {
  const { bridge, page } = player;
  const pictures = await newPhotos(player, 3);
  await bridge.invoke("make_set", { pictures, name: "Rome" });
  await win(bridge, await bridge.startGame(square(3), pictures[0]));
  await bridge.invoke("set_caption", { picture: pictures[1], caption: "A surprise" });
  await player.open();
  await expect(player.button("Photo 1")).toHaveAccessibleDescription("Solved");
  await player.press("Photo 1", "Caption");
  await type(player, "Caption", "Nonna’s <i>kitchen");
  await expect(page.getByText("Nonna’s <i>kitchen")).toBeVisible();
  await expect(page.locator(`img[src*="framed-${pictures[0]}"]`)).toBeInViewport();
  await expect(player.button("Play again")).toBeVisible();

  for (const x of [300, 250, 200, 150]) await player.touch(0, { x, y: 300 });
  await player.lift(0);
  await expect(page.getByRole("img", { name: "Photo 2", exact: true })).toBeVisible();
  await expect(page.getByText("A surprise")).toHaveCount(0);
  await player.press("Frame it", "Back", "Delete");
  await confirm(player, "Delete");
  await expect(page.locator("header")).toContainText("2 of 2");
  expect(await bridge.ownPhotos()).toEqual([pictures[2], pictures[0]]);
  await player.press("Play");
  await expect(player.score("moves")).toBeVisible();
  expect((await player.shownGame()).picture).toBe(pictures[2]);
});

test(
  "home goes on with the set in hand, and shows no broken picture",
  { tag: "@app" },
  async ({ player }) => {
    const { bridge, page } = player;
    const pictures = await newPhotos(player, 2);
    await bridge.invoke("make_set", { pictures, name: "Rome" });
    await player.open();
    await player.press("Album", /^Rome/);
    await tapAfresh(radio(player, "Hard"));
    await player.press("Play");
    await expect(player.score("moves")).toBeVisible();
    await win(bridge, await player.shownGame());
    await bridge.show([]);

    await page.route("**/picture/cover-*", (route) => route.abort());
    await player.open();
    const hero = player.button("Continue Rome · 2 of 2");
    await expect(hero.locator("img")).toHaveAttribute("src", new RegExp(`thumbnail-${pictures[1]}`));
    await player.press("Continue Rome · 2 of 2");
    await expect(player.score("moves")).toBeVisible();
    const { picture, size } = await player.shownGame();
    expect([picture, Math.min(size.columns, size.rows)]).toEqual([pictures[1], 4]);
  },
);

test(
  "of 500 photos few are drawn at first, and going back keeps the place",
  { tag: "@app" },
  async ({ player }) => {
    const { bridge, page } = player;
    await bridge.invoke("launch");
    await bridge.kill();
    mkdirSync(join(bridge.folder, "pictures"), { recursive: true });
    for (let photo = 0; photo < 500; photo++)
      copyFileSync(
        inRepository("ui/web/thumbnails/reef.jpg"),
        join(bridge.folder, "pictures", `${String(photo).padStart(16, "f")}.jpg`),
      );
    await player.relaunch();
    await player.press("Album", /^Other photos/);
    await expect(player.button("Photo 20")).toBeVisible();
    expect((await pictureNames(player)).length).toBeLessThan(100);

    const wanted = player.button("Photo 60");
    await expect(async () => {
      await page.locator(".pictures button").last().scrollIntoViewIfNeeded();
      expect(await wanted.count()).toBe(1);
    }).toPass({ intervals: [50] });
    await wanted.scrollIntoViewIfNeeded();
    const where = await wanted.boundingBox();
    await player.press("Photo 60");
    await expect(page.locator("header")).toContainText("60 of 500");
    await player.press("Back");
    await expect.poll(() => wanted.boundingBox()).toEqual(where);
  },
);

test(
  "the first game is gentle, and the last size, shape and level are remembered",
  { tag: "@app" },
  async ({ player }) => {
    await player.open();
    await player.press("Cat", "Start");
    await expect(player.score("moves")).toBeVisible();
    expect(await player.shownGame()).toMatchObject({ level: "gentle", size: square(3) });

    await player.press("Back", "Reef", "More");
    for (const name of ["4", "Portrait", "Normal"]) await radio(player, name).check();
    await player.press("Start");
    await expect(player.score("moves")).toBeVisible();
    expect(await player.shownGame()).toMatchObject({ level: "medium", size: { columns: 4, rows: 5 } });
    await player.relaunch();
    await player.press("Back", "Harbour", "More");
    for (const name of ["4", "Portrait", "Normal"]) await expect(radio(player, name)).toBeChecked();
  },
);

test(
  "a keyboard that shrinks the window leaves the chosen size alone",
  { tag: "@app" },
  async ({ player }) => {
    const { page, bridge } = player;
    await page.setViewportSize({ width: 1280, height: 800 });
    await player.open();
    await player.press("Play together", "With friends by link", "Reef", "More");
    await radio(player, "10").check();
    await player.press("Next");
    await page.setViewportSize({ width: 1280, height: 420 });
    await page.getByLabel("Your name").fill("Fox");
    await page.keyboard.press("Enter");
    await expect
      .poll(() => bridge.invoke("watch", { seen: 2 ** 32 - 1 }))
      .toMatchObject({ room: { size: square(10) } });
  },
);

test("Start and then Back at once opens no game", { tag: "@app" }, async ({ player }) => {
  const answer = await player.holdAnswer("start_game");
  await player.open();
  await player.press("Reef", "Start", "Back");
  await answer();
  await player.press("Settings", "Back");
  await expect(player.button(/^Continue/)).toBeVisible();
  expect((await player.bridge.invoke<Launch>("launch")).games).toEqual([]);
});

test("a photo that opens late replaces no game", { tag: "@app" }, async ({ player }) => {
  const answer = await player.holdAnswer("pick_photos");
  await player.bridge.device("pick", QUADRANTS);
  await player.open();
  await player.press("Choose photos");
  await expect.poll(() => player.bridge.device("galleries")).toBe("1");
  await expect(player.page.getByRole("progressbar", { name: "Opening your photo" })).toBeVisible();
  await expect.poll(() => player.bridge.invoke("photo_opening")).toBeNull();
  await player.press("Cancel", /^Play Step/);
  await player.showsBoard(3, 3);
  await answer();
  await player.press("Back");
  await expect(player.button("Photo 1")).toBeVisible();
});

test("a Start that fails keeps the photo for another try", { tag: "@app" }, async ({ player }) => {
  await player.bridge.device("pick", QUADRANTS);
  await player.open();
  await player.press("Choose photos");
  await expect(player.button("Start")).toBeEnabled();
  limitFiles(player, "1");
  await player.press("Start");
  await expect(player.page.getByRole("alert")).toBeVisible();
  await expect(player.button("Start")).toBeEnabled();
  limitFiles(player, "unlimited");
  await player.press("Start");
  await expect(player.score("moves")).toBeVisible();
});

test(
  "settings are saved, and a switch that cannot be saved goes back",
  { tag: "@app" },
  async ({ player }) => {
    const { page, bridge } = player;
    const toggle = (name: string) => page.getByRole("switch", { name });
    await player.open();
    await player.press("Settings");
    await toggle("Calm play").check();
    await toggle("Mark tiles that are home").check();
    await toggle("Sounds").uncheck();
    await radio(player, "Shortest way").check();
    await expect
      .poll(() => bridge.invoke("launch"))
      .toMatchObject({ settings: { calm: true, markHome: true, sounds: false, hints: "shortest" } });

    limitFiles(player, "1");
    await toggle("Calm play").tap();
    await expect(page.getByRole("alert")).toBeVisible();
    await expect(toggle("Calm play")).toBeChecked();
  },
);

test("the relay must be an address, and the details can be copied", { tag: "@app" }, async ({ player }) => {
  const { page, bridge } = player;
  const relay = async () => (await bridge.invoke<Launch>("launch")).settings.relay;
  await player.open();
  await player.press("Settings", "For experts", /^Copy details/);
  await expect(player.button("Copy details Copied")).toBeVisible();
  await player.press(/^Relay/);
  await page.getByLabel("Address").press("ControlOrMeta+V");
  await expect(page.getByLabel("Address")).toHaveValue(/Photoslide \d/);

  await page.getByLabel("Address").fill("not a url");
  await player.press("Save");
  await expect(page.getByRole("alert")).toContainText("not a relay’s address");
  expect(await relay()).toBe("");
  await page.getByLabel("Address").fill(" https://relay.example.org ");
  await player.press("Save");
  await expect(player.button(/^Relay/)).toContainText("https://relay.example.org");
  expect(await relay()).toBe("https://relay.example.org");
});

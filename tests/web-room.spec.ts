// Rooms between the app and browsers, through a relay that these tests start.

import type { Live, RoomView } from "../ui/src/backend/types";
import { setupOf, square, type Bridge } from "./support/bridge";
import { tapsToSolve } from "./support/files";
import { expect, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { useRelay, withRelay } from "./support/relay";
import { Tab } from "./support/tab";

const roomOf = async (bridge: Bridge): Promise<RoomView> =>
  (await bridge.invoke<Live>("watch", { seen: 2 ** 32 - 1 })).room!;

async function host(bridge: Bridge, relay?: string): Promise<string> {
  if (relay) await useRelay(bridge, relay);
  await bridge.invoke("host_room", { setup: setupOf(square(3)), name: "Fox", overInternet: Boolean(relay) });
  return (await roomOf(bridge)).invitation!;
}

async function joinByLink(player: Player, link: string, name: string): Promise<void> {
  await player.bridge.device("link", link);
  await player.open();
  await player.page.getByLabel("Your name").fill(name);
  await player.press(player.bridge instanceof Tab ? "Play here" : "Join");
  await expect(player.page.getByText("Has the photo").first()).toBeVisible();
  expect(player.page.url()).not.toContain("#");
}

/** How many players this backend knows to have finished. */
const finishers = async (bridge: Bridge): Promise<number> =>
  (await roomOf(bridge)).players.filter(({ timeMs }) => timeMs !== null).length;

async function everyoneHasThePhoto(bridge: Bridge, count: number): Promise<void> {
  await expect.poll(async () => (await roomOf(bridge)).players.filter((p) => p.hasPhoto).length).toBe(count);
}

test("the app races two browsers, one of which reloads in mid-race", ({ player, newPlayer }) =>
  withRelay(async (relay) => {
    const [app, other] = [await newPlayer("app"), await newPlayer()];
    const link = await host(app.bridge, relay);
    await app.open();
    await joinByLink(player, link, "Otter");
    await joinByLink(other, link, "Heron");
    await everyoneHasThePhoto(app.bridge, 3);
    await app.bridge.invoke("start_race");
    const everyone = [player, other, app];
    for (const each of everyone) await expect(each.score("moves")).toBeVisible();
    for (const each of everyone) expect(await each.tiles()).toEqual(await app.tiles());

    await player.tapCells(tapsToSolve(await player.tiles(), 3).slice(0, 2));
    const [tiles, moves] = [await player.tiles(), Number(await player.score("moves").textContent())];
    const otter = async () => (await roomOf(app.bridge)).players.find(({ name }) => name === "Otter");
    await expect.poll(otter).toMatchObject({ moves });
    await player.page.reload();
    await expect.poll(() => player.drawnTiles()).toEqual(tiles);

    for (const each of everyone) await each.solve();
    for (const each of everyone) await expect.poll(() => finishers(each.bridge)).toBe(3);
  }));

test("a browser hosts the app", ({ player, newPlayer }) =>
  withRelay(async (relay) => {
    const app = await newPlayer("app");
    await joinByLink(app, await host(player.bridge, relay), "Otter");
    await everyoneHasThePhoto(player.bridge, 2);
    await player.bridge.invoke("start_race");
    await expect(app.score("moves")).toBeVisible();
    await app.solve();
    await expect.poll(() => finishers(player.bridge)).toBe(1);
  }));

test("a Wi-Fi room's link, opened in a tab that is playing, says that it needs the app", async ({
  player,
  newPlayer,
}) => {
  const link = await host((await newPlayer("app")).bridge);
  await player.open();
  await expect(player.button("Settings")).toBeVisible();
  await player.bridge.device("link", link);
  await expect(player.page.getByText(/Wi-Fi/).filter({ hasText: /app/ }).first()).toBeVisible();
  await player.press("Back");
  await expect.poll(() => player.page.url()).not.toContain("#");
  await expect(player.bridge.invoke("join_room", { text: link, name: "Otter" })).rejects.toThrow("needsApp");
});

test("a new invitation is shown over a dead race, and outlasts reloads", ({ player, newPlayer }) =>
  withRelay(async (relay) => {
    const [first, second] = [await newPlayer("app"), await newPlayer("app")];
    await joinByLink(player, await host(first.bridge, relay), "Otter");
    await everyoneHasThePhoto(first.bridge, 2);
    await first.bridge.invoke("start_race");
    await expect(player.score("moves")).toBeVisible();
    await first.bridge.kill();

    await player.bridge.device("link", await host(second.bridge, relay));
    await expect(player.button("Stay in my room")).toBeVisible();
    for (let reloads = 0; reloads < 2; reloads += 1) {
      await player.page.reload();
      await expect(player.button("Stay in my room")).toBeVisible();
    }
    await player.press("Play here", "Leave and join");
    await everyoneHasThePhoto(second.bridge, 2);
  }));

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Home } from "../ui/src/backend/types";
import { Bridge, setupOf, square } from "./support/bridge";
import { QUADRANTS, tapsToSolve } from "./support/files";
import { expect, test } from "./support/fixtures";
import type { Player } from "./support/player";
import { raceOn, roomOf } from "./support/tour";

async function hostRoom(bridge: Bridge): Promise<string> {
  await bridge.invoke("host_room", { setup: setupOf(square(3)), name: "Fox", overInternet: false });
  return (await roomOf(bridge))!.invitation!;
}

async function joinWith(player: Player, text: string, name = "Otter"): Promise<void> {
  await player.page.getByLabel("Invitation").fill(text);
  await player.page.getByLabel("Your name").fill(name);
  await player.press("Join");
}

async function guestOf(player: Player, link: string): Promise<void> {
  await player.open();
  await player.press("Join a race");
  await joinWith(player, link);
  await expect(player.page.getByText("Has the photo")).toHaveCount(2);
}

const library = async (bridge: Bridge): Promise<string[]> => (await bridge.invoke<Home>("home")).library;

test("from invitation to results and a rematch on a new photo", async ({ player: host, newPlayer }) => {
  const guest = await newPlayer();
  await host.open();
  await host.bridge.device("pick", QUADRANTS);
  await host.press("Choose a photo", "Race friends");
  await host.page.getByLabel("Your name").fill("Fox");
  await host.press("Open the room", "Share");
  await expect.poll(() => host.bridge.device("shared")).toContain("photoslide://");
  const message = await host.bridge.device("shared");
  await host.page.context().grantPermissions(["clipboard-read"]);
  await host.press("Copy");
  await expect(host.page.getByText("Link copied")).toBeVisible();
  expect(message.split(" ").pop()).toBe(await host.page.evaluate(() => navigator.clipboard.readText()));

  await guest.open();
  await guest.press("Join a race");
  await joinWith(guest, `${message.slice(0, -20)}\n ${message.slice(-20)} see you!`, "<b>Otter</b>");
  await expect(host.page.getByText("<b>Otter</b>")).toBeVisible();
  await expect(host.page.getByText("Has the photo")).toHaveCount(2);

  await host.press("Start the race");
  for (const player of [host, guest]) await expect(player.score("moves")).toBeVisible();
  expect(await guest.tiles()).toEqual(await host.tiles());
  await expect(guest.button("Hint")).toHaveCount(0);
  await guest.solve(3);
  await expect(host.page.locator(".rivals")).toContainText(/Otter.*\d:\d\d/s);
  await host.press("Give up", "Show solution");
  await expect(host.page.getByText("The fewest taps possible")).toBeVisible();

  const moves = await guest.score("moves").textContent();
  await host.press("Back");
  await guest.press("Results");
  for (const { page } of [host, guest]) {
    await expect(page.getByRole("listitem")).toHaveText([
      new RegExp(`Otter.*${moves} moves`, "s"),
      /Fox.*Gave up/s,
    ]);
  }
  expect([(await library(host.bridge)).length, await library(guest.bridge)]).toEqual([1, []]);
  await guest.press("Keep photo");
  await expect.poll(() => library(guest.bridge)).toHaveLength(1);

  await host.press("New photo", "Reef");
  await host.page.getByRole("radio", { name: "4" }).check();
  await host.press("Use for the rematch");
  await expect(guest.button("Keep photo")).toBeVisible();
  await host.press("Start the race");
  await expect.poll(() => guest.tiles()).toHaveLength(16);
  await guest.press("Back", "Leave");
  await guest.page.getByRole("dialog").getByRole("button", { name: "Leave" }).tap();
  await expect(guest.heading("Pictures")).toBeVisible();
  expect(readdirSync(join(guest.bridge.folder, "pictures"))).toHaveLength(1);
});

test("a killed guest returns to the same board with the time run on, and takes over when the host leaves", async ({
  player,
  newPlayer,
}) => {
  const { bridge: host } = await newPlayer();
  const link = await hostRoom(host);
  await guestOf(player, link);
  await host.invoke("start_race");
  await expect(player.score("moves")).toBeVisible();
  await player.tapCells(tapsToSolve(await player.tiles(), 3).slice(0, 2));
  const [tiles, moves] = [await player.tiles(), Number(await player.score("moves").textContent())];
  await expect
    .poll(async () => (await roomOf(host))?.players.find((other) => !other.isMe)?.moves)
    .toBe(moves);
  const { game, startsAt } = (await roomOf(player.bridge))!.race!;
  await expect(player.bridge.invoke("hint", { game })).rejects.toThrow();

  await player.bridge.kill();
  await raceOn(host, 1);
  const away = Date.now() - startsAt;
  await player.bridge.start();
  // Android starts the process again with the link that first opened it.
  await player.bridge.device("link", link);
  await player.open();
  await expect.poll(() => player.tiles()).toEqual(tiles);
  expect((await player.bridge.snapshot(game)).standing.elapsedMs).toBeGreaterThanOrEqual(away);
  await expect(player.page.locator(".rivals")).toContainText(/Fox.*\d:\d\d/s);

  await host.invoke("leave_room");
  await player.solve(3);
  await player.press("Results");
  await expect(player.page.getByRole("listitem")).toHaveText([/Fox/, /Otter.*Host/s]);

  const latecomer = await new Bridge().start();
  const text = await player.page.locator("[data-link]").getAttribute("data-link");
  await latecomer.invoke("join_room", { text, name: "Heron" });
  await raceOn(latecomer, 1);
  await expect(player.page.getByRole("listitem").filter({ hasText: "Heron" })).toContainText("moves");
  await latecomer.kill();
});

test("a link opens the join screen from cold, and a scanned code fills it in", async ({
  player,
  newPlayer,
}) => {
  const { page } = player;
  const link = await hostRoom((await newPlayer()).bridge);
  await player.bridge.device("link", link);
  await player.open();
  await expect(page.getByLabel("Invitation")).toHaveValue(link);
  await expect(page.getByText("No outside server is contacted")).toBeVisible();

  await player.press("Back", "Join a race");
  await page.evaluate(() => (window.phone.camera = "denied"));
  await player.press("Scan the QR code");
  await expect(page.getByRole("alert")).toContainText("paste the link instead");
  await expect(player.button("Open Settings")).toBeVisible();

  await page.evaluate(() => (window.phone.camera = "granted"));
  await player.press("Scan the QR code");
  await expect.poll(() => page.evaluate(() => window.phone.calls)).toContain("plugin:barcode-scanner|scan");
  await player.press("Cancel");
  await expect.poll(() => page.evaluate(() => window.phone.calls)).toContain("plugin:barcode-scanner|cancel");
  await page.evaluate((code) => (window.phone.code = code), link);
  await player.press("Scan the QR code");
  await expect(page.getByLabel("Invitation")).toHaveValue(link);
});

test("a bad invitation, a silent host and a refused network each get their own message", async ({
  player,
  newPlayer,
}) => {
  const { page } = player;
  const { bridge: host } = await newPlayer();
  const link = await hostRoom(host);
  await host.kill();
  await player.open();
  await player.press("Join a race");
  await page.getByLabel("Invitation").fill(link.slice(0, 40));
  await expect(page.getByRole("alert")).toContainText("not a whole invitation");

  await joinWith(player, link);
  await expect(page.getByRole("alert")).toContainText("The host did not answer");

  await player.bridge.device("refuse-network");
  await player.press("Join");
  await expect(page.getByRole("alert")).toContainText("may not use the local network");
  await expect(player.button("Open Settings")).toBeVisible();
});

test("a room over the internet says what its relay sees, and uses the one in the settings", async ({
  player,
}) => {
  const { page } = player;
  await player.open();
  await player.press("Settings");
  await page.getByLabel("Relay for internet races").fill("not an address");
  await player.press("Back", "Reef", "Race friends");
  await page.getByLabel("Your name").fill("Fox");
  await expect(page.getByRole("radio", { name: "Same Wi-Fi" })).toBeChecked();
  await page.getByRole("radio", { name: "Over the internet" }).check();
  await expect(page.getByText("may carry the encrypted bytes")).toBeVisible();
  await expect
    .poll(() => player.bridge.invoke("launch"))
    .toMatchObject({ settings: { relay: "not an address" } });
  await player.press("Open the room");
  await expect(page.getByRole("alert")).toContainText("not a web address");
});

test("a guest sees the relay of a room over the internet before joining", async ({ player }) => {
  // This leads to no room, and is only read.
  const link =
    "photoslide://join/0562pq2lovg630vov5edd5f7p4h4e0lnj5o6un5olf5mpomvrvr1ajg0041061050o3gg28a1c60q3gf04cmgt3ke1pjkbpfe9imoobp5pingobde1m6abjfe9jg1rni89r0";
  await player.bridge.device("link", link);
  await player.open();
  await expect(player.page.getByText("may carry the encrypted bytes")).toContainText(
    "https://relay.example.org",
  );
});

test("a solo game opens no socket, and a room does", async ({ player }) => {
  const { bridge } = player;
  const udpSockets = (): number => {
    const folder = `/proc/${bridge.process.pid}`;
    const rows = ["udp", "udp6"].flatMap((table) => {
      const path = `${folder}/net/${table}`;
      return existsSync(path) ? readFileSync(path, "utf8").split("\n") : [];
    });
    const open = spawnSync("ls", ["-l", `${folder}/fd`], { encoding: "utf8" }).stdout;
    return rows.filter((row) => open.includes(`socket:[${row.trim().split(/\s+/)[9]}]`)).length;
  };
  await player.startGame(square(3));
  await player.solve(3);
  await expect(player.heading("Solved!")).toBeVisible();
  expect(udpSockets()).toBe(0);
  await hostRoom(bridge);
  expect(udpSockets()).toBeGreaterThan(0);
});

// What only the browser version has. The other specs run against it too.

import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import type { GameId } from "../ui/src/backend/types";
import { square } from "./support/bridge";
import { CHROMIUM, PHONE } from "./support/chromium";
import { newFolder, PHOTO, QUADRANTS, tapsToSolve } from "./support/files";
import { expect, test } from "./support/fixtures";
import { Player } from "./support/player";
import { BUILT_SITE, keptWhole, sharedSite, Site } from "./support/site";
import { WebKitWindow } from "./support/window";
import { beforeWorker } from "./support/worker";

/** Makes two slides, and returns the board once they are saved. */
async function slideTwice(player: Player, game: GameId): Promise<number[]> {
  await expect(player.score("moves")).toBeVisible();
  const { played, size } = await player.bridge.snapshot(game);
  await player.tapCells(tapsToSolve(await player.tiles(), size.columns).slice(0, 2));
  await expect.poll(() => player.bridge.snapshot(game)).toMatchObject({ played: played + 2 });
  return player.tiles();
}

test("a game and its HEIC photo outlast a closed browser, and no other host is asked", async () => {
  const profile = newFolder();
  const hosts = new Set<string>();
  const inBrowser = async <T>(play: (player: Player) => Promise<T>): Promise<T> => {
    const options = { ...CHROMIUM, ...PHONE, serviceWorkers: "block" } as const;
    const context = await chromium.launchPersistentContext(profile, options);
    context.on("request", (request) => hosts.add(new URL(request.url()).origin));
    return play(await Player.inBrowser(await context.newPage())).finally(() => context.close());
  };
  const tiles = await inBrowser(async (player) => {
    const { id } = await player.bridge.importPhoto(QUADRANTS, square(3));
    await player.openOn(id);
    return slideTwice(player, id);
  });
  await inBrowser(async (player) => {
    await player.open();
    await expect.poll(() => player.drawnTiles()).toEqual(tiles);
    await expect(player.page.locator(".tile img").first()).not.toHaveJSProperty("naturalWidth", 0);
    await expect(player.page.getByRole("alert")).toHaveCount(0);
  });
  expect([...hosts]).toEqual([new URL((await sharedSite()).url).origin]);
});

test("a second tab takes the game over whole, and the first can take it back", async ({
  player,
  context,
}) => {
  const { id } = await player.startGame(square(4));
  const tiles = await slideTwice(player, id);
  const second = await Player.inBrowser(await context.newPage());
  await second.open();
  await expect.poll(() => second.tiles()).toEqual(tiles);
  await expect(player.page.getByRole("alert")).toContainText(/another/);

  const later = await slideTwice(second, id);
  await player.page.bringToFront();
  await player.press("Try again");
  await expect(player.score("moves")).toBeVisible();
  await expect.poll(() => player.tiles()).toEqual(later);
  await expect(second.page.getByRole("alert")).toContainText(/another/);
});

test("where storage is refused, a photo is played from memory after one notice", async ({ player }) => {
  const { page } = player;
  const refuse = `navigator.storage.getDirectory = () => Promise.reject(new DOMException("", "SecurityError"))`;
  await beforeWorker(page, "core", refuse);
  await player.open();
  await expect(page.getByRole("alert")).toContainText("Nothing can be saved");
  await player.press("Close");
  await player.bridge.device("pick", QUADRANTS);
  await player.press("Choose photos", "Start");
  await player.solve();
  await expect(player.heading("Solved!")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await player.open();
  expect(await player.bridge.ownPhotos()).toEqual([]);
});

test("a decoder's crash is a message, and the next photo opens", async ({ player }) => {
  const { page } = player;
  // A trap in the middle of a large photo's decode, from the call that reports its progress.
  const trap = `
    let isLarge = false;
    addEventListener("message", ({ data }) => (isLarge = data.task?.request.length > 2e6));
    const post = postMessage;
    postMessage = (message, options) => {
      if (isLarge && "progress" in message) throw new WebAssembly.RuntimeError("unreachable");
      post(message, options);
    }`;
  await beforeWorker(page, "helper", trap);
  const large = join(newFolder(), "large.jpg");
  writeFileSync(large, Buffer.concat([readFileSync(PHOTO), Buffer.alloc(2e6)]));
  await player.open();
  await player.bridge.device("pick", large);
  await player.press("Choose photos");
  await expect(page.getByRole("alert")).toBeVisible();
  expect(await player.bridge.invoke("details")).toContain("pick_photos: workerCrashed");
  await player.bridge.device("pick", PHOTO);
  await player.press("Choose photos", "Start");
  await expect(player.score("moves")).toBeVisible();
});

test("Back closes the sheet, then the screen, and leaves the site only from home", async ({ player }) => {
  const { page } = player;
  const back = () => page.evaluate(() => history.back());
  const isReadyForBack = () => expect.poll(() => page.evaluate("history.state?.depth")).toBe(1);
  await player.open();
  await player.press("Reef", "Start", "Give up");
  await expect(page.getByRole("dialog")).toBeVisible();
  await back();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(player.score("moves")).toBeVisible();
  await isReadyForBack();
  await page.reload();
  await expect(player.score("moves")).toBeVisible();
  await isReadyForBack();
  await back();
  await expect(player.button("Settings")).toBeVisible();

  await player.press("Settings", "Back");
  await expect.poll(() => page.evaluate("history.state?.depth ?? 0")).toBe(0);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
});

test("a browser with no WebAssembly is told so, and the page runs no inline script", async ({ page }) => {
  await page.addInitScript("delete window.WebAssembly");
  await page.goto((await sharedSite()).url);
  await expect(page.getByText("This browser is too old")).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(page.addScriptTag({ content: "window.ran = true" })).rejects.toThrow(/Content Security/);
});

test.describe("with a service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("after one visit it can be installed, and a 4 x 4 plays with the host gone", async ({ page }) => {
    const site = await Site.of();
    const player = await Player.inBrowser(page, site);
    await player.open();
    await keptWhole(page);
    const { errors } = await player.cdp.send("Page.getAppManifest");
    const { installabilityErrors } = await player.cdp.send("Page.getInstallabilityErrors");
    expect([...errors, ...installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")]).toEqual(
      [],
    );

    site.stop();
    await player.cdp.send("Network.clearBrowserCache");
    const { id } = await player.startGame(square(4));
    expect(await player.bridge.invoke("par", { game: id })).toBeGreaterThan(0);
    await player.solve();
    await expect(player.heading("Solved!")).toBeVisible();
    expect(player.errors).toEqual([]);
  });

  test("an update waits until it is whole, and then for the next start", async ({ page }) => {
    const folder = newFolder();
    cpSync(BUILT_SITE, folder, { recursive: true });
    const player = await Player.inBrowser(page, await Site.of(folder));
    await player.open();
    await keptWhole(page);
    const { tiles } = await player.startGame(square(3));
    const update = () =>
      page.evaluate(async () => {
        const registration = await navigator.serviceWorker.ready;
        await registration.update();
        const worker = registration.installing ?? registration.waiting;
        while (worker && !["activated", "redundant"].includes(worker.state))
          await new Promise((done) => (worker.onstatechange = done));
        return worker?.state ?? "redundant";
      });
    const edition = () => page.evaluate(() => document.querySelector("meta[name=edition]") !== null);

    // The new service worker is uploaded ahead of the page that it lists.
    const [index, worker] = [join(folder, "index.html"), join(folder, "service-worker.js")];
    const hash = (text: string) => createHash("sha256").update(text).digest("base64");
    const [oldPage, addition] = [readFileSync(index, "utf8"), '<meta name="edition">'];
    const listing = readFileSync(worker, "utf8").replace(hash(oldPage), hash(oldPage + addition));
    writeFileSync(worker, listing.replace('VERSION = "', 'VERSION = "next '));
    expect(await update()).toBe("redundant");

    appendFileSync(index, addition);
    await expect.poll(update).toBe("activated");
    expect(await edition()).toBe(false);
    await page.reload();
    await expect(page.locator("meta[name=edition]")).toBeAttached();
    await expect(player.score("moves")).toBeVisible();
    expect(await player.tiles()).toEqual(tiles);
    await expect.poll(() => page.evaluate(() => caches.keys())).toEqual([expect.stringContaining("next")]);
  });
});

test("a game is won in WebKit", async () => {
  const browser = await new WebKitWindow().open((await sharedSite()).url);
  try {
    await browser.press("Reef");
    await browser.press("Start");
    const shown = "[...document.querySelectorAll('.tile img')].filter((image) => image.naturalWidth).length";
    await expect.poll(() => browser.evaluate(shown)).toBe(9);
    await browser.solve(3);
    await browser.shows("Solved!");
  } finally {
    await browser.close();
  }
});

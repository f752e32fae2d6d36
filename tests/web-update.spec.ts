// An update from one real build of the site to another.

import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { square } from "./support/bridge";
import { inRepository, newFolder } from "./support/files";
import { expect, test } from "./support/fixtures";
import { Player } from "./support/player";
import { BUILT_SITE, keptWhole, Site } from "./support/site";

const ADDRESS = "https://example.org/photoslide/";
let nextBuild: string;

test.use({ serviceWorkers: "allow" });

test.beforeAll(() => {
  nextBuild = newFolder();
  // Unminified, every script and style sheet has another name.
  execFileSync("npx", ["vite", "build", "ui/web", "--minify", "false", "--outDir", nextBuild], {
    cwd: inRepository("."),
    env: { ...process.env, PHOTOSLIDE_SITE: ADDRESS },
    stdio: "pipe",
  });
});

const scriptOf = (page: Page) => page.locator("script[type=module]").getAttribute("src");
const cacheCount = (page: Page) => page.evaluate(async () => (await caches.keys()).length);

for (const network of ["online", "offline"]) {
  test(`with an update waiting, a second tab leaves both tabs whole, ${network}`, async ({
    page,
    context,
  }) => {
    const folder = newFolder();
    cpSync(BUILT_SITE, folder, { recursive: true });
    const site = await Site.of(folder);
    const first = await Player.inBrowser(page, site);
    await first.open();
    const { tiles } = await first.startGame(square(3));
    await keptWhole(page);
    const oldScript = (await scriptOf(page))!;
    const oldFiles = readdirSync(join(folder, "assets")).filter((name) => /\.(js|css)$/.test(name));

    rmSync(join(folder, "assets"), { recursive: true });
    cpSync(nextBuild, folder, { recursive: true });
    await page.evaluate(async () => {
      const { serviceWorker } = navigator;
      const hasTakenOver = new Promise((done) => (serviceWorker.oncontrollerchange = done));
      await (await serviceWorker.ready).update();
      await hasTakenOver;
    });
    expect(await scriptOf(page)).toBe(oldScript);
    if (network === "offline") site.stop();
    await first.cdp.send("Network.clearBrowserCache");

    const second = await Player.inBrowser(await context.newPage(), site);
    await second.open();
    await expect(second.score("moves")).toBeVisible();
    expect(await second.tiles()).toEqual(tiles);
    expect(await scriptOf(second.page)).not.toBe(oldScript);
    await expect(page.getByRole("alert")).toContainText(/another/);
    await expect(page.locator("body")).toHaveCSS("margin", "0px");
    // A page of the old version could ask for any of its files at any time.
    const fetchAll = (names: string[]) =>
      Promise.all(
        names.map((name) =>
          fetch(`assets/${name}`).then(
            ({ ok }) => ok,
            () => false,
          ),
        ),
      );
    expect(await page.evaluate(fetchAll, oldFiles)).toEqual(oldFiles.map(() => true));

    await second.page.close();
    await first.press("Try again");
    await expect(first.score("moves")).toBeVisible();
    expect(await scriptOf(page)).not.toBe(oldScript);
    await expect.poll(() => cacheCount(page)).toBe(1);
  });
}

test("a build that knows its address gives a chat the whole address of its preview", () => {
  const html = readFileSync(join(nextBuild, "index.html"), "utf8");
  const image = /property="og:image" content="(.*?)"/.exec(html)![1]!;
  expect(image.slice(0, ADDRESS.length)).toBe(ADDRESS);
  expect(readdirSync(nextBuild)).toContain(image.slice(ADDRESS.length));
});

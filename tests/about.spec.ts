import { readFileSync } from "node:fs";
import { inRepository } from "./support/files";
import { expect, test } from "./support/fixtures";

const read = (path: string): string => readFileSync(inRepository(path), "utf8");

test("About has the version, the privacy policy, and licences that are fetched only when asked for", async ({
  player,
}) => {
  const { page } = player;
  const { version } = JSON.parse(read("package.json")) as { version: string };
  const iroh = /name = "iroh"\nversion = "(.+)"/.exec(read("Cargo.lock"))![1]!;
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));

  await player.open();
  await player.press("Settings", "About");
  await expect(page.getByText(`Version ${version}`)).toBeVisible();
  await expect(player.heading("Nothing is collected")).toBeVisible();
  expect(fetched.filter((url) => url.includes("licences"))).toEqual([]);

  await player.press("Open-source licences");
  await expect(page.getByText(`iroh ${iroh}`)).toBeAttached();
  await page.locator("summary", { hasText: /^svelte \d/ }).tap();
  await expect(page.getByText("Permission is hereby granted")).toBeVisible();
  await player.press("Back", "Back");
  await expect(player.heading("Settings")).toBeVisible();
});

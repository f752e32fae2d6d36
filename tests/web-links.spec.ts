// Links of a build with PHOTOSLIDE_SITE, each opened just as it was sent.

import { readFileSync } from "node:fs";
import { en } from "../ui/src/text/en";
import { hostRoom, INTERNET_LINK } from "./racing";
import { saveShared } from "./support/chat";
import { PHONE } from "./support/chromium";
import { PHOTO } from "./support/files";
import { expect, test as base } from "./support/fixtures";
import { linkFrom } from "./support/gifts";
import { Player } from "./support/player";
import { publish, type Published } from "./support/published";
import { useRelay, withRelay } from "./support/relay";

let site: Published;

const test = base.extend<{ visitor: (address?: string) => Promise<Player> }>({
  visitor: async ({ browser }, use) => {
    const visitors: Player[] = [];
    await use(async (url = site.url) => {
      const page = await browser.newPage({ ...PHONE, ignoreHTTPSErrors: true, serviceWorkers: "block" });
      const visitor = await Player.inBrowser(page, { url });
      visitors.push(visitor);
      return visitor;
    });
    await Promise.all(visitors.map(({ page }) => page.close()));
    expect(visitors.flatMap(({ errors }) => errors)).toEqual([]);
  },
});

test.beforeAll(async () => void (site = await publish()));
test.afterAll(() => site.stop());

/** At another of the site's addresses, so that a link is seen to come from the build's setting. */
async function withPhotoToPick(
  visitor: (address: string) => Promise<Player>,
  relay?: string,
): Promise<Player> {
  const sender = await visitor(`${site.url}index.html`);
  if (relay) await useRelay(sender.bridge, relay);
  await sender.open();
  await sender.bridge.device("pick", PHOTO);
  return sender;
}

/** Taps a report's link without opening it, and returns what was copied. */
async function handOver({ page }: Player, name: string): Promise<string> {
  const link = page.getByRole("link", { name });
  await expect(link).toHaveAttribute("href", `${site.url}#report`);
  const copied = await link.evaluateHandle((element) => {
    const seen = { text: "" };
    element.addEventListener("click", (event) => event.preventDefault());
    addEventListener("copy", ({ clipboardData }) => (seen.text = clipboardData!.getData("text/plain")));
    return seen;
  });
  await link.click();
  return (await copied.jsonValue()).text;
}

test("an invitation is opened by its https link, and its room can be reported", ({ visitor }) =>
  withRelay(async (relay) => {
    const host = await withPhotoToPick(visitor, relay);
    await host.press(en.together.title, en.together.byLink, en.home.choosePhoto, en.together.next);
    await host.page.getByLabel(en.room.name).fill("Fox");
    await host.press(en.room.create, en.room.share);
    await expect.poll(() => host.bridge.device("shared")).toContain(` ${site.url}#join/`);
    const link = (await host.bridge.device("shared")).split(" ").pop()!;

    const guest = await visitor();
    await guest.page.goto(link);
    await guest.page.getByLabel(en.room.name).fill("Otter");
    expect(guest.page.url()).toBe(link);
    await guest.press(en.room.playHere);
    await expect(host.page.getByText(en.room.ready)).toHaveCount(2);
    await expect.poll(() => guest.page.url()).toBe(site.url);

    await guest.press(en.safety.reportAndLeave);
    await expect(guest.page.getByRole("dialog")).toContainText(`${site.url}#report`);
    expect(await handOver(guest, en.safety.reportAndLeave)).toContain(`${en.safety.aboutRace}\nFox\n`);
    await expect(guest.heading(en.home.pictures)).toBeVisible();
    await expect(host.page.getByText(en.room.ready)).toHaveCount(1);
  }));

test("a gift is opened by the https link in its code, and can be reported", async ({ visitor }) => {
  const sender = await withPhotoToPick(visitor);
  await sender.press(en.home.choosePhoto);
  await sender.press(en.challenge.send, en.challenge.share);
  await expect.poll(async () => (await sender.bridge.sharedPicture()).length).toBeGreaterThan(0);
  expect(await sender.bridge.device("shared")).toContain(`${site.url}#challenge/from/`);
  const card = await saveShared(sender.bridge);
  const link = await sender.bridge.invoke<string>("read_code", { jpeg: readFileSync(card, "base64") });
  expect(link.split("#challenge/")[0]).toBe(site.url);

  const friend = await visitor();
  await friend.page.goto(link);
  await expect(friend.button(en.challenge.choosePicture)).toBeVisible();
  await friend.page.reload();
  await friend.bridge.device("pick", card);
  await friend.press(en.challenge.choosePicture, en.safety.report);
  expect(await handOver(friend, en.safety.writeReport)).toContain(en.safety.aboutPuzzle);
  await friend.press(en.close, en.home.play);
  await expect(friend.page.locator("[data-board]")).toBeVisible();
  await expect.poll(() => friend.page.url()).toBe(site.url);
});

test("a link greets by name after a reload and at the bare address, and a damaged one without", async ({
  visitor,
}) => {
  const friend = await visitor();
  const greeting = friend.heading(en.challenge.from("수달 Mo"));
  await friend.page.goto(site.url + linkFrom("수달 Mo"));
  await expect(greeting).toBeVisible();
  await friend.page.reload();
  await expect(greeting).toBeVisible();
  await friend.page.goto(`${site.url}index.html`);
  await expect(greeting).toBeVisible();

  await friend.page.goto(`${site.url}#challenge/from/%EC%88`);
  await expect(friend.page.getByRole("alert")).toHaveText(en.arrivals.behind);
  await friend.press(en.back);
  await expect(friend.heading(en.challenge.from(""))).toBeVisible();
});

test("a browser is offered both ways in, and told why it cannot join a Wi-Fi room", async ({
  visitor,
  newPlayer,
}) => {
  const link = await hostRoom((await newPlayer("app")).bridge);
  const player = await visitor();
  await player.page.goto(`${site.url}#top`);
  await player.press(en.together.title, en.home.join);
  const invitation = player.page.getByLabel(en.room.invitation);
  const openInApp = player.page.getByRole("link", { name: en.room.openInApp });
  await invitation.fill(link.replace("photoslide://", "https://example.org/#"));
  await expect(player.page.getByRole("alert")).toContainText("a browser cannot reach");
  await expect(openInApp).toHaveAttribute("href", link);
  await expect(player.button(en.room.playHere)).toHaveCount(0);

  await invitation.fill(INTERNET_LINK);
  await expect(player.button(en.room.playHere)).toBeVisible();
  await expect(openInApp).toBeVisible();
});

// The reminder, and the switch for sharing. Reports need a build with an address: see web-links.spec.ts.

import type { PlayerId } from "../ui/src/backend/types";
import { en } from "../ui/src/text/en";
import { APP, INTERNET_LINK } from "./racing";
import { square } from "./support/bridge";
import { currentPlayer } from "./support/family";
import { PHOTO } from "./support/files";
import { expect, test } from "./support/fixtures";

test("a player is reminded until they have sent something", APP, async ({ player }) => {
  const { page, bridge } = player;
  const reminder = page.getByText(en.safety.reminder);
  await player.open();
  await player.press(en.together.title, en.home.join);
  await expect(reminder).toBeInViewport();
  await bridge.device("pick", PHOTO);
  await player.press(en.back, en.back, en.home.choosePhoto, en.challenge.send);
  await expect(reminder).toBeInViewport();
  await player.press(en.challenge.share);
  await expect.poll(() => bridge.invoke("launch")).toMatchObject({ settings: { reminded: true } });
  await player.press(en.close, en.challenge.send);
  await expect(page.getByLabel(en.challenge.note)).toBeVisible();
  await expect(reminder).toHaveCount(0);
});

test("a grown-up turns a player's sharing off, and no way to share is left", APP, async ({ player }) => {
  const { page, bridge } = player;
  const sharing = page.getByRole("switch", { name: en.safety.switch });
  await bridge.invoke("save_player", {
    player: await currentPlayer(bridge),
    name: "Dad",
    colour: 1,
    isChild: false,
  });
  const ana = await bridge.invoke<PlayerId>("save_player", { name: "Ana", colour: 2, isChild: false });
  await player.open();
  await player.press(en.settings.title, en.players.title, "Ana");
  await sharing.uncheck();
  await player.press(en.options.save);
  await expect.poll(() => bridge.invoke("read_sharing", { player: ana })).toBe(false);

  await player.press(en.back, en.back, "Ana");
  await expect(player.heading(en.home.pictures)).toBeVisible();
  await expect(player.button(en.send.title)).toHaveCount(0);
  await player.press(en.album.title, new RegExp(`^${en.album.builtIn}`));
  await expect(player.button(en.home.play)).toBeVisible();
  await expect(player.button(en.challenge.send)).toHaveCount(0);
  await player.press("Cat");
  await expect(player.button(en.album.frame)).toBeVisible();
  await expect(player.button(en.challenge.send)).toHaveCount(0);
  await player.press(en.back, en.back, en.back, en.together.title);
  await expect(page.getByText(en.faults.sharingOff)).toBeVisible();
  await expect(player.button(en.together.byLink).or(player.button(en.home.join))).toHaveCount(0);
  await player.press(en.back, en.settings.title, en.players.title, "Ana");
  await expect(page.getByLabel(en.players.name)).toHaveValue("Ana");
  await expect(sharing).toHaveCount(0);

  await player.startGame(square(3));
  await player.solve();
  await expect(player.button(en.result.nextPicture)).toBeVisible();
  await expect(player.button(en.challenge.share)).toHaveCount(0);

  await bridge.device("link", INTERNET_LINK);
  await expect(page.getByRole("alert")).toHaveText(en.faults.sharingOff);
  await expect(player.button(en.room.join)).toHaveCount(0);
});

import { expect } from "@playwright/test";
import { saveShared, squeeze } from "../support/chat";
import { square } from "../support/bridge";
import { PHOTO } from "../support/files";
import type { Tour } from "../support/tour";

export const tour: Tour = async (player, t, visit) => {
  const { page, bridge } = player;
  const words = t.challenge;
  await bridge.device("pick", PHOTO);
  await player.open();
  await player.press(t.home.choosePhoto, words.send);
  await page.getByLabel(words.yourName).fill("수달");
  await page.getByLabel(words.note).fill("생일 축하해!");
  await expect(page.getByRole("img", { name: words.preview })).toBeVisible();
  await visit("challenge-send");
  await player.press(t.close, t.back);

  await player.startGame(square(3));
  await player.solve();
  await expect(player.button(words.share)).toBeVisible();
  await player.press(words.share);
  await page.getByRole("radio", { name: words.asChallenge }).check();
  await page.getByLabel(words.yourName).fill("수달");
  await page.getByLabel(words.note).fill("생일 축하해!");
  await expect(page.getByRole("img", { name: words.preview })).toBeVisible();
  await visit("challenge-send-win");
  await player.press(words.share);
  await expect.poll(() => bridge.sharedPicture().then(({ length }) => length, String)).toBeGreaterThan(0);
  await player.press(t.close);
  const sent = await saveShared(bridge);

  await bridge.device("link", "photoslide://challenge/AE");
  await expect(player.button(words.choosePicture)).toBeVisible();
  await visit("challenge-link");

  await bridge.device("pick", await squeeze(page, sent, { side: 960, keptHeight: 0.6 }));
  await player.press(words.choosePicture);
  await expect(player.button(words.usePlain)).toBeVisible();
  await visit("challenge-cut-off");

  await bridge.device("pick", sent);
  await player.press(words.chooseAnother);
  await expect(player.heading(words.from("수달"))).toBeVisible();
  await visit("challenge-received");

  await player.press(words.play);
  await player.solve();
  await expect(page.getByText("생일 축하해!")).toBeVisible();
  await visit("challenge-result");

  await player.press(words.sendResult);
  await expect(page.getByRole("img", { name: words.resultPreview })).toBeVisible();
  await visit("challenge-film");

  await player.press(t.close, t.result.again);
  await expect(player.button(t.game.giveUp)).toBeVisible();
  await expect(page.getByText("생일 축하해!")).toBeVisible();
  await visit("challenge-again");
};

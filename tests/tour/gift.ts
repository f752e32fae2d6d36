import { expect } from "@playwright/test";
import { addChild } from "../support/family";
import { gift, giftSet, linkFrom, WITH_SCORE } from "../support/gifts";
import type { Tour } from "../support/tour";

const NAME = "Grandma Rosa";
export const NOTE = "Happy birthday, my love! I can't wait to see you on Sunday. Bring the dog!";

export const tour: Tour = async (player, t, visit) => {
  const { page, bridge } = player;
  const [first, second, third] = await giftSet(NAME, NOTE);
  const link = (name: string): Promise<string> =>
    bridge.device("link", `https://example.org/${linkFrom(name)}`);
  await player.open();
  await link(NAME);
  await expect(page.getByText(t.gift.save)).toBeVisible();
  await visit("gift-link");

  await bridge.device("pick", `${third}\n${first}`);
  await player.press(t.challenge.choosePicture);
  await expect(page.getByRole("img", { name: t.challenge.teaser })).toBeVisible();
  await visit("gift-arrived");
  await player.press(t.back);
  const waiting = new RegExp(`^${t.challenge.line(NAME)}`);
  await expect(player.button(waiting)).toBeVisible();
  await visit("gift-home");

  await player.press(waiting);
  await expect(page.locator("[data-wanted]")).toBeVisible();
  await visit("gift-find");
  await player.solve();
  await expect(page.getByRole("figure")).toBeVisible();
  await visit("gift-win");
  await player.press(t.result.nextPicture);
  await player.solve();
  await expect(player.button(t.gift.addMore)).toBeVisible();
  await visit("gift-part-missing");

  await bridge.device("pick", second);
  await player.press(t.gift.addMore, t.home.continue, t.game.giveUp, t.game.showSolution);
  await expect(player.button(t.gift.readNote)).toBeVisible();
  await visit("gift-given-up");
  await player.press(t.gift.readNote);
  await visit("gift-note");
  await player.press(t.close, t.solution.tryAgain);
  await expect(player.button(t.game.giveUp)).toBeVisible();
  await player.solve();
  await player.press(t.album.together);
  await expect(player.button(t.send.heart)).toBeVisible();
  await visit("gift-ending");

  await addChild(bridge);
  await bridge.invoke("save_player", { name: "Mum", colour: 2, isChild: false });
  await player.receive(gift("Fox", NOTE));
  await expect(page.getByText(t.gift.whose)).toBeVisible();
  await visit("gift-whose");
  await player.press(/Dad$/, t.home.play);
  await player.solve();
  await expect(page.getByRole("figure")).toBeVisible();
  await visit("gift-single-win");

  await bridge.device("pick", WITH_SCORE);
  await player.press(t.challenge.sendBack);
  await expect(player.heading(t.challenge.from("Mina"))).toBeVisible();
  await visit("challenge-arrived");
  await player.press(t.daily.open.new);
  await player.solve();
  await expect(page.getByText(t.gift.beat("Mina"))).toBeVisible();
  await visit("gift-beaten");

  for (const name of [NAME, "Fox"]) await link(name);
  await expect(page.getByRole("alert")).toHaveText(t.arrivals.behind);
  await visit("arrival-waits");
};

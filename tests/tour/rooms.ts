import { expect } from "@playwright/test";
import { Bridge } from "../support/bridge";
import { tapsToSolve } from "../support/files";
import { tapAfresh } from "../support/patience";
import { raceOn, type Tour } from "../support/tour";

export const tour: Tour = async (player, t, visit) => {
  const { page } = player;
  await player.open();
  await player.press(t.together.title, t.together.byLink, t.home.builtIn("balloons"));
  await page.getByRole("radio", { name: t.setup.difficulties.hard }).check();
  await player.press(t.together.next);
  await page.getByLabel(t.room.name).fill("Fox");
  await visit("room-host");
  await page.getByRole("radio", { name: t.room.internet }).check();
  await page.getByText(t.room.howItConnects).click();
  await visit("room-host-internet");
  await page.getByRole("radio", { name: t.room.local }).check();

  await player.press(t.room.create);
  const link = (await page.locator("[data-link]").getAttribute("data-link"))!;
  const guests = await Promise.all([new Bridge().start(), new Bridge().start(), new Bridge().start()]);
  try {
    for (const [index, name] of ["수달", "Heron", "Heron"].entries()) {
      await guests[index]!.invoke("join_room", { text: link, name });
    }
    await expect(page.getByText(t.room.ready)).toHaveCount(4);
    await visit("room-lobby");

    // The page's clocks stand still, so that the countdown lasts.
    await page.evaluate(`window.trueNows = [Date, performance].map((clock) => {
      const [trueNow, now] = [clock.now, clock.now()];
      clock.now = () => now;
      return trueNow;
    }), null`);
    await player.press(t.room.start);
    await expect(page.getByRole("timer")).toBeVisible();
    await visit("room-countdown");
    await page.evaluate("[Date.now, performance.now] = window.trueNows, null");

    await expect(player.score("moves")).toBeVisible();
    await player.tapCells(tapsToSolve(await player.tiles(), 4).slice(0, 22));
    await Promise.all(guests.map((guest, index) => raceOn(guest, [1, 0.9, 0.6][index]!)));
    await visit("room-race");
    await player.solve();
    await player.press(t.room.watch);
    await visit("room-watch");
    await player.press(t.room.results);
    await visit("room-results");

    await player.press(t.room.newPhoto);
    await expect(player.heading(t.home.rematchTitle)).toBeVisible();
    await visit("room-rematch");
    await player.press(t.back, t.room.leave);
    await tapAfresh(page.getByRole("dialog").getByRole("button", { name: t.room.leave }));
    await player.press(t.together.title, t.home.join);
    await page.getByLabel(t.room.invitation).fill(link);
    await expect(page.getByText(t.room.localNote)).toBeVisible();
    await visit("room-join");
  } finally {
    await Promise.all(guests.map((guest) => guest.kill()));
  }
};

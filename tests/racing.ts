// What the room specs share.

import { expect } from "@playwright/test";
import { setupOf, square, type Bridge } from "./support/bridge";
import type { Player } from "./support/player";
import { roomOf } from "./support/tour";

/** From the first release. It leads to no room, and is only read. */
export const INTERNET_LINK =
  "photoslide://join/0562pq2lovg630vov5edd5f7p4h4e0lnj5o6un5olf5mpomvrvr1ajg0041061050o3gg28a1c60q3gf04cmgt3ke1pjkbpfe9imoobp5pingobde1m6abjfe9jg1rni89r0";

export async function hostRoom(bridge: Bridge): Promise<string> {
  await bridge.invoke("host_room", { setup: setupOf(square(3)), name: "Fox", overInternet: false });
  return (await roomOf(bridge))!.invitation!;
}

export async function joinWith(player: Player, text: string, name = "Otter"): Promise<void> {
  await player.page.getByLabel("Invitation").fill(text);
  await player.page.getByLabel("Your name").fill(name);
  await player.press("Join");
}

export async function guestOf(player: Player, link: string): Promise<void> {
  await player.open();
  await player.press("Join a race");
  await joinWith(player, link);
  await expect(player.page.getByText("Has the photo")).toHaveCount(2);
}

import { call, type PlayerId, type Profile } from "../backend";
import { live } from "../state/live.svelte";
import { navigation } from "../state/navigation.svelte";
import { settings } from "../state/settings.svelte";
import { t } from "../text/index.svelte";

/** Each is dark enough for white letters. */
export const COLOURS = [
  "#c23a1d",
  "#1f6fc4",
  "#1d7f45",
  "#8a3fc0",
  "#b02d72",
  "#0d7a80",
  "#94600a",
  "#565e6b",
];

/** The people who share this device. */
class Players {
  readonly all: Profile[] = $derived(live.current?.players ?? []);
  /** Unknown only while a first visit waits for the core. */
  readonly current: Profile | undefined = $derived(this.all.find(({ id }) => id === live.current?.player));
  readonly others: Profile[] = $derived(this.all.filter((player) => player !== this.current));
  readonly isChild: boolean = $derived(this.current?.isChild ?? false);

  /** Shows that player's home. */
  switchTo(player: PlayerId): Promise<void> {
    return navigation.showRoom(call("switch_player", { player }).then((saved) => settings.load(saved)));
  }
}

export const players = new Players();

export const nameOf = (player: Profile): string => player.name || t().players.unnamed;
export const colourOf = (player: Pick<Profile, "colour">): string | undefined =>
  COLOURS[player.colour % COLOURS.length];

// The one place that tells Rust what is on screen. Rust follows it: it runs the clocks of those games alone,
// forgets an untouched game that has left, and returns to them at the next launch.

import { untrack } from "svelte";
import { on } from "svelte/events";
import { SvelteSet } from "svelte/reactivity";
import { enqueue, type GameId, type Standing } from "../backend";
import { live } from "./live.svelte";
import { messages } from "./messages.svelte";

interface Viewer {
  game: GameId;
  onstanding?: (standing: Standing) => void;
  isPaused?: () => boolean;
}

const viewers = new SvelteSet<Viewer>();

/**
 * Counts `game` as on screen for as long as the calling component is. `onstanding` hears of its clock, which
 * stands still while it `isPaused`.
 */
export function showGame(game: GameId, onstanding?: Viewer["onstanding"], isPaused?: () => boolean): void {
  const viewer = { game, onstanding, isPaused };
  // Ahead of the other effects, so that a game that passes between two components never seems to have left.
  $effect.pre(() => {
    untrack(() => viewers.add(viewer));
    return () => viewers.delete(viewer);
  });
}

/**
 * Sends `show` at every change. `lastVisit` is the launch's number, and `null` until the first screen is up:
 * an empty list before then would lose the game that the player is returning to.
 */
export function reportShownGames(lastVisit: () => number | null): void {
  let visible = $state(!document.hidden);
  let sent = 0;
  const games = $derived(
    [...viewers].map(({ game }) => game).filter((game, at, all) => all.indexOf(game) === at),
  );
  const listing = $derived(games.join());
  const isPaused = $derived([...viewers].some((viewer) => viewer.isPaused?.()));

  $effect(() => on(document, "visibilitychange", () => (visible = !document.hidden)));
  $effect(() => {
    const launchVisit = lastVisit();
    if (launchVisit === null) return;
    void [listing, live.restarts];
    sent += 1;
    const shown = { games: untrack(() => games), visible: visible && !isPaused, visit: launchVisit + sent };
    enqueue(async (call) => (await call("show", shown)).forEach(passOn)).catch(messages.report);
  });
}

function passOn(standing: Standing): void {
  for (const { game, onstanding } of viewers) if (game === standing.game) onstanding?.(standing);
}

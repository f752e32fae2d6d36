import { untrack } from "svelte";
import type { GameId } from "../backend";
import { live } from "../state/live.svelte";
import { navigation } from "../state/navigation.svelte";

/** Where the player is in a room. It outlasts the room's screen, which a review or the gallery replaces. */
class Whereabouts {
  /** The race whose board the player has stepped away from. */
  leftGame: GameId | undefined = $state();
  /** The lead or the win that has been announced, with the race. */
  announced = "";

  readonly game = $derived(live.room?.race?.game);

  constructor() {
    // A race that starts comes to the front, since its clock runs wherever the player is.
    $effect.root(() => {
      $effect(() => {
        if (this.game === undefined) this.leftGame = undefined;
        else untrack(showRace);
      });
    });
  }
}

function showRace(): void {
  const name = navigation.screen?.name;
  if (name !== undefined && name !== "room" && name !== "join") navigation.goHome();
}

export const whereabouts = new Whereabouts();

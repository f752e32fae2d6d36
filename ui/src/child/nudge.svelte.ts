import { call } from "../backend";
import type { Session } from "../game/session.svelte";

/** How long a child may look before a tile wiggles, and how long once they have gone round in circles. */
const PAUSE_MS = 6000;
const CIRCLING_PAUSE_MS = 1000;
const CIRCLING_VISITS = 3;
/** A child who is shown more boards' slides than this has not yet solved it alone. */
const FREE_NUDGES = 2;

/** The cell whose tile wiggles, for a child who is stuck. Call it while a component starts. */
export function nudge(session: Session): { readonly cell: number | undefined } {
  let cell: number | undefined = $state();
  let nudges = 0;
  const visits: Record<string, number> = {};
  const tiles = $derived(session.game.tiles);
  const { id } = session.game;

  $effect(() => {
    const [asked, board] = [tiles, String(tiles)];
    const seen = (visits[board] = (visits[board] ?? 0) + 1);
    const isWanted = (): boolean => asked === tiles && session.isPlayable;

    async function wiggle(): Promise<void> {
      if (!isWanted()) return;
      // A nudge that cannot be had is nothing to trouble a child with.
      const hint = await call("shortest_hint", { game: id }).catch(() => null);
      if (!hint || !isWanted()) return;
      cell = hint.cell;
      nudges += 1;
      if (nudges > FREE_NUDGES) session.noteHelp();
    }

    const timer = setTimeout(() => void wiggle(), seen < CIRCLING_VISITS ? PAUSE_MS : CIRCLING_PAUSE_MS);
    return () => {
      clearTimeout(timer);
      cell = undefined;
    };
  });
  return {
    get cell(): number | undefined {
      return cell;
    },
  };
}

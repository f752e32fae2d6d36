import { call, type Live, type RoomView } from "../backend";

const RETRY_MS = 1000;

/** What changes without the player's doing: their room, what has arrived from outside, and changes to what is kept. */
class LiveState {
  /** Set before any screen shows. */
  current: Live | null = $state.raw(null);

  readonly room: RoomView | null = $derived(this.current?.room ?? null);
  /** Counts up when games or pictures are deleted, come back or are added, and when the players change. */
  readonly changes: number = $derived(this.current?.changes ?? 0);
  /** How often the core has started anew under this page, forgetting what it was told. */
  restarts = $state(0);

  /** Keeps `current` up to date for as long as the page lives. */
  async follow(first: Live): Promise<never> {
    this.current = first;
    for (;;) {
      try {
        await this.#watch(this.current.version);
      } catch {
        await new Promise((done) => setTimeout(done, RETRY_MS));
      }
    }
  }

  /** Catches up with a change that this page has just made, without waiting to hear of it. */
  refresh(): Promise<void> {
    return this.#watch(0);
  }

  async #watch(seen: number): Promise<void> {
    const next = await call("watch", { seen });
    // Two answers can overtake each other. One from before `seen` comes from a core that has started anew.
    const isOvertaken = next.version >= seen && next.version < (this.current?.version ?? 0);
    if (next.version < seen) this.restarts += 1;
    if (isOvertaken) return;
    // Until such a core has opened the saves, it does not know who is playing.
    const { players, player } = next.player === null ? (this.current ?? next) : next;
    this.current = { ...next, players, player };
  }
}

export const live = new LiveState();

import { call, type Live, type RoomView } from "../backend";

const RETRY_MS = 1000;

/** What changes without the player's doing: their room, and whatever has arrived from outside. */
class LiveState {
  /** Set before any screen shows. */
  current: Live | null = $state.raw(null);

  readonly room: RoomView | null = $derived(this.current?.room ?? null);

  /** Keeps `current` up to date for as long as the page lives. */
  async follow(first: Live): Promise<never> {
    this.#take(first);
    for (;;) {
      try {
        this.#take(await call("watch", { seen: this.current?.version ?? 0 }));
      } catch {
        await new Promise((done) => setTimeout(done, RETRY_MS));
      }
    }
  }

  /** Catches up with a change that this page has just made, without waiting to hear of it. */
  async refresh(): Promise<void> {
    this.#take(await call("watch", { seen: 0 }));
  }

  /** Two answers can overtake each other. */
  #take(next: Live): void {
    if (!this.current || next.version >= this.current.version) this.current = next;
  }
}

export const live = new LiveState();

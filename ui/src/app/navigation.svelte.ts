import { backend, type Snapshot } from "../backend";
import { withTiles } from "../board/tiles";
import { live } from "./live.svelte";
import { messages } from "./messages.svelte";
import type { Screen } from "./screens";

/**
 * Which screen is on show. `go` is for a tap. Whatever navigates once an answer has come goes through
 * `after`, because by then the player may be somewhere else.
 */
class Navigation {
  screen: Screen | null = $state.raw(null);
  /** Settles once the game that was last on screen is saved and closed. */
  finishing: Promise<void> = Promise.resolve();

  go(screen: Screen): void {
    this.screen = screen;
    messages.clearFault();
  }

  /** A room is the home of whoever is in one. */
  readonly goHome = (): void => this.go(live.room ? { name: "room" } : { name: "home" });

  /**
   * Hands the answer to `then`, or reports the failure, unless the screen that asked has been left by then.
   * In that case `otherwise` may tidy up what the request made.
   */
  async after<Answer>(
    request: Promise<Answer>,
    then: (answer: Answer) => void,
    otherwise?: (answer: Answer) => void,
  ): Promise<void> {
    const asker = this.screen;
    try {
      const answer = await request;
      if (this.screen === asker) then(answer);
      else otherwise?.(answer);
    } catch (error) {
      if (this.screen === asker) messages.report(error);
    }
  }

  /** Shows the game that `opening` answers with, once its tiles are there. */
  play(opening: Promise<Snapshot>): Promise<void> {
    return this.after(
      opening.then(withTiles),
      (snapshot) => this.go({ name: "game", snapshot }),
      (snapshot) => this.#closeUnseen(snapshot.id),
    );
  }

  /** Shows the room, or home if there is none, once `change` has entered, altered or left it. */
  showRoom(change: Promise<unknown> = Promise.resolve()): Promise<void> {
    return this.after(
      change.then(() => live.refresh()),
      this.goHome,
    );
  }

  /** Rust would otherwise return to this game at the next launch. */
  #closeUnseen(game: number): void {
    if (this.screen?.name === "game" && this.screen.snapshot.id === game) return;
    backend.closeGame(game).catch(messages.report);
  }
}

export const navigation = new Navigation();

import { asFault, call, type Snapshot } from "../backend";
import { withTiles } from "../board/tiles";
import { live } from "./live.svelte";
import { messages } from "./messages.svelte";
import type { Screen } from "../app/screens";

/**
 * Which screen is on show, and the way back from it. A tap may change the screen directly. Whatever changes
 * it once an answer has come goes through `after`, because by then the player may be somewhere else.
 */
class Navigation {
  screen: Screen | null = $state.raw(null);
  /** Settles once the game that was last on screen is saved and closed. */
  finishing: Promise<unknown> = Promise.resolve();
  /** The screens that Back returns to, the nearest last. Home lies under them all. */
  #trail: Screen[] = [];
  /** Counts the changes of screen. */
  #visit = 0;

  /** Shows a screen from which Back leads home. */
  go(screen: Screen): void {
    this.#trail = [];
    this.replace(screen);
  }

  /** Shows a screen from which Back leads to the present one. */
  open(screen: Screen): void {
    const present = this.screen;
    if (present && present.name !== "home") this.#trail.push(present);
    this.replace(screen);
  }

  /** Shows a screen from which Back leads where it does now. */
  replace(screen: Screen): void {
    this.#visit += 1;
    this.screen = screen;
    messages.clearFault();
  }

  /** A room is the home of whoever is in one. */
  readonly goHome = (): void => this.go(live.room ? { name: "room" } : { name: "home" });

  readonly back = (): void => {
    const earlier = this.#trail.pop();
    const game = gameOn(earlier);
    if (!earlier) this.goHome();
    else if (game === null) this.replace(earlier);
    else {
      // Its snapshot is from before it was played.
      const opening = this.finishing.then(() => call("open_game", { game }));
      void this.play(opening, "replace");
    }
  };

  /**
   * Hands the answer to `then`, or reports the failure, unless the screen that asked has been left by then.
   * In that case `otherwise` may tidy up what the request made.
   */
  async after<Answer>(
    request: Promise<Answer>,
    then: (answer: Answer) => void,
    otherwise?: (answer: Answer) => void,
  ): Promise<void> {
    const visit = this.#visit;
    try {
      const answer = await request;
      if (visit === this.#visit) then(answer);
      else otherwise?.(answer);
    } catch (error) {
      if (visit === this.#visit) messages.report(error);
    }
  }

  /** Shows the game that `opening` answers with, once its tiles are there. */
  play(opening: Promise<Snapshot>, how: "go" | "open" | "replace" = "replace"): Promise<void> {
    return this.after(
      opening.then(withTiles),
      (snapshot) => {
        this[how]({ name: "game", snapshot });
        this.settle(snapshot.id);
      },
      (snapshot) => this.settle(snapshot.id),
    );
  }

  /** Shows the room, or home if there is none, once `change` has entered, altered or left it. */
  showRoom(change: Promise<unknown> = Promise.resolve()): Promise<void> {
    return this.after(
      change.then(() => live.refresh()),
      this.goHome,
    );
  }

  /** Every request that deletes games goes through here, since one of them may come on screen meanwhile. */
  deleting<Answer>(request: Promise<Answer>): Promise<Answer> {
    return request.finally(() => {
      const shown = gameOn(this.screen);
      if (shown !== null) this.settle(shown);
    });
  }

  /**
   * Rust has one game open, whose clock runs and to which the next launch returns. Requests can overtake each
   * other, so whenever `game` has come, gone or been passed over, Rust is told what is on screen by then.
   * If that game has been deleted, the player is taken home. `saving` is what Rust must finish first.
   */
  settle(game: number, saving?: Promise<void>): void {
    this.finishing = Promise.all([this.finishing, saving]).then(async () => {
      const shown = gameOn(this.screen);
      const telling = shown === null ? call("close_game", { game }) : call("open_game", { game: shown });
      await telling.catch((error: unknown) => {
        const isGone = asFault(error).code === "missing" && shown !== null;
        if (isGone && shown === gameOn(this.screen)) this.goHome();
        messages.report(error);
      });
    });
  }
}

function gameOn(screen: Screen | null | undefined): number | null {
  // ESLint cannot see a component's props.
  return screen?.name === "game" ? (screen as { snapshot: Snapshot }).snapshot.id : null;
}

export const navigation = new Navigation();

import type { Screen } from "../app/screens";
import { asFault, call, type GameId, type Snapshot } from "../backend";
import { live } from "./live.svelte";
import { messages } from "./messages.svelte";
import { withTiles } from "./tiles";

/** The ways to show a screen, which differ in where Back then leads. */
export type How = "go" | "open" | "replace";

/**
 * Which screen is on show, and the way back from it. A tap may change the screen directly. Whatever changes
 * it once an answer has come goes through `after`, because by then the player may be somewhere else.
 */
class Navigation {
  screen: Screen | null = $state.raw(null);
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

  /** The trail is shortened only on arrival, so Back twice during the wait for a game is still one step. */
  readonly back = (): void => {
    const earlier = this.#trail[this.#trail.length - 1];
    if (!earlier) return this.goHome();
    const arrive = (screen: Screen | null): void => {
      this.#trail.pop();
      if (screen) this.replace(screen);
      else this.back();
    };
    const game = gameOn(earlier);
    if (game === null) arrive(earlier);
    else void this.after(screenOf(game), arrive);
  };

  /**
   * Hands the answer to `then`, or reports the failure, unless the screen that asked has been left by then.
   */
  async after<Answer>(request: Promise<Answer>, then: (answer: Answer) => void): Promise<void> {
    const visit = this.#visit;
    try {
      const answer = await request;
      if (visit === this.#visit) then(answer);
    } catch (error) {
      if (visit === this.#visit) messages.report(error);
    }
  }

  /** Shows the game that `opening` answers with, once its tiles are there. */
  play(opening: Promise<Snapshot>, how: How = "replace"): Promise<void> {
    return this.after(opening.then(withTiles), (snapshot) => this[how]({ name: "game", snapshot }));
  }

  /** Shows the room, or home if there is none, once `change` has entered, altered or left it. */
  showRoom(change: Promise<unknown> = Promise.resolve()): Promise<void> {
    return this.after(
      change.then(() => live.refresh()),
      this.goHome,
    );
  }
}

/** The game as it stands now, or `null` if it has been deleted. */
async function screenOf(game: GameId): Promise<Screen | null> {
  try {
    return { name: "game", snapshot: await call("read_game", { game }).then(withTiles) };
  } catch (error) {
    if (asFault(error).code === "missing") return null;
    throw error;
  }
}

function gameOn(screen: Screen): GameId | null {
  // ESLint cannot see a component's props.
  return screen.name === "game" ? (screen as { snapshot: Snapshot }).snapshot.id : null;
}

export const navigation = new Navigation();

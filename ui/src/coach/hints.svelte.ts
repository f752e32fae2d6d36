import { call, type Hint, type Snapshot } from "../backend";
import type { Guide } from "../board/guide";
import type { Session } from "../game/session.svelte";

/** The hint on show in a game. */
export class Hints {
  readonly session: Session;
  #answer: { hint: Hint; game: Snapshot } | null = $state.raw(null);

  constructor(session: Session) {
    this.session = session;
  }

  /** A hint lasts until the board changes. */
  get hint(): Hint | undefined {
    return this.#answer?.game === this.session.game ? this.#answer.hint : undefined;
  }

  get guide(): Guide {
    return { marked: this.hint?.cell };
  }

  readonly ask = (): void => {
    const { session } = this;
    const { game } = session;
    if (!session.isPlayable) return;
    session.send(async () => {
      if (this.hint || game !== session.game) return;
      this.#answer = { hint: await call("hint", { game: game.id }), game };
      session.confirm((await call("open_game", { game: game.id })).standing);
    });
  };
}

import { call, type ChallengeView, type GameId } from "../backend";
import { messages } from "../state/messages.svelte";

/** The challenge that a game is an attempt at. */
export class Challenge {
  view: ChallengeView | undefined = $state.raw();
  readonly #game: GameId;

  constructor(game: GameId) {
    this.#game = game;
    this.#load().catch(messages.report);
  }

  readonly keepPhoto = (): void => {
    if (this.view?.kept) return;
    call("keep_challenge_photo", { game: this.#game })
      .then(() => this.#load())
      .then(messages.savingWorks, messages.report);
  };

  async #load(): Promise<void> {
    this.view = await call("challenge_of", { game: this.#game });
  }
}

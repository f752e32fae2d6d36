/** A press that is longer than this is a hold. */
const HOLD_MS = 300;

/** The whole picture over the board. Holding shows it until the release, and a tap until the next tap. */
export class Peek {
  isShown = $state(false);
  #pressedAt: number | null = null;

  readonly press = ({ timeStamp }: Event): void => {
    this.#pressedAt = this.isShown ? -Infinity : timeStamp;
    this.isShown = true;
  };

  readonly release = ({ timeStamp }: Event): void => {
    if (this.#pressedAt !== null && timeStamp - this.#pressedAt > HOLD_MS) this.isShown = false;
    this.#pressedAt = null;
  };

  readonly close = (): void => {
    this.isShown = false;
    this.#pressedAt = null;
  };

  /** Whether it is shown with nothing holding it, so that a tap on the board is meant to put it away. */
  get stays(): boolean {
    return this.isShown && this.#pressedAt === null;
  }
}

import { asFault, type Fault } from "../backend";

/** A game that was deleted just now. */
export interface Deletion {
  /** A picture that was sent goes with its last game. */
  withPicture: boolean;
  undo: () => void;
}

/** What the player is told in the banner, one message at a time. */
class Messages {
  /** What went wrong last. It belongs to its screen, and goes with it. */
  #fault: Fault | null = $state.raw(null);
  /** What happened while the app was closed. Each stays until it is dismissed. */
  #notices: Fault[] = $state.raw([]);

  /** It belongs to its screen too, and gives way to a fault. */
  deletion: Deletion | null = $state.raw(null);

  get current(): Fault | null {
    return this.#fault ?? (this.deletion ? null : (this.#notices[0] ?? null));
  }

  /** Fits `.catch`. A cancellation was the player's own wish, so it needs no message. */
  readonly report = (error: unknown): undefined => {
    const fault = asFault(error);
    if (fault.code !== "cancelled") this.#fault = fault;
  };

  announce(notices: Fault[]): void {
    this.#notices = [...this.#notices, ...notices];
  }

  offerUndo(deletion: Deletion): void {
    this.#fault = null;
    this.deletion = deletion;
  }

  readonly dismiss = (): void => {
    if (this.#fault) this.#fault = null;
    else if (this.deletion) this.deletion = null;
    else this.#notices = this.#notices.slice(1);
  };

  /** Something has just been saved, so a message that saving fails is out of date. */
  readonly savingWorks = (): void => {
    if (this.#fault?.code === "storageFull" || this.#fault?.code === "storageFailed") this.#fault = null;
  };

  clearFault(): void {
    this.#fault = this.deletion = null;
  }
}

export const messages = new Messages();

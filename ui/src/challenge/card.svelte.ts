import pLimit from "p-limit";
import { asFault, call, type CardId, type Fault } from "../backend";
import { Busy } from "../state/busy.svelte";

type Sending = "share_card" | "save_card";

const handOver = (command: Sending, card: CardId, text: string | null): Promise<boolean> =>
  command === "share_card" ? call(command, { card, text }) : call(command, { card });

/** A picture or a film to send. It is drawn ahead of the tap, since a browser shares only straight after one. */
export class Card {
  /** The latest one drawn. */
  id: CardId | null = $state(null);
  fault: Fault | null = $state.raw(null);
  /** How the latest one was handed over, unless the player cancelled that. */
  sentBy: Sending | null = $state(null);
  readonly sending = new Busy();
  readonly #draw: () => Promise<CardId>;
  #isStale = true;
  readonly #drawings = pLimit(1);

  constructor(draw: () => Promise<CardId>) {
    this.#draw = draw;
  }

  /** Says that what the card shows has changed. */
  outdate(): void {
    this.#isStale = true;
    this.sentBy = null;
  }

  /** Draws the card if it is out of date, after any drawing that is under way. */
  refresh(): Promise<void> {
    return this.#drawings(async () => {
      if (!this.#isStale) return;
      this.#isStale = false;
      try {
        this.id = await this.#draw();
        this.fault = null;
      } catch (error) {
        this.#isStale = true;
        this.fault = asFault(error);
      }
    });
  }

  /** `text` goes with a picture that is shared. */
  send(command: Sending, text: string | null): Promise<void> {
    return this.sending.with(async () => {
      await this.refresh();
      if (this.id === null || this.#isStale) return;
      this.fault = null;
      try {
        this.sentBy = (await handOver(command, this.id, text)) ? command : null;
      } catch (error) {
        this.fault = asFault(error);
      }
    });
  }
}

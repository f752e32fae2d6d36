import pLimit from "p-limit";
import { asFault, call, type CardId, type Fault } from "../backend";
import { Busy } from "../state/busy.svelte";
import { platform } from "../state/platform.svelte";

export type Way = "share" | "save";

const TYPING_PAUSE_MS = 400;

/** Pictures, or a film, to send. They are drawn ahead of the tap, since a browser shares only straight after one. */
export class Cards {
  /** The latest that were drawn. */
  ids: CardId[] = $state.raw([]);
  isDrawing = $state(false);
  fault: Fault | null = $state.raw(null);
  /** How some were last handed over. */
  sentBy: Way | null = $state(null);
  /** How many have gone, while others wait for the next share. */
  gone = $state(0);
  readonly sending = new Busy();
  readonly #draw: () => Promise<CardId[]>;
  readonly #drawings = pLimit(1);
  #isStale = true;
  #isClosed = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(draw: () => Promise<CardId[]>) {
    this.#draw = draw;
  }

  /** Those that the next share takes. */
  get next(): CardId[] {
    return this.ids.slice(this.gone, this.gone + platform.mostShared);
  }

  /** For `onMount`. */
  readonly open = (): (() => void) => {
    void this.#refresh();
    return () => {
      this.#isClosed = true;
      clearTimeout(this.#timer);
    };
  };

  /** Says that what they show has changed. They are drawn again once the typing stops. */
  readonly outdate = (): void => {
    [this.#isStale, this.sentBy, this.gone] = [true, null, 0];
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => void this.#refresh(), TYPING_PAUSE_MS);
  };

  /** `text` goes with the last share, so that in the chat it stands under all the pictures. */
  send(way: Way, text: string | null = null): Promise<void> {
    return this.sending.with(async () => {
      await this.#refresh();
      if (this.#isStale || this.#isClosed) return;
      this.fault = null;
      const gone = way === "share" ? (this.gone + this.next.length) % this.ids.length : 0;
      try {
        const isSent = await (way === "share"
          ? call("share_cards", { cards: this.next, text: gone === 0 ? text : null })
          : call("save_cards", { cards: this.ids }));
        if (isSent && !this.#isStale) [this.sentBy, this.gone] = [way, gone];
      } catch (error) {
        this.fault = asFault(error);
      }
    });
  }

  /** Draws them if they are out of date, after any drawing that is under way. */
  #refresh(): Promise<void> {
    return this.#drawings(async () => {
      if (!this.#isStale || this.#isClosed) return;
      [this.#isStale, this.isDrawing] = [false, true];
      try {
        this.ids = await this.#draw();
        this.fault = null;
      } catch (error) {
        const fault = asFault(error);
        this.#isStale = true;
        this.fault = fault.code === "cancelled" ? null : fault;
      }
      this.isDrawing = false;
    });
  }
}

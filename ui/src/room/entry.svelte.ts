import pLimit from "p-limit";
import { onDestroy } from "svelte";
import { asFault, call, type Fault } from "../backend";
import { live } from "../state/live.svelte";
import { messages } from "../state/messages.svelte";
import { navigation } from "../state/navigation.svelte";
import { settings } from "../state/settings.svelte";

const SLOW_MS = 2500;
const KNOCK_PAUSE_MS = 500;

/** Attempts run one at a time, so that tidying up after a cancelled one never touches the next one's room. */
const attempts = pLimit(1);

/** Entering a room, as its host or as a guest. Leaving the component that made it cancels the attempt. */
export class Entry {
  name = $state(settings.current.name);
  fault: Fault | null = $state.raw(null);
  /** The attempt under way. */
  #attempt: object | null = $state.raw(null);
  #slowAttempt: object | null = $state.raw(null);

  constructor() {
    onDestroy(() => this.cancel());
  }

  get busy(): boolean {
    return this.#attempt !== null;
  }

  get isSlow(): boolean {
    return this.busy && this.#slowAttempt === this.#attempt;
  }

  get isReady(): boolean {
    return !this.busy && this.name.trim() !== "";
  }

  rename(name: string): void {
    this.name = name;
  }

  /** Also forgets why the last attempt failed. */
  readonly cancel = (): void => {
    if (this.busy) {
      const cancelling = call("cancel_room_entry").catch(messages.report);
      void attempts(() => cancelling);
    }
    this.#attempt = null;
    this.fault = null;
  };

  /** Keeps knocking while nobody answers: a host who has just shared the link is still in the chat app. */
  enter(open: (name: string) => Promise<unknown>): void {
    if (!this.isReady) return;
    const attempt = {};
    const name = this.name.trim();
    this.#attempt = attempt;
    this.fault = null;
    setTimeout(() => this.#attempt === attempt && (this.#slowAttempt = attempt), SLOW_MS);
    void attempts(async () => {
      await settings.change({ name });
      while (this.#attempt === attempt) await this.#tryOnce(attempt, () => open(name));
    });
  }

  async #tryOnce(attempt: object, open: () => Promise<unknown>): Promise<void> {
    try {
      await open();
      await live.refresh();
      if (this.#attempt === attempt) {
        this.#attempt = null;
        navigation.goHome();
      } else {
        // The room opened just as the player cancelled.
        await call("leave_room").catch(messages.report);
      }
    } catch (error) {
      const fault = asFault(error);
      if (this.#attempt !== attempt) return;
      if (fault.code === "unreachable") {
        await new Promise((done) => setTimeout(done, KNOCK_PAUSE_MS));
      } else {
        this.#attempt = null;
        this.fault = fault.code === "cancelled" ? null : fault;
      }
    }
  }
}

import { cue } from "../feedback/cue";
import { messages } from "../state/messages.svelte";

const SECONDS = 3;

/** Both players start together: at first, and after every pause. */
export class Countdown {
  /** While it is `starting`, Rust has yet to answer that the clocks run. */
  phase: "paused" | "counting" | "starting" | "playing" = $state("paused");
  seconds = $state(SECONDS);
  #timer: ReturnType<typeof setTimeout> | undefined;

  get isStopped(): boolean {
    return this.phase === "paused" || this.phase === "counting";
  }

  begin(startClocks: () => Promise<void>): void {
    if (this.phase === "paused") this.#count(SECONDS, startClocks);
  }

  readonly pause = (): void => {
    clearTimeout(this.#timer);
    this.phase = "paused";
  };

  #count(seconds: number, startClocks: () => Promise<void>): void {
    if (seconds === 0) return void this.#go(startClocks);
    this.phase = "counting";
    this.seconds = seconds;
    cue("count");
    this.#timer = setTimeout(() => this.#count(seconds - 1, startClocks), 1000);
  }

  async #go(startClocks: () => Promise<void>): Promise<void> {
    this.phase = "starting";
    await startClocks().catch((error: unknown) => {
      messages.report(error);
      this.pause();
    });
    if (this.phase !== "starting") return;
    this.phase = "playing";
    cue("go");
  }
}

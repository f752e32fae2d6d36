const ECHO_MS = 700;

/** A browser follows a press with a click, which must not do the press's work a second time. */
export class ClickEcho {
  #releasedAt = -Infinity;

  noteRelease({ timeStamp }: Event): void {
    this.#releasedAt = timeStamp;
  }

  isEcho({ timeStamp }: Event): boolean {
    return timeStamp - this.#releasedAt <= ECHO_MS;
  }
}

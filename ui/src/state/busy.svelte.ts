/** Work that is done one at a time, so that taps made meanwhile start no more. */
export class Busy {
  now = $state(false);

  async with(work: () => Promise<unknown>): Promise<void> {
    if (this.now) return;
    this.now = true;
    try {
      await work();
    } finally {
      this.now = false;
    }
  }
}

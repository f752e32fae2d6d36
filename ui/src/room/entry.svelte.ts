import { onMount } from "svelte";
import { app } from "../app/state.svelte";
import { backend, type Fault } from "../backend";

/** Entering a room, as its host or as a guest. Leaving the component that made it turns back. */
export class Entry {
  name = $state(app.settings.name);
  busy = $state(false);
  fault: Fault | null = $state.raw(null);

  constructor() {
    onMount(() => () => {
      if (this.busy) backend.turnBack().catch(app.report);
    });
  }

  get isReady(): boolean {
    return !this.busy && this.name.trim() !== "";
  }

  rename(name: string): void {
    this.name = name;
  }

  async enter(open: (name: string) => Promise<void>): Promise<void> {
    if (!this.isReady) return;
    const name = this.name.trim();
    [this.busy, this.fault] = [true, null];
    try {
      await app.change({ name });
      await open(name);
      this.busy = false;
      await app.showRoom();
    } catch (error) {
      [this.busy, this.fault] = [false, backend.asFault(error)];
    }
  }
}

import { onMount } from "svelte";
import { messages } from "../app/messages.svelte";
import { navigation } from "../app/navigation.svelte";
import { settings } from "../app/settings.svelte";
import { backend, type Fault } from "../backend";

/** Entering a room, as its host or as a guest. Leaving the component that made it turns back. */
export class Entry {
  name = $state(settings.current.name);
  busy = $state(false);
  fault: Fault | null = $state.raw(null);

  constructor() {
    onMount(() => () => {
      if (this.busy) backend.turnBack().catch(messages.report);
      this.busy = false;
    });
  }

  get isReady(): boolean {
    return !this.busy && this.name.trim() !== "";
  }

  rename(name: string): void {
    this.name = name;
  }

  async enter(open: (name: string) => Promise<unknown>): Promise<void> {
    if (!this.isReady) return;
    const name = this.name.trim();
    [this.busy, this.fault] = [true, null];
    try {
      await settings.change({ name });
      await open(name);
      if (!this.busy) return;
      this.busy = false;
      await navigation.showRoom();
    } catch (error) {
      [this.busy, this.fault] = [false, backend.asFault(error)];
    }
  }
}

<!-- Shows what reaches the app from outside, once the player is free to look. -->
<script lang="ts">
  import { call, receiveFile } from "../backend";
  import { Busy } from "../state/busy.svelte";
  import { live } from "../state/live.svelte";
  import { messages } from "../state/messages.svelte";
  import { platform } from "../state/platform.svelte";
  import { showArrival } from "./arrivals";
  import Decoding from "./Decoding.svelte";
  import { surviveReloads } from "./reloads.svelte";

  const taking = new Busy();

  const waiting = $derived(live.current?.waiting ?? null);
  const isRacing = $derived.by(() => {
    const { room } = live;
    if (!room?.racing || room.trouble) return false;
    return room.players.some(({ isMe, timeMs, gaveUp }) => isMe && timeMs === null && !gaveUp);
  });
  /** An invitation waits for the end of the player's race. A picture waits until they leave the room. */
  const isFree = $derived(waiting === "invitation" ? !isRacing : live.room === null);

  async function take(): Promise<void> {
    const arrival = await call("take_arrival").catch(messages.report);
    if (arrival) showArrival(arrival);
    await live.refresh().catch(messages.report);
  }

  $effect(() => {
    if (waiting && isFree && !taking.now) void taking.with(take);
  });

  surviveReloads(() => waiting !== null || taking.now);

  /** Text that is pasted or dropped is left to the field that takes it. */
  function receive(event: Event, data: DataTransfer | null): void {
    const file = data?.files[0];
    if (!file || !platform.takesFiles) return;
    event.preventDefault();
    receiveFile(file).catch(messages.report);
  }

  /** Without this a browser would leave the game and show the file. */
  function allowDrop(event: DragEvent): void {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  }
</script>

<svelte:window
  onpaste={(event: ClipboardEvent) => receive(event, event.clipboardData)}
  ondragover={allowDrop}
  ondrop={(event: DragEvent) => receive(event, event.dataTransfer)}
/>

{#if taking.now}<Decoding />{/if}

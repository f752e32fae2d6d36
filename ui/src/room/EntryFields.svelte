<!-- The name to enter a room with, and why the last try failed. -->
<script lang="ts">
  import SystemSettingsButton from "../parts/SystemSettingsButton.svelte";
  import { explain } from "../state/explain";
  import { t } from "../text/index.svelte";
  import type { Entry } from "./entry.svelte";

  let { entry }: { entry: Entry } = $props();
</script>

<label class="field">
  {t().room.name}
  <input
    maxlength="32"
    autocomplete="off"
    enterkeyhint="go"
    value={entry.name}
    oninput={(event) => entry.rename(event.currentTarget.value)}
  />
</label>
{#if entry.fault}
  <p
    class="problem"
    role="alert"
    {@attach (element: Element) => element.scrollIntoView({ block: "nearest" })}
  >
    {explain(entry.fault)}
  </p>
  {#if entry.fault.code === "localNetworkRefused"}
    <SystemSettingsButton />
  {/if}
{/if}

<!-- Above the board: whose challenge this is, and their score. -->
<script lang="ts">
  import { messages } from "../state/messages.svelte";
  import { call } from "../backend";
  import { t } from "../text/index.svelte";
  import { toBeat } from "./words";

  let { game }: { game: number } = $props();
  const asked = $derived(call("challenge_of", { game }).catch(messages.report));
</script>

<p class="note">
  {#await asked then challenge}
    {#if challenge?.from}<span class="clipped">{t().challenge.line(challenge.from)}</span>{/if}
    {#if challenge?.toBeat}<span>{toBeat(challenge.toBeat)}</span>{/if}
  {/await}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 12px;
    min-height: 1.35em;
    text-align: center;
  }
</style>

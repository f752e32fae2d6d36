<!-- Where a challenge's QR code leads. The tiles are in the picture, which the player has yet to bring. -->
<script lang="ts">
  import PickButton from "../arrivals/PickButton.svelte";
  import Page from "../parts/Page.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { platform } from "../state/platform.svelte";
  import { t } from "../text/index.svelte";

  const words = $derived(t().challenge);
</script>

<Page title={words.title} onback={navigation.back}>
  <h2>{words.from("")}</h2>
  <p>{words.linkDetail}</p>
  <ol class="card rows">
    {#each words.linkSteps as step, index (step)}
      <li><strong aria-hidden="true">{index + 1}</strong><span class="grow">{step}</span></li>
    {/each}
  </ol>
  {#if platform.takesFiles}<p class="note">{words.pasteOrDrop}</p>{/if}
  {#snippet footer()}<PickButton label={words.choosePicture} />{/snippet}
</Page>

<style>
  strong {
    color: var(--accent);
    font-size: var(--large);
  }
</style>

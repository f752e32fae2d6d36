<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import { onMount } from "svelte";
  import { copyText } from "../parts/clipboard";
  import { navigation } from "../state/navigation.svelte";
  import { call } from "../backend";
  import Page from "../parts/Page.svelte";
  import { t } from "../text/index.svelte";
  import Replayer from "./Replayer.svelte";
  import { Review } from "./review.svelte";

  let { game }: { game: number } = $props();
  let review: Review | null = $state.raw(null);
  let copied: boolean | null = $state(null);

  const words = $derived(t().review);

  async function copy(): Promise<void> {
    if (review?.analysis) copied = await copyText(review.analysis.notation);
  }

  onMount(() => {
    // The game's last slides may still be on their way.
    const replay = navigation.finishing.then(() => call("replay", { game }));
    void navigation.after(replay, (answer) => (review = new Review(answer)));
    return () => review?.close();
  });
</script>

<Page title={words.title} onback={navigation.back} wide>
  {#snippet actions()}
    <button class="button plain" disabled={!review?.analysis} onclick={copy}>
      <Copy size={20} />{words.copy}
    </button>
  {/snippet}
  <p class={copied === null ? "spoken" : "note"} role="status">
    {#if copied !== null}{copied ? words.copied : words.notCopied}{/if}
  </p>
  {#if review}<Replayer {review} />{/if}
</Page>

<style>
  p {
    text-align: center;
  }
</style>

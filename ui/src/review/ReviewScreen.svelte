<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Copy from "@lucide/svelte/icons/copy";
  import { onMount } from "svelte";
  import { call, type GameId } from "../backend";
  import { copyText } from "../parts/clipboard";
  import Page from "../parts/Page.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { t } from "../text/index.svelte";
  import Replayer from "./Replayer.svelte";
  import { Review } from "./review.svelte";

  let { game }: { game: GameId } = $props();
  let review: Review | null = $state.raw(null);
  let copied: boolean | null = $state(null);

  const words = $derived(t().review);

  async function copy(): Promise<void> {
    if (review?.analysis) copied = await copyText(review.analysis.notation);
  }

  onMount(() => {
    const reading = Promise.all([call("read_game", { game }), call("slide_times", { game })]);
    void navigation.after(reading, ([snapshot, timesMs]) => (review = new Review(snapshot, timesMs)));
    return () => review?.close();
  });
</script>

<Page title={words.title} onback={navigation.back} wide>
  {#snippet actions()}
    <button class="button plain" disabled={!review?.analysis} onclick={copy}>
      {#if copied}<Check size={20} />{:else}<Copy size={20} />{/if}
      {copied === null ? words.copy : copied ? t().daily.copied : t().daily.failed}
    </button>
  {/snippet}
  <p class="spoken" role="status">
    {#if copied !== null}{copied ? words.copied : words.notCopied}{/if}
  </p>
  {#if review}<Replayer {review} />{/if}
</Page>

<!-- Shares a win: as a card to look at, or as a challenge with the score to beat. -->
<script lang="ts">
  import Share from "@lucide/svelte/icons/share-2";
  import type { GameId } from "../backend";
  import Choice from "../parts/Choice.svelte";
  import Sheet from "../parts/Sheet.svelte";
  import { t } from "../text/index.svelte";
  import ChallengeCard from "./ChallengeCard.svelte";
  import ResultCard from "./ResultCard.svelte";

  type Kind = "result" | "challenge";

  let { game, label }: { game: GameId; label?: string } = $props();
  let kind: Kind | null = $state(null);

  const words = $derived(t().challenge);

  function close(): void {
    kind = null;
  }
</script>

<button class="button" onclick={() => (kind = "result")}>
  <Share size={20} />{label ?? words.shareTitle}
</button>
{#if kind}
  <Sheet title={words.shareTitle} onclose={close}>
    <Choice
      label={words.shareAs}
      options={[
        { value: "result", text: words.asResult },
        { value: "challenge", text: words.asChallenge },
      ]}
      value={kind}
      onchange={(chosen: Kind) => (kind = chosen)}
    />
    {#if kind === "result"}
      <ResultCard {game} onclose={close} />
    {:else}
      <ChallengeCard puzzle={{ game }} onclose={close} />
    {/if}
  </Sheet>
{/if}

<!-- Shares a win: as a film to watch, or to play, as a gift or a challenge. -->
<script lang="ts">
  import Share from "@lucide/svelte/icons/share-2";
  import type { GameId } from "../backend";
  import Choice from "../parts/Choice.svelte";
  import Sheet from "../parts/Sheet.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
  import PuzzleCard from "./PuzzleCard.svelte";
  import ResultCard from "./ResultCard.svelte";

  type Kind = "result" | "gift" | "challenge";

  interface Props {
    game: GameId;
    label?: string;
    /** A card needs the photo, and a film can do without. */
    pictureMissing?: boolean;
  }

  let { game, label, pictureMissing = false }: Props = $props();
  let kind: Kind | null = $state(null);

  const words = $derived(t().challenge);

  function close(): void {
    kind = null;
  }
</script>

{#if settings.current.sharing}
  <button class="button" onclick={() => (kind = "result")}>
    <Share size={20} />{label ?? words.shareTitle}
  </button>
{/if}
{#if kind}
  <Sheet title={words.shareTitle} onclose={close}>
    {#if !pictureMissing}
      <Choice
        label={words.shareAs}
        options={[
          { value: "result", text: words.asResult },
          { value: "gift", text: t().send.asGift },
          { value: "challenge", text: words.asChallenge },
        ]}
        value={kind}
        onchange={(chosen: Kind) => (kind = chosen)}
      />
    {/if}
    {#if kind === "result"}
      <ResultCard {game} onclose={close} />
    {:else if kind === "gift"}
      <PuzzleCard puzzle={{ gift: game }} onclose={close} />
    {:else}
      <PuzzleCard puzzle={{ game }} onclose={close} />
    {/if}
  </Sheet>
{/if}

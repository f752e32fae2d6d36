<!-- What a win tells of its photo: the caption, and when it was taken. -->
<script lang="ts">
  import type { Snapshot } from "../backend";
  import { today } from "../daily/today";
  import { dateInWords } from "../daily/words";
  import { takenInWords } from "./taken";

  let { game }: { game: Pick<Snapshot, "caption" | "takenOn"> } = $props();
  const { caption, takenOn } = $derived(game);
  const ago = $derived(takenOn && takenInWords(takenOn, today()));
</script>

{#if caption}<p class="caption" dir="auto">{caption}</p>{/if}
{#if takenOn && ago}<p class="taken">{dateInWords(takenOn, "dated")} · {ago}</p>{/if}

<style>
  p {
    text-align: center;
  }

  .caption {
    font-size: var(--large);
    font-weight: 600;
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  .taken {
    color: var(--accent);
    font-size: var(--small);
    font-style: italic;
  }

  @media (max-height: 699px) {
    .caption {
      font-size: inherit;
    }
  }
</style>

<!-- The picture to aim for, always in view, with `children` beside or under it. -->
<script lang="ts">
  import EyeOff from "@lucide/svelte/icons/eye-off";
  import Maximize from "@lucide/svelte/icons/maximize-2";
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import { boardUrl, type GameId, type Size } from "../backend";
  import Sheet from "../parts/Sheet.svelte";
  import { t } from "../text/index.svelte";

  interface Props {
    /** `null` for a game that has lost its picture. */
    game: GameId | null;
    size: Size;
    /** Keeps the picture covered until the player asks for it. */
    isSecret: boolean;
    /** Leaves `children` out. */
    isAlone: boolean;
    children: Snippet;
  }

  let { game, size, isSecret, isAlone, children }: Props = $props();
  let enlarged = $state(false);
  let asked = $state(false);
  const words = $derived(t().game);
  const isCovered = $derived(isSecret && !asked);

  function enlarge(): void {
    asked = true;
    enlarged = true;
  }
</script>

<div class="dashboard" style:--shape={size.columns / size.rows}>
  {#if game !== null}
    <button class="goal" aria-label={isCovered ? words.revealGoal : words.enlargeGoal} onclick={enlarge}>
      {#if isCovered}
        <EyeOff />
      {:else}
        <img src={boardUrl(game)} alt="" />
        <span class="badge"><Maximize size={12} strokeWidth={2.5} /></span>
      {/if}
    </button>
  {/if}
  <div class="beside" hidden={isAlone}>{@render children()}</div>
</div>
{#if enlarged && game !== null}
  <Sheet title={words.goal} onclose={() => (enlarged = false)} bare>
    <button
      class="enlarged"
      style:--shape={size.columns / size.rows}
      aria-label={t().close}
      onclick={() => (enlarged = false)}
    >
      <img src={boardUrl(game)} alt="" />
      <span class="round"><X /></span>
    </button>
  </Sheet>
{/if}

<style>
  .dashboard {
    --height: clamp(56px, 24vh - 84px, 150px);
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 10px;
    padding: 2px 5px;
  }

  .goal {
    position: relative;
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: max(44px, min(var(--height) * var(--shape), var(--height) * 1.34));
    height: var(--height);
    overflow: hidden;
    border-radius: 10px;
    background: var(--well);
    box-shadow: 0 0 0 2px var(--tray);
  }

  img {
    width: 100%;
    height: 100%;
    object-fit: contain;
  }

  .badge {
    position: absolute;
    right: 3px;
    bottom: 3px;
    display: flex;
    padding: 3px;
    border-radius: 7px;
    background: rgb(15 10 5 / 60%);
    color: #fff;
  }

  .beside {
    flex: 1;
    min-width: 0;
  }

  .enlarged {
    position: relative;
    width: min(
      100vw - var(--left) - var(--right) - 28px,
      (100vh - var(--top) - var(--bottom) - 28px) * var(--shape)
    );
    overflow: hidden;
    border-radius: 10px;
  }

  .enlarged img {
    height: auto;
    aspect-ratio: var(--shape);
  }

  .round {
    position: absolute;
    top: 8px;
    right: 8px;
    background: rgb(15 10 5 / 60%);
    color: #fff;
  }

  @media (min-aspect-ratio: 6/5) {
    .dashboard {
      --height: clamp(56px, 25vh, 96px);
    }
  }

  /* A tablet's side panel has room to show it large. */
  @media (min-aspect-ratio: 6/5) and (min-height: 600px) {
    .dashboard {
      --height: min(100vh - 30rem, 24vw / max(var(--shape), 1));
      flex-direction: column;
      gap: 20px;
    }

    .goal {
      min-height: 88px;
      min-width: 88px;
    }

    .beside {
      flex: none;
      width: 100%;
    }
  }

  :global(.cramped) .dashboard {
    --height: clamp(52px, 100vh - 560px, 20vw);
  }
</style>

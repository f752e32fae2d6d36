<script lang="ts">
  import BookmarkPlus from "@lucide/svelte/icons/bookmark-plus";
  import Check from "@lucide/svelte/icons/check";
  import { t } from "../text/index.svelte";
  import type { Challenge } from "./challenge.svelte";

  let { challenge, round = false }: { challenge: Challenge; round?: boolean } = $props();
  const kept = $derived(challenge.view?.kept);
</script>

<button class={round ? "round" : "button plain"} aria-live="polite" onclick={challenge.keepPhoto}>
  {#if kept}<Check size={20} />{:else}<BookmarkPlus size={20} />{/if}
  <span class={{ spoken: round }}>{kept ? t().album.kept : t().album.keep}</span>
</button>

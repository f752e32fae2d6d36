<script lang="ts">
  import { call, type GameId } from "../backend";
  import { t } from "../text/index.svelte";
  import { Card } from "./card.svelte";
  import CardView from "./CardView.svelte";

  let { game, onclose }: { game: GameId; onclose: () => void } = $props();
  const card = new Card(() => call("make_result_card", { game, language: document.documentElement.lang }));
</script>

<CardView {card} alt={t().challenge.resultPreview} {onclose} />

<!-- The film of a win. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { call, type GameId } from "../backend";
  import { filmCaption } from "./captions";
  import { t } from "../text/index.svelte";
  import { Cards } from "./cards.svelte";
  import CardView from "./CardView.svelte";

  let { game, onclose }: { game: GameId; onclose: () => void } = $props();
  const cards = new Cards(async () => {
    const { size, standing } = await call("read_game", { game });
    return [await call("make_film", { game, caption: filmCaption(size, standing) })];
  });

  onMount(cards.open);
</script>

<CardView {cards} film={t().challenge.resultPreview} {onclose} />

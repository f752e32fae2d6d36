<!-- The film of a win. -->
<script lang="ts">
  import { call, type GameId } from "../backend";
  import { filmCaption } from "./captions";
  import { Card } from "./card.svelte";
  import CardView from "./CardView.svelte";

  let { game, onclose }: { game: GameId; onclose: () => void } = $props();
  const card = new Card(async () => {
    const { size, standing } = await call("read_game", { game });
    return call("make_film", { game, caption: filmCaption(size, standing) });
  });
</script>

<CardView {card} kind="film" {onclose} />

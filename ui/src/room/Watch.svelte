<!-- A rival's board, live, for a player whose own race is over. -->
<script lang="ts">
  import { boardUrl, type Player, type RoomView } from "../backend";
  import Board from "../board/Board.svelte";
  import Stage from "../parts/Stage.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
  import { colourOf, nameOf } from "./players";
  import Rivals from "./Rivals.svelte";

  let { room, player, onback }: { room: RoomView; player: Player; onback: () => void } = $props();
  const game = $derived(room.race?.game ?? null);
</script>

<Stage
  title={nameOf(player)}
  subtitle={t().moveCount(player.moves)}
  glow={game === null ? undefined : boardUrl(game)}
  {onback}
>
  {#snippet above()}<Rivals {room} />{/snippet}
  <div style:--tray={colourOf(player)}>
    <Board
      {game}
      size={room.size}
      tiles={player.tiles ?? []}
      numbers={settings.current.numbers}
      whole={player.timeMs === null ? null : "finish"}
    />
  </div>
  {#snippet controls()}
    <button class="button primary" onclick={onback}>{t().room.results}</button>
  {/snippet}
</Stage>

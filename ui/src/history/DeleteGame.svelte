<!-- A row's bin, which shows only once the player has asked to delete games. -->
<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash-2";
  import type { GameId } from "../backend";
  import { deleteGame } from "../state/deleting";
  import { t } from "../text/index.svelte";

  let { game }: { game: GameId } = $props();
</script>

<button class="round" aria-label={t().home.deleteGame} onclick={() => deleteGame(game)}>
  <Trash size={20} />
</button>

<style>
  button {
    margin-inline-end: -8px;
    color: var(--danger);
  }
</style>

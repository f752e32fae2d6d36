<script lang="ts">
  import ChartLine from "@lucide/svelte/icons/chart-line";
  import type { GameId } from "../backend";
  import { navigation } from "../state/navigation.svelte";
  import { t } from "../text/index.svelte";

  let { game, plain = true }: { game: GameId; plain?: boolean } = $props();
</script>

<button class={["button", { plain }]} onclick={() => navigation.open({ name: "review", game })}>
  <ChartLine size={20} />{t().review.open}
</button>

<!-- Answers a puzzle with one of the player's own photos. -->
<script lang="ts">
  import PickButton from "../arrivals/PickButton.svelte";
  import { replying } from "../arrivals/reply.svelte";
  import { t } from "../text/index.svelte";

  let { to, plain = false }: { to: string; plain?: boolean } = $props();
</script>

<PickButton
  label={t().challenge.sendBack}
  primary={false}
  {plain}
  how="open"
  onpick={() => (replying.to = to)}
/>

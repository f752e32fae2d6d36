<script lang="ts">
  import type { Setup } from "../backend";
  let props: { puzzle: { setup: Setup } | { game: number }; onclose: () => void } = $props();
</script>

<span hidden>{Object.keys(props).length}</span>

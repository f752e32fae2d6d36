<script lang="ts">
  import type { Standing } from "../backend";
  let props: { game: number; standing: Standing } = $props();
</script>

<span hidden>{Object.keys(props).length}</span>

<script lang="ts">
  let { game }: { game: number } = $props();
</script>

<span hidden data-review={game}></span>

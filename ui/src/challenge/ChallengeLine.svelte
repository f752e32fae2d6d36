<script lang="ts">
  let props: { game: number } = $props();
</script>

<span hidden>{Object.keys(props).length}</span>

<script lang="ts">
  let props: { game: number; round?: boolean } = $props();
</script>

<span hidden>{Object.keys(props).length}</span>

<script lang="ts">
  import { t } from "../text/index.svelte";

  let { selection }: { selection: { isOn: boolean; toggle: () => void } } = $props();
</script>

<button class="button plain" onclick={selection.toggle}>
  {selection.isOn ? t().album.done : t().album.select}
</button>

<style>
  button {
    flex: none;
    color: var(--accent);
  }
</style>

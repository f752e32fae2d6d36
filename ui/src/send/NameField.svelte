<!-- Who it is from. The name is remembered for the next time. -->
<script lang="ts">
  import TextField from "../keyboard/TextField.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";

  let { value = $bindable(), oninput }: { value: string; oninput: () => void } = $props();
</script>

<TextField
  label={t().challenge.yourName}
  bind:value
  {oninput}
  onchange={() => settings.change({ name: value.trim() })}
/>

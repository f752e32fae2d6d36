<!-- Names the parts of a set that have not come, if there are any, and takes them in. -->
<script lang="ts">
  import { missingParts } from "./words";
  import PickButton from "../arrivals/PickButton.svelte";
  import type { SetView } from "../backend";
  import { t } from "../text/index.svelte";

  let { set, primary }: { set: SetView; primary: boolean } = $props();
</script>

{#if set.missing.length > 0}
  <p>{missingParts(set)}</p>
  <PickButton label={t().gift.addMore} {primary} />
{/if}

<style>
  p {
    font-weight: 600;
    text-align: center;
  }
</style>

<!-- Where a browser may clear the saves, says so until the player has looked or declined. -->
<script lang="ts">
  import ShieldCheck from "@lucide/svelte/icons/shield-check";
  import { device } from "../backend";
  import Offer from "../parts/Offer.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { t } from "../text/index.svelte";

  let isShown = $state(false);
  void device.shouldExplainRisk().then((should) => (isShown = should));

  function dismiss(): void {
    isShown = false;
    device.noteRiskExplained();
  }

  function explain(): void {
    dismiss();
    navigation.open({ name: "backup" });
  }
</script>

{#if isShown}
  <Offer
    icon={ShieldCheck}
    text={t().backup.offer}
    decline={t().backup.decline}
    onaccept={explain}
    ondecline={dismiss}
  />
{/if}

<!-- A picture that was a challenge, but is cut off, unreadable or from a newer version. -->
<script lang="ts">
  import { onDestroy, untrack } from "svelte";
  import { discardPick } from "../arrivals/arrivals";
  import PickButton from "../arrivals/PickButton.svelte";
  import { sourceUrl, type Fault, type PickId } from "../backend";
  import Stage from "../parts/Stage.svelte";
  import { explain } from "../state/explain";
  import { navigation } from "../state/navigation.svelte";
  import { t } from "../text/index.svelte";
  import CardPicture from "./CardPicture.svelte";

  let { pick, fault }: { pick: PickId; fault: Fault } = $props();
  let unused: PickId | null = untrack(() => pick);

  const words = $derived(t().challenge);

  function useAsPhoto(): void {
    unused = null;
    navigation.replace({ name: "setup", source: { pick } });
  }

  onDestroy(() => discardPick(unused));
</script>

<Stage title={words.title} onback={navigation.back}>
  <CardPicture src={sourceUrl({ pick })} alt={words.brokenPicture} />
  {#snippet controls()}
    <p class="problem" role="alert">{explain(fault)}</p>
    <div class="buttons">
      <button class="button" onclick={useAsPhoto}>{words.usePlain}</button>
      {#if fault.code !== "challengeNewer"}<PickButton label={words.chooseAnother} />{/if}
    </div>
  {/snippet}
</Stage>

<!-- A picture that was a challenge, but is cut off, unreadable, from a newer version or has lost its puzzle. -->
<script lang="ts">
  import PickButton from "../arrivals/PickButton.svelte";
  import { call, pictureUrl, type ArrivalId, type Fault } from "../backend";
  import Stage from "../parts/Stage.svelte";
  import { explain } from "../state/explain";
  import { navigation } from "../state/navigation.svelte";
  import { t } from "../text/index.svelte";
  import CardPicture from "../send/CardPicture.svelte";

  let { arrival, fault }: { arrival: ArrivalId; fault: Fault } = $props();

  const words = $derived(t().challenge);

  function useAsPhoto(): void {
    void navigation.after(call("keep_card", { arrival }), (picture) =>
      navigation.replace({ name: "setup", picture }),
    );
  }
</script>

<Stage title={words.title} onback={navigation.back}>
  <CardPicture src={pictureUrl(`arrival-${arrival}`)} alt={words.brokenPicture} />
  {#snippet controls()}
    <p class="problem" role="alert">{explain(fault)}</p>
    <div class="buttons">
      <button class="button" onclick={useAsPhoto}>{words.usePlain}</button>
      {#if fault.code !== "challengeNewer" && fault.code !== "giftFound"}<PickButton
          label={words.chooseAnother}
          how="replace"
        />{/if}
    </div>
  {/snippet}
</Stage>

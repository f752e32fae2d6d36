<script lang="ts">
  import ImagePlus from "@lucide/svelte/icons/image-plus";
  import { messages } from "../app/messages.svelte";
  import { navigation } from "../app/navigation.svelte";
  import { backend } from "../backend";
  import Decoding from "../setup/Decoding.svelte";
  import { t } from "../text/index.svelte";

  /** Stands for the pick that is awaited, so that a cancelled one can end late and change nothing. */
  let picking: symbol | null = $state(null);

  async function choose(): Promise<void> {
    const thisPick = (picking = Symbol());
    messages.clearFault();
    await navigation.after(backend.pickPhoto(), (pick) => {
      if (picking === thisPick && pick !== null) navigation.go({ name: "setup", source: { pick } });
    });
    if (picking === thisPick) picking = null;
  }
</script>

<button class="button primary" aria-disabled={picking !== null} onclick={() => picking || choose()}>
  <ImagePlus size={20} />{t().home.choosePhoto}
</button>
{#if picking}<Decoding oncancel={() => (picking = null)} />{/if}

<script lang="ts">
  import ImagePlus from "@lucide/svelte/icons/image-plus";
  import { app } from "../app/state.svelte";
  import { backend } from "../backend";
  import Decoding from "../setup/Decoding.svelte";
  import { t } from "../text/index.svelte";

  /** Stands for the pick that is awaited, so that a cancelled one can end late and change nothing. */
  let picking: symbol | null = $state(null);

  async function choose(): Promise<void> {
    const thisPick = (picking = Symbol());
    app.fault = null;
    const pick = await backend.pickPhoto().catch(app.report);
    if (picking !== thisPick) return;
    picking = null;
    if (typeof pick === "number") app.go({ name: "setup", source: { pick } });
  }
</script>

<button class="button primary" aria-disabled={picking !== null} onclick={() => picking || choose()}>
  <ImagePlus size={20} />{t().home.choosePhoto}
</button>
{#if picking}<Decoding oncancel={() => (picking = null)} />{/if}

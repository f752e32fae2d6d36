<script lang="ts">
  import ImagePlus from "@lucide/svelte/icons/image-plus";
  import { app } from "../app/state.svelte";
  import { backend } from "../backend";
  import Decoding from "../setup/Decoding.svelte";
  import { t } from "../text/index.svelte";

  let picking = $state(false);

  async function choose(): Promise<void> {
    picking = true;
    app.fault = null;
    const pick = await backend.pickPhoto().catch(app.report);
    picking = false;
    if (typeof pick === "number") app.go({ name: "setup", source: { pick } });
  }
</script>

<button class="button primary" aria-disabled={picking} onclick={() => picking || choose()}>
  <ImagePlus size={20} />{t().home.choosePhoto}
</button>
{#if picking}<Decoding />{/if}

<!-- The camera shows through the page while it looks for a QR code, so that there can be a way out. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { openLayer } from "../app/layers.svelte";
  import { device } from "../backend";
  import { t } from "../text/index.svelte";

  let { ondone }: { ondone: (scan: device.Scan) => void } = $props();

  openLayer(() => ondone("cancelled"));
  onMount(() => {
    let scanning = true;
    document.documentElement.classList.add("see-through");
    void device.scan().then((scan) => {
      if (!scanning) return;
      scanning = false;
      ondone(scan);
    });
    return () => {
      document.documentElement.classList.remove("see-through");
      if (scanning) device.cancelScan().catch(() => undefined);
      scanning = false;
    };
  });
</script>

<main>
  <div class="finder"></div>
  <h1>{t().room.aim}</h1>
  <button class="button primary" onclick={() => ondone("cancelled")}>{t().cancel}</button>
</main>

<style>
  :global(.see-through) {
    color-scheme: only light;
  }

  :global(.see-through body) {
    background: none;
  }

  main {
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 24px;
    height: 100%;
    padding: 24px;
    color: #fff;
    text-align: center;
  }

  .finder {
    width: 56vmin;
    height: 56vmin;
    border: 3px solid;
    border-radius: 28px;
    box-shadow: 0 0 0 100vmax rgb(0 0 0 / 65%);
  }

  h1,
  button {
    position: relative;
    min-width: 10rem;
  }
</style>

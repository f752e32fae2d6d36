<!-- Takes in a copied picture, where there is no keyboard to paste with. -->
<script lang="ts">
  import ClipboardPaste from "@lucide/svelte/icons/clipboard-paste";
  import { messages } from "../state/messages.svelte";
  import { t } from "../text/index.svelte";
  import { receiveFiles } from "./wishes";

  let foundNothing = $state(false);

  async function copiedPictures(): Promise<File[]> {
    const files = [];
    for (const item of await navigator.clipboard.read()) {
      const type = item.types.find((type) => type.startsWith("image/"));
      if (type) files.push(new File([await item.getType(type)], ""));
    }
    return files;
  }

  async function paste(): Promise<void> {
    // The player may refuse the browser's question, and the same advice then serves.
    const files = await copiedPictures().catch(() => []);
    foundNothing = files.length === 0;
    if (!foundNothing) await receiveFiles(files).catch(messages.report);
  }
</script>

<button class="button plain" onclick={paste}><ClipboardPaste size={20} />{t().gift.paste}</button>
{#if foundNothing}<p class="problem" role="alert">{t().gift.nothingToPaste}</p>{/if}

<style>
  button {
    justify-self: center;
    color: var(--accent);
  }
</style>

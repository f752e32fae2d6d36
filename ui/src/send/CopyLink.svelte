<!-- A saved picture has no text with it, and many chat apps drop the text of a shared one without a word. -->
<script lang="ts">
  import Link from "@lucide/svelte/icons/link";
  import { copyText } from "../parts/clipboard";
  import { t } from "../text/index.svelte";

  let { message }: { message: string } = $props();
  let line: "linkHint" | "linkCopied" | "linkNotCopied" = $state("linkHint");

  async function copy(): Promise<void> {
    line = (await copyText(message)) ? "linkCopied" : "linkNotCopied";
  }
</script>

<p role="status">{t().challenge[line]}</p>
<button class="button" onclick={copy}><Link size={20} />{t().challenge.copyLink}</button>

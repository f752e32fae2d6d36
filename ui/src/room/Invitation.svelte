<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Share from "@lucide/svelte/icons/share-2";
  import { encode } from "uqr";
  import { messages } from "../app/messages.svelte";
  import { backend } from "../backend";
  import { t } from "../text/index.svelte";
  import Reach from "./Reach.svelte";

  let { link, relay }: { link: string; relay: string | null } = $props();
  let copying: "copied" | "notCopied" | null = $state(null);

  const words = $derived(t().room);
  const code = $derived(encode(link, { border: 4 }));
  const modules = $derived(
    code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
  );

  /** The older command goes first: it needs no permission, which some web views would refuse. */
  async function copy(): Promise<void> {
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData("text/plain", link);
      event.preventDefault();
      copying = "copied";
    };
    copying = null;
    document.addEventListener("copy", fill);
    document.execCommand("copy");
    document.removeEventListener("copy", fill);
    try {
      if (!copying) await navigator.clipboard.writeText(link);
      copying = "copied";
    } catch {
      copying = "notCopied";
    }
  }

  async function share(): Promise<void> {
    if (!(await backend.share(words.shareText(link)).catch(messages.report))) await copy();
  }
</script>

<section class="card stack" data-link={link}>
  <div class="code">
    <svg viewBox="0 0 {code.size} {code.size}" role="img" aria-label={words.qr} shape-rendering="crispEdges">
      <path d={modules} />
    </svg>
    <div class="actions stack">
      <h2>{words.invite}</h2>
      <button class="button" onclick={copy}><Copy size={20} />{words.copy}</button>
      <button class="button" onclick={share}><Share size={20} />{words.share}</button>
      <p class="note" role="status">{words[copying ?? "stayHere"]}</p>
    </div>
  </div>
  <Reach overInternet={relay !== null} {relay} />
</section>

<style>
  section {
    padding: 16px;
  }

  .code {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 12px;
  }

  /* Dark on light in both themes, as scanners expect. */
  svg[role="img"] {
    flex: 1 1 136px;
    max-width: 300px;
    border-radius: 10px;
    background: #fff;
  }

  .actions {
    flex: 1 1 6.5rem;
    gap: 8px;
  }

  h2 {
    font-size: 1rem;
  }

  .button {
    min-height: 44px;
  }
</style>

<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Share from "@lucide/svelte/icons/share-2";
  import { encode } from "uqr";
  import { fragmentOf } from "../backend/links";
  import { copyText, shareText } from "../parts/clipboard";
  import { platform } from "../state/platform.svelte";
  import { t } from "../text/index.svelte";
  import Reach from "./Reach.svelte";

  let { appLink, relay }: { appLink: string; relay: string | null } = $props();
  let outcome: "shared" | "copied" | "failed" | null = $state(null);

  const site = platform.invitationSite;
  // A browser sends no fragment to the server, so the room's secret stays out of its logs.
  const link = $derived(site === null ? appLink : site + fragmentOf(appLink));
  const words = $derived(t().room);
  const note = $derived({ shared: words.comeBack, copied: words.copiedComeBack, failed: words.notCopied });
  // A site cannot be loaded on Wi-Fi that has no internet, and a browser could not join there anyway.
  const code = $derived(encode(relay === null ? appLink : link, { border: 4 }));
  const modules = $derived(
    code.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join(""),
  );

  async function copy(): Promise<void> {
    outcome = (await copyText(link)) ? "copied" : "failed";
  }

  async function share(): Promise<void> {
    const how = link === appLink || relay === null ? words.joinInApp : words.joinAnywhere;
    outcome = await shareText(
      [words.raceMe, relay === null && words.needsSameWifi, how, link].filter(Boolean).join(" "),
    );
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
    </div>
  </div>
  <p class="note" role="status">{outcome ? note[outcome] : words.comeBack}</p>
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
    word-break: keep-all;
  }
</style>

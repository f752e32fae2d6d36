<!-- A set as a pile of prints, with its name and how far it has got. -->
<script lang="ts">
  import type { SetView } from "../backend";
  import Named from "../parts/Named.svelte";
  import Meter from "../parts/Meter.svelte";
  import { t } from "../text/index.svelte";
  import Print from "./Print.svelte";
  import { isReceived, missingParts, setName } from "./words";

  interface Props {
    set: SetView;
    /** Set while a tap selects it. */
    pressed?: boolean;
    disabled?: boolean;
    onclick: () => void;
  }

  let { set, pressed, disabled, onclick }: Props = $props();
  const { cover, name, sender, solved, total, sent } = $derived(set);
</script>

<button aria-pressed={pressed} {disabled} {onclick}>
  <span class="pile">
    <Print
      picture={cover}
      sent={sent > 0}
      isGift={isReceived(set.kind)}
      badge={solved === total ? "solved" : null}
      ticked={pressed}
    />
  </span>
  <strong translate={name ? "no" : undefined}><bdi>{setName(set)}</bdi></strong>
  <span class="note">
    {#if name && sender}<span><Named sentence={t().challenge.line} name={sender} /></span>{/if}
    <span>{t().album.collected(solved, total)}</span>
    {#if sent > 0}<span>{t().send.sentSome(sent)}</span>{/if}
    {#if set.missing.length > 0}<span>{missingParts(set)}</span>{/if}
  </span>
  <Meter fraction={solved / total} />
</button>

<style>
  button {
    display: grid;
    grid-template: auto auto 1fr auto / minmax(0, 1fr);
    gap: 2px;
    width: 100%;
    height: 100%;
    border-radius: var(--radius);
    text-align: start;
  }

  .pile {
    position: relative;
    padding: 8px 0 6px;
  }

  .pile::before {
    content: "";
    position: absolute;
    inset: 0 14px 50%;
    border-radius: 10px;
    background: var(--wood);
  }

  strong {
    line-height: 1.2;
  }

  .note {
    padding-bottom: 4px;
  }

  .note span {
    display: block;
  }
</style>

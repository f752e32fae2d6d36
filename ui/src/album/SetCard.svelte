<!-- A set as a pile of prints, with its name and how far it has got. -->
<script lang="ts">
  import type { SetView } from "../backend";
  import Meter from "../parts/Meter.svelte";
  import { t } from "../text/index.svelte";
  import Print from "./Print.svelte";
  import { setName } from "./words";

  interface Props {
    set: SetView;
    /** Set while a tap selects it. */
    pressed?: boolean;
    disabled: boolean;
    onclick: () => void;
  }

  let { set, pressed, disabled, onclick }: Props = $props();
  const { cover, name, solved, total } = $derived(set);
</script>

<button aria-pressed={pressed} {disabled} {onclick}>
  <span class="pile">
    <Print picture={cover} badge={solved === total ? "solved" : null} ticked={pressed} />
  </span>
  <strong translate={name ? "no" : undefined}><bdi>{setName(set)}</bdi></strong>
  <span class="note">{t().album.collected(solved, total)}</span>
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
</style>

<!-- All that can be chosen about a board, for a player who wants more than the four usual ones. -->
<script lang="ts">
  import Landscape from "@lucide/svelte/icons/rectangle-horizontal";
  import Portrait from "@lucide/svelte/icons/rectangle-vertical";
  import RotateCw from "@lucide/svelte/icons/rotate-cw-square";
  import Square from "@lucide/svelte/icons/square";
  import type { Level, Shape } from "../backend";
  import { FEWEST_TILES, fittedSide } from "../board/sides";
  import { difficultyInWords } from "../board/difficulty";
  import Choice from "../parts/Choice.svelte";
  import { t } from "../text/index.svelte";

  interface Props {
    side: number;
    level: Level;
    shape: Shape;
    longestSide: number;
    /** Until the photo's own frame has come. */
    isWaiting: boolean;
    onside: (side: number) => void;
    onshape: (shape: Shape) => void;
    onturn: () => void;
  }

  const LEVELS: Level[] = ["gentle", "medium", "full"];
  const SHAPES = [
    ["square", Square],
    ["portrait", Portrait],
    ["landscape", Landscape],
  ] as const;

  let { side, level = $bindable(), shape, longestSide, isWaiting, onside, onshape, onturn }: Props = $props();

  const words = $derived(t().setup);
  const sides = $derived(
    Array.from({ length: longestSide - FEWEST_TILES + 1 }, (_, index) => index + FEWEST_TILES),
  );
</script>

<Choice
  label={words.tiles}
  options={sides.map((value) => ({
    value,
    text: String(value),
    disabled: value !== fittedSide(value, shape, longestSide),
  }))}
  value={side}
  onchange={onside}
/>
<Choice
  label={words.difficulty}
  options={LEVELS.map((value) => ({ value, text: difficultyInWords({ columns: side, rows: side }, value) }))}
  value={level}
  onchange={(chosen: Level) => (level = chosen)}
/>
<div class="shapes">
  <Choice
    label={words.shape}
    options={SHAPES.map(([value, icon]) => ({ value, icon, text: words[value], disabled: isWaiting }))}
    value={shape}
    onchange={onshape}
  />
  <button class="button" disabled={isWaiting} onclick={onturn}><RotateCw size={22} />{words.rotate}</button>
</div>

<style>
  .shapes {
    display: grid;
    grid-template-columns: minmax(132px, 1fr) auto;
    gap: 10px;
  }

  .button {
    min-height: 48px;
  }
</style>

<script lang="ts">
  import ArrowUp from "@lucide/svelte/icons/arrow-up";
  import type { Direction } from "./rules";

  interface Props {
    src: string | undefined;
    /** In cells. */
    x: number;
    y: number;
    number: number | null;
    hidden: boolean;
    held: boolean;
    dimmed: boolean;
    marked: boolean;
    arrow?: Direction;
  }

  let { src, x, y, number, hidden, held, dimmed, marked, arrow }: Props = $props();
</script>

<div class={["tile", { hidden, held, dimmed }]} style:transform="translate({x * 100}%, {y * 100}%)">
  <div class={["face", { marked }]}>
    <img {src} alt="" draggable="false" />
    {#if number !== null}<span class="number">{number}</span>{/if}
    {#if arrow}<span class="arrow {arrow}"><ArrowUp size="62%" strokeWidth={3} /></span>{/if}
  </div>
</div>

<style>
  .tile {
    position: absolute;
    width: var(--cell);
    height: var(--cell);
    transition:
      transform 0.14s var(--ease),
      opacity 0.35s 0.1s;
    will-change: transform;
  }

  .held {
    transition: none;
  }

  .hidden {
    opacity: 0;
  }

  .dimmed img,
  .dimmed .number {
    opacity: 0.5;
  }

  /* The joint hides a sliver of the picture instead of squeezing it, so lines run on across tiles. */
  .face {
    position: absolute;
    inset: 1px;
    background: var(--tray);
    overflow: hidden;
    border-radius: min(6px, calc(var(--cell) * 0.08));
  }

  img {
    width: var(--cell);
    height: var(--cell);
    margin: -1px;
  }

  /* A lit edge tells a dark tile from the gap. */
  .face::after {
    content: "";
    position: absolute;
    inset: 0;
    border-radius: inherit;
    box-shadow:
      inset 0 1px 0 rgb(255 255 255 / 22%),
      inset 0 0 0 1px rgb(255 255 255 / 10%);
  }

  .marked::after {
    --rim: max(3px, calc(var(--cell) * 0.04));
    box-shadow:
      inset 0 0 0 var(--rim) var(--accent),
      inset 0 0 0 calc(var(--rim) + 1.5px) var(--on-accent);
  }

  .number {
    position: absolute;
    top: 5%;
    left: 5%;
    min-width: 1.5em;
    padding: 0 0.3em;
    border-radius: 0.45em;
    background: rgb(15 10 5 / 72%);
    color: #fff;
    font-size: min(max(calc(var(--cell) * 0.16), 0.75rem), calc(var(--cell) * 0.36));
    font-weight: 700;
    line-height: 1.45;
    text-align: center;
  }

  .arrow {
    position: absolute;
    inset: 0;
    display: flex;
    align-items: center;
    justify-content: center;
    width: clamp(20px, 44%, 56px);
    height: clamp(20px, 44%, 56px);
    margin: auto;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: 0 0 0 2px var(--on-accent);
  }

  .right {
    transform: rotate(90deg);
  }

  .down {
    transform: rotate(180deg);
  }

  .left {
    transform: rotate(270deg);
  }
</style>

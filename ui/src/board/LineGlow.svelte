<!-- A light that runs along a row or a column as the player finishes it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import type { Size } from "../backend";
  import { isMotionReduced } from "./growth";
  import { linesAtHome } from "./rules";

  let { size, tiles }: { size: Size; tiles: readonly number[] } = $props();
  let hasStarted = false;
  const { rows, columns } = $derived(linesAtHome(size, tiles));

  onMount(() => void (hasStarted = true));

  const run =
    (axis: "X" | "Y") =>
    (light: Element): void => {
      if (!hasStarted || isMotionReduced()) return;
      const transform = [`translate${axis}(-100%)`, `translate${axis}(100%)`];
      light.animate({ transform, opacity: [1, 1] }, { duration: 650, delay: 100, easing: "ease-in-out" });
    };
</script>

{#each rows as row (row)}
  <div class="row" style:top="calc({row} * var(--cell))"><span {@attach run("X")}></span></div>
{/each}
{#each columns as column (column)}
  <div class="column" style:left="calc({column} * var(--cell))"><span {@attach run("Y")}></span></div>
{/each}

<style>
  div,
  span {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: hidden;
  }

  .row {
    --way: 100deg;
    height: var(--cell);
  }

  .column {
    --way: 170deg;
    width: var(--cell);
  }

  span {
    background: linear-gradient(var(--way), #fff0 25%, rgb(255 248 220 / 75%), #fff0 75%);
    opacity: 0;
  }
</style>

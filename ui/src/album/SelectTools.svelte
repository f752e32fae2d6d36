<!-- What can be done with the things that are selected, for a page's footer. -->
<script lang="ts" generics="Id">
  import ArrowLeftRight from "@lucide/svelte/icons/arrow-left-right";
  import type { Component } from "svelte";
  import { t } from "../text/index.svelte";
  import type { Selection } from "./selection.svelte";

  interface Props {
    selection: Selection<Id>;
    canMove: boolean;
    tools: { icon: Component; text: string; deletes?: boolean; use: (chosen: Id[]) => unknown }[];
  }

  let { selection, canMove, tools }: Props = $props();
  const words = $derived(t().album);
  const { chosen, isAll, isMoving, news } = $derived(selection);
  const isIdle = $derived(chosen.length === 0);
</script>

<p role="status">{isMoving ? words.moveWhere : news || words.selected(chosen.length)}</p>
<div>
  {#if canMove}
    <button
      aria-pressed={isMoving}
      aria-disabled={isIdle || isAll}
      onclick={() => (selection.isMoving = !isMoving && !isIdle && !isAll)}
    >
      <ArrowLeftRight size={22} /><span class="label">{words.move}</span>
    </button>
  {/if}
  {#each tools as tool (tool.text)}
    <button
      class={{ deletes: tool.deletes }}
      aria-disabled={isIdle || isMoving}
      onclick={() => isIdle || isMoving || tool.use(chosen)}
    >
      <tool.icon size={22} /><span class="label">{tool.text}</span>
    </button>
  {/each}
</div>

<style>
  p {
    width: 100%;
    margin-bottom: -6px;
    font-weight: 600;
    text-align: center;
    overflow-wrap: anywhere;
  }

  div {
    display: flex;
    flex-wrap: wrap;
  }

  button {
    position: relative;
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    align-items: center;
    gap: 3px;
    min-height: 48px;
    padding: 8px 4px 4px;
    border-radius: var(--radius);
    font-size: var(--small);
    font-weight: 500;
    line-height: 1.15;
  }

  [aria-pressed="true"] {
    background: var(--ink);
    color: var(--paper);
  }

  .deletes {
    color: var(--danger);
  }
</style>

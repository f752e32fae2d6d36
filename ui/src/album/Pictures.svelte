<!-- The player's photos, then the built-in pictures. An unsolved one is still in tiles, with its gap.
     More are drawn as the end nears, so hundreds stay quick. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Star from "@lucide/svelte/icons/star";
  import type { SvelteSet } from "svelte/reactivity";
  import type { AlbumEntry, PictureId } from "../backend";
  import NearEnd from "../parts/NearEnd.svelte";
  import Thumbnail from "../parts/Thumbnail.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { placeHere } from "../state/place";
  import { t } from "../text/index.svelte";

  interface Props {
    album: AlbumEntry[];
    most?: number;
    /** While this is given, a tap adds a photo to it or takes it out. */
    selected?: SvelteSet<PictureId> | null;
  }

  let { album, most = Infinity, selected = null }: Props = $props();
  const BATCH = 24;
  const place = placeHere();
  const solvedNote = $props.id();
  let drawn = $state(Math.max(place.drawn, BATCH));

  const own = $derived(album.filter((entry) => entry.own));
  const numbers = $derived(new Map(own.map(({ id }, index) => [id, own.length - index])));
  const pictures = $derived(album.slice(0, most));

  function drawMore(): void {
    drawn += BATCH;
    place.drawn = drawn;
  }

  function tap(picture: PictureId): void {
    if (!selected) navigation.open({ name: "setup", picture });
    else if (!selected.delete(picture)) selected.add(picture);
  }
</script>

<div class="pictures">
  <ul class={{ few: most !== Infinity }}>
    {#each pictures.slice(0, drawn) as { id, solved } (id)}
      {const number = $derived(numbers.get(id))}
      <li class={{ isSolved: solved }}>
        <button
          aria-label={number ? t().home.photo(number) : t().home.builtIn(id)}
          aria-describedby={solved ? solvedNote : undefined}
          aria-pressed={selected && number ? selected.has(id) : undefined}
          disabled={selected !== null && !number}
          onclick={() => tap(id)}
        >
          <Thumbnail picture={id} />
          {#if solved}
            <span class="badge solved"><Star size={16} fill="currentColor" /></span>
          {:else}
            <span class="tiles"></span>
          {/if}
          {#if selected && number}<span class="badge tick"><Check size={16} strokeWidth={3} /></span>{/if}
        </button>
      </li>
    {/each}
  </ul>
  <span id={solvedNote} hidden>{t().album.solved}</span>
  {#if drawn < pictures.length}<NearEnd {drawn} onnear={drawMore} />{/if}
</div>

<style>
  .pictures {
    position: relative;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(30%, 140px), 1fr));
    gap: 8px;
  }

  .few {
    grid-template-columns: repeat(3, 1fr);
  }

  li {
    position: relative;
    aspect-ratio: 1;
  }

  button {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: hidden;
    border-radius: var(--radius);
    transition: transform 0.12s var(--ease);
  }

  .isSolved button {
    border: 3px solid #ffc93c;
    box-shadow: var(--shadow);
  }

  .tiles {
    --joint: transparent calc(100% - 2px), var(--paper) 0;
    position: absolute;
    inset: 0 -2px -2px 0;
    background:
      linear-gradient(to right, var(--joint)) 0 0 / calc(100% / 3) 100%,
      linear-gradient(var(--joint)) 0 0 / 100% calc(100% / 3),
      linear-gradient(var(--wood), var(--wood)) 100% 100% / calc(100% / 3) calc(100% / 3) no-repeat;
  }

  button:active,
  [aria-pressed="true"] {
    transform: scale(0.92);
  }

  .badge {
    position: absolute;
    inset-inline-end: 6px;
    display: grid;
    place-content: center;
    width: 26px;
    height: 26px;
    border-radius: 50%;
  }

  .solved {
    bottom: 6px;
    background: #ffc93c;
    color: #211c18;
  }

  .tick {
    top: 6px;
    border: 2px solid #fff;
    background: rgb(15 10 5 / 35%);
    color: transparent;
  }

  [aria-pressed="true"] .tick {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>

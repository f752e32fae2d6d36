<!-- The journey, a chapter at a time. A step that is won shows its picture, and any step can be played. -->
<script lang="ts">
  import { call, type Stop } from "../backend";
  import { Busy } from "../state/busy.svelte";
  import { loaded } from "../state/loaded.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { keepsScroll, placeHere } from "../state/place";
  import { t } from "../text/index.svelte";
  import MapStop from "./MapStop.svelte";

  const place = placeHere();
  const chapters = loaded(() => call("journey"));
  const starting = new Busy();
  const words = $derived(t().journey);

  function play({ step }: Stop): void {
    void starting.with(() => navigation.play(call("start_step", { step: step.number }), "open"));
  }

  /** A fresh visit opens where the player has got to. */
  function reveal(map: Element): void {
    if (place.scrollTop === 0) map.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }
</script>

{#if chapters.current}
  <div class="map" {@attach keepsScroll(place)} {@attach reveal}>
    {#each chapters.current as stops, chapter (chapter)}
      <section class="card stack">
        <h2>{words.chapters[chapter]}</h2>
        <ol>
          {#each stops as stop (stop.step.number)}<li>
              <MapStop {stop} onclick={() => play(stop)} />
            </li>{/each}
        </ol>
      </section>
    {/each}
  </div>
{/if}

<style>
  .map {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: 12px;
  }

  section {
    padding: 14px 12px 10px;
  }

  h2 {
    font-size: 1rem;
  }

  ol {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 8px 10px;
  }
</style>

<!-- The built-in pictures and the library. More are drawn as the end scrolls near, so hundreds stay quick. -->
<script lang="ts">
  import { navigation } from "../app/navigation.svelte";
  import { backend, type Home } from "../backend";
  import { t } from "../text/index.svelte";

  let { home }: { home: Home } = $props();
  const BATCH = 24;
  let shown = $state(BATCH);
  let end: HTMLElement;

  const pictures = $derived([
    ...home.builtIn.map((id) => ({ id, name: t().home.builtIn(id), deletable: false })),
    ...home.library.map((id, index) => ({
      id,
      name: t().home.photo(home.library.length - index),
      deletable: true,
    })),
  ]);

  $effect(() => {
    if (shown >= pictures.length) return;
    const observer = new IntersectionObserver(([entry]) => entry?.isIntersecting && (shown += BATCH));
    observer.observe(end);
    return () => observer.disconnect();
  });
</script>

<div class="pictures">
  <ul>
    {#each pictures.slice(0, shown) as { id, name, deletable } (id)}
      <li>
        <button onclick={() => navigation.go({ name: "setup", source: { picture: id }, deletable })}>
          <img src={backend.thumbnailUrl(id)} alt={name} loading="lazy" decoding="async" />
        </button>
      </li>
    {/each}
  </ul>
  <div class="end" bind:this={end}></div>
</div>

<style>
  .pictures {
    position: relative;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(30%, 11rem), 1fr));
    gap: 8px;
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
    background: var(--well);
    transition: transform 0.12s var(--ease);
  }

  button:active {
    transform: scale(0.96);
  }

  img {
    width: 100%;
    height: 100%;
    object-fit: cover;
  }

  .end {
    position: absolute;
    bottom: 0;
    width: 1px;
    height: 500px;
    max-height: 100%;
  }
</style>

<!-- A small picture that fills the box around it, or a stand-in for one that was deleted or cannot be read. -->
<script lang="ts">
  import ImageOff from "@lucide/svelte/icons/image-off";
  import { thumbnailUrl } from "../backend";

  /** A challenge's picture is `veiled` until it is won. */
  let { picture, veiled = false }: { picture: string | null; veiled?: boolean } = $props();
  let unreadable: string | null = $state(null);
</script>

{#if picture !== null && picture !== unreadable}
  <img
    class={{ veiled }}
    src={thumbnailUrl(picture)}
    alt=""
    loading="lazy"
    decoding="async"
    onerror={() => (unreadable = picture)}
  />
{:else}
  <span><ImageOff size={22} /></span>
{/if}

<style>
  img,
  span {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    background: var(--well);
    object-fit: cover;
  }

  .veiled {
    filter: blur(10px);
    transform: scale(1.3);
  }

  span {
    display: grid;
    place-content: center;
    color: var(--muted);
  }
</style>

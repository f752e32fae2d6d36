<!-- A picture that fills the box around it, or a stand-in for one that was deleted or cannot be read. -->
<script lang="ts">
  import ImageOff from "@lucide/svelte/icons/image-off";
  import type { PictureId } from "../backend";
  import { framedUrl } from "../state/reframed";

  interface Props {
    picture: PictureId | null;
    /** For a challenge, whose picture is the prize. */
    veiled?: boolean;
    /** For a box in which the small copy would look soft. */
    large?: boolean;
  }

  let { picture, veiled = false, large = false }: Props = $props();
  let unreadable: PictureId | null = $state(null);
</script>

{#if picture !== null && picture !== unreadable}
  <img
    class={{ veiled, large }}
    src={framedUrl(large ? "cover" : "thumbnail", picture)}
    alt=""
    loading="lazy"
    decoding={large ? "auto" : "async"}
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
    /* A wide box cuts a square picture, and heads are near its top. */
    object-position: 50% 10%;
  }

  .veiled {
    filter: blur(10px);
    transform: scale(1.3);
  }

  .veiled.large {
    filter: blur(48px);
  }

  span {
    display: grid;
    place-content: center;
    color: var(--muted);
  }
</style>

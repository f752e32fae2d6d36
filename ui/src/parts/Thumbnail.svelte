<!-- A picture that fills the box around it, or a stand-in for one that was deleted or cannot be read. -->
<script lang="ts">
  import ImageOff from "@lucide/svelte/icons/image-off";
  import type { PictureId } from "../backend";
  import { live } from "../state/live.svelte";
  import { framedUrl } from "../state/reframed";

  interface Props {
    picture: PictureId | null;
    /** For a challenge, whose picture is the prize. */
    veiled?: boolean;
    /** For a box in which the small copy would look soft. It stays plain if there is no picture to show. */
    large?: boolean;
    /** All of its frame, in its own shape. */
    whole?: boolean;
  }

  let { picture, veiled = false, large = false, whole = false }: Props = $props();
  /** The addresses that would not load. Each is tried again after a change, such as a photo being added. */
  let failed = $derived.by((): string[] => (void live.changes, []));

  /** The small copy stands in for a larger one that fails. `undefined` is one on its way, and `null` is none. */
  const wanted = $derived.by(() => {
    if (picture === null) return null;
    for (const kind of [whole ? "framed" : large ? "cover" : "thumbnail", "thumbnail"] as const) {
      const address = framedUrl(kind, picture);
      if (address === undefined || !failed.includes(address)) return address;
    }
    return null;
  });

  /** A large one stays until the next has come: home's changes with each photo that is added. */
  let last: string | undefined = $state();
  const src = $derived(wanted === undefined ? last : wanted);
  $effect(() => {
    if (wanted !== undefined) last = large && !veiled && wanted ? wanted : undefined;
  });
</script>

<!-- A browser draws an image that has no address, or has lost it, as a broken one. -->
{#if src}
  <img
    class={{ veiled, large, whole }}
    {src}
    alt=""
    loading={whole ? "eager" : "lazy"}
    decoding={large ? "auto" : "async"}
    onerror={() => src && (failed = [...failed, src])}
  />
{:else}
  <span class={{ whole }}>
    {#if src === null && !large}<ImageOff size={22} />{/if}
  </span>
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

  .whole {
    background: none;
    object-fit: contain;
    object-position: center;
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

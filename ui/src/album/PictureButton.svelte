<script lang="ts">
  import type { PictureId } from "../backend";
  import { t } from "../text/index.svelte";
  import Print from "./Print.svelte";

  interface Props {
    picture: { id: PictureId; solved: boolean; veiled?: boolean; sentAt?: number | null };
    name: string;
    isGift?: boolean;
    /** Set while a tap selects it. */
    pressed?: boolean;
    onclick: () => void;
  }

  let { picture, name, isGift, pressed, onclick }: Props = $props();
  const { id, solved, veiled } = $derived(picture);
  const sent = $derived(Boolean(picture.sentAt));
  const marks = $derived([solved && t().album.solved, sent && t().send.sent].filter(Boolean).join(", "));
  const note = $props.id();
</script>

<button aria-label={name} aria-describedby={marks ? note : undefined} aria-pressed={pressed} {onclick}>
  <Print picture={id} {veiled} {sent} {isGift} badge={solved ? "solved" : "unsolved"} ticked={pressed} />
  {#if marks}<span id={note} hidden>{marks}</span>{/if}
</button>

<style>
  button {
    display: block;
    width: 100%;
    border-radius: var(--radius);
  }
</style>

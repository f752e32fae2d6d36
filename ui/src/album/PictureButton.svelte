<script lang="ts">
  import type { PictureId } from "../backend";
  import { t } from "../text/index.svelte";
  import Print from "./Print.svelte";

  interface Props {
    picture: { id: PictureId; solved: boolean; veiled?: boolean };
    name: string;
    /** Set while a tap selects it. */
    pressed?: boolean;
    onclick: () => void;
  }

  let { picture, name, pressed, onclick }: Props = $props();
  const { id, solved, veiled } = $derived(picture);
  const note = $props.id();
</script>

<button aria-label={name} aria-describedby={solved ? note : undefined} aria-pressed={pressed} {onclick}>
  <Print picture={id} {veiled} badge={solved ? "solved" : "unsolved"} ticked={pressed} />
  {#if solved}<span id={note} hidden>{t().album.solved}</span>{/if}
</button>

<style>
  button {
    display: block;
    width: 100%;
    border-radius: var(--radius);
  }
</style>

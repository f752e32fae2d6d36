<!-- A square picture, always whole. A solved one has a gold frame and a star, and an unsolved one asks to be played.
     The badges are shapes and not icons, since a long grid draws hundreds. -->
<script lang="ts">
  import type { PictureId } from "../backend";
  import Thumbnail from "../parts/Thumbnail.svelte";

  interface Props {
    picture: PictureId | null;
    veiled?: boolean;
    badge: "solved" | "unsolved" | null;
    /** It came from someone, and gets a heart for a star. */
    isGift?: boolean;
    /** It has been given to someone. */
    sent?: boolean;
    /** Set while a tap selects it. */
    ticked?: boolean;
  }

  let { picture, veiled, badge, isGift, sent, ticked }: Props = $props();
</script>

<span class={["print", { gold: badge === "solved", ticked }]}>
  <Thumbnail {picture} {veiled} />
  {#if sent}<span class="badge sent"></span>{/if}
  {#if ticked !== undefined}
    <span class="badge tick"></span>
  {:else if badge}
    <span class={["badge", badge, { gift: isGift }]}></span>
  {/if}
</span>

<style>
  .print {
    position: relative;
    display: block;
    aspect-ratio: 1;
    overflow: hidden;
    border-radius: var(--radius);
    transition: transform 0.12s var(--ease);
  }

  .gold {
    border: 3px solid #ffc93c;
  }

  :global(button:active) .print,
  .ticked {
    transform: scale(0.92);
  }

  .badge {
    position: absolute;
    bottom: 6px;
    inset-inline-end: 6px;
    width: 28px;
    height: 28px;
    border-radius: 50%;
  }

  .badge::after {
    content: "";
    position: absolute;
    inset: 0;
  }

  .solved {
    background: #ffc93c;
  }

  .solved::after {
    background: #211c18;
    clip-path: polygon(
      50% 18%,
      60% 38%,
      81% 41%,
      65% 56%,
      70% 78%,
      50% 67%,
      30% 78%,
      35% 56%,
      19% 41%,
      40% 38%
    );
  }

  .solved.gift::after {
    background: #c23a1d;
    clip-path: polygon(
      50% 36%,
      58% 27%,
      70% 27%,
      78% 35%,
      78% 48%,
      70% 60%,
      50% 78%,
      30% 60%,
      22% 48%,
      22% 35%,
      30% 27%,
      42% 27%
    );
  }

  .unsolved {
    background: rgb(255 255 255 / 92%);
  }

  .unsolved::after {
    background: #c23a1d;
    clip-path: polygon(39% 29%, 75% 50%, 39% 71%);
  }

  .sent {
    inset-inline: 6px auto;
    background: rgb(255 255 255 / 92%);
  }

  /* A paper plane. */
  .sent::after {
    background: #211c18;
    clip-path: polygon(16% 46%, 75% 25%, 54% 84%, 44% 61%, 61% 39%, 39% 56%);
  }

  .tick {
    border: 2px solid #fff;
    background: rgb(15 10 5 / 35%);
  }

  .ticked .tick {
    background: #c23a1d;
  }

  .ticked .tick::after {
    background: #fff;
    clip-path: polygon(18% 53%, 27% 44%, 42% 59%, 73% 27%, 82% 36%, 42% 77%);
  }
</style>

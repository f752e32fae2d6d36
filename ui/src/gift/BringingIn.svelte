<!-- How a picture gets from a chat to the game, drawn as two phones. The drawings hold no words. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Download from "@lucide/svelte/icons/download";
  import { t } from "../text/index.svelte";

  const TILES = [
    "#6db3d9",
    "#f2c14e",
    "#4f9d69",
    "#e98a5b",
    "#9fd3ea",
    "#3d7ea6",
    "#4f9d69",
    "#f7e0a3",
    "#e98a5b",
  ];
  const CHOSEN = 1;
  const inGrid = (index: number, pitch: number): { x: number; y: number } => ({
    x: (index % 3) * pitch,
    y: Math.floor(index / 3) * pitch,
  });
</script>

{#snippet card(x: number, y: number, scale: number)}
  <g transform="translate({x} {y}) scale({scale})">
    <rect width="48" height="64" rx="3" fill="#d9482b" />
    <rect x="3" y="3" width="42" height="42" rx="2" fill="#2a2420" stroke="#f7f3ee" stroke-width="1.5" />
    <g transform="translate(5 5)">
      {#each TILES as fill, index (index)}<rect {...inGrid(index, 13)} width="12" height="12" {fill} />{/each}
    </g>
    <rect x="3" y="48" width="13" height="13" rx="1" fill="#fff" />
    <path d="M5 50h4v4H5zM11 50h3v3h-3zM5 56h3v3H5zM10 55h4v4h-4z" fill="#2a2420" />
    <path d="M21 52h22M21 57h14" stroke="#f7f3ee" stroke-width="2" stroke-linecap="round" />
  </g>
{/snippet}

{#snippet phone()}
  <rect class="phone" x="12" y="2" width="96" height="126" rx="14" />
  <rect class="faint" x="48" y="8" width="24" height="4" rx="2" />
{/snippet}

<ol>
  <li>
    <p><strong aria-hidden="true">1</strong>{t().gift.save}</p>
    <svg viewBox="0 0 120 130" aria-hidden="true">
      {@render phone()}
      <circle class="faint" cx="25" cy="24" r="6" />
      <rect class="faint" x="35" y="18" width="48" height="12" rx="6" />
      {@render card(35, 35, 1.05)}
      <rect class="faint" x="20" y="110" width="80" height="11" rx="5.5" />
      <circle class="touch" cx="60" cy="60" r="11" />
      <g class="outcome">
        <circle cx="90" cy="88" r="15" />
        <Download x={81} y={79} size={18} strokeWidth={2.5} />
      </g>
    </svg>
  </li>
  <li>
    <p><strong aria-hidden="true">2</strong>{t().gift.choose}</p>
    <svg viewBox="0 0 120 130" aria-hidden="true">
      {@render phone()}
      <g transform="translate(19 30)">
        {#each TILES.keys() as index (index)}
          {#if index !== CHOSEN}<rect
              class="faint"
              {...inGrid(index, 28)}
              width="26"
              height="26"
              rx="3"
            />{/if}
        {/each}
      </g>
      {@render card(42, 19, 0.75)}
      <circle class="touch" cx="60" cy="38" r="11" />
      <g class="outcome">
        <circle cx="84" cy="66" r="15" />
        <Check x={75} y={57} size={18} strokeWidth={3} />
      </g>
    </svg>
  </li>
</ol>

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 7.5rem), 1fr));
    gap: 16px;
    text-align: center;
  }

  li {
    --delay: 0.4s;
    display: grid;
    grid-template: 1fr auto / minmax(0, 1fr);
    gap: 8px;
  }

  li + li {
    --delay: 1.8s;
  }

  li > svg {
    width: 100%;
    height: clamp(110px, var(--in-view) * 0.34, 17rem);
  }

  strong {
    margin-inline-end: 0.4em;
    color: var(--accent);
  }

  .phone {
    fill: var(--card);
    stroke: var(--muted);
    stroke-width: 2;
  }

  .faint {
    fill: var(--line);
  }

  .touch,
  .outcome {
    transform-box: fill-box;
    transform-origin: center;
  }

  .touch {
    opacity: 0;
    fill: rgb(255 255 255 / 60%);
    stroke: #fff;
    stroke-width: 2;
    animation: press 0.9s var(--delay);
  }

  .outcome {
    color: var(--on-accent);
    animation: pop 0.4s calc(var(--delay) + 0.7s) var(--ease) backwards;
  }

  .outcome > circle {
    fill: var(--accent);
    stroke: var(--card);
    stroke-width: 2;
  }

  @keyframes press {
    from {
      transform: scale(1.8);
    }

    30%,
    80% {
      opacity: 1;
      transform: none;
    }
  }

  @keyframes pop {
    from {
      transform: scale(0);
    }
  }
</style>

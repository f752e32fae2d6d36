<!-- The sender's note, as a greeting card. A short one is written larger. -->
<script lang="ts">
  import Heart from "@lucide/svelte/icons/heart";

  let { note, from }: { note: string; from: string } = $props();
  const [LONG, LONGEST] = [36, 90];
  /** These are twice as wide as a Latin letter. */
  const WIDE = /[\p{sc=Hangul}\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/gu;
  const width = $derived(note.replace(WIDE, "--").length);
</script>

<figure class={{ long: width > LONG, longest: width > LONGEST }}>
  <blockquote dir="auto" translate="no">{note}</blockquote>
  <figcaption>
    <Heart size="1em" fill="currentColor" />{#if from}<bdi translate="no">{from}</bdi>{/if}
  </figcaption>
</figure>

<style>
  figure {
    --size: calc(var(--huge) * 1.15);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.5em;
    padding: 1.2em 1em 0.9em;
    border-radius: var(--radius);
    background: linear-gradient(160deg, #fff6dc, #ffdcc2);
    box-shadow: 0 2px 6px rgb(120 60 10 / 20%);
    color: #4a1d0c;
    text-align: center;
    animation: unfold 0.7s var(--ease);
  }

  .long {
    --size: calc(var(--large) * 1.15);
  }

  blockquote {
    font:
      600 var(--size) / 1.2 ui-serif,
      Georgia,
      serif;
    text-wrap: balance;
    -webkit-user-select: text;
    user-select: text;
  }

  figcaption {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 6px;
    color: #a32d14;
    font-weight: 600;
  }

  bdi {
    min-width: 0;
  }

  @media (max-height: 699px) {
    figure {
      --size: calc(var(--huge) * 0.95);
      gap: 2px;
      padding: 10px 12px 8px;
    }

    .long {
      --size: calc(var(--large) * 0.95);
    }

    .longest {
      --size: calc(var(--large) * 0.8);
    }
  }

  @media (min-width: 700px) and (min-height: 1000px) {
    figure {
      --size: calc(var(--huge) * 1.5);
    }

    .long {
      --size: calc(var(--huge) * 1.1);
    }
  }

  @keyframes unfold {
    from {
      opacity: 0;
      transform: translateY(12px) rotate(-2deg) scale(0.92);
    }
  }
</style>

<!-- A thin progress bar. With no label it is decoration beside text that says the same. -->
<script lang="ts">
  let { fraction, label }: { fraction: number; label?: string } = $props();
</script>

<span
  class="meter mirrored"
  role="progressbar"
  aria-label={label}
  aria-valuenow={Math.round(fraction * 100)}
  aria-hidden={!label}
>
  <span style:transform="translateX({(fraction - 1) * 100}%)"></span>
</span>

<style>
  span {
    display: block;
    height: 6px;
    border-radius: 3px;
  }

  .meter {
    overflow: hidden;
    background: var(--line);
  }

  .meter span {
    background: var(--accent);
    transition: transform 0.25s var(--ease);
  }
</style>

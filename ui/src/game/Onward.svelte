<!-- Makes all of the picture a button that moves on. -->
<script lang="ts">
  import { t } from "../text/index.svelte";

  let { ongo }: { ongo: () => void } = $props();
  /** The tap that won the game ends on this too, and must not count. */
  let isPressed = false;
</script>

<button
  aria-label={t().home.continue}
  onpointerdown={() => (isPressed = true)}
  onclick={({ detail }) => (isPressed || detail === 0) && ongo()}
></button>

<style>
  button {
    position: absolute;
    z-index: 3;
    inset: 0;
    width: 100%;
    height: 100%;
  }
</style>

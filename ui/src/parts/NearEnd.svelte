<!-- Asks for more of a long list as its end scrolls near. The list's box must be positioned. -->
<script lang="ts">
  import type { Attachment } from "svelte/attachments";

  /** `drawn` restarts the watch, in case the end is still near after more was drawn. */
  let { drawn, onnear }: { drawn: number; onnear: () => void } = $props();

  const watch: Attachment = (end) => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) onnear();
    });
    observer.observe(end);
    return () => observer.disconnect();
  };
</script>

{#key drawn}<div {@attach watch}></div>{/key}

<style>
  div {
    position: absolute;
    bottom: 0;
    width: 1px;
    height: 500px;
    max-height: 100%;
    pointer-events: none;
  }
</style>

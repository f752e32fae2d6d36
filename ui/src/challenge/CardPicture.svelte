<!-- A picture as large as the positioned box around it allows. -->
<script lang="ts">
  let { src, alt }: { src: string | undefined; alt: string } = $props();
</script>

<div>
  {#if src}<img {src} {alt} />{/if}
</div>

<style>
  div {
    position: absolute;
    inset: 4px var(--gutter) 14px;
  }

  img {
    position: absolute;
    inset: 0;
    max-width: 100%;
    max-height: 100%;
    margin: auto;
    border-radius: 10px;
    box-shadow: var(--shadow);
  }
</style>

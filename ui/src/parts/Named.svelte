<!-- A sentence with someone's name in it. The name keeps its own direction, and a browser does not translate it. -->
<script lang="ts">
  let { sentence, name }: { sentence: (name: string) => string; name: string } = $props();
  const PLACE = "\ufffc";
  const [before, after] = $derived(sentence(name && PLACE).split(PLACE));
</script>

{before}{#if after !== undefined}<bdi translate="no">{name}</bdi>{after}{/if}

<!-- A set's screen until the set has been read, so that Back works meanwhile and if that fails. -->
<script lang="ts">
  import Page from "../parts/Page.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { t } from "../text/index.svelte";
</script>

<Page title={t().album.title} isTitleSpoken onback={navigation.back} wide><span></span></Page>

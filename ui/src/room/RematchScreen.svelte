<script lang="ts">
  import Pictures from "../album/Pictures.svelte";
  import Adding from "../arrivals/Adding.svelte";
  import PickButton from "../arrivals/PickButton.svelte";
  import { call } from "../backend";
  import Page from "../parts/Page.svelte";
  import { loaded } from "../state/loaded.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { t } from "../text/index.svelte";

  const home = loaded(() => call("home"));
</script>

<Page title={t().home.rematchTitle} onback={navigation.goHome} wide>
  <Adding />
  {#if home.current}<Pictures album={home.current.album} />{/if}
  {#snippet footer()}<PickButton />{/snippet}
</Page>

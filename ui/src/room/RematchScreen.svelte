<script lang="ts">
  import { messages } from "../state/messages.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { call, type Home } from "../backend";
  import PickButton from "../arrivals/PickButton.svelte";
  import Pictures from "../album/Pictures.svelte";
  import Page from "../parts/Page.svelte";
  import { t } from "../text/index.svelte";

  let home: Home | undefined = $state.raw();

  call("home").then((loaded) => (home = loaded), messages.report);
</script>

<Page title={t().home.rematchTitle} onback={navigation.goHome} wide>
  {#if home}<Pictures {home} />{/if}
  {#snippet footer()}<PickButton />{/snippet}
</Page>

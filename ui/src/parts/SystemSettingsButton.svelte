<!-- Opens the phone's settings for the app, where a refused permission can be given. -->
<script lang="ts">
  import { device } from "../backend";
  import { messages } from "../state/messages.svelte";
  import { t } from "../text/index.svelte";
</script>

<button class="button" type="button" onclick={() => device.openSettings().catch(messages.report)}>
  {t().openSettings}
</button>

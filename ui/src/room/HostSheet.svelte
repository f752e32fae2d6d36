<script lang="ts">
  import { settings } from "../app/settings.svelte";
  import { backend, type Setup } from "../backend";
  import Choice from "../parts/Choice.svelte";
  import Sheet from "../parts/Sheet.svelte";
  import { t } from "../text/index.svelte";
  import { Entry } from "./entry.svelte";
  import EntryFields from "./EntryFields.svelte";
  import Reach from "./Reach.svelte";

  let { setup, onclose }: { setup: Setup; onclose: () => void } = $props();
  let overInternet = $state(false);
  const entry = new Entry();
  const words = $derived(t().room);

  function host(event: SubmitEvent): void {
    event.preventDefault();
    void entry.enter((name) => backend.hostRoom(setup, name, overInternet));
  }
</script>

<Sheet title={words.hostTitle} {onclose}>
  <form class="stack" onsubmit={host}>
    <EntryFields {entry} />
    <Choice
      label={words.reach}
      options={[
        { value: false, text: words.local },
        { value: true, text: words.internet },
      ]}
      value={overInternet}
      onchange={(chosen: boolean) => (overInternet = chosen)}
    />
    <Reach {overInternet} relay={settings.current.relay} />
    <div class="buttons">
      <button class="button" type="button" onclick={onclose}>{t().cancel}</button>
      <button class="button primary" disabled={!entry.isReady}>
        {entry.busy ? words.connecting : words.create}
      </button>
    </div>
  </form>
</Sheet>

<!-- Asks for a set's name or a photo's caption. It stays open, with what was typed, if that cannot be saved. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import TextField from "../keyboard/TextField.svelte";
  import Sheet from "../parts/Sheet.svelte";
  import { Busy } from "../state/busy.svelte";
  import { messages } from "../state/messages.svelte";
  import { t } from "../text/index.svelte";

  interface Props {
    title: string;
    kind: "name" | "note";
    text: string;
    save: (text: string) => Promise<unknown>;
    onclose: () => void;
  }

  let { title, kind, text, save, onclose }: Props = $props();
  let typed = $state(untrack(() => text));
  let form: HTMLFormElement;
  const saving = new Busy();
  const isName = $derived(kind === "name");

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void saving.with(() => save(typed).then(messages.savingWorks).then(onclose, messages.report));
  }

  onMount(() => form.querySelector("input")?.focus());
</script>

<Sheet {title} {onclose}>
  <form class="stack" onsubmit={submit} bind:this={form}>
    <TextField
      label={isName ? t().players.name : t().album.caption}
      {kind}
      enterkeyhint="done"
      bind:value={typed}
    />
    <p class="note">{isName ? t().album.nameNote : t().album.captionNote}</p>
    <div class="buttons">
      <button class="button" type="button" onclick={onclose}>{t().cancel}</button>
      <button class="button primary">{t().options.save}</button>
    </div>
  </form>
</Sheet>

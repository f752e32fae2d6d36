<script lang="ts">
  interface Props {
    label: string;
    note?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  let { label, note, checked, onchange }: Props = $props();
  const id = $props.id();
</script>

<label>
  <span class="grow">
    <span id="{id}-label">{label}</span>
    {#if note}<span class="note" id="{id}-note">{note}</span>{/if}
  </span>
  <input
    class="mirrored"
    type="checkbox"
    role="switch"
    aria-labelledby="{id}-label"
    aria-describedby={note ? `${id}-note` : undefined}
    {checked}
    onchange={(event) => onchange(event.currentTarget.checked)}
  />
</label>

<style>
  .note {
    display: block;
  }

  input {
    --knob: radial-gradient(circle, #fff 11.5px, transparent 12.5px);
    flex: none;
    width: 52px;
    height: 32px;
    border-radius: 16px;
    appearance: none;
    forced-color-adjust: none;
    background: var(--knob) left / 32px no-repeat #8a8078;
    transition:
      background-position 0.15s var(--ease),
      background-color 0.15s;
  }

  input:checked {
    background-color: var(--accent);
    background-position: right;
  }
</style>

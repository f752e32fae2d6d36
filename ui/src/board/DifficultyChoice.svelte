<script lang="ts">
  import type { Difficulty } from "../backend";
  import Choice from "../parts/Choice.svelte";
  import { t } from "../text/index.svelte";
  import { DIFFICULTIES } from "./setup";

  interface Props {
    /** A board that the player chose under More is offered after the four. */
    usual: Difficulty;
    value: Difficulty;
    onchange: (value: Difficulty) => void;
  }

  let { usual, value, onchange }: Props = $props();
  const options: { value: Difficulty; text: string }[] = $derived.by(() => {
    const named = DIFFICULTIES.map((value) => ({ value, text: t().setup.difficulties[value.name] }));
    const isNamed = DIFFICULTIES.some((other) => isSame(other, usual));
    return isNamed ? named : [...named, { value: usual, text: t().size(usual.side, usual.side) }];
  });

  function isSame(one: Difficulty, other: Difficulty): boolean {
    return one.side === other.side && one.level === other.level;
  }
</script>

<Choice
  label={t().setup.difficulty}
  {options}
  value={options.find((option) => isSame(option.value, value))?.value ?? value}
  onchange={({ side, level }: Difficulty) => onchange({ side, level })}
/>

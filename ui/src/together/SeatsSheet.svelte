<!-- Who plays side by side, who starts nearer to the picture, and how they sit. -->
<script lang="ts">
  import { call, type HeadStart, type PlayerId, type Setup } from "../backend";
  import Choice from "../parts/Choice.svelte";
  import Sheet from "../parts/Sheet.svelte";
  import { nameOf, players } from "../players/players.svelte";
  import { Busy } from "../state/busy.svelte";
  import { loaded } from "../state/loaded.svelte";
  import { t } from "../text/index.svelte";
  import { both, GUEST, namesOf, startMatch, type Pair } from "./match";
  import { fits, isFacing } from "./seating";

  const HEAD_STARTS = ["small", "medium", "large"] as const;
  const SEATS = [0, 1] as const;

  let { setup, onclose }: { setup: Setup; onclose: () => void } = $props();
  let [width, height] = $state([innerWidth, innerHeight]);
  let chosenPlayers: Pair<PlayerId> | null = $state.raw(null);
  let chosenHeadStarts: Pair<HeadStart> | null = $state.raw(null);
  let chosenFacing: boolean | null = $state(null);
  const starting = new Busy();
  const last = loaded(() => call("read_match"));

  const seated: Pair<PlayerId> = $derived.by(() => {
    if (chosenPlayers) return chosenPlayers;
    if (last.current) return both(last.current.seats, ({ player }) => player);
    const me = players.current?.id ?? GUEST;
    return [me, players.others[0]?.id ?? GUEST];
  });
  const suggestion = loaded(() => call("suggest_head_starts", { players: seated }));
  const headStarts: Pair<HeadStart> = $derived(chosenHeadStarts ?? suggestion.current ?? ["none", "none"]);
  const ahead = $derived(SEATS.find((seat) => headStarts[seat] !== "none"));
  const entrants = $derived(both(seated, (player, seat) => ({ player, headStart: headStarts[seat] })));
  const wish = $derived(chosenFacing ?? last.current?.facing ?? height > width);
  const facing = $derived(isFacing({ width, height }, setup.size, wish));

  /** Nobody sits in both seats: they change places. */
  function choosePlayer(seat: 0 | 1, player: PlayerId): void {
    const displaced = (other: PlayerId): PlayerId =>
      other === player && other !== GUEST ? seated[seat] : other;
    chosenPlayers = both(seated, (other, at) => (at === seat ? player : displaced(other)));
    chosenHeadStarts = null;
  }

  function give(seat: 0 | 1 | undefined, headStart: HeadStart): void {
    chosenHeadStarts = both(seated, (_, at) => (at === seat ? headStart : "none"));
  }
</script>

<svelte:window bind:innerWidth={width} bind:innerHeight={height} />

{#snippet title(text: string)}<span aria-hidden="true">{text}</span>{/snippet}

<Sheet title={t().together.sideBySide} {onclose}>
  {#if players.all.length > 1}
    {#each SEATS as seat (seat)}
      <div class="field">
        {@render title(t().together.seat(seat + 1))}
        <Choice
          label={t().together.seat(seat + 1)}
          options={[
            ...players.all.map((player) => ({ value: player.id, text: nameOf(player) })),
            { value: GUEST, text: t().together.guest },
          ]}
          value={seated[seat]}
          onchange={(player: PlayerId) => choosePlayer(seat, player)}
        />
      </div>
    {/each}
  {/if}
  <div class="field">
    {@render title(t().together.headStart)}
    <Choice
      label={t().together.headStart}
      options={[
        { value: undefined, text: t().together.nobody },
        ...both(namesOf(entrants), (text, value) => ({ value, text })),
      ]}
      value={ahead}
      onchange={(seat: typeof ahead) => give(seat, ahead === undefined ? "medium" : headStarts[ahead])}
    />
    {#if ahead !== undefined}
      <Choice
        label={t().together.howMuch}
        options={HEAD_STARTS.map((value) => ({ value, text: t().together.headStarts[value] }))}
        value={headStarts[ahead]}
        onchange={(headStart: HeadStart) => give(ahead, headStart)}
      />
    {/if}
  </div>
  <p class="note" role="status">
    {t().together.headStartNote}
    {#if ahead !== undefined && !chosenHeadStarts}{t().together.suggested}{/if}
  </p>
  {#if fits({ width, height }, setup.size, !facing)}
    <Choice
      label={t().together.seating}
      options={[
        { value: false, text: t().together.nextToEachOther },
        { value: true, text: t().together.facing },
      ]}
      value={facing}
      onchange={(chosen: boolean) => (chosenFacing = chosen)}
    />
  {/if}
  {#if last.current?.isUnfinished}<p class="problem">{t().together.replaces}</p>{/if}
  <div class="buttons">
    <button class="button" onclick={onclose}>{t().cancel}</button>
    <button
      class="button primary"
      disabled={starting.now}
      onclick={() => starting.with(() => startMatch(setup, entrants, wish).finally(onclose))}
    >
      {t().setup.start}
    </button>
  </div>
</Sheet>

<!-- A gift that came to a device that several grown-ups share. Only they can tell whose it is. -->
<script lang="ts">
  import { arrivals } from "../arrivals/arrivals.svelte";
  import { call, type Arrival, type ArrivalId, type PlayerId } from "../backend";
  import Named from "../parts/Named.svelte";
  import Confirm from "../parts/Confirm.svelte";
  import Page from "../parts/Page.svelte";
  import type { Question } from "../parts/question";
  import Avatar from "../players/Avatar.svelte";
  import { nameOf, players } from "../players/players.svelte";
  import { Busy } from "../state/busy.svelte";
  import { live } from "../state/live.svelte";
  import { navigation } from "../state/navigation.svelte";
  import { settings } from "../state/settings.svelte";
  import { t } from "../text/index.svelte";
  import { greetingOf } from "./words";

  interface Props {
    arrival: ArrivalId;
    from: string;
    setName: string;
    cards: number;
  }

  let { arrival, from, setName, cards }: Props = $props();
  const choosing = new Busy();
  let question: Question | null = $state.raw(null);

  const words = $derived(t().gift);

  async function accept(player: PlayerId): Promise<Arrival | null> {
    if (player !== players.current?.id) settings.load(await call("switch_player", { player }));
    const gift = await call("accept_gift", { arrival });
    await live.refresh();
    return gift;
  }

  function giveTo(player: PlayerId): void {
    const show = (gift: Arrival | null): void => (gift ? arrivals.show(gift) : navigation.goHome());
    void choosing.with(() => navigation.after(accept(player), show));
  }

  function askToRefuse(): void {
    const then = (): Promise<void> => navigation.after(call("refuse_gift", { arrival }), navigation.goHome);
    question = {
      title: words.refuseQuestion,
      detail: words.refuseDetail,
      yes: t().delete,
      deletes: true,
      then,
    };
  }
</script>

<Page title={setName || t().album.sent} onback={navigation.back}>
  <h2><Named sentence={greetingOf(cards)} name={from} /></h2>
  <div class="stack" role="group" aria-label={words.whose}>
    <p>{words.whose}</p>
    {#each players.all.filter(({ isChild }) => !isChild) as player (player.id)}
      <button class="button" onclick={() => giveTo(player.id)}>
        <Avatar {player} /><bdi class="clipped" translate="no">{nameOf(player)}</bdi>
      </button>
    {/each}
  </div>
  <button class="button plain" onclick={askToRefuse}>{t().delete}</button>
</Page>
<Confirm bind:question />

<style>
  h2,
  p {
    text-align: center;
  }
</style>

import {
  call,
  type Entrant,
  type GameId,
  type Match,
  type PlayerId,
  type Profile,
  type Setup,
} from "../backend";
import { nameOf, players } from "../players/players.svelte";
import { navigation } from "../state/navigation.svelte";
import { t } from "../text/index.svelte";

export type Pair<Each> = [Each, Each];

export const GUEST = 0 as PlayerId;

export const both = <From, To>([one, other]: Pair<From>, map: (each: From, seat: 0 | 1) => To): Pair<To> => [
  map(one, 0),
  map(other, 1),
];

export const gamesOf = (match: Match): Pair<GameId> => both(match.seats, ({ game }) => game);

/** `undefined` for a guest. */
export const profileOf = (player: PlayerId): Profile | undefined =>
  players.all.find(({ id }) => id === player);

/** Whoever has no name goes by their seat, so that two guests can be told apart. */
export function namesOf(seats: Pair<{ player: PlayerId }>): Pair<string> {
  return both(seats, ({ player }, seat) => {
    const profile = profileOf(player);
    if (profile) return profile.name ? nameOf(profile) : t().together.seat(seat + 1);
    return players.all.length > 1 && seats[1 - seat]?.player !== GUEST
      ? t().together.guest
      : t().together.seat(seat + 1);
  });
}

export function startMatch(setup: Setup, entrants: Pair<Entrant>, facing: boolean): Promise<void> {
  return navigation.after(call("start_match", { setup, entrants, facing }), (match) =>
    navigation.go({ name: "match", games: gamesOf(match), isNew: true }),
  );
}

//! Two players on one screen. A match is their run of rounds, and a round is an ordinary game for each.

mod head_start;
pub mod saved;

use std::sync::Arc;

use head_start::{Advance, HeadStart};
use photoslide_puzzle::{Board, Status};
use photoslide_store::{GameId, Kept, Mode, PlayerId, Puzzle, Store};
use saved::{Match, SavedMatch, Seat};
use web_time::Instant;

use crate::{
    Core, Fault, Reply, album,
    command::commands,
    games::{snapshot::Standing, types::Setup},
    history::race::{RaceDetails, RaceResult, keep_unfinished},
    work::Performer,
};

commands! {
    read_match() -> Option<Match>;
    suggest_head_starts(players: [PlayerId; 2]) -> [HeadStart; 2];
    start_match(setup: Setup, entrants: [Entrant; 2], facing: bool) -> Match;
    start_clocks() -> [Standing; 2];
    set_facing(facing: bool) -> ();
    end_match() -> ();
}

pub const TASKS: &[Performer] = &[Performer::of::<Advance>()];

for_page! { Deserialize:
    #[derive(Copy)]
    pub struct Entrant {
        player: PlayerId,
        head_start: HeadStart,
    }
}

async fn read_match(core: &Core) -> Reply<Option<Match>> {
    core.saves(|saves| Match::read(&saves.store))
}

async fn suggest_head_starts(core: &Core, players: [PlayerId; 2]) -> Reply<[HeadStart; 2]> {
    core.saves(|saves| head_start::suggest(&mut saves.store, players))
}

/// Starts a round in place of the last one. If the same two play, it is a rematch and their tally goes on.
async fn start_match(core: &Core, setup: Setup, entrants: [Entrant; 2], facing: bool) -> Reply<Match> {
    let size = setup.size.checked()?;
    album::slice(core, &setup.picture, setup.crop, size).await?;
    let shuffle = Board::shuffled_at(size, setup.level, rand::random());
    let puzzles = [
        puzzle_for(core, &setup, &shuffle, entrants[0].head_start).await?,
        puzzle_for(core, &setup, &shuffle, entrants[1].head_start).await?,
    ];
    let players = entrants.map(|entrant| entrant.player);
    core.saves(|saves| {
        check(&saves.store, players)?;
        saves.rearrange(|store| {
            let last = Match::read(store)?;
            let wins = last.as_ref().map_or([0, 0], |last| tally(last, players));
            let mut seat = |at: usize| -> Reply<Seat> {
                let Entrant { player, head_start } = entrants[at];
                let game = store.add_game_for(player, &puzzles[at], Kept::AtOnce, None::<&()>)?;
                Ok(Seat { player, head_start, game, wins: wins[at] })
            };
            let saved = SavedMatch { setup, facing, seats: [seat(0)?, seat(1)?], has_begun: false };
            saved.save(store)?;
            let clearing = put_away(store, last.as_ref(), &saved.games(), core.clock.now());
            core.log.tolerate("putting a round away", clearing);
            saved.standing(store)?.ok_or(Fault::Missing)
        })
    })
}

async fn puzzle_for(core: &Core, setup: &Setup, shuffle: &Board, head_start: HeadStart) -> Reply<Puzzle> {
    let (shuffle, Setup { picture, crop, level, .. }) = (shuffle.clone(), setup.clone());
    let (start, level) = match head_start {
        HeadStart::None => (shuffle, Some(level)),
        _ => (core.run(Advance { shuffle, level, head_start }, &Arc::default()).await?, None),
    };
    Ok(Puzzle { picture, crop, start, mode: Mode::SideBySide, level })
}

/// Each is a guest or one of the device's players, and nobody plays themselves.
fn check(store: &Store, players: [PlayerId; 2]) -> Reply<()> {
    let known = store.players()?;
    if players.iter().any(|&id| id != PlayerId::GUEST && known.iter().all(|player| player.id != id)) {
        return Err(Fault::Missing);
    }
    if players[0] == players[1] && players[0] != PlayerId::GUEST { Err(Fault::OutOfStep) } else { Ok(()) }
}

/// What these two have won so far, in whichever seats they sat.
fn tally(last: &Match, players: [PlayerId; 2]) -> [u32; 2] {
    let [first, second] = last.seats;
    let same =
        [[first, second], [second, first]].into_iter().find(|seats| seats.map(|seat| seat.player) == players);
    same.map_or([0, 0], |seats| seats.map(|seat| seat.wins))
}

/// Ends every side-by-side game but those of the `present` round, also any that a deletion or a backup left
/// without a match. One that was played or lost goes into its player's history. The rest, and a guest's, are deleted.
fn put_away(store: &mut Store, last: Option<&Match>, present: &[GameId], now: Instant) -> Reply<()> {
    let is_decided =
        |id| last.is_some_and(|last| last.winner.is_some() && last.seats.iter().any(|seat| seat.game == id));
    for id in store.loose_games_in(&Mode::SideBySide)?.into_iter().filter(|id| !present.contains(id)) {
        let (player, mut game) = (store.summary(id)?.player, store.game(id)?);
        if player != PlayerId::GUEST && (game.sequence > 0 || is_decided(id)) {
            keep_unfinished(store, &mut game, now)?;
        } else {
            store.delete_game(id)?;
        }
    }
    Ok(())
}

/// Notes in both games' history who has won, after a slide that finished one of them.
pub fn note_places(store: &mut Store) -> Reply<()> {
    let Some(Match { seats, winner: Some(winner), .. }) = Match::read(store)? else { return Ok(()) };
    let name = store
        .players()?
        .into_iter()
        .find(|player| player.id == seats[winner].player)
        .map(|player| player.name);
    for (at, seat) in seats.iter().enumerate() {
        let has_finished = store.summary(seat.game)?.status == Status::Won;
        let result = RaceResult {
            place: has_finished.then_some(if at == winner { 1 } else { 2 }),
            leader: name.clone().filter(|name| at != winner && !name.is_empty()),
            decided: true,
            unfinished: false,
        };
        RaceDetails { result, ..RaceDetails::default() }.save(store, seat.game)?;
    }
    Ok(())
}

/// Ends a countdown, at the start or after a pause. Both clocks run from here, whoever slides first.
async fn start_clocks(core: &Core) -> Reply<[Standing; 2]> {
    core.saves(|saves| {
        let mut saved = SavedMatch::load(&saves.store)?.ok_or(Fault::Missing)?;
        if !std::mem::replace(&mut saved.has_begun, true) {
            saved.save(&mut saves.store)?;
        }
        let time = saves.is_visible().then(|| saved.time(saves));
        let [first, second] = saved.games().map(|id| {
            saves.with_game(id, |game, store, now| {
                time.into_iter().for_each(|time| game.attempt.catch_up(time, now));
                Standing::of(game, store, now)
            })
        });
        Ok([first?, second?])
    })
}

async fn set_facing(core: &Core, facing: bool) -> Reply<()> {
    core.saves(|saves| {
        let saved = SavedMatch::load(&saves.store)?.ok_or(Fault::Missing)?;
        SavedMatch { facing, ..saved }.save(&mut saves.store)
    })
}

async fn end_match(core: &Core) -> Reply<()> {
    core.saves(|saves| {
        saves.rearrange(|store| {
            let last = Match::read(store)?;
            SavedMatch::clear(store)?;
            put_away(store, last.as_ref(), &[], core.clock.now())
        })
    })
}

//! What a room's races leave in history.

use photoslide_puzzle::{Board, Status};
use photoslide_room::{Finisher, Outcome, PreviousRace, RoomState};
use photoslide_store::{GameId, Mode, Store};
use web_time::Instant;

use crate::{
    Reply,
    history::race::{self, RaceDetails, RaceResult},
};

/// Notes how the room's present race stands, which `game` is the player's part in.
pub fn note_present(store: &mut Store, game: GameId, room: &RoomState) -> Reply<()> {
    let Some(race) = room.race_id else { return Ok(()) };
    let finishers =
        room.players.iter().filter(|player| matches!(player.outcome, Some(Outcome::Finished { .. })));
    let finishers: Vec<_> =
        finishers.map(|player| Finisher { name: Some(player.name.clone()), is_me: player.is_me }).collect();
    RaceDetails { race, result: result(&finishers, room.is_decided) }.save(store, game)
}

/// A race that is over can still change, by a result that was cut off.
pub fn note_previous(store: &mut Store, game: GameId, previous: &PreviousRace) -> Reply<()> {
    match &previous.finishers {
        Some(finishers) if is_in(store, game, previous.id) => {
            RaceDetails { race: previous.id, result: result(finishers, !finishers.is_empty()) }
                .save(store, game)
        }
        _ => Ok(()),
    }
}

fn result(finishers: &[Finisher], decided: bool) -> RaceResult {
    RaceResult {
        place: finishers.iter().position(|finisher| finisher.is_me).map(|index| index as u32 + 1),
        leader: finishers.first().filter(|first| !first.is_me).and_then(|first| first.name.clone()),
        decided,
        unfinished: false,
    }
}

/// The game that the player ended in this race before they left the room, unless they have deleted it.
pub fn find(store: &Store, race: u64, board: &Board) -> Reply<Option<GameId>> {
    let games = store.games_in(&Mode::Race)?;
    let found = games.iter().find(|game| game.puzzle.start == *board && is_in(store, game.id, race));
    Ok(found.map(|game| game.id))
}

fn is_in(store: &Store, game: GameId, race: u64) -> bool {
    RaceDetails::read(store, game).is_some_and(|details| details.race == race)
}

/// Ends a race that the player was still sliding in, so that it stays in history with the clock that it had saved.
pub fn keep_unfinished(store: &mut Store, game: GameId, now: Instant) -> Reply<()> {
    let Ok(mut saved) = store.game(game) else { return Ok(()) };
    if saved.attempt.status() != Status::Playing || saved.attempt.game().played().is_empty() {
        return Ok(());
    }
    race::keep_unfinished(store, &mut saved, now)
}

//! Second goes, the tally, and what tells players apart.

use photoslide_puzzle::{Board, Level, Moves};

use super::support::*;
use crate::{Invitation, Outcome, Reach, Room, RoomState};

async fn leave_and_return(room: Room, name: &str, link: &Invitation) -> Room {
    room.leave().await;
    room.close().await;
    Room::join(config(name), link, Some(&room.ticket())).await.unwrap()
}

#[tokio::test]
async fn leaving_and_returning_gives_nobody_a_second_go() {
    let [ann, ben, cy] = trio().await;
    ann.start().unwrap();
    board(&ben, 1).await;
    ben.give_up(1);
    let first_result = finish(&cy, 1, seconds(40)).await;
    let link = invitation(&ann).await;
    let (ben, cy) = (leave_and_return(ben, "Ben", &link).await, leave_and_return(cy, "Cy", &link).await);
    finish(&ben, 1, seconds(1)).await;
    finish(&cy, 1, seconds(2)).await;
    until_all_present(&[&ann, &ben, &cy]).await;
    for room in [&ann, &ben, &cy] {
        let outcomes: Vec<_> = now(room).players.iter().map(|player| player.outcome).collect();
        assert_eq!(names(&now(room)), ["Cy", "Ann", "Ben"]);
        assert_eq!(outcomes, [first_result, None, Some(Outcome::GaveUp)]);
    }
}

#[tokio::test]
async fn a_host_who_returns_by_their_own_link_is_a_guest_on_the_same_clock() {
    let ann = host("Ann").await;
    let ben = join("Ben", &ann).await;
    ann.start().unwrap();
    board(&ben, 1).await;
    let (link, began) = (invitation(&ann).await, now(&ann).began.unwrap());
    assert!(ann.ticket().is_for(&invitation(&ben).await) && !host("Zoe").await.ticket().is_for(&link));
    let ann = leave_and_return(ann, "Ann", &link).await;
    let state = until(&ann, |state| state.has_photo).await;
    assert_eq!((names(&state), host_name(&state)), (vec!["Ben", "Ann"], Some("Ben")));
    assert_eq!(state.began, Some(began));
}

#[tokio::test]
async fn someone_who_joins_after_the_winner_finished_stays_behind_them() {
    let ann = host("Ann").await;
    ann.start().unwrap();
    finish(&ann, 1, seconds(2)).await;
    let began = now(&ann).began.unwrap();
    poll(|| began.elapsed().is_ok_and(|elapsed| elapsed > seconds(3))).await;
    let ben = join("Ben", &ann).await;
    finish(&ben, 1, seconds(1)).await;
    for room in [&ann, &ben] {
        let state = until(room, |state| state.players.iter().all(|player| player.outcome.is_some())).await;
        assert_eq!(names(&state), ["Ann", "Ben"]);
        assert!(state.players[0].late_by.is_none() && state.players[1].late_by.is_some());
    }
}

#[tokio::test]
async fn the_tally_runs_across_rematches_and_hosts() {
    let [ann, ben, cy] = trio().await;
    let wins = |state: &RoomState| -> Vec<u32> { state.players.iter().map(|player| player.wins).collect() };
    for (round, winner) in [(1, &cy), (2, &ben), (3, &cy)] {
        ann.start().unwrap();
        finish(winner, round, seconds(10)).await;
        until(&ann, |state| state.players[0].outcome.is_some()).await;
        ann.rematch(None).unwrap();
    }
    ann.leave().await;
    let di = join("Di", &ben).await;
    for room in [&ben, &cy, &di] {
        until(room, |state| names(state) == ["Ben", "Cy", "Di"] && wins(state) == [1, 2, 0]).await;
    }
}

#[tokio::test]
async fn the_hosts_level_and_each_board_reach_everyone() {
    let ann = Room::host(config("Ann"), Reach::Local, photo(1), size(), Level::Medium).await.unwrap();
    let ben = join("Ben", &ann).await;
    assert_eq!(now(&ben).level, Level::Medium);
    ann.rematch(Some((photo(1), size(), Level::Gentle))).unwrap();
    ann.start().unwrap();
    let mut shuffle = board(&ben, 2).await;
    assert_eq!(now(&ben).level, Level::Gentle);
    assert!(shuffle.distance() <= Moves(9));
    let seen = |state: &RoomState| -> Option<Board> { state.players[0].board.clone() };
    assert_eq!(seen(&now(&ben)).as_ref(), Some(&shuffle));
    assert_eq!(
        now(&ben).players[0].placed,
        shuffle.placed(),
        "tiles that start at home count before any move"
    );

    (0..9).find_map(|cell| shuffle.slide_from(cell)).unwrap();
    ann.report(2, Moves(1), &shuffle);
    until(&ben, |state| seen(state).as_ref() == Some(&shuffle)).await;
}

#[tokio::test]
async fn players_of_one_name_differ_in_colour_and_number() {
    let first = host("Ann").await;
    let second = Room::join(config("Ann"), &invitation(&first).await, None).await.unwrap();
    for room in [&first, &second] {
        let state = until(room, |state| state.players.len() == 2).await;
        let marks: Vec<_> = state.players.iter().map(|player| (player.colour, player.namesakes)).collect();
        assert_eq!(marks, [(0, 0), (1, 1)]);
    }
}

#[tokio::test]
async fn rivals_see_the_fresh_board_of_a_player_who_came_back() {
    let ann = host("Ann").await;
    let ben = join("Ben", &ann).await;
    ann.start().unwrap();
    let shuffle = board(&ben, 1).await;
    let mut moved = shuffle.clone();
    (0..9).find_map(|cell| moved.slide_from(cell)).unwrap();
    (1..=50).for_each(|moves| ben.report(1, Moves(moves), &moved));
    until_player(&ann, "Ben", |ben| ben.moves == Moves(50)).await;
    let ben = leave_and_return(ben, "Ben", &invitation(&ann).await).await;
    until_player(&ann, "Ben", |ben| ben.moves == Moves(0) && ben.board.as_ref() == Some(&shuffle)).await;
    ben.report(1, Moves(1), &moved);
    until_player(&ann, "Ben", |ben| ben.moves == Moves(1)).await;
}

//! A room in which nothing goes wrong.

use std::time::SystemTime;

use photoslide_puzzle::{Board, Level, Moves, Size};

use super::support::*;
use crate::{Outcome, Phase, Room, RoomError};

#[tokio::test]
async fn three_players_go_from_invitation_to_ranked_results() {
    let [ann, ben, cy] = trio().await;
    let lobby = until(&cy, |state| state.players.iter().all(|player| player.has_photo)).await;
    assert_eq!((names(&lobby), host_name(&lobby)), (vec!["Ann", "Ben", "Cy"], Some("Ann")));
    assert_eq!(lobby.players.iter().map(|player| player.is_me).collect::<Vec<_>>(), [false, false, true]);
    assert_eq!((&lobby.phase, lobby.connected, &lobby.relay), (&Phase::Lobby, true, &None));
    assert_eq!(lobby.photo_hash, blake3::hash(&photo(1)).to_string());
    assert_eq!(*cy.photo().unwrap(), photo(1));

    let before = SystemTime::now();
    ann.start().unwrap();
    let shuffle = board(&ann, 1).await;
    assert!(!shuffle.is_solved());
    assert_eq!((&board(&ben, 1).await, &board(&cy, 1).await), (&shuffle, &shuffle));
    for room in [&ann, &ben, &cy] {
        assert!(now(room).began.unwrap() >= before + seconds(2), "everyone gets a countdown");
    }
    ann.start().unwrap();
    assert_eq!(board(&ann, 1).await, shuffle, "a second tap does not reshuffle");

    let half_done = Board::new(size(), &[1, 2, 3, 4, 0, 8, 6, 5, 7]).unwrap();
    (1..=50).for_each(|moves| ben.report(1, Moves(moves), &half_done));
    for room in [&ann, &cy] {
        until_player(room, "Ben", |ben| (ben.moves, ben.placed) == (Moves(50), 4)).await;
    }

    ann.give_up(1);
    let (slow, fast) = (finish(&ben, 1, seconds(40)).await, finish(&cy, 1, seconds(30)).await);
    for room in [&ann, &ben, &cy] {
        let results = until(room, |state| state.players.iter().all(|player| player.outcome.is_some())).await;
        assert_eq!(names(&results), ["Cy", "Ben", "Ann"]);
        let outcomes: Vec<_> = results.players.iter().map(|player| player.outcome).collect();
        assert_eq!(outcomes, [fast, slow, Some(Outcome::GaveUp)]);
    }
}

#[tokio::test]
async fn a_rematch_clears_the_results_and_may_bring_a_new_photo() {
    let ann = host("Ann").await;
    let ben = join("Ben", &ann).await;
    ann.start().unwrap();
    let first = board(&ben, 1).await;
    ben.report(1, Moves(7), &first);
    ben.give_up(1);
    until_player(&ann, "Ben", |ben| ben.outcome.is_some()).await;

    ann.rematch(None).unwrap();
    let lobby = until(&ben, |state| state.round == 2).await;
    assert_eq!((lobby.phase, lobby.has_photo), (Phase::Lobby, true));
    assert!(lobby.players.iter().all(|player| player.outcome.is_none() && player.moves == Moves(0)));

    let wider = Size::new(5, 4).unwrap();
    ann.rematch(Some((photo(2), wider, Level::Full))).unwrap();
    let lobby = until(&ben, |state| state.round == 3 && state.has_photo).await;
    assert_eq!((lobby.size, ben.photo().unwrap().to_vec()), (wider, photo(2)));
    ann.start().unwrap();
    assert_eq!((first.size(), board(&ben, 3).await.size()), (size(), wider));
}

#[tokio::test]
async fn a_latecomer_gets_the_race_its_start_and_the_results_so_far() {
    let ann = host("Ann").await;
    ann.start().unwrap();
    let result = finish(&ann, 1, seconds(9)).await;
    let began = now(&ann).began.unwrap();
    poll(|| began <= SystemTime::now()).await;

    let ben = join("Ben", &ann).await;
    assert_eq!(board(&ben, 1).await, board(&ann, 1).await);
    assert!(now(&ben).began.unwrap() <= SystemTime::now(), "the countdown is not repeated");
    assert_eq!(now(&ben).players[0].outcome, result);
}

#[tokio::test]
async fn only_a_first_outcome_that_fits_the_round_counts() {
    let ann = host("Ann").await;
    let outcome = |room: &Room| now(room).players[0].outcome;
    ann.give_up(1);
    ann.start().unwrap();
    ann.give_up(2);
    ann.finish(1, "L".parse().unwrap(), seconds(1));
    assert_eq!(outcome(&ann), None);

    let result = finish(&ann, 1, seconds(20)).await;
    finish(&ann, 1, seconds(10)).await;
    ann.give_up(1);
    assert_eq!(outcome(&ann), result);
}

#[tokio::test]
async fn a_guest_can_neither_start_nor_rematch() {
    let ben = join("Ben", &host("Ann").await).await;
    assert_eq!((ben.start(), ben.rematch(None)), (Err(RoomError::NotHost), Err(RoomError::NotHost)));
}

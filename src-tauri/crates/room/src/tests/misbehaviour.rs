//! Guests who have the secret and break the rules. Each is a mock on loopback.

use iroh::endpoint::ConnectionError;
use photoslide_puzzle::{Level, Moves};
use tokio::time::timeout;

use super::{device::Device, mock::Mock, support::*};
use crate::{
    Phase, Reach, Room, channel, encoding,
    limits::{MAX_FRAME_BYTES, MAX_MEMBERS},
    membership::Membership,
    messages::Update,
    record::{Card, Claim, Progress, Pulse, Race},
    signed::{Record, Signed},
};

/// Ann hosts Ben, and the race is on.
async fn race() -> (Room, Room) {
    let ann = host("Ann").await;
    let ben = join("Ben", &ann).await;
    ann.start().unwrap();
    board(&ben, 1).await;
    (ann, ben)
}

async fn assert_unharmed(ann: &Room, ben: &Room) {
    let result = finish(ben, 1, seconds(50)).await;
    until_player(ann, "Ben", |ben| ben.outcome == result).await;
    for state in [now(ann), now(ben)] {
        assert_eq!((state.round, host_name(&state)), (1, Some("Ann")));
        let with_outcomes = state.players.iter().filter(|player| player.outcome.is_some());
        assert_eq!(with_outcomes.map(|player| &player.name).collect::<Vec<_>>(), ["Ben"]);
    }
}

fn pulse(mock: &Mock, sequence: u32) -> Pulse {
    let (player, race) = (mock.card.author(), mock.card.round.race);
    Pulse {
        player,
        sequence: sequence.into(),
        race,
        progress: Progress { moves: Moves(sequence), placed: u8::MAX, tiles: vec![7; 9] },
    }
}

#[tokio::test]
async fn a_player_whom_only_one_device_can_reach_is_seen_by_all() {
    let (ann, ben) = race().await;
    let mut mock = Mock::join("Max", &ann).await;
    mock.send(&Update { pulses: vec![(mock.sign(pulse(&mock, 12)), true)], ..Update::default() }).await;
    let seen = until_player(&ben, "Max", |max| max.present && max.moves == Moves(12)).await;
    assert_eq!(seen.placed, 9, "no more tiles are placed than the board has cells");

    let path = solve(&board(&ann, 1).await);
    mock.publish(|card| card.claim = Some(Claim::Finished { path, time: seconds(5) })).await;
    until_player(&ben, "Max", |max| max.outcome.is_some()).await;
}

#[tokio::test]
async fn a_result_that_does_not_replay_is_not_listed() {
    let (ann, ben) = race().await;
    let solution = solve(&board(&ann, 1).await);
    let one_short = solution.slides()[..solution.slides().len() - 1].to_vec().into();
    for path in [one_short, "L9".parse().unwrap()] {
        let mut mock = Mock::join("Mal", &ann).await;
        mock.publish(|card| card.claim = Some(Claim::Finished { path, time: seconds(1) })).await;
        mock.until_cut_off().await;
    }
    assert_unharmed(&ann, &ben).await;
}

#[tokio::test]
async fn nobody_can_speak_for_another_player() {
    let (ann, ben) = race().await;
    for victim in ["Ann", "Ben"] {
        let mut mock = Mock::admitted("Mal", &ann).await;
        let card = Card::clone(mock.room.cards.iter().find(|card| card.name.as_str() == victim).unwrap());
        let forged = Pulse { player: card.author(), ..pulse(&mock, 9999) };
        mock.publish(|_| {}).await;
        mock.send(&Update { pulses: vec![(mock.sign(forged), true)], ..Update::default() }).await;
        mock.until_cut_off().await;

        let mut mock = Mock::join("Max", &ann).await;
        mock.send_card(Card { claim: Some(Claim::GaveUp), has_left: true, ..card }).await;
        mock.until_cut_off().await;
    }
    assert!(now(&ann).players.iter().all(|player| player.moves == Moves(0)));
    assert_unharmed(&ann, &ben).await;
}

#[tokio::test]
async fn a_guest_cannot_forge_seniority() {
    let (ann, ben) = race().await;
    let forgeries: [fn(&Mock) -> Option<Membership>; 3] = [
        |mock| Some(Membership::founding(mock.card.author())),
        |mock| mock.card.membership.admit(&mock.secret, &mock.key, mock.card.author(), 0),
        |mock| {
            Membership::founding(mock.card.membership.founder()).admit(
                &mock.secret,
                &mock.key,
                mock.card.author(),
                0,
            )
        },
    ];
    for forge in forgeries {
        let mut mock = Mock::admitted("Mal", &ann).await;
        mock.card.membership = forge(&mock).unwrap();
        mock.publish(|_| {}).await;
        mock.until_cut_off().await;
    }
    assert_eq!(names(&now(&ann)), ["Ann", "Ben"]);
    assert_unharmed(&ann, &ben).await;
}

#[tokio::test]
async fn not_even_the_longest_present_guest_can_start_a_round() {
    let ann = host("Ann").await;
    let mut mock = Mock::join("Mal", &ann).await;
    let ben = join("Ben", &ann).await;
    mock.publish(|card| {
        (card.round.number, card.round.race) = (u32::MAX, Some(Race { starter_rank: 0, seed: 1 }));
        card.name = "Far ahead".to_owned().try_into().unwrap();
    })
    .await;
    let mut mock = Mock::join("Max", &ann).await;
    mock.publish(|card| (card.round.number, card.has_photo) = (2, true)).await;
    for room in [&ann, &ben] {
        until_player(room, "Far ahead", |_| true).await;
        until_player(room, "Max", |max| max.has_photo).await;
        assert_eq!((now(room).round, now(room).phase), (1, Phase::Lobby));
    }
    ann.start().unwrap();
    let round = now(&ann).round;
    assert!(round <= 3);
    assert_eq!(board(&ben, round).await, board(&ann, round).await);
}

#[tokio::test]
async fn garbage_and_oversized_messages_end_only_their_own_link() {
    let (ann, ben) = race().await;
    let mut mock = Mock::join("Garbage", &ann).await;
    mock.send(&[0xff_u8; 32]).await;
    mock.until_cut_off().await;

    let mut mock = Mock::join("Long", &ann).await;
    mock.channel.send.write_all(&(MAX_FRAME_BYTES as u32 + 1).to_be_bytes()).await.unwrap();
    mock.until_cut_off().await;

    let mut mock = Mock::join("Many", &ann).await;
    mock.send(&Update { cards: vec![mock.sign(mock.card.clone()); MAX_MEMBERS + 1], ..Update::default() })
        .await;
    mock.until_cut_off().await;

    Mock::admitted("Nameless", &ann).await.until_cut_off().await;
    assert_unharmed(&ann, &ben).await;
}

#[tokio::test]
async fn a_flood_is_read_slowly_and_delays_nobody() {
    const FLOOD: u32 = 10_000;
    let (ann, ben) = race().await;
    let mut mock = Mock::join("Mal", &ann).await;
    for (sequence, repeats) in [(1, FLOOD), (2, 0)] {
        mock.send(&Update { pulses: vec![(mock.sign(pulse(&mock, sequence)), true)], ..Update::default() })
            .await;
        let empty = encoding::encode(&Update::default());
        let frame = [&(empty.len() as u32).to_be_bytes()[..], &empty].concat();
        mock.channel.send.write_all(&frame.repeat(repeats as usize)).await.unwrap();
    }
    until_player(&ann, "Mal", |mal| mal.moves >= Moves(1)).await;
    assert_unharmed(&ann, &ben).await;
    assert_eq!(
        until_player(&ann, "Mal", |_| true).await.moves,
        Moves(1),
        "the end of the flood is still unread"
    );
}

/// A mock offers the next photo before the host does, so it is the first to be asked for it.
#[tokio::test]
async fn a_wrong_or_stalled_photo_is_fetched_from_someone_else() {
    for answer in [photo(3), photo(2)[..1000].to_vec()] {
        let mut phone = Device::new();
        let ann = phone.run(host("Ann")).await;
        let ben = join("Ben", &ann).await;
        let mut mock = Mock::join("Mal", &ben).await;
        phone.suspend().await;
        ann.rematch(Some((photo(2), size(), Level::Full))).unwrap();

        // The mock hands over Ann's own card as it would be before she had the photo.
        let without_photo = ann.ticket().restore("Ann".to_owned().try_into().unwrap()).unwrap().ledger;
        let mut card = Card::clone(&without_photo.me.card);
        (card.sequence, card.has_photo) = (0, false);
        mock.publish(|mine| (mine.round, mine.has_photo) = (card.round, true)).await;
        let cards = vec![Signed::new(card, &mock.secret, &without_photo.key)];
        mock.send(&Update { cards, ..Update::default() }).await;

        let (mut send, _request) =
            timeout(FOREVER, mock.channel.connection.accept_bi()).await.unwrap().unwrap();
        send.write_all(&answer).await.unwrap();
        phone.resume();
        until(&ben, |state| state.round == 2 && state.has_photo).await;
        assert_eq!(*ben.photo().unwrap(), photo(2));
    }
}

#[tokio::test]
async fn a_guest_who_stalls_is_dropped_and_holds_nobody_up() {
    let ann = Room::host(config("Ann"), Reach::Local, vec![7; 2 << 20], size(), Level::Full).await.unwrap();
    let mock = Mock::join("Mal", &ann).await;
    let (mut send, _never_read) = mock.channel.connection.open_bi().await.unwrap();
    channel::write(&mut send, &mock.card.round.photo).await.unwrap();

    let ben = join("Ben", &ann).await;
    ann.start().unwrap();
    assert_unharmed(&ann, &ben).await;
    let closed = timeout(FOREVER, mock.channel.connection.closed()).await.unwrap();
    assert!(matches!(closed, ConnectionError::ApplicationClosed(_)), "{closed}");
    until_player(&ann, "Mal", |mal| !mal.present).await;
}

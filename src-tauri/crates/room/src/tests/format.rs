//! postcard names no fields, so a changed type would be misread by older apps rather than refused.

use std::net::SocketAddrV4;

use iroh::SecretKey;
use photoslide_puzzle::{Level, Moves};

use super::{merging::players, support::*};
use crate::{
    Invitation, Outcome, Room, Ticket,
    encoding::{self, VERSION},
    invitation::Body,
    keys::{Pass, Secret},
    ledger::Ledger,
    membership::{Membership, Removal},
    messages::{Answer, Hello, Update, Welcome},
    record::{Card, Claim, PhotoId, Progress, Race, Round},
    signed::{Envelope, Record, Signed},
    state::State,
};

#[test]
fn the_encoding_changes_only_on_purpose() {
    let [host, guest] = [1, 2].map(|byte| SecretKey::from_bytes(&[byte; 32]));
    let (secret, inviter): (Secret, _) = (encoding::decode(&[3; 16]).unwrap(), host.public().into());
    let membership = Membership::founding(inviter).admit(&secret, &host, guest.public().into(), 4).unwrap();
    let race = Race { starter_rank: 5, seed: 6 };
    let round = Round {
        number: 7,
        race: Some(race),
        photo: PhotoId::of(&photo(1)).unwrap(),
        size: size(),
        level: Level::Medium,
    };
    let addresses = vec![SocketAddrV4::new([192, 168, 1, 20].into(), 50_000)];

    let mut ledger = Ledger::new(
        guest,
        secret,
        Card::new(membership.clone(), "Zoë".to_owned().try_into().unwrap(), round),
    );
    ledger.report(Progress { moves: Moves(8), placed: 2, tiles: vec![1, 0] });
    ledger.edit_card(|card| {
        (card.addresses, card.has_photo) = (addresses.clone(), true);
        card.claim = Some(Claim::Finished { path: "R2D".parse().unwrap(), time: seconds(9) });
        card.generation = 11;
        card.delay = Some(seconds(12));
        card.tally.insert(inviter, 13);
        card.removals.push(Removal { player: inviter, spared: vec![inviter] });
    });
    let update = Update {
        cards: vec![ledger.me.card.clone()],
        pulses: vec![(ledger.me.pulse.clone().unwrap(), true)],
        links: Some(vec![inviter]),
        race_clock: Some((race, -10)),
        heard_result: Some(race),
    };
    let pass = Pass([14; 4]);
    let everything = encoding::encode(&(
        Invitation(Body { inviter, secret, relay: None, addresses, pass }).to_string(),
        Hello { version: VERSION, secret, pass: Some(pass) },
        Answer::Welcome(Welcome { membership, round }),
        update,
        Ticket::of(&State::new(ledger, None)),
    ));
    assert_eq!((VERSION, &blake3::hash(&everything).to_hex()[..16]), (2, "6211a81192719c05"));
}

#[test]
fn a_card_begins_with_all_that_the_first_releases_of_version_2_read_and_write() {
    let [mut ann] = players();
    let released = Card::clone(&ann.me.card);
    ann.edit_card(|card| card.rank_before_leaving = Some(1));
    let Card { membership, sequence, name, addresses, round, has_photo, claim, has_left, .. } = &*ann.me.card;
    let Card { generation, delay, tally, removals, .. } = &*ann.me.card;
    let bytes = encoding::encode(&(
        (membership, sequence, name, addresses, round, has_photo, claim, has_left),
        (generation, delay, tally, removals),
    ));
    assert!(encoding::encode(&*ann.me.card).starts_with(&bytes));
    assert_eq!(Card::read(VERSION, &bytes), Ok(Card { sequence: *sequence, ..released }));
}

#[test]
fn a_field_from_a_later_release_is_ignored_and_passed_on() {
    let [ann, mut ben, mut cy] = players();
    let bytes = encoding::encode(&(&*ann.me.card, "a later field"));
    let signature = ann.secret.sign(&ann.key, Card::purpose(VERSION), &bytes);
    let card = Signed::open(Envelope { version: VERSION, bytes, signature }).unwrap();
    let send = |card: &Signed<Card>, listener: &mut Ledger| {
        let update = Update { cards: vec![card.clone()], ..Update::default() };
        let update: Update = encoding::decode(&encoding::encode(&(update, "another"))).unwrap();
        listener.merge_card(&update.cards[0]).unwrap();
    };
    send(&card, &mut ben);
    send(&ben.other(ann.me.id()).unwrap().card, &mut cy);
    assert_eq!(cy.other(ann.me.id()).unwrap().card, card);
}

#[tokio::test]
async fn a_race_saved_by_version_1_goes_on_once_both_have_updated() {
    assert_race_goes_on(include_str!("version-1.json")).await;
}

#[tokio::test]
async fn a_race_saved_by_version_2_goes_on() {
    assert_race_goes_on(include_str!("version-2.json")).await;
}

/// A fixture is what two devices had saved after Ben gave up.
async fn assert_race_goes_on(fixture: &str) {
    let saved: serde_json::Value = serde_json::from_str(fixture).unwrap();
    let link = Invitation::find(saved["link"].as_str().unwrap()).unwrap();
    let tiles: Vec<u8> = serde_json::from_value(saved["tiles"].clone()).unwrap();
    let mut rooms = Vec::new();
    for name in ["Ann", "Ben"] {
        let ticket: Ticket = serde_json::from_value(saved[name.to_lowercase()].clone()).unwrap();
        assert!(ticket.is_for(&link));
        let room = Room::rejoin(config(name), ticket, None).await.unwrap();
        assert_eq!(board(&room, 1).await.tiles(), tiles);
        assert_eq!(
            (names(&now(&room)), now(&room).players[1].outcome),
            (vec!["Ann", "Ben"], Some(Outcome::GaveUp))
        );
        rooms.push(room);
    }
    let result = finish(&rooms[0], 1, seconds(30)).await;
    until_player(&rooms[1], "Ann", |ann| ann.outcome == result).await;
}

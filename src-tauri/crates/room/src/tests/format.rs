//! postcard names no fields, so a changed type would be misread by older apps rather than refused.

use std::net::SocketAddrV4;

use iroh::SecretKey;
use photoslide_puzzle::Moves;

use super::support::{photo, seconds, size};
use crate::{
    Invitation, Ticket,
    encoding::{self, VERSION},
    invitation::Body,
    keys::Secret,
    ledger::Ledger,
    membership::Membership,
    messages::{Hello, Update, Welcome},
    record::{Card, Claim, PhotoId, Race, Round},
    state::State,
};

#[test]
fn the_encoding_changes_only_with_the_version() {
    let [host, guest] = [1, 2].map(|byte| SecretKey::from_bytes(&[byte; 32]));
    let (secret, inviter): (Secret, _) = (encoding::decode(&[3; 16]).unwrap(), host.public().into());
    let membership = Membership::founding(inviter).admit(&secret, &host, guest.public().into(), 4).unwrap();
    let race = Race { starter_rank: 5, seed: 6 };
    let round = Round { number: 7, race: Some(race), photo: PhotoId::of(&photo(1)).unwrap(), size: size() };
    let addresses = vec![SocketAddrV4::new([192, 168, 1, 20].into(), 50_000)];

    let mut ledger = Ledger::new(
        guest,
        secret,
        Card::new(membership.clone(), "Zoë".to_owned().try_into().unwrap(), round),
    );
    ledger.report((Moves(8), 2));
    ledger.edit_card(|card| {
        (card.addresses, card.has_photo) = (addresses.clone(), true);
        card.claim = Some(Claim::Finished { path: "R2D".parse().unwrap(), time: seconds(9) });
    });
    let update = Update {
        cards: vec![ledger.me.card.clone()],
        pulses: vec![(ledger.me.pulse.clone().unwrap(), true)],
        links: Some(vec![inviter]),
        race_clock: Some((race, -10)),
    };
    let everything = encoding::encode(&(
        Invitation(Body { inviter, secret, relay: None, addresses }).to_string(),
        Hello { version: VERSION, secret, is_newcomer: true },
        Welcome { membership, round },
        update,
        Ticket::of(&State::new(ledger, None)),
    ));
    assert_eq!((VERSION, &blake3::hash(&everything).to_hex()[..16]), (1, "46b470fedcd3e807"));
}

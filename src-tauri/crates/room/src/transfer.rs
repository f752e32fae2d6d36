//! Getting the photo from whichever players have it, and giving it to those who do not.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::Arc,
    time::Duration,
};

use iroh::endpoint::Connection;
use n0_future::{
    task::JoinSet,
    time::{Instant, sleep, sleep_until, timeout},
};
use rand::seq::IteratorRandom;

use crate::{
    RoomError,
    channel::{self, MAX_HELLO_BYTES},
    encoding::{self, Violation},
    keys::PlayerId,
    platform,
    record::PhotoId,
    shared::Shared,
    state::State,
};

/// How long one source gets before another is asked as well. The first is not cancelled, so a slow
/// network still gets there and a source that dawdles on purpose delays nobody for long.
const HEAD_START: Duration = Duration::from_secs(2);
const MAX_SOURCES: usize = 3;
const TRANSFER_TIMEOUT: Duration = Duration::from_secs(120);
/// The least time between two photos on one link.
const REQUEST_PAUSE: Duration = Duration::from_millis(500);

/// Keeps this device supplied with the current round's photo.
pub(crate) async fn keep_photo(shared: &Shared) {
    let missing =
        |state: &State| (state.photo.is_none() && state.ended.is_none()).then(|| state.ledger.round().photo);
    loop {
        let wanted = shared.until(missing).await;
        tokio::select! {
            () = obtain(shared, wanted) => {}
            () = shared.until(|state| (missing(state) != Some(wanted)).then_some(())) => {}
        }
    }
}

async fn obtain(shared: &Shared, wanted: PhotoId) {
    let photo = download(shared, wanted).await;
    let (check, candidate) = (shared.config.check_photo.clone(), photo.clone());
    // A decoder that panics has refused the photo.
    let is_usable = platform::run_blocking(move || check(&candidate)).await.unwrap_or(false);
    shared.change(|state| match is_usable {
        _ if state.ledger.round().photo != wanted => {}
        true => state.photo = Some((wanted, photo)),
        // The hash matched, so no other source would send anything better.
        false => state.end(RoomError::BadPhoto),
    });
}

async fn download(shared: &Shared, wanted: PhotoId) -> Arc<[u8]> {
    let (mut transfers, mut busy, mut attempts) = (JoinSet::new(), BTreeSet::new(), BTreeMap::new());
    let mut next_request = Instant::now();
    loop {
        let next_source = async {
            sleep_until(next_request).await;
            shared.until(|state| choose_source(state, wanted, &busy, &attempts)).await
        };
        tokio::select! {
            (source, connection) = next_source, if transfers.len() < MAX_SOURCES => {
                busy.insert(source);
                *attempts.entry(source).or_default() += 1;
                next_request = Instant::now() + HEAD_START;
                transfers.spawn(async move {
                    (source, timeout(TRANSFER_TIMEOUT, request(connection, wanted)).await)
                });
            }
            Some(Ok((source, result))) = transfers.join_next() => {
                if let Ok(Ok(photo)) = result {
                    return photo;
                }
                busy.remove(&source);
                next_request = next_request.min(Instant::now() + REQUEST_PAUSE);
            }
        }
    }
}

/// Any of the least tried holders, so that the load spreads and a liar is asked last.
fn choose_source(
    state: &State,
    wanted: PhotoId,
    busy: &BTreeSet<PlayerId>,
    attempts: &BTreeMap<PlayerId, u32>,
) -> Option<(PlayerId, Connection)> {
    let holders = state.links.iter().filter(|(id, _)| {
        let card = state.ledger.other(**id).map(|member| &member.card);
        !busy.contains(id) && card.is_some_and(|card| card.has_photo && card.round.photo == wanted)
    });
    let fewest = holders.clone().map(|(id, _)| attempts.get(id)).min()?;
    let (id, link) = holders.filter(|(id, _)| attempts.get(id) == fewest).choose(&mut rand::rng())?;
    Some((*id, link.connection.clone()))
}

pub(crate) async fn request(connection: Connection, wanted: PhotoId) -> Result<Arc<[u8]>, Violation> {
    let (mut send, mut receive) = connection.open_bi().await.map_err(|_| Violation)?;
    channel::write(&mut send, &wanted).await?;
    let mut photo = vec![0; wanted.length as usize];
    channel::fill(&mut receive, &mut photo).await?;
    if PhotoId::of(&photo) == Ok(wanted) { Ok(photo.into()) } else { Err(Violation) }
}

/// Answers one request at a time, for as long as the connection lasts.
pub(crate) async fn serve(shared: &Shared, peer: PlayerId, connection: &Connection) {
    shared.until(|state| state.ledger.other(peer).filter(|member| !member.card.has_left).map(drop)).await;
    while let Ok((mut send, mut receive)) = connection.accept_bi().await {
        let answer = async {
            let wanted =
                encoding::decode(&channel::read_frame(&mut receive, MAX_HELLO_BYTES).await.ok()?).ok()?;
            let (_, photo) = shared.read(|state| state.photo.clone()).filter(|(id, _)| *id == wanted)?;
            send.write_all(&photo).await.ok()
        };
        // A request that fails just ends its stream, and the peer asks someone else.
        let _ = timeout(TRANSFER_TIMEOUT, answer).await;
        drop((send, receive));
        sleep(REQUEST_PAUSE).await;
    }
}

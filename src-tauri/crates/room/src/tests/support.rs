use std::{
    cmp::Reverse,
    collections::{BinaryHeap, HashSet},
    sync::Arc,
    time::Duration,
};

use photoslide_puzzle::{Board, Level, Path, Size};
use tokio::time::timeout;

use crate::{Config, Invitation, Outcome, Phase, Player, Reach, Room, RoomState};

/// Only a broken test waits this long.
pub const FOREVER: Duration = Duration::from_secs(60);

pub fn config(name: &str) -> Config {
    Config { name: name.into(), loopback_only: true, check_photo: Arc::new(|_| true) }
}

pub fn size() -> Size {
    Size::new(3, 3).unwrap()
}

/// Many packets long, and different for each `variant`.
pub fn photo(variant: u8) -> Vec<u8> {
    let mut photo = vec![0; 40_000];
    blake3::Hasher::new().update(&[variant]).finalize_xof().fill(&mut photo);
    photo
}

pub fn seconds(count: u64) -> Duration {
    Duration::from_secs(count)
}

pub async fn host(name: &str) -> Room {
    Room::host(config(name), Reach::Local, photo(1), size(), Level::Full).await.unwrap()
}

/// By way of its link, as a player would get it.
pub async fn invitation(room: &Room) -> Invitation {
    let state = until(room, |state| state.invitation.is_some()).await;
    Invitation::find(&state.invitation.unwrap().to_string()).unwrap()
}

/// Joins, and waits until both sides know that the guest has the photo.
pub async fn join(name: &str, inviter: &Room) -> Room {
    let guest = Room::join(config(name), &invitation(inviter).await, None).await.unwrap();
    until_player(inviter, name, |player| player.has_photo).await;
    guest
}

/// Ann, who hosts, then Ben and Cy, all aware of each other.
pub async fn trio() -> [Room; 3] {
    let ann = host("Ann").await;
    let (ben, cy) = (join("Ben", &ann).await, join("Cy", &ann).await);
    until_all_present(&[&ann, &ben, &cy]).await;
    [ann, ben, cy]
}

pub fn now(room: &Room) -> RoomState {
    room.state().borrow().clone()
}

pub async fn until(room: &Room, holds: impl Fn(&RoomState) -> bool) -> RoomState {
    let mut states = room.state();
    let reached = timeout(FOREVER, async { states.wait_for(holds).await.unwrap().clone() }).await;
    reached.unwrap_or_else(|_| panic!("the room stayed at {:?}", now(room)))
}

pub async fn until_player(room: &Room, name: &str, holds: impl Fn(&Player) -> bool) -> Player {
    let find =
        |state: &RoomState| state.players.iter().find(|player| player.name == name && holds(player)).cloned();
    find(&until(room, |state| find(state).is_some()).await).unwrap()
}

pub async fn until_all_present(rooms: &[&Room]) {
    for room in rooms {
        until(room, |state| state.players.iter().filter(|player| player.present).count() == rooms.len())
            .await;
    }
}

pub async fn board(room: &Room, round: u32) -> Board {
    match until(room, |state| state.round == round && state.phase != Phase::Lobby).await.phase {
        Phase::Race { board } => board,
        Phase::Lobby => unreachable!(),
    }
}

/// Solves the round's board, and returns the outcome that the others should see.
pub async fn finish(room: &Room, round: u32, time: Duration) -> Option<Outcome> {
    let path = solve(&board(room, round).await);
    room.finish(round, path.clone(), time);
    Some(Outcome::Finished { time, moves: path.moves() })
}

pub fn names(state: &RoomState) -> Vec<&str> {
    state.players.iter().map(|player| player.name.as_str()).collect()
}

pub fn host_name(state: &RoomState) -> Option<&str> {
    state.players.iter().find(|player| player.is_host).map(|player| player.name.as_str())
}

/// Greedy search, which is plenty for 3x3.
pub fn solve(start: &Board) -> Path {
    let mut nodes = vec![(start.clone(), Path::default())];
    let (mut open, mut seen) = (BinaryHeap::from([(Reverse(start.distance()), 0)]), HashSet::new());
    loop {
        let (board, path) = nodes[open.pop().unwrap().1].clone();
        if board.is_solved() {
            return path;
        }
        for cell in 0..board.size().cells() {
            let (mut board, mut path) = (board.clone(), path.clone());
            if let Some(slide) = board.slide_from(cell).filter(|_| seen.insert(board.clone())) {
                path.push(slide);
                open.push((Reverse(board.distance()), nodes.len()));
                nodes.push((board, path));
            }
        }
    }
}

pub async fn poll(mut holds: impl FnMut() -> bool) {
    let polling = async {
        while !holds() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    };
    timeout(FOREVER, polling).await.expect("the condition never held");
}

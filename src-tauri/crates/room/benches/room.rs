//! Sixteen players in one process, on loopback. It fails if a figure misses its target.

use std::{
    process::ExitCode,
    sync::Arc,
    time::{Duration, Instant, SystemTime},
};

use photoslide_puzzle::{Level, Moves, Size};
use photoslide_room::{Config, Invitation, MAX_PLAYERS, Phase, Reach, Room, RoomError, RoomState};
use tokio::{
    task::JoinSet,
    time::{sleep, timeout},
};

const PHOTO_BYTES: usize = 600_000;
const MEMORY_GROWTH_MB: f64 = 5.0;
const ROOMS: usize = 5;
const REPORTS_PER_PLAYER: u32 = 10;
/// Four slides a second from each player, which is a fast pace.
const SLIDE_INTERVAL: Duration = Duration::from_millis(250);

#[tokio::main]
async fn main() -> ExitCode {
    let memory = memory_over_many_rooms().await;
    let (mut photo_times, mut progress_times) = (Vec::new(), Vec::new());
    for _ in 0..ROOMS {
        let (rooms, time) = fill_room().await;
        photo_times.push(time);
        progress_times.extend(race(&rooms).await);
    }
    let profile = if cfg!(debug_assertions) { "dev" } else { "release" };
    println!("Rooms: {MAX_PLAYERS} players on loopback, {} KB photo, {profile} profile", PHOTO_BYTES / 1000);
    let met = [
        show("everyone holds the photo", photo_times, Duration::from_secs(2)),
        show("progress reaches all the others", progress_times, Duration::from_millis(100)),
        show("an unreachable host is reported", vec![give_up_on_host().await], Duration::from_secs(10)),
        memory.is_none_or(show_memory),
    ];
    if met.contains(&false) { ExitCode::FAILURE } else { ExitCode::SUCCESS }
}

/// Prints the figures, and says whether the 95th percentile meets the target.
fn show(what: &str, mut times: Vec<Duration>, target: Duration) -> bool {
    times.sort();
    let percentile = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1];
    let [median, high, worst] = [50, 95, 100].map(|percent| percentile(percent).as_secs_f64() * 1000.0);
    let is_met = percentile(95) <= target;
    println!(
        "{what:<32} median {median:6.1} ms  95% {high:6.1} ms  worst {worst:6.1} ms  of {:<3}  target {target:?}: {}",
        times.len(),
        if is_met { "met" } else { "MISSED" },
    );
    is_met
}

fn show_memory([early, late]: [f64; 2]) -> bool {
    let is_met = late - early <= MEMORY_GROWTH_MB;
    let verdict = if is_met { "met" } else { "MISSED" };
    println!(
        "resident after 10 rooms {early:.1} MB, after 100 {late:.1} MB  target +{MEMORY_GROWTH_MB} MB: {verdict}"
    );
    is_met
}

/// Resident megabytes after 10 and 100 rooms of two, where the system tells.
async fn memory_over_many_rooms() -> Option<[f64; 2]> {
    let mut resident = Vec::new();
    for _ in 0..100 {
        let (host, invitation) = host().await;
        let guest = Room::join(config(1), &invitation, None).await.unwrap();
        until(&guest, |state| state.has_photo).await;
        for room in [&guest, &host] {
            room.leave().await;
        }
        tokio::join!(guest.close(), host.close());
        let status = std::fs::read_to_string("/proc/self/status").ok()?;
        let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmRSS:"))?;
        resident.push(kilobytes.trim_end_matches("kB").trim().parse::<f64>().ok()? / 1024.0);
    }
    Some([resident[9], resident[99]])
}

fn config(player: usize) -> Config {
    Config { name: player.to_string(), loopback_only: true, check_photo: Arc::new(|_| true) }
}

async fn host() -> (Room, Invitation) {
    let mut photo = vec![0; PHOTO_BYTES];
    rand::fill(&mut photo[..]);
    let room =
        Room::host(config(0), Reach::Local, photo, Size::new(4, 4).unwrap(), Level::Full).await.unwrap();
    let invitation = room.state().borrow().invitation.clone().unwrap();
    (room, invitation)
}

async fn until(room: &Room, holds: impl Fn(&RoomState) -> bool) {
    timeout(Duration::from_secs(60), room.state().wait_for(holds)).await.unwrap().unwrap();
}

/// From fifteen guests opening the invitation at once to the last of them holding the photo.
async fn fill_room() -> (Arc<[Room]>, Duration) {
    let (host, invitation) = host().await;
    let (began, mut guests) = (Instant::now(), JoinSet::new());
    for player in 1..MAX_PLAYERS {
        let invitation = invitation.clone();
        guests.spawn(async move {
            let room = Room::join(config(player), &invitation, None).await.unwrap();
            until(&room, |state| state.has_photo).await;
            room
        });
    }
    let guests = guests.join_all().await;
    let time = began.elapsed();
    ([host].into_iter().chain(guests).collect(), time)
}

/// Everyone slides at once. Each sample is from one report to the last device showing it.
async fn race(rooms: &Arc<[Room]>) -> Vec<Duration> {
    rooms[0].start().unwrap();
    let began = rooms[0].state().borrow().began.unwrap();
    for room in rooms.iter() {
        until(room, |state| state.phase != Phase::Lobby).await;
    }
    sleep(began.duration_since(SystemTime::now()).unwrap_or_default()).await;
    let mut players = JoinSet::new();
    for player in 0..MAX_PLAYERS {
        players.spawn(play(rooms.clone(), player));
    }
    players.join_all().await.concat()
}

async fn play(rooms: Arc<[Room]>, player: usize) -> Vec<Duration> {
    let me = rooms[player].state().borrow().players.iter().find(|player| player.is_me).unwrap().id.clone();
    let Phase::Race { board } = rooms[player].state().borrow().phase.clone() else { unreachable!() };
    let mut times = Vec::new();
    sleep(SLIDE_INTERVAL.mul_f64(rand::random())).await;
    for moves in (1..=REPORTS_PER_PLAYER).map(Moves) {
        let began = Instant::now();
        rooms[player].report(1, moves, &board);
        for room in rooms.iter() {
            until(room, |state| state.players.iter().any(|player| player.id == me && player.moves == moves))
                .await;
        }
        times.push(began.elapsed());
        sleep(SLIDE_INTERVAL.saturating_sub(began.elapsed())).await;
    }
    times
}

async fn give_up_on_host() -> Duration {
    let (host, invitation) = host().await;
    let mut states = host.state();
    drop(host);
    // The state's sender goes when the host's task has finished closing its endpoint.
    while states.changed().await.is_ok() {}
    let began = Instant::now();
    assert_eq!(Room::join(config(1), &invitation, None).await.err(), Some(RoomError::Unreachable));
    began.elapsed()
}

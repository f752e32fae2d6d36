use photoslide_room::{self as room, Phase, RoomState};
use web_time::SystemTime;

use crate::{Fault, boundary::milliseconds, games::types::Size};

for_page! { Serialize:
    /// What a guest sees before joining.
    pub struct InvitationView {
        /// Set if the room is over the internet.
        pub relay: Option<String>,
    }

    pub struct RoomView {
        round: u32,
        size: Size,
        /// The photo, once this device has it.
        picture: Option<String>,
        photo_kept: bool,
        racing: bool,
        /// Set once the race is on and this device has its board.
        race: Option<RaceView>,
        players: Vec<Player>,
        connected: bool,
        invitation: Option<String>,
        relay: Option<String>,
        /// Why the room has ended, or why this device cannot save its part in it.
        trouble: Option<Fault>,
    }

    pub struct RaceView {
        game: u32,
        /// Milliseconds since 1970.
        starts_at: f64,
    }

    pub struct Player {
        id: String,
        name: String,
        is_me: bool,
        is_host: bool,
        present: bool,
        has_photo: bool,
        moves: u32,
        placed: u8,
        /// Set by a result that replayed.
        time_ms: Option<u32>,
        gave_up: bool,
    }
}

impl RoomView {
    pub fn new(
        state: &RoomState,
        photo: Option<(String, bool)>,
        race: Option<RaceView>,
        trouble: Option<Fault>,
    ) -> Self {
        Self {
            round: state.round,
            size: state.size.into(),
            photo_kept: photo.as_ref().is_some_and(|&(_, kept)| kept),
            picture: photo.map(|(picture, _)| picture),
            racing: matches!(state.phase, Phase::Race { .. }),
            race,
            players: state.players.iter().map(Player::from).collect(),
            connected: state.connected,
            invitation: state.invitation.as_ref().map(ToString::to_string),
            relay: state.relay.clone(),
            trouble: state.ended.map(Fault::from).or(trouble),
        }
    }
}

impl RaceView {
    pub fn new(game: u32, start: SystemTime) -> Self {
        let since_1970 = start.duration_since(SystemTime::UNIX_EPOCH).unwrap_or_default();
        Self { game, starts_at: since_1970.as_millis() as f64 }
    }
}

impl From<&room::Player> for Player {
    fn from(player: &room::Player) -> Self {
        let (time_ms, moves) = match player.outcome {
            Some(room::Outcome::Finished { time, moves }) => (Some(milliseconds(time)), moves),
            _ => (None, player.moves),
        };
        Self {
            id: player.id.clone(),
            name: player.name.clone(),
            is_me: player.is_me,
            is_host: player.is_host,
            present: player.present,
            has_photo: player.has_photo,
            moves: moves.0,
            placed: player.placed,
            time_ms,
            gave_up: matches!(player.outcome, Some(room::Outcome::GaveUp)),
        }
    }
}

//! The player's own time in a race.

use web_time::{Duration, Instant, SystemTime};

use crate::Clock;

const COUNTDOWN: Duration = Duration::from_secs(3);
/// The two clocks drift apart by less than this unless one is set.
const DRIFT: Duration = Duration::from_millis(500);

/// The time of day runs on while a phone sleeps, but can be set back. This is the steady clock that holds it to
/// account: it had reached `elapsed` when the countdown ended, or will then.
#[derive(Clone, Copy)]
pub struct RaceClock {
    from: Instant,
    elapsed: Duration,
}

impl RaceClock {
    /// `played` is the time that the game has saved.
    pub fn new(start: SystemTime, played: Duration, clock: &dyn Clock) -> Self {
        let wall = clock.wall();
        let countdown = start.duration_since(wall).unwrap_or_default().min(COUNTDOWN);
        Self {
            from: if played.is_zero() { clock.now() + countdown } else { clock.now() },
            elapsed: wall.duration_since(start).unwrap_or_default().max(played),
        }
    }

    /// The time of day of the player's start: `start`, or an earlier one if the time of day has been set back.
    pub fn corrected(&self, start: SystemTime, clock: &dyn Clock) -> SystemTime {
        let (now, wall) = (clock.now(), clock.wall());
        let elapsed = self.elapsed + now.duration_since(self.from);
        let latest = (wall + self.from.duration_since(now)).checked_sub(elapsed);
        latest.filter(|&latest| latest + DRIFT < start).unwrap_or(start)
    }
}

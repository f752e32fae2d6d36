use std::time::Duration;

use web_time::{Instant, SystemTime, UNIX_EPOCH};

use crate::record::Race;

const COUNTDOWN_MILLISECONDS: i64 = 3000;

/// When a race starts or started, by this device's clocks.
#[derive(Clone, Copy)]
pub(crate) struct Start {
    pub race: Race,
    at: Instant,
    /// An `Instant` means nothing after a restart, so the ticket keeps this.
    pub unix_milliseconds: i64,
}

impl Start {
    pub fn after_countdown(race: Race) -> Self {
        Self::new(race, -COUNTDOWN_MILLISECONDS)
    }

    pub fn new(race: Race, elapsed_milliseconds: i64) -> Self {
        let elapsed = elapsed_milliseconds.max(-COUNTDOWN_MILLISECONDS);
        let (now, distance) = (Instant::now(), Duration::from_millis(elapsed.unsigned_abs()));
        let at = if elapsed < 0 { now + distance } else { now.checked_sub(distance).unwrap_or(now) };
        Self { race, at, unix_milliseconds: unix_milliseconds().saturating_sub(elapsed) }
    }

    pub fn restored(race: Race, started: i64) -> Self {
        Self { unix_milliseconds: started, ..Self::new(race, unix_milliseconds().saturating_sub(started)) }
    }

    /// Negative in the countdown. An `Instant` stands still while a phone sleeps, and in a browser cannot lie
    /// before the page was loaded; the time of day can be set back. So the one that has run further is right.
    pub fn elapsed_milliseconds(&self) -> i64 {
        let now = Instant::now();
        let (since, until) = (now.duration_since(self.at), self.at.duration_since(now));
        let steady = since.as_millis() as i64 - until.as_millis() as i64;
        steady.max(unix_milliseconds().saturating_sub(self.unix_milliseconds))
    }

    pub fn race_clock(&self) -> (Race, i64) {
        (self.race, self.elapsed_milliseconds())
    }

    pub fn time_of_day_after(&self, delay: Duration) -> Option<SystemTime> {
        let start = Duration::from_millis(self.unix_milliseconds.try_into().ok()?);
        UNIX_EPOCH.checked_add(start.checked_add(delay)?)
    }
}

fn unix_milliseconds() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as i64)
}

//! When a race starts, by clocks that sleep, jump and disagree.
//!
//! The race clock runs on an `Instant`, which nobody can set but which stands still while a phone sleeps. The
//! time of day runs on, and can jump. So the race clock catches up with the time of day only as far as a peer's
//! clock has also run, and one device's jump reaches no other.

use std::time::Duration;

use web_time::{Instant, SystemTime, UNIX_EPOCH};

use crate::record::Race;

const COUNTDOWN_MILLISECONDS: i64 = 3000;
/// Two race clocks that are closer than this agree.
const TOLERANCE_MILLISECONDS: i64 = 1500;
/// What waited for a suspended device is read well within this.
const BACKLOG: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
enum Source {
    Known,
    /// A peer's word, which may have waited to be read, and which no later word has borne out.
    Hearsay,
    /// The saved start lies in the future, so the time of day has been set back.
    Lost,
}

#[derive(Clone, Copy)]
pub(crate) struct Start {
    pub race: Race,
    /// The race clock showed `milliseconds` at `at`. In a browser no `Instant` lies before the page's loading.
    at: Instant,
    milliseconds: i64,
    source: Source,
    /// An `Instant` means nothing after a restart, so the ticket keeps this.
    pub unix_milliseconds: i64,
}

impl Start {
    pub fn after_countdown(race: Race) -> Self {
        Self::new(race, -COUNTDOWN_MILLISECONDS)
    }

    pub fn reported(race: Race, elapsed_milliseconds: i64) -> Self {
        Self { source: Source::Hearsay, ..Self::new(race, elapsed_milliseconds) }
    }

    pub fn restored(race: Race, started: i64) -> Self {
        let elapsed = unix_milliseconds().saturating_sub(started);
        let source = if elapsed < -COUNTDOWN_MILLISECONDS { Source::Lost } else { Source::Known };
        Self { unix_milliseconds: started, source, ..Self::new(race, elapsed) }
    }

    fn new(race: Race, elapsed_milliseconds: i64) -> Self {
        let milliseconds = elapsed_milliseconds.max(-COUNTDOWN_MILLISECONDS);
        let unix_milliseconds = unix_milliseconds().saturating_sub(milliseconds);
        Self { race, at: Instant::now(), milliseconds, source: Source::Known, unix_milliseconds }
    }

    /// Negative in the countdown.
    fn elapsed_milliseconds(&self) -> i64 {
        self.milliseconds.saturating_add(self.at.elapsed().as_millis() as i64)
    }

    /// Zero in the countdown.
    pub fn elapsed(&self) -> Duration {
        Duration::from_millis(self.elapsed_milliseconds().try_into().unwrap_or(0))
    }

    pub fn race_clock(&self) -> (Race, i64) {
        (self.race, self.elapsed_milliseconds())
    }

    /// Takes in a peer's race clock, and returns how much earlier the race turns out to have started.
    ///
    /// A device that was suspended reads on waking that the race "starts in three seconds". It keeps its
    /// countdown, and learns from the next message that it is late.
    pub fn compare(&mut self, reported: i64) -> Option<Duration> {
        let mine = self.elapsed_milliseconds();
        let missed = reported.saturating_sub(mine);
        if self.source == Source::Lost {
            *self = Self::new(self.race, reported);
        } else if missed <= TOLERANCE_MILLISECONDS {
            if missed >= -TOLERANCE_MILLISECONDS && self.at.elapsed() >= BACKLOG {
                self.source = Source::Known;
            }
        } else if self.source == Source::Hearsay {
            *self = Self::reported(self.race, reported);
            return Some(Duration::from_millis(missed.unsigned_abs()));
        } else {
            let slept_until = reported.min(unix_milliseconds().saturating_sub(self.unix_milliseconds));
            self.milliseconds = self.milliseconds.saturating_add(slept_until.saturating_sub(mine).max(0));
        }
        None
    }

    /// Takes the time of day afresh, in case it has been set since the start was heard of.
    pub fn read_time_of_day(&mut self) {
        self.unix_milliseconds = unix_milliseconds().saturating_sub(self.elapsed_milliseconds());
    }

    pub fn time_of_day_after(&self, delay: Duration) -> Option<SystemTime> {
        let start = Duration::from_millis(self.unix_milliseconds.try_into().ok()?);
        UNIX_EPOCH.checked_add(start.checked_add(delay)?)
    }
}

fn unix_milliseconds() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as i64)
}

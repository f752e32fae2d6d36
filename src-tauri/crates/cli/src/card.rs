//! What a single card and a set's cards are both made with.

use clap::builder::PossibleValuesParser;
use photoslide_challenge::{Challenge, ChallengeError, InSet};
use photoslide_puzzle::{Board, Level, Size, plain};

use crate::caption;

/// Where a card's code leads, if not to the app.
pub const SITE: Option<&str> = option_env!("PHOTOSLIDE_SITE");

#[derive(clap::Args)]
pub struct Options {
    /// Columns by rows, 3 to 10 each: 4 or 4x5
    #[arg(long)]
    pub size: Size,
    /// How far from solved: gentle, medium or full
    #[arg(long, default_value = "full")]
    level: Level,
    /// The sender's name
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    from: String,
    /// A line that the player reads after winning
    #[arg(long, default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    note: String,
    /// The language of the words on the picture
    #[arg(long, default_value = "en", value_parser = PossibleValuesParser::new(caption::languages()))]
    pub language: String,
}

impl Options {
    pub fn challenge(&self, seed: u64, set: Option<InSet>) -> Result<Challenge, ChallengeError> {
        let challenge = Challenge {
            board: Board::shuffled_at(self.size, self.level, seed),
            level: Some(self.level),
            from: plain(&self.from),
            note: plain(&self.note),
            to_beat: None,
            set,
        };
        challenge.check().map(|()| challenge)
    }
}

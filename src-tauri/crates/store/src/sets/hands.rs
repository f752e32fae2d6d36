//! A player's way through a set.

use photoslide_puzzle::Level;
use serde::{Deserialize, Serialize};

use super::Set;
use crate::{
    Belongings, PictureId, PlayerId, Result, SetId, Summary, Tx,
    columns::{Moment, Queries, Text},
    rows::{HandRow, Row},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Difficulty {
    /// The short side. Each board's shape follows its photo's frame.
    pub side: u8,
    pub level: Level,
}

/// How a player is going through a set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hand {
    pub set: SetId,
    pub difficulty: Difficulty,
    /// The last that they began.
    pub picture: PictureId,
    /// When they began it, in milliseconds since 1970.
    pub taken_at: i64,
    /// Earlier wins were an earlier time through.
    since: Moment,
}

impl From<HandRow> for Hand {
    fn from(HandRow { of_set, side, level: Text(level), picture, since, taken_at, .. }: HandRow) -> Self {
        Self { set: of_set, difficulty: Difficulty { side, level }, picture, taken_at: taken_at.0, since }
    }
}

impl Set {
    /// The picture to go on with. `None` once the set has been played through.
    pub fn next(&self, hand: Option<&Hand>) -> Option<&PictureId> {
        self.left_from(hand.map(|hand| &hand.picture), hand).next()
    }

    /// The picture to go on with once this one is won.
    pub fn after(&self, picture: &PictureId, hand: Option<&Hand>) -> Option<&PictureId> {
        self.left_from(Some(picture), hand).find(|next| *next != picture)
    }

    /// Those that are yet to be won this time through, from `first` to the end and round again.
    fn left_from(
        &self,
        first: Option<&PictureId>,
        hand: Option<&Hand>,
    ) -> impl Iterator<Item = &PictureId> + use<'_> {
        let since = Some(hand.map(|hand| hand.since).unwrap_or_default());
        let (passed, ahead) =
            self.members.split_at(first.and_then(|first| self.place_of(first)).unwrap_or(0));
        ahead
            .iter()
            .chain(passed)
            .filter(move |member| member.last_won_at < since)
            .map(|member| &member.picture)
    }
}

impl Belongings<'_> {
    pub fn hand(self, set: SetId) -> Result<Option<Hand>> {
        Ok(HandRow::select(self.database, "player = ? AND of_set = ?", (self.player, set.0))?
            .pop()
            .map(Hand::from))
    }

    /// That of the set that they took last, apart from those that they received.
    pub fn latest_hand(self) -> Result<Option<Hand>> {
        let condition = "player = ?1 AND of_set NOT IN (SELECT id FROM sets WHERE player = ?1)
            ORDER BY taken_at DESC, of_set LIMIT 1";
        Ok(HandRow::select(self.database, condition, [self.player])?.pop().map(Hand::from))
    }

    /// Their latest game that goes on with this picture of a set, at this difficulty.
    pub fn game_in_set(
        self,
        set: SetId,
        picture: &PictureId,
        difficulty: Difficulty,
    ) -> Result<Option<Summary>> {
        let condition =
            "picture = ? AND in_set = ? AND +status = 'playing' AND +player = ? ORDER BY played_at DESC";
        let games = self.store.summaries(condition, (picture, set, self.player), usize::MAX)?;
        Ok(games.into_iter().find(|Summary { puzzle, .. }| {
            let size = puzzle.start.size();
            puzzle.level == Some(difficulty.level)
                && size.columns().min(size.rows()) == usize::from(difficulty.side)
        }))
    }
}

impl Tx<'_> {
    /// Notes that a player begins one of a set's pictures. If it is `anew`, all of them are to be won again.
    pub fn take_in_hand(
        &mut self,
        player: PlayerId,
        set: &Set,
        picture: PictureId,
        Difficulty { side, level }: Difficulty,
        anew: bool,
    ) -> Result<()> {
        let since = if anew {
            set.members.iter().filter_map(|member| member.last_won_at).max().map(Moment::next)
        } else {
            self.of(player).hand(set.id)?.map(|hand| hand.since)
        };
        let latest: Option<Moment> =
            self.database.first("SELECT max(taken_at) FROM hands WHERE player = ?", [player])?;
        let (since, taken_at) = (since.unwrap_or_default(), Moment::after(latest));
        HandRow { player, of_set: set.id, side, level: Text(level), picture, since, taken_at }
            .save(&self.database)
    }
}

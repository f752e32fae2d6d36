//! What was sent to a player with no score to beat.

use photoslide_puzzle::Status;
use photoslide_store::{Belongings, GameId, Member, PictureId, Set, SetKind};

use super::sets::SetView;
use crate::{Reply, play::types::Size};

for_page! { Serialize:
    /// A received set, or a single card.
    pub struct Gift {
        /// A single card has the id of the set of all single cards, and counts only itself.
        set: SetView,
        /// May be empty.
        from: String,
        /// Null once all that has come is solved.
        next: Option<PictureId>,
        /// The next, or else the first. The rest is about this one.
        picture: PictureId,
        number: u32,
        game: GameId,
        size: Size,
        state: GiftState,
    }

    pub enum GiftState {
        New,
        Begun,
        GaveUp,
        Solved,
    }
}

impl Gift {
    /// Those with anything to solve or still to come, newest first.
    pub fn waiting(mine: Belongings) -> Reply<Vec<Self>> {
        let mut gifts = Vec::new();
        for set in mine.gifts()? {
            if !set.missing.is_empty() || !set.members.iter().all(Member::is_solved) {
                gifts.extend(Self::of(mine, &set)?);
            }
        }
        Ok(gifts)
    }

    /// `None` for a challenge with a score.
    pub fn of(mine: Belongings, set: &Set) -> Reply<Option<Self>> {
        let next = set.next(mine.hand(set.id)?.as_ref());
        let member = &set.members[next.and_then(|next| set.place_of(next)).unwrap_or(0)];
        let game = mine.games_of_gift(&member.picture)?.into_iter().next();
        let Some(game) = game.filter(|game| game.puzzle.mode.is_gift()) else { return Ok(None) };
        let is_single = set.kind == SetKind::Sent;
        Ok(Some(Self {
            set: SetView::of(mine, set)?,
            from: if is_single { game.puzzle.message.from } else { set.sender.clone() },
            next: next.cloned(),
            picture: member.picture.clone(),
            number: member.number,
            game: game.id,
            size: game.puzzle.start.size().into(),
            state: match game.status {
                Status::Playing if game.moves.0 > 0 => GiftState::Begun,
                _ if member.is_solved() => GiftState::Solved,
                Status::GaveUp => GiftState::GaveUp,
                _ => GiftState::New,
            },
        }))
    }
}

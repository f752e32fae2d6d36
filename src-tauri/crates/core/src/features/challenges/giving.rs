//! Making the cards of a set.

use std::{mem, sync::Arc};

use parking_lot::Mutex;
use photoslide_challenge::{Challenge, InSet, MAX_PARTS, SetTag};
use photoslide_puzzle::{Board, plain};
use photoslide_store::{Difficulty, PictureId, PlayerId, SetId, SetKind};

use super::{
    cards::{CardId, Cards, CardsMade},
    sending::decoded,
    tasks::DrawCard,
};
use crate::{
    Control, Core, Fault, Reply,
    features::album::{cache::Cut, framing, pictures},
    ground::command::commands,
};

commands! {
    make_cards[player](giving: Giving) -> Vec<CardId>;
    stop_cards() -> ();
}

for_page! { Deserialize:
    pub struct Giving {
        /// The set that the pictures are from, if any.
        set: Option<SetId>,
        /// One alone goes as a single card.
        pictures: Vec<PictureId>,
        name: String,
        from: String,
        /// For the photos that have no caption.
        note: String,
        difficulty: Difficulty,
        /// The lettering of each card, as a PNG in base 64.
        captions: Vec<String>,
        /// Where the codes lead if not to the app.
        site: Option<String>,
    }
}

/// The making that is under way.
#[derive(Default)]
struct Latest(Mutex<Arc<Control>>);

struct Making<'a> {
    core: &'a Core,
    player: PlayerId,
    giving: &'a Giving,
    tag: SetTag,
    control: &'a Arc<Control>,
}

/// Draws two at a time, and cancels any earlier making. The same pictures in the same order are the same set on the
/// same boards, so that a recipient knows them when they are sent again.
async fn make_cards(core: &Core, player: PlayerId, giving: Giving) -> Reply<Vec<CardId>> {
    giving.pictures.first().ok_or(Fault::Missing)?;
    if giving.pictures.len() > MAX_PARTS.into() {
        return Err(Fault::TooManyPhotos { limit: MAX_PARTS.into() });
    }
    // Anyone may send the built-in pictures, so the pictures alone do not tell one set from another.
    let set = giving.set.map_or(Ok(None), |set| core.read(player, |mine| mine.set(set)))?;
    let source = set.filter(|set| set.kind == SetKind::Own).map_or(player.0, |set| set.id.0);
    let contents = giving.pictures.iter().fold(source.to_string(), |all, picture| format!("{all} {picture}"));
    let control = &begin(core);
    let making = Making { core, player, giving: &giving, tag: SetTag::of(contents.as_bytes()), control };
    let halves = async { tokio::try_join!(making.every_other(0), making.every_other(1)) };
    let (mut cards, others) = control.unless_cancelled(halves).await?;
    cards.extend(others);
    cards.sort_by_key(|&(place, _)| place);
    let cards = cards.into_iter().map(|(_, jpeg)| jpeg).zip(giving.pictures).collect();
    Ok(core.part::<Cards>().add_set(player, cards))
}

pub async fn stop_cards(core: &Core) -> Reply<()> {
    begin(core);
    Ok(())
}

fn begin(core: &Core) -> Arc<Control> {
    let control = Arc::<Control>::default();
    mem::replace(&mut *core.part::<Latest>().0.lock(), Arc::clone(&control)).cancel();
    core.live.publish(|CardsMade(count)| *count = 0);
    control
}

impl Making<'_> {
    async fn every_other(&self, first: usize) -> Reply<Vec<(usize, Vec<u8>)>> {
        let mut cards = Vec::new();
        for place in (first..self.giving.pictures.len()).step_by(2) {
            cards.push((place, self.draw(place).await?));
            self.core.live.publish(|CardsMade(count)| *count += 1);
        }
        Ok(cards)
    }

    async fn draw(&self, place: usize) -> Reply<Vec<u8>> {
        let Self { core, player, giving, tag, control } = *self;
        let (picture, Difficulty { side, level }) = (&giving.pictures[place], giving.difficulty);
        let jpeg = pictures::whole(core, player, picture).await?.into();
        let (size, crop) = framing::board_for(core, picture, side).await?;
        let caption = core.saves(|saves| Ok(saves.caption(picture)?))?;
        let (part, parts) = (place as u8 + 1, giving.pictures.len() as u8);
        let challenge = Challenge {
            board: Board::shuffled_at(size, level, u64::from_le_bytes(tag.0) ^ place as u64),
            level: Some(level),
            from: plain(&giving.from),
            note: plain(if caption.is_empty() { &giving.note } else { &caption }),
            to_beat: None,
            set: (parts > 1).then(|| InSet { id: tag, name: plain(&giving.name), part, parts }),
        };
        let (caption, site) = (decoded(giving.captions.get(place).cloned())?, giving.site.clone());
        let card = DrawCard { challenge, photo: Cut { jpeg, crop, size }, caption, site };
        Ok(core.run(card, control).await.map_err(pictures::as_saved)?.into_vec())
    }
}

//! The set that photos become when they are added together.

use photoslide_store::{PictureId, SetId, Store, Tx};

use crate::Reply;

/// The named value that holds the set of a batch that has not come to its end.
const UNFINISHED: &str = "unfinished set";

#[derive(Clone)]
pub struct Gathering {
    set: Option<SetId>,
    /// Those that wait for the set. It takes two photos to make one, and one of them new.
    waiting: Vec<PictureId>,
    has_new: bool,
    /// The set of a batch that was cut short, which this one completes if they have a photo in common.
    unfinished: Option<SetId>,
}

impl Gathering {
    pub fn new(store: &Store) -> Reply<Self> {
        Ok(Self { set: None, waiting: Vec::new(), has_new: false, unfinished: store.value(UNFINISHED)? })
    }

    pub fn set(&self) -> Option<SetId> {
        self.set
    }

    /// The player may dissolve the set or delete its photos at any moment. Then the rest begin another.
    pub fn take(&mut self, tx: &mut Tx, picture: &PictureId, is_new: bool) -> Reply<()> {
        self.has_new |= is_new;
        if !self.waiting.contains(picture) {
            self.waiting.push(picture.clone());
        }
        self.waiting.retain(|picture| tx.is_in_album(picture).unwrap_or(true));
        let mut gathered = self.set.map_or(Ok(Vec::new()), |set| tx.pictures_of(set))?;
        self.set.take_if(|_| gathered.is_empty());
        if let Some(earlier) = self.unfinished
            && tx.pictures_of(earlier)?.contains(picture)
        {
            self.set.map_or(Ok(()), |set| tx.dissolve_set(set))?;
            gathered.append(&mut self.waiting);
            (self.set, self.unfinished, self.waiting) = (Some(earlier), None, gathered);
        }
        let set = match self.set {
            Some(set) => set,
            None if self.has_new && self.waiting.len() > 1 => *self.set.insert(tx.add_set()?),
            None => return Ok(()),
        };
        self.waiting.drain(..).try_for_each(|picture| tx.add_to_set_by_day(set, &picture))?;
        Ok(tx.set_value(UNFINISHED, &set)?)
    }

    pub fn finish(&self, tx: &mut Tx) -> Reply<()> {
        Ok(if self.set.is_some() { tx.clear_value(UNFINISHED) } else { Ok(()) }?)
    }
}

//! How adding many photos is going, and then how it went. It is saved for as long as any are left, so that it can be
//! told after a kill.

use std::mem::discriminant;

use photoslide_store::{SetId, Tx};

use crate::{Core, Fault, Reply};

const SAVED: &str = "adding";

for_page! { Serialize, Deserialize:
    #[derive(Default)]
    pub struct Adding {
        total: usize,
        /// Those that were added, known or skipped, cards among them.
        done: usize,
        /// It stays then, until the player has seen it.
        pub is_over: bool,
        /// Those that are new to the album.
        added: usize,
        /// Those that were in it already.
        known: usize,
        /// The cards that were new, and those that had come before.
        cards: usize,
        doubles: usize,
        /// The commonest cause first.
        skipped: Vec<Skipped>,
        /// The films and lists of edits that came with Live Photos. They are not in the total.
        companions: usize,
        /// Once it is over, those that were never tried.
        left: usize,
        /// Why they were not, unless that was Cancel or a kill.
        stopped: Option<Fault>,
        /// The set that they have become.
        set: Option<SetId>,
        #[serde(skip)]
        batches_under_way: usize,
    }

    /// The files that could not be added for one cause.
    pub struct Skipped {
        fault: Fault,
        count: usize,
        /// That of the first. Empty where the system gives none.
        name: String,
    }
}

impl Adding {
    pub fn count(&mut self, is_new: bool, set: Option<SetId>) {
        self.done += 1;
        *if is_new { &mut self.added } else { &mut self.known } += 1;
        self.set = set;
    }

    pub fn count_card(&mut self, is_new: bool) {
        self.done += 1;
        *if is_new { &mut self.cards } else { &mut self.doubles } += 1;
    }

    fn close_if_idle(&mut self) {
        self.is_over = self.batches_under_way == 0;
        self.left = if self.is_over { self.total.saturating_sub(self.done) } else { 0 };
    }
}

/// Files that come while others are being added are counted with them.
pub fn begin(core: &Core, files: usize, companions: usize) {
    open(core, &|adding| {
        (adding.total, adding.companions) = (adding.total + files, adding.companions + companions);
        (adding.batches_under_way, adding.stopped) = (adding.batches_under_way + 1, None);
    });
}

pub fn refuse(core: &Core, fault: Fault) {
    open(core, &|adding| adding.stopped = Some(fault.clone()));
}

fn open(core: &Core, change: &dyn Fn(&mut Adding)) {
    core.live.publish(|adding: &mut Option<Adding>| {
        adding.take_if(|adding| adding.is_over);
        let adding = adding.get_or_insert_default();
        change(adding);
        adding.close_if_idle();
    });
}

pub fn skip(core: &Core, name: String, fault: Fault) {
    let is_alike = |other: &Fault| match (&fault, other) {
        (Fault::PhotoUnsupported { format: one }, Fault::PhotoUnsupported { format: other }) => one == other,
        _ => discriminant(&fault) == discriminant(other),
    };
    change(core, |Adding { done, skipped, .. }| {
        *done += 1;
        let mut cause = match skipped.iter().position(|cause| is_alike(&cause.fault)) {
            Some(at) => skipped.remove(at),
            None => Skipped { fault: fault.clone(), count: 0, name },
        };
        cause.count += 1;
        skipped.insert(skipped.partition_point(|other| other.count >= cause.count), cause);
    });
    save(core);
}

pub fn end(core: &Core, stopped: Option<Fault>) {
    change(core, |adding| {
        adding.batches_under_way = adding.batches_under_way.saturating_sub(1);
        adding.stopped = stopped.or(adding.stopped.take());
        adding.close_if_idle();
    });
    save(core);
}

pub fn change(core: &Core, change: impl FnOnce(&mut Adding)) {
    core.live.publish(|adding: &mut Option<Adding>| adding.as_mut().map(change));
}

/// Saves it as it will be after `change`, which the page must not hear of before the commit.
pub fn save_with(core: &Core, tx: &mut Tx, change: impl FnOnce(&mut Adding)) -> Reply<()> {
    let mut adding = core.live.current::<Option<Adding>>().unwrap_or_default();
    change(&mut adding);
    Ok(if adding.done < adding.total { tx.set_value(SAVED, &adding) } else { tx.clear_value(SAVED) }?)
}

pub fn save(core: &Core) {
    core.log.tolerate("saving how many photos are left", core.transact(|tx| save_with(core, tx, |_| ())));
}

/// Tells of the photos that a kill or Cancel left before this launch.
pub fn recall(core: &Core) -> Reply<()> {
    if let Some(mut saved) = core.saves(|saves| Ok(saves.value::<Adding>(SAVED)?))? {
        saved.close_if_idle();
        core.live.publish(|adding: &mut Option<Adding>| _ = adding.get_or_insert(saved));
    }
    Ok(())
}

/// Does nothing while photos are being added.
pub async fn forget_adding(core: &Core) -> Reply<()> {
    core.live.publish(|adding: &mut Option<Adding>| adding.take_if(|adding| adding.is_over));
    save(core);
    Ok(())
}

//! What is on its way into the saved queue. A file may take minutes to come, and seconds to open.

use std::sync::Arc;

use photoslide_store::ArrivalId;
use tokio::sync::{Mutex, watch};

use crate::{
    Core, Fault, Reply,
    features::photos::{import::Running, tally::Adding},
    ground::{
        parts::Sent,
        saves::{Overview, Tagged},
    },
};

for_page! { Serialize:
    #[derive(Copy)]
    pub enum WaitingKind {
        Invitation,
        ChallengeLink,
        Picture,
    }

    pub struct Waiting {
        id: ArrivalId,
        kind: WaitingKind,
    }
}

/// An arrival that is not saved yet, or that failed and has yet to be told.
#[derive(Clone)]
pub struct Coming {
    id: ArrivalId,
    kind: WaitingKind,
    pub running: Arc<Running>,
    outcome: watch::Receiver<Option<Reply<()>>>,
}

/// Held while a file is opened, so that files keep their order and only one is in memory.
#[derive(Default)]
pub struct Turn(pub Mutex<()>);

pub fn new_id() -> ArrivalId {
    ArrivalId(rand::random::<u32>().into())
}

/// Lists an arrival at once, and has `save` put it in the saved queue.
pub fn receive<F>(
    core: &Arc<Core>,
    kind: WaitingKind,
    save: impl FnOnce(Arc<Core>, ArrivalId, Arc<Running>) -> F,
) where
    F: Future<Output = Reply<()>> + Sent,
{
    let (id, running, (tell, outcome)) = (new_id(), Running::new(), watch::channel(None));
    core.live.publish(|all: &mut Vec<Coming>| {
        all.push(Coming { id, kind, running: Arc::clone(&running), outcome })
    });
    let (owner, control) = (Arc::clone(core), Arc::clone(&running.control));
    let saving = save(Arc::clone(core), id, running);
    core.workers.spawn(Box::pin(async move {
        let outcome = control.unless_cancelled(saving).await;
        if let Ok(()) | Err(Fault::Cancelled) = outcome {
            forget(&owner, id);
        }
        drop(owner);
        tell.send_replace(Some(outcome));
    }));
}

pub fn coming(core: &Core, id: ArrivalId) -> Option<Coming> {
    core.live.current::<Vec<Coming>>().into_iter().find(|coming| coming.id == id)
}

impl Coming {
    /// Waits until it is saved. A failure is given once.
    pub async fn outcome(mut self, core: &Core) -> Reply<()> {
        let outcome = self.outcome.wait_for(Option::is_some).await.ok().and_then(|outcome| outcome.clone());
        forget(core, self.id);
        outcome.unwrap_or(Err(Fault::Cancelled))
    }
}

pub fn forget(core: &Core, id: ArrivalId) {
    core.live.publish(|all: &mut Vec<Coming>| all.retain(|coming| coming.id != id));
}

pub async fn cancel_all(core: &Core) {
    let all: Vec<Coming> = core.live.publish(std::mem::take);
    all.iter().for_each(|coming| coming.running.control.cancel());
    finish_saving(core).await;
}

pub async fn finish_saving(core: &Core) {
    for mut coming in core.live.current::<Vec<Coming>>() {
        // It has ended either way.
        _ = coming.outcome.wait_for(Option::is_some).await;
    }
    drop(core.part::<Turn>().0.lock().await);
}

/// What waits for the current player, oldest first.
pub fn waiting(core: &Core) -> Vec<Waiting> {
    // In this order, so that one that is being saved just now is in either list.
    let (coming, overview) = (core.live.current::<Vec<Coming>>(), core.live.current::<Overview>());
    let player = overview.current.map(|player| player.id);
    let saved = overview.arrivals.iter().filter(|saved| saved.taken_by.is_none() || saved.taken_by == player);
    // Cards that come together are shown together, once they are all in.
    let is_adding = core.live.current::<Option<Adding>>().is_some_and(|adding| !adding.is_over);
    let mut groups = Vec::new();
    let saved = saved.filter(|saved| {
        let Tagged { kind, group } = &saved.what;
        let is_first = group.is_none() || !groups.contains(&(kind, group));
        groups.push((kind, group));
        is_first && !(is_adding && ["gift", "challenge"].contains(&kind.as_str()))
    });
    let saved = saved.map(|saved| {
        let kind = match saved.what.kind.as_str() {
            "invitation" => WaitingKind::Invitation,
            "challengeLink" => WaitingKind::ChallengeLink,
            _ => WaitingKind::Picture,
        };
        Waiting { id: saved.id, kind }
    });
    let unsaved = coming.iter().filter(|coming| overview.arrivals.iter().all(|saved| saved.id != coming.id));
    saved.chain(unsaved.map(|&Coming { id, kind, .. }| Waiting { id, kind })).collect()
}

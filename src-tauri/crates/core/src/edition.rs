//! How much of the game a build holds. The linker keeps only what a shell's edition names, so a browser can
//! start on a small module and fetch the whole one later.

use std::sync::Arc;

use photoslide_store::Store;

use crate::{
    BoxFuture, Control, Core, Reply, backup, challenge, command::Command, dispatch, help, photos, room,
    work::Performer,
};

pub struct Edition {
    pub(crate) rooms: Option<Rooms>,
    /// These and the tasks are beyond those that every edition has.
    pub(crate) commands: &'static [&'static [Command]],
    tasks: &'static [&'static [Performer]],
}

/// Every way from the rest of the core into the network's code. An edition without them never opens the saves
/// of a player who has been in a room.
pub(crate) struct Rooms {
    pub rejoin: fn(Arc<Core>) -> BoxFuture<Reply<()>>,
    pub leave: fn(Arc<Core>) -> BoxFuture<Reply<()>>,
    pub resume: fn(&Core),
    pub drop_past_names: fn(&mut Store) -> Reply<()>,
    pub leads_to_present_room: fn(&Core, &str) -> Reply<bool>,
}

impl Edition {
    pub const WHOLE: &Self = &Self {
        rooms: Some(Rooms {
            rejoin: |core| Box::pin(async move { room::rejoin(&core).await }),
            leave: |core| Box::pin(async move { room::leave(&core).await }),
            resume: room::resume,
            drop_past_names: room::past_rooms::drop_names,
            leads_to_present_room: room::leads_to_present_room,
        }),
        commands: &[backup::COMMANDS, room::COMMANDS, help::paste::COMMANDS, challenge::sending::COMMANDS],
        tasks: &[challenge::TASKS, help::REVIEW_TASKS, photos::ANY_FORMAT_TASKS],
    };

    /// Solo play on JPEGs. It has no rooms, backups or reviews, and makes and reads no cards or films.
    pub const SMALL: &Self = &Self { rooms: None, commands: &[], tasks: &[] };

    /// Whether this is the edition to try. Only the whole one can tell that no part lists a task.
    pub fn can_perform(&self, request: &[u8]) -> bool {
        self.rooms.is_some() || self.performers().any(|performer| performer.is_for(request))
    }

    /// Does the work that [`Workers::run`](crate::Workers::run) was handed, on this thread, and returns its answer.
    pub fn perform(&self, request: Vec<u8>, control: &Control) -> Vec<u8> {
        Performer::perform(self.performers(), request, control)
    }

    fn performers(&self) -> impl Iterator<Item = &'static Performer> {
        dispatch::TASKS.into_iter().chain(self.tasks.iter().copied()).flatten()
    }
}

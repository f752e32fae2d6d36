//! How much of the game a build holds. The linker keeps only what a shell's edition names, so a browser can
//! start on a small module and fetch the whole one later.

use super::{games, launch};
use crate::{
    Control,
    features::{
        album, arrivals, backup, challenges, deleting, help, matches, photos, players, rooms,
        rooms::network::Network, sets,
    },
    ground::{command::Command, work::Performer},
    play::score,
    views,
};

/// These and the tasks are what every edition has.
const COMMANDS: [&[Command]; 13] = [
    album::COMMANDS,
    arrivals::COMMANDS,
    backup::status::COMMANDS,
    challenges::COMMANDS,
    deleting::COMMANDS,
    games::COMMANDS,
    help::COMMANDS,
    launch::COMMANDS,
    matches::COMMANDS,
    photos::COMMANDS,
    players::COMMANDS,
    sets::COMMANDS,
    views::COMMANDS,
];

const TASKS: [&[Performer]; 6] =
    [score::TASKS, help::TASKS, album::TASKS, album::FACE_TASKS, photos::TASKS, matches::TASKS];

pub struct Edition {
    /// An edition without it never opens the saves of a player who has been in a room.
    pub(crate) network: Option<&'static Network>,
    /// These and the tasks are beyond those that every edition has.
    commands: &'static [&'static [Command]],
    tasks: &'static [&'static [Performer]],
}

impl Edition {
    pub const WHOLE: &Self = &Self {
        network: Some(&rooms::NETWORK),
        commands: &[backup::COMMANDS, rooms::COMMANDS, help::paste::COMMANDS, challenges::sending::COMMANDS],
        tasks: &[challenges::TASKS, help::REVIEW_TASKS, photos::ANY_FORMAT_TASKS],
    };

    /// Solo play on JPEGs. It has no rooms, backups or reviews, and makes and reads no cards or films.
    pub const SMALL: &Self = &Self { network: None, commands: &[], tasks: &[] };

    /// Whether this is the edition to try. Only the whole one can tell that no part lists a task.
    pub fn can_perform(&self, request: &[u8]) -> bool {
        self.network.is_some() || self.performers().any(|performer| performer.is_for(request))
    }

    /// Does the work that [`Workers::run`](crate::Workers::run) was handed, on this thread, and returns its answer.
    pub fn perform(&self, request: Vec<u8>, control: &Control) -> Vec<u8> {
        Performer::perform(self.performers(), request, control)
    }

    pub(crate) fn commands(&self) -> impl Iterator<Item = &'static Command> {
        COMMANDS.into_iter().chain(self.commands.iter().copied()).flatten()
    }

    fn performers(&self) -> impl Iterator<Item = &'static Performer> {
        TASKS.into_iter().chain(self.tasks.iter().copied()).flatten()
    }
}

//! The ways in: a shell's calls, each passed to the part of the game that answers it.

use std::sync::Arc;

use photoslide_store::{GameId, PictureId};
use serde_json::Value;

use crate::{
    Control, Core, Edition, Fault, Reply, Shell, album, arrival, backup,
    challenge::{self, cache::CardId},
    command::Command,
    deleting, games, help, history, journey, launch, photos, players, room, side_by_side,
    work::Performer,
};

/// These and the tasks are what every edition has.
const COMMANDS: [&[Command]; 13] = [
    arrival::COMMANDS,
    backup::status::COMMANDS,
    challenge::COMMANDS,
    deleting::COMMANDS,
    games::COMMANDS,
    help::COMMANDS,
    history::COMMANDS,
    journey::COMMANDS,
    launch::COMMANDS,
    album::COMMANDS,
    photos::COMMANDS,
    players::COMMANDS,
    side_by_side::COMMANDS,
];

pub const TASKS: [&[Performer]; 5] =
    [games::TASKS, help::TASKS, album::TASKS, photos::TASKS, side_by_side::TASKS];

fn commands(edition: &Edition) -> impl Iterator<Item = &'static Command> {
    COMMANDS.into_iter().chain(edition.commands.iter().copied()).flatten()
}

impl Core {
    /// The saves are opened on first use.
    pub fn new(shell: Shell) -> Arc<Self> {
        Self::of_edition(shell, Edition::WHOLE)
    }

    pub fn of_edition(shell: Shell, edition: &'static Edition) -> Arc<Self> {
        let core = Arc::new(Self::on(shell, edition));
        core.workers.spawn(Box::pin(games::keep_saving_the_clock(Arc::downgrade(&core))));
        core
    }

    pub fn has_command(name: &str) -> bool {
        commands(Edition::WHOLE).any(|command| command.name == name)
    }

    /// Whether a core of the whole edition must take over before this command is called.
    pub fn needs_whole_edition(&self, name: &str) -> bool {
        match name {
            _ if self.edition.rooms.is_some() => false,
            "launch" => room::has_been_in_one(self),
            _ => !commands(self.edition).any(|command| command.name == name),
        }
    }

    /// Runs one of the page's commands. A failure is logged.
    pub async fn call(self: Arc<Self>, name: &str, arguments: Value) -> Reply<Value> {
        let command = commands(self.edition).find(|command| command.name == name);
        let command = command.ok_or_else(|| Fault::unexpected(format!("there is no command {name}")))?;
        players::child::admit(&self, name)?;
        let arguments = if arguments.is_null() { Value::Object(Default::default()) } else { arguments };
        let answer = (command.run)(Arc::clone(&self), arguments).await;
        answer.inspect_err(|fault| self.log.fault(command.name, fault))
    }

    /// The JPEG that a name stands for. A name holds ids only, never a path:
    /// `picture-ID`, `thumbnail-ID`, `cover-ID`, `opening-ID`, `wish-ID`, `card-ID`, `board-GAME` or
    /// `tile-GAME-NUMBER`. The page may add `.` and a number, to tell a picture from how it was framed before.
    /// The card of a film is a GIF.
    pub async fn picture(&self, name: &str) -> Option<Vec<u8>> {
        match name.split('.').next()?.split_once('-')? {
            ("opening", id) => photos::thumbnail(self, id),
            ("wish", id) => photos::wished_file(self, id),
            ("cover", id) => album::cover(self, &PictureId(id.to_owned())).await.ok(),
            ("picture", id) => album::whole(self, &PictureId(id.to_owned())).await.ok(),
            ("thumbnail", id) => album::thumbnail(self, &PictureId(id.to_owned())).await.ok(),
            ("board", game) => {
                Some(album::sliced(self, GameId(game.parse().ok()?)).await.ok()?.board.to_vec())
            }
            ("tile", rest) => {
                let (game, number) = rest.split_once('-')?;
                let (game, index) =
                    (GameId(game.parse().ok()?), number.parse::<usize>().ok()?.checked_sub(1)?);
                Some(album::sliced(self, game).await.ok()?.tiles.get(index)?.to_vec())
            }
            ("card", id) => self.challenges.card(CardId(id.parse().ok()?)),
            _ => None,
        }
    }
}

/// Does any task of [`Workers::run`](crate::Workers::run), on this thread, and returns its answer.
pub fn perform(request: Vec<u8>, control: &Control) -> Vec<u8> {
    Edition::WHOLE.perform(request, control)
}

/// What `ui/src/backend/types.ts` should hold.
#[cfg(feature = "typescript")]
pub fn typescript() -> String {
    let mut declarations = crate::typescript::Declarations::default();
    commands(Edition::WHOLE).for_each(|command| (command.describe)(&mut declarations));
    declarations.file()
}

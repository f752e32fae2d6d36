//! The ways in: a shell's calls, each passed to the part of the game that answers it.

use std::sync::Arc;

use photoslide_store::{GameId, PictureId};
use serde_json::Value;

use crate::{
    Control, Core, Fault, Reply, Shell, album, arrival, backup,
    challenge::{self, cache::CardId},
    command::Command,
    deleting, games, help, history, launch, photos, room,
    work::Performer,
};

const COMMANDS: [&[Command]; 11] = [
    arrival::COMMANDS,
    backup::COMMANDS,
    challenge::COMMANDS,
    deleting::COMMANDS,
    games::COMMANDS,
    help::COMMANDS,
    history::COMMANDS,
    launch::COMMANDS,
    album::COMMANDS,
    photos::COMMANDS,
    room::COMMANDS,
];

const TASKS: [&[Performer]; 5] = [challenge::TASKS, games::TASKS, help::TASKS, album::TASKS, photos::TASKS];

fn commands() -> impl Iterator<Item = &'static Command> {
    COMMANDS.into_iter().flatten()
}

impl Core {
    /// The saves are opened on first use.
    pub fn new(shell: Shell) -> Arc<Self> {
        let core = Arc::new(Self::on(shell));
        core.workers.spawn(Box::pin(games::keep_saving_the_clock(Arc::downgrade(&core))));
        core
    }

    pub fn has_command(name: &str) -> bool {
        commands().any(|command| command.name == name)
    }

    /// Runs one of the page's commands. A failure is logged.
    pub async fn call(self: Arc<Self>, name: &str, arguments: Value) -> Reply<Value> {
        let command = commands().find(|command| command.name == name);
        let command = command.ok_or_else(|| Fault::unexpected(format!("there is no command {name}")))?;
        let arguments = if arguments.is_null() { Value::Object(Default::default()) } else { arguments };
        let answer = (command.run)(Arc::clone(&self), arguments).await;
        answer.inspect_err(|fault| self.log.fault(command.name, fault))
    }

    /// The JPEG that a name stands for. A name holds ids only, never a path:
    /// `pick-ID`, `picture-ID`, `thumbnail-ID`, `card-ID`, `board-GAME` or `tile-GAME-NUMBER`.
    pub async fn picture(&self, name: &str) -> Option<Vec<u8>> {
        match name.split_once('-')? {
            ("pick", id) => photos::picture(self, id),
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

/// Does the work that [`Workers::run`](crate::Workers::run) was handed, on this thread, and returns its answer.
pub fn perform(request: Vec<u8>, control: &Control) -> Vec<u8> {
    Performer::perform(TASKS.into_iter().flatten(), request, control)
}

/// What `ui/src/backend/types.ts` should hold.
#[cfg(feature = "typescript")]
pub fn typescript() -> String {
    let mut declarations = crate::typescript::Declarations::default();
    commands().for_each(|command| (command.describe)(&mut declarations));
    declarations.file()
}

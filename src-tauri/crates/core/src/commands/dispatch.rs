//! A shell's calls, each passed to the part of the game that answers it.

use std::sync::{Arc, OnceLock};

use photoslide_store::{ArrivalId, GameId, PictureId};
use serde_json::Value;

use super::allowed;
use crate::{
    Control, Core, Edition, Fault, Reply, Shell,
    features::{
        album::{pictures, thumbnails},
        arrivals,
        challenges::cards::{CardId, Cards},
        photos,
        rooms::network,
    },
    ground::command::Command,
    play::table::keep_saving_the_clock,
};

/// They would show the player a dialog once more.
const NEVER_REPEATED: [&str; 4] = ["pick_photos", "open_backup", "share_card", "save_card"];

impl Core {
    /// The saves are opened on first use.
    pub fn new(shell: Shell) -> Arc<Self> {
        Self::of_edition(shell, Edition::WHOLE)
    }

    pub fn of_edition(shell: Shell, edition: &'static Edition) -> Arc<Self> {
        let core = Arc::new(Self::on(shell));
        core.part::<OnceLock<&Edition>>().get_or_init(|| edition);
        edition.network.inspect(|rooms| network::install(&core, rooms));
        core.workers.spawn(Box::pin(keep_saving_the_clock(Arc::downgrade(&core))));
        core
    }

    /// The names of all the page's commands.
    pub fn commands() -> impl Iterator<Item = &'static str> {
        Edition::WHOLE.commands().map(|command| command.name)
    }

    fn command(&self, name: &str) -> Option<&'static Command> {
        self.part::<OnceLock<&Edition>>().get()?.commands().find(|command| command.name == name)
    }

    /// Whether a core of the whole edition must take over before this command is called. Saves that do not open
    /// hold no room.
    pub fn needs_whole_edition(&self, name: &str) -> bool {
        match name {
            _ if network::of(self).is_some() => false,
            "launch" => self.saves(|saves| Ok(saves.has_rooms()?)).unwrap_or(false),
            _ => self.command(name).is_none(),
        }
    }

    /// Runs one of the page's commands. A failure is logged.
    pub async fn call(self: Arc<Self>, name: &str, arguments: Value) -> Reply<Value> {
        let command =
            self.command(name).ok_or_else(|| Fault::unexpected(format!("there is no command {name}")))?;
        allowed::admit(&self, name)?;
        let arguments = if arguments.is_null() { Value::Object(Default::default()) } else { arguments };
        let mut answer = (command.run)(Arc::clone(&self), arguments.clone()).await;
        // It has changed nothing, and the saves are mended as they open again.
        if matches!(answer, Err(Fault::StorageDamaged)) && !NEVER_REPEATED.contains(&name) {
            answer = (command.run)(Arc::clone(&self), arguments).await;
        }
        answer.inspect_err(|fault| self.log.fault(command.name, fault))
    }

    /// The JPEG that a name stands for, if the current player may see it. A name holds ids only, never a path:
    /// `picture-ID`, `thumbnail-ID`, `cover-ID`, `framed-ID`, `opening-ID`, `wish-ID`, `arrival-ID`, `card-ID`, `board-GAME`,
    /// `guide-GAME` or `tile-GAME-NUMBER`. The page may add `.` and a number, to tell a picture from how it was framed before.
    /// The card of a film is a GIF.
    pub async fn picture(&self, name: &str) -> Option<Vec<u8>> {
        let ((kind, id), player) = (name.split('.').next()?.split_once('-')?, self.player().ok()?);
        let picture = PictureId(id.to_owned());
        let sliced = async |game: &str| pictures::sliced(self, player, GameId(game.parse().ok()?)).await.ok();
        match kind {
            "opening" => photos::thumbnail(self, id),
            "wish" => photos::wished_file(self, id),
            "cover" => thumbnails::cover(self, player, &picture).await.ok(),
            "framed" => thumbnails::framed(self, player, &picture).await.ok(),
            "picture" => pictures::whole(self, player, &picture).await.ok(),
            "thumbnail" => thumbnails::thumbnail(self, player, &picture).await.ok(),
            "board" => Some(sliced(id).await?.board.to_vec()),
            "guide" => sliced(id).await.map(|sliced| sliced.guide.as_ref().unwrap_or(&sliced.board).to_vec()),
            "tile" => {
                let (game, number) = id.split_once('-')?;
                Some(sliced(game).await?.tiles.get(number.parse::<usize>().ok()?.checked_sub(1)?)?.to_vec())
            }
            "arrival" => {
                let id = ArrivalId(id.parse().ok()?);
                self.saves(|saves| arrivals::card(saves, player, id)).ok()
            }
            "card" => self.part::<Cards>().get(player, CardId(id.parse().ok()?)),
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
    let mut declarations = crate::ground::typescript::Declarations::default();
    Edition::WHOLE.commands().for_each(|command| (command.describe)(&mut declarations));
    declarations.file()
}

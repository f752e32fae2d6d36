//! What comes from outside the game.

pub mod waiting;

use photoslide_room::Invitation;

use crate::{Core, Incoming, Reply, command::commands, work::Performer};

commands! {
    take_link() -> Option<String>;
}

pub const TASKS: &[Performer] = &[];

impl Core {
    /// Shows the player a link that opened the app.
    pub fn offer_link(&self, link: String) {
        self.publish(|live| live.link = Some(link));
    }

    /// Shows the player a file that was shared, dropped or pasted into the app.
    pub fn offer_photo(&self, file: Incoming) {
        *self.waiting.0.lock() = Some(file);
        self.publish(|live| live.arrived = true);
    }
}

/// Hands over the link that opened the app, unless the player is in its room already: Android delivers
/// a link again when it restarts a process that the link began.
async fn take_link(core: &Core) -> Reply<Option<String>> {
    let mut link = None;
    core.publish(|live| link = live.link.take());
    let invitation = link.as_deref().and_then(|link| Invitation::find(link).ok());
    let is_used = core.saves(|saves| {
        Ok(saves.room.as_ref().zip(invitation).is_some_and(|(room, invitation)| room.came_in_by(&invitation)))
    })?;
    Ok(if is_used { None } else { link })
}

//! A challenge's link, which sends the player off to their chat for the picture. The system may end the app
//! meanwhile, so whose picture they went for is saved.

use photoslide_challenge::{Challenge, is_link};
use photoslide_room::unwrap_links;
use photoslide_store::Store;

use crate::{Core, Reply};

/// The named value that holds the sender's name.
const AWAITED: &str = "awaited sender";

/// `None` if it is no challenge's link, and empty if it names nobody, is damaged or is from a newer version.
pub fn sender_in(link: &str) -> Option<String> {
    let unwrapped = unwrap_links(link);
    let sender = || Challenge::sender_in_short_link(link).or_else(|| Challenge::sender_in_code(&unwrapped));
    is_link(&unwrapped).then(|| sender().unwrap_or_default())
}

pub fn remember(core: &Core, from: &str) {
    core.log.tolerate("noting a link", core.saves(|saves| Ok(saves.store.set_value(AWAITED, &from)?)));
}

pub fn awaited_sender(store: &Store) -> Reply<Option<String>> {
    Ok(store.value(AWAITED)?)
}

pub fn forget(store: &mut Store) -> Reply<()> {
    Ok(store.clear_value(AWAITED)?)
}

/// The player has left the link's page without the picture.
pub async fn forget_challenge_link(core: &Core) -> Reply<()> {
    core.saves(|saves| forget(&mut saves.store))
}

//! The people who share a device.

pub mod child;

use photoslide_room::Name;
use photoslide_store::{Player, PlayerId};

use crate::{
    Core, Fault, Reply,
    command::commands,
    deleting::delete,
    settings::{Settings, SettingsChange},
};

/// As many as there are colours.
const MOST_PLAYERS: usize = 8;

commands! {
    save_player(player: Option<PlayerId>, name: String, colour: u8, is_child: bool) -> PlayerId;
    switch_player(player: PlayerId) -> Settings;
    delete_player(player: PlayerId) -> ();
}

/// Changes a player, or adds one. The current player cannot become a child, so there is always a grown-up.
async fn save_player(
    core: &Core,
    player: Option<PlayerId>,
    name: String,
    colour: u8,
    is_child: bool,
) -> Reply<PlayerId> {
    let name = Name::try_from(name)?.as_str().to_owned();
    core.saves(|saves| {
        saves.rearrange(|store| {
            let (players, current) = (store.players()?, store.player());
            let id = match player {
                Some(id) if players.iter().all(|player| player.id != id) => return Err(Fault::Missing),
                Some(id) if id == current && is_child => return Err(Fault::OutOfStep),
                Some(id) => id,
                None if players.len() >= MOST_PLAYERS => {
                    return Err(Fault::TooManyPlayers { limit: MOST_PLAYERS });
                }
                None => store.new_player_id()?,
            };
            if players.iter().any(|other| other.id != id && other.name.to_lowercase() == name.to_lowercase())
            {
                return Err(Fault::NameTaken);
            }
            let settings =
                player.is_none().then(|| SettingsChange::for_new_player(store, &name)).transpose()?;
            store.save_player(&Player { id, name, colour, is_child })?;
            settings.map_or(Ok(()), |settings| store.as_player(id, |store| settings.save(store)))?;
            Ok(id)
        })
    })
}

/// Answers with that player's settings.
async fn switch_player(core: &Core, player: PlayerId) -> Reply<Settings> {
    let settings = core.saves(|saves| {
        if saves.room.is_some() {
            return Err(Fault::AlreadyInRoom);
        }
        saves.rearrange(|store| {
            store.switch_player(player)?;
            Settings::load(store)
        })
    })?;
    core.undo.lock().take();
    Ok(settings)
}

/// Deletes someone other than the current player, with their games, records and settings.
async fn delete_player(core: &Core, player: PlayerId) -> Reply<()> {
    delete(core, |store| {
        if player == store.player() {
            return Err(Fault::OutOfStep);
        }
        Ok(store.delete_player(player)?)
    })
}

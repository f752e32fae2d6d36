//! What the player deletes. How long other things live is the store's to say.

use std::sync::Arc;

use parking_lot::Mutex;
use photoslide_store::{DeletedGame, GameId, PictureId, PlayerId, Settings, StoreError, Tx};

use super::{
    arrivals::inbox,
    backup::BackupWork,
    challenges::{cards::Cards, giving},
    daily,
    photos::{batch, tally},
    rooms::network,
};
use crate::{Core, Fault, Reply, ground::command::commands};

commands! {
    delete_game[player](game: GameId) -> bool;
    undo_delete_game[player]() -> ();
    delete_pictures[player](pictures: Vec<PictureId>) -> ();
    delete_player[me](player: PlayerId) -> ();
    delete_everything() -> Settings;
}

/// The game that was last deleted. It is only in memory, and only until something else is deleted.
type Undo = Mutex<Option<DeletedGame>>;

/// Returns whether its picture went too, as one that was sent does with its last game.
async fn delete_game(core: &Core, player: PlayerId, game: GameId) -> Reply<bool> {
    let deleted = delete(core, player, |tx| match tx.of(player).summary(game) {
        Ok(game) if game.player == Some(player) => Ok(tx.delete_game(&game)?),
        // A second tap must not cost the first its Undo.
        Ok(_) | Err(StoreError::Missing) => Err(Fault::Cancelled),
        Err(error) => Err(error.into()),
    })?;
    Ok(core.part::<Undo>().lock().insert(deleted).took_picture())
}

async fn undo_delete_game(core: &Core, player: PlayerId) -> Reply<()> {
    let undo = core.part::<Undo>();
    let mut undo = undo.lock();
    let deleted = undo.as_ref().filter(|deleted| deleted.player() == Some(player)).ok_or(Fault::Missing)?;
    core.play(player, |play| play.rearrange(|tx| Ok(tx.bring_back(deleted)?)))?;
    *undo = None;
    Ok(())
}

async fn delete_pictures(core: &Core, player: PlayerId, pictures: Vec<PictureId>) -> Reply<()> {
    delete(core, player, |tx| {
        tx.delete_pictures(player, &pictures)?;
        daily::replace_deleted_pictures(tx)
    })
}

/// Nobody deletes themselves, so there is always a grown-up.
async fn delete_player(core: &Core, me: PlayerId, player: PlayerId) -> Reply<()> {
    delete(core, me, |tx| {
        if player == tx.current_player()?.id { Err(Fault::OutOfStep) } else { Ok(tx.delete_player(player)?) }
    })
}

/// Answers with the settings that a first launch has.
async fn delete_everything(core: &Arc<Core>) -> Reply<Settings> {
    core.part::<BackupWork>().cancel();
    inbox::cancel_all(core).await;
    batch::stop_adding(core).await?;
    tally::forget_adding(core).await?;
    if let Some(rooms) = network::of(core) {
        // The room is left even if that cannot be saved.
        core.log.tolerate("leaving a room", (rooms.leave)(Arc::clone(core)).await);
    }
    giving::stop_cards(core).await?;
    core.part::<Cards>().clear();
    core.part::<Undo>().lock().take();
    core.device.forget_shared();
    core.erase_saves().await?;
    // The games that were on screen are gone, and so is every list.
    core.play(core.player()?, |play| play.rearrange(|_| Ok(())))?;
    core.live.count(|versions| versions.changes += 1);
    Ok(Settings::default())
}

/// It works on a full disk too, and leaves no copy of what it deletes.
fn delete<T>(core: &Core, player: PlayerId, work: impl Fn(&mut Tx) -> Reply<T>) -> Reply<T> {
    let attempt = || {
        core.play(player, |play| {
            play.rearrange(|tx| {
                let outcome = work(tx)?;
                core.storage.delete_set_aside().map(|()| outcome)
            })
        })
    };
    let mut outcome = attempt();
    if let Err(Fault::StorageFull) = outcome {
        core.storage.with_reserve(&mut || outcome = attempt());
    }
    if outcome.is_ok() {
        core.part::<Undo>().lock().take();
        core.device.forget_shared();
    }
    outcome
}

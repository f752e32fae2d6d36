use photoslide_puzzle::Board;

use super::State;
use crate::{
    Backend,
    wire::{Action, Crop, Fault, Reply, Setup, Snapshot, Source, Standing},
};

#[tauri::command]
pub async fn start_game(backend: State<'_>, setup: Setup) -> Reply<Snapshot> {
    backend
        .work(move |backend| {
            let size = setup.size.checked()?;
            let start = Board::shuffled(size, rand::random());
            let (picture, crop) = match setup.source {
                Source::Picture(picture) => (picture, setup.crop),
                Source::Pick(pick) => {
                    (backend.keep_pick(&backend.import.cut(pick, setup.crop, size)?)?, Crop::default())
                }
            };
            let game = backend.at_desk(|desk| Ok(desk.store.add_game(&picture, &crop, &start, false)?))?;
            // A game whose picture cannot be shown would only clutter the home screen.
            open(backend, game)
                .inspect_err(|_| _ = backend.at_desk(|desk| Ok(desk.store.delete_game(game)?)))
        })
        .await
}

/// Puts a game on screen, or says again how it stands.
#[tauri::command]
pub async fn open_game(backend: State<'_>, game: u32) -> Reply<Snapshot> {
    backend.work(move |backend| open(backend, game)).await
}

fn open(backend: &Backend, game: u32) -> Reply<Snapshot> {
    let has_lookalikes = backend.sliced(game)?.has_lookalikes;
    backend.at_desk(|desk| {
        desk.open_game(game)?;
        Ok(Snapshot::new(desk.on_screen(game)?, desk.standing(game)?, has_lookalikes))
    })
}

#[tauri::command]
pub async fn close_game(backend: State<'_>, game: u32) -> Reply<()> {
    backend
        .write(move |desk| {
            if desk.on_screen(game).is_ok() {
                desk.close_game();
            }
            Ok(())
        })
        .await
}

#[tauri::command]
pub async fn delete_game(backend: State<'_>, game: u32) -> Reply<()> {
    backend.write(move |desk| Ok(desk.store.delete_game(game)?)).await
}

/// An answer means that the action is on disk.
#[tauri::command]
pub async fn act(backend: State<'_>, game: u32, sequence: u32, action: Action) -> Reply<Standing> {
    backend
        .write(move |desk| {
            desk.advance(game, sequence, |attempt, now| attempt.act(action.into(), now))?;
            desk.standing(game)
        })
        .await
}

#[tauri::command]
pub async fn restart(backend: State<'_>, game: u32, sequence: u32) -> Reply<()> {
    backend
        .write(move |desk| {
            if desk.on_screen(game)?.race {
                return Err(Fault::OutOfStep);
            }
            desk.advance(game, sequence, |attempt, _| {
                attempt.restart();
                true
            })
        })
        .await
}

#[tauri::command]
pub async fn give_up(backend: State<'_>, game: u32) -> Reply<Standing> {
    backend
        .write(move |desk| {
            desk.change(game, |saved, now| {
                saved.attempt.give_up(now);
                Ok(())
            })?;
            desk.standing(game)
        })
        .await
}

//! Everything that the page can ask for. Each command is async, so none runs on the main thread.

mod game;
mod help;
mod home;
mod photo;
mod room;

use std::sync::Arc;

use tauri::{Builder, Runtime};

type State<'a> = tauri::State<'a, Arc<crate::Backend>>;

/// Adds the commands. They need an `Arc<Backend>` to be managed.
pub fn with_commands<R: Runtime>(builder: Builder<R>) -> Builder<R> {
    builder.invoke_handler(tauri::generate_handler![
        home::launch,
        home::watch,
        home::set_attended,
        home::home,
        home::records,
        home::save_settings,
        photo::pick_photo,
        photo::photo_progress,
        photo::cancel_photo,
        photo::discard_pick,
        photo::delete_picture,
        game::start_game,
        game::open_game,
        game::close_game,
        game::delete_game,
        game::act,
        game::restart,
        game::give_up,
        help::par,
        help::hint,
        help::solve,
        help::cancel_searches,
        room::read_invitation,
        room::take_link,
        room::host_room,
        room::join_room,
        room::turn_back,
        room::leave_room,
        room::start_race,
        room::rematch,
        room::keep_room_photo,
        room::share,
    ])
}

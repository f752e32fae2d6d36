//! The core as a shell sees it: by its commands, on a real folder and real threads.

mod album;
mod backups;
mod challenges;
mod deleting;
mod formats;
mod gifts;
mod help;
mod history;
mod journey;
mod keeping;
mod kills;
mod photos;
mod players;
mod rooms;
mod saving;
mod screen;
mod side_by_side;
mod support;
mod typescript;

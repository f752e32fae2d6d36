//! Where the module is split. `bind` moves all that only a bundle reaches into files of its own, which share the
//! running module's memory once they are loaded.

use std::{future::ready, sync::Arc};

use photoslide_core::{BoxFuture, Bundle, Code, Core, Fault, Incoming, Offered, Reply};
use wasm_split_helpers::{SplitLoaderError, wasm_split};

macro_rules! split {
    ($($bundle:ident as $name:ident),+) => {
        $(
            #[wasm_split($name, fallible)]
            fn $name() -> Result<&'static Code, SplitLoaderError> {
                Ok(const { Bundle::$bundle.code() })
            }
        )+

        pub fn load(bundle: Bundle) -> BoxFuture<Reply<&'static Code>> {
            match bundle {
                Bundle::Play => Box::pin(ready(Ok(const { Bundle::Play.code() }))),
                $(Bundle::$bundle => Box::pin(async { $name().await.map_err(|_| Fault::DownloadFailed) })),+
            }
        }

        /// As the page knows it.
        pub fn name(bundle: Bundle) -> &'static str {
            match bundle {
                Bundle::Play => "play",
                $(Bundle::$bundle => stringify!($name)),+
            }
        }
    };
}

split!(
    More as more,
    Solver as solver,
    Arrivals as arrivals,
    Photos as photos,
    Decoders as decoders,
    Sending as sending,
    Backups as backups,
    Rooms as rooms
);

pub enum Offer {
    Link(String),
    File(Incoming),
    Files(Vec<Offered>),
}

/// What comes from outside is taken in by code that the first bundle can do without.
#[wasm_split(arrivals, fallible)]
pub fn offer(core: &Arc<Core>, offer: Offer) -> Result<(), SplitLoaderError> {
    match offer {
        Offer::Link(link) => core.offer_link(link),
        Offer::File(file) => core.offer_photo(file),
        Offer::Files(files) => core.offer_photos(files),
    }
    Ok(())
}

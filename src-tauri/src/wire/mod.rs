//! The types that cross to the page. `ui/src/backend/types.ts` is generated from them.

/// Derives what every type here needs: camel-case JSON in one or both directions, and TypeScript.
macro_rules! wire {
    ($($serde:ident),+: $($item:item)+) => {
        wire!(@each (#[derive(Clone, Debug, $(serde::$serde),+)]) $($item)+);
    };
    (@each $derive:tt $($item:item)+) => {$(
        wire!(@one $derive $item);
    )+};
    (@one ($($derive:tt)+) $item:item) => {
        $($derive)+
        #[cfg_attr(test, derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $item
    };
}

mod fault;
mod game;
mod home;
mod room;
#[cfg(test)]
mod typescript;

use std::time::Duration;

pub use fault::*;
pub use game::*;
pub use home::*;
pub use room::*;

pub type Reply<T> = Result<T, Fault>;

fn milliseconds(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

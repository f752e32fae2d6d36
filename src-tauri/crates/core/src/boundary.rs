//! What the types that cross to the page have in common.

use web_time::Duration;

/// Derives camel-case JSON in one or both directions, and TypeScript, for each item.
macro_rules! for_page {
    ($($serde:ident),+: $($item:item)+) => {
        for_page!(@each (#[derive(Clone, Debug, $(serde::$serde),+)]) $($item)+);
    };
    (@each $derive:tt $($item:item)+) => {$(
        for_page!(@one $derive $item);
    )+};
    (@one ($($derive:tt)+) $item:item) => {
        $($derive)+
        #[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
        #[serde(rename_all = "camelCase")]
        $item
    };
}

pub fn milliseconds(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

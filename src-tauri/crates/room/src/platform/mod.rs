//! All that differs between an app and a browser, which has neither sockets nor threads.

#[cfg_attr(target_family = "wasm", path = "browser.rs")]
#[cfg_attr(not(target_family = "wasm"), path = "native.rs")]
mod current;
#[cfg(not(target_family = "wasm"))]
mod resolver;

pub(crate) use current::{bind, is_on_unsuitable_network, run_blocking, sockets, subnets_to_bind};

//! The module that a first visit starts on.

#![cfg(target_family = "wasm")]

#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start_small() {
    photoslide_web::start(photoslide_core::Edition::SMALL);
}

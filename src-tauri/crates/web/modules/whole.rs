//! The module with rooms, cards and every decoder.

#![cfg(target_family = "wasm")]

#[wasm_bindgen::prelude::wasm_bindgen(start)]
fn start_whole() {
    photoslide_web::start(photoslide_core::Edition::WHOLE);
}

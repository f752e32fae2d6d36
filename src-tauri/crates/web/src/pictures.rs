//! The store's picture files, which ui/src/web/pictureFiles.ts keeps.

use photoslide_store::{PictureFiles, StoreError};
use wasm_bindgen::prelude::*;

use crate::host::{bytes, describe};

#[wasm_bindgen(js_namespace = ["photoslideHost", "pictures"])]
extern "C" {
    fn ids() -> Vec<String>;

    #[wasm_bindgen(catch)]
    fn read(id: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(catch)]
    fn write(id: &str, jpeg: &[u8]) -> Result<(), JsValue>;

    fn remove(id: &str);
}

pub struct Pictures;

impl PictureFiles for Pictures {
    fn write(&mut self, id: &str, jpeg: &[u8]) -> Result<(), StoreError> {
        write(id, jpeg).map_err(failure)
    }

    fn read(&self, id: &str) -> Result<Vec<u8>, StoreError> {
        let file = read(id).map_err(failure)?;
        if file.is_undefined() { Err(StoreError::Missing) } else { Ok(bytes(file)) }
    }

    fn remove(&mut self, id: &str) -> Result<(), StoreError> {
        remove(id);
        Ok(())
    }

    fn ids(&self) -> Result<Vec<String>, StoreError> {
        Ok(ids())
    }
}

fn failure(error: JsValue) -> StoreError {
    let cause = describe(error);
    if cause.contains("QuotaExceededError") { StoreError::Full } else { StoreError::Failed(cause) }
}

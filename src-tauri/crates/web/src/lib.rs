//! The browser's shell: the core as a WebAssembly module.
//!
//! One worker runs a [`Game`], and others run [`perform`] for it. All that needs the browser itself is in
//! `ui/src/web`, and is reached through `host`.

#![cfg(target_family = "wasm")]

mod backup;
mod bundles;
mod files;
mod host;
mod old_pictures;
mod pictures;
mod storage;

use std::{panic, sync::Arc};

use js_sys::{Array, Promise};
use photoslide_core::{Bundle, Control, Core, Fault, Shell, SystemClock};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::future_to_promise;

use crate::{bundles::Offer, files::with_files, host::Browser};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = photoslideHost)]
    fn panicked(place: &str);

    #[wasm_bindgen(js_namespace = photoslideHost, js_name = reportProgress)]
    fn report_progress(progress: f32);
}

/// A panic cannot be caught here, and leaves the module unfit to go on. Its message could hold a player's
/// words, so only its place is told.
#[wasm_bindgen(start)]
fn report_panics() {
    panic::set_hook(Box::new(|panic| {
        panicked(&panic.location().map(ToString::to_string).unwrap_or_default())
    }));
}

#[wasm_bindgen]
pub struct Game(Arc<Core>);

#[wasm_bindgen]
impl Game {
    /// Plays from memory unless `install_storage` has succeeded.
    #[wasm_bindgen(constructor)]
    pub fn start() -> Self {
        let (device, storage, workers) = (Arc::new(Browser), Arc::new(Browser), Arc::new(Browser));
        Self(Core::loading(Shell { device, storage, workers, clock: Arc::new(SystemClock) }, bundles::load))
    }

    /// The arguments, the answer and the fault that it may reject with are all JSON.
    pub fn call(&self, name: String, arguments: String) -> Promise {
        let core = Arc::clone(&self.0);
        future_to_promise(async move {
            let arguments =
                serde_json::from_str(&arguments).map_err(|error| json(Fault::unexpected(error)))?;
            let call = core.call(&name, arguments);
            // Watching reads no file, and goes on while the page is hidden.
            let answer = if name == "watch" { call.await } else { with_files(true, call).await? };
            Ok(answer.map_err(json)?.to_string().into())
        })
    }

    pub fn picture(&self, name: String) -> Promise {
        let core = Arc::clone(&self.0);
        future_to_promise(async move { Ok(with_files(true, core.picture(&name)).await?.into()) })
    }

    /// Lets go of the files, until `install_storage` is called again.
    pub fn close_storage(&self) -> Result<(), JsError> {
        self.0.close_saves();
        storage::uninstall()
    }

    pub fn offer_link(&self, link: String) -> Promise {
        self.offer(Offer::Link(link))
    }

    pub fn offer_file(&self, file: host::Blob) -> Promise {
        self.offer(Offer::File(host::read(file)))
    }

    pub fn offer_files(&self, files: &Array) -> Promise {
        self.offer(Offer::Files(host::offered(files)))
    }

    /// Takes the file that the core has asked for.
    pub fn grant_wish(&self, wish: u32, file: host::Blob) {
        self.0.grant_wish(wish, host::read(file));
    }

    fn offer(&self, offer: Offer) -> Promise {
        let core = Arc::clone(&self.0);
        future_to_promise(async move {
            bundles::offer(&core, offer)
                .await
                .map(|()| JsValue::UNDEFINED)
                .map_err(|_| json(Fault::DownloadFailed))
        })
    }
}

fn json(fault: Fault) -> JsValue {
    serde_json::to_string(&fault).unwrap_or_default().into()
}

/// Does one of the core's long tasks.
#[wasm_bindgen]
pub async fn perform(request: Vec<u8>) -> Result<Vec<u8>, JsValue> {
    let code = bundles::load(Bundle::of_task(&request)).await.map_err(json)?;
    Ok(code.perform(request, &Control::watched(report_progress)))
}

#[wasm_bindgen]
pub fn install_tables(file: Vec<u8>) -> Result<(), JsError> {
    Ok(photoslide_solver::tables::install(file)?)
}

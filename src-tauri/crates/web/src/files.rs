//! The site's files are not always open: a hidden page lets go of them, and Safari may close them.
//! ui/src/web/storage.ts decides when. The core's work goes on only while they are.

use std::{
    future::poll_fn,
    pin::{Pin, pin},
    task::{Poll, ready},
};

use js_sys::Promise;
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

#[wasm_bindgen(js_namespace = photoslideHost)]
extern "C" {
    /// `None` if the files are open. They are taken up for the player's sake, and otherwise waited for.
    #[wasm_bindgen(js_name = awaitFiles)]
    fn await_files(for_player: bool) -> Option<Promise>;
}

/// Fails with a fault if the files cannot be opened.
pub async fn with_files<T>(for_player: bool, work: impl Future<Output = T>) -> Result<T, JsValue> {
    let (mut work, mut opening) = (pin!(work), None::<JsFuture>);
    poll_fn(|context| {
        loop {
            if let Some(opening) = &mut opening {
                ready!(Pin::new(opening).poll(context))?;
            }
            opening = await_files(for_player).map(JsFuture::from);
            if opening.is_none() {
                return Poll::Ready(Ok(ready!(work.as_mut().poll(context))));
            }
        }
    })
    .await
}

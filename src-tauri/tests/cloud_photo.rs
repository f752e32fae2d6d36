//! A gallery that closes before its photo has been downloaded, as a phone's does.

use std::{
    fs::File,
    io,
    sync::mpsc::{self, Sender},
    thread,
    time::Duration,
};

use photoslide_app::{Backend, OpenPhoto, Platform, with_commands};
use serde_json::{Value, json};
use tauri::{
    WebviewWindow, WebviewWindowBuilder,
    ipc::{CallbackFn, InvokeBody},
    test::{self, MockRuntime},
    webview::InvokeRequest,
};

/// Each download announces itself with a sender, and lasts until an error is sent to that.
struct Cloud(Sender<Sender<io::Error>>);

impl Platform for Cloud {
    fn pick_photo(&self) -> io::Result<Option<File>> {
        panic!("this waits for the download with no way to cancel")
    }

    fn choose_photo(&self) -> io::Result<Option<OpenPhoto>> {
        let downloads = self.0.clone();
        Ok(Some(Box::new(move || {
            let (fail, failure) = mpsc::channel();
            downloads.send(fail).unwrap();
            Err(failure.recv().unwrap_or_else(io::Error::other))
        })))
    }

    fn share(&self, _text: &str) -> bool {
        false
    }

    fn allow_local_network(&self) -> bool {
        false
    }
}

fn invoke(window: &WebviewWindow<MockRuntime>, command: &str) -> Result<Value, Value> {
    let request = InvokeRequest {
        cmd: command.to_owned(),
        callback: CallbackFn(0),
        error: CallbackFn(1),
        url: "tauri://localhost".parse().unwrap(),
        body: InvokeBody::Json(json!({})),
        headers: Default::default(),
        invoke_key: test::INVOKE_KEY.to_owned(),
    };
    test::get_ipc_response(window, request).map(|answer| answer.deserialize().unwrap())
}

#[test]
fn a_download_can_be_cancelled_and_one_that_fails_is_named() {
    let folder = tempfile::tempdir().unwrap();
    let (announce, downloads) = mpsc::channel();
    let backend = Backend::new(folder.path().to_owned(), Cloud(announce));
    let builder = with_commands(test::mock_builder()).manage(backend);
    let app = builder.build(test::mock_context(test::noop_assets())).unwrap();
    let window = WebviewWindowBuilder::new(&app, "main", Default::default()).build().unwrap();
    let pick = || {
        let window = window.clone();
        let picking = thread::spawn(move || invoke(&window, "pick_photo"));
        (picking, downloads.recv_timeout(Duration::from_secs(60)).expect("a download begins"))
    };

    let (picking, _endless) = pick();
    assert_eq!(invoke(&window, "photo_progress"), Ok(json!(0.0)));
    invoke(&window, "cancel_photo").unwrap();
    assert_eq!(picking.join().unwrap().unwrap_err()["code"], "cancelled");

    let (picking, download) = pick();
    download.send(io::Error::other("offline")).unwrap();
    assert_eq!(picking.join().unwrap().unwrap_err()["code"], "photoUnreadable");
}

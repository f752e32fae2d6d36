//! For tests only: the real commands and the built page on a loopback port, so that Chromium can bring
//! real touch to the real backend. Prints its port, then serves until its standard input closes.
//!
//! Usage: `bridge DATA_FOLDER`
//!
//! - `POST /invoke/COMMAND` runs a command; `GET /picture/NAME` is the picture scheme.
//! - `POST /device/pick` with a path answers the gallery (an empty one cancels); `/device/link` opens a
//!   link; `/device/refuse-network` refuses the local network; `/device/shared` tells what was shared, and
//!   `/device/galleries` how often the gallery has opened.
//! - `/device/shared-picture` gives the JPEG that was last shared, and `/device/awake` whether the screen is
//!   kept on.

use std::{
    env,
    fs::{self, File},
    io,
    sync::Arc,
    thread,
};

use http_body_util::{BodyExt, Full};
use hyper::{
    Request, Response,
    body::{Bytes, Incoming},
    server::conn::http1,
    service::service_fn,
};
use hyper_util::rt::TokioIo;
use parking_lot::{Condvar, Mutex};
use photoslide_app::{Backend, Platform, serve_picture, with_commands};
use serde_json::Value;
use tauri::{
    WebviewWindow, WebviewWindowBuilder,
    ipc::{CallbackFn, InvokeBody, InvokeResponseBody},
    test::{self, MockRuntime},
    utils::config::Csp,
    webview::InvokeRequest,
};
use tokio::net::TcpListener;

type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// A file of the built page, or of the one in the folder that `PHOTOSLIDE_PAGE` names.
fn page_file(path: &str) -> Option<Vec<u8>> {
    let built = concat!(env!("CARGO_MANIFEST_DIR"), "/../ui/dist");
    fs::read(format!("{}/{path}", env::var("PHOTOSLIDE_PAGE").as_deref().unwrap_or(built))).ok()
}

#[derive(Default)]
struct Device {
    /// How often the gallery has opened. Only the latest gets an answer, as after a recreated activity.
    galleries: u32,
    pick: Option<String>,
    shared: String,
    shared_picture: Vec<u8>,
    awake: bool,
    network_refused: bool,
}

#[derive(Clone, Default)]
struct ScriptedPlatform(Arc<(Mutex<Device>, Condvar)>);

impl Platform for ScriptedPlatform {
    fn pick_photo(&self) -> io::Result<Option<File>> {
        let mut device = self.0.0.lock();
        device.galleries += 1;
        let this = device.galleries;
        self.0.1.wait_while(&mut device, |device| device.galleries != this || device.pick.is_none());
        let path = device.pick.take().filter(|path| !path.is_empty());
        drop(device);
        path.map(File::open).transpose()
    }

    fn share(&self, text: &str) -> bool {
        text.clone_into(&mut self.0.0.lock().shared);
        true
    }

    fn share_picture(&self, jpeg: &[u8], _: &str) -> io::Result<bool> {
        jpeg.clone_into(&mut self.0.0.lock().shared_picture);
        Ok(true)
    }

    fn keep_awake(&self, awake: bool) {
        self.0.0.lock().awake = awake;
    }

    fn allow_local_network(&self) -> bool {
        !self.0.0.lock().network_refused
    }
}

struct Bridge {
    backend: Arc<Backend>,
    platform: ScriptedPlatform,
    window: WebviewWindow<MockRuntime>,
    policy: String,
}

impl Bridge {
    async fn respond(self: Arc<Self>, request: Request<Incoming>) -> Outcome<Response<Full<Bytes>>> {
        let path = request.uri().path().trim_start_matches('/').to_owned();
        let body = String::from_utf8(request.collect().await?.to_bytes().into())?;
        tokio::task::spawn_blocking(move || self.answer(&path, body)).await?
    }

    fn answer(&self, path: &str, body: String) -> Outcome<Response<Full<Bytes>>> {
        let found = |kind, bytes: Option<Vec<u8>>| {
            (if bytes.is_some() { 200 } else { 404 }, kind, bytes.unwrap_or_default())
        };
        let (status, kind, bytes) = match path.split_once('/') {
            Some(("invoke", command)) => match self.invoke(command, serde_json::from_str(&body)?) {
                Ok(InvokeResponseBody::Json(json)) => (200, "application/json", json.into_bytes()),
                Ok(InvokeResponseBody::Raw(bytes)) => (200, "application/octet-stream", bytes),
                Err(fault) => (400, "application/json", fault.to_string().into_bytes()),
            },
            Some(("picture", name)) => found("image/jpeg", serve_picture(&self.backend, name)),
            Some(("device", "shared-picture")) => {
                found("image/jpeg", Some(self.platform.0.0.lock().shared_picture.clone()))
            }
            Some(("device", event)) => found("text/plain", self.script(event, body).map(String::into_bytes)),
            _ if path.contains("..") => found("text/plain", None),
            _ if path.is_empty() => found("text/html", page_file("index.html")),
            _ => found(media_type(path), page_file(path)),
        };
        let response = Response::builder().status(status).header("Content-Type", kind);
        let response =
            response.header("Content-Security-Policy", &self.policy).header("Cache-Control", "no-store");
        Ok(response.body(bytes.into())?)
    }

    fn invoke(&self, command: &str, arguments: Value) -> Result<InvokeResponseBody, Value> {
        let request = InvokeRequest {
            cmd: command.to_owned(),
            callback: CallbackFn(0),
            error: CallbackFn(1),
            url: "tauri://localhost".parse().expect("a URL"),
            body: InvokeBody::Json(arguments),
            headers: Default::default(),
            invoke_key: test::INVOKE_KEY.to_owned(),
        };
        test::get_ipc_response(&self.window, request)
    }

    fn script(&self, event: &str, text: String) -> Option<String> {
        let mut device = self.platform.0.0.lock();
        match event {
            "pick" => device.pick = Some(text),
            "link" => self.backend.offer_link(text),
            "refuse-network" => device.network_refused = true,
            "shared" => return Some(device.shared.clone()),
            "awake" => return Some(device.awake.to_string()),
            "galleries" => return Some(device.galleries.to_string()),
            _ => return None,
        }
        self.platform.0.1.notify_all();
        Some(String::new())
    }
}

fn media_type(path: &str) -> &'static str {
    match path.rsplit('.').next() {
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        _ => "application/octet-stream",
    }
}

/// The app's own policy, with this server standing in for its two schemes.
fn content_security_policy() -> Result<String, serde_json::Error> {
    let mut config: Value = serde_json::from_str(include_str!("../tauri.conf.json"))?;
    let policy = serde_json::from_value::<Csp>(config["app"]["security"]["csp"].take())?.to_string();
    Ok(policy.replace("http://ipc.localhost", "'self'").replace("http://picture.localhost", "'self'"))
}

fn main() -> Outcome<()> {
    let folder = env::args_os().nth(1).ok_or("usage: bridge DATA_FOLDER")?;
    let platform = ScriptedPlatform::default();
    let backend = Backend::new(folder.into(), platform.clone());
    let builder = with_commands(test::mock_builder()).manage(Arc::clone(&backend));
    let app = builder.build(test::mock_context(test::noop_assets()))?;
    let window = WebviewWindowBuilder::new(&app, "main", Default::default()).build()?;
    let bridge = Arc::new(Bridge { backend, platform, window, policy: content_security_policy()? });

    thread::spawn(|| {
        _ = io::copy(&mut io::stdin(), &mut io::sink());
        std::process::exit(0)
    });
    tauri::async_runtime::block_on(serve(bridge))
}

async fn serve(bridge: Arc<Bridge>) -> Outcome<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("{}", listener.local_addr()?.port());
    loop {
        let (stream, bridge) = (listener.accept().await?.0, Arc::clone(&bridge));
        stream.set_nodelay(true)?;
        let service = service_fn(move |request| Arc::clone(&bridge).respond(request));
        tokio::spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
    }
}

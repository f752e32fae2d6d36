//! Puts the window, the core and the real device together.

use std::{panic, sync::Arc};

use photoslide_core::Core;
use photoslide_shell::{new_core, protocol, with_commands};
use tauri::{App, Manager};

#[cfg(desktop)]
use crate::handover;
use crate::{lifecycle, native};

pub fn run() {
    #[cfg(target_os = "linux")]
    paint_plainly_without_a_gpu();
    let builder = with_commands(native::with_plugins(tauri::Builder::default()))
        .register_asynchronous_uri_scheme_protocol(protocol::SCHEME, protocol::respond)
        .on_window_event(lifecycle::on_window_event);
    #[cfg(mobile)]
    let builder = builder.setup(|app| {
        native::clear_leftovers(app.handle());
        Ok(start(app).map(drop)?)
    });
    let app = builder.build(tauri::generate_context!()).expect("the app could not start");
    #[cfg(desktop)]
    if !start_unless_second(&app).expect("the app could not start") {
        return;
    }
    app.run(lifecycle::on_run_event);
}

/// With no GPU, WebKitGTK has Mesa act as one on the CPU, which adds a third to a launch. Its own painter is
/// quicker. Call this before any thread starts.
#[cfg(target_os = "linux")]
fn paint_plainly_without_a_gpu() {
    const SWITCH: &str = "WEBKIT_DISABLE_COMPOSITING_MODE";
    // Those of the kernel's own drivers, of NVIDIA's, and of WSL.
    let has_gpu =
        ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"].iter().any(|path| std::path::Path::new(path).exists());
    if !has_gpu && std::env::var_os(SWITCH).is_none() {
        #[expect(unsafe_code, reason = "WebKit reads this only from the environment")]
        // SAFETY: there is no other thread yet to read the environment.
        unsafe {
            std::env::set_var(SWITCH, "1");
        }
    }
}

fn start(app: &App) -> tauri::Result<Arc<Core>> {
    let core = new_core(app.path().app_data_dir()?, native::Native::new(app.handle()));
    app.manage(Arc::clone(&core));
    let (logger, report) = (Arc::clone(&core), panic::take_hook());
    // A panic's message could hold anything, so only its file's name and line are logged.
    panic::set_hook(Box::new(move |panic| {
        if let Some(at) = panic.location() {
            let file = at.file().rsplit(['/', '\\']).next().unwrap_or_default();
            logger.note(&format!("panic at {file}:{}", at.line()));
        }
        report(panic);
    }));
    let (early, linked) = (Arc::clone(&core), Arc::clone(&core));
    tauri::async_runtime::spawn(photoslide_core::native::may_block(
        async move { early.prepare_launch().await },
    ));
    native::on_link(app.handle(), move |link| linked.offer_link(link));
    Ok(core)
}

/// Runs before any window opens. Returns `false` if another process has the saves, and now has the link.
#[cfg(desktop)]
fn start_unless_second(app: &App) -> tauri::Result<bool> {
    let (core, folder) = (start(app)?, app.path().app_data_dir()?);
    if let Err(photoslide_core::Fault::StorageInUse) = core.open_saves() {
        handover::leave(&folder, &std::env::args_os().nth(1).unwrap_or_default().to_string_lossy())?;
        return Ok(false);
    }
    let app = app.handle().clone();
    handover::watch(folder, move |link| {
        if !link.is_empty() {
            core.offer_link(link);
        }
        if let Some(window) = app.get_webview_window("main")
            && window.unminimize().and_then(|()| window.set_focus()).is_err()
        {
            core.note("the window could not be raised");
        }
    });
    Ok(true)
}

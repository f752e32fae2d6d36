//! Passes the page's commands on to the core, off the main thread.

use std::sync::Arc;

use photoslide_core::{Core, native::may_block};
use serde_json::Value;
use tauri::{
    Builder, Manager, Runtime,
    ipc::{Invoke, InvokeBody, InvokeError},
};

use crate::Backend;

/// Adds the commands. They need an `Arc<Backend>` to be managed.
pub fn with_commands<R: Runtime>(builder: Builder<R>) -> Builder<R> {
    builder.invoke_handler(|Invoke { message, resolver, .. }| {
        let name = message.command().to_owned();
        let backend = message.webview_ref().try_state::<Arc<Backend>>();
        let Some(backend) = backend.filter(|_| Core::has_command(&name)) else { return false };
        let core = Arc::clone(&backend.core);
        let arguments = match message.payload() {
            InvokeBody::Json(arguments) => arguments.clone(),
            InvokeBody::Raw(_) => Value::Null,
        };
        resolver.respond_async(may_block(async move {
            core.call(&name, arguments).await.map_err(InvokeError::from)
        }));
        true
    })
}

//! The storage and workers of a shell that has files and threads.

use std::{
    fs::{self, File},
    future::{poll_fn, ready},
    io::{self, Write},
    path::PathBuf,
    pin::pin,
    sync::Arc,
};

use photoslide_store::{Reserve, Scrutiny, Store, built_in, delete_set_aside, erase};
use tokio::{runtime::Handle, task::block_in_place};

use crate::{BoxFuture, Control, Fault, Lane, Reply, Storage, Workers, perform};

const LOG: &str = "photoslide.log";
const OLDER_LOG: &str = "photoslide.log.1";
const LOG_BYTES: u64 = 16 * 1024;

/// Keeps the player's data in one folder.
pub struct Folder(pub PathBuf);

impl Folder {
    fn append_to_log(&self, line: &str) -> io::Result<()> {
        let log = self.0.join(LOG);
        fs::create_dir_all(&self.0)?;
        if fs::metadata(&log).is_ok_and(|log| log.len() > LOG_BYTES) {
            fs::rename(&log, self.0.join(OLDER_LOG))?;
        }
        File::options().create(true).append(true).open(log)?.write_all(format!("{line}\n").as_bytes())
    }
}

impl Storage for Folder {
    fn open(&self, scrutiny: Scrutiny) -> Reply<(Store, Option<Fault>)> {
        let (store, loss) = Store::open(&self.0, scrutiny)?;
        Ok((store, loss.map(Fault::from)))
    }

    fn built_in(&self, name: &'static str) -> BoxFuture<Reply<Vec<u8>>> {
        Box::pin(async move { Ok(built_in::jpeg(name).ok_or(Fault::Missing)?.to_vec()) })
    }

    fn face_model(&self) -> BoxFuture<Reply<Vec<u8>>> {
        Box::pin(async { Ok(photoslide_frame::FACE_MODEL.to_vec()) })
    }

    fn write_log(&self, line: &str) {
        // There is nowhere to record that the log failed.
        _ = self.append_to_log(line);
    }

    fn read_log(&self) -> String {
        let read =
            |name| String::from_utf8_lossy(&fs::read(self.0.join(name)).unwrap_or_default()).into_owned();
        read(OLDER_LOG) + &read(LOG)
    }

    fn delete_set_aside(&self) -> Reply<()> {
        Ok(delete_set_aside(&self.0)?)
    }

    fn with_reserve(&self, deletion: &mut dyn FnMut()) {
        let reserve = Reserve::in_folder(&self.0);
        let bytes = reserve.bytes();
        reserve.spend(bytes);
        deletion();
        reserve.fill(bytes, true);
    }

    fn erase(&self) -> BoxFuture<Reply<()>> {
        // The log holds nothing of the player's.
        [LOG, OLDER_LOG].iter().for_each(|name| _ = fs::remove_file(self.0.join(name)));
        Box::pin(ready(erase(&self.0).map_err(Fault::from)))
    }
}

/// Does long work on the blocking threads of a multi-threaded runtime.
pub struct Threads {
    runtime: Handle,
}

impl Threads {
    pub fn new(runtime: Handle) -> Self {
        return_large_buffers();
        Self { runtime }
    }
}

/// After one large buffer is freed, glibc serves the next from the thread's own heap and keeps it there, so
/// memory would grow with every thread that has decoded a picture. A fixed threshold switches that off.
fn return_large_buffers() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    #[allow(unsafe_code)]
    // SAFETY: mallopt takes two integers, and locks the allocator while it sets them.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 1 << 20);
    }
}

impl Workers for Threads {
    fn run(&self, _: Lane, request: Vec<u8>, control: Arc<Control>) -> BoxFuture<Reply<Vec<u8>>> {
        let work = self.runtime.spawn_blocking(move || perform(request, &control));
        Box::pin(async { work.await.map_err(|_| Fault::WorkerCrashed) })
    }

    fn spawn(&self, future: BoxFuture<()>) {
        self.runtime.spawn(may_block(future));
    }
}

/// The core waits for the disk in the middle of its futures. This moves the runtime's other tasks, such as
/// a room's heartbeat, out of their way.
pub async fn may_block<T>(future: impl Future<Output = T>) -> T {
    let mut future = pin!(future);
    poll_fn(|context| block_in_place(|| future.as_mut().poll(context))).await
}

//! Long work: searches and decodes. A task and its answer travel as bytes, since in a browser the worker
//! that does it shares no memory with the core.

use std::{
    any::type_name,
    sync::{
        Arc,
        atomic::{AtomicBool, AtomicU32, Ordering::Relaxed},
    },
};

use photoslide_photo::Job;
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use tokio::sync::Notify;

use crate::{BoxFuture, Fault, Reply};

/// A place for long work, where it cannot hold up a slide or a room.
pub trait Workers: Send + Sync {
    /// Has [`perform`](crate::perform) called with `request` somewhere else, and gives its answer. Progress
    /// must reach `control`. The future is dropped when the work is cancelled.
    fn run(&self, lane: Lane, request: Vec<u8>, control: Arc<Control>) -> BoxFuture<Reply<Vec<u8>>>;

    /// Runs a future beside the commands, in the same way as they are run.
    fn spawn(&self, future: BoxFuture<()>);
}

/// What kind of work a task is. Work of one kind must not wait for work of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Search,
    /// A search that would be wrong without the solver's big tables, and so waits for them.
    Proof,
    /// Decoding a gallery photo.
    Photo,
    /// Short work on what is saved, such as cutting tiles.
    Quick,
}

/// Its fields and output are encoded by postcard, which reads no tagged enum or optional field.
pub trait Task: Serialize + DeserializeOwned {
    type Output: Serialize + DeserializeOwned;

    fn lane(&self) -> Lane;

    fn run(self, control: &Control) -> Reply<Self::Output>;
}

/// Lets one task be watched and cancelled.
#[derive(Default)]
pub struct Control {
    cancelled: AtomicBool,
    on_cancel: Notify,
    job: Job,
    /// The bits of an `f32`.
    reported: AtomicU32,
}

impl Control {
    /// For a worker that must send its progress, from 0 to 1, to where the core is.
    pub fn watched(on_progress: impl Fn(f32) + Send + Sync + 'static) -> Self {
        Self { job: Job::watched(on_progress), ..Self::default() }
    }

    /// Takes the progress that such a worker sent.
    pub fn report(&self, progress: f32) {
        self.reported.store(progress.to_bits(), Relaxed);
    }

    pub(crate) fn progress(&self) -> f32 {
        self.job.progress().max(f32::from_bits(self.reported.load(Relaxed)))
    }

    pub(crate) fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
        self.job.cancel();
        self.on_cancel.notify_waiters();
    }

    /// What a search watches.
    pub(crate) fn flag(&self) -> &AtomicBool {
        &self.cancelled
    }

    /// What a decode watches.
    pub(crate) fn job(&self) -> &Job {
        &self.job
    }

    /// Gives `future` up as soon as this is cancelled.
    pub(crate) async fn unless_cancelled<T>(&self, future: impl Future<Output = Reply<T>>) -> Reply<T> {
        let cancel = self.on_cancel.notified();
        if self.cancelled.load(Relaxed) {
            return Err(Fault::Cancelled);
        }
        tokio::select! {
            biased;
            () = cancel => Err(Fault::Cancelled),
            answer = future => answer,
        }
    }
}

/// A fault goes as JSON, being a tagged enum.
#[derive(Serialize, Deserialize)]
enum Answer<T> {
    Done(T),
    Failed(String),
}

pub async fn run<T: Task>(workers: &dyn Workers, task: T, control: &Arc<Control>) -> Reply<T::Output> {
    let lane = task.lane();
    let request = postcard::to_stdvec(&(type_name::<T>(), task)).map_err(Fault::unexpected)?;
    let answer = control.unless_cancelled(workers.run(lane, request, Arc::clone(control))).await?;
    match postcard::from_bytes(&answer).map_err(Fault::unexpected)? {
        Answer::Done(output) => Ok(output),
        Answer::Failed(json) => Err(serde_json::from_str(&json).map_err(Fault::unexpected)?),
    }
}

/// The worker's side of one type of task.
pub struct Performer {
    pub name: fn() -> &'static str,
    run: fn(Vec<u8>, &Control) -> Reply<Vec<u8>>,
}

impl Performer {
    pub const fn of<T: Task>() -> Self {
        Self {
            name: type_name::<T>,
            run: |request, control| {
                let (_, task) = postcard::from_bytes::<(&str, T)>(&request).map_err(Fault::unexpected)?;
                // It may hold a whole photo.
                drop(request);
                postcard::to_stdvec(&Answer::Done(task.run(control)?)).map_err(Fault::unexpected)
            },
        }
    }

    pub fn name_in(request: &[u8]) -> &str {
        postcard::from_bytes(request).unwrap_or_default()
    }

    pub fn perform<'a>(
        mut performers: impl Iterator<Item = &'a Self>,
        request: Vec<u8>,
        control: &Control,
    ) -> Vec<u8> {
        let name = Self::name_in(&request);
        let answer = match performers.find(|performer| (performer.name)() == name) {
            Some(performer) => (performer.run)(request, control),
            None => Err(Fault::unexpected(format!("no part lists the task {name}"))),
        };
        answer.unwrap_or_else(|fault| {
            let json = serde_json::to_string(&fault).unwrap_or_default();
            postcard::to_stdvec(&Answer::<()>::Failed(json)).unwrap_or_default()
        })
    }
}

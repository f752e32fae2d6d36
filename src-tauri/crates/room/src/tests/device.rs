use std::sync::mpsc;

use tokio::{
    runtime::{Builder, Runtime},
    sync::oneshot,
};

/// A runtime of one thread, which can be stopped dead as a phone stops an app: no timer fires and
/// no packet is answered, not even with a goodbye.
pub struct Device {
    runtime: Option<Runtime>,
    wake: Option<mpsc::Sender<()>>,
}

impl Device {
    pub fn new() -> Self {
        Self {
            runtime: Some(Builder::new_multi_thread().worker_threads(1).enable_all().build().unwrap()),
            wake: None,
        }
    }

    pub async fn run<T: Send + 'static>(&self, work: impl Future<Output = T> + Send + 'static) -> T {
        self.runtime.as_ref().unwrap().spawn(work).await.unwrap()
    }

    pub async fn suspend(&mut self) {
        let ((wake, woken), (stop, stopped)) = (mpsc::channel(), oneshot::channel());
        self.runtime.as_ref().unwrap().spawn(async move { stop.send(()).map(|()| woken.recv()) });
        stopped.await.unwrap();
        self.wake = Some(wake);
    }

    pub fn resume(&mut self) {
        self.wake = None;
    }

    pub async fn kill(mut self) {
        self.suspend().await;
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        self.runtime.take().unwrap().shutdown_background();
    }
}

//! Files that only the page can give: one that was dropped on it, or an AVIF that its web view must decode.
//! It hears of one wish at a time, and answers as if the file had been dropped, or with `wish_failed`.

use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::{Core, Fault, Incoming, Reply};

random_id!(WishId, "number & { readonly id: \"wish\" }");

for_page! { Serialize:
    #[serde(tag = "kind", rename_all_fields = "camelCase")]
    pub enum Wanted {
        Dropped { key: u32 },
        /// The picture `wish-ID` as a JPEG.
        Decoded { long_side: u32 },
    }

    pub struct Wish {
        id: WishId,
        wanted: Wanted,
    }
}

struct Open {
    id: WishId,
    file: Vec<u8>,
    answer: oneshot::Sender<Reply<Incoming>>,
}

#[derive(Default)]
pub struct Wishes {
    turn: tokio::sync::Mutex<()>,
    open: Mutex<Option<Open>>,
}

impl Wishes {
    /// Takes a file from the page as its answer, or gives it back if none is awaited.
    pub fn claim(&self, file: Incoming) -> Option<Incoming> {
        match self.open.lock().take() {
            Some(open) => open.answer.send(Ok(file)).err()?.ok(),
            None => Some(file),
        }
    }

    pub fn file(&self, id: WishId) -> Option<Vec<u8>> {
        self.open.lock().as_ref().filter(|open| open.id == id).map(|open| open.file.clone())
    }
}

/// Withdraws the wish however the wait for it ends.
struct Withdrawal<'a>(&'a Core);

impl Drop for Withdrawal<'_> {
    fn drop(&mut self) {
        self.0.wishes.open.lock().take();
        self.0.live.publish(|live| live.wish = None);
    }
}

/// `file` is what the page is to work on, if anything.
pub async fn ask_page(core: &Core, wanted: Wanted, file: Vec<u8>) -> Reply<Vec<u8>> {
    let _turn = core.wishes.turn.lock().await;
    let (id, (answer, answered)) = (WishId::random(), oneshot::channel());
    *core.wishes.open.lock() = Some(Open { id, file, answer });
    let _withdrawal = Withdrawal(core);
    core.live.publish(|live| live.wish = Some(Wish { id, wanted }));
    let given: Incoming = answered.await.map_err(|_| Fault::Cancelled)??;
    given.await
}

pub async fn wish_failed(core: &Core, wish: WishId, fault: Fault) -> Reply<()> {
    if let Some(open) = core.wishes.open.lock().take_if(|open| open.id == wish) {
        // The import may have been cancelled just now.
        _ = open.answer.send(Err(fault));
    }
    Ok(())
}

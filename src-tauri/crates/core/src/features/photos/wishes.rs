//! Files that only the page can give: one that was dropped on it, or an AVIF that its web view must decode.
//! It hears of one wish at a time, and answers it by its id, with the file or with `wish_failed`.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::oneshot;

use crate::{Core, Fault, Incoming, Offered, Reply};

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

for_page! { Deserialize:
    /// A file that the page holds until it is asked for it.
    pub struct Dropped {
        key: u32,
        name: String,
    }
}

impl Dropped {
    pub fn offered(self, core: &Arc<Core>) -> Offered {
        let (core, wanted) = (Arc::clone(core), Wanted::Dropped { key: self.key });
        Offered { name: self.name, bytes: Box::pin(async move { ask_page(&core, wanted, Vec::new()).await }) }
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

impl Core {
    /// Takes a file from the page as its answer to a wish. One for a wish that has been withdrawn is dropped.
    pub fn grant_wish(&self, wish: u32, file: Incoming) {
        self.part::<Wishes>().answer(WishId(wish), Ok(file));
    }
}

impl Wishes {
    fn answer(&self, id: WishId, answer: Reply<Incoming>) {
        if let Some(open) = self.open.lock().take_if(|open| open.id == id) {
            // The import may have been cancelled just now.
            _ = open.answer.send(answer);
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
        self.0.part::<Wishes>().open.lock().take();
        self.0.live.publish(|wish: &mut Option<Wish>| *wish = None);
    }
}

/// `file` is what the page is to work on, if anything.
pub async fn ask_page(core: &Core, wanted: Wanted, file: Vec<u8>) -> Reply<Vec<u8>> {
    let wishes = core.part::<Wishes>();
    let _turn = wishes.turn.lock().await;
    let (id, (answer, answered)) = (WishId::random(), oneshot::channel());
    *wishes.open.lock() = Some(Open { id, file, answer });
    let _withdrawal = Withdrawal(core);
    core.live.publish(|wish| *wish = Some(Wish { id, wanted }));
    let given: Incoming = answered.await.map_err(|_| Fault::Cancelled)??;
    given.await
}

pub async fn wish_failed(core: &Core, wish: WishId, fault: Fault) -> Reply<()> {
    core.part::<Wishes>().answer(wish, Err(fault));
    Ok(())
}

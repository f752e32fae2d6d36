//! What is only in a core's memory, on its way to the core of a larger edition that takes over under the page.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::{
    Core, Fault, Reply,
    arrival::inbox::Unopened,
    challenge::cache::{CardId, Restored},
};

#[derive(Serialize, Deserialize)]
struct Handover {
    version: u32,
    changes: u32,
    challenge: Option<Restored>,
    cards: Vec<(CardId, ByteBuf)>,
    invitation: Option<String>,
    picture: Option<WaitingPicture>,
}

#[derive(Serialize, Deserialize)]
enum WaitingPicture {
    File(ByteBuf),
    ChallengeLink { from: String },
}

impl Core {
    /// Saves the clocks, and gives up the rest. This core is not to be used afterwards.
    pub async fn hand_over(&self) -> Reply<Vec<u8>> {
        let unopened = self.inbox.lock().picture.take();
        let picture = match unopened {
            Some(Unopened::File(file)) => file.await.ok().map(|bytes| WaitingPicture::File(bytes.into())),
            Some(Unopened::ChallengeLink { from }) => Some(WaitingPicture::ChallengeLink { from }),
            None => None,
        };
        self.set_attended(false);
        let live = self.live.current().clone();
        let handover = Handover {
            version: live.version,
            changes: live.changes,
            challenge: self.challenges.restored.lock().take().and_then(Arc::into_inner),
            cards: self.challenges.cards.lock().drain(..).map(|(id, jpeg)| (id, jpeg.into())).collect(),
            invitation: self.inbox.lock().invitation.take(),
            picture,
        };
        postcard::to_stdvec(&handover).map_err(Fault::unexpected)
    }

    /// Goes on from what [`Self::hand_over`] gave.
    pub fn take_over(&self, handover: &[u8]) -> Reply<()> {
        let handover: Handover = postcard::from_bytes(handover).map_err(Fault::unexpected)?;
        *self.challenges.restored.lock() = handover.challenge.map(Arc::new);
        self.challenges
            .cards
            .lock()
            .extend(handover.cards.into_iter().map(|(id, jpeg)| (id, jpeg.into_vec())));
        let mut inbox = self.inbox.lock();
        inbox.invitation = handover.invitation;
        inbox.picture = handover.picture.map(|picture| match picture {
            WaitingPicture::File(bytes) => Unopened::File(Box::pin(async { Ok(bytes.into_vec()) })),
            WaitingPicture::ChallengeLink { from } => Unopened::ChallengeLink { from },
        });
        self.live.publish(|live| {
            (live.version, live.changes) = (handover.version, handover.changes);
            live.waiting = inbox.waiting();
        });
        Ok(())
    }
}

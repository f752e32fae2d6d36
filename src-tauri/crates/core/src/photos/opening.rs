//! The steps from a file to a photo.

use photoslide_photo::{check_avif, is_avif, is_jpeg, may_have_thumbnail};
use serde_bytes::ByteBuf;
use tokio::sync::oneshot;

use super::{
    import::{ForPage, Running},
    tasks::{Decode, DecodeJpeg, Thumbnail},
};
use crate::{Core, Fault, Incoming, Reply};

/// A larger file is no challenge that a chat app passed on, and a copy of it would be dear.
const LARGEST_KEPT_FILE: usize = 12 << 20;

pub struct Opened {
    /// The whole photo as the album would keep it.
    pub jpeg: Vec<u8>,
    /// Set if it has a challenge's frame: the file itself, since its tiles should not be compressed once more.
    pub possible_challenge: Option<Vec<u8>>,
}

pub async fn open(core: &Core, running: &Running, file: Incoming) -> Reply<Opened> {
    let control = &running.control;
    let mut bytes = control.unless_cancelled(file).await?;
    if is_avif(&bytes) {
        check_avif(&bytes)?;
        bytes = control.unless_cancelled(decoded_by_page(running, bytes)).await?;
    } else if may_have_thumbnail(&bytes) {
        // Whatever is wrong with the file, decoding it says so next.
        let thumbnail = core.run(Thumbnail(bytes.clone().into()), control).await.unwrap_or_default();
        *running.thumbnail.lock() = thumbnail.map(ByteBuf::into_vec);
    }
    let file = (bytes.len() <= LARGEST_KEPT_FILE).then(|| bytes.clone());
    let decoded = if is_jpeg(&bytes) {
        core.run(DecodeJpeg(bytes.into()), control).await?
    } else {
        core.run(Decode(bytes.into()), control).await?
    };
    let jpeg = decoded.jpeg.into_vec();
    let possible_challenge = decoded.looks_like_challenge.then(|| file.unwrap_or_else(|| jpeg.clone()));
    Ok(Opened { jpeg, possible_challenge })
}

/// The page learns of the file when it next asks for progress.
async fn decoded_by_page(running: &Running, file: Vec<u8>) -> Reply<Vec<u8>> {
    let (answer, answered) = oneshot::channel();
    *running.for_page.lock() = Some(ForPage { file, answer });
    let decoded: Incoming = answered.await.map_err(|_| Fault::Cancelled)??;
    decoded.await
}

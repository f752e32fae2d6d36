//! A backup's way out to a download, and in from a chosen file. Neither is ever whole in this module's memory.

use std::io::{self, BufReader, Read, Seek, SeekFrom, Write};

use photoslide_core::{BoxFuture, Fault, NewFile, PickedFile, Reply};
use wasm_bindgen::prelude::*;

use crate::host::{Blob, bytes, describe, read_now};

/// Each reading of a browser's file is slow, however short.
const BUFFER_BYTES: usize = 256 << 10;

#[wasm_bindgen(js_namespace = photoslideHost)]
extern "C" {
    #[wasm_bindgen(js_name = beginDownload)]
    fn begin_download(file_name: String) -> Download;

    #[wasm_bindgen(catch, js_name = pickBackup)]
    async fn pick_backup() -> Result<JsValue, JsValue>;
}

#[wasm_bindgen]
extern "C" {
    type Download;

    #[wasm_bindgen(method, catch)]
    fn add(this: &Download, bytes: &[u8]) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch)]
    async fn end(this: &Download) -> Result<JsValue, JsValue>;
}

pub fn create(file_name: String) -> Box<dyn NewFile> {
    Box::new(begin_download(file_name))
}

pub async fn pick() -> Reply<Option<Box<dyn PickedFile>>> {
    let file = pick_backup().await.map_err(|error| Fault::BackupUnreadable { detail: describe(error) })?;
    if file.is_undefined() {
        return Ok(None);
    }
    Ok(Some(Box::new(BufReader::with_capacity(BUFFER_BYTES, Chosen { file: file.unchecked_into(), at: 0 }))))
}

impl Write for Download {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.add(bytes).map_err(|error| io::Error::other(describe(error)))?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl NewFile for Download {
    fn finish(self: Box<Self>) -> BoxFuture<Reply<bool>> {
        Box::pin(async move {
            self.end().await.map(|_| true).map_err(|error| Fault::BackupNotSaved { detail: describe(error) })
        })
    }
}

struct Chosen {
    file: Blob,
    at: u64,
}

impl Read for Chosen {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let piece = self.file.slice(self.at as f64, (self.at + buffer.len() as u64) as f64);
        let piece = bytes(read_now(&piece).map_err(|error| io::Error::other(describe(error)))?);
        buffer[..piece.len()].copy_from_slice(&piece);
        self.at += piece.len() as u64;
        Ok(piece.len())
    }
}

impl Seek for Chosen {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let at = match to {
            SeekFrom::Start(at) => Some(at),
            SeekFrom::Current(by) => self.at.checked_add_signed(by),
            SeekFrom::End(by) => (self.file.size() as u64).checked_add_signed(by),
        };
        self.at = at.ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.at)
    }
}

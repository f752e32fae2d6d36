//! What is refused before anything is allocated for it.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::PhotoError;

pub const MEGABYTE: u64 = 1 << 20;
/// The largest file that is read.
pub const MAX_BYTES: u64 = 128 * MEGABYTE;
const MAX_PIXELS: u64 = 250_000_000;
const MAX_SIDE: u32 = 65_535;

/// For the file and its decoder together. The resampler and the result fit in what is left of 400 MB.
pub const DECODING_MEMORY: u64 = 340 * MEGABYTE;

/// The allowance is the whole process's, so a decode that may use much of it holds this meanwhile.
pub fn take_turn() -> MutexGuard<'static, ()> {
    static TURN: Mutex<()> = Mutex::new(());
    TURN.lock().unwrap_or_else(PoisonError::into_inner)
}

pub fn check_length(length: u64) -> Result<(), PhotoError> {
    if length > MAX_BYTES { Err(PhotoError::TooManyBytes { limit: MAX_BYTES }) } else { Ok(()) }
}

pub fn check_dimensions(width: u32, height: u32) -> Result<(), PhotoError> {
    if width == 0 || height == 0 {
        Err(PhotoError::Damaged)
    } else if width.max(height) > MAX_SIDE || area(width, height) > MAX_PIXELS {
        Err(PhotoError::TooManyPixels { width, height })
    } else {
        Ok(())
    }
}

/// Refuses a picture whose decoder would hold `working` bytes beside the file, if that is too many.
pub fn check_memory(file: &[u8], working: u64, width: u32, height: u32) -> Result<(), PhotoError> {
    if working <= spare_memory(file) { Ok(()) } else { Err(PhotoError::TooManyPixels { width, height }) }
}

pub fn spare_memory(file: &[u8]) -> u64 {
    DECODING_MEMORY.saturating_sub(file.len() as u64)
}

pub fn area(width: u32, height: u32) -> u64 {
    u64::from(width) * u64::from(height)
}

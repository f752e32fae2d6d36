//! Decoders read files from anywhere, so a bug in one must not take the game down.

use std::{
    cell::Cell,
    panic::{self, AssertUnwindSafe},
    sync::Once,
};

use crate::PhotoError;

thread_local! {
    static DECODING: Cell<bool> = const { Cell::new(false) };
}

/// Runs `work`, turning a panic on this thread into [`PhotoError::Damaged`] and printing nothing.
pub fn contain<T>(work: impl FnOnce() -> Result<T, PhotoError>) -> Result<T, PhotoError> {
    static QUIET_HOOK: Once = Once::new();
    QUIET_HOOK.call_once(|| {
        // The hook belongs to the whole process, so every other panic still reaches the one before.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !DECODING.get() {
                report(panic);
            }
        }));
    });
    let was_decoding = DECODING.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    DECODING.set(was_decoding);
    outcome.unwrap_or(Err(PhotoError::Damaged))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_damaged_and_later_panics_are_reported_again() {
        let outcome = contain::<()>(|| panic!("a decoder's bug"));
        assert!(matches!(outcome, Err(PhotoError::Damaged)));
        assert!(!DECODING.get());
    }
}

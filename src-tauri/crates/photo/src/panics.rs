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
///
/// In a browser a panic cannot be caught. It ends the worker, and whoever started that must report it.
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
    use std::{env, process::Command};

    use super::*;

    const IS_CHILD: &str = "PHOTOSLIDE_PANIC_TEST";

    /// The hook belongs to the process, so the test runs itself again and reads what that process prints.
    #[test]
    fn a_panic_becomes_damaged_in_silence_and_later_panics_are_reported_again() {
        if env::var_os(IS_CHILD).is_some() {
            let outcome = contain::<()>(|| panic!("a decoder's bug"));
            panic!("a later bug, after {outcome:?}");
        }
        let child = Command::new(env::current_exe().unwrap())
            .args(["panics::tests", "--nocapture"])
            .env(IS_CHILD, "1")
            .output()
            .unwrap();
        let printed = String::from_utf8_lossy(&child.stderr);
        assert!(printed.contains("a later bug, after Err(Damaged)"), "{printed}");
        assert!(!printed.contains("a decoder's bug"), "{printed}");
    }
}

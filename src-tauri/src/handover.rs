//! On a desktop every link starts a process, but one process owns the saves. So a second launch leaves its
//! link in the data folder for the first, and ends. A file does this with no socket and no session bus.

use std::{
    fs, io,
    path::{Path, PathBuf},
    process, thread,
    time::Duration,
};

const FILE: &str = "second-launch";
const LOOK_EVERY: Duration = Duration::from_millis(250);

/// `link` is empty for a plain launch.
pub fn leave(folder: &Path, link: &str) -> io::Result<()> {
    let unfinished = folder.join(format!("{FILE}.{}", process::id()));
    fs::write(&unfinished, link)?;
    fs::rename(unfinished, folder.join(FILE))
}

/// Calls `launched` with the link of each later launch, on a thread of its own.
pub fn watch(folder: PathBuf, launched: impl Fn(String) + Send + 'static) {
    let (left, taken) = (folder.join(FILE), folder.join(format!("{FILE}.taken")));
    let take = move || -> io::Result<String> {
        fs::rename(&left, &taken)?;
        let link = fs::read_to_string(&taken);
        fs::remove_file(&taken).and(link)
    };
    thread::spawn(move || {
        loop {
            if let Ok(link) = take() {
                launched(link);
            }
            thread::sleep(LOOK_EVERY);
        }
    });
}

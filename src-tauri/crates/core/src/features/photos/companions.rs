//! The files that come along with a photo: a Live Photo's film, and Apple's list of edits.

use crate::Offered;

const FILMS: [&str; 2] = ["mov", "mp4"];
const EDITS: &str = "aae";

/// Takes them out, and returns how many there were. Without a photo a file is nobody's companion.
pub fn set_aside(files: &mut Vec<Offered>) -> usize {
    let names: Vec<_> = files.iter().map(|file| file.name.to_ascii_lowercase()).collect();
    let names: Vec<_> = names.iter().map(|name| name.rsplit_once('.').unwrap_or((name, ""))).collect();
    let photos = names.iter().filter(|(_, ending)| *ending != EDITS && !FILMS.contains(ending));
    // A list of edits may be named a little differently from its photo.
    let mut are_companions = names.iter().map(|&(stem, ending)| {
        (ending == EDITS || FILMS.contains(&ending))
            && photos.clone().any(|photo| ending == EDITS || photo.0 == stem)
    });
    files.retain(|_| are_companions.next() != Some(true));
    names.len() - files.len()
}

//! Writing a command's files without harm to any others.

use std::{
    fs, io,
    path::{Path, PathBuf},
    process,
};

use crate::Outcome;

/// Refuses to go on if one of `files` would take the place of `source`.
pub fn keep_source(source: &Path, files: &[(PathBuf, Vec<u8>)]) -> Outcome {
    // A pipe has no such name, and cannot be overwritten.
    let Ok(real_source) = source.canonicalize() else { return Ok(()) };
    if files.iter().any(|(path, _)| path.canonicalize().is_ok_and(|path| path == real_source)) {
        return Err(format!("{} would be overwritten: choose another --out", source.display()).into());
    }
    Ok(())
}

/// Names the files that an earlier run may have left in `folder`, and that this `whole` does not use.
/// They are left alone, since nothing proves that this program made them.
pub fn warn_of_stale(folder: &Path, names: impl Iterator<Item = String>, whole: &str) {
    let stale: Vec<_> = names.filter(|name| folder.join(name).exists()).collect();
    let named = match stale.as_slice() {
        [] => return,
        [only] => only.clone(),
        [first, .., last] => format!("{first} to {last}"),
    };
    eprintln!("warning: {} still holds {named}, which this {whole} does not use", folder.display());
}

/// Writes the files into a scratch folder inside `folder`, and only then moves them into place.
/// After a failure, `folder` holds what it held before.
pub fn write_all_or_none(folder: &Path, files: &[(PathBuf, Vec<u8>)]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let scratch = folder.join(format!(".slice-{}", process::id()));
    fs::create_dir(&scratch)?;
    let mut moves = Vec::new();
    let outcome = write_and_move(&scratch, files, &mut moves);
    if outcome.is_err() {
        for (from, to) in moves.iter().rev() {
            // If this fails too, the scratch folder stays, because it holds the earlier files.
            fs::rename(to, from)?;
        }
    }
    // The outcome matters more than a scratch folder that will not go.
    let _ = fs::remove_dir_all(&scratch);
    outcome
}

/// Records each move that it makes in `moves`.
fn write_and_move(
    scratch: &Path,
    files: &[(PathBuf, Vec<u8>)],
    moves: &mut Vec<(PathBuf, PathBuf)>,
) -> io::Result<()> {
    let in_scratch = |kind: &str, index: usize| scratch.join(format!("{kind}-{index}"));
    for (index, (_, content)) in files.iter().enumerate() {
        fs::write(in_scratch("new", index), content)?;
    }
    let mut make_move = |from: PathBuf, to: PathBuf| fs::rename(&from, &to).map(|()| moves.push((from, to)));
    for (index, (path, _)) in files.iter().enumerate() {
        if path.metadata().is_ok_and(|found| !found.is_file()) {
            return Err(io::Error::other(format!("{} is not a plain file", path.display())));
        }
        if path.symlink_metadata().is_ok() {
            make_move(path.clone(), in_scratch("earlier", index))?;
        }
        make_move(in_scratch("new", index), path.clone())?;
    }
    Ok(())
}

//! A store in a folder: who owns it, its picture files, and setting a damaged database aside.

use std::{
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
};

use rusqlite::Connection;

use crate::{PictureFiles, Result, Store, StoreError, open::prepare};

const DATABASE: &str = "photoslide.db";
const SET_ASIDE: &str = "damaged-";
const PICTURE: &str = "jpg";
const UNFINISHED: &str = "part";

impl Store {
    /// Opens or creates the store in `folder`, unless another store has it open. A damaged database is moved
    /// to the folder that is returned beside the store, and the album is rebuilt from the picture files.
    pub fn open(folder: &Path) -> Result<(Self, Option<PathBuf>)> {
        let files = Folder::claim(folder)?;
        let connected = if was_emptied(folder, &files)? { Err(StoreError::Damaged) } else { connect(folder) };
        let (database, aside) = match connected {
            Err(StoreError::Damaged) => {
                let aside = set_aside(folder)?;
                (connect(folder)?, Some(aside))
            }
            connected => (connected?, None),
        };
        Ok((Self::assemble(database, Box::new(files))?, aside))
    }
}

/// Deletes the damaged databases that were set aside in `folder`.
pub fn delete_set_aside(folder: &Path) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with(SET_ASIDE) {
            fs::remove_dir_all(entry.path())?;
        }
    }
    Ok(())
}

fn connect(folder: &Path) -> Result<Connection> {
    let mut database = Connection::open(folder.join(DATABASE))?;
    prepare(&mut database)?;
    Ok(database)
}

/// SQLite takes an empty database for a new one, and discards the log that lies beside it.
fn was_emptied(folder: &Path, files: &Folder) -> Result<bool> {
    let has_log = folder.join(format!("{DATABASE}-wal")).exists();
    match fs::metadata(folder.join(DATABASE)) {
        Ok(database) => Ok(database.len() == 0 && (has_log || !files.ids()?.is_empty())),
        Err(_) => Ok(has_log),
    }
}

fn set_aside(folder: &Path) -> Result<PathBuf> {
    let mut names = (1..).map(|number| folder.join(format!("{SET_ASIDE}{number}")));
    let aside = names.find(|path| !path.exists()).expect("the numbers do not end");
    fs::create_dir(&aside)?;
    // The database goes last, so that a new one never meets the old one's log.
    for name in ["-shm", "-wal", ""].map(|suffix| format!("{DATABASE}{suffix}")) {
        if folder.join(&name).exists() {
            fs::rename(folder.join(&name), aside.join(&name))?;
        }
    }
    Ok(aside)
}

struct Folder {
    /// Made only when a picture is written, so that one that was moved away can be moved back.
    pictures: PathBuf,
    lock: File,
}

impl Folder {
    fn claim(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder)?;
        let lock = File::options().create(true).append(true).open(folder.join("photoslide.lock"))?;
        match lock.try_lock() {
            Ok(()) => {}
            Err(TryLockError::WouldBlock) => return Err(StoreError::InUse),
            // Android may have no such lock, and runs one process for an app.
            Err(TryLockError::Error(error)) if error.kind() == io::ErrorKind::Unsupported => {}
            Err(TryLockError::Error(error)) => return Err(error.into()),
        }
        let claimed = Self { pictures: folder.join("pictures"), lock };
        for id in claimed.names(UNFINISHED)? {
            fs::remove_file(claimed.path(&id, UNFINISHED))?;
        }
        Ok(claimed)
    }

    fn path(&self, id: &str, extension: &str) -> PathBuf {
        self.pictures.join(format!("{id}.{extension}"))
    }

    fn names(&self, extension: &str) -> Result<Vec<String>> {
        let entries = match fs::read_dir(&self.pictures) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut names = Vec::new();
        for entry in entries {
            if let Some((name, ending)) = entry?.file_name().to_str().and_then(|name| name.split_once('.'))
                && ending == extension
            {
                names.push(name.to_owned());
            }
        }
        Ok(names)
    }
}

impl PictureFiles for Folder {
    fn write(&mut self, id: &str, jpeg: &[u8]) -> Result<()> {
        fs::create_dir_all(&self.pictures)?;
        let unfinished = self.path(id, UNFINISHED);
        let write = || -> io::Result<()> {
            let mut file = File::create(&unfinished)?;
            file.write_all(jpeg)?;
            file.sync_all()?;
            fs::rename(&unfinished, self.path(id, PICTURE))
        };
        // If the leftover cannot be removed now, the next opening removes it.
        Ok(write().inspect_err(|_| _ = fs::remove_file(&unfinished))?)
    }

    fn read(&self, id: &str) -> Result<Vec<u8>> {
        Ok(fs::read(self.path(id, PICTURE))?)
    }

    fn remove(&mut self, id: &str) -> Result<()> {
        match fs::remove_file(self.path(id, PICTURE)) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error.into()),
            _ => Ok(()),
        }
    }

    fn ids(&self) -> Result<Vec<String>> {
        self.names(PICTURE)
    }
}

impl Drop for Folder {
    /// Closing alone would leave the lock with a child process that is being started just then.
    fn drop(&mut self) {
        _ = self.lock.unlock();
    }
}

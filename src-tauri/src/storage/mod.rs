//! The data folder: the whole of the data, and its recent part. See `docs/saving.md`.

pub(crate) mod durable;
mod file;
mod lock;
mod store;

use std::io;

use baize_engine::player::Changes;
use baize_engine::storage::{FileError, Recovered};
use tauri::{AppHandle, Runtime};

use file::StoredFile;
pub use lock::{Claim, FolderLock};

/// Each file's latest save, and the one before it.
pub const WHOLE: [&str; 2] = ["baize.json", "baize.previous.json"];
pub const RECENT: [&str; 2] = ["baize.recent.json", "baize.recent.previous.json"];

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("another copy of Baize is using the data")]
    OtherCopy,
    #[error("the saved data could not be read at launch, and is left alone")]
    Unread,
    #[error(transparent)]
    TooLarge(#[from] FileError),
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub struct Storage<R: Runtime> {
    app: AppHandle<R>,
    lock: FolderLock,
    whole: StoredFile,
    recent: StoredFile,
    /// `None` if the folder refused the lock.
    claim: Option<Claim>,
}

impl<R: Runtime> Storage<R> {
    /// It writes over neither file until that has been read.
    pub fn open(app: AppHandle<R>, mut lock: FolderLock) -> Storage<R> {
        let [whole, recent] = [WHOLE, RECENT]
            .map(|names| StoredFile::new(names.map(|name| lock.folder().join(name))));
        Storage { app, claim: lock.claim().ok(), lock, whole, recent }
    }

    pub fn read_recent(&mut self) -> Recovered {
        self.recent.read(&self.app, self.claim == Some(Claim::Ours))
    }

    pub fn read_whole(&mut self) -> Recovered {
        self.whole.read(&self.app, self.claim == Some(Claim::Ours))
    }

    pub fn belongs_to_another_copy(&self) -> bool {
        self.claim == Some(Claim::Taken)
    }

    /// Whether the whole is missing or damaged, or something else has written over it.
    pub fn lacks_whole(&self) -> bool {
        self.whole.is_disturbed()
    }

    /// Either file alone holds each of its games whole, so the process may end between the two.
    pub fn save(&mut self, Changes { recent, whole, .. }: &Changes) -> Result<(), SaveError> {
        // A read-only disk may have refused the lock at launch.
        if self.belongs_to_another_copy() || self.lock.claim()? == Claim::Taken {
            return Err(SaveError::OtherCopy);
        }
        if self.whole.holds_unread_data()? || self.recent.holds_unread_data()? {
            return Err(SaveError::Unread);
        }
        // The small file first, so that a move does not wait for the large one.
        self.recent.save(&self.app, recent.to_text())?;
        if let Some(text) = whole.as_ref().map(|whole| whole.to_text()) {
            FileError::check_size(text.len() as u64)?;
            self.whole.save(&self.app, text)?;
        }
        Ok(())
    }
}

//! Lets one running copy at a time write to the data folder.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

const LOCK_FILE: &str = "baize.lock";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    Ours,
    Taken,
}

/// The system's own file lock, which ends with the process however that ends.
pub struct FolderLock {
    folder: PathBuf,
    held: Option<File>,
}

impl FolderLock {
    pub fn new(folder: PathBuf) -> FolderLock {
        FolderLock { folder, held: None }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Takes the lock if it is free, and never waits. It is then held until this is dropped.
    pub fn claim(&mut self) -> io::Result<Claim> {
        // A phone runs one copy only, and iOS may end a suspended app that holds a lock.
        if self.held.is_some() || cfg!(mobile) {
            return Ok(Claim::Ours);
        }
        fs::create_dir_all(&self.folder)?;
        let path = self.folder.join(LOCK_FILE);
        // A file on a read-only disk can still be locked.
        let file = File::create(&path).or_else(|error| File::open(&path).or(Err(error)))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(Claim::Taken),
            // On a file system with no locks, saving unguarded is better than never saving.
            Ok(()) | Err(TryLockError::Error(_)) => {
                self.held = Some(file);
                Ok(Claim::Ours)
            }
        }
    }
}

impl Drop for FolderLock {
    /// Closing the file is not enough while a child that is being started still shares it.
    fn drop(&mut self) {
        if let Some(file) = &self.held {
            _ = file.unlock();
        }
    }
}

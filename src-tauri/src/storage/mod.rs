//! The data folder: the latest save, the one before it, and damaged files. See `docs/saving.md`.

pub(crate) mod durable;
mod lock;
mod store;

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use baize_engine::data::{self, Data, FileError, Found, Recovered};
use tauri::{AppHandle, Runtime};

pub use lock::{Claim, FolderLock};

pub const LATEST: &str = "baize.json";
pub const PREVIOUS: &str = "baize.previous.json";
/// What is about to become the latest save, and the previous one.
pub const NEXT_LATEST: &str = "baize.json.new";
pub const NEXT_PREVIOUS: &str = "baize.previous.json.new";

#[derive(Debug, thiserror::Error)]
pub enum SaveError {
    #[error("another copy of Baize is using the data")]
    OtherCopy,
    #[error("the saved data could not be read at launch, and is left alone")]
    Unread,
    #[error(transparent)]
    Io(#[from] io::Error),
}

pub struct Storage<R: Runtime> {
    app: AppHandle<R>,
    lock: FolderLock,
    /// Marks the latest save as last written or read whole. No other file becomes the previous one.
    sound_latest: Option<Stamp>,
    /// A launch seldom needs the previous copy, so the first save looks at it before replacing it.
    previous_is_checked: bool,
    /// No data was loaded, yet a file that the system would not open may be perfectly good.
    holds_unread_data: bool,
    belongs_to_another_copy: bool,
}

impl<R: Runtime> Storage<R> {
    /// Loads the best data that the locked folder holds.
    pub fn open(app: AppHandle<R>, mut lock: FolderLock) -> (Storage<R>, Recovered) {
        let claim = lock.claim();
        let folder = lock.folder();
        if matches!(claim, Ok(Claim::Ours)) {
            finish_interrupted_save(folder);
        }

        let stamp = Stamp::of(&folder.join(LATEST));
        let latest = store::read(&app, &folder.join(LATEST));
        let mut met_unreadable = is_unreadable(&latest);
        let recovered = data::recover(latest, || {
            let previous = store::read(&app, &folder.join(PREVIOUS));
            met_unreadable |= is_unreadable(&previous);
            previous
        });

        let damage = recovered.damage.as_ref();
        let storage = Storage {
            app,
            lock,
            sound_latest: stamp.filter(|_| damage.is_none()),
            previous_is_checked: false,
            holds_unread_data: met_unreadable && damage.is_some_and(|damage| damage.total),
            belongs_to_another_copy: matches!(claim, Ok(Claim::Taken)),
        };
        (storage, recovered)
    }

    pub fn belongs_to_another_copy(&self) -> bool {
        self.belongs_to_another_copy
    }

    /// Stores all of the data or none of it, wherever the process or the power may end.
    pub fn save(&mut self, data: &Data) -> Result<(), SaveError> {
        // A read-only disk may have refused the lock at launch.
        if self.belongs_to_another_copy || self.lock.claim()? == Claim::Taken {
            return Err(SaveError::OtherCopy);
        }
        if self.holds_unread_data {
            if self.path(LATEST).try_exists()? || self.path(PREVIOUS).try_exists()? {
                return Err(SaveError::Unread);
            }
            self.holds_unread_data = false;
        }
        let saved = self.replace_latest(data);
        if saved.is_err() {
            _ = fs::remove_file(self.path(NEXT_PREVIOUS));
            _ = fs::remove_file(self.path(NEXT_LATEST));
        }
        Ok(saved?)
    }

    fn replace_latest(&mut self, data: &Data) -> io::Result<()> {
        let [latest, previous, next_latest, next_previous] =
            [LATEST, PREVIOUS, NEXT_LATEST, NEXT_PREVIOUS].map(|name| self.path(name));
        store::write(&self.app, &next_latest, data.to_file())?;
        durable::sync_file(&next_latest)?;

        if !self.previous_is_checked && is_unusable(&store::read(&self.app, &previous)) {
            durable::rename(&previous, &aside(&previous))?;
        }
        self.previous_is_checked = true;

        let stamp = Stamp::of(&latest);
        let latest_is_sound = stamp.is_some() && stamp == self.sound_latest;
        if latest_is_sound {
            durable::duplicate(&latest, &next_previous)?;
        } else if stamp.is_some() {
            // A link leaves the real name in place; a file that cannot be linked has to move.
            let aside = aside(&latest);
            fs::hard_link(&latest, &aside).or_else(|_| durable::rename(&latest, &aside))?;
        }

        durable::rename(&next_latest, &latest)?;
        self.sound_latest = Stamp::of(&latest);
        if latest_is_sound {
            durable::rename(&next_previous, &previous)?;
        }
        durable::sync_folder(self.lock.folder());
        Ok(())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.lock.folder().join(name)
    }
}

/// Enough to notice that something else has written a file.
#[derive(PartialEq, Eq)]
struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
}

impl Stamp {
    fn of(path: &Path) -> Option<Stamp> {
        let metadata = fs::metadata(path).ok()?;
        Some(Stamp { length: metadata.len(), modified: metadata.modified().ok() })
    }
}

/// A process that ended between the two renames left the previous copy two saves behind.
fn finish_interrupted_save(folder: &Path) {
    if !folder.join(NEXT_LATEST).exists() {
        _ = fs::rename(folder.join(NEXT_PREVIOUS), folder.join(PREVIOUS));
    }
}

/// The first free name of `baize.json.damaged-1`, `baize.json.damaged-2` and so on.
fn aside(path: &Path) -> PathBuf {
    (1..)
        .map(|number: u64| path.with_added_extension(format!("damaged-{number}")))
        .find(|name| name.symlink_metadata().is_err())
        .expect("a folder holds only so many files")
}

fn is_unreadable(found: &Found) -> bool {
    matches!(found, Some(Err(FileError::Unreadable { .. })))
}

/// Damaged, or from a newer version.
fn is_unusable(found: &Found) -> bool {
    match found {
        Some(Ok(file)) => Data::from_document(file).is_err(),
        Some(Err(_)) => true,
        None => false,
    }
}

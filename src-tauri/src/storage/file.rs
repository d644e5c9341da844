//! One stored file, with the save before it and any damaged ones that were set aside.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{fs, io};

use baize_engine::player::Data;
use baize_engine::storage::{self, FileError, Found, Recovered};
use tauri::{AppHandle, Runtime};

use super::{durable, store};

pub struct StoredFile {
    latest: PathBuf,
    previous: PathBuf,
    /// Marks the latest save as last written or read whole. No other file becomes the previous one.
    sound_latest: Option<Stamp>,
    /// A launch seldom needs the previous copy, so the first save looks at it before replacing it.
    previous_is_checked: bool,
    /// No data is loaded, yet a file that the system would not open may be perfectly good.
    holds_unread_data: bool,
}

impl StoredFile {
    pub fn new([latest, previous]: [PathBuf; 2]) -> StoredFile {
        StoredFile {
            latest,
            previous,
            sound_latest: None,
            previous_is_checked: false,
            holds_unread_data: true,
        }
    }

    /// The best data that the two saves hold. Only the folder's owner may tidy it.
    pub fn read<R: Runtime>(&mut self, app: &AppHandle<R>, is_owner: bool) -> Recovered {
        let (latest, previous) = (&self.latest, &self.previous);
        // A process that ended between the two renames left the previous copy two saves behind.
        if is_owner && !next(latest).exists() {
            _ = fs::rename(next(previous), previous);
        }
        let stamp = Stamp::of(latest);
        let found = store::read(app, latest);
        let mut met_unreadable = is_unreadable(&found);
        let recovered = storage::recover(found, || {
            let found = store::read(app, previous);
            met_unreadable |= is_unreadable(&found);
            found
        });
        self.sound_latest = stamp.filter(|_| recovered.damage.is_none());
        self.holds_unread_data = met_unreadable && recovered.data.is_none();
        recovered
    }

    pub fn holds_unread_data(&mut self) -> io::Result<bool> {
        self.holds_unread_data =
            self.holds_unread_data && (self.latest.try_exists()? || self.previous.try_exists()?);
        Ok(self.holds_unread_data)
    }

    /// Whether the latest save is other than this process last read or wrote it whole.
    pub fn is_disturbed(&self) -> bool {
        self.sound_latest.is_none() || Stamp::of(&self.latest) != self.sound_latest
    }

    /// Stores all of the text or none of it, wherever the process or the power may end.
    pub fn save<R: Runtime>(&mut self, app: &AppHandle<R>, text: String) -> io::Result<()> {
        self.replace_latest(app, text).inspect_err(|_| {
            _ = fs::remove_file(next(&self.previous));
            _ = fs::remove_file(next(&self.latest));
        })
    }

    fn replace_latest<R: Runtime>(&mut self, app: &AppHandle<R>, text: String) -> io::Result<()> {
        let (latest, previous) = (&self.latest, &self.previous);
        let [next_latest, next_previous] = [latest, previous].map(|path| next(path));
        store::write(app, &next_latest, text)?;
        durable::sync_file(&next_latest)?;

        if !self.previous_is_checked && is_unusable(&store::read(app, previous)) {
            durable::rename(previous, &aside(previous))?;
        }
        self.previous_is_checked = true;

        let stamp = Stamp::of(latest);
        let latest_is_sound = stamp.is_some() && stamp == self.sound_latest;
        if latest_is_sound {
            durable::duplicate(latest, &next_previous)?;
        } else if stamp.is_some() {
            // A link leaves the real name in place; a file that cannot be linked has to move.
            let aside = aside(latest);
            fs::hard_link(latest, &aside).or_else(|_| durable::rename(latest, &aside))?;
        }

        durable::rename(&next_latest, latest)?;
        self.sound_latest = Stamp::of(latest);
        if latest_is_sound {
            durable::rename(&next_previous, previous)?;
        }
        latest.parent().inspect(|folder| durable::sync_folder(folder));
        Ok(())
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

/// Where a save is written before it takes its name.
fn next(path: &Path) -> PathBuf {
    path.with_added_extension("new")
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

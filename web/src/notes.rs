//! A commit may not finish while a page is closing, so the page also leaves its recent part as a
//! note in `localStorage`, for any tab to commit. Taking one twice changes nothing.

use baize_engine::storage::{self, Recovered};

use crate::store::{Refused, Storage, found};

const NOTE: &str = "baize.note.";

pub struct Note {
    key: String,
    text: String,
}

impl Note {
    pub fn leave(local: &dyn Storage, tab: u32, text: String) -> Result<Note, Refused> {
        let key = format!("{NOTE}{tab}");
        local.set(&key, Some(&text)).map(|()| Note { key, text })
    }

    pub fn all(local: &dyn Storage) -> Vec<Note> {
        let keys = local.keys().into_iter().filter(|key| key.starts_with(NOTE));
        keys.filter_map(|key| Some(Note { text: local.get(&key).ok()??, key })).collect()
    }

    /// A note of format 2 has the data before its change on a first line.
    pub fn read(&self) -> Recovered {
        storage::recover(found(self.text.lines().last()), || None)
    }

    /// Only once what it says is committed. Its tab may have written another since.
    pub fn remove(&self, local: &dyn Storage) {
        if local.get(&self.key).is_ok_and(|text| text.as_ref() == Some(&self.text)) {
            // One that stays does no harm.
            _ = local.set(&self.key, None);
        }
    }
}

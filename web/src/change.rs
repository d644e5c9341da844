//! What a tab has played between two saves, and how that reaches the database exactly once.
//!
//! A commit may not finish while a page is closing, so the page also leaves each change as a note
//! in `localStorage`, for any tab to commit. The database lists what it has taken from each tab.

use baize_engine::data::{Data, FileError};

use crate::store::{Refused, Storage, data_in, text_of};

pub const RECEIPTS: &str = "baize.receipts";
const NOTE: &str = "baize.note.";

/// A note is gone long before this many other pages have saved.
const TABS_REMEMBERED: usize = 100;
/// No note is added past this many characters, which leaves room for the rest of the origin.
const ROOM_FOR_NOTES: usize = 1_000_000;

/// A tab numbers its changes from 1, and they are taken in that order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct ChangeId {
    pub tab: u32,
    pub number: u32,
}

impl ChangeId {
    fn parse(text: &str) -> Option<ChangeId> {
        let (tab, number) = text.split_once('.')?;
        Some(ChangeId { tab: tab.parse().ok()?, number: number.parse().ok()? })
    }

    fn text(self) -> String {
        format!("{}.{}", self.tab, self.number)
    }

    fn key(self) -> String {
        format!("{NOTE}{}", self.text())
    }
}

pub struct Change {
    pub id: ChangeId,
    pub before: Data,
    pub after: Data,
}

impl Change {
    pub fn applied_to(&self, data: &Data) -> Data {
        if *data == self.before {
            self.after.clone()
        } else {
            self.after.merged(&self.before, data)
        }
    }

    pub fn leave_note(&self, local: &dyn Storage) -> Result<(), Refused> {
        let others = notes(local).into_iter().filter_map(|id| local.get(&id.key()).ok()?);
        if others.map(|text| text.len()).sum::<usize>() > ROOM_FOR_NOTES {
            return Err(Refused);
        }
        let Change { id, before, after } = self;
        let texts = [before.without_shared(after), after.without_shared(before)];
        local.set(&id.key(), Some(&texts.each_ref().map(text_of).join("\n")))
    }

    pub fn from_note(local: &dyn Storage, id: ChangeId) -> Result<Change, FileError> {
        let text = local.get(&id.key()).ok().flatten().unwrap_or_default();
        let (before, after) = text.split_once('\n').ok_or(FileError::CutShort)?;
        Ok(Change { id, before: data_in(before)?, after: data_in(after)? })
    }
}

/// The notes that are waiting, each tab's in order.
pub fn notes(local: &dyn Storage) -> Vec<ChangeId> {
    let mut ids: Vec<ChangeId> = Vec::new();
    for id in local.keys().iter().filter_map(|key| ChangeId::parse(key.strip_prefix(NOTE)?)) {
        ids.insert(ids.partition_point(|other| other.number < id.number), id);
    }
    ids
}

/// The last change taken from each tab, the latest first.
#[derive(Default)]
pub struct Receipts(Vec<ChangeId>);

impl Receipts {
    pub fn read(database: &dyn Storage) -> Result<Receipts, Refused> {
        let text = database.get(RECEIPTS)?.unwrap_or_default();
        Ok(Receipts(text.split(' ').filter_map(ChangeId::parse).take(TABS_REMEMBERED).collect()))
    }

    pub fn write(&self, database: &dyn Storage) -> Result<(), Refused> {
        let ids: Vec<String> = self.0.iter().map(|id| id.text()).collect();
        database.set(RECEIPTS, Some(&ids.join(" ")))
    }

    pub fn cover(&self, id: ChangeId) -> bool {
        self.0.iter().any(|last| last.tab == id.tab && last.number >= id.number)
    }

    pub fn add(&mut self, id: ChangeId) {
        self.0.retain(|last| last.tab != id.tab);
        self.0.insert(0, id);
        self.0.truncate(TABS_REMEMBERED);
    }

    /// Only once these receipts are committed.
    pub fn clear_notes(&self, local: &dyn Storage) {
        for id in notes(local).into_iter().filter(|&id| self.cover(id)) {
            // One that stays is covered, and so does no harm.
            let _ = local.set(&id.key(), None);
        }
    }
}

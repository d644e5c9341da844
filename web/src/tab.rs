//! One tab's [`App`], kept in step with a database that other tabs share.

use baize_engine::App;
use baize_engine::app::{Now, Saving};
use baize_engine::storage::Recovered;

use crate::launch::{Known, Launch, read_at_launch};
use crate::notes::Note;
use crate::release::Carried;
use crate::store::{self, EDITION, RECENT, Refused, Storage, WHOLE};

/// The whole is written on the page's own thread, so only after this many games.
const MOST_BACKLOG: usize = 4;

pub struct Tab<S> {
    pub app: App,
    local: S,
    id: u32,
    known: Known,
    /// What the database will hold if the transaction under way commits.
    underway: Option<Underway>,
    /// Changes were given out, and are not known to be committed.
    owes_write: bool,
    carried: Option<Carried>,
}

struct Underway {
    known: Known,
    /// The version of the whole, if that was written.
    whole: Option<u64>,
    notes: Vec<Note>,
}

impl<S: Storage> Tab<S> {
    /// Reads only the recent part, if that is sound and nothing `needs_history` at once.
    pub fn open(local: S, database: Option<&S>, needs_history: bool, now: Now) -> Tab<S> {
        let stored = database.and_then(|it| read_at_launch(&local, it, needs_history).ok());
        let is_read = stored.is_some();
        let Launch { recent, whole, known, carried } =
            stored.unwrap_or_else(|| Launch::without_database(&local));
        let notes = Note::all(&local);
        let mut recent = recent;
        // One of an old format waits for the first exchange.
        for note in notes.iter().map(Note::read).filter(|note| !note.is_old) {
            note.data.inspect(|data| recent.data.get_or_insert_default().join(data));
        }
        let mut app = App::open(recent, whole, now);
        let (carried, old_save) = carried.unzip();
        if let Some(games) = old_save.and_then(|save| save.data) {
            app.absorb_games(games, now);
        }
        if !is_read {
            app.set_saving(Saving::Failing);
        }
        let owes_write = !notes.is_empty();
        Tab { app, local, id: now.random, known, underway: None, owes_write, carried }
    }

    pub fn has_unsaved(&self) -> bool {
        (self.app.has_changes() || self.owes_write) && !self.is_barred()
    }

    /// Takes on what others have stored. Returns whether there was any.
    pub fn catch_up(&mut self, database: &S, now: Now) -> Result<bool, Refused> {
        let (edition, recent) = (database.get(EDITION)?, database.get(RECENT[0])?);
        // With the recent part gone, the site's data may have been cleared.
        let whole_is_news = self.known.edition.as_ref() != Some(&edition)
            || recent.is_none() && self.known.recent.is_some();
        let recent_is_news = recent != self.known.recent;
        let whole = whole_is_news.then(|| store::recover(database, WHOLE)).transpose()?;
        let latest = recent_is_news.then(|| store::recover(database, RECENT)).transpose()?;
        if let Some(whole) = whole {
            (self.known.edition, self.known.whole_is_damaged) =
                (Some(edition), whole.damage.is_some());
            self.app.absorb_whole(whole, now);
        }
        if let Some(latest) = latest {
            (self.known.recent, self.known.recent_is_damaged) = (recent, latest.damage.is_some());
            self.owes_write |= latest.data.is_none() || latest.damage.is_some();
            self.take(latest, now);
        }
        Ok(whole_is_news || recent_is_news)
    }

    fn take(&mut self, Recovered { data, newer, is_old, .. }: Recovered, now: Now) {
        match data {
            _ if newer => self.app.set_saving(Saving::NewerData),
            Some(data) if is_old => self.app.absorb_games(data, now),
            Some(data) => self.app.absorb_recent(&data, now),
            None => {}
        }
    }

    /// Stands in for a database that will not give up the whole, so that play can go on.
    pub fn do_without_history(&mut self, now: Now) {
        self.app.absorb_whole(Recovered::default(), now);
        self.app.set_saving(Saving::Failing);
    }

    /// Reads, merges and writes, all inside one transaction. It may be repeated before
    /// [`Tab::settle`]. Returns whether the view may have changed.
    pub fn exchange(&mut self, database: &S, now: Now) -> bool {
        self.underway = None;
        if self.is_barred() {
            return false;
        }
        let Ok(is_news) = self.catch_up(database, now) else { return false };
        let mut notes = Note::all(&self.local);
        notes.retain(|note| match note.read() {
            Recovered { newer: true, .. } => false,
            read => {
                self.take(read, now);
                true
            }
        });
        let has_notes = !notes.is_empty();
        self.owes_write |= has_notes;
        if !self.is_barred() {
            self.underway = self.write(database, notes).ok();
        }
        is_news || has_notes
    }

    fn write(&mut self, database: &S, notes: Vec<Note>) -> Result<Underway, Refused> {
        let mut underway = Underway { known: self.known.clone(), whole: None, notes };
        if !self.has_unsaved() {
            return Ok(underway);
        }
        self.owes_write = true;
        let (known, changes) = (&mut underway.known, self.app.changes(MOST_BACKLOG));
        if let Some(whole) = changes.whole {
            store::write(database, WHOLE, || whole.to_text(), known.whole_is_damaged)?;
            self.carried.iter().try_for_each(|carried| carried.note_taken(database))?;
            let edition = format!("{}.{}", self.id, changes.version);
            database.set(EDITION, Some(&edition))?;
            (known.edition, known.whole_is_damaged) = (Some(Some(edition)), false);
            underway.whole = Some(changes.version);
        }
        let text = changes.recent.to_text();
        store::write(database, RECENT, || text.clone(), known.recent_is_damaged)?;
        (known.recent, known.recent_is_damaged) = (Some(text), false);
        Ok(underway)
    }

    /// Ends a transaction. Returns whether the view may have changed.
    pub fn settle(&mut self, is_committed: bool) -> bool {
        let saving = self.app.saving();
        if let Some(Underway { known, whole, notes }) =
            self.underway.take().filter(|_| is_committed)
        {
            if let Some(version) = whole {
                self.app.note_whole_stored(version);
                self.carried = None;
            }
            notes.iter().for_each(|note| note.remove(&self.local));
            (self.known, self.owes_write) = (known, false);
            self.app.set_saving(Saving::Working);
        } else if self.has_unsaved() {
            self.app.set_saving(Saving::Failing);
        }
        self.app.saving() != saving
    }

    pub fn leave_note(&mut self) {
        if !self.is_barred() {
            // With no room for it, the commit is all that there is.
            _ = Note::leave(&self.local, self.id, self.app.recent().to_text());
        }
    }

    fn is_barred(&self) -> bool {
        self.app.saving() == Saving::NewerData
    }
}

#[cfg(test)]
mod origin;
#[cfg(test)]
mod tests;

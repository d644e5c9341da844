//! One tab's [`App`], kept in step with a database that other tabs share.

use std::rc::Rc;

use baize_engine::App;
use baize_engine::app::{Now, Saving};
use baize_engine::data::{Data, Recovered};

use crate::change::{Change, ChangeId, Receipts};
use crate::gather::{Gathered, Save};
use crate::store::{Nothing, Refused, Storage};

pub struct Tab<S> {
    pub app: App,
    local: S,
    /// The data from which the app's next change starts.
    base: Data,
    /// Changes that are not known to be committed, oldest first.
    pending: Vec<Change>,
    last_id: ChangeId,
    /// The number of the last change that was left as a note.
    noted: u32,
    known: Option<Rc<Save>>,
    /// What the database will hold if the transaction under way commits.
    underway: Option<(Rc<Save>, Receipts)>,
    /// The database lacks something that came from elsewhere.
    owes_write: bool,
    /// What the launch found has yet to be committed, or the database has yet to be read.
    is_launching: bool,
}

impl<S: Storage> Tab<S> {
    pub fn open(local: S, database: Option<&S>, now: Now) -> Tab<S> {
        let last_id = ChangeId { tab: now.random, number: 0 };
        let read =
            |database: &dyn Storage| Gathered::read(&local, database, None, last_id.tab, true);
        let stored = database.and_then(|database| read(database).ok());
        let known = stored.as_ref().map(|gathered| gathered.save.clone());
        let Gathered { data, damage, is_newer, needs_writing, .. } =
            stored.unwrap_or_else(|| read(&Nothing).expect("nothing is there to refuse"));

        let mut app = App::open(Recovered { data: data.clone(), damage, newer: is_newer }, now);
        if known.is_none() {
            app.set_saving(Saving::Failing);
        }
        let (pending, owes_write) = (Vec::new(), needs_writing);
        Tab {
            app,
            local,
            base: data,
            pending,
            last_id,
            noted: 0,
            is_launching: owes_write || known.is_none(),
            known,
            underway: None,
            owes_write,
        }
    }

    pub fn has_unsaved(&self) -> bool {
        (self.app.has_changes() || !self.pending.is_empty() || self.owes_write) && !self.is_barred()
    }

    /// Reads, merges and writes, all inside one transaction. It may be repeated before
    /// [`Tab::settle`]. Returns whether the view may have changed.
    pub fn exchange(&mut self, database: &S, now: Now) -> bool {
        self.underway = None;
        !self.is_barred() && self.try_exchange(database, now).unwrap_or(false)
    }

    fn try_exchange(&mut self, database: &S, now: Now) -> Result<bool, Refused> {
        self.cut_change();
        let (known, own) = (self.known.as_ref(), self.last_id.tab);
        let mut gathered = Gathered::read(&self.local, database, known, own, self.is_launching)?;
        if gathered.is_newer {
            self.app.set_saving(Saving::NewerData);
            return Ok(true);
        }
        self.pending.iter().for_each(|change| gathered.take(change));
        if gathered.needs_writing {
            self.owes_write = true;
            gathered.write(database)?;
        }
        self.underway = Some((gathered.save, gathered.receipts));
        let is_news = gathered.data != self.base;
        if is_news {
            self.app.adopt(&self.base, &gathered.data, now);
            self.base = gathered.data;
        }
        Ok(is_news)
    }

    /// Ends a transaction. Returns whether the view may have changed.
    pub fn settle(&mut self, is_committed: bool) -> bool {
        let saving = self.app.saving();
        if let Some((save, receipts)) = self.underway.take().filter(|_| is_committed) {
            self.pending.retain(|change| !receipts.cover(change.id));
            receipts.clear_notes(&self.local);
            (self.known, self.owes_write, self.is_launching) = (Some(save), false, false);
            self.app.set_saving(Saving::Working);
        } else if self.has_unsaved() || saving == Saving::Failing {
            self.app.set_saving(Saving::Failing);
        }
        self.app.saving() != saving
    }

    pub fn leave_notes(&mut self) {
        if self.is_barred() {
            return;
        }
        self.cut_change();
        let noted = self.noted;
        for change in self.pending.iter().filter(|change| change.id.number > noted) {
            if change.leave_note(&self.local).is_err() {
                return;
            }
            self.noted = change.id.number;
        }
    }

    /// Turns what was played since `base` into a pending change.
    fn cut_change(&mut self) {
        let Some(after) = self.app.take_changes().filter(|data| *data != self.base) else { return };
        let before = std::mem::replace(&mut self.base, after.clone());
        let is_private = self.underway.is_none() && self.noted < self.last_id.number;
        match self.pending.last_mut() {
            // While saving fails, one change grows and the list does not.
            Some(last) if is_private && last.after == before => last.after = after,
            _ => {
                self.last_id.number += 1;
                self.pending.push(Change { id: self.last_id, before, after });
            }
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

//! One pass over storage: the database's save, with all that is waiting to join it.

use std::rc::Rc;

use baize_engine::data::{self, Damage, Data, FileError};

use crate::change::{Change, Receipts, notes};
use crate::release::Carried;
use crate::store::{self, LATEST, PREVIOUS, Refused, Storage, data_in, found};

/// The latest save, as a tab last read or wrote it.
pub struct Save {
    text: Option<String>,
    /// The best that the tab knows, if the text is damaged or gone.
    data: Data,
    is_damaged: bool,
    /// Nothing usable was ever stored.
    is_blank: bool,
}

pub struct Gathered {
    pub save: Rc<Save>,
    pub data: Data,
    pub receipts: Receipts,
    pub damage: Option<Damage>,
    pub is_newer: bool,
    /// Whether the database lacks some of `data`.
    pub needs_writing: bool,
    carried: Option<Carried>,
}

impl Gathered {
    /// Changes nothing, so it can be tried again. Notes from `own_tab` are left to that tab.
    /// Release 1.0's save is looked for only if the tab `is_launching`.
    pub fn read(
        local: &dyn Storage,
        database: &dyn Storage,
        known: Option<&Rc<Save>>,
        own_tab: u32,
        is_launching: bool,
    ) -> Result<Gathered, Refused> {
        let (save, damage, is_newer) = read_save(database, known)?;
        let mut gathered = Gathered {
            data: save.data.clone(),
            receipts: Receipts::read(database)?,
            needs_writing: save.is_damaged,
            carried: None,
            save,
            damage,
            is_newer,
        };
        if !is_newer {
            if is_launching {
                gathered.take_release(local, database)?;
            }
            gathered.take_notes(local, own_tab);
        }
        Ok(gathered)
    }

    fn take_release(&mut self, local: &dyn Storage, database: &dyn Storage) -> Result<(), Refused> {
        match Carried::find(local, database, self.save.is_blank)? {
            Some(carried) if carried.is_newer => self.is_newer = self.save.is_blank,
            Some(carried) => {
                self.data = carried.applied_to(&self.data);
                self.damage = self.damage.take().or(carried.damage.clone());
                self.needs_writing = true;
                self.carried = Some(carried);
            }
            None => {}
        }
        Ok(())
    }

    fn take_notes(&mut self, local: &dyn Storage, own_tab: u32) {
        for id in notes(local) {
            if id.tab == own_tab || self.receipts.cover(id) {
                continue;
            }
            match Change::from_note(local, id) {
                Ok(change) => self.take(&change),
                Err(FileError::Newer { .. }) => {}
                Err(_) => self.receipts.add(id),
            }
        }
    }

    pub fn take(&mut self, change: &Change) {
        if !self.receipts.cover(change.id) {
            self.data = change.applied_to(&self.data);
            self.receipts.add(change.id);
            self.needs_writing = true;
        }
    }

    /// Writes `data` as the latest save, which `save` then is.
    pub fn write(&mut self, database: &dyn Storage) -> Result<(), Refused> {
        if self.save.is_damaged {
            let damaged = store::damaged_saves(database)?;
            damaged.iter().try_for_each(|text| store::keep_aside(database, text))?;
        }
        let text = store::text_of(&self.data);
        if let Some(carried) = &self.carried {
            carried.note_taken(database)?;
        }
        // What is carried over is not taken again, so the save to fall back on must hold it too.
        let is_fallback = !self.save.is_damaged && self.carried.is_none();
        let previous = if is_fallback { self.save.text.as_ref() } else { Some(&text) };
        database.set(PREVIOUS, previous.map(String::as_str))?;
        database.set(LATEST, Some(&text))?;
        self.receipts.write(database)?;
        let data = self.data.clone();
        self.save = Rc::new(Save { text: Some(text), data, is_damaged: false, is_blank: false });
        Ok(())
    }
}

/// The save, any damage to tell of, and whether it is from a newer version.
fn read_save(
    database: &dyn Storage,
    known: Option<&Rc<Save>>,
) -> Result<(Rc<Save>, Option<Damage>, bool), Refused> {
    let text = database.get(LATEST)?;
    if let Some(known) = known.filter(|known| known.text == text) {
        return Ok((known.clone(), None, false));
    }
    let read = text.as_deref().map(data_in);
    let is_newer = matches!(read, Some(Err(FileError::Newer { .. })));
    let (data, is_damaged, is_blank) = match (read, known.filter(|known| !known.is_blank)) {
        (Some(Ok(data)), _) => (data, false, false),
        // Cleared or damaged under this tab, which has the best copy.
        (read, Some(known)) => (known.data.clone(), read.is_some(), false),
        (_, None) => return recover(text, database.get(PREVIOUS)?),
    };
    Ok((Rc::new(Save { text, data, is_damaged, is_blank }), None, is_newer))
}

fn recover(
    text: Option<String>,
    previous: Option<String>,
) -> Result<(Rc<Save>, Option<Damage>, bool), Refused> {
    let recovered = data::recover(found(text.as_deref()), || found(previous.as_deref()));
    let is_damaged = recovered.damage.is_some();
    let is_blank = recovered.damage.as_ref().is_none_or(|damage| damage.total);
    let save = Save { text, data: recovered.data, is_damaged, is_blank };
    Ok((Rc::new(save), recovered.damage, recovered.newer))
}

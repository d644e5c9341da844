//! Release 1.0 saved in `localStorage`. Its keys are only ever read.

use baize_engine::storage::Recovered;

use crate::store::{self, Refused, Storage, WHOLE};

/// In the database: the text that was last taken in.
const TAKEN: &str = "baize.carried";

/// A save of 1.0 that the database has yet to take.
pub struct Carried {
    text: String,
    damaged_saves: Vec<String>,
}

impl Carried {
    /// With no `database`, it is taken whatever was taken before.
    pub fn find(
        local: &dyn Storage,
        database: Option<&dyn Storage>,
    ) -> Result<Option<(Carried, Recovered)>, Refused> {
        let Some(text) = WHOLE.iter().find_map(|key| local.get(key).ok()?) else { return Ok(None) };
        if database.map(|database| database.get(TAKEN)).transpose()?.flatten() == Some(text.clone())
        {
            return Ok(None);
        }
        let recovered = store::recover(local, WHOLE).unwrap_or_default();
        let mut damaged_saves = store::kept_aside(local).unwrap_or_default();
        if recovered.damage.is_some() {
            damaged_saves.extend(store::damaged_saves(local, WHOLE).unwrap_or_default());
        }
        Ok(Some((Carried { text, damaged_saves }, recovered)))
    }

    pub fn note_taken(&self, database: &dyn Storage) -> Result<(), Refused> {
        self.damaged_saves.iter().try_for_each(|text| store::keep_aside(database, text))?;
        database.set(TAKEN, Some(&self.text))
    }
}

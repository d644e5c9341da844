//! Takes in what release 1.0 has saved in `localStorage`, at launch.
//!
//! Its keys are only ever read. The database keeps the last save that was taken, and the difference
//! from that one is what is new.

use baize_engine::Game;
use baize_engine::data::{self, Damage, Data, Ledger, Recovered};

use crate::store::{self, LATEST, PREVIOUS, Refused, Storage, data_in, found};

/// The text as it was found, and what was read from it, which differ if it had to be mended.
const TAKEN_TEXT: &str = "baize.carried";
const TAKEN_DATA: &str = "baize.carried.data";

/// A save of 1.0 that the database has yet to take.
pub struct Carried {
    text: String,
    base: Data,
    data: Data,
    damaged_saves: Vec<String>,
    pub damage: Option<Damage>,
    pub is_newer: bool,
}

impl Carried {
    /// `is_blank`: the database has no data, whatever it once took.
    pub fn find(
        local: &dyn Storage,
        database: &dyn Storage,
        is_blank: bool,
    ) -> Result<Option<Carried>, Refused> {
        let read = |key| local.get(key).ok().flatten();
        let Some(text) = read(LATEST).or_else(|| read(PREVIOUS)) else { return Ok(None) };
        let taken = if is_blank { None } else { database.get(TAKEN_TEXT)? };
        if taken.as_ref() == Some(&text) {
            return Ok(None);
        }
        let base = if taken.is_some() { database.get(TAKEN_DATA)? } else { None };
        let Recovered { data, damage, newer } = recover(&text, read(PREVIOUS), base.as_deref());
        let mut damaged_saves = store::kept_aside(local).unwrap_or_default();
        if damage.is_some() {
            damaged_saves.extend(store::damaged_saves(local).unwrap_or_default());
        }
        let base = base.and_then(|text| data_in(&text).ok()).unwrap_or_default();
        Ok(Some(Carried { text, base, data, damaged_saves, damage, is_newer: newer }))
    }

    pub fn applied_to(&self, stored: &Data) -> Data {
        let merged = self.data.merged(&self.base, stored);
        let mut base = self.base.clone();
        for game in Game::ALL {
            if is_setback(stored.ledger(game), merged.ledger(game)) {
                *base.ledger_mut(game) = Ledger::default();
            }
        }
        if base == self.base { merged } else { self.data.merged(&base, stored) }
    }

    pub fn note_taken(&self, database: &dyn Storage) -> Result<(), Refused> {
        self.damaged_saves.iter().try_for_each(|text| store::keep_aside(database, text))?;
        database.set(TAKEN_TEXT, Some(&self.text))?;
        database.set(TAKEN_DATA, Some(&store::text_of(&self.data)))
    }
}

/// What neither of its own saves can supply has not changed since it was last taken.
fn recover(latest: &str, previous: Option<String>, taken: Option<&str>) -> Recovered {
    let mended_from = |older| data::recover(found(Some(latest)), || found(older));
    let recovered = mended_from(previous.as_deref());
    let has_losses = recovered.damage.as_ref().is_some_and(|it| it.total || !it.lost.is_empty());
    if has_losses && taken.is_some() { mended_from(taken) } else { recovered }
}

/// 1.0's save goes backwards after a Reset, which it cannot take back, or when it is lost.
fn is_setback(before: &Ledger, after: &Ledger) -> bool {
    let won = |ledger: &Ledger| ledger.statistics().won;
    let played = |it: &Ledger| won(it) + it.statistics().lost + it.games_in_progress();
    let has_lost_moves = |daily| match (before.slot(daily), after.slot(daily)) {
        (Some(old), Some(new)) if old.play.deal() == new.play.deal() => {
            new.play.move_count() < old.play.move_count() && new.replaced.is_none()
        }
        _ => false,
    };
    won(after) < won(before)
        || played(after) < played(before)
        || [false, true].into_iter().any(has_lost_moves)
}

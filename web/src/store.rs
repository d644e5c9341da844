//! Saves as text under keys, in the database and in `localStorage` alike.

use baize_engine::player::Data;
use baize_engine::storage::{self, Document, FileError, Found, Recovered};

/// The keys of one file: its latest save, and the one before it.
pub type Keys = [&'static str; 2];

pub const WHOLE: Keys = ["baize", "baize.previous"];
pub const RECENT: Keys = ["baize.recent", "baize.recent.previous"];
/// Changes whenever the whole does, so that a tab can tell without reading it.
pub const EDITION: &str = "baize.edition";
pub const DAMAGED: &str = "baize.damaged";

/// Storage is blocked or full, or the key has yet to be fetched.
#[derive(Debug)]
pub struct Refused;

pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, Refused>;
    /// `None` removes the key.
    fn set(&self, key: &str, text: Option<&str>) -> Result<(), Refused>;
    fn keys(&self) -> Vec<String>;
}

pub fn data_in(text: &str) -> Result<Data, FileError> {
    Data::from_document(&Document::from_text(text)?)
}

pub fn found(text: Option<&str>) -> Found {
    text.map(Document::from_text)
}

/// Reads the previous save only if it is needed.
pub fn recover(storage: &dyn Storage, [latest, previous]: Keys) -> Result<Recovered, Refused> {
    let mut refusal = Ok(());
    let recovered = storage::recover(found(storage.get(latest)?.as_deref()), || {
        found(storage.get(previous).map_err(|refused| refusal = Err(refused)).ok()?.as_deref())
    });
    refusal.map(|()| recovered)
}

/// Makes `text` the latest save. A damaged one is kept aside, and never becomes the previous one.
pub fn write(
    storage: &dyn Storage,
    keys: Keys,
    text: impl FnOnce() -> String,
    is_damaged: bool,
) -> Result<(), Refused> {
    let [latest, previous] = keys;
    if is_damaged {
        damaged_saves(storage, keys)?.iter().try_for_each(|text| keep_aside(storage, text))?;
    }
    let before = storage.get(latest)?.filter(|_| !is_damaged);
    // Only now, since a key that has yet to be fetched has all of this done again.
    let text = text();
    storage.set(previous, Some(before.as_ref().unwrap_or(&text)))?;
    storage.set(latest, Some(&text))
}

pub fn damaged_saves(
    storage: &dyn Storage,
    [latest, previous]: Keys,
) -> Result<Vec<String>, Refused> {
    let saves = [storage.get(latest)?, storage.get(previous)?];
    Ok(saves.into_iter().flatten().filter(|text| data_in(text).is_err()).collect())
}

pub fn kept_aside(storage: &dyn Storage) -> Result<Vec<String>, Refused> {
    let mut texts = Vec::new();
    while let Some(text) = storage.get(&format!("{DAMAGED}.{}", texts.len() + 1))? {
        texts.push(text);
    }
    Ok(texts)
}

/// Keeps a damaged save under the next free number, unless it is there already.
pub fn keep_aside(storage: &dyn Storage, text: &str) -> Result<(), Refused> {
    let kept = kept_aside(storage)?;
    if kept.iter().any(|other| other == text) {
        return Ok(());
    }
    storage.set(&format!("{DAMAGED}.{}", kept.len() + 1), Some(text))
}

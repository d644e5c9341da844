//! Saves as text under keys, in the database and in `localStorage` alike.

use baize_engine::data::{Data, Document, FileError, Found};

pub const LATEST: &str = "baize";
pub const PREVIOUS: &str = "baize.previous";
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

/// Stands in for a database that was refused.
pub struct Nothing;

impl Storage for Nothing {
    fn get(&self, _: &str) -> Result<Option<String>, Refused> {
        Ok(None)
    }

    fn set(&self, _: &str, _: Option<&str>) -> Result<(), Refused> {
        Err(Refused)
    }

    fn keys(&self) -> Vec<String> {
        Vec::new()
    }
}

pub fn text_of(data: &Data) -> String {
    serde_json::to_string(&data.stored()).expect("stored data has only text keys")
}

pub fn data_in(text: &str) -> Result<Data, FileError> {
    Data::from_document(&Document::from_text(text)?)
}

pub fn found(text: Option<&str>) -> Found {
    text.map(Document::from_text)
}

/// The latest save and the one before it, where they are damaged.
pub fn damaged_saves(storage: &dyn Storage) -> Result<Vec<String>, Refused> {
    let saves = [storage.get(LATEST)?, storage.get(PREVIOUS)?];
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

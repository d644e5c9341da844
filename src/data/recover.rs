//! What to open at launch, given the latest save and the one before it.

use serde::Serialize;
use ts_rs::TS;

use super::mend::Previous;
use super::read::Flaws;
use super::{Data, Document, FileError, Part};

/// What a host found under one name: `None` only if nothing is there.
pub type Found = Option<Result<Document, FileError>>;

/// What the player is told about stored data that was not whole.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Damage {
    /// Parts that neither copy could supply. With none, at most the last save is missing.
    pub lost: Vec<Part>,
    /// Neither copy was of any use.
    pub total: bool,
}

#[derive(Debug, Default)]
pub struct Recovered {
    pub data: Data,
    /// The host must keep the damaged files aside before it saves.
    pub damage: Option<Damage>,
    /// The stored data is from a newer version: the host must not write at all.
    pub newer: bool,
}

/// Takes every sound part of the latest save, and the rest from the previous one.
pub fn recover(latest: Found, previous: impl FnOnce() -> Found) -> Recovered {
    let is_missing = latest.is_none();
    match latest.map(|file| Data::salvage(&file?)) {
        Some(Ok((data, flaws))) if flaws.is_empty() => Recovered { data, ..Recovered::default() },
        Some(Ok((mut data, flaws))) => {
            let mut lost = parts(flaws);
            if let Some(Ok((previous, flaws))) = previous().map(|file| Data::salvage(&file?)) {
                let previous = Previous { data: previous, damaged: parts(flaws) };
                lost.retain(|&part| !previous.mend(&mut data, part));
            }
            damaged(data, lost, false)
        }
        Some(Err(FileError::Newer { .. })) => Recovered { newer: true, ..Recovered::default() },
        Some(Err(_)) | None => match previous().map(|file| Data::salvage(&file?)) {
            Some(Ok((data, flaws))) => damaged(data, parts(flaws), false),
            Some(Err(FileError::Newer { .. })) => Recovered { newer: true, ..Recovered::default() },
            None if is_missing => Recovered::default(),
            Some(Err(_)) | None => damaged(Data::default(), Vec::new(), true),
        },
    }
}

fn parts(flaws: Flaws) -> Vec<Part> {
    flaws.into_iter().map(|(part, _)| part).collect()
}

fn damaged(data: Data, lost: Vec<Part>, total: bool) -> Recovered {
    Recovered { data, damage: Some(Damage { lost, total }), newer: false }
}

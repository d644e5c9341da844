//! What to open at launch, given a file's latest save and the one before it.

use serde::Serialize;
use ts_rs::TS;

use super::read::{Salvage, salvage};
use super::{Document, FileError, Part};
use crate::player::{Data, Id};

/// What a host found under one name: `None` only if nothing is there.
pub type Found = Option<Result<Document, FileError>>;

/// What the player is told about stored data that was not whole.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, TS)]
pub struct Damage {
    /// Parts that no copy could supply. With none, at most the last save is missing.
    pub lost: Vec<Part>,
    /// No copy was of any use.
    pub total: bool,
}

#[derive(Debug, Default)]
pub struct Recovered {
    /// `None` if nothing usable is stored.
    pub data: Option<Data>,
    /// The host must keep the damaged files aside before it saves.
    pub damage: Option<Damage>,
    /// The stored data is from a newer version: the host must not write at all.
    pub newer: bool,
    /// It is in an earlier format.
    pub is_old: bool,
}

/// Takes all that is sound in the latest save. If that is not all, the previous one joins it.
pub fn recover(latest: Found, previous: impl FnOnce() -> Found) -> Recovered {
    let open = |found: Found| found.map(|file| salvage(&file?));
    let latest = match open(latest) {
        Some(Ok(Salvage { data, flaws, is_old, .. })) if flaws.0.is_empty() => {
            return Recovered { data: Some(data), is_old, ..Recovered::default() };
        }
        Some(Err(FileError::Newer { .. })) => {
            return Recovered { newer: true, ..Default::default() };
        }
        latest => latest,
    };
    let (data, lost) = match (latest, open(previous())) {
        (None, None) => return Recovered::default(),
        (Some(Ok(latest)), Some(Ok(previous))) => mended(latest, previous),
        (Some(Ok(only)), _) | (_, Some(Ok(only))) => {
            (Some(only.data), only.flaws.0.into_iter().map(|(part, _)| part).collect())
        }
        (_, Some(Err(FileError::Newer { .. }))) => {
            return Recovered { newer: true, ..Recovered::default() };
        }
        _ => (None, Vec::new()),
    };
    let damage = Some(Damage { lost, total: data.is_none() });
    Recovered { data, damage, ..Recovered::default() }
}

fn mended(mut latest: Salvage, mut previous: Salvage) -> (Option<Data>, Vec<Part>) {
    let lacks = |game| {
        let is_gone = |id: Option<_>| id.is_none_or(|id| previous.data.log().record(id).is_none());
        latest.unread.iter().find(|it| it.0 == game).is_some_and(|&(_, id)| is_gone(id))
    };
    let is_lost = |&part: &Part| {
        previous.flaws.has(part) || matches!(part, Part::Statistics { game } if lacks(game))
    };
    let lost = latest.flaws.0.iter().map(|&(part, _)| part).filter(is_lost).collect();
    if latest.is_old {
        keep_apart(&mut latest, &mut previous);
    }
    latest.data.join(&previous.data);
    (Some(latest.data), lost)
}

/// Old files have no stamps to say which is the later, nor ids to know a resumed loss by. So each
/// game's results come from one of the two.
fn keep_apart(latest: &mut Salvage, previous: &mut Salvage) {
    let is_flawed = |game| latest.flaws.0.iter().any(|(part, _)| part.game() == Some(game));
    let earlier = &mut previous.data.own;
    earlier.games.retain(|_, record| is_flawed(record.game));
    earlier.marks.retain(|_, mark| mark.game().is_none_or(is_flawed));

    let has_results = |game| {
        let part = Part::Statistics { game };
        !latest.flaws.has(part) || previous.flaws.has(part)
    };
    let seated: Vec<Id> = latest.data.tables.seats().map(|seat| seat.id).collect();
    let later = &mut latest.data.own;
    later.games.retain(|id, it| has_results(it.game) || it.inherited && seated.contains(id));
    later.marks.retain(|id, mark| mark.game().map_or(!earlier.marks.contains_key(id), has_results));
    if !latest.flaws.has(Part::Settings) {
        previous.data.settings = latest.data.settings.clone();
    }
}

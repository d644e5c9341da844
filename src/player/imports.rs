//! Importing adds a layer to the log, which can be taken back and brought back.

use std::collections::BTreeSet;

use super::{Data, Id, Log, Player, Settings, Stamp};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Import {
    pub changed: Stamp,
    pub is_taken_back: bool,
    pub log: Log,
    /// Where it brought settings: those that taking it back, or bringing it back, puts in place.
    pub other_settings: Option<Settings>,
}

impl Import {
    pub fn join(&mut self, other: &Import) {
        self.log.join(&other.log);
        if (other.changed, other.is_taken_back) > (self.changed, self.is_taken_back) {
            (self.changed, self.is_taken_back) = (other.changed, other.is_taken_back);
            self.other_settings.clone_from(&other.other_settings);
        }
    }

    fn is_empty(&self) -> bool {
        !self.log.has_a_move() && self.log.marks.is_empty() && self.other_settings.is_none()
    }
}

impl Log {
    /// What this would add to `other`.
    pub(super) fn added_to(&self, other: &Log) -> Log {
        let mut both = other.clone();
        both.join(self);
        both.shed(&both.surplus(&BTreeSet::new()));
        let mut added = both.beyond(other);
        // The rest differ only by the moves that they have made room for.
        added.games.retain(|id, _| self.games.contains_key(id));
        added
    }
}

impl Player {
    /// What a backup would add.
    pub(crate) fn news_in(&self, backup: &Data) -> Log {
        backup.log().added_to(self.log())
    }

    /// Returns whether that changed anything. A player who has no games gets the backup's tables too.
    pub fn import(&mut self, backup: &Data, with_settings: bool, unix_ms: u64) -> bool {
        let (mut log, is_new_player) = (self.news_in(backup), !self.log().has_a_move());
        self.note_stamp(backup.latest());
        let (at, own) = (self.stamp(unix_ms), self.settings().clone());
        let settings = Settings { welcomed: true, ..backup.settings.clone() };
        let takes_settings = (with_settings || is_new_player) && settings != own;
        let ways_back = backup.imports.iter().filter(|(_, import)| import.is_taken_back);
        self.change_whole(|data| {
            for (&id, import) in ways_back {
                data.imports.entry(id).or_insert(Import { other_settings: None, ..import.clone() });
            }
            if is_new_player {
                let on_tables = backup.tables.ids();
                let mut seated = backup.log();
                seated.games.retain(|id, _| on_tables.contains(id));
                log.join(&seated);
                data.tables = backup.tables.stamped(at);
            }
            if takes_settings {
                data.choose(settings, at);
            }
            let other_settings = takes_settings.then_some(own);
            let import = Import { changed: at, is_taken_back: false, log, other_settings };
            let adds = !import.is_empty() || !import.log.unknown.is_empty();
            data.imports.extend(adds.then(|| (Id::of(format_args!("import {at}")), import)));
            adds
        })
    }

    /// The latest import that is taken back, or that stands.
    pub(crate) fn last_import(&self, is_taken_back: bool) -> Option<Id> {
        let imports = self.data().imports.iter();
        let wanted = imports.filter(|(_, it)| it.is_taken_back == is_taken_back && !it.is_empty());
        wanted.max_by_key(|(_, import)| import.changed).map(|(&id, _)| id)
    }

    /// Takes an import back, or brings it back. What was played since stays.
    pub(crate) fn reverse_import(&mut self, id: Id, unix_ms: u64) {
        let at = self.stamp(unix_ms);
        self.change_whole(|data| data.reverse_import(id, at));
    }
}

impl Data {
    pub(crate) fn reverse_import(&mut self, id: Id, at: Stamp) {
        let Some(import) = self.imports.get_mut(&id) else { return };
        (import.changed, import.is_taken_back) = (at, !import.is_taken_back);
        if let Some(other) = &mut import.other_settings {
            let other = std::mem::replace(other, self.settings.clone());
            self.choose(other, at);
        }
    }
}

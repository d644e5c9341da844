//! What a save or a backup holds.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::{Id, Import, Log, Settings, Stamp, Tables};

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Data {
    pub settings: Settings,
    /// When each setting was last changed, by its JSON name.
    pub(crate) changed: BTreeMap<String, Stamp>,
    pub(crate) tables: Tables,
    /// What was played here.
    pub(crate) own: Log,
    /// What each import added. They are kept apart so that each can be taken back.
    pub(crate) imports: BTreeMap<Id, Import>,
}

impl Data {
    /// Every game that counts: those played here, and those of each import that stands.
    pub fn log(&self) -> Log {
        let mut log = self.own.clone();
        self.imports.values().filter(|it| !it.is_taken_back).for_each(|it| log.join(&it.log));
        log
    }

    /// Takes on another copy of the same device's data.
    pub fn join(&mut self, other: &Data) {
        self.join_settings(other);
        self.tables.join(&other.tables);
        self.own.join(&other.own);
        for (&id, import) in &other.imports {
            self.imports.entry(id).and_modify(|own| own.join(import)).or_insert(import.clone());
        }
    }

    /// Its games alone, with no word on the settings or on which game is open.
    pub fn games_only(self) -> Data {
        Data { own: self.own, imports: self.imports, ..Data::default() }
    }

    /// Its games as one log, as an import takes them.
    pub fn flattened(&self) -> Data {
        Data { own: self.log(), ..Data::default() }
    }

    /// Each setting keeps its later change.
    fn join_settings(&mut self, other: &Data) {
        if (&self.settings, &self.changed) == (&other.settings, &other.changed) {
            return;
        }
        let (own, default) = (json!(self.settings), json!(Settings::default()));
        let rank = |data: &Data, name: &str, value: &Value| {
            (data.changed.get(name).copied(), *value != default[name], value.to_string())
        };
        let mut later = other.settings.by_name();
        later.retain(|name, value| rank(other, name, value) > rank(self, name, &own[name]));
        for name in later.keys() {
            self.changed.extend(other.changed.get(name).map(|&at| (name.clone(), at)));
        }
        self.settings = self.settings.with(later).expect("settings accept their own values");
    }

    pub(crate) fn choose(&mut self, settings: Settings, at: Stamp) {
        let before: Map<String, Value> = self.settings.by_name();
        let differing = settings.by_name().into_iter().filter(|(name, new)| before[name] != *new);
        self.changed.extend(differing.map(|(name, _)| (name, at)));
        self.settings = settings;
    }

    pub(crate) fn latest(&self) -> Stamp {
        let imports = self.imports.values().map(|it| it.changed.max(it.log.latest()));
        let others = self.changed.values().copied().chain(self.tables.seats().map(|seat| seat.at));
        imports.chain(others).fold(self.own.latest(), Stamp::max)
    }

    /// Lets go of what is past keeping, and returns the log.
    pub(super) fn tidy(&mut self) -> Log {
        let mut log = self.log();
        let surplus = log.surplus(&self.tables.ids());
        log.shed(&surplus);
        self.own.shed(&surplus);
        for import in self.imports.values_mut() {
            match import.is_taken_back {
                true => import.log = import.log.added_to(&log),
                false => import.log.shed(&surplus),
            }
        }
        log
    }
}

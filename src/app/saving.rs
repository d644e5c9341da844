//! Between the app and what a host stores: what to write, and taking on what others have written.

use serde::Serialize;
use ts_rs::TS;

use super::{App, Event, Now};
use crate::player::{Changes, Data, Scoring, Seat, Try};
use crate::storage::{Damage, Part, Recovered};

/// Whether progress is being kept.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Saving {
    #[default]
    Working,
    /// Storage is full or refuses; the host keeps trying.
    Failing,
    /// The stored data is from a newer version, and is left alone.
    NewerData,
    /// Another running copy of the app owns the stored data.
    OtherCopy,
}

impl App {
    pub(super) fn load(&mut self, recent: Recovered, whole: Option<Recovered>) {
        let has_whole = whole.as_ref().is_some_and(|whole| whole.data.is_some());
        let mut damage = recent.damage.clone();
        recent.data.iter().for_each(|recent| self.player.absorb_recent(recent));
        if recent.newer {
            self.saving = Saving::NewerData;
        }
        if let Some(whole) = whole {
            let of_whole = self.join_whole(whole, recent.data.is_some());
            if let Some(Damage { lost, total }) = damage.as_mut().filter(|_| has_whole) {
                // The whole has every part as it was a little earlier, unless that is a newer game.
                lost.retain(|&part| self.is_missing(part));
                *total = false;
            }
            damage = of_whole.or(damage);
        }
        if let Some(damage) = damage {
            self.player.owe_whole();
            self.events.push(Event::Recovered { damage });
        }
    }

    /// Returns any damage to tell of.
    fn join_whole(&mut self, whole: Recovered, has_recent: bool) -> Option<Damage> {
        let Recovered { data, damage, newer, is_old } = whole;
        self.has_history = true;
        self.player.absorb_whole(data.as_ref().unwrap_or(&Data::default()));
        match data.filter(|_| !is_old && damage.is_none()) {
            _ if newer => self.saving = Saving::NewerData,
            Some(sound) => self.player.note_whole_read(&sound),
            None => self.player.owe_whole(),
        }
        let Damage { mut lost, total } = damage?;
        if has_recent {
            lost.retain(|&part| match part {
                Part::Settings | Part::Seat | Part::SavedGame { .. } => self.is_missing(part),
                _ => true,
            });
            lost.extend(total.then_some(Part::History));
        }
        Some(Damage { lost, total: total && !has_recent })
    }

    /// Whether a part is a game on a table, and no file has supplied it.
    fn is_missing(&self, part: Part) -> bool {
        let seat = match part {
            Part::SavedGame { daily: true, .. } => self.player.tables().current,
            Part::SavedGame { game, .. } => self.player.tables().regular(game),
            _ => None,
        };
        seat.is_some_and(|seat| self.log().record(seat.id).is_none())
    }

    pub fn has_history(&self) -> bool {
        self.has_history
    }

    /// Takes on a stored whole: at launch, or when another tab has stored one.
    pub fn absorb_whole(&mut self, whole: Recovered, now: Now) {
        self.advance(now);
        // Only the history can say what records a win holds.
        self.position = self.position.wrapping_add((!self.has_history && self.own.is_won()).into());
        let own = self.record().clone();
        let damage = self.join_whole(whole, true);
        self.events.extend(damage.map(|damage| Event::Recovered { damage }));
        // Another tab may be where the stored tables are, and this one on a deal not yet touched.
        if self.log().record(self.seat.id).is_none() && own.outcome().is_none() {
            self.player.put(self.seat.id, own);
        }
        self.follow_table();
    }

    /// Takes on what another tab has played. This one stays with its own kind of game.
    pub fn absorb_recent(&mut self, recent: &Data, now: Now) {
        self.advance(now);
        self.player.absorb_recent(recent);
        self.follow_table();
    }

    /// Takes on games that an old format stored on this device, and has them stored here.
    pub fn absorb_games(&mut self, games: Data, now: Now) {
        let (tables, data) = (games.tables.clone(), Some(games.games_only()));
        self.absorb_whole(Recovered { data, is_old: true, ..Recovered::default() }, now);
        self.player.fill_idle_tables(&tables, now.unix_ms);
        self.follow_table();
    }

    /// Whether anything has changed since [`App::take_changes`].
    pub fn has_changes(&self) -> bool {
        self.player.version() > self.given_out || self.saving == Saving::Failing
    }

    /// The data to store, if it has changed and may be written.
    pub fn take_changes(&mut self, most_backlog: usize) -> Option<Changes> {
        let may_write = matches!(self.saving, Saving::Working | Saving::Failing);
        (may_write && self.has_changes()).then(|| self.changes(most_backlog))
    }

    /// The data to store. It includes the whole if more than `most_backlog` games have ended since
    /// the last one. It is a plain copy: the host turns it into text without holding the app.
    pub fn changes(&mut self, most_backlog: usize) -> Changes {
        let is_due = self.player.owes_whole() || self.player.backlog() > most_backlog;
        let changes = self.player.changes(self.has_history && is_due);
        self.given_out = changes.version;
        changes
    }

    /// The recent part as it stands, for a page that is closing.
    pub fn recent(&mut self) -> Data {
        self.player.changes(false).recent
    }

    /// Has the next changes include the whole, if the last one is out of date.
    pub fn want_whole(&mut self) {
        self.player.catch_up_whole();
    }

    /// Records that the changes of this version, with their whole, are safely stored.
    pub fn note_whole_stored(&mut self, version: u64) {
        self.player.note_whole_stored(version);
    }

    pub fn saving(&self) -> Saving {
        self.saving
    }

    /// Records how saving goes. After a failure the data counts as changed, to be tried again.
    ///
    /// [`Saving::NewerData`] is for good: no later report makes newer data writable.
    pub fn set_saving(&mut self, saving: Saving) {
        if self.saving != Saving::NewerData {
            self.saving = saving;
        }
    }

    /// Brings the record of the player's own game up to date. A win is one change to one record,
    /// so it is stored with all that follows from it, or not at all.
    pub(super) fn keep_play(&mut self) {
        let old = self.record().current().clone();
        let mut new = Try { elapsed_ms: self.own.clock.elapsed_ms(), ..old.clone() };
        let has_moved = std::mem::take(&mut self.has_moved);
        if has_moved {
            new.at = self.stamp();
            new.lag = new.at.saturating_sub(self.now.unix_ms);
            (new.count, new.won) = (self.own.move_count(), self.own.is_won());
            new.journal = Some(self.own.journal().to_owned());
            self.seat = Seat { at: new.at, ..self.seat };
            self.player.seat(self.seat);
        }
        let (at, scores) = (new.at, (has_moved && new.won).then(|| self.own.history().scores()));
        let scoring = scores.and_then(|_| Scoring::of(self.own.deal(), self.settings().scoring));
        let cards_home = self.own.table().cards_home();
        self.change_record(|record| {
            record.inherited &= !has_moved;
            record.replace(&old, new);
            scores.inspect(|&scores| record.note_ending(at, cards_home, scores, scoring));
        });
    }
}

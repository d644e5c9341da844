//! Joins two copies of the data that have each moved on from the same one, as two tabs can.

mod figures;
mod games;

use serde_json::{Value, json};

use self::games::untimed;
use super::{Data, Ledger, Settings, each_game};
use crate::Game;

impl Data {
    /// `theirs`, with whatever this copy has changed since `base`. The seat stays this copy's.
    pub fn merged(&self, base: &Data, theirs: &Data) -> Data {
        let ledger = |game| self.ledger(game).merged(base.ledger(game), theirs.ledger(game));
        Data {
            settings: merge_settings(&base.settings, &self.settings, &theirs.settings),
            seat: self.seat,
            games: each_game(ledger),
            before_import: changed(&base.before_import, &self.before_import, &theirs.before_import)
                .clone(),
            taken_back: changed(&base.taken_back, &self.taken_back, &theirs.taken_back).clone(),
        }
    }

    /// This copy without the large parts that `other` shares. A change and its base, each stripped
    /// against the other, merge as the whole ones do.
    pub fn without_shared(&self, other: &Data) -> Data {
        let mut own = self.clone();
        for game in Game::ALL.into_iter().filter(|&game| self.ledger(game) == other.ledger(game)) {
            *own.ledger_mut(game) = Ledger::default();
        }
        own.before_import.take_if(|_| self.before_import == other.before_import);
        own.taken_back.take_if(|_| self.taken_back == other.taken_back);
        own
    }

    /// Whether the two differ in nothing but the seat and the clocks, which every tab has its own.
    pub fn has_same_progress(&self, other: &Data) -> bool {
        let progress = |ledger: &Ledger| Ledger {
            regular: untimed(ledger.slot(false)),
            daily: untimed(ledger.slot(true)),
            ..ledger.clone()
        };
        self.settings == other.settings
            && (&self.before_import, &self.taken_back) == (&other.before_import, &other.taken_back)
            && self.games.values().map(progress).eq(other.games.values().map(progress))
    }
}

/// One setting at a time, each by the rule of [`changed`].
fn merge_settings(base: &Settings, mine: &Settings, theirs: &Settings) -> Settings {
    let (base, Value::Object(mut changes)) = (json!(base), json!(theirs)) else {
        unreachable!("settings are a JSON object");
    };
    changes.retain(|name, value| base[name] != *value);
    mine.with(changes).expect("settings accept their own values")
}

impl Ledger {
    fn merged(&self, base: &Ledger, theirs: &Ledger) -> Ledger {
        if theirs == base {
            return self.clone();
        }
        let mut merged = theirs.clone();
        merged.days_won = changed(&base.days_won, &self.days_won, &theirs.days_won).clone();
        merged.days_won.extend(self.days_won.difference(&base.days_won));
        for (&day, &result) in &self.day_results {
            merged.day_results.entry(day).or_insert(result);
        }
        merged.day_results.retain(|day, _| merged.days_won.contains(day));
        merged.share_proofs(self, base);
        merged.reviews.share(&self.reviews, &base.reviews);
        merged.puzzles.share(&self.puzzles, &base.puzzles);
        merged.take_figures(self, base);
        merged.take_games(self, base, theirs);
        merged.share_marks(self, base);
        merged
    }
}

/// The one that differs from `base`, and `theirs` if both do.
fn changed<'a, T: PartialEq>(base: &T, mine: &'a T, theirs: &'a T) -> &'a T {
    if theirs == base { mine } else { theirs }
}

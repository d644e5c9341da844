//! The steps from each stored format to the next. A new format adds one, and changes none.

use super::dailies::DayResult;
use super::key;
use super::{Data, FORMAT_VERSION, Ledger};
use crate::Game;

struct Step {
    /// The keys that the next format added, at any depth: a game's ledger, or a part of each. An
    /// older file lacks them with no damage done.
    adds: &'static [&'static str],
    /// Fills them in from what the older format did keep.
    fill: fn(&mut Data),
}

/// The first leads from format 1 to format 2.
const STEPS: [Step; FORMAT_VERSION as usize - 1] = [Step {
    adds: &[
        "preferences",
        "shelf",
        "dailies",
        "dayResults",
        "coached",
        "beforeReset",
        "proofs",
        "excused",
        "reviews",
        "puzzles",
    ],
    fill: |data| Game::ALL.into_iter().for_each(|game| recall_marks(data.ledger_mut(game))),
}];

fn steps_from(version: u64) -> &'static [Step] {
    &STEPS[version as usize - 1..]
}

/// Whether a file of this version comes from before the key did.
pub(super) fn predates(version: u64, key: &str) -> bool {
    steps_from(version).iter().any(|step| step.adds.contains(&key))
}

/// Brings data that was read from a file of this version up to date.
pub(super) fn upgrade(data: &mut Data, version: u64) {
    steps_from(version).iter().for_each(|step| (step.fill)(data));
}

/// Format 1 noted coaching and daily results only in its games.
fn recall_marks(ledger: &mut Ledger) {
    let mut coached = Vec::new();
    for game in ledger.statistics.recent.iter().rev() {
        coached.extend(game.coached.then_some(key(game.deal)));
        if let Some(day) = game.deal.day.filter(|_| game.won) {
            ledger.day_results.entry(day).or_insert(DayResult::of(game));
        }
    }
    let plays = ledger.slots().flat_map(|slot| slot.plays());
    coached.extend(plays.filter(|play| play.coached).map(|play| key(play.deal())));
    coached.into_iter().for_each(|number| ledger.mark_coached(number));
}

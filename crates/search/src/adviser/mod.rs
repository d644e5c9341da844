//! The adviser: the best way on, judged from the cards that have been seen and no others.
//!
//! `docs/internals/adviser.md` has the method.

mod judge;
pub(crate) mod position;
pub(crate) mod race;
pub(crate) mod samples;
mod seen;

use baize_rules::{Move, Reason};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use self::judge::chance_after;
pub(crate) use self::judge::{Comparison, TOO_HARD, compare};
pub(crate) use self::position::Position;
pub use self::seen::{Seen, reveals};
use crate::families::Family;

/// The budget that the app gives [`advise`], at which its figures and its chances were measured.
pub const ADVICE_STATES: u64 = 400_000;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Advice {
    /// None in a game that is dead, or already won.
    pub best: Option<Choice>,
    /// Up to two other ways on, the better first.
    pub alternatives: Vec<Choice>,
}

/// A way to the next unseen card, or to the win.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
pub struct Choice {
    /// Never empty. No move but the last shows an unseen card.
    pub moves: Vec<Move>,
    /// Why each of the moves is made.
    pub reasons: Vec<Reason>,
    /// The share of such games that the adviser goes on to win, in thousandths from 0 to 1.
    /// It is 1 only when the moves win.
    pub chance: f64,
}

/// What to do next, within about `states` of work; `None` if it was cancelled.
///
/// The same `seen` and `states` give the same advice on every device. Asked again part of the way
/// through its best choice, it gives the rest of that choice.
pub fn advise(seen: &Seen, states: u64, cancelled: &dyn Fn() -> bool) -> Option<Advice> {
    let table = seen.now().table;
    let family = Family::of(table.rules()).filter(|_| !table.is_won());
    let mut choices =
        family.map_or(Vec::new(), |it| it.choices(seen, states, cancelled)).into_iter();
    (!cancelled()).then(|| Advice { best: choices.next(), alternatives: choices.collect() })
}

/// Whether no moves can show an unseen card or win.
///
/// It is never true of a game that can go on. Its work is bounded, so in a rare hard case it is
/// false although the game is dead.
pub fn is_dead(seen: &Seen) -> bool {
    let now = seen.now();
    Family::of(now.table.rules()).is_some_and(|family| family.is_dead(&now))
}

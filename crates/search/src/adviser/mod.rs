//! The adviser: the best way on, judged from the cards that have been seen and no others.
//!
//! `docs/internals/adviser.md` has the method.

pub(crate) mod curve;
mod judge;
pub(crate) mod position;
pub(crate) mod race;
pub(crate) mod samples;
mod seen;

use baize_rules::score::vegas;
use baize_rules::{Move, Reason, Step};
use serde::{Deserialize, Serialize};

pub use self::judge::{Judge, Weighing, chance_after};
pub(crate) use self::position::Position;
pub(crate) use self::seen::is_lasting;
pub use self::seen::{Seen, reveals};
use crate::families::Family;

/// The budget that the app gives [`advise`], at which its figures and its chances were measured.
pub const ADVICE_STATES: u64 = 400_000;

/// Two chances that are no further apart than this are about the same.
const HAIR: f64 = 0.03;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Advice {
    /// None in a game that is dead, or already won.
    pub best: Option<Choice>,
    /// Up to two other ways on, the better first.
    pub alternatives: Vec<Choice>,
    /// A move that would turn up a card at once, if the best choice does not.
    pub passed_up: Option<(Move, Weighing)>,
    /// There is no best choice, and that is because no way of playing wins.
    pub is_lost: bool,
}

/// A way to the next unseen card, or to the win.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Choice {
    /// Never empty. No move but the last shows an unseen card.
    pub moves: Vec<Move>,
    /// Why each of the moves is made.
    pub reasons: Vec<Reason>,
    /// See [`Judge::chance`].
    pub chance: f64,
}

/// What to do next, within about `states` of work; `None` if it was cancelled.
///
/// The same `seen` and `states` give the same advice on every device. Asked again part of the way
/// through its best choice, it gives the rest of that choice.
pub fn advise(seen: &Seen, states: u64, cancelled: &dyn Fn() -> bool) -> Option<Advice> {
    let mut judge = Judge::within(states, cancelled);
    let routes = Some(judge.routes(seen)).filter(|_| !cancelled())?;
    let mut choices = routes.into_iter().take_while(|_| !cancelled()).filter_map(|route| {
        let (chance, reasons) = (judge.chance_of(seen, &route), seen.reasons(&route.moves)?);
        Some(Choice { moves: route.moves, reasons, chance })
    });
    let best = choices.next();
    let most = best.as_ref().map_or(0.0, |best| best.chance);
    // The race has found the others no better, and the samples must not seem to say that they are.
    let mut alternatives: Vec<Choice> = (choices.filter(|other| other.chance <= most + HAIR))
        .map(|other| Choice { chance: other.chance.min(most), ..other })
        .collect();
    alternatives.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    let obvious =
        best.as_ref().filter(|_| !cancelled()).and_then(|best| obvious_move(seen, &best.moves));
    let passed_up = obvious.and_then(|next| Some((next, judge.weigh(seen, &[next])?)));
    let is_lost =
        best.is_none() && seen.table().rules().hides_nothing() && judge.chance(seen) == 0.0;
    (!cancelled()).then_some(Advice { best, alternatives, passed_up, is_lost })
}

/// The move that turns up a card in the column that hides most, unless `best` is about as direct.
fn obvious_move(seen: &Seen, best: &[Move]) -> Option<Move> {
    let table = seen.now().table;
    let hidden_under = |next: Move| match table.clone().play(next) {
        Ok(Step::Moved { flipped: true, from, .. }) => Some(table.face_down(from)),
        _ => None,
    };
    let point = best[seen.point(best)?];
    let is_made = |next: &Move| best.iter().any(|own| own.card() == next.card());
    let turning_up = table.legal_moves().into_iter().filter(|&it| hidden_under(it).is_some());
    (turning_up.max_by_key(|&next| hidden_under(next)))
        .filter(|next| !is_made(next) && hidden_under(*next) > hidden_under(point))
}

/// Whether no moves can show an unseen card or win.
///
/// It is never true of a game that can go on. Its work is bounded as the adviser's is, so in a rare
/// hard case it is false although the game is dead.
pub fn is_dead(seen: &Seen) -> bool {
    let now = seen.now();
    Family::of(now.table.rules()).is_some_and(|family| family.is_dead(&now))
}

/// In play for points: the Vegas score that a chance stands for.
pub fn points(chance: f64) -> f64 {
    f64::from(vegas(0)) + chance * f64::from(vegas(52) - vegas(0))
}

/// A chance in whole percent.
pub fn percent(chance: f64) -> u8 {
    (chance * 100.0).round() as u8
}

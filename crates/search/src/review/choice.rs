//! Judges one choice. The deal is used only to find what had been seen.

use super::{Mark, SLIP, percent};
use crate::adviser::{ADVICE_STATES, Comparison, Seen, advise, compare, reveals};
use baize_rules::{Move, Table};

/// The chance at each position of the choice that starts after `start` moves, and its mark if it
/// has one. The position after its last move belongs to the next choice, unless that move shows no
/// card because the game stops there.
pub(super) fn judge(
    deal: &Table,
    moves: &[Move],
    start: usize,
    cancelled: &dyn Fn() -> bool,
) -> Option<(Vec<f64>, Option<Mark>)> {
    let reveal = reveals(deal, moves).ok()?.into_iter().find(|&at| at >= start);
    let own = &moves[start..reveal.map_or(moves.len(), |at| at + 1)];
    let positions = own.len() + usize::from(reveal.is_none());
    let judge = Judge::at(deal, moves, start, cancelled)?;
    let whole = judge.weigh(own, reveal.is_some())?;

    let mut chances = vec![whole.best; positions];
    if !is_marked(whole) {
        // No card follows to tell what too small a cost has left, and that may be nothing.
        if reveal.is_none() {
            chances[own.len()] = whole.own.min(whole.best);
        }
        return Some((chances, None));
    }
    let culprit = judge.culprit(own, whole)?;
    let mut better = judge.best_after(&own[..culprit])?;
    // A move that the adviser would make too is not the one to blame.
    let shared = own[culprit..].iter().zip(&better).take_while(|(own, its)| own == its).count();
    let at = culprit + shared;
    better.drain(..shared);
    if at == own.len() || better.is_empty() {
        return Some((chances, None));
    }
    chances[at + 1..].fill(whole.own);
    let chance = percent(whole.best);
    let mark =
        Mark { at: start + at, chance, cost: chance.saturating_sub(percent(whole.own)), better };
    Some((chances, Some(mark)))
}

pub(super) fn is_marked(comparison: Comparison) -> bool {
    comparison.is_beyond_noise && percent(comparison.best) >= percent(comparison.own) + SLIP
}

/// The adviser at one position, ready to weigh other moves against its own.
pub(super) struct Judge<'a> {
    seen: Seen,
    best: Vec<Move>,
    cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Judge<'a> {
    pub fn at(
        deal: &Table,
        moves: &[Move],
        at: usize,
        cancelled: &'a dyn Fn() -> bool,
    ) -> Option<Judge<'a>> {
        Judge::of(Seen::new(deal, moves.get(..at)?).ok()?, cancelled)
    }

    pub fn of(seen: Seen, cancelled: &'a dyn Fn() -> bool) -> Option<Judge<'a>> {
        let best = best_moves(&seen, cancelled)?;
        Some(Judge { seen, best, cancelled })
    }

    /// Moves that stop short of a new card are credited with the best way on from there.
    pub fn weigh(&self, own: &[Move], shows_a_card: bool) -> Option<Comparison> {
        let line = match shows_a_card {
            true => own.to_vec(),
            false if self.best.starts_with(own) => self.best.clone(),
            false => [own, &self.best_after(own)?].concat(),
        };
        let comparison = compare(&self.seen, &self.best, &line, self.cancelled)?;
        (!(self.cancelled)()).then_some(comparison)
    }

    fn best_after(&self, own: &[Move]) -> Option<Vec<Move>> {
        match own {
            [] => Some(self.best.clone()),
            _ => best_moves(&self.seen.then(own)?, self.cancelled),
        }
    }

    /// The first move after which half of the cost is gone. What is given away stays so, and only
    /// a move that cannot be reversed can give anything away.
    fn culprit(&self, own: &[Move], whole: Comparison) -> Option<usize> {
        let mut suspects = self.seen.lasting_moves(&own[..own.len() - 1]);
        suspects.push(own.len() - 1);
        let (mut first, mut last) = (0, suspects.len() - 1);
        while first < last {
            let middle = first.midpoint(last);
            let so_far = self.weigh(&own[..=suspects[middle]], false)?;
            if so_far.best - so_far.own >= (whole.best - whole.own) / 2.0 {
                last = middle;
            } else {
                first = middle + 1;
            }
        }
        Some(suspects[first])
    }
}

/// Empty where there is no way on.
fn best_moves(seen: &Seen, cancelled: &dyn Fn() -> bool) -> Option<Vec<Move>> {
    Some(advise(seen, ADVICE_STATES, cancelled)?.best.map(|best| best.moves).unwrap_or_default())
}

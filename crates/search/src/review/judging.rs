//! Working a review out, move by move. The deal is used only to find what had been seen.

use baize_rules::assist::{Hint, hint};
use baize_rules::{Move, Table};

use super::{Analysis, Find, MISTAKE, Mark};
use crate::adviser::{Judge, Seen, Weighing, is_lasting, percent, reveals};

/// Few enough for the graph to grow several times a second.
const DECISIONS_A_JOB: usize = 12;

impl Analysis {
    /// Reviews the game that `moves` play from `deal`. `None` if a move is not legal, or if it was
    /// cancelled.
    pub fn of(deal: &Table, moves: &[Move], cancelled: &dyn Fn() -> bool) -> Option<Analysis> {
        Analysis::by(&mut Judge::new(cancelled), deal, moves)
    }

    pub fn by(judge: &mut Judge, deal: &Table, moves: &[Move]) -> Option<Analysis> {
        let mut analysis = Analysis::default();
        analysis.judge(deal, moves, usize::MAX, judge)?;
        Some(analysis)
    }

    /// One job's worth of work. The first is short, so that there is soon a picture.
    pub fn advance(
        &mut self,
        deal: &Table,
        moves: &[Move],
        cancelled: &dyn Fn() -> bool,
    ) -> Option<()> {
        let decisions = if self.chances.is_empty() { 1 } else { DECISIONS_A_JOB };
        self.judge(deal, moves, decisions, &mut Judge::new(cancelled))
    }

    /// Goes on until it is complete, or has weighed this many moves.
    fn judge(
        &mut self,
        deal: &Table,
        moves: &[Move],
        mut decisions: usize,
        judge: &mut Judge,
    ) -> Option<()> {
        let (reveals, done) = (reveals(deal, moves).ok()?, self.chances.len());
        let mut table = deal.after(moves.get(..done).unwrap_or(moves))?;
        let mut known = None;
        for at in done..=moves.len() {
            let seen = || Seen::new(deal, &moves[..at]).ok();
            let shows_a_card = reveals.binary_search(&at).is_ok();
            match moves.get(at).filter(|&&next| shows_a_card || is_lasting(&table, next)) {
                Some(_) if decisions == 0 => break,
                Some(&played) => {
                    let seen = seen()?;
                    let weighing = judge.weigh(&seen, &[played])?;
                    self.chances.push(weighing.before);
                    self.note(at, &seen, played, weighing, judge);
                    (known, decisions) = (None, decisions - 1);
                }
                None => {
                    let is_won = table.is_won().then_some(1.0);
                    known = is_won.or(known).or_else(|| Some(judge.chance(&seen()?)));
                    self.chances.extend(known);
                    if at == moves.len() && is_won.is_none() && known > Some(0.0) {
                        self.onward = judge.best_moves(&seen()?);
                    }
                }
            }
            if judge.is_cancelled() {
                return None;
            }
            if let Some(&next) = moves.get(at) {
                table.play(next).ok()?;
            }
        }
        Some(())
    }

    fn note(&mut self, at: usize, seen: &Seen, played: Move, own: Weighing, judge: &mut Judge) {
        let (chance, cost) = (percent(own.before), own.cost());
        if own.is_costly {
            self.marks.push(Mark { at, chance, cost, better: own.better });
        } else if own.is_harmless()
            && chance >= MISTAKE
            && let Some(obvious) = avoided(seen, played)
            && self.finds.iter().all(|find| find.obvious != obvious)
            && let Some(other) = judge.weigh(seen, &[obvious]).filter(|other| other.is_costly)
            && other.cost() >= MISTAKE
        {
            self.finds.push(Find { at, obvious, saved: other.cost() });
        }
    }
}

/// Hint's move, if the player moved another card, and Hint then no longer wants it.
fn avoided(seen: &Seen, played: Move) -> Option<Move> {
    let now = seen.now();
    let Hint::Play(obvious) = hint(&now.table, now.is_stock_unseen) else { return None };
    let is_put_off = seen
        .then(&[played])
        .is_some_and(|then| hint(&then.now().table, now.is_stock_unseen) == Hint::Play(obvious));
    let is_other = played.card().is_some_and(|card| Some(card) != obvious.card());
    (is_other && !is_put_off && seen.is_decisive(obvious)).then_some(obvious)
}

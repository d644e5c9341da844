//! With few cards unseen: the most of their orders that one way of playing can win.
//!
//! An order that cannot be won with every card known is dropped. So the solver bounds each branch,
//! and the search ends as soon as one way wins all that are left.

use baize_rules::Rules;

use super::candidates::{Candidate, Survey};
use super::unseen_set;
use crate::adviser::Position;
use crate::adviser::samples::every_order;
use crate::budget::Meter;
use crate::families::klondike::solver::bits::{self, Cards};
use crate::families::klondike::solver::layout::Layout;
use crate::families::klondike::solver::restarts::Restarts;
use crate::families::klondike::solver::search::Ending;
use crate::families::klondike::solver::state::State;

/// Four cards have 24 orders.
const FEW_CARDS: usize = 4;
const BYTES_AN_ORDER: usize = 1 << 20;

/// How far a survey looks around before it follows what can be won, where only the count matters.
const GLANCE: u64 = 4;

/// The orders that a player cannot yet tell apart, each with its state.
type Group = Vec<(usize, State)>;

pub struct Orders<'a> {
    rules: Rules,
    unseen: Cards,
    /// For each order, the card in each unseen place.
    cards: Vec<Vec<Cards>>,
    solvers: Vec<Restarts>,
    meter: Meter<'a>,
}

/// Each method gives `None` if the budget ends.
impl<'a> Orders<'a> {
    /// `None` if too many cards are unseen.
    pub fn of(position: &Position, meter: Meter<'a>) -> Option<Self> {
        let base = position.table.base();
        let orders = (position.unseen.len() <= FEW_CARDS).then(|| every_order(position))?;
        let (cards, solvers) = (orders.into_iter())
            .map(|(cards, table)| {
                let cards = cards.into_iter().map(|card| bits::from_card(card, base)).collect();
                (cards, Restarts::new(Layout::for_solving(&table), BYTES_AN_ORDER))
            })
            .unzip();
        let (rules, unseen) = (*position.table.rules(), unseen_set(position));
        Some(Orders { rules, unseen, cards, solvers, meter })
    }

    /// The share that can be won, for a position in which a card has just shown.
    pub fn share_won(&mut self) -> Option<f64> {
        let winnable = self.winnable(self.all(), None, 0)?;
        Some(self.wins(winnable, self.unseen)? as f64 / self.solvers.len() as f64)
    }

    /// The plainest of the candidates that win most. There is none if no order can be won.
    pub fn best(&mut self, position: &Position, effort: u64) -> Option<Option<Candidate>> {
        let winnable = self.winnable(self.all(), None, 0)?;
        Some(self.search(Survey::of(position), effort, &winnable, self.unseen, 0)?.1)
    }

    fn all(&self) -> Group {
        self.solvers.iter().map(|solver| solver.layout().start).enumerate().collect()
    }

    /// Those that can still be won after `way`; or none, if that is no more than `to_beat`.
    fn winnable(&mut self, group: Group, way: Option<&Candidate>, to_beat: usize) -> Option<Group> {
        let (mut kept, mut spare) = (Vec::new(), group.len().saturating_sub(to_beat));
        for (order, state) in group {
            if spare == 0 {
                break;
            }
            let solver = &mut self.solvers[order];
            let state = way.map_or(state, |way| way.played_from(solver.layout(), state));
            match solver.run_from(state, &mut self.meter) {
                Ending::Won => kept.push((order, state)),
                Ending::Lost => spare -= 1,
                Ending::Stopped => return None,
            }
        }
        Some(if spare == 0 { Vec::new() } else { kept })
    }

    /// Of orders that can each be won, in states where a card has just shown.
    fn wins(&mut self, mut group: Group, unseen: Cards) -> Option<usize> {
        let still_unseen = |&(order, state): &(usize, State)| {
            unseen & self.solvers[order].layout().out_of_sight(&state)
        };
        let shown = |it: &(usize, State)| -> Vec<Cards> {
            self.cards[it.0].iter().map(|card| card & !still_unseen(it)).collect()
        };
        group.sort_by_cached_key(shown);
        let parts = group.chunk_by(|a, b| shown(a) == shown(b));
        let parts: Vec<(Group, Cards)> =
            parts.map(|part| (part.to_vec(), still_unseen(&part[0]))).collect();
        let wins_of = |(part, unseen): (Group, Cards)| {
            let [(order, start), _, ..] = part[..] else { return Some(1) };
            let layout = self.solvers[order].layout().starting_at(start);
            let survey = Survey::within(layout, &self.rules, unseen);
            // To play as if one order were the true one wins that one.
            Some(self.search(survey, GLANCE, &part, unseen, 1)?.0)
        };
        parts.into_iter().map(wins_of).sum()
    }

    /// The most wins, and the candidate that gets them if that is more than `most` already is.
    fn search(
        &mut self,
        mut survey: Survey,
        effort: u64,
        group: &Group,
        unseen: Cards,
        mut most: usize,
    ) -> Option<(usize, Option<Candidate>)> {
        let mut best = None;
        _ = (0..effort).all(|_| survey.step());
        survey.dive();
        while most < group.len() && self.meter.spend() {
            survey.found.sort_by_key(Candidate::plainness);
            if let Some(found) = survey.found.pop() {
                let winnable = self.winnable(group.clone(), Some(&found), most)?;
                let wins = self.wins(winnable, unseen)?;
                if wins > most {
                    (most, best) = (wins, Some(found));
                }
            } else if let Some(begun) = survey.peek() {
                match self.winnable(group.clone(), Some(begun), most)?.is_empty() {
                    true => survey.skip(),
                    false => _ = survey.step(),
                }
            } else {
                return Some((most, best));
            }
        }
        (most >= group.len()).then_some((most, best))
    }
}

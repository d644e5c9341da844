//! The fewest card moves that carry out a plan.
//!
//! A plan's *milestones* are the cards that it moves for good. Between them it *trades* cards with
//! the foundations more than a person would, and the player may have made trades too. So the trades
//! are chosen afresh. A shortest route never undoes a move, and gets shorter with each one made.

use rustc_hash::FxHashSet;

use super::plan::Plan;
use super::{unseen_set, walk};
use crate::adviser::position::Position;
use crate::families::klondike::solver::bits::{self, ALL, Cards};
use crate::families::klondike::solver::layout::Layout;
use crate::families::klondike::solver::state::{Action, State};
use baize_rules::Move;

/// `wandered` has the moves made since the plan was, none of them for good.
pub fn moves(plan: &Plan, from: &Position, wandered: &[Move]) -> Option<Vec<Move>> {
    let layout = Layout::of(&from.table);
    if !layout.foundations_return {
        let is_made =
            |it: &Action| matches!(it, Action::Column(card) if card & layout.start.unmoved == 0);
        let to_make: Vec<Action> = plan.actions.iter().copied().filter(|it| !is_made(it)).collect();
        return walk::moves(&from.table, &layout, &to_make);
    }
    let touched = wandered.iter().fold(0, |cards, played| match *played {
        Move::Card { card, .. } => cards | bits::from_card(card, layout.base),
        Move::Draw => cards,
    });
    let router = Router::new(&layout, plan, unseen_set(from), touched);
    walk::moves(&from.table, &layout, &router.shortest()?)
}

struct Router<'a> {
    layout: &'a Layout,
    unseen: Cards,
    /// A card each; or none, for a click on the stock.
    milestones: Vec<Cards>,
    /// The cards that may come back from a foundation.
    returnable: Cards,
    end: State,
}

#[derive(Clone, Copy)]
struct Stop {
    state: State,
    passed: usize,
    /// The stop before, and the action made there.
    via: Option<(usize, Action)>,
}

impl<'a> Router<'a> {
    fn new(layout: &'a Layout, plan: &Plan, unseen: Cards, touched: Cards) -> Self {
        let (mut unmoved, mut milestones, mut returnable) =
            (layout.start.unmoved, Vec::new(), touched);
        for &action in &plan.actions {
            if action == Action::Deal || action.card() & unmoved != 0 {
                milestones.push(action.card());
            } else if let Action::Column(card) = action {
                returnable |= card;
            }
            unmoved &= !action.card();
        }
        // The plan knows nothing of the cards that have gone home in passing.
        let (mut end, passing) = (plan.end, plan.end.unmoved & layout.start.home);
        (end.home, end.unmoved, end.shown) =
            (end.home | passing, end.unmoved & !passing, end.shown & !passing);
        Router { layout, unseen, milestones, returnable, end }
    }

    fn shortest(&self) -> Option<Vec<Action>> {
        let goal = self.home_at_most(self.end);
        let mut stops = vec![Stop { state: self.layout.start, passed: 0, via: None }];
        let mut visited = FxHashSet::default();
        for place in 0.. {
            let stop = *stops.get(place)?;
            let has_arrived = match self.end.home {
                ALL => stop.state.home == ALL,
                _ => stop.passed == self.milestones.len() && self.home_at_most(stop.state) == goal,
            };
            if has_arrived {
                let back = std::iter::successors(stop.via, |&(before, _)| stops[before].via);
                let mut actions: Vec<Action> = back.map(|(_, action)| action).collect();
                actions.reverse();
                return Some(actions);
            }
            for action in self.actions(&stop) {
                let state = stop.state.after(self.layout, action);
                let is_milestone = self.milestones.get(stop.passed) == Some(&action.card());
                let passed = stop.passed + usize::from(is_milestone);
                if visited.insert((state.home, passed)) {
                    stops.push(Stop { state, passed, via: Some((place, action)) });
                }
            }
        }
        None
    }

    fn actions(&self, &Stop { state, passed, .. }: &Stop) -> Vec<Action> {
        let (free, safe) = (state.free(self.layout), state.safe(self.layout));
        let (wanted, fitting) = (state.wanted(), state.fitting(self.layout, free));
        let raisable = wanted & state.loose() & free;
        let milestone = match self.milestones.get(passed) {
            _ if self.end.home == ALL && raisable & safe != 0 => {
                return vec![Action::Home(bits::lowest(raisable & safe))];
            }
            None if self.end.home != ALL => return Vec::new(),
            next => next.copied(),
        };
        let card = milestone.unwrap_or(0);
        let homeward = card & wanted & (free | !state.shown);
        let returning = state.home & !(state.home >> 4) & self.returnable & !safe;
        let click = (milestone == Some(0)).then_some(Action::Deal);
        (click.into_iter())
            .chain(bits::each(homeward).map(Action::Home))
            .chain(bits::each(card & fitting).map(Action::Column))
            .chain(bits::each(raisable).map(Action::Home))
            .chain(bits::each(returning & fitting).map(Action::Column))
            .collect()
    }

    /// The foundations once every loose card that can has gone there. Two states with the same
    /// milestones behind them and the same answer here differ only by trades.
    fn home_at_most(&self, mut state: State) -> Cards {
        state.shown &= !self.unseen;
        while let raisable @ 1.. = state.wanted() & state.loose() & state.free(self.layout) {
            state = state.after(self.layout, Action::Home(bits::lowest(raisable)));
        }
        state.home
    }
}

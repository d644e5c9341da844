//! Which search serves which game. A new family is a folder here, and an arm in each method.
//!
//! It is an enum and not a trait object, so that a program links only the searches that it calls.

mod klondike;

use baize_rules::{Card, Move, Rules, Table};

use crate::adviser::{Choice, Position, Seen};
use crate::budget::Budget;
use crate::solver::Solution;

/// What a sample is worth, from 0 to 1, to a player who cannot see its unseen cards.
pub type Worth = Box<dyn FnMut(&Table) -> f32>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Family {
    /// Klondike and Agnes Bernauer.
    Klondike,
}

impl Family {
    /// `None` if no family's pruning has been argued for these rules.
    pub fn of(rules: &Rules) -> Option<Family> {
        klondike::covers(rules).then_some(Family::Klondike)
    }

    pub fn solve(self, table: &Table, budget: Budget, cancelled: &dyn Fn() -> bool) -> Solution {
        match self {
            Family::Klondike => klondike::solve(table, budget, cancelled),
        }
    }

    /// `win` must win.
    pub fn shorten(
        self,
        table: &Table,
        win: &[Move],
        budget: Budget,
        cancelled: &dyn Fn() -> bool,
    ) -> Vec<Move> {
        match self {
            Family::Klondike => klondike::shorten(table, win, budget, cancelled),
        }
    }

    /// The best few ways on in a game that is not won, the best first.
    pub fn choices(self, seen: &Seen, states: u64, cancelled: &dyn Fn() -> bool) -> Vec<Choice> {
        match self {
            Family::Klondike => klondike::choices(seen, states, cancelled),
        }
    }

    pub fn is_dead(self, position: &Position) -> bool {
        match self {
            Family::Klondike => klondike::is_dead(position),
        }
    }

    /// For the samples of `position`; `is_exact` if they are all that there are.
    pub fn worth(self, position: &Position, is_exact: bool) -> Worth {
        match self {
            Family::Klondike => klondike::worth(position, is_exact),
        }
    }

    /// From a mean worth to the share of such games that are won.
    pub fn chance(self, position: &Position, worth: f32) -> f64 {
        match self {
            Family::Klondike => klondike::chance(position, worth),
        }
    }

    /// Whether the search takes it that no win needs this card in a column again.
    pub fn is_safe(self, table: &Table, card: Card) -> bool {
        match self {
            Family::Klondike => klondike::is_safe(table, card),
        }
    }
}

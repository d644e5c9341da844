//! Which search serves which game. A new family is a folder here, and an arm in each method.
//!
//! It is an enum and not a trait object, so that a program links only the searches that it calls.

mod klondike;

use baize_rules::{Card, Move, Rules, Table};

pub use self::klondike::Training;
use crate::adviser::{Position, Seen};
use crate::budget::Budget;
use crate::solver::Solution;

/// A way on, to an unseen card or the win.
#[derive(Clone)]
pub struct Route {
    pub moves: Vec<Move>,
    /// Where it was planned to end. Moves that can be reversed leave this as it was.
    pub end: Table,
}

/// Gives the best few routes in a game that is not won, the best first, within so many states. It
/// serves until another card shows.
pub type Planner = Box<dyn FnMut(&Seen, u64, &dyn Fn() -> bool) -> Vec<Route>>;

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

    pub fn planner(self) -> Planner {
        match self {
            Family::Klondike => klondike::planner(),
        }
    }

    pub fn is_dead(self, position: &Position) -> bool {
        match self {
            Family::Klondike => klondike::is_dead(position),
        }
    }

    /// The chance once a card has shown, if every order of the unseen ones can be gone through.
    pub fn exact_chance(self, ended: &Position, cancelled: &dyn Fn() -> bool) -> Option<f64> {
        match self {
            Family::Klondike => klondike::exact_chance(ended, cancelled),
        }
    }

    /// How many samples a chance rests on.
    pub fn samples(self, table: &Table) -> usize {
        match self {
            Family::Klondike => klondike::samples(table),
        }
    }

    /// For the samples of `position`.
    pub fn worth(self, position: &Position) -> Worth {
        match self {
            Family::Klondike => klondike::worth(position),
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

//! Which search serves which game. A new family is a folder here, and an arm in each method.
//!
//! It is an enum and not a trait object, so that a program links only the searches that it calls.

mod freecell;
mod klondike;
mod replanning;
mod spider;

use baize_rules::{Card, Date, Game, Level, Move, Rules, Table};
use rand::Rng;
use rand_pcg::Pcg32;

pub use self::klondike::Training;
use self::klondike::passes;
use self::replanning::replanning;
pub use self::spider::{SpiderTraining, spider_list};
use crate::adviser::{Position, Seen};
use crate::budget::Budget;
use crate::dealing::MOST_DEALS_TRIED;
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

/// From samples of the unseen cards to a chance.
#[derive(Clone, Copy)]
pub struct Rater {
    /// The chance once a card has shown, if every order of the unseen ones can be gone through.
    pub exact_chance: fn(&Position, &dyn Fn() -> bool) -> Option<f64>,
    /// How many samples a chance rests on.
    pub samples: fn(&Table) -> usize,
    /// For the samples of a position.
    pub worth: fn(&Position) -> Worth,
    /// From a mean worth to the share of such games that are won.
    pub chance: fn(&Position, f32) -> f64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Family {
    /// Klondike and Agnes Bernauer.
    Klondike,
    /// Klondike with limited passes, or played for points. It has an adviser of its own.
    Passes,
    FreeCell,
    Spider,
}

impl Family {
    /// `None` if no family's pruning has been argued for these rules.
    pub fn of(rules: &Rules) -> Option<Family> {
        let has_terms = rules.passes().is_some() || rules.for_points;
        let own = if has_terms { Family::Passes } else { Family::Klondike };
        (klondike::covers(rules).then_some(own))
            .or_else(|| freecell::covers(rules).then_some(Family::FreeCell))
            .or_else(|| spider::covers(rules).then_some(Family::Spider))
    }

    pub fn solve(self, table: &Table, budget: Budget, cancelled: &dyn Fn() -> bool) -> Solution {
        match self {
            Family::Klondike | Family::Passes => klondike::solve(table, budget, cancelled),
            Family::FreeCell => freecell::solve(table, budget, cancelled),
            Family::Spider => spider::solve(table, budget, cancelled),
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
            Family::Klondike | Family::Passes => klondike::shorten(table, win, budget, cancelled),
            Family::FreeCell => freecell::shorten(table, win, budget, cancelled),
            Family::Spider => spider::shorten(table, win, budget, cancelled),
        }
    }

    pub fn planner(self) -> Planner {
        match self {
            Family::Klondike => klondike::planner(),
            Family::Passes => replanning(passes::plan, 32),
            Family::FreeCell => replanning(freecell::plan, 16),
            Family::Spider => replanning(spider::plan, 100),
        }
    }

    pub fn is_dead(self, position: &Position) -> bool {
        match self {
            Family::Klondike => klondike::is_dead(position),
            Family::Passes => passes::is_dead(position),
            Family::FreeCell => freecell::is_dead(position),
            Family::Spider => spider::is_dead(position),
        }
    }

    /// How the chance is found once a route has ended. `None` where no route ends but in the win.
    pub fn rater(self) -> Option<Rater> {
        match self {
            Family::Klondike => Some(klondike::RATER),
            Family::Passes => Some(passes::RATER),
            Family::FreeCell => None,
            Family::Spider => Some(spider::RATER),
        }
    }

    /// The number of a deal of a level, proved winnable.
    pub fn pick(
        self,
        level: Level,
        rules: &Rules,
        rng: &mut Pcg32,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<u32> {
        let mut numbers = std::iter::repeat_with(|| rng.next_u32())
            .take(MOST_DEALS_TRIED)
            .take_while(|_| !cancelled());
        match self {
            Family::Klondike | Family::Passes => {
                numbers.find(|&it| klondike::suits(level, rules, it, cancelled))
            }
            Family::FreeCell => numbers.find(|&it| freecell::suits(level, rules, it, cancelled)),
            Family::Spider => spider::pick(level, rules, rng),
        }
    }

    /// Frozen: the number of a winnable deal, from a day's own generator.
    pub fn daily(self, game: Game, date: Date, rng: &mut Pcg32) -> Option<u32> {
        match self {
            Family::Klondike | Family::Passes => klondike::daily(game, rng),
            Family::FreeCell => freecell::daily(rng),
            Family::Spider => spider::daily(game.rules(), date),
        }
    }

    /// Whether the search takes it that no win needs this card in a column again.
    pub fn is_safe(self, table: &Table, card: Card) -> bool {
        match self {
            Family::Klondike | Family::Passes => klondike::is_safe(table, card),
            Family::FreeCell => freecell::is_safe(table, card),
            Family::Spider => false,
        }
    }
}

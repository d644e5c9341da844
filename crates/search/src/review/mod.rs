//! The game review: how the chance rose and fell, and which of the falls were the player's doing.
//!
//! Each move is weighed by the adviser's [`Judge`], from what had been seen by then, so no mark
//! depends on how the other cards lay. `docs/internals/review.md` has the method.
//!
//! ```
//! use baize_search::review::Analysis;
//! use baize_rules::{Deck, Game, Table};
//!
//! let (deal, moves) = (Table::deal(Game::Klondike3, &Deck::numbered(1)), ["AS-f".parse()?]);
//! let analysis = Analysis::of(&deal, &moves, &|| false).unwrap();
//! assert_eq!((analysis.accuracy(), analysis.chances.len()), (100, 2));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod hindsight;
mod judging;
mod mistake;
mod puzzle;
mod story;
mod waste;

use baize_rules::{Move, Table};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use hindsight::{Hindsight, advisers_win, is_winnable};
pub use mistake::MistakeKind;
pub use puzzle::{Puzzle, made_up_puzzle};
pub use story::{Ending, Fall, Slips, Story};
pub use waste::wasted_moves;

use crate::adviser::Weighing;

/// How much of the chance a move gave away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    Slip,
    Mistake,
    Blunder,
}

/// The least cost of each grade above a slip, in points.
const MISTAKE: u8 = 15;
const BLUNDER: u8 = 30;

/// Two positions' samples can differ by less than this for no reason.
const LEAST_LUCK: f64 = 0.12;

/// A move that cost more than sampling noise can explain.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    /// An index into the game's moves.
    pub at: usize,
    /// The chance before it, in percent.
    pub chance: u8,
    /// The points of it that the move gave away.
    pub cost: u8,
    /// What the adviser would have played there, up to the next unseen card.
    pub better: Vec<Move>,
}

impl Grade {
    /// Of a marked move that cost this many points.
    pub fn of(cost: u8) -> Grade {
        match cost {
            BLUNDER.. => Grade::Blunder,
            MISTAKE.. => Grade::Mistake,
            _ => Grade::Slip,
        }
    }
}

impl Mark {
    pub fn grade(&self) -> Grade {
        Grade::of(self.cost)
    }
}

/// A move that kept the chance, where the obvious one would have given much of it away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Find {
    /// An index into the game's moves.
    pub at: usize,
    pub obvious: Move,
    /// What that would have cost, in points.
    pub saved: u8,
}

/// A review, whole or as far as it has been worked out.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// From 0 to 1: before the first move, and after each.
    pub chances: Vec<f64>,
    pub marks: Vec<Mark>,
    pub finds: Vec<Find>,
    /// What the adviser would play where the game was left. It is empty if that is won or dead.
    pub onward: Vec<Move>,
}

impl Analysis {
    pub fn is_complete(&self, moves: &[Move]) -> bool {
        self.chances.len() > moves.len()
    }

    /// 100, less the cost of the marked moves.
    pub fn accuracy(&self) -> u8 {
        self.marks.iter().fold(100, |left: u8, mark| left.saturating_sub(mark.cost))
    }

    pub fn mark_at(&self, at: usize) -> Option<&Mark> {
        self.marks.iter().find(|mark| mark.at == at)
    }

    /// What one of its marks keeps of the judge's weighing.
    pub fn weighing(&self, mark: &Mark) -> Weighing {
        // Whole points would make a near thing seem certain, where the graph knows better.
        let share = |points: u8, at: usize| match (points, self.chances.get(at)) {
            (0, Some(0.0)) => 0.0,
            (100, Some(1.0)) => 1.0,
            _ => (f64::from(points) / 100.0).clamp(0.001, 0.999),
        };
        Weighing {
            before: share(mark.chance, mark.at),
            after: share(mark.chance.saturating_sub(mark.cost), mark.at + 1),
            is_costly: true,
            better: mark.better.clone(),
        }
    }

    /// The chance just before and just after the card that move `at` showed, if that changed it by
    /// more than sampling noise.
    pub fn luck(&self, at: usize) -> Option<(f64, f64)> {
        let after = *self.chances.get(at + 1)?;
        let before = self.mark_at(at).map_or(self.chances[at], |mark| self.weighing(mark).after);
        ((after - before).abs() >= LEAST_LUCK).then_some((before, after))
    }

    /// Whether this could be a review of these moves: each other line can be played.
    pub fn fits(&self, deal: &Table, moves: &[Move]) -> bool {
        let is_playable = |at: usize, line: &[Move]| {
            at < moves.len().min(self.chances.len())
                && !line.is_empty()
                && deal.after(moves[..at].iter().chain(line)).is_some()
        };
        self.chances.len() <= moves.len() + 1
            && self.marks.iter().all(|mark| is_playable(mark.at, &mark.better))
            && self.finds.iter().all(|find| is_playable(find.at, &[find.obvious]))
            && deal.after(moves.iter().chain(&self.onward)).is_some()
    }
}

//! The game review: how the chance rose and fell, and which of the falls were the player's doing.
//!
//! A *choice* runs from one newly seen card to the next. Each is judged by the adviser from what had
//! been seen by then, so no mark depends on how the other cards lay. `docs/internals/review.md` has the method.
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

mod choice;
mod hindsight;
mod mistake;
mod puzzle;
mod story;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

pub use hindsight::Hindsight;
pub use hindsight::{advisers_win, is_winnable};
pub use mistake::MistakeKind;
pub use puzzle::{Puzzle, is_as_good, puzzle_from_hints};
pub use story::Story;

use crate::adviser::{ADVICE_STATES, Seen, advise};
use baize_rules::{Move, Table};

/// Few enough for the graph to grow several times a second.
const CHOICES_A_JOB: usize = 3;

/// How much of the chance a move gave away.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Grade {
    Slip,
    Mistake,
    Blunder,
}

/// The least cost of each grade, in points.
const SLIP: u8 = 5;
const MISTAKE: u8 = 15;
const BLUNDER: u8 = 30;

/// A move that cost more than sampling noise can explain.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mark {
    /// An index into the game's moves.
    pub at: usize,
    /// The chance in percent after the adviser's moves.
    pub chance: u8,
    /// The points of it that the move gave away.
    pub cost: u8,
    /// What the adviser would have played there, up to the next unseen card.
    pub better: Vec<Move>,
}

impl Mark {
    pub fn grade(&self) -> Grade {
        match self.cost {
            BLUNDER.. => Grade::Blunder,
            MISTAKE.. => Grade::Mistake,
            _ => Grade::Slip,
        }
    }
}

/// A review, whole or as far as it has been worked out.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// From 0 to 1: before the first move, and after each.
    pub chances: Vec<f64>,
    pub marks: Vec<Mark>,
    /// The chance at the deal, to show until the first choice is judged.
    #[serde(default)]
    opening: Option<f64>,
}

impl Analysis {
    /// Reviews the game that `moves` play from `deal`. `None` if a move is not legal, or if it was
    /// cancelled.
    pub fn of(deal: &Table, moves: &[Move], cancelled: &dyn Fn() -> bool) -> Option<Analysis> {
        let mut analysis = Analysis::default();
        while !analysis.is_complete(moves) {
            analysis.judge_next(deal, moves, cancelled)?;
        }
        Some(analysis)
    }

    pub fn is_complete(&self, moves: &[Move]) -> bool {
        self.chances.len() > moves.len()
    }

    /// Adds one more choice, so that a review can be shown as it is worked out.
    pub fn judge_next(
        &mut self,
        deal: &Table,
        moves: &[Move],
        cancelled: &dyn Fn() -> bool,
    ) -> Option<()> {
        let (chances, mark) = choice::judge(deal, moves, self.chances.len(), cancelled)?;
        self.chances.extend(chances);
        self.marks.extend(mark);
        Some(())
    }

    pub fn from_parts(chances: Vec<f64>, marks: Vec<Mark>) -> Analysis {
        Analysis { chances, marks, opening: None }
    }

    /// One job's worth of work. The first gives only the chance at the deal, so that a picture
    /// need not wait for a long first choice to be judged.
    pub fn advance(
        &mut self,
        deal: &Table,
        moves: &[Move],
        cancelled: &dyn Fn() -> bool,
    ) -> Option<()> {
        if self.shown_chances().is_empty() {
            let advice = advise(&Seen::new(deal, &[]).ok()?, ADVICE_STATES, cancelled)?;
            self.opening = Some(advice.best.map_or(0.0, |best| best.chance));
            return Some(());
        }
        for _ in 0..CHOICES_A_JOB {
            if !self.is_complete(moves) {
                self.judge_next(deal, moves, cancelled)?;
            }
        }
        Some(())
    }

    pub fn shown_chances(&self) -> &[f64] {
        if self.chances.is_empty() { self.opening.as_slice() } else { &self.chances }
    }

    /// 100, less the cost of the marked moves.
    pub fn accuracy(&self) -> u8 {
        self.marks.iter().fold(100, |left: u8, mark| left.saturating_sub(mark.cost))
    }

    /// The change in chance that the card shown by move `at` made, apart from the move's own cost.
    pub fn luck(&self, at: usize) -> Option<f64> {
        let cost = self.marks.iter().find(|mark| mark.at == at).map_or(0, |mark| mark.cost);
        Some(self.chances.get(at + 1)? - (self.chances[at] - f64::from(cost) / 100.0).max(0.0))
    }

    /// Whether this could be a review of these moves: each better line can be played.
    pub fn fits(&self, deal: &Table, moves: &[Move]) -> bool {
        let is_playable = |mark: &Mark| {
            let mut table = deal.clone();
            mark.at < moves.len().min(self.chances.len())
                && !mark.better.is_empty()
                && moves[..mark.at].iter().chain(&mark.better).all(|&next| table.play(next).is_ok())
        };
        self.chances.len() <= moves.len() + 1 && self.marks.iter().all(is_playable)
    }
}

fn percent(chance: f64) -> u8 {
    (chance * 100.0).round() as u8
}

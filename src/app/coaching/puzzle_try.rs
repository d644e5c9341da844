//! How the player stands with one puzzle.

use serde::Serialize;
use ts_rs::TS;

use super::review_view::Better;
use crate::Move;
use crate::app::{Pointer, Request};
use crate::player::Waiting;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    Open,
    /// The player's moves are made, and `judge_puzzle` will weigh them.
    Answered,
    Solved,
    Missed,
}

#[derive(Debug)]
pub(crate) struct PuzzleTry {
    pub waiting: Waiting,
    pub standing: Standing,
    /// The player's answer. Its last move is not played if that would show a card.
    pub answer: Vec<Move>,
    /// Only the first try decides whether it comes back.
    pub is_first_try: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PuzzleView {
    /// From the player's own game, and not from Hint's.
    pub own: bool,
    pub standing: Standing,
    /// The mistake that was made here, once the puzzle is over.
    pub played: Option<Pointer>,
    /// Once the puzzle is over.
    pub better: Option<Better>,
}

impl PuzzleTry {
    pub fn again(self) -> PuzzleTry {
        PuzzleTry { standing: Standing::Open, answer: Vec::new(), ..self }
    }

    pub fn is_open(&self) -> bool {
        self.standing == Standing::Open
    }

    pub fn is_over(&self) -> bool {
        matches!(self.standing, Standing::Solved | Standing::Missed)
    }

    /// Whether a request would give the answer away, or move cards past the puzzle's own checks.
    pub fn bars(&self, request: &Request) -> bool {
        use Request::*;
        match request {
            Hint | Advise | FollowAdvice { .. } | Ask { .. } | Follow => true,
            Finish | Redo | Rewind { .. } | SendHome => true,
            Undo => !self.is_open(),
            _ => false,
        }
    }

    pub fn view(&self) -> Option<PuzzleView> {
        let Waiting { puzzle, own, .. } = &self.waiting;
        let is_over = self.is_over();
        let table = puzzle.deal.after(&puzzle.moves)?;
        Some(PuzzleView {
            own: *own,
            standing: self.standing,
            played: is_over.then(|| Pointer::of(&table, puzzle.played)),
            better: Better::of(puzzle.deal, &puzzle.moves, &puzzle.better).filter(|_| is_over),
        })
    }
}

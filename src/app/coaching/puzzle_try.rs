//! How the player stands with one puzzle.

use serde::Serialize;
use ts_rs::TS;

use super::{Better, Practice};
use crate::Move;
use crate::adviser::Weighing;
use crate::app::{Pointer, Request};
use crate::explain::{Drawback, Goal};
use crate::player::Waiting;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Standing {
    Open,
    /// The player's last move would show a card, and waits to be weighed.
    Answered,
    Solved,
    Missed,
}

#[derive(Debug)]
pub(crate) struct PuzzleTry {
    pub waiting: Waiting,
    /// The moves that solve it.
    pub answer: Vec<Move>,
    /// Whether it was solved, once it is over.
    pub is_solved: Option<bool>,
    /// A move that is not played, since it would show a card of a game that may yet be resumed.
    pub held_back: Option<Move>,
    /// Only the first try decides whether it comes back.
    pub is_first_try: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PuzzleView {
    /// From the player's own game, and not made up.
    pub own: bool,
    pub standing: Standing,
    pub goal: Goal,
    /// The mistake that was made here.
    pub played: Pointer,
    /// Once the puzzle is over.
    pub solution: Option<Solution>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Solution {
    pub better: Better,
    /// Of the mistake.
    pub drawback: Option<Drawback>,
    /// For `play_answer`: each move of the answer, and how many of them can be played.
    pub steps: Vec<Pointer>,
    pub playable: usize,
}

impl PuzzleTry {
    /// `None` unless the puzzle is sound.
    pub fn new(waiting: Waiting) -> Option<PuzzleTry> {
        let answer = waiting.puzzle.answer()?.to_vec();
        Some(PuzzleTry { waiting, answer, is_solved: None, held_back: None, is_first_try: true })
    }

    pub fn again(self) -> PuzzleTry {
        PuzzleTry { is_solved: None, held_back: None, ..self }
    }

    pub fn is_open(&self) -> bool {
        !self.is_over() && self.held_back.is_none()
    }

    pub fn is_over(&self) -> bool {
        self.is_solved.is_some()
    }

    /// Whether these moves solve it or miss it. Harmless ones that settle nothing leave it open.
    pub fn verdict(&self, moves: &[Move], weighing: &Weighing) -> Option<bool> {
        if weighing.is_costly && !self.waiting.puzzle.better.starts_with(moves) {
            return Some(false);
        }
        let has_the_point =
            self.answer.last().is_some_and(|&it| it != Move::Draw && moves.contains(&it));
        (has_the_point || self.held_back.is_some() || weighing.after == 1.0).then_some(true)
    }

    /// Whether a request would give the answer away, or move cards past the puzzle's own checks.
    pub fn bars(&self, request: &Request) -> bool {
        use Request::*;
        match request {
            Hint | Advise | FollowAdvice { .. } | WhyNot { .. } | Ask { .. } | Follow => true,
            Finish | Redo | Rewind { .. } | SendHome => true,
            Undo => !self.is_open(),
            _ => false,
        }
    }

    /// How much of the answer shows no card.
    pub fn playable(&self, practice: &Practice) -> usize {
        self.answer.len() - usize::from(practice.seen.then(&self.answer).is_none())
    }

    pub fn view(&self, practice: &Practice) -> Option<PuzzleView> {
        let (Waiting { puzzle, own, .. }, seen) = (&self.waiting, &practice.seen);
        let table = seen.table();
        let step = |at| Some(Pointer::of(&table.after(&self.answer[..at])?, self.answer[at]));
        let solution = || {
            Some(Solution {
                better: Better::of(seen, &puzzle.better)?,
                drawback: seen.drawback(puzzle.played, &puzzle.better),
                steps: (0..self.answer.len()).map(step).collect::<Option<_>>()?,
                playable: self.playable(practice),
            })
        };
        Some(PuzzleView {
            own: *own,
            standing: match self.is_solved {
                Some(true) => Standing::Solved,
                Some(false) => Standing::Missed,
                None if self.is_open() => Standing::Open,
                None => Standing::Answered,
            },
            goal: seen.goal(&puzzle.better)?,
            played: Pointer::of(&table, puzzle.played),
            solution: self.is_solved.and_then(|_| solution()),
        })
    }
}

//! Positions other than the present one, for the timeline and for watching a solution.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::adviser::Choice;
use crate::app::{Answer, App, Error, Pointer, TableView};
use crate::explain::reason;
use crate::{Deal, Move, Reason};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Along {
    /// The player's own moves, with those that Redo would make.
    Game,
    /// Peek's line, from where the player is on it or else from where it starts.
    Solution,
    /// One of the ways that `advise` gave, up to the move that would show a card.
    Way(usize),
}

/// `first`, `at` and `last` count moves from the deal.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Position {
    pub table: TableView,
    pub first: usize,
    pub at: usize,
    pub last: usize,
    pub next: Option<Pointer>,
    /// For the next move of a solution or a way.
    pub reason: Option<Reason>,
}

impl Position {
    /// The position after `at` moves of a line that is known to be legal, or the nearest in `span`.
    pub(crate) fn along(
        deal: Deal,
        line: &[Move],
        span: RangeInclusive<usize>,
        at: usize,
    ) -> Position {
        let (first, last) = span.into_inner();
        let (behind, ahead) = line.split_at(at.clamp(first, last));
        let table = deal.after(behind).expect("the line was checked as it was made");
        let next = ahead.first().map(|&next| Pointer::of(&table, next));
        let table = TableView::of(&table, behind, false);
        Position { table, first, at: behind.len(), last, next, reason: None }
    }
}

impl App {
    /// Without `at`: the present position of the game, or the first of any other line.
    pub(crate) fn look(&mut self, along: Along, at: Option<u32>) -> Result<Answer, Error> {
        let (deal, history) = (self.play().deal(), self.play().history());
        let (at, now) = (at.map(|at| at as usize), history.cursor());
        let position = match along {
            Along::Game => {
                let span = self.floor()..=history.line().len();
                Position::along(deal, history.line(), span, at.unwrap_or(now))
            }
            Along::Way(way) => {
                let (Choice { moves, reasons, .. }, _) = self.way(way)?;
                let line = [history.played(), moves].concat();
                let position =
                    Position::along(deal, &line, now..=line.len() - 1, at.unwrap_or(now));
                Position { reason: Some(reasons[position.at - now]), ..position }
            }
            Along::Solution => {
                let (line, first) = self.solution()?;
                let position =
                    Position::along(deal, &line, first..=line.len(), at.unwrap_or(first));
                let (behind, ahead) = line.split_at(position.at);
                self.mark_peeked();
                let table = deal.after(behind).filter(|_| !ahead.is_empty());
                Position { reason: table.map(|table| reason(&table, ahead)), ..position }
            }
        };
        Ok(Answer::Position { position })
    }

    /// The moves of a win from the deal, and how many of them come before the part to watch.
    fn solution(&self) -> Result<(Vec<Move>, usize), Error> {
        let history = self.play().history();
        let Some(win) = self.proofs.win_to_show(history) else {
            return Err(Error::unavailable("Peek has no line to show"));
        };
        Ok(match win.rest(history).filter(|rest| !rest.is_empty()) {
            Some(rest) => ([history.played(), &rest].concat(), history.cursor()),
            None => (win.moves.clone(), win.from),
        })
    }
}

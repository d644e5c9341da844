//! Positions other than the present one, for the timeline and for watching a solution.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Deal;
use crate::Move;
use crate::Reason;
use crate::app::{Answer, App, Error, Pointer, TableView};
use crate::explain::reason;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Along {
    /// The player's own moves, with those that Redo would make.
    Game,
    /// The coach's line, from where the player is on it or else from where it starts.
    Solution,
}

/// `first`, `at` and `last` count moves from the deal.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct Position {
    pub table: TableView,
    pub first: usize,
    pub at: usize,
    pub last: usize,
    pub next: Option<Pointer>,
    /// For the next move of a solution.
    pub reason: Option<Reason>,
}

impl Position {
    /// The position after `at` moves of a line that is known to be legal, or the nearest that it has.
    pub(crate) fn along(
        deal: Deal,
        line: &[Move],
        first: usize,
        at: usize,
        with_reason: bool,
    ) -> Position {
        let at = at.clamp(first, line.len());
        let (behind, ahead) = line.split_at(at);
        let table = deal.after(behind).expect("the line was checked as it was made");
        Position {
            table: TableView::of(&table, false),
            first,
            at,
            last: line.len(),
            next: ahead.first().map(|&next| Pointer::of(&table, next)),
            reason: (with_reason && !ahead.is_empty()).then(|| reason(&table, ahead)),
        }
    }
}

impl App {
    /// Without `at`: the present position of the game, or the first of a solution.
    pub(crate) fn look(&mut self, along: Along, at: Option<u32>) -> Result<Answer, Error> {
        let (deal, history) = (self.play().deal(), self.play().history());
        let (line, first, start) = match along {
            Along::Game => (history.line().to_vec(), self.floor(), history.cursor()),
            Along::Solution => self.solution().map(|(line, first)| (line, first, first))?,
        };
        let at = at.map_or(start, |at| at as usize);
        let position = Position::along(deal, &line, first, at, along == Along::Solution);
        if along == Along::Solution {
            self.mark_coached();
        }
        Ok(Answer::Position { position })
    }

    /// The moves of a win from the deal, and how many of them come before the part to watch.
    fn solution(&self) -> Result<(Vec<Move>, usize), Error> {
        let history = self.play().history();
        let Some(win) = self.proofs.win_to_show(history) else {
            return Err(Error::unavailable("the coach has no line to show"));
        };
        Ok(match win.rest(history).filter(|rest| !rest.is_empty()) {
            Some(rest) => ([history.played(), &rest].concat(), history.cursor()),
            None => (win.moves.clone(), win.from),
        })
    }
}

//! The moves of one game, and a cursor that Undo and Redo move along them.

use crate::{IllegalMove, Move, Scores, Step, Table};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct History {
    table: Table,
    /// What was played, then what Redo would play.
    line: Vec<Move>,
    /// For each move of the line: the game made it by itself, in the same turn as the one before.
    joined: Vec<bool>,
    /// One for each move before the cursor.
    steps: Vec<Step>,
}

impl History {
    pub fn new(deal: Table) -> History {
        History { table: deal, line: Vec::new(), joined: Vec::new(), steps: Vec::new() }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn line(&self) -> &[Move] {
        &self.line
    }

    pub fn cursor(&self) -> usize {
        self.steps.len()
    }

    /// The moves that lead from the deal to the table.
    pub fn played(&self) -> &[Move] {
        &self.line[..self.cursor()]
    }

    pub fn scores(&self) -> Scores {
        Scores::of(&self.table, &self.steps)
    }

    pub fn last_step(&self) -> Option<Step> {
        self.steps.last().copied()
    }

    /// Making by hand the move that Redo would make keeps the rest of the line.
    pub(super) fn record(&mut self, chosen: Move, is_joined: bool) -> Result<Step, IllegalMove> {
        let (step, at) = (self.table.play(chosen)?, self.cursor());
        if self.next() != Some(chosen) {
            self.line.truncate(at);
            self.line.push(chosen);
            self.joined.truncate(at);
            self.joined.push(false);
        }
        self.joined[at] = is_joined;
        self.steps.push(step);
        Ok(step)
    }

    /// Whether the line's move at this place belongs to the turn of the move before it.
    pub(crate) fn is_joined(&self, at: usize) -> bool {
        self.joined.get(at) == Some(&true)
    }

    pub fn undo(&mut self) -> Option<Step> {
        let step = self.steps.pop()?;
        self.table.undo(step);
        Some(step)
    }

    /// The move that Redo would make.
    pub fn next(&self) -> Option<Move> {
        self.line.get(self.cursor()).copied()
    }
}

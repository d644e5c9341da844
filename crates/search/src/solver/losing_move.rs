//! "Where did I go wrong?": the move that turned a winnable game into a lost one.
//!
//! A lost position has no winnable successor, so a game is a stretch of winnable positions and
//! then a stretch of lost ones, and bisection finds the border.

use super::{Budget, Verdict, solve};
use baize_rules::{Move, Pile, Step, Table, Target};

/// States for each probe of the first round. Most wins are found in far fewer.
const FIRST_ALLOWANCE: u64 = 4_000;
const ALLOWANCE_GROWTH: u64 = 3;

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum LosingMove {
    /// Nothing went wrong: `line` wins from the present position.
    Winnable { line: Vec<Move> },
    /// The game was lost before its first move.
    NeverWinnable,
    /// `moves[at]` lost the game, and `line` wins from the position before it.
    Lost { at: u32, line: Vec<Move> },
    /// The budget ran out, the search was cancelled, or the moves are not legal.
    Unknown,
}

/// Finds it in the game that `moves` play from `start`. `budget` is for the whole search.
pub fn losing_move(
    start: &Table,
    moves: &[Move],
    budget: Budget,
    cancelled: &dyn Fn() -> bool,
) -> LosingMove {
    let Some(checkpoints) = checkpoints(start, moves) else {
        return LosingMove::Unknown;
    };
    let first_lost = checkpoints.len();
    let mut search =
        Bisection { checkpoints, winnable: 0, line: Vec::new(), first_lost, budget, cancelled };
    let mut allowance = FIRST_ALLOWANCE;
    while search.winnable < search.first_lost {
        if search.budget.states == 0 || cancelled() {
            return LosingMove::Unknown;
        }
        search.narrow(allowance);
        allowance = allowance.saturating_mul(ALLOWANCE_GROWTH);
    }
    search.conclusion()
}

/// A position worth solving, and the number of moves that led to it.
struct Checkpoint {
    table: Table,
    moves_made: u32,
}

/// The position before each move that could have lost the game, and then the present one.
fn checkpoints(start: &Table, moves: &[Move]) -> Option<Vec<Checkpoint>> {
    let mut checkpoints = Vec::new();
    let mut table = start.clone();
    for (&played, moves_made) in moves.iter().zip(0..) {
        let before = table.clone();
        let step = table.play(played).ok()?;
        if !is_reversible(&before, step, &table) {
            checkpoints.push(Checkpoint { table: before, moves_made });
        }
    }
    checkpoints.push(Checkpoint { table, moves_made: moves.len().try_into().ok()? });
    Some(checkpoints)
}

/// Whether ordinary moves lead back from `after` to `before`, so that both have one verdict.
fn is_reversible(before: &Table, step: Step, after: &Table) -> bool {
    let moves_back = |card, target| {
        let mut table = after.clone();
        table.play(Move::of(card, target)).is_ok() && table == *before
    };
    match (step, before.rules().turn()) {
        (Step::Recycled | Step::Turned(_), _) if before.passes_left().is_some() => false,
        (Step::Recycled, _) => true,
        // A new pass comes back to this waste only if it holds a whole number of draws.
        (Step::Turned(_), Some(count)) => {
            before.cards(Pile::Waste).len().is_multiple_of(count.into())
        }
        (Step::Moved { card, from: Pile::Column(column), .. }, _) => {
            moves_back(card, Target::Column(column))
        }
        (Step::Moved { from: Pile::FreeCell(_), to: Pile::Column(_), .. }, _) => true,
        (Step::Moved { card, from: Pile::Foundation(_), .. }, _) => {
            moves_back(card, Target::Foundation)
        }
        _ => false,
    }
}

struct Bisection<'a> {
    checkpoints: Vec<Checkpoint>,
    /// How many checkpoints, from the first, are proved winnable.
    winnable: usize,
    /// Wins from the last of those.
    line: Vec<Move>,
    /// Checkpoints from this one on are proved lost.
    first_lost: usize,
    /// What is left to spend.
    budget: Budget,
    cancelled: &'a dyn Fn() -> bool,
}

impl Bisection<'_> {
    /// One round. Wins are mostly quick to find, so a probe that runs out is taken for a loss.
    /// Only the first of those needs a proof, and it gets all that is left.
    fn narrow(&mut self, allowance: u64) {
        let mut first_doubted = self.first_lost;
        while self.winnable < first_doubted {
            let index = self.winnable.midpoint(first_doubted);
            if !self.probe(index, allowance) {
                first_doubted = index;
            }
        }
        if first_doubted < self.first_lost {
            self.probe(first_doubted, u64::MAX);
        }
    }

    /// Solves a checkpoint and notes what that proves. Returns whether it found a win.
    fn probe(&mut self, index: usize, allowance: u64) -> bool {
        let budget = Budget { states: allowance.min(self.budget.states), ..self.budget };
        let solution = solve(&self.checkpoints[index].table, budget, self.cancelled);
        // A search that stops early, for want of memory, is charged in full so that rounds end.
        let spent = match solution.verdict {
            Verdict::Unknown => budget.states,
            _ => solution.states,
        };
        self.budget.states = self.budget.states.saturating_sub(spent);
        match solution.verdict {
            Verdict::Winnable(line) => (self.winnable, self.line) = (index + 1, line),
            Verdict::Unwinnable => self.first_lost = index,
            Verdict::Unknown => {}
        }
        self.winnable > index
    }

    fn conclusion(self) -> LosingMove {
        let Some(last_winnable) = self.checkpoints[..self.winnable].last() else {
            return LosingMove::NeverWinnable;
        };
        let line = self.line;
        if self.winnable == self.checkpoints.len() {
            LosingMove::Winnable { line }
        } else {
            LosingMove::Lost { at: last_winnable.moves_made, line }
        }
    }
}

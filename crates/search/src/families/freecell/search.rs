//! The exact search: quick rounds that may miss a win, and then ones that cannot.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use baize_rules::Table;
use rustc_hash::FxHashSet;

use super::board::{Action, Board, winning_moves};
use super::effort::Weights;
use super::shorten::beam;
use crate::budget::{Budget, Meter};
use crate::solver::{Solution, Verdict};

/// In order. Nine deals in ten need only the first.
const ROUNDS: [Round; 11] = {
    use Round::*;
    [
        Eager(300),
        Beam(8),
        Beam(16),
        Beam(40),
        Eager(3_000),
        Beam(128),
        Careful(20_000),
        Beam(400),
        Beam(1_200),
        Beam(4_000),
        Careful(40_000),
    ]
};

/// The most that a state takes in a round, with the moves that wait from it, and in the last search.
const BYTES_IN_A_ROUND: usize = 800;
const BYTES_IN_A_SET: usize = 37;

/// Only a careful round can prove a loss: the others send every card home as soon as it can go.
#[derive(Clone, Copy)]
enum Round {
    /// Best-first, for so many states.
    Eager(usize),
    Careful(usize),
    /// A beam of this width.
    Beam(usize),
}

pub enum Ending {
    Won(Vec<Action>),
    Lost,
    Stopped,
}

pub fn solve(table: &Table, budget: Budget, cancelled: &dyn Fn() -> bool) -> Solution {
    let mut meter = Meter::new(budget.states, cancelled);
    let (ending, is_eager) = decide(table, budget.memory_bytes, &mut meter);
    let verdict = match ending {
        Ending::Won(actions) => {
            winning_moves(table, is_eager, &actions).map_or(Verdict::Unknown, Verdict::Winnable)
        }
        Ending::Lost => Verdict::Unwinnable,
        Ending::Stopped => Verdict::Unknown,
    };
    Solution { verdict, states: meter.spent() }
}

/// Also tells whether the last round was eager.
fn decide(table: &Table, memory_bytes: usize, meter: &mut Meter) -> (Ending, bool) {
    let (weights, mut may_be_eager) = (&Weights::SOLVING, true);
    let within_memory = |states: usize| states.min(memory_bytes / BYTES_IN_A_ROUND);
    for (round, beams) in ROUNDS.into_iter().zip([weights, &Weights::SHORTENING].iter().cycle()) {
        let is_eager = !matches!(round, Round::Careful(_));
        let ending = match round {
            _ if is_eager && !may_be_eager => continue,
            Round::Beam(width) => beam(table, beams, within_memory(10 * width) / 10, meter),
            Round::Eager(states) | Round::Careful(states) => {
                best_first(start(table, weights, is_eager), weights, within_memory(states), meter)
            }
        };
        match ending {
            Ending::Stopped if !meter.is_empty() => {}
            Ending::Lost if is_eager => may_be_eager = false,
            ending => return (ending, is_eager),
        }
    }
    (exhaust(start(table, weights, false), weights, memory_bytes / BYTES_IN_A_SET, meter), false)
}

pub fn start(table: &Table, weights: &Weights, is_eager: bool) -> Board {
    let mut board = Board::of(table, weights, is_eager);
    board.settle(weights, false, drop);
    board
}

struct Node {
    board: Board,
    moves: i32,
    /// The node that it came from, and how.
    parent: Option<(u32, Action)>,
}

fn best_first(start: Board, weights: &Weights, states: usize, meter: &mut Meter) -> Ending {
    let mut seen = FxHashSet::with_capacity_and_hasher(128, <_>::default());
    seen.insert(start.key);
    let mut nodes = Vec::with_capacity(states + 1);
    nodes.push(Node { board: start, moves: 0, parent: None });
    // Only a move waits, and not its position: most are never taken up.
    let mut waiting = BinaryHeap::with_capacity(1_024);
    loop {
        let at = nodes.len() - 1;
        let Node { board, moves, parent } = &nodes[at];
        if board.is_won() {
            let back = std::iter::successors(*parent, |&(at, _)| nodes[at as usize].parent);
            let mut actions: Vec<Action> = back.map(|(_, action)| action).collect();
            actions.reverse();
            return Ending::Won(actions);
        }
        if at >= states || !meter.spend() {
            return Ending::Stopped;
        }
        board.each_action(|action| {
            let effort = weights.effort(&board.after(action, weights)) + moves * weights.each_move;
            waiting.push((Reverse(effort), at as u32, action));
        });
        let is_new = |(_, at, action): (_, u32, _)| {
            let Node { board, moves, .. } = &nodes[at as usize];
            let board = board.after(action, weights);
            seen.insert(board.key).then_some((board, moves + 1, at, action))
        };
        let Some((board, moves, at, action)) =
            std::iter::from_fn(|| waiting.pop()).find_map(is_new)
        else {
            return Ending::Lost;
        };
        nodes.push(Node { board, moves, parent: Some((at, action)) });
    }
}

/// Keeps no more than a key for each position, so it can go through millions. It comes back up a long
/// way by replaying from a checkpoint.
fn exhaust(start: Board, weights: &Weights, most_keys: usize, meter: &mut Meter) -> Ending {
    const CHECKPOINT_EVERY: usize = 16;
    let mut seen = FxHashSet::from_iter([start.key]);
    let (mut board, mut checkpoints) = (start.clone(), vec![start]);
    let (mut path, mut waiting, mut children) = (Vec::new(), Vec::new(), Vec::new());
    while !board.is_won() {
        if seen.len() + 2 * (waiting.len() + path.len()) >= most_keys || !meter.spend() {
            return Ending::Stopped;
        }
        board.each_action(|action| {
            let child = board.after(action, weights);
            if seen.insert(child.key) {
                children.push((Reverse(weights.effort(&child)), action));
            }
        });
        children.sort_unstable();
        waiting.extend(children.drain(..).map(|(_, action)| (path.len() as u32, action)));
        let Some((depth, action)) = waiting.pop() else { return Ending::Lost };
        if (depth as usize) < path.len() {
            path.truncate(depth as usize);
            let last = path.len() / CHECKPOINT_EVERY;
            checkpoints.truncate(last + 1);
            let since = path[last * CHECKPOINT_EVERY..].iter();
            board = since.fold(checkpoints[last].clone(), |board, &it| board.after(it, weights));
        }
        board = board.after(action, weights);
        path.push(action);
        if path.len().is_multiple_of(CHECKPOINT_EVERY) {
            checkpoints.push(board.clone());
        }
    }
    Ending::Won(path)
}

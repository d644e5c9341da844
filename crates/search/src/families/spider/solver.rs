//! With every card known: best-first, with a queue for each count of deals left, which take turns.

use baize_rules::{Move, Pile, Table, Target};
use rustc_hash::FxHashSet;

use super::board::Boards;
use super::features::{Stage, Weights};
use super::habits::{HABITS, Habit, Habits};
use super::tree::{Queue, Tree, Waiting};
use crate::budget::{Budget, Meter};
use crate::solver::{Solution, Verdict};

/// The states of the first round. Each later one has half as many again.
const FIRST_ROUND: u64 = 20_000;
/// The most that a state takes, with the moves that wait from it.
const BYTES_A_STATE: usize = 900;
/// How far a round's weights may differ from the habits', so that it goes another way.
const JOLT: f32 = 0.03;
const EACH_MOVE: f32 = 0.16;
/// A loss that takes more states than this to prove is left undecided.
const PROOF_STATES: u64 = 20_000;

pub fn solve(table: &Table, budget: Budget, cancelled: &dyn Fn() -> bool) -> Solution {
    let mut meter = Meter::new(budget.states, cancelled);
    let verdict = match is_shut_in(table, true, &mut meter) {
        true => Verdict::Unwinnable,
        false => (find_win(table, budget.memory_bytes, &mut meter))
            .filter(|win| table.is_won_by(win))
            .map_or(Verdict::Unknown, Verdict::Winnable),
    };
    Solution { verdict, states: meter.spent() }
}

/// Whether every position in reach has been gone through, and none wins; or unless it `peeks`, shows a
/// card. It gives up where a deal could follow a gap, since it then matters which column is which.
pub fn is_shut_in(table: &Table, peeks: bool, meter: &mut Meter) -> bool {
    let weights = steady_weights();
    let (mut boards, start) = Boards::of(table, &weights, peeks);
    let (mut seen, mut open) = (FxHashSet::from_iter([boards.hash(&start)]), vec![start]);
    while let Some(board) = open.pop() {
        let is_beyond = board.deals_left > 0 && (!peeks || boards.gaps(&board) > 0);
        if board.finished == 8 || is_beyond || seen.len() as u64 > PROOF_STATES || !meter.spend() {
            return false;
        }
        let (mut actions, mut shows_a_card) = (Vec::new(), false);
        boards.each_outcome(&board, true, |it| {
            shows_a_card |= it.shows_a_card;
            actions.extend(seen.insert(it.hash).then_some((it.worth, it.action)));
        });
        if shows_a_card && !peeks {
            return false;
        }
        if board.deals_left > 0 {
            let dealt = boards.after_deal(&board, table.cards(Pile::Stock));
            open.extend(seen.insert(boards.hash(&dealt)).then_some(dealt));
        }
        // The best is tried first, so that a game that can go on soon shows it.
        actions.sort_by(|a, b| a.0.total_cmp(&b.0));
        open.extend(actions.into_iter().map(|(_, action)| boards.after(&board, action)));
    }
    true
}

/// One set of weights serves the whole game, so that positions before and after a deal compare. They
/// were tuned for the fewest states to a win. With every card known a gap is worth nothing until it is used.
fn steady_weights() -> Weights {
    use Habit::*;
    let mut habits = Habits([[0.0; 3]; HABITS]);
    for (habit, strength) in [
        (Run, 0.577),
        (LongRun, 0.016),
        (Misfit, -0.210),
        (MisfitRank, 0.006),
        (Rise, 0.118),
        (Lid, 0.289),
        (LidRank, 0.033),
        (OtherSuitRank, -0.014),
        (FloorRank, -0.006),
        (Hidden, 0.556),
        (FewHidden, 0.331),
        (FewRuns, 0.139),
        (FewMisfits, -0.133),
        (RunsOnHidden, 0.058),
        (Clean, -0.106),
        (EndsInAce, 0.191),
        (Gap, -0.322),
        (FirstGap, 0.056),
        (Finished, 1.643),
    ] {
        habits.0[habit as usize][0] = strength;
    }
    habits.weights(Stage::at(0))
}

pub fn find_win(table: &Table, memory_bytes: usize, meter: &mut Meter) -> Option<Vec<Move>> {
    let (longest, steady) = ((memory_bytes / BYTES_A_STATE) as u64, steady_weights());
    let mut states = FIRST_ROUND.min(longest).max(1);
    for round in 0u32.. {
        let noise =
            |at: usize| round.wrapping_mul(0x9e37_79b9).wrapping_mul(2 * at as u32 + 1) >> 24;
        let weights = std::array::from_fn(|at| steady[at] + JOLT * noise(at) as f32 / 256.0);
        let before = meter.spent();
        let win = attempt(table, &weights, states, meter);
        if win.is_some() || meter.spent() - before < states {
            return win;
        }
        states = (states * 3 / 2).clamp(1, longest.max(1));
    }
    None
}

fn attempt(table: &Table, weights: &Weights, states: u64, meter: &mut Meter) -> Option<Vec<Move>> {
    let (mut tree, stock) = (Tree::new(Boards::of(table, weights, true)), table.cards(Pile::Stock));
    let mut seen = FxHashSet::from_iter([tree.boards.hash(&tree.board(0))]);
    let mut queues = vec![Queue::new(); usize::from(tree.board(0).deals_left) + 1];
    let (mut node, mut turn) = (0, 0);
    for _ in 0..states {
        let (board, paid) = (tree.board(node), tree.nodes[node as usize].toll);
        if board.finished == 8 {
            return Some(tree.moves_to(node));
        }
        meter.spend().then_some(())?;
        let own = usize::from(board.deals_left);
        tree.boards.each_outcome(&board, false, |it| {
            if seen.insert(it.hash) {
                queues[own].push(Waiting::new(it.worth - paid, node, Some(it.action), false));
            }
        });
        if let Some(ready) = filled(&mut tree, node) {
            let mark = tree.boards.mark();
            let dealt = tree.boards.after_deal(&tree.board(ready), stock);
            if seen.insert(tree.boards.hash(&dealt)) {
                queues[own - 1].push(Waiting::new(
                    tree.boards.worth(&dealt) - paid,
                    ready,
                    None,
                    false,
                ));
            }
            tree.boards.forget_since(mark);
        }
        let mut turns = (1..=queues.len()).map(|step| (turn + step) % queues.len());
        turn = turns.find(|&it| !queues[it].is_empty())?;
        let Waiting { parent, action, .. } = queues[turn].pop()?;
        node = match action {
            Some(action) => tree.play(parent, action, EACH_MOVE),
            None => {
                let dealt = tree.boards.after_deal(&tree.board(parent), stock);
                tree.add(parent, Move::Draw, dealt, 0.0)
            }
        };
    }
    None
}

/// The position from which to deal: each gap is filled by the move that costs least.
fn filled(tree: &mut Tree, mut node: u32) -> Option<u32> {
    loop {
        let board = Some(tree.board(node)).filter(|board| board.deals_left > 0)?;
        let gaps = tree.boards.gaps(&board);
        if tree.boards.can_deal(&board, gaps) {
            return Some(node);
        }
        let mut best = None;
        tree.boards.each_outcome(&board, true, |it| {
            best = best.max(
                (it.gaps < gaps).then(|| Waiting::new(it.worth, node, Some(it.action), false)),
            );
        });
        node = tree.play(node, best?.action?, EACH_MOVE);
    }
}

/// Where a run moves twice, tries it with one move, or none. `win` must win.
pub fn shorten(
    table: &Table,
    win: &[Move],
    budget: Budget,
    cancelled: &dyn Fn() -> bool,
) -> Vec<Move> {
    let (mut line, mut meter) = (win.to_vec(), Meter::new(budget.states, cancelled));
    for at in (0..line.len()).rev() {
        let Some(&Move::Card { card, from: Some(first), to: Target::Column(stop) }) = line.get(at)
        else {
            continue;
        };
        let leaves = |next: &Move| matches!(*next, Move::Card { card: its, from, .. } if (its, from) == (card, Some(stop)));
        let Some(again) = (at + 1..line.len()).find(|&later| leaves(&line[later])) else {
            continue;
        };
        let Move::Card { to, .. } = line[again] else { continue };
        let direct = Vec::from_iter((to != Target::Column(first)).then_some(Move::Card {
            card,
            from: Some(first),
            to,
        }));
        let (before, between, after) = (&line[..at], &line[at + 1..again], &line[again + 1..]);
        let tries = [[before, &direct, between, after], [before, between, &direct, after]]
            .map(|it| it.concat());
        let mut wins = |it: &Vec<Move>| it.iter().all(|_| meter.spend()) && table.is_won_by(it);
        line = tries.into_iter().find(&mut wins).unwrap_or(line);
    }
    line
}

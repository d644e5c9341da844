//! Shorthand that the tests share.

use baize_engine::dealing::pick;
use baize_engine::solver::{Budget, Verdict, shorten, solve};
use baize_engine::{Deck, Game, Level, Move, Table};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

pub const AMPLE: Budget = Budget::states(50_000_000);

/// Settles most positions at once.
const BRIEF: Budget = Budget::states(10_000);

pub fn never() -> bool {
    false
}

pub fn deal(game: Game, number: u32) -> Table {
    Table::deal(game, &Deck::numbered(number))
}

pub fn winnable_number(game: Game, seed: u64) -> u32 {
    pick(game, Level::Winnable, seed, &never).unwrap()
}

pub fn unwinnable_number(game: Game) -> u32 {
    (0..).find(|&number| is_plainly_lost(&deal(game, number))).unwrap()
}

pub fn after(start: &Table, moves: &[Move]) -> Table {
    let mut table = start.clone();
    for &next in moves {
        table.play(next).unwrap();
    }
    table
}

pub fn verdict(table: &Table) -> Verdict {
    solve(table, AMPLE, &never).verdict
}

fn is_plainly_lost(table: &Table) -> bool {
    solve(table, BRIEF, &never).verdict == Verdict::Unwinnable
}

/// A short win, for less work than the app spends on one.
pub fn winning_line(table: &Table) -> Vec<Move> {
    match verdict(table) {
        Verdict::Winnable(line) => shorten(table, &line, BRIEF, &never),
        other => panic!("{other:?}: {table:?}"),
    }
}

pub fn any_move(table: &Table, rng: &mut Pcg64) -> Option<Move> {
    let moves = table.legal_moves();
    rng.next_u32().checked_rem(moves.len() as u32).map(|index| moves[index as usize])
}

/// The start of a winning line, then a move that loses, then five more.
#[derive(Debug)]
pub struct PlantedLoss {
    pub number: u32,
    pub moves: Vec<Move>,
    /// The place of the move that loses.
    pub at: usize,
}

pub fn planted_losses(game: Game) -> impl Iterator<Item = PlantedLoss> {
    (0..).filter_map(move |seed| {
        let number = winnable_number(game, seed);
        let start = deal(game, number);
        let line = winning_line(&start);
        let (at, blunder) = (seed as usize % 30..line.len()).find_map(|at| {
            let table = after(&start, &line[..at]);
            let mut moves = table.legal_moves().into_iter();
            Some((at, moves.find(|&tried| is_plainly_lost(&after(&table, &[tried])))?))
        })?;
        let mut moves = [&line[..at], &[blunder]].concat();
        let mut rng = Pcg64::seed_from_u64(seed);
        for _ in 0..5 {
            moves.push(any_move(&after(&start, &moves), &mut rng)?);
        }
        Some(PlantedLoss { number, moves, at })
    })
}

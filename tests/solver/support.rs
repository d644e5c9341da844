use baize_engine::solver::{Budget, Verdict, solve};
use baize_engine::{Deck, Game, Move, Table};

pub fn deal(game: Game, number: u32) -> Table {
    Table::deal(game, &Deck::numbered(number))
}

pub fn after(table: &Table, next: Move) -> Table {
    let mut table = table.clone();
    table.play(next).unwrap_or_else(|error| panic!("{error}"));
    table
}

pub fn wins(table: &Table, line: &[Move]) -> bool {
    let mut table = table.clone();
    line.iter().all(|&next| table.play(next).is_ok()) && table.is_won()
}

/// The solver's line, replayed; or `None` if it calls the position lost. It must decide.
pub fn winning_line(table: &Table) -> Option<Vec<Move>> {
    match solve(table, Budget::states(20_000_000), &|| false).verdict {
        Verdict::Winnable(line) => {
            assert!(wins(table, &line), "{line:?} does not win {table:?}");
            Some(line)
        }
        Verdict::Unwinnable => None,
        Verdict::Unknown => panic!("no verdict on {table:?}"),
    }
}

pub fn is_winnable(table: &Table) -> bool {
    winning_line(table).is_some()
}

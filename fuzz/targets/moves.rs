//! A move a line. What reads is written back in clean notation, and is played or refused cleanly.

#![no_main]

use baize_engine::{Deck, Game, Move, Table};

/// The deal that the first input, from `scripts/fuzz`, wins.
const DEAL: u32 = 255;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut tables = Game::ALL.map(|game| Table::deal(game, &Deck::numbered(DEAL)));
    for line in text.lines() {
        match line.parse::<Move>() {
            Ok(read) => {
                assert_eq!(read.to_string().parse(), Ok(read));
                tables.iter_mut().for_each(|table| try_move(table, read));
            }
            Err(error) => assert!(error.to_string().chars().count() < 200),
        }
    }
});

fn try_move(table: &mut Table, tried: Move) {
    let before = table.clone();
    let step = table.play(tried);
    assert_eq!(step.is_ok(), before.legal_moves().contains(&tried));
    let mut undone = table.clone();
    if let Ok(step) = step {
        undone.undo(step);
    }
    assert_eq!(undone, before);
}

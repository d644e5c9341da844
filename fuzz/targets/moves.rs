//! A move a line. What reads is written back in clean notation, and is played or refused cleanly.

#![no_main]

use baize_engine::{Deck, Game, Move, Table};

/// The deal that the first input, from `scripts/fuzz`, wins.
const DEAL: u32 = 255;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let deal = Table::deal(Game::Klondike1, &Deck::numbered(DEAL));
    let (mut table, mut steps) = (deal.clone(), Vec::new());
    for line in text.lines() {
        match line.parse::<Move>() {
            Ok(read) => {
                assert_eq!(read.to_string().parse(), Ok(read));
                steps.extend(table.play(read));
            }
            Err(error) => assert!(error.to_string().chars().count() < 200),
        }
    }
    steps.into_iter().rev().for_each(|step| table.undo(step));
    assert_eq!(table, deal);
});

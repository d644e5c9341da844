//! A deck that reads has each card once, reads back from its own text, and can be dealt.

#![no_main]

use baize_engine::{CardSet, Deck, Game, Table};

libfuzzer_sys::fuzz_target!(|text: &str| {
    match text.parse::<Deck>() {
        Ok(deck) => {
            assert_eq!(deck.cards().len(), 52);
            assert_eq!(deck.cards().iter().copied().collect::<CardSet>().iter().count(), 52);
            assert_eq!(deck.to_string().parse().as_ref(), Ok(&deck));
            for game in Game::ALL {
                assert!(!Table::deal(game, &deck).legal_moves().is_empty());
            }
        }
        Err(error) => assert!(error.to_string().chars().count() < 200),
    }
});

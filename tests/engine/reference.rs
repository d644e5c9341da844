//! The rules and the shuffle, against an independent implementation.

use baize_engine::{Deck, Game, Move, Table};
use serde::Deserialize;

use crate::support::{json_lines, wins};

#[derive(Deserialize)]
struct Position {
    id: String,
    game: Game,
    deck: Deck,
    moves: Vec<Move>,
    legal: Vec<Move>,
    won: bool,
}

#[test]
fn reference_positions_have_exactly_their_legal_moves() {
    let positions: Vec<Position> = json_lines(include_str!("../data/positions.jsonl"));
    assert_eq!(positions.len(), 300);
    for mut position in positions {
        let mut table = Table::deal(position.game, &position.deck);
        for &played in &position.moves {
            table.play(played).unwrap();
        }
        let mut legal = table.legal_moves();
        legal.sort();
        position.legal.sort();
        assert_eq!(legal, position.legal, "{}", position.id);
        assert_eq!(table.is_won(), position.won, "{}", position.id);
    }
}

#[test]
fn reference_wins_win_from_their_numbers() {
    let wins = wins();
    assert_eq!(wins.len(), 15);
    for win in wins {
        assert_eq!(Deck::numbered(win.number), win.deck);
        let mut table = Table::deal(win.game, &win.deck);
        for played in win.moves {
            table.play(played).unwrap();
        }
        assert!(table.is_won(), "{} {}", win.game, win.number);
    }
}

#[test]
fn pinned_decks_hold() {
    for (number, start, end) in [
        (0, "KD 9C 5H 2C TC 9H 7H", "6S 2D JD"),
        (1, "AS TD 6S 2D TH 2H 3D", "TC 3H 9D"),
        (u32::MAX, "5C 3C 7D TC QC JC KS", "3D 3H 7C"),
    ] {
        let deck = Deck::numbered(number).to_string();
        assert!(deck.starts_with(start) && deck.ends_with(end), "{number}: {deck}");
    }
}

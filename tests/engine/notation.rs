//! Cards, moves, decks, games and deal numbers as people write them.

use crate::support::words;
use baize_engine::deal_number::{self, DealNumberError};
use baize_engine::{Card, Deck, Game, Move, NotationError, Table};

#[test]
fn everything_reads_back_what_it_writes() {
    for card in Card::all() {
        assert_eq!(card.to_string().parse(), Ok(card));
    }
    for pile in Game::ALL.into_iter().flat_map(|game| game.rules().piles()) {
        assert_eq!(pile.to_string().parse(), Ok(pile));
    }
    for game in Game::ALL {
        assert_eq!(game.to_string().parse(), Ok(game));
    }
}

#[test]
fn loose_moves_mean_the_clean_ones() {
    for (typed, clean) in
        [(" DRAW ", "draw"), ("7h-F", "7H-f"), ("10d - T3", "TD-t3"), ("\u{feff}as–t7", "AS-t7")]
    {
        assert_eq!(typed.parse::<Move>().unwrap().to_string(), clean);
    }
}

#[test]
fn other_moves_are_refused() {
    for typed in ["", "7H", "7H-", "7H-t0", "7H-t11", "7H-r1", "1H-f", "7X-f", "é-f", "7H-f-f"] {
        assert!(typed.parse::<Move>().is_err(), "{typed}");
    }
}

#[test]
fn a_move_to_a_pile_that_the_game_lacks_reads_and_is_refused_by_the_table() {
    let mut table = Table::deal(Game::Klondike1, &Deck::numbered(1));
    for typed in ["7H-t8", "AS-t8", "AS-t10", "AS-c1", "t8:AS-f"] {
        assert!(table.play(typed.parse().unwrap()).is_err(), "{typed}");
    }
}

#[test]
fn game_ids_may_be_loose_but_not_ambiguous() {
    assert_eq!("Klondike 3".parse(), Ok(Game::Klondike3));
    assert_eq!(" AGNES_BERNAUER\n".parse(), Ok(Game::AgnesBernauer));
    assert!("klondike".parse::<Game>().is_err());
}

#[test]
fn a_deck_is_each_card_once() {
    let deck = Deck::numbered(7);
    let text = deck.to_string();
    assert_eq!(text.to_lowercase().replace(' ', ",\r\n").parse(), Ok(deck));
    let wrong = |missing, extra| NotationError::Deck {
        count: 52,
        missing: words(missing),
        extra: words(extra),
    };
    assert_eq!(text[3..].parse::<Deck>(), Err(wrong(&text[..2], "")));
    let repeated = wrong("", "AS");
    assert_eq!(format!("{text} AS").parse::<Deck>(), Err(repeated));
}

#[test]
fn an_error_quotes_only_the_start_of_long_text() {
    let error = "é".repeat(10_000).parse::<Move>().unwrap_err();
    assert!(error.to_string().starts_with(&format!("\"{}…\" is not a move", "é".repeat(32))));
}

#[test]
fn deal_numbers_may_have_spaces_a_hash_and_separators() {
    for typed in [
        "1234567",
        " # 1234567\n",
        "1,234,567",
        "1.234.567",
        "1'234'567",
        "1\u{202f}234\u{202f}567",
        "12,34,567",
        "\u{feff}#1 234 567",
        "\u{202a}001234567\u{202c}",
        "１２３４５６７",
        "١٢٣٤٥٦٧",
    ] {
        assert_eq!(deal_number::parse(typed), Ok(1_234_567), "{typed}");
    }
    assert_eq!(deal_number::parse("0"), Ok(0));
    assert_eq!(deal_number::parse("4,294,967,295"), Ok(u32::MAX));
}

#[test]
fn a_bad_deal_number_is_told_what_is_wrong() {
    use DealNumberError::*;
    for (typed, error) in [
        ("", Empty),
        (" # ", Empty),
        ("-5", Negative),
        ("12O4", NotADigit { found: 'O' }),
        ("1e3", NotADigit { found: 'e' }),
        ("12#", NotADigit { found: '#' }),
        ("1.5", MisplacedSeparator { found: '.' }),
        ("0.500", MisplacedSeparator { found: '.' }),
        ("1,234.567", MisplacedSeparator { found: ',' }),
        (",", MisplacedSeparator { found: ',' }),
        ("4294967296", TooLarge),
        (&"0".repeat(101), TooLong),
    ] {
        assert_eq!(deal_number::parse(typed), Err(error), "{typed}");
    }
}

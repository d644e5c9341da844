//! Positions with a plain right answer.

use baize_engine::adviser::{ADVICE_STATES, advise, chance_after};
use baize_engine::{Game, Move, Reason};

use crate::positions::written;
use crate::support::{Sitting, moves};

#[test]
fn it_plays_safe_cards_first() {
    for game in [Game::Klondike1, Game::Klondike3] {
        let first = Sitting::numbered(game, 1).best();
        assert_eq!(first.moves, moves("AS-f AH-f"));
        assert_eq!(first.reasons[0], Reason::SafeToFoundation);
    }
}

#[test]
fn it_mostly_turns_up_a_card_before_it_looks_through_the_stock_and_else_weighs_that_card() {
    for (game, most_percent) in [(Game::Klondike1, 33), (Game::Klondike3, 60)] {
        let turns_up = |sitting: &Sitting, next| next != Move::Draw && sitting.clone().play(next);
        let openings = (0..).map(|number| Sitting::numbered(game, number));
        let openings =
            openings.filter(|it| it.table.legal_moves().iter().any(|&next| turns_up(it, next)));
        let mut looks = 0;
        for sitting in openings.take(100) {
            let advice = advise(&sitting.seen(), ADVICE_STATES, &|| false).unwrap();
            if advice.best.unwrap().moves.ends_with(&[Move::Draw]) {
                assert!(advice.passed_up.is_some_and(|(next, _)| turns_up(&sitting, next)));
                looks += 1;
            }
        }
        assert!((1..=most_percent).contains(&looks), "{game}: {looks} of 100");
    }
}

#[test]
fn among_equals_it_takes_the_move_that_needs_no_draws() {
    let piles = [("t1", "JC / QH"), ("t2", "KS"), ("t3", "JS / QC"), ("waste", "KH KC KD QS")];
    let best = Sitting::at(written(Game::Klondike1, "A", &piles)).best();
    assert_eq!(best.moves.len(), 1, "{best:?}");
    assert!(best.chance > 0.9, "{best:?}");
}

/// Only one King can have the gap, and the cards under the other stay there until its suit is home.
#[test]
fn it_gives_the_last_gap_to_the_king_that_hides_more() {
    let piles = [
        ("t1", "8C 8D 8H 8S 9C / KC"),
        ("t2", "9D / KD"),
        ("t3", "9H TC TD / QC"),
        ("t4", "9S TH / QS"),
        ("t5", "TS JH / JC"),
        ("t6", "JD KH KS QD QH / JS"),
    ];
    let seen = Sitting::at(written(Game::Klondike1, "A", &piles)).seen();
    let advice = advise(&seen, ADVICE_STATES, &|| false).unwrap();
    assert_eq!(advice.best.unwrap().moves, moves("KC-t7"));
    // A Queen turns a card up and keeps the gap, which is better than to give it to the other King.
    assert_eq!(advice.alternatives[0].moves, moves("QC-t2"));
    let chances =
        ["KC-t7", "QC-t2", "KD-t7"].map(|it| chance_after(&seen, &moves(it), 20_000).unwrap());
    assert!(chances[0].min(chances[1]) > chances[2], "{chances:?}");
}

#[test]
fn with_every_card_seen_it_gives_the_win() {
    let piles = [("t1", "KS QH"), ("t2", "KH QS"), ("waste", "KC KD")];
    let mut sitting = Sitting::at(written(Game::Klondike3, "A", &piles));
    let best = sitting.best();
    assert_eq!((best.moves.len(), best.chance), (6, 1.0));
    sitting.play_all(&best.moves);
    assert!(sitting.table.is_won());
    assert_eq!(sitting.advice().best, None);
}

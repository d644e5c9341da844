//! Free cells, two packs and limited passes, against an independent implementation of the rules.

use baize_rules::rules::Stock;
use baize_rules::{Deck, Game, IllegalMove, Move, Rules, Scores, Table, packed};
use serde::Deserialize;

use crate::support::{assert_each_card_keeps_its_identity, random_play, sorted};

#[derive(Deserialize)]
struct Position {
    id: u32,
    game: String,
    passes: Option<u8>,
    number: u32,
    deck: String,
    moves: Vec<Move>,
    legal: Vec<String>,
    won: bool,
    scores: Option<serde_json::Value>,
}

impl Position {
    fn rules(&self) -> Rules {
        let rules: Rules = self.game.parse().unwrap();
        let limited = |count| Stock::Turns { count, passes: self.passes };
        Rules { stock: rules.turn().map_or(rules.stock, limited), ..rules }
    }
}

#[test]
fn each_position_has_the_same_legal_moves_and_undoes_to_its_deal() {
    for line in include_str!("positions.jsonl").lines() {
        let position: Position = serde_json::from_str(line).unwrap();
        let (id, rules) = (position.id, position.rules());
        let deck = Deck::of_number(&rules, position.number);
        assert_eq!(deck.to_string(), position.deck, "{id}");

        let mut table = Table::deal(rules, &deck);
        let steps: Vec<_> = position.moves.iter().map(|&next| table.play(next).unwrap()).collect();
        assert_eq!((sorted(table.legal_moves()), table.is_won()), (position.legal, position.won));
        let scores = position.scores.unwrap_or(serde_json::json!({}));
        assert_eq!(serde_json::json!(Scores::of(&table, &steps)), scores, "{id}");
        assert_each_card_keeps_its_identity(&table, &deck);
        assert_eq!(packed::unpack(&packed::pack(&position.moves)), Some(position.moves), "{id}");

        steps.into_iter().rev().for_each(|step| table.undo(step));
        assert_eq!(table, Table::deal(rules, &deck), "{id}");
    }
}

#[test]
fn a_move_may_leave_out_its_column_only_where_no_other_fits() {
    let mut counts = [0, 0];
    for table in random_play(*Game::Spider1.rules(), 10) {
        let legal = table.legal_moves();
        for &full in &legal {
            let Move::Card { card, to, .. } = full else { continue };
            let is_alike =
                |other: &&Move| other.to_string().ends_with(&format!(":{}", Move::of(card, to)));
            let is_alone = legal.iter().filter(is_alike).count() == 1;
            let expected =
                if is_alone { table.resolve(full) } else { Err(IllegalMove::Ambiguous(card)) };
            assert_eq!(table.resolve(Move::of(card, to)), expected);
            counts[usize::from(is_alone)] += 1;
        }
    }
    assert!(counts.iter().all(|&count| count > 100), "{counts:?}");
}

#[test]
fn no_two_piles_lie_in_one_place() {
    for rules in Game::ALL.map(Rules::from) {
        let table = Table::deal(rules, &Deck::of_number(&rules, 1));
        let mut taken = std::collections::BTreeSet::new();
        for place in rules.piles().map(|pile| table.place(pile)) {
            assert!(
                place.x < rules.column_count() && taken.insert((place.x, place.row)),
                "{rules}"
            );
        }
    }
}

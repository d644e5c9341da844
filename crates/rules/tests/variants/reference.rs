//! Free cells, two packs and limited passes, against an independent implementation of the rules.

use baize_rules::Suit::{Clubs, Diamonds, Hearts, Spades};
use baize_rules::rules::{Foundations, Gaps, Lifting, Match, Stock};
use baize_rules::{Deck, Game, IllegalMove, Move, Rules, Table, packed};
use serde::Deserialize;

use crate::support::{assert_each_card_keeps_its_identity, random_play, sorted};

const SPIDER_1: Rules = Rules {
    id: "spider-1",
    suits: &[Spades; 8],
    columns: &[(5, 1), (5, 1), (5, 1), (5, 1), (4, 1), (4, 1), (4, 1), (4, 1), (4, 1), (4, 1)],
    foundations: Foundations::WholeSuits,
    building: Match::AnySuit,
    lifting: Lifting::Run(Match::SameSuit),
    gaps: Gaps::AnyCard,
    stock: Stock::OntoColumns { fill_gaps_first: true },
    ..*Game::Klondike1.rules()
};

const SPIDER_2: Rules = Rules {
    id: "spider-2",
    suits: &[Hearts, Spades, Hearts, Spades, Hearts, Spades, Hearts, Spades],
    ..SPIDER_1
};

const SPIDER_4: Rules = Rules {
    id: "spider-4",
    suits: &[Clubs, Diamonds, Hearts, Spades, Clubs, Diamonds, Hearts, Spades],
    ..SPIDER_1
};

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
}

impl Position {
    fn rules(&self) -> Rules {
        let own = [SPIDER_1, SPIDER_2, SPIDER_4].into_iter().find(|it| it.id == self.game);
        own.unwrap_or_else(|| {
            let rules: Rules = self.game.parse().unwrap();
            let limited = |count| Stock::Turns { count, passes: self.passes };
            Rules { stock: rules.turn().map_or(rules.stock, limited), ..rules }
        })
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
        assert_each_card_keeps_its_identity(&table, &deck);
        assert_eq!(packed::unpack(&packed::pack(&position.moves)), Some(position.moves), "{id}");

        steps.into_iter().rev().for_each(|step| table.undo(step));
        assert_eq!(table, Table::deal(rules, &deck), "{id}");
    }
}

#[test]
fn a_move_may_leave_out_its_column_only_where_no_other_fits() {
    let mut counts = [0, 0];
    for table in random_play(SPIDER_1, 10) {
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
    for rules in Game::ALL.map(Rules::from).into_iter().chain([SPIDER_4]) {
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

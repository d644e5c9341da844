//! Yukon: no stock, and any face-up card moves with whatever lies on it.

use baize_rules::rules::{Foundations, Lifting, Stock};
use baize_rules::{Deck, Game, Pile, Rank, Rules, Table};

use crate::support::{plain_moves, random_play, sizes, sorted};

const YUKON: Rules = Rules {
    id: "yukon",
    columns: &[(0, 1), (1, 5), (2, 5), (3, 5), (4, 5), (5, 5), (6, 5)],
    foundations: Foundations::BySuit { returns: false },
    lifting: Lifting::AnyFaceUp,
    stock: Stock::None,
    ..*Game::Klondike1.rules()
};

#[test]
fn every_card_is_dealt_to_the_columns() {
    let table = Table::deal(YUKON, &Deck::numbered(1));
    assert_eq!(sizes(&table), [(0, 1), (1, 6), (2, 7), (3, 8), (4, 9), (5, 10), (6, 11)]);
    assert!(YUKON.piles().all(|pile| !matches!(pile, Pile::Stock | Pile::Waste)));
}

#[test]
fn its_legal_moves_are_those_of_its_rules() {
    let mut out_of_order = 0;
    for table in random_play(YUKON, 100) {
        let plain = plain_moves(&table, |lifted, on| match on {
            None => lifted[0].rank() == Rank::KING,
            Some(on) => {
                on.is_red() != lifted[0].is_red()
                    && on.rank().above(Rank::ACE) == lifted[0].rank().above(Rank::ACE) + 1
            }
        });
        assert_eq!(sorted(table.legal_moves()), plain, "{table:?}");
        let shifts = table.legal_moves().into_iter().filter_map(|next| table.shift_of(next));
        out_of_order += shifts
            .filter_map(|shift| table.cards(shift.from).get(shift.index..shift.index + 2))
            .filter(|pair| !table.builds_on(pair[1], pair[0]))
            .count();
    }
    assert!(out_of_order > 1000, "only {out_of_order} moves were not Klondike's");
}

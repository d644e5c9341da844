//! Agnes Sorel: columns build in one colour, the stock deals onto them, and gaps stay empty.

use baize_rules::rules::{Gaps, Lifting, Match, Stock};
use baize_rules::{Card, Deck, Game, Move, Pile, Rules, Table};

use crate::support::{plain_moves, random_play, sizes, sorted};

const AGNES_SOREL: Rules = Rules {
    id: "agnes-sorel",
    building: Match::SameColour,
    lifting: Lifting::Run(Match::SameSuit),
    gaps: Gaps::Nothing,
    stock: Stock::OntoColumns { fill_gaps_first: false },
    ..*Game::AgnesBernauer.rules()
};

#[test]
fn the_stock_deals_three_rows_and_then_two_cards() {
    let mut table = Table::deal(AGNES_SOREL, &Deck::numbered(1));
    assert_eq!((table.cards_home(), table.cards(Pile::Stock).len()), (1, 23));
    for left in (0..4).rev() {
        table.play(Move::Draw).unwrap();
        assert_eq!(table.deals_left(), Some(left));
    }
    assert_eq!(sizes(&table), [5, 6, 6, 7, 8, 9, 10].map(|size| (0, size)));
    assert!(table.play(Move::Draw).is_err());
}

#[test]
fn its_legal_moves_are_those_of_its_rules() {
    let is_below = |card: Card, on: Card| card.rank().plus(1) == on.rank();
    let mut with_gaps = 0;
    for table in random_play(AGNES_SOREL, 200) {
        let plain = plain_moves(&table, |lifted, on| {
            lifted.windows(2).all(|run| run[0].suit() == run[1].suit() && is_below(run[1], run[0]))
                && on.is_some_and(|on| on.is_red() == lifted[0].is_red() && is_below(lifted[0], on))
        });
        assert_eq!(sorted(table.legal_moves()), plain, "{table:?}");
        with_gaps += usize::from(sizes(&table).contains(&(0, 0)));
    }
    assert!(with_gaps > 50, "only {with_gaps} positions had a gap");
}

//! Shorthand, and what must hold for any rules.

use baize_rules::{Card, Deck, Move, Pile, Rules, Table, below};
use rand_pcg::Pcg32;

pub fn sorted(moves: impl IntoIterator<Item = impl ToString>) -> Vec<String> {
    let mut moves: Vec<String> = moves.into_iter().map(|next| next.to_string()).collect();
    moves.sort();
    moves
}

pub fn sizes(table: &Table) -> Vec<(usize, usize)> {
    table.columns().map(|column| (table.face_down(column), table.cards(column).len())).collect()
}

/// Each position of seeded random play. On the way, every move is undone and made again.
pub fn random_play(rules: Rules, deals: u32) -> Vec<Table> {
    let mut positions = Vec::new();
    for number in 0..deals {
        let mut rng = Pcg32::new(number.into(), 0);
        let deck = Deck::of_number(&rules, number);
        let mut table = Table::deal(rules, &deck);
        for _ in 0..150 {
            assert_each_card_keeps_its_identity(&table, &deck);
            positions.push(table.clone());
            let legal = table.legal_moves();
            let Some(&next) = legal.get(below(&mut rng, legal.len().max(1) as u32) as usize) else {
                break;
            };
            let (before, step) = (table.clone(), table.play(next).unwrap());
            table.undo(step);
            assert_eq!(table, before, "{rules} {number}: {next} was not undone");
            assert_eq!(table.play(next.to_string().parse().unwrap()), Ok(step));
        }
    }
    positions
}

pub fn assert_each_card_keeps_its_identity(table: &Table, deck: &Deck) {
    let cards = |pile| table.ids(pile).iter().copied().zip(table.cards(pile).iter().copied());
    let mut found: Vec<(u8, Card)> = table.rules().piles().flat_map(cards).collect();
    found.sort();
    assert_eq!(found, (0..).zip(deck.cards().iter().copied()).collect::<Vec<_>>());
}

/// The moves of a game of columns and foundations, from a plain statement of its rules.
/// `fits` is asked of a card, with those on it, and of the card that ends another column.
pub fn plain_moves(table: &Table, fits: impl Fn(&[Card], Option<Card>) -> bool) -> Vec<String> {
    let mut moves = Vec::new();
    for from in table.columns() {
        let cards = table.cards(from);
        for lifted in (table.face_down(from)..cards.len()).map(|index| &cards[index..]) {
            let card = lifted[0];
            let others = table.columns().filter(|&to| to != from && fits(lifted, table.top(to)));
            moves.extend(others.map(|to| format!("{card}-{to}")));
            let next = table.top(Pile::Foundation(card.suit())).map(|top| top.rank().plus(1));
            if lifted.len() == 1 && card.rank() == next.unwrap_or(table.base()) {
                moves.push(format!("{card}-f"));
            }
        }
    }
    moves.extend(table.top(Pile::Stock).map(|_| Move::Draw.to_string()));
    sorted(moves)
}

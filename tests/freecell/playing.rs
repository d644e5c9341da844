use baize_engine::assist::{Hint, Obstacle, hint, tap_target};
use baize_engine::{Game, Pile, Rank, Table, Target};

use crate::deal;

fn written(piles: &[(&str, &str)]) -> Table {
    let pile = |&(name, cards): &(&str, &str)| {
        (name.parse().unwrap(), cards.split(' ').map(|card| card.parse().unwrap()).collect())
    };
    Table::arrange(Game::FreeCell, Rank::ACE, &piles.iter().map(pile).collect::<Vec<_>>(), &[])
        .unwrap()
}

fn tap(table: &Table, card: &str) -> Option<Target> {
    tap_target(table, table.lift(card.parse().unwrap()).unwrap())
}

#[test]
fn a_tap_prefers_the_foundation_a_card_a_cell_and_then_a_gap() {
    let table = written(&[("t1", "JH QH"), ("t2", "KS"), ("t3", "QD KD"), ("t4", "KH KC")]);
    assert_eq!(tap(&table, "KC"), Some(Target::Foundation));
    assert_eq!(tap(&table, "QH"), Some(Target::Column(1)));
    assert_eq!(tap(&table, "KD"), Some(Target::FreeCell(0)));
    let full = [("c1", "KS"), ("c2", "KC"), ("c3", "KH"), ("c4", "QH"), ("t1", "QD KD")];
    assert_eq!(tap(&written(&full), "KD"), Some(Target::Column(1)));
}

#[test]
fn a_refusal_says_how_many_cards_can_move() {
    let mut table = written(&[
        ("t1", "9C QH JS TH"),
        ("t2", "KS"),
        ("t3", "KD"),
        ("t4", "KH"),
        ("t5", "TC"),
        ("t6", "JC"),
        ("t7", "QS"),
        ("t8", "JH"),
        ("c1", "KC"),
        ("c2", "QC"),
        ("c3", "QD"),
    ]);
    let refusal = |table: &Table, to| Obstacle::of(table, Pile::Column(0), 1, to);
    assert_eq!(table.longest_run(), Some(2));
    for to in [None, Some(Pile::Column(1))] {
        assert_eq!(refusal(&table, to), Some(Obstacle::TooLong { most: 2 }));
    }
    assert_eq!(refusal(&table, Some(Pile::FreeCell(3))), Some(Obstacle::OneInACell));
    table.play("QD-f".parse().unwrap()).unwrap();
    assert_eq!((table.longest_run(), refusal(&table, Some(Pile::Column(1)))), (Some(3), None));
}

#[test]
fn following_hints_ends_and_wins_some_deals() {
    let wins = (1..=300).filter(|&number| {
        let mut table = deal(number);
        for _ in 0..400 {
            let Hint::Play(next) = hint(&table, false) else { return table.is_won() };
            table.play(next).unwrap();
        }
        panic!("hints go round in deal {number}");
    });
    assert!(wins.count() >= 10);
}

//! Where a tapped card goes.

use baize_engine::assist::tap_target;
use baize_engine::{Move, Table};

use crate::support::{agnes, klondike};

fn tap(table: &Table, card: &str) -> String {
    let lift = table.lift(card.parse().unwrap()).unwrap();
    tap_target(table, lift).map_or("nowhere".into(), |to| Move::of(lift.card, to).to_string())
}

#[test]
fn the_foundation_comes_first_but_never_takes_a_run() {
    assert_eq!(tap(&klondike("fH: AH, t1: 2H, t2: 3S"), "2H"), "2H-f");
    assert_eq!(tap(&klondike("fH: AH, t1: 2H AC, t2: 3S"), "2H"), "2H-t2");
}

#[test]
fn a_column_card_goes_to_the_right_and_wraps_round() {
    assert_eq!(tap(&klondike("t2: 6S, t3: 5H, t6: 6C"), "5H"), "5H-t6");
    assert_eq!(tap(&klondike("t1: 6S, t2: 6C, t3: 5H"), "5H"), "5H-t1");
}

#[test]
fn any_other_card_starts_at_column_1() {
    assert_eq!(tap(&klondike("waste: 5H, t1: 6S, t6: 6C"), "5H"), "5H-t1");
    assert_eq!(tap(&klondike("fH: AH 2H, t2: 3S, t6: 3C"), "2H"), "2H-t2");
    assert_eq!(tap(&agnes("Q", "r4: 5H, t1: 6S, t6: 6C"), "5H"), "5H-t1");
}

#[test]
fn a_filled_column_comes_before_an_empty_one() {
    assert_eq!(tap(&agnes("5", "t1: 5S, t3: QC 4H"), "4H"), "4H-t1");
    assert_eq!(tap(&agnes("5", "t1: 6S, t3: QC 4H"), "4H"), "4H-t4");
}

#[test]
fn a_run_that_fills_its_column_does_not_hop_to_a_gap() {
    assert_eq!(tap(&klondike("t1: KH QS"), "KH"), "nowhere");
    assert_eq!(tap(&klondike("t1: 2C | KH QS"), "KH"), "KH-t2");
    assert_eq!(tap(&agnes("5", "t1: 4H 3S, t5: 5C"), "4H"), "4H-t5");
}

#[test]
fn ranks_wrap_in_agnes_alone() {
    assert_eq!(tap(&agnes("5", "t1: 7C 2H AS KD, t2: 3S"), "2H"), "2H-t2");
    assert_eq!(tap(&klondike("t1: KD, t2: AS"), "KD"), "nowhere");
}

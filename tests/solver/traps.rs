//! Rules that look safe and are not. Each position is lost by the rule, and won by the solver.

use baize_engine::{Card, Game, Move, Pile, Table, Target};

use crate::exhaustive::{Truth, exhaust_with};
use crate::positions::written;
use crate::support::is_winnable;

fn assert_is_avoided(table: &Table, rule: fn(&Table, Option<Move>) -> Vec<Move>) {
    assert_eq!(exhaust_with(table, 10_000, rule), Truth::Lost, "the position is no trap");
    assert!(is_winnable(table));
}

/// Makes the first foundation move that `is_forced` approves; otherwise allows any move.
fn forcing(table: &Table, is_forced: impl Fn(Card) -> bool) -> Vec<Move> {
    let moves = table.legal_moves();
    let goes_up = |next: &&Move| matches!(**next, Move::Card { card, to: Target::Foundation, .. } if is_forced(card));
    moves.iter().find(goes_up).map(|&forced| vec![forced]).unwrap_or(moves)
}

fn is_home(table: &Table, card: Card) -> bool {
    matches!(table.locate(card).0, Pile::Foundation(_))
}

fn never_straight_back(table: &Table, last_move: Option<Move>) -> Vec<Move> {
    let mut moves = table.legal_moves();
    if let Some(Move::Card { card: sent, to: Target::Foundation, .. }) = last_move {
        moves.retain(|next| !matches!(next, Move::Card { card, .. } if *card == sent));
    }
    moves
}

fn force_safe_cards_from_the_waste(table: &Table, _: Option<Move>) -> Vec<Move> {
    let is_lowest =
        |card: Card| Card::all().all(|other| other.rank() >= card.rank() || is_home(table, other));
    forcing(table, |card| table.top(Pile::Waste) == Some(card) && is_lowest(card))
}

fn force_and_keep_cards_whose_children_are_up(table: &Table, _: Option<Move>) -> Vec<Move> {
    let is_done =
        |card| Card::all().all(|child| !table.builds_on(child, card) || is_home(table, child));
    let mut moves = forcing(table, is_done);
    moves.retain(
        |next| !matches!(*next, Move::Card { card, .. } if is_home(table, card) && is_done(card)),
    );
    moves
}

fn force_base_cards(table: &Table, _: Option<Move>) -> Vec<Move> {
    forcing(table, |card| card.rank() == table.base())
}

#[test]
fn a_card_may_have_to_come_straight_back_onto_the_card_that_it_hid() {
    let piles = [
        ("t1", "6H 5S 3S 6S / 5H"),
        ("t2", "7H / 4S"),
        ("t3", "7S / 8H"),
        ("t4", "8S / 9H"),
        ("t5", "9S / TH"),
        ("t6", "TS / JH"),
        ("t7", "KH KS QS JS / QH"),
    ];
    for game in [Game::Klondike1, Game::Klondike3] {
        assert_is_avoided(&written(game, "A", &piles), never_straight_back);
    }
}

#[test]
fn a_safe_card_may_have_to_stay_in_a_turn_3_stock() {
    let piles = [
        ("waste", "7C 3C QS QC QH 5C JH TH KD JC 4C"),
        ("t1", "9C 9H TS JS / TC"),
        ("t2", "KH KC / 6C"),
        ("t3", "KS / 8C"),
    ];
    assert_is_avoided(&written(Game::Klondike3, "A", &piles), force_safe_cards_from_the_waste);
}

#[test]
fn a_card_whose_children_are_up_may_be_needed_to_carry_one_back() {
    let piles = [
        ("stock", "4S"),
        ("t1", "9S / KS QD"),
        ("t2", "3S QS / TS"),
        ("t3", "JS"),
        ("t4", "8S"),
        ("t5", "KD / 7S"),
        ("t6", "5S / 6S"),
    ];
    let table = written(Game::Klondike1, "A", &piles);
    assert_is_avoided(&table, force_and_keep_cards_whose_children_are_up);
}

#[test]
fn a_base_card_in_agnes_may_be_needed_to_carry_the_last_rank() {
    let piles = [
        ("t1", "9H 6S 7S"),
        ("t2", "7H 6H 8H"),
        ("t3", "JH TH"),
        ("t4", "KH QH"),
        ("t5", "2H AH"),
        ("t6", "4H 3H"),
        ("t7", "5H"),
    ];
    assert_is_avoided(&written(Game::AgnesBernauer, "8", &piles), force_base_cards);
}

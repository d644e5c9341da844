//! A win is checked by replaying it, and a loss by trying to win anyway.

use baize_engine::assist::safe_move;
use baize_engine::{CardSet, Game, Table};

use crate::exhaustive::{Truth, exhaust};
use crate::positions::{Dice, endgame, long_run};
use crate::support::{after, deal, is_winnable};

/// How many times more positions to try than usual, for a long run after a change to the rules.
fn effort() -> u32 {
    std::env::var("SOLVER_EFFORT").map_or(1, |text| text.parse().expect("a whole number"))
}

/// Checks the verdict on each table. Returns how many were won, and how many exhausted as lost.
fn compare(tables: impl Iterator<Item = Table>) -> (u32, u32) {
    let (mut won, mut lost) = (0, 0);
    for table in tables {
        if is_winnable(&table) {
            won += 1;
            continue;
        }
        match exhaust(&table, 1_000) {
            Truth::Won => panic!("called lost, but can be won: {table:?}"),
            Truth::Lost => lost += 1,
            Truth::TooLarge => {}
        }
    }
    (won, lost)
}

/// Plays at random but never into a loss, and gives each lost position that it passes by. These
/// are where a rule that prunes too much shows: one move from a win, with few ways through.
fn losses_beside_a_win(mut table: Table, seed: u32, steps: usize) -> Vec<Table> {
    let mut dice = Dice::new(seed);
    let mut losses = Vec::new();
    if !is_winnable(&table) {
        return vec![table];
    }
    for _ in 0..steps {
        let Some(next) = dice.any_move(&table).map(|next| after(&table, next)) else { break };
        if is_winnable(&next) {
            table = next;
        } else if !losses.contains(&next) {
            losses.push(next);
        }
    }
    losses
}

/// Checks every move from a lost position, and again from a few positions further on.
fn assert_stays_lost(mut table: Table, seed: u32) {
    let mut dice = Dice::new(seed);
    for _ in 0..3 {
        for next in table.legal_moves() {
            assert!(!is_winnable(&after(&table, next)), "called lost, but {next} wins: {table:?}");
        }
        dice.wander(&mut table, 1);
    }
}

fn small_positions_agree(game: Game) {
    let (won, lost) = compare((0..12_000 * effort()).map(|seed| endgame(game, seed)));
    println!("{game}: {won} wins replayed, {lost} losses exhausted");
    assert!(won >= 2_000 && lost >= 1_000, "too few to count: {won} won and {lost} lost");
}

fn near_misses_stay_lost(game: Game) {
    let mut count = 0;
    for seed in 0..6_000 * effort() {
        for table in losses_beside_a_win(endgame(game, seed), seed, 15) {
            assert_stays_lost(table, seed);
            count += 1;
        }
    }
    println!("{game}: {count} losses have only lost successors");
    assert!(count >= 1_000, "too few to count: {count}");
}

fn middle_games_agree(game: Game) {
    let mut exhausted = 0;
    let mut count = 0;
    for number in 0..100 * effort() {
        let mut table = deal(game, number);
        Dice::new(number).wander(&mut table, 10);
        for table in losses_beside_a_win(table, number, 80).into_iter().rev().take(4) {
            // Playing on uses up the free moves, until what is left can be exhausted.
            let mut later = table.clone();
            Dice::new(number).wander(&mut later, 1_000);
            let (won, lost) = compare([table.clone(), later].into_iter());
            assert_eq!(won, 0, "called lost, but leads to a win: {table:?}");
            exhausted += lost;
            assert_stays_lost(table, number);
            count += 1;
        }
    }
    println!("{game}: {count} lost middle games, and {exhausted} exhausted there or later");
    assert!(count >= 20 && exhausted >= 3, "too few to count: {count} and {exhausted}");
}

/// Auto-play moves the player's cards unasked, so a card that it calls safe must never cost a win.
fn safe_cards_keep_the_win(game: Game) {
    let mut count = 0;
    for seed in 0..6_000 * effort() {
        let (mut table, mut dice) = (endgame(game, seed), Dice::new(seed));
        for _ in 0..10 {
            if let Some(safe) = safe_move(&table, CardSet::default())
                && is_winnable(&table)
            {
                assert!(is_winnable(&after(&table, safe)), "{safe} loses {table:?}");
                count += 1;
            }
            dice.wander(&mut table, 1);
        }
    }
    println!("{game}: {count} safe cards kept the win");
    assert!(count >= 2_000, "too few to count: {count}");
}

macro_rules! in_each_game {
    ($($check:ident),*) => {$(
        mod $check {
            use baize_engine::Game;

            #[test]
            fn in_turn_1() {
                super::$check(Game::Klondike1);
            }

            #[test]
            fn in_turn_3() {
                super::$check(Game::Klondike3);
            }

            #[test]
            fn in_agnes() {
                super::$check(Game::AgnesBernauer);
            }
        }
    )*};
}

in_each_game!(
    small_positions_agree,
    near_misses_stay_lost,
    middle_games_agree,
    safe_cards_keep_the_win
);

#[test]
fn agnes_agrees_when_runs_are_longer_than_a_suit() {
    let (won, lost) = compare((0..1_000 * effort()).map(long_run));
    assert!(won >= 200 && lost >= 50, "too few to count: {won} won and {lost} lost");
}

//! Dead games, against the exact solver and against plain search.

use std::collections::HashSet;

use baize_engine::adviser::is_dead;
use baize_engine::assist::{Hint, hint};
use baize_engine::solver::{Budget, Verdict, solve};
use baize_engine::{Game, Move};

use crate::positions::{Dice, endgame};
use crate::support::{Sitting, moves, with_unseen_shuffled};

/// Where Hint has nothing more: some of these games are dead, and some only look it.
fn stuck_games(game: Game, count: u32) -> impl Iterator<Item = (u32, Sitting)> {
    (0..count).map(move |number| {
        let mut sitting = Sitting::numbered(game, number);
        while let Hint::Play(next) = hint(&sitting.table, sitting.is_stock_unseen()) {
            sitting.play(next);
        }
        (number, sitting)
    })
}

/// Whether any legal moves show a card or win; `None` if there are too many positions to tell.
fn can_go_on(sitting: &Sitting) -> Option<bool> {
    let mut been = HashSet::from([sitting.table.clone()]);
    let mut open = vec![Sitting { moves: Vec::new(), ..sitting.clone() }];
    while let Some(from) = open.pop() {
        if from.table.is_won() {
            return Some(true);
        }
        for next in from.table.legal_moves() {
            let mut ahead = Sitting { moves: Vec::new(), ..from.clone() };
            if ahead.play(next) {
                return Some(true);
            }
            if been.insert(ahead.table.clone()) {
                open.push(ahead);
            }
        }
        if been.len() > 400 {
            return None;
        }
    }
    Some(false)
}

#[test]
fn a_dead_game_is_lost_however_its_unseen_cards_lie() {
    for game in Game::KLONDIKE_FAMILY {
        let mut dead = 0;
        for (number, sitting) in stuck_games(game, 200).filter(|(_, it)| is_dead(&it.seen())) {
            let mut dice = Dice::new(number);
            for _ in 0..20 {
                let table = with_unseen_shuffled(&sitting, number, &mut dice).table;
                let verdict = solve(&table, Budget::states(1_000_000), &|| false).verdict;
                assert_eq!(verdict, Verdict::Unwinnable, "{game} {number}");
            }
            assert_eq!(sitting.advice().best, None, "{game} {number}");
            dead += 1;
        }
        assert!(dead >= 40, "{game}: only {dead} dead games");
    }
}

#[test]
fn it_agrees_with_a_search_of_every_legal_move() {
    for game in Game::KLONDIKE_FAMILY {
        let endings = (0..300).map(|seed| {
            let mut sitting = Sitting::at(endgame(game, seed));
            while sitting.table.can_draw() && sitting.play(Move::Draw) {}
            (seed, sitting)
        });
        let mut counts = [0, 0];
        for (number, sitting) in stuck_games(game, 200).chain(endings) {
            if let Some(goes_on) = can_go_on(&sitting) {
                assert_eq!(is_dead(&sitting.seen()), !goes_on, "{number}: {:?}", sitting.table);
                counts[usize::from(goes_on)] += 1;
            }
        }
        assert!(counts.iter().all(|&count| count >= 30), "{game}: only {counts:?} were decided");
    }
}

#[test]
fn a_game_is_dead_only_once_its_stock_has_been_seen() {
    let mut sitting = Sitting::numbered(Game::Klondike3, 56);
    sitting.play_all(&moves("AD-f AH-f draw draw draw draw draw draw draw KH-t1"));
    assert!(!is_dead(&sitting.seen()));
    sitting.play(Move::Draw);
    assert!(is_dead(&sitting.seen()));
}

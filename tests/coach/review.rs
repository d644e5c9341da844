//! A review names the very move that lost, or says that it cannot.

use baize_engine::coach::{Review, review};
use baize_engine::solver::{Budget, Verdict};
use baize_engine::{Game, Move};

use crate::beginner::Beginner;
use crate::support::{AMPLE, PlantedLoss, after, deal, never, planted_losses, verdict};

#[test]
fn real_games_are_reviewed_as_the_solver_sees_them() {
    for game in Game::ALL {
        let (mut winnable, mut never_winnable, mut lost) = (0, 0, 0);
        for (number, beginner) in (0..).zip(Beginner::all()) {
            let start = deal(game, number);
            let moves = beginner.play(&mut start.clone());
            match review(&start, &moves, AMPLE, &never) {
                Review::Winnable { line } => {
                    assert!(after(&after(&start, &moves), &line).is_won());
                    winnable += 1;
                }
                Review::NeverWinnable => {
                    assert_eq!(verdict(&start), Verdict::Unwinnable);
                    never_winnable += 1;
                }
                Review::Lost { at, line } => {
                    let before = after(&start, &moves[..at as usize]);
                    assert!(after(&before, &line).is_won());
                    let spoilt = after(&before, &[moves[at as usize]]);
                    assert_eq!(verdict(&spoilt), Verdict::Unwinnable, "{game} {number}");
                    lost += 1;
                }
                Review::Unknown => panic!("no answer for {game} {number}"),
            }
        }
        assert!(winnable > 0 && never_winnable > 0 && lost > 0, "{game} lacks a kind of game");
    }
}

#[test]
fn a_small_budget_gives_the_same_move_or_none() {
    for game in Game::ALL {
        let PlantedLoss { number, moves, at: planted } = planted_losses(game).next().unwrap();
        let start = deal(game, number);
        assert_eq!(review(&start, &moves, Budget::states(0), &never), Review::Unknown);
        for states in (0..20).map(|power| 1 << power) {
            match review(&start, &moves, Budget::states(states), &never) {
                Review::Lost { at, .. } => assert_eq!(at as usize, planted),
                other => assert_eq!(other, Review::Unknown),
            }
        }
    }
}

#[test]
fn cancelling_or_an_illegal_move_gives_no_answer() {
    let start = deal(Game::Klondike1, 1);
    assert_eq!(review(&start, &[Move::Draw], AMPLE, &|| true), Review::Unknown);
    assert_eq!(review(&start, &["KS-f".parse().unwrap()], AMPLE, &never), Review::Unknown);
}

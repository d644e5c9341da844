//! A review names the very move that lost, or says that it cannot.

use baize_engine::solver::{Budget, LosingMove, Verdict, losing_move};
use baize_engine::{Game, Move};

use crate::beginner::Beginner;
use crate::support::{AMPLE, PlantedLoss, after, deal, never, planted_losses, verdict};

#[test]
fn real_games_are_reviewed_as_the_solver_sees_them() {
    for game in Game::KLONDIKE_FAMILY {
        let (mut winnable, mut never_winnable, mut lost) = (0, 0, 0);
        for (number, beginner) in (0..).zip(Beginner::all()) {
            let start = deal(game, number);
            let moves = beginner.play(&mut start.clone());
            match losing_move(&start, &moves, AMPLE, &never) {
                LosingMove::Winnable { line } => {
                    assert!(after(&after(&start, &moves), &line).is_won());
                    winnable += 1;
                }
                LosingMove::NeverWinnable => {
                    assert_eq!(verdict(&start), Verdict::Unwinnable);
                    never_winnable += 1;
                }
                LosingMove::Lost { at, line } => {
                    let before = after(&start, &moves[..at as usize]);
                    assert!(after(&before, &line).is_won());
                    let spoilt = after(&before, &[moves[at as usize]]);
                    assert_eq!(verdict(&spoilt), Verdict::Unwinnable, "{game} {number}");
                    lost += 1;
                }
                LosingMove::Unknown => panic!("no answer for {game} {number}"),
            }
        }
        assert!(winnable > 0 && never_winnable > 0 && lost > 0, "{game} lacks a kind of game");
    }
}

#[test]
fn a_small_budget_gives_the_same_move_or_none() {
    for game in Game::KLONDIKE_FAMILY {
        let PlantedLoss { number, moves, at: planted } = planted_losses(game).next().unwrap();
        let start = deal(game, number);
        assert_eq!(losing_move(&start, &moves, Budget::states(0), &never), LosingMove::Unknown);
        for states in (0..20).map(|power| 1 << power) {
            match losing_move(&start, &moves, Budget::states(states), &never) {
                LosingMove::Lost { at, .. } => assert_eq!(at as usize, planted),
                other => assert_eq!(other, LosingMove::Unknown),
            }
        }
    }
}

#[test]
fn cancelling_or_an_illegal_move_gives_no_answer() {
    let start = deal(Game::Klondike1, 1);
    assert_eq!(losing_move(&start, &[Move::Draw], AMPLE, &|| true), LosingMove::Unknown);
    assert_eq!(losing_move(&start, &["KS-f".parse().unwrap()], AMPLE, &never), LosingMove::Unknown);
}

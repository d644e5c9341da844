use baize_engine::adviser::{Judge, Seen, advise, is_dead};
use baize_engine::app::{Answer, Standing};
use baize_engine::review::{Analysis, wasted_moves};
use baize_engine::solver::Verdict;
use baize_engine::{Game, Move};
use serde_json::{Value, json};

use crate::deal;
use crate::player::Player;
use crate::solving::verdict;
use crate::support::Dice;

const QUICK: u64 = 20_000;

fn seen(number: u32, moves: &[Move]) -> Seen {
    Seen::new(&deal(number), moves).unwrap()
}

fn random_game(number: u32, length: usize) -> Vec<Move> {
    let (mut table, mut dice) = (deal(number), Dice::new(number));
    let mut next = || dice.pick(&table.legal_moves()).inspect(|&it| _ = table.play(it));
    (0..length).map_while(|_| next()).collect()
}

#[test]
fn following_the_advice_a_move_at_a_time_wins_from_wherever_the_solver_can() {
    let mut wins = 0;
    for number in 1..=12 {
        let mut moves = random_game(number, 3);
        let can_win = verdict(&seen(number, &moves).table()) != Verdict::Unwinnable;
        while let Some(&next) =
            Judge::within(QUICK, &|| false).best_moves(&seen(number, &moves)).first()
        {
            moves.push(next);
            assert!(moves.len() < 200, "{number} goes round");
        }
        assert_eq!(deal(number).is_won_by(&moves), can_win, "{number}");
        wins += u32::from(can_win);
    }
    assert!(wins >= 6);
}

#[test]
fn a_review_marks_the_one_move_that_lost_and_the_notice_waits_until_little_is_left() {
    let (mut losses, mut unannounced) = (0, 0);
    for number in 1..=25 {
        let moves = random_game(number, 30);
        let review = Analysis::of(&deal(number), &moves, &|| false).unwrap();
        let is_lost =
            |at: usize| verdict(&seen(number, &moves[..at]).table()) == Verdict::Unwinnable;
        for (at, &chance) in review.chances.iter().enumerate() {
            assert_eq!(chance, f64::from(!is_lost(at)), "{number} at {at}");
        }
        let losing = (0..moves.len()).find(|&at| is_lost(at + 1));
        assert_eq!(review.marks.iter().map(|it| it.at).collect::<Vec<_>>(), Vec::from_iter(losing));
        let Some(at) = losing else { continue };
        assert!(seen(number, &moves[..at]).table().is_won_by(&review.marks[0].better));
        let lost = seen(number, &moves[..=at]);
        assert!(advise(&lost, QUICK * 20, &|| false).unwrap().is_lost);
        assert!(!is_dead(&seen(number, &moves[..at])));
        (losses, unannounced) = (losses + 1, unannounced + u32::from(!is_dead(&lost)));
    }
    assert!(losses >= 10 && unannounced >= 2, "{losses} lost, {unannounced} unannounced");
}

#[test]
fn the_game_is_the_same_without_its_wasted_moves() {
    let mut all = 0;
    for number in 1..=200 {
        let moves = random_game(number, 40);
        let wasted = wasted_moves(&deal(number), &moves);
        let kept = (0..moves.len()).filter(|at| !wasted.contains(at)).map(|at| &moves[at]);
        assert_eq!(deal(number).after(kept), deal(number).after(&moves), "{number}");
        all += wasted.len();
    }
    assert!(all > 200, "{all}");
}

#[test]
fn no_question_leaves_a_mark_and_the_win_is_kept_with_its_records() {
    let mut player = Player::at(Game::FreeCell, 1);
    player.run("ask", json!({ "question": "winningMove", "effort": 0 }));
    while player.view().win.is_none() {
        player.press("follow");
    }
    let mut player = player.relaunched();
    let view = player.view();
    assert!(!view.peeked && view.win.unwrap().records.moves);
}

#[test]
fn a_puzzle_is_solved_by_its_answer_and_missed_by_its_mistake() {
    let mut player = Player::at(Game::FreeCell, 1);
    for _ in 0..4 {
        assert!(!matches!(player.think("next_puzzle", Value::Null), Some(Answer::NoPuzzle)));
        let puzzle = |player: &mut Player| player.view().practice.unwrap().puzzle.unwrap();
        let mistake = puzzle(&mut player).played.r#move;
        player.run("play", json!({ "move": mistake }));
        player.press("weigh_attempt");
        let missed = puzzle(&mut player);
        assert_eq!(missed.standing, Standing::Missed);
        player.press("restart");
        for step in missed.solution.unwrap().steps {
            player.run("play", json!({ "move": step.r#move }));
            player.press("weigh_attempt");
        }
        assert_eq!(puzzle(&mut player).standing, Standing::Solved);
    }
}

//! Following the advice: in whole choices, move by move, and after leaving it.

use std::collections::HashSet;

use baize_engine::adviser::is_dead;
use baize_engine::{Game, Move, Pile, Step, Table};

use crate::positions::Dice;
use crate::support::{Sitting, sittings};

#[test]
fn each_choice_runs_to_the_first_unseen_card_or_to_the_win() {
    for game in Game::KLONDIKE_FAMILY {
        let mut alternatives = 0;
        for (number, sitting) in sittings(game, 60) {
            let advice = sitting.advice();
            let Some(best) = &advice.best else {
                assert!(is_dead(&sitting.seen()) || sitting.table.is_won(), "{game} {number}");
                continue;
            };
            let mut ends = HashSet::new();
            for choice in [best].into_iter().chain(&advice.alternatives) {
                let mut ahead = sitting.clone();
                let shows: Vec<bool> = choice.moves.iter().map(|&next| ahead.play(next)).collect();
                let (last, before) = shows.split_last().expect("a choice has moves");
                assert!(!before.contains(&true), "{game} {number}: {choice:?}");
                assert!(*last != ahead.table.is_won(), "{game} {number}: {choice:?}");
                let is_certain = ahead.table.is_won() || sitting.seen().unseen().len() <= 4;
                assert!(is_certain || choice.chance.fract() > 0.0, "{game} {number}: {choice:?}");
                assert!(choice.chance == 1.0 || !ahead.table.is_won());
                assert!((0.0..=best.chance).contains(&choice.chance));
                assert_eq!(choice.reasons.len(), choice.moves.len());
                assert!(ends.insert(ahead.table), "{game} {number}: two choices are the same");
            }
            assert!(advice.alternatives.len() <= 2);
            alternatives += advice.alternatives.len();
        }
        assert!(alternatives >= 10, "{game}: only {alternatives} alternatives");
    }
}

#[test]
fn it_stays_on_its_plan_and_wins_most_games() {
    let mut wins = 0;
    for game in Game::KLONDIKE_FAMILY {
        for number in 0..8 {
            let mut sitting = Sitting::numbered(game, number);
            while let Some(plan) = sitting.advice().best {
                for (done, &next) in plan.moves.iter().enumerate() {
                    if done == 1 || done % 7 == 3 {
                        let rest = sitting.best();
                        assert_eq!(rest.moves, plan.moves[done..], "{game} {number}");
                        assert_eq!(rest.chance, plan.chance);
                    }
                    sitting.play(next);
                }
            }
            assert!(sitting.table.is_won() != is_dead(&sitting.seen()), "{game} {number}");
            wins += u32::from(sitting.table.is_won());
        }
    }
    assert!(wins >= 12, "only {wins} wins in 24 games");
}

/// Plays one move of each answer, until the game is over or a card shows. Returns how many.
fn follow_afresh(sitting: &mut Sitting) -> usize {
    let mut been = HashSet::from([sitting.table.clone()]);
    let mut last_step = None;
    while let Some(best) = sitting.advice().best {
        let step = sitting.table.clone().play(best.moves[0]).expect("it is legal");
        if let (Some(Step::Moved { card: moved, from, .. }), Step::Moved { card, to, .. }) =
            (last_step.replace(step), step)
        {
            assert!((moved, from) != (card, to), "{card} goes to and fro: {:?}", sitting.moves);
        }
        if sitting.play(best.moves[0]) {
            break;
        }
        assert!(been.insert(sitting.table.clone()), "it has come round: {:?}", sitting.moves);
    }
    been.len()
}

/// Moves that show nothing and can mostly be reversed, which are the likeliest to confuse a plan.
fn fidget(sitting: &mut Sitting, dice: &mut Dice) {
    let is_idle = |table: &Table, next: Move| match next {
        Move::Draw => true,
        Move::Card { card, .. } => !matches!(table.locate(card).0, Pile::Waste),
    };
    for _ in 0..1 + dice.below(12) {
        let Some(next) = dice.any_move(&sitting.table) else { return };
        if is_idle(&sitting.table, next) && !sitting.clone().play(next) {
            sitting.play(next);
        }
    }
}

#[test]
fn asked_after_every_move_it_never_goes_round_whatever_the_player_did() {
    for game in Game::KLONDIKE_FAMILY {
        let mut followed = 0;
        for (number, mut sitting) in sittings(game, 40) {
            let mut dice = Dice::new(number);
            for _ in 0..3 {
                fidget(&mut sitting, &mut dice);
                followed += follow_afresh(&mut sitting);
                let is_over = sitting.table.is_won() || is_dead(&sitting.seen());
                assert_eq!(sitting.advice().best.is_none(), is_over, "{game} {number}");
            }
        }
        assert!(followed >= 400, "{game}: only {followed} moves were followed");
    }
}

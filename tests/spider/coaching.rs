use baize_engine::adviser::{Judge, Seen, advise, is_dead, reveals};
use baize_engine::app::{Answer, Standing};
use baize_engine::assist::{Hint, hint_after};
use baize_engine::explain::Milestone;
use baize_engine::review::Analysis;
use baize_engine::{Game, Move, Reason, Table};
use serde_json::Value;

use crate::player::Player;
use crate::playing::written;
use crate::support::Dice;
use crate::{GAMES, deal};

const QUICK: u64 = 40_000;

fn by_hints(start: &Table, most: usize) -> Vec<Move> {
    let (mut table, mut last) = (start.clone(), None);
    let mut next = || {
        let Hint::Play(next) = hint_after(&table, true, last) else { return None };
        last = table.play(next).ok();
        Some(next)
    };
    (0..most).map_while(|_| next()).collect()
}

#[test]
fn shuffling_the_unseen_cards_changes_nothing() {
    for (game, number) in GAMES.into_iter().flat_map(|game| (0..5).map(move |it| (game, it))) {
        let (start, mut dice) = (deal(game, number), Dice::new(number));
        let moves = by_hints(&start, 15 * number as usize);
        let now = start.after(&moves).unwrap();
        let hidden = |pile| (0..now.face_down(pile)).map(move |at| (pile, at));
        let places: Vec<_> = game.rules().piles().flat_map(hidden).collect();
        let mut cards: Vec<_> = places.iter().map(|&(pile, at)| start.cards(pile)[at]).collect();
        cards.sort_by_cached_key(|_| dice.below(1_000));
        let mut other = start.clone();
        other.put(places.into_iter().zip(cards));
        assert_ne!(other, start);
        let [own, its] = [&start, &other].map(|it| Seen::new(it, &moves).unwrap());
        assert_eq!(own, its);
        assert_eq!(serde_json::from_value::<Seen>(serde_json::json!(own)).unwrap(), own);
        assert_eq!(advise(&own, QUICK, &|| false), advise(&its, QUICK, &|| false));
    }
}

#[test]
fn each_choice_ends_at_the_first_unseen_card_and_its_reasons_are_true() {
    let (mut wins, mut milestones) = (0, 0);
    for (game, number) in GAMES.into_iter().flat_map(|game| (0..4).map(move |it| (game, it))) {
        let (start, mut moves) = (deal(game, number), Vec::new());
        loop {
            let seen = Seen::new(&start, &moves).unwrap();
            let best = Judge::within(QUICK, &|| false).best_moves(&seen);
            let Some(reasons) = seen.reasons(&best) else { break };
            let mut table = start.after(&moves).unwrap();
            for (&next, reason) in best.iter().zip(reasons) {
                let (shift, before) = (table.shift_of(next), table.clone());
                let step = table.play(next).unwrap();
                let is_true = match (reason, shift) {
                    (Reason::DealsNewCards, None) => true,
                    (Reason::WinsGame, _) => table.is_won(),
                    (Reason::FinishesSuit, _) => step.finished().suits() > 0,
                    (Reason::TurnsUpCard, _) => step.turned_up().count() > 0,
                    (Reason::LeavesGap, Some(it)) => table.top(it.from).is_none(),
                    (Reason::JoinsSuit, Some(it)) => {
                        table.is_joined(it.to, before.cards(it.to).len())
                    }
                    (Reason::FillsGapToDeal, Some(it)) => before.top(it.to).is_none(),
                    (Reason::Uncovers { card }, Some(it)) => table.top(it.from) == Some(card),
                    _ => false,
                };
                assert!(is_true, "{game} {number}: {next} {reason:?}");
            }
            milestones += seen
                .milestones(&best)
                .iter()
                .filter(|it| matches!(it, Milestone::Empties { .. }))
                .count();
            let (made, shown) = (moves.len(), reveals(&start, &moves).unwrap().len());
            moves.extend(&best);
            let new = &reveals(&start, &moves).unwrap()[shown..];
            assert!(new == [made + best.len() - 1] || new.is_empty() && table.is_won());
        }
        wins += u32::from(start.is_won_by(&moves));
    }
    assert!(wins >= 4 && milestones >= 20, "{wins} wins, {milestones} columns emptied");
}

#[test]
fn asked_after_every_move_and_after_strays_it_comes_to_an_end() {
    for number in 0..3 {
        let (start, mut moves, mut dice) =
            (deal(Game::Spider2, number), Vec::new(), Dice::new(number));
        let mut judge = Judge::within(QUICK, &|| false);
        while let Some(&next) = judge.best_moves(&Seen::new(&start, &moves).unwrap()).first() {
            let strays = moves.len() % 17 == 5 && moves.len() < 150;
            moves.push(if strays {
                dice.pick(&start.after(&moves).unwrap().legal_moves()).unwrap()
            } else {
                next
            });
            assert!(moves.len() < 600, "{number} goes round");
        }
    }
}

#[test]
fn a_game_is_dead_only_when_no_card_can_show() {
    let columns = ["KH", "KH", "KH", "KS", "AH", "AH", "AS", "5H 4S", "5S"];
    let dead = |table: Table| is_dead(&Seen::new(&table, &[]).unwrap());
    assert!(dead(written(&columns, 0)));
    assert!(!dead(written(&columns, 10)) && !dead(written(&columns[..8], 0)));
}

#[test]
fn a_review_gives_the_chances_that_advice_gives() {
    let start = deal(Game::Spider1, 3);
    let moves = by_hints(&start, 50);
    let review = Analysis::by(&mut Judge::within(QUICK, &|| false), &start, &moves).unwrap();
    for at in (0..moves.len()).step_by(5) {
        let best =
            advise(&Seen::new(&start, &moves[..at]).unwrap(), QUICK, &|| false).unwrap().best;
        assert!((best.unwrap().chance - review.chances[at]).abs() <= 0.03, "{at}");
    }
}

#[test]
fn a_puzzle_is_solved_by_its_answer() {
    let mut player = Player::at(Game::Spider2, 1);
    assert!(!matches!(player.think("next_puzzle", Value::Null), Some(Answer::NoPuzzle)));
    let puzzle = |player: &mut Player| player.view().practice.unwrap().puzzle.unwrap();
    player.press("give_up_puzzle");
    let steps = puzzle(&mut player).solution.unwrap().steps;
    player.press("restart");
    for step in steps {
        player.play_all(&[step.r#move]);
        player.press("weigh_attempt");
    }
    assert_eq!(puzzle(&mut player).standing, Standing::Solved);
}

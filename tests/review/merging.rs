//! Two tabs, each of which has reviews, puzzles or proofs that the other lacks.

use baize_engine::Game::Klondike3;
use baize_engine::app::{Answer, Job};
use baize_engine::review::Hindsight;
use serde_json::{Value, json};

use crate::games::{BOTCHED, deals};
use crate::player::{Player, recovered};

fn take_on(own: &mut Player, other: &mut Player) {
    own.app.absorb_whole(recovered(&other.backup()), own.now);
}

/// The first tab once it has taken on the second's changes, and the second once it has taken on the
/// first's. The two must hold the same after one more exchange.
fn merged(start: &Value, first: impl Fn(&mut Player), second: impl Fn(&mut Player)) -> [Player; 2] {
    [false, true].map(|is_swapped| {
        let [mut own, mut other] = [(); 2].map(|()| Player::launch_on(start));
        first(&mut own);
        second(&mut other);
        if is_swapped {
            std::mem::swap(&mut own, &mut other);
        }
        take_on(&mut own, &mut other);
        take_on(&mut other, &mut own);
        assert_eq!(own.app.log(), other.app.log());
        own
    })
}

#[test]
fn a_review_its_puzzle_and_a_proof_are_all_kept() {
    let mut player = Player::new();
    player.give_up(deals(false).next().unwrap());
    player.open(Klondike3, BOTCHED.deal.number().unwrap());
    player.play_all(&BOTCHED.moves);
    for mut tab in merged(&player.save(), |tab| drop(tab.review()), |tab| drop(tab.progress())) {
        assert_eq!(tab.report("review", Value::Null)["job"], Value::Null);
        let report = tab.report("progress", json!({ "game": Klondike3 }));
        assert_eq!(report["progress"]["puzzles"], 1);
        assert_eq!(tab.report("prove", Value::Null), Value::Null);
        assert_eq!(tab.overview(Klondike3).statistics.never_winnable, 1);
    }
}

#[test]
fn of_two_reviews_of_one_game_the_one_with_hindsight_stays() {
    let number = deals(false).next().unwrap();
    let mut player = Player::at(Klondike3, number);
    player.draw(1);
    let stop_short = |tab: &mut Player| {
        let mut answer = tab.request("review", Value::Null).answer;
        while let Some(Answer::Review { job: Some(job @ Job::Analyse { .. }), .. }) = &answer {
            answer = tab.request("conclude", json!({ "finding": job.run(&|| false) })).answer;
        }
    };
    for mut tab in merged(&player.save(), stop_short, |tab| drop(tab.review())) {
        let hindsight = &tab.report("review", Value::Null)["review"]["hindsight"];
        assert_eq!(*hindsight, json!(Hindsight::NeverWinnable));
    }
}

#[test]
fn a_puzzle_put_off_in_one_tab_is_put_off_in_both() {
    let give_up = |tab: &mut Player| {
        tab.request("next_puzzle", Value::Null);
        tab.request("give_up_puzzle", Value::Null);
    };
    for mut tab in merged(&BOTCHED.reviewed().stored_but(&[]), give_up, |tab| tab.draw(1)) {
        assert_eq!(tab.progress()["puzzles"], 0);
        tab.wait(4 * 24 * 3_600);
        assert_eq!(tab.progress()["puzzles"], 1);
    }
}

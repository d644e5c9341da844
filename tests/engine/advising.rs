//! The adviser and Hint, as the page asks for them.

use baize_engine::Game::{self, AgnesBernauer, Klondike1, Klondike3};
use baize_engine::Reason;
use baize_engine::app::{Answer, Event, Way};
use serde_json::{Value, json};

use crate::player::Player;

fn ways(player: &mut Player, request: &str) -> Vec<Way> {
    match player.think(request, Value::Null) {
        Some(Answer::Advice { ways, .. }) => ways,
        other => panic!("{other:?}"),
    }
}

fn dead_game() -> Player {
    let mut player = Player::at(Klondike3, 56);
    player.play("AD-f AH-f draw draw draw draw draw draw draw KH-t1 draw");
    player
}

#[test]
fn following_it_ends_the_game_and_leaves_no_mark() {
    for game in Game::ALL {
        let mut player = Player::at(game, 2);
        player.set(json!({ "autoPlay": true }));
        while player.view().win.is_none() && !ways(&mut player, "advise").is_empty() {
            assert!(player.request("follow_advice", json!({ "way": 0 })).view.moves < 400);
        }
        let view = player.view();
        assert!(!view.coached);
        assert_eq!(player.press("outlook").view.is_dead, Some(view.win.is_none()));
    }
}

#[test]
fn a_plan_is_kept_until_the_player_leaves_it_and_a_chosen_alternative_becomes_the_plan() {
    let has_long_alternative = |number| {
        let mut player = Player::at(AgnesBernauer, number);
        let other = ways(&mut player, "advise").get(1).filter(|way| way.moves > 2).cloned();
        other.map(|other| (player, other))
    };
    let (mut player, other) = (0..50).find_map(has_long_alternative).unwrap();
    player.request("follow_advice", json!({ "way": 1 }));
    let Some(Answer::Advice { ways, .. }) = player.request("advise", Value::Null).answer else {
        panic!("it thought again");
    };
    assert_eq!((ways[0].moves, ways[0].is_best), (other.moves - 1, false));

    player.draw(1);
    player.refused("follow_advice", json!({ "way": 0 }));
    assert_eq!(player.report("advise", Value::Null)["kind"], "job");
}

#[test]
fn advice_for_an_earlier_position_is_dropped() {
    let mut player = Player::at(Klondike3, 1);
    let Some(Answer::Job { job, .. }) = player.request("advise", Value::Null).answer else {
        panic!()
    };
    player.draw(1);
    assert_eq!(
        player.report("conclude", json!({ "finding": job.run(&|| false) }))["kind"],
        "outrun"
    );
}

#[test]
fn its_job_names_neither_the_deal_nor_a_hidden_card() {
    let mut player = Player::at(Klondike1, 123_456_789);
    let (job, table) =
        (player.report("advise", Value::Null).to_string(), player.view().deal.table());
    assert!(!job.contains("123456789"));
    for pile in table.rules().piles() {
        for (place, card) in table.cards(pile).iter().enumerate() {
            assert_eq!(
                job.contains(&format!("\"{card}\"")),
                place >= table.face_down(pile),
                "{card}"
            );
        }
    }
}

#[test]
fn a_dead_game_is_news_once_and_again_only_after_it_has_lived() {
    let outlook = |player: &mut Player| {
        let response = player.press("outlook");
        (response.view.is_dead.unwrap(), response.events.contains(&Event::Died))
    };
    let mut player = dead_game();
    assert_eq!(outlook(&mut player), (true, true));
    player.draw(1);
    assert_eq!(outlook(&mut player), (true, false));
    player.run("rewind", json!({ "to": 2 }));
    assert_eq!(outlook(&mut player), (false, false));
    player.run("rewind", json!({ "to": 11 }));
    assert_eq!(outlook(&mut player), (true, true));
    let hint = player.press("hint");
    assert!(matches!(hint.answer, Some(Answer::Stuck { .. })));
    assert_eq!(hint.view.is_dead, Some(true));
}

#[test]
fn hint_gives_its_reason_and_expert_hints_give_the_advisers_move() {
    let mut player = Player::at(Klondike1, 1);
    let report = player.request("hint", Value::Null).answer;
    assert!(matches!(report, Some(Answer::Hint { reason: Reason::GoesHome, .. })));
    player.set(json!({ "expertHints": true }));
    let mut player = player.relaunched();
    assert_eq!(ways(&mut player, "hint"), ways(&mut Player::at(Klondike1, 1), "advise"));
}

#[test]
fn deadness_is_unknown_until_its_job_is_done_and_is_told_once_whoever_finds_it() {
    let mut player = dead_game();
    assert_eq!(player.view().is_dead, None);
    let Some(Answer::Job { job }) = player.request("outlook", Value::Null).answer else { panic!() };
    let finding = json!({ "finding": job.run(&|| false) });

    let advised = player.press("advise");
    assert_eq!((advised.view.is_dead, advised.events), (Some(true), vec![Event::Died]));
    assert_eq!(player.request("conclude", finding.clone()).events, []);
    assert_eq!(player.report("outlook", Value::Null), Value::Null, "it searched again");

    player.run("rewind", json!({ "to": 2 }));
    assert_eq!(player.report("conclude", finding)["kind"], "outrun");
    assert_eq!(player.view().is_dead, None);
}

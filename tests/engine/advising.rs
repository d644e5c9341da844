//! The adviser and Hint, as the page asks for them.

use baize_engine::Game::{self, AgnesBernauer, Klondike1, Klondike3};
use baize_engine::app::{Answer, Event, Way};
use baize_engine::{Deck, Reason};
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
    for game in Game::KLONDIKE_FAMILY {
        let mut player = Player::at(game, 2);
        player.set(json!({ "autoPlay": true }));
        while player.view().win.is_none() && !ways(&mut player, "advise").is_empty() {
            assert!(player.request("follow_advice", json!({ "way": 0 })).view.moves < 400);
        }
        let view = player.view();
        assert!(!view.peeked);
        assert_eq!(player.press("outlook").view.is_dead, Some(view.win.is_none()));
    }
}

fn chance(player: &mut Player) -> f64 {
    json!(player.think("advise", Value::Null))["chance"].as_f64().unwrap()
}

#[test]
fn a_chosen_alternative_is_followed_until_the_player_leaves_it_and_changes_no_chance() {
    let has_long_alternative = |number| {
        let mut player = Player::at(AgnesBernauer, number);
        let all = ways(&mut player, "advise");
        let other = all.get(1).filter(|way| way.moves > 2 && way.next != all[0].next).cloned();
        other.map(|other| (player, other))
    };
    let (mut player, other) = (0..50).find_map(has_long_alternative).unwrap();
    player.request("follow_advice", json!({ "way": 1 }));
    player.request("follow_advice", json!({ "way": 0 }));
    assert_eq!(ways(&mut player, "advise")[0].moves, other.moves - 2);
    assert_eq!(chance(&mut player), chance(&mut player.relaunched()));

    player.draw(1);
    player.refused("follow_advice", json!({ "way": 0 }));
}

#[test]
fn a_position_has_one_chance_whatever_was_asked_undone_or_redone() {
    let mut player = Player::at(AgnesBernauer, 26);
    for next in "6D-f 7D-f 8D-f QS-t1 7H-t3 6S-f 7S-f 8S-t5 AH-t2".split(' ') {
        chance(&mut player);
        player.play(next);
    }
    let before = chance(&mut player);
    player.play("KS-t2");
    let after = chance(&mut player);
    player.press("undo");
    assert_eq!(chance(&mut player), before);
    let weighed = json!(player.think("why_not", json!({ "move": "KS-t2" })))["weighed"].take();
    assert_eq!((&weighed["before"], &weighed["after"]), (&json!(before), &json!(after)));
    assert!(player.view().can_redo, "no move was made");
    player.press("redo");
    assert_eq!(chance(&mut player), after);
    player.refused("why_not", json!({ "move": "KS-f" }));
}

#[test]
fn a_plan_can_be_looked_through_up_to_the_move_that_would_show_a_card() {
    let mut player = Player::at(AgnesBernauer, 26);
    let way = ways(&mut player, "advise").remove(0);
    let last = player.report("look", json!({ "along": { "way": 0 }, "at": 99 }))["position"].take();
    assert_eq!((&last["at"], &last["next"]["move"]), (&json!(way.moves - 1), &json!("draw")));
    assert_eq!((player.view().moves, player.view().peeked), (0, false));
}

#[test]
fn the_stock_map_has_the_seen_cards_in_their_threes_and_no_other() {
    let mut player = Player::at(Klondike3, 1);
    let faces = |player: &mut Player| -> Vec<Vec<_>> {
        let groups = player.view().table.stock_map.unwrap().groups.into_iter();
        groups.map(|group| group.iter().map(|card| card.face).collect()).collect()
    };
    let stock: Vec<_> = Deck::numbered(1).cards()[28..].iter().copied().map(Some).collect();
    for drawn in 0..8 {
        let seen = [&stock[..3 * drawn], &vec![None; 24 - 3 * drawn]].concat();
        assert_eq!(faces(&mut player), seen.chunks(3).collect::<Vec<_>>());
        player.draw(1);
    }
    player.draw(1);
    assert_eq!(faces(&mut player).concat(), stock);
    assert_eq!(Player::at(AgnesBernauer, 1).view().table.stock_map, None);
}

#[test]
fn hint_the_notice_and_the_coach_agree_on_when_a_game_is_over() {
    let mut over = 0;
    for (game, number) in
        Game::KLONDIKE_FAMILY.into_iter().flat_map(|game| (0..70).map(move |it| (game, it)))
    {
        let mut player = Player::at(game, number);
        while player.view().win.is_none() {
            let is_dead = player.press("outlook").view.is_dead.unwrap();
            let Some(Answer::Hint { pointer, .. }) = player.press("hint").answer else {
                assert_eq!(ways(&mut player, "advise").is_empty(), is_dead, "{game} {number}");
                over += usize::from(is_dead);
                break;
            };
            assert!(!is_dead, "{game} {number}");
            player.play_all(&[pointer.r#move]);
        }
    }
    assert!(over >= 60, "only {over} games were over");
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

    player.draw(1);
    assert_eq!(player.report("conclude", finding)["kind"], "outrun");
    assert_eq!(player.view().is_dead, None);
}

//! The welcome's choice, why a move is refused, tips, and the help that a result admits to.

use baize_engine::Game::{AgnesBernauer, Klondike1, Klondike3};
use baize_engine::app::Answer;
use serde_json::{Value, json};

use crate::player::{Player, TODAY};
use crate::support::win_of;

fn choices(player: &mut Player) -> Value {
    let chosen = player.view().settings;
    json!([chosen.level, chosen.expert_hints, chosen.early_finish, chosen.welcomed])
}

#[test]
fn classic_changes_nothing_and_helpful_turns_on_three_things() {
    let mut player = Player::new();
    assert_eq!(choices(&mut player), json!([null, false, false, false]));
    player.request("choose_style", json!({ "helpful": false }));
    assert_eq!(choices(&mut player), json!([null, false, false, true]));
    player.request("choose_style", json!({ "helpful": true }));
    assert_eq!(choices(&mut player.relaunched()), json!(["winnable", true, true, true]));
}

#[test]
fn helpful_keeps_a_chosen_level_and_an_old_backup_brings_no_second_welcome() {
    let mut player = Player::new();
    player.set(json!({ "level": "hard" }));
    player.request("choose_style", json!({ "helpful": true }));
    assert_eq!(choices(&mut player)[0], "hard");
    player.import(include_bytes!("../data/desktop-backup.json"));
    assert_eq!(choices(&mut player)[3], true);
}

#[test]
fn helpful_deals_again_only_in_place_of_an_untouched_deal_that_nobody_asked_for() {
    let (mut touched, linked) = (Player::new(), Player::at(Klondike1, 7));
    touched.draw(1);
    for (mut player, deals) in [(Player::new(), true), (touched, false), (linked, false)] {
        let answer = player.request("choose_style", json!({ "helpful": true })).answer;
        assert_eq!(json!(answer)["job"]["level"] == "winnable", deals);
    }
}

fn why(player: &mut Player, card: &str, to: Option<&str>) -> Value {
    player.report("explain", json!({ "card": card, "to": to }))
}

#[test]
fn a_refusal_names_what_the_pile_needs() {
    // The columns of deal 1 end in AS, 6S, 3D and so on.
    let mut player = Player::at(Klondike1, 1);
    let mut obstacle = |card, to| why(&mut player, card, to)["obstacle"].clone();
    assert_eq!(obstacle("6S", Some("t1")), json!({ "kind": "nothingBuilds", "on": "AS" }));
    assert_eq!(
        obstacle("AS", Some("t2")),
        json!({ "kind": "column", "on": "6S", "cards": ["5D", "5H"] })
    );
    assert_eq!(obstacle("6S", Some("fH")), json!({ "kind": "foundation", "card": "AS" }));
    assert_eq!(obstacle("6S", Some("waste")), json!({ "kind": "takesNothing" }));
    player.play("AS-f");
    assert_eq!(
        why(&mut player, "6S", Some("t1"))["obstacle"],
        json!({ "kind": "gap", "rank": "K", "isDealt": false })
    );
}

#[test]
fn nothing_is_said_of_a_card_that_fits_or_is_hidden() {
    let mut player = Player::at(Klondike1, 1);
    for (card, to) in [("AS", None), ("AS", Some("fC")), ("AS", Some("t1")), ("TD", Some("t1"))] {
        assert_eq!(why(&mut player, card, to), Value::Null, "{card} to {to:?}");
    }
}

#[test]
fn a_rule_is_told_until_it_is_kept_three_times_and_again_in_agnes() {
    let mut player = Player::at(Klondike1, 1);
    for (right_moves, is_learned) in [(0, false), (2, false), (2, false), (3, true), (0, true)] {
        for _ in 0..right_moves {
            player.play("AS-f");
            player.press("undo");
        }
        assert_eq!(why(&mut player, "6S", Some("fS"))["isLearned"], is_learned);
    }
    let mut player = player.relaunched();
    assert_eq!(why(&mut player, "6S", Some("fS"))["isLearned"], true);

    let piles = player.open(AgnesBernauer, 1).view.table.piles;
    let lifts = piles.iter().filter_map(|pile| pile.cards.last());
    let stuck = lifts.filter(|card| card.lift.as_ref().is_some_and(|lift| lift.tap.is_none()));
    let card = stuck.filter_map(|card| card.face).next().unwrap().to_string();
    assert_eq!(why(&mut player, &card, Some("fS"))["isLearned"], false);
}

/// The tips that come in two hints and a win, then in a game that is given up.
fn tips_of_a_sitting(player: &mut Player) -> Vec<String> {
    let win = win_of(Klondike1);
    let mut requests = vec![("open", json!({ "deal": win.number.to_string() }))];
    requests.extend(win.moves.iter().map(|next| ("play", json!({ "move": next }))));
    requests.splice(10..10, vec![("hint", Value::Null); 2]);
    requests.push(("new_deal", Value::Null));
    requests.extend(vec![("play", json!({ "move": "draw" })); 20]);
    requests.push(("new_deal", Value::Null));
    let events = requests.into_iter().flat_map(|(name, with)| player.request(name, with).events);
    events.filter_map(|event| Some(json!(event)["tip"].as_str()?.to_owned())).collect()
}

#[test]
fn each_tip_comes_once_and_only_after_the_welcome() {
    let mut player = Player::new();
    assert!(tips_of_a_sitting(&mut player).is_empty());
    player.request("choose_style", json!({ "helpful": false }));
    let mut tips = tips_of_a_sitting(&mut player);
    tips.sort();
    assert_eq!(tips, ["coach", "daily", "earlyFinish", "sendHome", "winnable"]);
    assert!(tips_of_a_sitting(&mut player.relaunched()).is_empty());
}

#[test]
fn a_days_result_keeps_the_help_that_it_had_even_before_a_restart() {
    let mut player = Player::new();
    player.open_daily(Klondike3, TODAY);
    player.request("hint", Value::Null);
    player.draw(1);
    player.press("restart");
    let line = player.winning_line();
    player.play_all(&line);
    let view = json!(player.relaunched().request("view", Value::Null).view);
    assert_eq!(view["firstWin"]["aid"], "hints");
    assert_eq!(view["lastDaysWon"], json!([TODAY]));
}

#[test]
fn the_adviser_plays_the_same_cards_only_once_they_are_won() {
    let mut player = Player::new();
    let last = player.nearly_win(AgnesBernauer);
    player.refused("challenge_adviser", Value::Null);
    player.play_all(&[last]);
    let Some(Answer::AdviserPlayed { moves, .. }) = player.think("challenge_adviser", Value::Null)
    else {
        panic!("the adviser did not play");
    };

    player.press("restart");
    while player.view().win.is_none()
        && matches!(player.think("advise", Value::Null), Some(Answer::Advice { ways, .. }) if !ways.is_empty())
    {
        player.request("follow_advice", json!({ "way": 0 }));
    }
    let view = player.view();
    assert_eq!(moves, view.win.map(|_| view.moves as usize));
}

#[test]
fn a_language_is_kept_and_an_endless_one_is_refused() {
    let mut player = Player::new();
    player.set(json!({ "language": "zh-Hans" }));
    player.refused("change_settings", json!({ "changes": { "language": "x".repeat(36) } }));
    let kept = player.request("view", Value::Null).view.settings.language;
    assert_eq!(kept.as_deref(), Some("zh-Hans"));
}

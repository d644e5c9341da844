//! Commands and links that are wrong, and settings.

use baize_engine::Game::{AgnesBernauer, Klondike1, Klondike3};
use baize_engine::app::{Address, Error, Event, Failure, Saving};
use baize_engine::player::{Settings, Theme};
use serde_json::{Value, json};

use crate::player::{Player, game_in};

fn in_mid_game() -> Player {
    let mut player = Player::at(Klondike1, 1);
    player.draw(3);
    player
}

#[test]
fn a_refusal_has_a_kind_and_a_short_message_and_changes_nothing() {
    let long = "x".repeat(100_000);
    let settings = |changes| ("change_settings", json!({ "changes": changes }), "malformed");
    for (name, arguments, kind) in [
        ("shuffle", Value::Null, "malformed"),
        (&long, Value::Null, "malformed"),
        ("play", Value::Null, "malformed"),
        ("play", json!(["draw"]), "malformed"),
        ("play", json!({ "move": 7 }), "malformed"),
        ("play", json!({ "move": "AS-t11" }), "malformed"),
        ("play", json!({ "move": "AS-t8" }), "illegalMove"),
        ("rewind", json!({ "to": -1 }), "malformed"),
        ("rewind", json!({ "to": long }), "malformed"),
        ("open", json!({ "game": "klondike-1", "day": "2026-02-30" }), "notADay"),
        settings(json!({ "muted": true, "theme": "plaid" })),
        settings(json!({ "muted": true, &long: true })),
        ("play", json!({ "move": "AS-t1" }), "illegalMove"),
        ("open", json!({ "game": "spider", "deal": "5" }), "unknownGame"),
        ("open", json!({ "game": "klondike-3", "deal": "12O4" }), "dealNumber"),
        ("open", json!({ "deal": "" }), "dealNumber"),
        ("take_back", Value::Null, "unavailable"),
        ("import", Value::Null, "unavailable"),
        ("take_back_import", Value::Null, "unavailable"),
    ] {
        let failure = json!(Failure::from(in_mid_game().refused(name, arguments)));
        assert_eq!(failure["kind"], kind, "{failure}");
        assert!((10..300).contains(&failure["message"].as_str().unwrap().len()), "{kind}");
    }
}

#[test]
fn a_typed_number_opens_that_deal_of_the_game_on_the_table() {
    let deal = Player::at(Klondike3, 1).run("open", json!({ "deal": " #2,026" })).view.deal;
    assert_eq!((deal.game, deal.number().unwrap()), (Klondike3, 2026));
}

#[test]
fn a_link_to_the_deal_in_progress_resumes_it() {
    let mut player = in_mid_game();
    let before = game_in(player.view());
    player.switch_to(AgnesBernauer);
    player.app.open_link(&Address::from_query("game=Klondike-1&deal=1"), player.now);
    assert_eq!(game_in(player.view()), before);
    assert_eq!(player.tally(Klondike1), (1, 0, 0));
}

#[test]
fn a_bad_link_is_reported_once_and_costs_no_game() {
    let mut player = in_mid_game();
    let before = player.view();
    player.app.open_link(&Address::from_query("game=klondike-3&deal=-1"), player.now);
    let reply = player.press("view");
    let [Event::BadLink { failure }] = &reply.events[..] else { panic!("{:?}", reply.events) };
    assert!(matches!(failure.error, Error::DealNumber { .. }));
    assert_eq!(reply.view, before);
    assert!(player.press("view").events.is_empty());
}

#[test]
fn settings_change_one_at_a_time_and_are_kept() {
    let mut player = Player::new();
    player.set(json!({ "theme": "claret" }));
    player.set(json!({ "hideClock": true }));
    let mut expected = Settings::default();
    (expected.theme, expected.hide_clock) = (Theme::Claret, true);
    assert_eq!(player.relaunched().view().settings, expected);
}

#[test]
fn a_failed_save_is_offered_again_until_it_works() {
    let mut player = in_mid_game();
    let offered = |player: &mut Player| player.app.take_changes(0).map(|it| (it.recent, it.whole));
    let unsaved = offered(&mut player).unwrap();
    assert!(unsaved.1.is_some());
    player.app.set_saving(Saving::Failing);
    assert_eq!(player.view().saving, Saving::Failing);
    assert_eq!(offered(&mut player), Some(unsaved));
    player.app.set_saving(Saving::Working);
    assert!(player.app.take_changes(0).is_none());
}

#[test]
fn a_second_copy_plays_but_never_saves() {
    let mut player = in_mid_game();
    player.app.set_saving(Saving::OtherCopy);
    player.draw(1);
    assert!(player.app.take_changes(0).is_none());
}

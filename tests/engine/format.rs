//! Stored format 1, which every later release must open. Never change its fixture.

use baize_engine::Game::{AgnesBernauer, Klondike1, Klondike3};
use baize_engine::Level;
use baize_engine::app::{ClockState, Event};
use baize_engine::data::{FORMAT_VERSION, Settings, Theme};
use serde_json::{Value, json};

use crate::player::{Player, TODAY, data_in, file_of};

const FORMAT_1: &str = include_str!("../data/format-1.json");

pub fn fixture() -> Value {
    FORMAT_1.parse().unwrap()
}

/// A later release may add keys, but must keep each of these.
pub fn assert_keeps(written: &Value, read: &Value, path: &str) {
    match read {
        Value::Object(fields) => {
            for (key, field) in fields {
                assert_keeps(&written[key], field, &format!("{path}/{key}"));
            }
        }
        Value::Array(items) => {
            assert_eq!(written.as_array().map(Vec::len), Some(items.len()), "{path}");
            for (index, item) in items.iter().enumerate() {
                assert_keeps(&written[index], item, &format!("{path}/{index}"));
            }
        }
        _ => assert_eq!(written, read, "{path}"),
    }
}

#[test]
fn every_value_is_read_and_written_back() {
    let mut file = fixture();
    let written = file_of(&data_in(&file).unwrap());
    // The web host's own key.
    file.as_object_mut().unwrap().remove("lineage");
    file["version"] = FORMAT_VERSION.into();
    assert_keeps(&written, &file, "");
}

#[test]
fn it_opens_on_the_game_last_played() {
    let mut player = Player::launch_on(&fixture());
    let reply = player.press("view");
    assert!(matches!(reply.events[..], [Event::Opened]));
    let view = reply.view;
    assert_eq!((view.deal.game, view.deal.day), (Klondike1, TODAY.parse().ok()));
    assert_eq!((view.moves, view.elapsed_ms, view.clock), (22, 83_000, ClockState::Paused));
    assert_eq!((view.settings.theme, view.settings.level), (Theme::Midnight, Some(Level::Hard)));
    let events = player.press("redo").events;
    assert!(matches!(events[..], [Event::Moved { card, .. }] if card.to_string() == "AD"));
}

#[test]
fn its_statistics_mean_what_they_meant() {
    let mut player = Player::launch_on(&fixture());
    let tallies = [Klondike1, Klondike3, AgnesBernauer].map(|game| player.tally(game));
    assert_eq!(tallies, [(7, 4, 1), (6, 3, 1), (3, 2, 0)]);
    let overview = player.overview(Klondike1);
    assert_eq!((overview.average_time_ms, overview.daily_streak), (Some(254_500), 2));
}

#[test]
fn its_games_can_be_finished_and_taken_back() {
    let mut player = Player::launch_on(&fixture());
    assert!(player.open_daily(AgnesBernauer, "2026-12-24").view.win.unwrap().records.time);
    assert!(player.switch_to(Klondike1).view.coached);
    assert_eq!(player.press("take_back").view.elapsed_ms, 15_000);
    assert_eq!(player.switch_to(Klondike3).view.deal.level, Some(Level::Medium));
    assert_eq!(player.press("take_back").view.deal.number().unwrap(), u32::MAX);
    player.switch_to(AgnesBernauer);
    assert_eq!(player.press("finish").view.moves, 77);
}

#[test]
fn its_imports_can_be_taken_back() {
    let mut player = Player::launch_on(&fixture());
    assert_eq!(
        [(); 2].map(|()| player.press("take_back_import").view.deal.number().unwrap()),
        [7, 2026]
    );
}

#[test]
fn it_imports_as_a_backup() {
    let mut player = Player::new();
    player.import(FORMAT_1.as_bytes());
    assert_eq!(player.backup(), Player::launch_on(&fixture()).backup());
}

#[test]
fn the_names_of_themes_and_levels_are_frozen() {
    let themes =
        ["baize", "midnight", "claret", "lagoon", "walnut", "linen", "charcoal", "contrast"];
    let levels = ["winnable", "easy", "medium", "hard"];
    for (theme, level) in themes.into_iter().zip(levels.into_iter().cycle()) {
        let mut player = Player::new();
        let settings = json!({ "theme": theme, "level": level });
        player.set(settings.clone());
        assert_keeps(&player.save()["settings"], &settings, "");
    }
}

#[test]
fn unknown_keys_are_ignored_and_missing_settings_take_their_defaults() {
    let mut file = fixture();
    file["settings"] = json!({ "muted": true, "confetti": 3 });
    file["games"]["klondike-1"]["daily"]["play"]["note"] = json!("<b>later</b>");
    let data = data_in(&file).unwrap();
    let mut expected = Settings::default();
    expected.muted = true;
    assert_eq!(data.settings, expected);
    assert!(!file_of(&data).to_string().contains("later"));
}

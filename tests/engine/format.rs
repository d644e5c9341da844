//! Stored format 1, which every later release must open. Never change its fixture.

use baize_engine::Game::{self, AgnesBernauer, Klondike1, Klondike3};
use baize_engine::Level;
use baize_engine::app::{ClockState, Event, Overview, RecentGame};
use baize_engine::player::{Settings, Theme};
use serde_json::{Value, json};

use crate::player::{Player, TODAY, data_in, file_of, game_in};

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

/// The file is upgraded with no damage, and what is then stored opens as the same.
pub fn assert_upgrades(file: &Value) {
    let data = data_in(file).unwrap();
    assert_eq!(data_in(&file_of(&data)).unwrap(), data);
    let mut player = Player::launch_on(file);
    assert!(matches!(player.press("view").events[..], [Event::Opened]));
    let stored = player.save();
    assert_eq!(stored["version"], 3);
    assert_keeps(&stored["settings"], &file["settings"], "");
    assert_eq!(shown(&mut Player::launch_on(&stored)), shown(&mut player));

    for (name, ledger) in file["games"].as_object().unwrap() {
        let game = name.parse().unwrap();
        let (overview, recent) = (json!(player.overview(game)), player.recent(game));
        for key in ["won", "winningTimeMs", "bestTimeMs", "fewestMoves"] {
            assert_eq!(overview["statistics"][key], ledger["statistics"][key], "{game} {key}");
        }
        assert_eq!(overview["daysWon"], ledger["daysWon"]);
        for old in ledger["statistics"]["recent"].as_array().unwrap() {
            let is_its = |it: &&RecentGame| {
                json!([it.deal, it.last.moves, it.last.elapsed_ms, it.last.played_at])
                    == json!(["deal", "moves", "elapsedMs", "endedAt"].map(|key| &old[key]))
                    && (it.peeked || old["coached"] == false)
            };
            assert_eq!(recent.iter().filter(is_its).count(), 1, "{old}");
        }
    }
}

/// A new player who imports the file has all that one who launches on it has.
pub fn assert_imports(text: &str) {
    let (mut launched, mut importer) = (Player::launch_on(&text.parse().unwrap()), Player::new());
    importer.import(text.as_bytes());
    let mut importer = importer.relaunched();
    launched.set(json!({ "welcomed": true }));
    assert_eq!(importer.view().settings, launched.view().settings);
    assert_eq!(game_in(importer.view()), game_in(launched.view()));
    for player in [&mut importer, &mut launched] {
        while player.try_with("redo_import", Value::Null).is_ok() {}
    }
    assert_eq!(shown(&mut importer), shown(&mut launched));
}

fn shown(player: &mut Player) -> [(Overview, Vec<RecentGame>, Value); 3] {
    Game::KLONDIKE_FAMILY.map(|game| {
        let progress = player.report("progress", json!({ "game": game }));
        (player.overview(game), player.recent(game), progress)
    })
}

/// The moves of this deal's game, once it is resumed.
pub fn resumed(player: &mut Player, game: Game, number: u32) -> Option<u32> {
    let found = player.recent(game).into_iter().find(|it| it.deal.number() == Some(number))?;
    Some(player.resume(&found).view.moves)
}

#[test]
fn it_opens_whole_as_a_save() {
    assert_upgrades(&fixture());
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
    assert!(player.switch_to(Klondike1).view.peeked);
    assert_eq!(player.press("take_back").view.elapsed_ms, 15_000);
    assert_eq!(player.switch_to(Klondike3).view.deal.level, Some(Level::Medium));
    assert_eq!(player.press("take_back").view.deal.number().unwrap(), u32::MAX);
    player.switch_to(AgnesBernauer);
    assert_eq!(player.press("finish").view.moves, 77);
}

#[test]
fn the_games_that_its_imports_replaced_can_be_brought_back() {
    let mut importer = Player::new();
    importer.import(FORMAT_1.as_bytes());
    for mut player in [Player::launch_on(&fixture()), importer] {
        let mut player = player.relaunched();
        assert_eq!(resumed(&mut player, Klondike3, 2026), None);
        player.press("redo_import");
        assert_eq!(player.tally(Klondike3), (7, 3, 1));
        assert_eq!(resumed(&mut player, Klondike3, 2026), Some(3));
        // The other way back held no game with a move.
        player.refused("redo_import", Value::Null);
    }
}

#[test]
fn it_opens_whole_as_a_backup() {
    assert_imports(FORMAT_1);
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

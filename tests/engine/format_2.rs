//! Stored format 2, which every later release must open. Never change its fixture.

use baize_engine::Game::{self, AgnesBernauer, Klondike1, Klondike3};
use baize_engine::app::Event;
use baize_engine::data::{Ending, FORMAT_VERSION};
use serde_json::{Value, json};

use crate::format::assert_keeps;
use crate::player::{Player, TODAY, data_in, file_of};

const FORMAT_2: &str = include_str!("../data/format-2.json");

fn fixture() -> Value {
    FORMAT_2.parse().unwrap()
}

/// About an hour after the fixture was saved.
fn launched() -> Player {
    let mut player = Player::launch_on(&fixture());
    player.wait(5_000);
    player
}

#[test]
fn every_value_is_read_and_written_back() {
    let mut file = fixture();
    let written = file_of(&data_in(&file).unwrap());
    file["version"] = FORMAT_VERSION.into();
    assert_keeps(&written, &file, "");
}

#[test]
fn it_opens_whole_as_a_save_and_as_a_backup() {
    let mut player = Player::launch_on(&fixture());
    assert!(matches!(player.press("view").events[..], [Event::Opened]));
    let mut importer = Player::new();
    importer.import(FORMAT_2.as_bytes());
    assert_eq!(importer.backup(), player.backup());
}

#[test]
fn its_turns_are_undone_whole() {
    let mut player = launched();
    player.run("rewind", json!({ "to": 5 }));
    assert!(!player.request("undo", Value::Null).view.can_undo);
}

#[test]
fn its_unfinished_games_can_be_resumed() {
    let endings: Vec<_> = launched().recent(Klondike1).iter().map(|game| game.ending).collect();
    assert_eq!(endings, [Ending::GivenUp, Ending::SetAside, Ending::Restarted, Ending::GivenUp]);
    for game in Game::ALL {
        for kept in launched().recent(game).iter().filter(|kept| kept.can_resume) {
            let view = launched().resume(kept).view;
            assert_eq!(
                (view.deal, view.moves, view.coached),
                (kept.deal, kept.moves, kept.coached)
            );
        }
    }
}

#[test]
fn its_days_are_as_they_were_left() {
    let mut player = launched();
    let days = player.report("calendar", json!({ "game": AgnesBernauer, "today": TODAY }));
    assert_eq!(days["days"].as_object().unwrap().len(), 3);
    assert_eq!(player.open_daily(AgnesBernauer, "2026-12-23").view.elapsed_ms, 9_000);
    player.open_daily(AgnesBernauer, "2026-12-24");
    let first_win = json!(player.request("view", Value::Null).view.first_win);
    assert_eq!(
        first_win,
        json!({"moves": 99, "elapsedMs": 300_000, "coached": true, "aid": "advice"})
    );
}

#[test]
fn its_reviews_puzzles_and_proofs_mean_what_they_meant() {
    let mut player = launched();
    let game = player.recent(Klondike3).remove(0);
    let report = player.report("review", json!({ "game": Klondike3, "id": game.id }));
    let review = &report["review"];
    assert_eq!((&report["job"], &review["accuracy"]), (&Value::Null, &json!(51)));
    assert_eq!(review["story"], json!({ "kind": "mistake", "at": 29 }));
    assert_eq!(
        (&review["chances"][0], &review["hindsight"]),
        (&json!(0.56), &json!("adviserLoses"))
    );

    let progress = player.report("progress", json!({ "game": Klondike3 }))["progress"].take();
    let figures = ["lost", "neverWinnable", "bestStreak", "puzzles"].map(|key| &progress[key]);
    assert_eq!(figures, [4, 3, 3, 1]);
    player.wait(3 * 24 * 3_600);
    for (game, from) in [(Klondike3, 29), (AgnesBernauer, 27)] {
        let practice = player.request("next_puzzle", json!({ "game": game })).view.practice;
        assert_eq!(practice.unwrap().from, from);
    }
}

#[test]
fn its_reset_and_its_imports_can_be_undone() {
    let mut player = launched();
    player.request("take_back_reset", json!({ "game": AgnesBernauer }));
    assert_eq!(player.overview(AgnesBernauer).statistics.best_time_ms, Some(240_000));
    assert_eq!(launched().press("take_back_import").view.deal.number().unwrap(), 2026);
    assert_eq!(launched().request("redo_import", Value::Null).view.deal.number().unwrap(), 8);
}

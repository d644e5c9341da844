//! Stored format 2, which every later release must open. Never change its fixture.

use baize_engine::Game::{self, AgnesBernauer, Klondike1, Klondike3};
use baize_engine::player::Outcome;
use serde_json::{Value, json};

use crate::format::{assert_imports, assert_keeps, assert_upgrades, resumed};
use crate::player::{Player, TODAY};

const FORMAT_2: &str = include_str!("../data/format-2.json");

pub fn fixture() -> Value {
    FORMAT_2.parse().unwrap()
}

/// About an hour after the fixture was saved.
fn launched() -> Player {
    let mut player = Player::launch_on(&fixture());
    player.wait(5_000);
    player
}

#[test]
fn it_opens_whole_as_a_save() {
    assert_upgrades(&fixture());
    assert_keeps(&launched().save()["settings"], &fixture()["preferences"], "");
}

#[test]
fn it_opens_whole_as_a_backup() {
    assert_imports(FORMAT_2);
}

#[test]
fn its_turns_are_undone_whole() {
    let mut player = launched();
    player.run("rewind", json!({ "to": 5 }));
    assert!(!player.request("undo", Value::Null).view.can_undo);
}

#[test]
fn its_unfinished_games_can_be_resumed() {
    let rows = launched().recent(Klondike1).into_iter().map(|it| {
        let tries = [it.last].into_iter().chain(it.earlier).map(|it| it.moves);
        (it.deal.number().unwrap(), it.outcome, tries.collect::<Vec<_>>())
    });
    let expected = [
        (4, Outcome::Unfinished, vec![13]),
        (1, Outcome::Lost, vec![15, 20]),
        (3, Outcome::Unfinished, vec![2]),
        (7, Outcome::Lost, vec![2]),
    ];
    let mut rows: Vec<_> = rows.collect();
    // Those two left the table at the same moment.
    rows[1..3].sort_by_key(|row| row.0);
    assert_eq!(rows, expected);
    for game in Game::KLONDIKE_FAMILY {
        for kept in launched().recent(game).iter().filter(|kept| kept.can_resume) {
            let view = launched().resume(kept).view;
            assert_eq!(
                (view.deal, view.moves, view.peeked),
                (kept.deal, kept.last.moves, kept.peeked)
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
        json!({"moves": 99, "elapsedMs": 300_000, "peeked": true, "aid": "advice"})
    );
}

#[test]
fn its_reviews_puzzles_and_proofs_mean_what_they_meant() {
    let mut player = launched();
    let game = player.recent(Klondike3).remove(1);
    let report = player.report("review", json!({ "id": game.id }));
    let review = &report["review"];
    assert_eq!((&report["job"], &review["accuracy"]), (&Value::Null, &json!(51)));
    let marks = review["marks"].as_array().unwrap().iter().map(|mark| &mark["at"]);
    assert_eq!(marks.collect::<Vec<_>>(), [24, 25, 29]);
    assert_eq!(
        (&review["chances"][0], &review["hindsight"]),
        (&json!(0.56), &json!("adviserLoses"))
    );

    let figures = player.overview(Klondike3).statistics;
    assert_eq!([figures.lost, figures.never_winnable, figures.best_streak], [4, 3, 3]);
    assert_eq!(player.report("progress", json!({ "game": Klondike3 }))["progress"]["puzzles"], 1);
    player.wait(3 * 24 * 3_600);
    for (game, from) in [(Klondike3, 29), (AgnesBernauer, 27)] {
        let practice = player.request("next_puzzle", json!({ "game": game })).view.practice;
        assert_eq!(practice.unwrap().from, from);
    }
}

#[test]
fn what_its_reset_cleared_and_its_imports_replaced_can_be_brought_back() {
    let mut importer = Player::new();
    importer.import(FORMAT_2.as_bytes());
    for mut player in [launched(), importer] {
        let mut player = player.relaunched();
        assert_eq!(player.overview(AgnesBernauer).statistics.best_time_ms, None);
        player.request("take_back_reset", json!({ "game": AgnesBernauer }));
        let figures = player.overview(AgnesBernauer).statistics;
        assert_eq!((figures.won, figures.lost, figures.best_time_ms), (2, 1, Some(240_000)));
        assert_eq!(resumed(&mut player, AgnesBernauer, 5), Some(1));

        assert_eq!([2026, 8].map(|number| resumed(&mut player, Klondike1, number)), [None; 2]);
        for _ in 0..2 {
            player.press("redo_import");
        }
        let moves = [2026, 8, 4].map(|number| resumed(&mut player, Klondike1, number));
        assert_eq!(moves, [1, 2, 13].map(Some));
    }
}

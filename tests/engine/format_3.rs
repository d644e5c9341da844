//! Stored format 3, which every later release must open. Never change its fixture.

use baize_engine::Game::{self, AgnesBernauer, Klondike1, Klondike3};
use baize_engine::app::Event;
use serde_json::{Value, json};

use crate::format::assert_imports;
use crate::player::{Player, data_in, file_of, on_table};

const FORMAT_3: &str = include_str!("../data/format-3.json");

pub fn fixture() -> Value {
    FORMAT_3.parse().unwrap()
}

#[test]
fn every_value_is_read_and_written_back() {
    assert_eq!(file_of(&data_in(&fixture()).unwrap()), fixture());
    let mut player = Player::launch_on(&fixture());
    assert!(matches!(player.press("view").events[..], [Event::Opened]));
    assert!(!player.app.has_changes());
    assert_eq!(player.backup().parse::<Value>().unwrap(), fixture());
}

#[test]
fn it_opens_whole_as_a_backup() {
    assert_imports(FORMAT_3);
}

#[test]
fn its_figures_mean_what_they_meant() {
    let figures = |player: &mut Player| {
        Game::KLONDIKE_FAMILY.map(|game| {
            let it = player.overview(game).statistics;
            [it.won, it.lost, it.never_winnable, it.unfinished, it.best_streak]
        })
    };
    let mut player = Player::launch_on(&fixture());
    assert_eq!(figures(&mut player), [[0, 3, 0, 2, 0], [6, 5, 3, 2, 3], [2, 0, 0, 2, 2]]);
    player.press("take_back_import");
    player.run("take_back_reset", json!({ "game": AgnesBernauer }));
    assert_eq!(figures(&mut player), [[0, 3, 0, 2, 0], [6, 5, 3, 1, 3], [2, 1, 0, 2, 1]]);
}

#[test]
fn each_of_its_tries_can_be_resumed() {
    let (mut player, mut tries) = (Player::launch_on(&fixture()), 0);
    let apart =
        [json!({ "game": Klondike1, "ownDeck": true }), json!({ "game": Klondike3, "passes": 3 })];
    let groups = Game::ALL.into_iter().map(|game| json!({ "game": game })).chain(apart);
    for kept in groups.flat_map(|group| player.recent_in(group)) {
        let all = [kept.last].into_iter().chain(kept.earlier).filter(|_| kept.can_resume);
        for (earlier, it) in all.enumerate() {
            let named = json!({ "id": kept.id, "earlier": earlier });
            let view = Player::launch_on(&fixture()).run("resume_game", named).view;
            assert_eq!(
                (view.deal, view.moves, view.elapsed_ms, view.peeked),
                (kept.deal, it.moves, it.elapsed_ms, kept.peeked)
            );
            tries += 1;
        }
    }
    assert_eq!(tries, 18);
}

#[test]
fn a_game_that_a_file_lacks_is_empty() {
    let mut file = fixture();
    file["games"].as_object_mut().unwrap().remove("agnes-bernauer").unwrap();
    (file["marks"], file["imports"]) = (json!({}), json!({}));
    let mut player = Player::launch_on(&file);
    assert!(matches!(player.press("view").events[..], [Event::Opened]));
    assert_eq!(player.tally(AgnesBernauer), (0, 0, 0));
    assert_eq!(player.switch_to(AgnesBernauer).view.deal.game, AgnesBernauer);
    let stored = player.save();
    for game in [Klondike1, Klondike3].map(|game| game.to_string()) {
        assert_eq!(stored["games"][&game], file["games"][&game]);
    }
}

/// As a later release would write it, with its new game on the table.
fn with_unknown_game() -> Value {
    let mut file = fixture();
    let seat = json!({ "at": 1_900_000_000_000_u64, "id": "00000000000000aa" });
    file["games"]["yukon"] =
        json!({ "00000000000000aa": { "tries": [[1]], "fans": [{ "x": 1 }] } });
    (file["tables"]["current"], file["tables"]["regular"]["yukon"]) = (seat.clone(), seat);
    let marks = file["marks"].as_object().unwrap().values().cloned().collect::<Vec<_>>();
    for (id, kind, game) in [
        ("b1", "reset", "/game"),
        ("b2", "balance", "/game"),
        ("b3", "puzzle", "/puzzle/deal/game"),
    ] {
        let mut mark = marks.iter().find(|mark| mark[kind].is_object()).unwrap().clone();
        *mark[kind].pointer_mut(game).unwrap() = "yukon".into();
        file["marks"][format!("{id:0>16}")] = mark;
    }
    file
}

#[test]
fn a_game_that_baize_does_not_know_is_kept_through_a_save_and_an_import() {
    let file = with_unknown_game();
    let assert_kept = |stored: &Value| {
        assert_eq!(stored["games"]["yukon"], file["games"]["yukon"]);
        for id in ["b1", "b2", "b3"].map(|id| format!("{id:0>16}")) {
            assert_eq!(stored["marks"][&id], file["marks"][&id]);
        }
    };
    let mut player = Player::launch_on(&file);
    assert!(matches!(player.press("view").events[..], [Event::Opened]));
    for game in Game::KLONDIKE_FAMILY {
        assert_eq!(player.recent(game), Player::launch_on(&fixture()).recent(game));
    }
    player.draw(1);
    let stored = player.save();
    assert_kept(&stored);
    assert_eq!(stored["tables"]["regular"]["yukon"], file["tables"]["regular"]["yukon"]);

    let mut importer = Player::new();
    importer.import(file.to_string().as_bytes());
    assert_kept(&file_of(&data_in(&importer.save()).unwrap().flattened()));
}

#[test]
fn unknown_keys_are_ignored() {
    let mut file = fixture();
    (file["later"], file["settings"]["later"]) = (json!([1]), json!(true));
    on_table(&mut file)["later"] = json!({ "a": 1 });
    assert_eq!(data_in(&file), data_in(&fixture()));
}

//! What opens at launch when the stored data is damaged, or is from a newer version.

use baize_engine::Game::{self, AgnesBernauer, Klondike1};
use baize_engine::app::{Event, Saving};
use baize_engine::data::{self, Damage, Data, Document, Found, Part, Recovered};
use serde_json::{Value, json};

use crate::format::fixture;
use crate::player::{Player, TODAY, data_in, file_of};
use crate::support::Dice;

fn found(file: &Value) -> Found {
    Some(Document::from_bytes(file.to_string().as_bytes()))
}

fn recover(latest: &Value, previous: &Value) -> Recovered {
    data::recover(found(latest), || found(previous))
}

fn garbled(file: &Value, pointer: &str) -> Value {
    let mut file = file.clone();
    *file.pointer_mut(pointer).unwrap() = json!("garbled");
    file
}

fn whole(file: &Value) -> Data {
    data_in(file).unwrap()
}

fn losing(lost: &[Part]) -> Option<Damage> {
    Some(Damage { lost: lost.into(), total: false })
}

/// Each part, and where it is in the file.
fn parts() -> Vec<(Part, String)> {
    let of_games = Game::ALL.into_iter().flat_map(|game| {
        [
            (Part::SavedGame { game, daily: false }, "regular"),
            (Part::SavedGame { game, daily: true }, "daily"),
            (Part::Statistics { game }, "statistics"),
            (Part::DaysWon { game }, "daysWon"),
        ]
        .map(|(part, key)| (part, format!("/games/{game}/{key}")))
    });
    of_games.chain([(Part::Settings, "/settings".into()), (Part::Seat, "/seat".into())]).collect()
}

#[test]
fn a_first_run_and_a_sound_save_report_nothing() {
    assert_eq!(data::recover(None, || None).damage, None);
    let recovered = data::recover(found(&fixture()), || panic!("the previous save is not needed"));
    assert_eq!((recovered.damage, recovered.newer), (None, false));
}

#[test]
fn a_cut_empty_zeroed_or_missing_file_brings_back_the_previous_one() {
    let (previous, text) = (fixture(), fixture().to_string());
    let cut = (0..text.len()).step_by(397).map(|length| Some(&text.as_bytes()[..length]));
    for bytes in cut.chain([Some(&[0; 4096][..]), Some(b"{}"), Some(b"\xff\x13junk"), None]) {
        let recovered = data::recover(bytes.map(Document::from_bytes), || found(&previous));
        assert_eq!((recovered.data, recovered.damage), (whole(&previous), losing(&[])));
    }
}

#[test]
fn the_player_is_told_once_and_the_mended_data_is_saved() {
    let mut player = Player::launch(recover(&json!({}), &fixture()));
    assert!(matches!(player.press("view").events[..], [Event::Recovered { .. }, Event::Opened]));
    assert!(player.press("view").events.is_empty());
    assert!(matches!(player.relaunched().press("view").events[..], [Event::Opened]));
}

#[test]
fn with_no_good_copy_the_app_starts_afresh_and_says_so() {
    for previous in [None, found(&json!([]))] {
        let recovered = data::recover(found(&json!({})), || previous);
        assert_eq!(recovered.damage, Some(Damage { lost: vec![], total: true }));
        Player::launch(recovered).draw(1);
    }
}

#[test]
fn a_damaged_part_comes_from_the_previous_save() {
    let file = fixture();
    for (part, pointer) in parts() {
        let recovered = recover(&garbled(&file, &pointer), &file);
        assert_eq!((recovered.data, recovered.damage), (whole(&file), losing(&[])), "{part:?}");
    }
}

#[test]
fn a_part_damaged_in_both_saves_costs_no_other() {
    let sound = file_of(&whole(&fixture()));
    for (part, pointer) in parts() {
        let file = garbled(&sound, &pointer);
        for latest in [&file, &json!({})] {
            let recovered = recover(latest, &file);
            assert_eq!(recovered.damage, losing(&[part]));
            assert_eq!(garbled(&file_of(&recovered.data), &pointer), file);
            Player::launch(recovered).view();
        }
    }
}

#[test]
fn a_saved_game_that_could_not_have_been_played_is_refused() {
    let mut player = Player::new();
    player.win(AgnesBernauer, 10);
    player.open(Klondike1, 1);
    player.play("AS-f draw");
    let sound = player.save();
    for (game, key, value) in [
        (Klondike1, "moves/0", json!("KS-f")),
        (Klondike1, "deal/number", json!(0)),
        (Klondike1, "deal/game", json!("klondike-3")),
        (Klondike1, "deal/day", json!(TODAY)),
        (Klondike1, "cursor", json!(3)),
        (Klondike1, "moveCount", json!(1)),
        (Klondike1, "elapsedMs", json!(-1)),
        (Klondike1, "elapsedMs", json!(u64::MAX)),
        // Redo would win it a second time.
        (AgnesBernauer, "cursor", json!(75)),
    ] {
        let mut file = sound.clone();
        *file.pointer_mut(&format!("/games/{game}/regular/play/{key}")).unwrap() = value;
        let damage = recover(&file, &file).damage;
        assert_eq!(damage, losing(&[Part::SavedGame { game, daily: false }]), "{key}");
    }
}

#[test]
fn damaged_statistics_do_not_cost_the_last_move() {
    let mut player = Player::new();
    player.draw(1);
    let previous = player.save();
    player.draw(1);
    let latest = player.save();
    let recovered = recover(&garbled(&latest, "/games/klondike-1/statistics"), &previous);
    assert_eq!(file_of(&recovered.data), latest);
}

#[test]
fn a_win_between_the_two_saves_counts_once_whichever_part_is_damaged() {
    let mut player = Player::new();
    player.lose(Klondike1);
    player.open_daily(Klondike1, TODAY);
    let mut line = player.winning_line();
    let last = line.split_off(line.len() - 1);
    player.play_all(&line);
    let previous = player.save();
    player.play_all(&last);
    let (expected, latest) = (player.overview(Klondike1), player.save());

    for (part, pointer) in parts() {
        let mut player = Player::launch(recover(&garbled(&latest, &pointer), &previous));
        if player.overview(Klondike1).statistics.won == 0 {
            player.play_all(&last);
        }
        assert_eq!(player.overview(Klondike1), expected, "{part:?}");
    }
}

#[test]
fn a_loss_between_the_two_saves_counts_once_whichever_part_is_damaged() {
    let mut player = Player::new();
    player.lose(Klondike1);
    player.draw(10);
    let previous = player.save();
    player.draw(1);
    let latest = player.save();
    for (part, pointer) in parts() {
        let mut player = Player::launch(recover(&garbled(&latest, &pointer), &previous));
        player.draw(1);
        assert_eq!(player.tally(Klondike1), (2, 0, 1), "{part:?}");
    }
}

#[test]
fn newer_data_is_never_offered_for_writing() {
    let newer = json!({ "format": "baize", "version": data::FORMAT_VERSION + 1, "anything": [] });
    for (latest, previous) in [(&newer, &fixture()), (&json!({}), &newer)] {
        let mut player = Player::launch(recover(latest, previous));
        player.draw(1);
        player.import(fixture().to_string().as_bytes());
        for reported in [Saving::Failing, Saving::Working] {
            player.app.set_saving(reported);
            assert_eq!(player.app.take_changes(), None);
        }
        assert_eq!(player.view().saving, Saving::NewerData);
    }
}

fn pointers_in(value: &Value, at: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| pointers_in(field, format!("{at}/{key}"), found));
        }
        Value::Array(items) if !items.is_empty() => {
            pointers_in(&items[0], format!("{at}/0"), found)
        }
        _ => {}
    }
    found.push(at);
}

/// Fuzzing bytes seldom leaves valid JSON, so this changes whole values.
#[test]
fn any_value_in_any_place_opens_plays_and_saves_soundly() {
    let sound = fixture();
    let mut pointers = Vec::new();
    pointers_in(&sound, String::new(), &mut pointers);
    let odd = json!([null, true, false, 0, u32::MAX, u64::MAX, -1, [], {}, "9999-12-31"]);
    let mut dice = Dice::new(0);
    for pointer in &pointers {
        let elsewhere = sound.pointer(&pointers[dice.below(pointers.len())]);
        for value in odd.as_array().unwrap().iter().chain(elsewhere) {
            let mut file = sound.clone();
            *file.pointer_mut(pointer).unwrap() = value.clone();
            let mut player = Player::launch(recover(&file, &sound));
            for game in Game::ALL {
                player.wait(1);
                for button in ["redo", "undo", "finish", "restart", "take_back", "new_deal"] {
                    drop(player.try_request(button, Value::Null));
                }
                player.overview(game);
                player.switch_to(game);
            }
            let stored = player.app.take_changes();
            if player.view().saving != Saving::NewerData {
                let stored = stored.unwrap();
                assert_eq!(whole(&file_of(&stored)), stored, "{pointer} = {value}");
            }
        }
    }
}

//! What opens at launch when the stored data is damaged, or is from a newer version.

use baize_engine::Game::{self, AgnesBernauer, Klondike1};
use baize_engine::app::{Event, Saving};
use baize_engine::player::Data;
use baize_engine::storage::{self, Damage, Document, Found, Part, Recovered};
use serde_json::{Value, json};

use crate::format_3::fixture;
use crate::player::{Player, TODAY, data_in, file_of, on_table, recovered};
use crate::support::Dice;
use crate::{format, format_2};

fn found(file: &Value) -> Found {
    Some(Document::from_bytes(file.to_string().as_bytes()))
}

fn recover(latest: &Value, previous: &Value) -> Recovered {
    storage::recover(found(latest), || found(previous))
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

/// Each entry that stands or falls alone, and where it is in the file.
fn parts(file: &Value) -> Vec<(Part, String)> {
    let entries = |part, at: String| {
        let ids = file.pointer(&at).and_then(Value::as_object).into_iter().flat_map(|it| it.keys());
        ids.map(move |id| (part, format!("{at}/{id}")))
    };
    let records = Game::KLONDIKE_FAMILY
        .map(|game| entries(Part::Statistics { game }, format!("/games/{game}")));
    let others = ["/marks", "/imports"].map(|at| entries(Part::History, at.into()));
    let singles = [(Part::Settings, "/settings".into()), (Part::Seat, "/tables".into())];
    records.into_iter().chain(others).flatten().chain(singles).collect()
}

/// The same, in formats 1 and 2.
fn old_parts() -> Vec<(Part, String)> {
    let of_games = Game::KLONDIKE_FAMILY.into_iter().flat_map(|game| {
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
    assert_eq!(storage::recover(None, || None).damage, None);
    let recovered =
        storage::recover(found(&fixture()), || panic!("the previous save is not needed"));
    assert_eq!((recovered.damage, recovered.newer), (None, false));
}

#[test]
fn a_cut_empty_zeroed_or_missing_file_brings_back_the_previous_one() {
    let (previous, text) = (fixture(), fixture().to_string());
    let cut = (0..text.len()).step_by(397).map(|length| Some(&text.as_bytes()[..length]));
    for bytes in cut.chain([Some(&[0; 4096][..]), Some(b"{}"), Some(b"\xff\x13junk"), None]) {
        let recovered = storage::recover(bytes.map(Document::from_bytes), || found(&previous));
        assert_eq!((recovered.data, recovered.damage), (Some(whole(&previous)), losing(&[])));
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
        let recovered = storage::recover(found(&json!({})), || previous);
        assert_eq!(recovered.damage, Some(Damage { lost: vec![], total: true }));
        Player::launch(recovered).draw(1);
    }
}

#[test]
fn a_damaged_part_comes_from_the_previous_save() {
    let file = fixture();
    for (_, pointer) in parts(&file) {
        let Recovered { data, damage, .. } = recover(&garbled(&file, &pointer), &file);
        assert_eq!((data, damage), (Some(whole(&file)), losing(&[])), "{pointer}");
    }
}

#[test]
fn a_damaged_part_of_an_old_format_comes_from_the_previous_save() {
    let shown = |recovered| {
        let mut player = Player::launch(recovered);
        (
            Game::KLONDIKE_FAMILY.map(|game| (player.recent(game), player.overview(game))),
            player.view(),
        )
    };
    for file in [format::fixture(), format_2::fixture()] {
        for (_, pointer) in old_parts() {
            let recovered = recover(&garbled(&file, &pointer), &file);
            assert_eq!(recovered.damage, losing(&[]), "{pointer}");
            assert_eq!(shown(recovered), shown(recover(&file, &file)), "{pointer}");
        }
    }
}

#[test]
fn a_part_of_an_old_format_that_is_damaged_in_both_saves_costs_no_other_game() {
    for sound in [format::fixture(), format_2::fixture()] {
        for (part, pointer) in old_parts() {
            let file = garbled(&sound, &pointer);
            let recovered = recover(&file, &file);
            assert_eq!(recovered.damage, losing(&[part]));
            let (mut player, mut expected) = (Player::launch(recovered), Player::launch_on(&sound));
            for game in
                Game::KLONDIKE_FAMILY.into_iter().filter(|it| !pointer.contains(&it.to_string()))
            {
                assert_eq!(player.recent(game), expected.recent(game), "{pointer}");
            }
        }
    }
}

#[test]
fn a_part_damaged_in_both_saves_costs_no_other() {
    let sound = fixture();
    let without = |mut file: Value, pointer: &str| {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        file.pointer_mut(parent).unwrap().as_object_mut().unwrap().remove(key);
        if key == "settings" {
            file["changed"].take();
        }
        file
    };
    for (part, pointer) in parts(&sound) {
        let file = garbled(&sound, &pointer);
        for latest in [&file, &json!({})] {
            let recovered = recover(latest, &file);
            assert_eq!(recovered.damage, losing(&[part]));
            let kept = file_of(recovered.data.as_ref().unwrap());
            assert_eq!(without(kept, &pointer), without(sound.clone(), &pointer));
            Player::launch(recovered).view();
        }
    }
}

#[test]
fn a_saved_game_that_could_not_have_been_played_is_refused() {
    let mut player = Player::at(Klondike1, 1);
    player.play("AS-f draw");
    let sound = player.save();
    let game = Klondike1;
    let (unplayable, unread) = (Part::SavedGame { game, daily: false }, Part::Statistics { game });
    for (pointer, value, part) in [
        ("/tries/0/6", json!("z0."), unplayable),
        ("/tries/0/6", json!("n0.<<<"), unplayable),
        ("/tries/0/6", json!("n0?"), unplayable),
        ("/number", json!(0), unplayable),
        ("/tries/0/2", json!(1), unplayable),
        ("/tries/0/3", json!(true), unplayable),
        ("/number", Value::Null, unread),
        ("/tries", json!([]), unread),
        ("/tries/0/1", json!(-1), unread),
        ("/tries/0/1", json!(u64::MAX), unread),
    ] {
        let mut file = sound.clone();
        *on_table(&mut file).pointer_mut(pointer).unwrap() = value;
        assert_eq!(recover(&file, &file).damage, losing(&[part]), "{pointer}");
    }
}

#[test]
fn a_saved_game_of_an_old_format_that_could_not_have_been_played_is_refused() {
    for (game, daily, key, value) in [
        (Klondike1, false, "moves/0", json!("KS-f")),
        (Klondike1, false, "deal/number", json!(0)),
        (Klondike1, false, "deal/game", json!("klondike-3")),
        (Klondike1, false, "deal/day", json!(TODAY)),
        (Klondike1, false, "cursor", json!(3)),
        (Klondike1, false, "moveCount", json!(1)),
        (Klondike1, false, "elapsedMs", json!(-1)),
        (Klondike1, false, "elapsedMs", json!(u64::MAX)),
        // Redo would win it a second time.
        (AgnesBernauer, true, "cursor", json!(72)),
    ] {
        let (mut file, slot) = (format::fixture(), if daily { "daily" } else { "regular" });
        *file.pointer_mut(&format!("/games/{game}/{slot}/play/{key}")).unwrap() = value;
        let damage = recover(&file, &file).damage;
        assert_eq!(damage, losing(&[Part::SavedGame { game, daily }]), "{key}");
    }
}

#[test]
fn damage_to_another_game_does_not_cost_the_last_move() {
    let mut player = Player::new();
    player.lose(Klondike1);
    let lost = format!("/games/klondike-1/{}", player.recent(Klondike1)[0].id);
    player.draw(1);
    let previous = player.save();
    player.draw(1);
    let latest = player.save();
    assert_eq!(file_of(&recover(&garbled(&latest, &lost), &previous).data.unwrap()), latest);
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

    for (part, pointer) in parts(&latest) {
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
    for (part, pointer) in parts(&latest) {
        let mut player = Player::launch(recover(&garbled(&latest, &pointer), &previous));
        player.draw(1);
        assert_eq!(player.tally(Klondike1), (2, 0, 1), "{part:?}");
    }
}

#[test]
fn newer_data_is_never_offered_for_writing() {
    let newer =
        json!({ "format": "baize", "version": storage::FORMAT_VERSION + 1, "anything": [] });
    for (latest, previous) in [(&newer, &fixture()), (&json!({}), &newer)] {
        let mut player = Player::launch(recover(latest, previous));
        player.draw(1);
        player.import(fixture().to_string().as_bytes());
        for reported in [Saving::Failing, Saving::Working] {
            player.app.set_saving(reported);
            assert!(player.app.take_changes(0).is_none());
        }
        assert_eq!(player.view().saving, Saving::NewerData);
    }
}

fn pointers_in(value: &Value, at: String, found: &mut Vec<String>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| pointers_in(field, format!("{at}/{key}"), found));
        }
        // A row has a different thing in each place.
        Value::Array(items) if items.first().is_some_and(Value::is_number) => {
            found.extend((0..items.len()).map(|place| format!("{at}/{place}")));
        }
        Value::Array(items) if !items.is_empty() => {
            pointers_in(&items[0], format!("{at}/0"), found)
        }
        _ => {}
    }
    found.push(at);
}

/// Fuzzing bytes seldom leaves valid JSON, so this changes whole values.
fn change_each_value(sound: &Value, values_each: usize) {
    let mut pointers = Vec::new();
    pointers_in(sound, String::new(), &mut pointers);
    let odd = json!([null, true, false, 0, u32::MAX, u64::MAX, -1, [], {}, "9999-12-31"]);
    let (mut dice, previous) = (Dice::new(0), found(sound));
    for pointer in &pointers {
        let elsewhere = sound.pointer(&pointers[dice.below(pointers.len())]);
        let values: Vec<_> = odd.as_array().unwrap().iter().chain(elsewhere).collect();
        for &value in values.iter().cycle().skip(dice.below(values.len())).take(values_each) {
            let mut file = sound.clone();
            *file.pointer_mut(pointer).unwrap() = value.clone();
            let mut player = Player::launch(storage::recover(found(&file), || previous.clone()));
            for game in Game::KLONDIKE_FAMILY {
                player.wait(1);
                for button in ["redo", "undo", "finish", "restart", "take_back", "new_deal"] {
                    drop(player.try_request(button, Value::Null));
                }
                player.overview(game);
                player.request("open", json!({ "game": game }));
            }
            player.app.want_whole();
            let stored = player.app.take_changes(0);
            if player.view().saving != Saving::NewerData {
                let stored = stored.unwrap().whole.unwrap();
                assert_eq!(recovered(&stored.to_text()).data, Some(stored), "{pointer} = {value}");
            }
        }
    }
}

#[test]
fn any_value_in_any_place_opens_plays_and_saves_soundly() {
    change_each_value(&fixture(), 4);
}

#[test]
fn any_value_in_any_place_of_an_old_format_opens_plays_and_saves_soundly() {
    change_each_value(&format_2::fixture(), 3);
}

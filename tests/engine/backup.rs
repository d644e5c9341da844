//! Export and import.

use baize_engine::Game::{self, AgnesBernauer, Klondike1, Klondike3};
use baize_engine::app::{Answer, BackupSummary, ClockState, Error};
use baize_engine::data::{Document, FileError, Part};
use serde_json::{Value, json};

use crate::player::{Player, TODAY, game_in};

fn old_phone() -> Player {
    let mut player = Player::new();
    player.set(json!({ "theme": "walnut" }));
    player.win(AgnesBernauer, 100);
    player.win_daily(Klondike1, TODAY);
    player.lose(Klondike3);
    player.draw(4);
    player.wait(9);
    player
}

fn new_phone() -> Player {
    let mut player = Player::at(Klondike1, 1);
    player.draw(2);
    player
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

/// Why a file is refused, having checked that it changed nothing.
fn refusal(bytes: &[u8]) -> FileError {
    let mut player = new_phone();
    let before = player.backup();
    // A good file that was checked earlier must not be imported in its place.
    player
        .app
        .check_backup(Document::from_bytes(Player::new().backup().as_bytes()), player.now)
        .unwrap();
    let Err(Error::File { problem }) =
        player.app.check_backup(Document::from_bytes(bytes), player.now)
    else {
        panic!("the file was accepted");
    };
    player.refused("import", Value::Null);
    assert_eq!(player.backup(), before);
    problem
}

#[test]
fn everything_arrives_on_another_device() {
    let (mut old, mut new) = (old_phone(), new_phone());
    let view = new.import(old.backup().as_bytes()).view;
    assert_eq!((view.clock, view.settings.clone()), (ClockState::Paused, old.view().settings));
    assert_eq!(game_in(view), game_in(old.view()));
    let mut new = new.relaunched();
    assert_eq!(Game::ALL.map(|game| new.overview(game)), Game::ALL.map(|game| old.overview(game)));
}

#[test]
fn checking_says_what_would_be_replaced_and_replaces_nothing() {
    let mut player = new_phone();
    // The game is still there to lose, though the statistics no longer count it.
    player.run("reset_statistics", json!({ "game": Klondike1 }));
    let before = player.backup();
    let reply = player
        .app
        .check_backup(Document::from_bytes(old_phone().backup().as_bytes()), player.now)
        .unwrap();
    let Some(Answer::Backup { current, incoming }) = reply.answer else { panic!("no summary") };
    assert_eq!(current, BackupSummary { games_in_progress: 1, ..Default::default() });
    assert_eq!(
        incoming,
        BackupSummary { games_in_progress: 1, finished: 3, won: 2, daily_wins: 1 }
    );
    assert_eq!(player.backup(), before);
}

#[test]
fn a_file_that_went_through_an_editor_or_mail_imports_the_same() {
    let clean = old_phone().backup();
    let marked = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let texts = [
        marked.clone(),
        clean.replace('\n', "\r"),
        clean.replace("  ", "\t"),
        clean.replace(' ', "\u{a0}"),
        clean.replace([' ', '\n'], ""),
        format!("\n\n {clean}\n\n"),
    ];
    let wide = [utf16(&marked, u16::to_le_bytes), utf16(&marked, u16::to_be_bytes)];
    for bytes in texts.map(String::into_bytes).iter().chain(&wide) {
        let mut player = new_phone();
        player.import(bytes);
        assert_eq!(player.backup(), clean);
    }
}

#[test]
fn any_other_file_is_refused_with_its_cause() {
    let good = old_phone().backup();
    let edited = |from, to| good.replacen(from, to, 1).into_bytes();
    let wide = utf16(&format!("\u{feff}{good}"), u16::to_le_bytes);
    for (bytes, cause) in [
        (vec![], FileError::Empty),
        ("\u{feff} \r\n".into(), FileError::Empty),
        (vec![0; 500], FileError::NotText),
        (b"\x89PNG\r\n\x1a\n".into(), FileError::NotText),
        // With no byte-order mark.
        (utf16(&good, u16::to_le_bytes), FileError::NotText),
        (utf16(&good, u16::to_be_bytes), FileError::NotText),
        (good[..good.len() / 2].into(), FileError::CutShort),
        (wide[..500].into(), FileError::CutShort),
        (wide[..501].into(), FileError::CutShort),
        (b"{\n  \"format\": baize".into(), FileError::NotJson { line: 2, column: 13 }),
        (b"Dear Sir,".into(), FileError::NotBaize),
        (b"[1, 2]".into(), FileError::NotBaize),
        (br#"{"name": "chess", "version": 2}"#.into(), FileError::NotBaize),
        (edited("\"version\": 2", "\"version\": 0"), FileError::NotBaize),
        (edited("\"version\": 2", "\"version\": 3"), FileError::Newer { version: 3 }),
    ] {
        assert_eq!(refusal(&bytes), cause);
    }
}

#[test]
fn one_damaged_part_refuses_the_whole_file_and_is_named() {
    let mut file: Value = old_phone().backup().parse().unwrap();
    file["games"]["klondike-3"]["regular"]["play"]["moves"][2] = json!("KS-f");
    let FileError::Damaged { part, detail } = refusal(file.to_string().as_bytes()) else {
        panic!("the wrong cause");
    };
    assert_eq!(part, Part::SavedGame { game: Klondike3, daily: false });
    assert!(detail.starts_with("move 3 is illegal: KS"), "{detail}");
}

#[test]
fn an_import_can_be_taken_back_even_after_a_relaunch() {
    let mut player = new_phone();
    let before = player.backup();
    player.import(old_phone().backup().as_bytes());
    player.refused("import", Value::Null);
    player.draw(1);
    player.wait(60);

    let mut player = player.relaunched();
    assert!(player.view().can_take_back_import);
    assert!(!player.press("take_back_import").view.can_take_back_import);
    assert_eq!(player.relaunched().backup(), before);
}

#[test]
fn after_several_imports_the_players_own_data_can_still_come_back() {
    let mut player = old_phone();
    let own = player.backup();
    let files = [1, 2, 3, 4].map(|number| Player::at(Klondike1, number).backup());
    for file in &files {
        player.import(file.as_bytes());
    }
    let mut player = player.relaunched();
    for expected in [&files[2], &own] {
        player.press("take_back_import");
        assert_eq!(&player.backup(), expected);
    }
    assert!(!player.view().can_take_back_import);
}

#[test]
fn an_import_can_be_taken_back_after_a_win_and_that_can_be_undone() {
    let mut player = new_phone();
    let before = player.backup();
    player.import(old_phone().backup().as_bytes());
    assert!(player.win(AgnesBernauer, 10).can_take_back_import);
    let played_on = player.backup();
    player.refused("redo_import", Value::Null);

    for _ in 0..3 {
        player.press("take_back_import");
        assert_eq!(player.backup(), before);
        player = player.relaunched();
        let imports = player.report("imports", Value::Null);
        assert_eq!(
            (&imports["beforeImport"], &imports["takenBack"]["won"]),
            (&Value::Null, &json!(3))
        );
        player.request("redo_import", Value::Null);
        assert_eq!(player.backup(), played_on);
    }
}

#[test]
fn whole_numbers_that_a_tool_rewrote_import_the_same() {
    fn rewritten(value: &Value, write: fn(u64) -> String) -> String {
        let all = |items: Vec<String>| items.join(",");
        match value {
            Value::Number(number) => write(number.as_u64().unwrap()),
            Value::Array(items) => {
                format!("[{}]", all(items.iter().map(|item| rewritten(item, write)).collect()))
            }
            Value::Object(fields) => {
                let field = |(key, field)| format!("{key:?}:{}", rewritten(field, write));
                format!("{{{}}}", all(fields.iter().map(field).collect()))
            }
            other => other.to_string(),
        }
    }
    let clean = old_phone().backup();
    for write in [|n| format!("{n}.0"), |n| format!("{:.14E}", n as f64)] {
        let mut player = new_phone();
        player.import(rewritten(&clean.parse().unwrap(), write).as_bytes());
        assert_eq!(player.backup(), clean);
    }
    let halves = clean.replacen("\"cursor\": ", "\"cursor\": 0.5", 1);
    assert!(matches!(refusal(halves.as_bytes()), FileError::Damaged { .. }));
}

#[test]
fn the_moves_of_the_games_off_the_table_are_checked_too() {
    let mut file: Value = old_phone().backup().parse().unwrap();
    file["games"]["agnes-bernauer"]["shelf"][0]["game"]["moves"] = json!("z0");
    let FileError::Damaged { part, .. } = refusal(file.to_string().as_bytes()) else {
        panic!("the wrong cause");
    };
    assert_eq!(part, Part::Statistics { game: AgnesBernauer });
}

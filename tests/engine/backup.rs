//! Export and import.

use baize_engine::Game::{self, AgnesBernauer, Klondike1, Klondike3};
use baize_engine::app::{Answer, BackupSummary, ClockState, Error, Overview, RecentGame};
use baize_engine::storage::{Document, FileError, Part};
use serde_json::{Value, json};

use crate::player::{Player, TODAY, game_in, journal_in, on_table, record_in};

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
    let mut player = Player::device(1);
    player.open(Klondike1, 1);
    player.draw(2);
    player
}

/// All that Statistics shows.
fn history(player: &mut Player) -> [(Overview, Vec<RecentGame>); 3] {
    Game::KLONDIKE_FAMILY.map(|game| (player.overview(game), player.recent(game)))
}

fn imported(bytes: &[u8]) -> String {
    let mut player = new_phone();
    player.import(bytes);
    player.backup()
}

fn indented(text: &str) -> String {
    format!("{:#}\n", text.parse::<Value>().unwrap())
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
    let (mut old, mut new) = (old_phone(), Player::device(1));
    old.set(json!({ "welcomed": true }));
    let view = new.import(old.backup().as_bytes()).view;
    assert_eq!((view.clock, view.settings.clone()), (ClockState::Paused, old.view().settings));
    assert_eq!(game_in(view), game_in(old.view()));
    let mut new = new.relaunched();
    assert_eq!(history(&mut new), history(&mut old));
}

#[test]
fn checking_says_what_would_be_added_and_adds_nothing() {
    let mut player = new_phone();
    let before = player.backup();
    let reply = player
        .app
        .check_backup(Document::from_bytes(old_phone().backup().as_bytes()), player.now)
        .unwrap();
    let Some(Answer::Backup { current, afterwards, new_games, changed_games, brings_settings }) =
        reply.answer
    else {
        panic!("no summary")
    };
    assert_eq!(current, BackupSummary { played: 1, unfinished: 1, ..Default::default() });
    assert_eq!(afterwards, BackupSummary { played: 5, won: 2, unfinished: 2, daily_wins: 1 });
    assert_eq!((new_games, changed_games, brings_settings), (4, 0, false));
    assert_eq!(player.backup(), before);
}

#[test]
fn a_file_that_went_through_an_editor_or_mail_imports_the_same() {
    let backup = old_phone().backup();
    let (clean, expected) = (indented(&backup), imported(backup.as_bytes()));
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
        assert_eq!(imported(bytes), expected);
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
        (edited("\"version\":3", "\"version\":0"), FileError::NotBaize),
        (edited("\"version\":3", "\"version\":4"), FileError::Newer { version: 4 }),
        (edited("\"version\":3", "\"version\":\"3\""), FileError::QuotedNumbers),
    ] {
        assert_eq!(refusal(&bytes), cause);
    }
}

#[test]
fn one_damaged_part_refuses_the_whole_file_and_is_named() {
    let mut file: Value = old_phone().backup().parse().unwrap();
    *journal_in(on_table(&mut file)) = json!("..z0.");
    let FileError::Damaged { part, detail } = refusal(file.to_string().as_bytes()) else {
        panic!("the wrong cause");
    };
    assert_eq!(part, Part::SavedGame { game: Klondike3, daily: false });
    assert!(detail.starts_with("move 3 is illegal: KS"), "{detail}");
}

#[test]
fn an_import_can_be_taken_back_even_after_a_relaunch() {
    let mut player = new_phone();
    let before = history(&mut player);
    player.import(old_phone().backup().as_bytes());
    let mut relaunched = player.relaunched();
    player.refused("import", Value::Null);

    relaunched.press("take_back_import");
    let mut player = relaunched.relaunched();
    player.refused("take_back_import", Value::Null);
    assert_eq!(history(&mut player), before);
}

#[test]
fn each_of_several_imports_can_be_taken_back() {
    let mut player = old_phone();
    player.press("pause");
    let earlier = [1, 2, 3, 4].map(|number| {
        let (before, mut other) = (history(&mut player), Player::device(number));
        other.draw(1);
        player.import(other.backup().as_bytes());
        assert_ne!(history(&mut player), before);
        before
    });
    let mut player = player.relaunched();
    for expected in earlier.into_iter().rev() {
        player.press("take_back_import");
        assert_eq!(history(&mut player), expected);
    }
    player.refused("take_back_import", Value::Null);
}

#[test]
fn an_import_can_be_taken_back_after_a_win_and_that_can_be_undone() {
    let mut player = new_phone();
    player.import(old_phone().backup().as_bytes());
    player.win(AgnesBernauer, 10);
    let played_on = history(&mut player);
    player.refused("redo_import", Value::Null);

    for _ in 0..3 {
        player.press("take_back_import");
        assert_eq!(
            Game::KLONDIKE_FAMILY.map(|game| player.tally(game)),
            [(1, 0, 0), (0, 0, 0), (1, 1, 0)]
        );
        player = player.relaunched();
        let imports = player.report("imports", Value::Null);
        assert_eq!(
            (&imports["beforeImport"], &imports["takenBack"]["won"]),
            (&Value::Null, &json!(3))
        );
        player.request("redo_import", Value::Null);
        assert_eq!(history(&mut player), played_on);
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
        let text = rewritten(&clean.parse().unwrap(), write);
        assert_eq!(imported(text.as_bytes()), imported(clean.as_bytes()));
    }
    let halves = clean.replacen("\"number\":", "\"number\":0.5", 1);
    assert!(matches!(refusal(halves.as_bytes()), FileError::Damaged { .. }));
}

/// Such a game is replayed only when it is wanted, so Baize may itself write it into a backup.
#[test]
fn a_game_off_the_table_whose_moves_are_damaged_imports_with_its_result() {
    let mut old = old_phone();
    for _ in 0..2 {
        old.run("new_deal", json!({ "game": AgnesBernauer }));
    }
    let mut file: Value = old.backup().parse().unwrap();
    *journal_in(record_in(&mut file, old.recent(AgnesBernauer)[0].id)) = json!("z0");
    let mut player = new_phone();
    player.import(file.to_string().as_bytes());
    assert_eq!(player.tally(AgnesBernauer), (1, 1, 0));
    let game = player.recent(AgnesBernauer).remove(0);
    assert!(!game.can_review);
    assert_eq!(player.refused("review", json!({ "id": game.id })), Error::GameDamaged);
}

//! Files that are damaged, or from a newer version.

use std::fs::{self, File};

use baize_engine::app::{Event, Request, Saving};
use baize_engine::data::{Damage, FORMAT_VERSION, Part};
use baize_engine::limits::LARGEST_FILE;
use baize_engine::{Game, Move};
use baize_lib::storage::{LATEST, PREVIOUS};
use serde_json::{Value, json};

use crate::support::{Folder, Host, on_table, recorded_win};

const ASIDE: &str = "baize.json.damaged-1";
const PREVIOUS_ASIDE: &str = "baize.previous.json.damaged-1";

type Harm = fn(Vec<u8>) -> Vec<u8>;

const HARMS: [(&str, Harm); 8] = [
    ("cut in half", |bytes| bytes[..bytes.len() / 2].into()),
    ("cut by one byte", |bytes| bytes[..bytes.len() - 1].into()),
    ("empty", |_| Vec::new()),
    ("zeroed", |bytes| vec![0; bytes.len()]),
    ("zeroed in the middle", |bytes| [&bytes[..100], &[0; 100], &bytes[200..]].concat()),
    ("garbled", |bytes| bytes.iter().map(|byte| byte.wrapping_mul(167) ^ 0x5a).collect()),
    ("other JSON", |_| br#"{"volume": 11}"#.into()),
    ("nested without end", |_| br#"{"a":"#.repeat(100_000)),
];

/// The latest save has six moves, and the previous one five.
fn played_folder() -> Folder {
    let folder = Folder::new();
    let host = folder.launch_and_play(5);
    // With the clock stopped in the same save, closing has nothing to add.
    host.session().with_app(|app, now| {
        app.respond(Request::Play { r#move: recorded_win().moves[5] }, now).unwrap();
        app.suspend(now);
    });
    drop(host);
    folder
}

fn damage_told(host: &Host) -> Option<Damage> {
    host.run(Request::View).events.into_iter().find_map(|event| match event {
        Event::Recovered { damage } => Some(damage),
        _ => None,
    })
}

fn edit(folder: &Folder, name: &str, change: impl Fn(&mut Value)) -> Vec<u8> {
    let mut file = serde_json::from_slice(&folder.read(name)).unwrap();
    change(&mut file);
    folder.write(name, file.to_string());
    folder.read(name)
}

fn make_newer(file: &mut Value) {
    file["version"] = json!(FORMAT_VERSION + 1);
}

#[test]
fn the_previous_copy_comes_back_and_the_damaged_file_is_kept() {
    for (name, harm) in HARMS {
        let folder = played_folder();
        let damaged = harm(folder.read(LATEST));
        folder.write(LATEST, &damaged);

        let host = folder.launch();
        assert_eq!(damage_told(&host), Some(Damage { lost: vec![], total: false }), "{name}");
        assert_eq!(host.view().moves, 5, "{name}");
        drop(host);
        assert_eq!(folder.read(ASIDE), damaged, "{name}");
        assert_eq!(on_table(&folder.data(PREVIOUS)).move_count(), 5, "{name}");

        let host = folder.launch();
        assert_eq!((damage_told(&host), host.view().moves), (None, 5), "{name}");
    }
}

#[test]
fn a_missing_file_comes_back_from_the_previous_copy() {
    let folder = played_folder();
    fs::remove_file(folder.file(LATEST)).unwrap();
    let host = folder.launch();
    assert!(damage_told(&host).is_some());
    assert_eq!(host.view().moves, 5);
}

#[test]
fn a_file_past_the_limit_is_set_aside() {
    let (folder, length) = (played_folder(), LARGEST_FILE as u64 + 1);
    File::create(folder.file(LATEST)).unwrap().set_len(length).unwrap();
    assert_eq!(folder.launch().view().moves, 5);
    assert_eq!(fs::metadata(folder.file(ASIDE)).unwrap().len(), length);
}

#[test]
fn a_folder_in_the_place_of_the_file_is_set_aside() {
    let folder = played_folder();
    fs::remove_file(folder.file(LATEST)).unwrap();
    fs::create_dir(folder.file(LATEST)).unwrap();
    assert_eq!(folder.launch().view().moves, 5);
    assert!(folder.file(ASIDE).is_dir());
    assert_eq!(folder.saved_moves(), 5);
}

#[test]
fn later_damage_does_not_replace_what_was_set_aside() {
    let folder = played_folder();
    for text in ["first", "second"] {
        folder.write(LATEST, text);
        assert_eq!(folder.launch().view().moves, 5);
    }
    assert_eq!(folder.read(ASIDE), b"first");
    assert_eq!(folder.read("baize.json.damaged-2"), b"second");
}

#[test]
fn with_both_copies_damaged_play_starts_afresh_and_both_are_kept() {
    let folder = played_folder();
    folder.write(LATEST, "latest");
    folder.write(PREVIOUS, "previous");
    let host = folder.launch();
    assert!(damage_told(&host).unwrap().total);
    host.play(Move::Draw);
    drop(host);
    assert_eq!(folder.saved_moves(), 1);
    assert_eq!(folder.read(ASIDE), b"latest");
    assert_eq!(folder.read(PREVIOUS_ASIDE), b"previous");
}

#[test]
fn an_unplayable_game_costs_neither_the_others_nor_the_records() {
    let (folder, win) = (Folder::new(), recorded_win());
    let host = folder.launch_and_play(win.moves.len());
    for game in [Game::Klondike1, Game::Klondike3] {
        host.open(game, 1);
        host.play(Move::Draw);
        host.session().flush();
    }
    drop(host);
    let spoil = |file: &mut Value| {
        *file.pointer_mut("/games/klondike-1/regular/play/moves").unwrap() = json!(["KS-f"]);
    };
    let damaged = edit(&folder, LATEST, spoil);
    edit(&folder, PREVIOUS, spoil);

    let host = folder.launch();
    let lost = vec![Part::SavedGame { game: Game::Klondike1, daily: false }];
    assert_eq!(damage_told(&host), Some(Damage { lost, total: false }));
    assert_eq!((host.view().deal.game, host.view().moves), (Game::Klondike3, 1));
    drop(host);
    let (_, fewest_moves) = folder.data(LATEST).ledger(win.game).records();
    assert_eq!(fewest_moves, Some(win.moves.len() as u32));
    assert_eq!(folder.read(ASIDE), damaged);
}

#[test]
fn a_file_that_went_through_an_editor_is_not_damage() {
    let folder = played_folder();
    let file: Value = serde_json::from_slice(&folder.read(LATEST)).unwrap();
    let text = format!("\u{feff}{file:#}").replace('\n', "\r\n");
    let utf_16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [text.into_bytes(), utf_16] {
        folder.write(LATEST, bytes);
        let host = folder.launch();
        assert_eq!((damage_told(&host), host.view().moves), (None, 6));
    }
}

#[test]
fn data_from_a_newer_version_is_never_written_to() {
    for latest_is_damaged in [false, true] {
        let folder = played_folder();
        edit(&folder, LATEST, make_newer);
        if latest_is_damaged {
            edit(&folder, PREVIOUS, make_newer);
            folder.write(LATEST, "");
        }
        let contents = || (folder.names(), folder.read(LATEST), folder.read(PREVIOUS));
        let before = contents();

        let host = folder.launch();
        let view = host.play(Move::Draw);
        assert_eq!((view.moves, view.saving), (1, Saving::NewerData));
        drop(host);
        assert_eq!(contents(), before);
    }
}

#[test]
fn a_newer_previous_copy_behind_an_older_file_is_kept() {
    let folder = played_folder();
    let newer = edit(&folder, PREVIOUS, make_newer);
    folder.launch().run(Request::Undo);
    assert_eq!(folder.saved_moves(), 7);
    assert_eq!(folder.read(PREVIOUS_ASIDE), newer);
}

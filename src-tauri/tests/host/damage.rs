//! Files that are damaged, or from a newer version.

use std::fs::{self, File};

use baize_engine::app::{Event, Request, Saving};
use baize_engine::limits::LARGEST_FILE;
use baize_engine::storage::{Damage, FORMAT_VERSION, Part};
use baize_engine::{Game, Move};
use baize_lib::storage::{RECENT, WHOLE};
use serde_json::{Value, json};

use crate::support::{Folder, Host, recorded_win};

/// Each file's two names, and the moves that are left without its latest save.
const FILES: [([&str; 2], u32); 2] = [(WHOLE, 6), (RECENT, 5)];

fn aside(name: &str) -> String {
    format!("{name}.damaged-1")
}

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

/// As a crash leaves it. The latest recent save has six moves, and the previous one five. The whole
/// has three, and the previous one none.
fn played_folder() -> Folder {
    let (folder, crashed) = (Folder::new(), Folder::new());
    drop(folder.launch_and_play(3));
    let host = folder.launch();
    for &next in &recorded_win().moves[3..6] {
        host.play(next);
        host.session().flush();
    }
    folder.contents().iter().for_each(|(name, bytes)| crashed.write(name, bytes));
    crashed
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
    for ([latest, previous], moves) in FILES {
        for (name, harm) in HARMS {
            let folder = played_folder();
            let damaged = harm(folder.read(latest));
            folder.write(latest, &damaged);

            let host = folder.launch();
            assert_eq!(damage_told(&host), Some(Damage { lost: vec![], total: false }), "{name}");
            assert_eq!(host.view().moves, moves, "{name}");
            drop(host);
            assert_eq!(folder.read(&aside(latest)), damaged, "{name}");
            assert!(folder.alone(previous).view().moves <= moves, "{name}");

            let host = folder.launch();
            assert_eq!((damage_told(&host), host.view().moves), (None, moves), "{name}");
        }
    }
}

#[test]
fn a_missing_file_comes_back_from_the_previous_copy() {
    for ([latest, _], moves) in FILES {
        let folder = played_folder();
        fs::remove_file(folder.file(latest)).unwrap();
        let host = folder.launch();
        assert!(damage_told(&host).is_some());
        assert_eq!(host.view().moves, moves);
    }
}

#[test]
fn a_file_past_the_limit_is_set_aside() {
    for ([latest, _], moves) in FILES {
        let (folder, length) = (played_folder(), LARGEST_FILE as u64 + 1);
        File::create(folder.file(latest)).unwrap().set_len(length).unwrap();
        assert_eq!(folder.launch().view().moves, moves);
        assert_eq!(fs::metadata(folder.file(&aside(latest))).unwrap().len(), length);
    }
}

#[test]
fn a_folder_in_the_place_of_the_file_is_set_aside() {
    for ([latest, _], moves) in FILES {
        let folder = played_folder();
        fs::remove_file(folder.file(latest)).unwrap();
        fs::create_dir(folder.file(latest)).unwrap();
        assert_eq!(folder.launch().view().moves, moves);
        assert!(folder.file(&aside(latest)).is_dir());
        assert_eq!(folder.alone(latest).view().moves, moves);
    }
}

#[test]
fn later_damage_does_not_replace_what_was_set_aside() {
    for ([latest, _], moves) in FILES {
        let folder = played_folder();
        for text in ["first", "second"] {
            folder.write(latest, text);
            assert_eq!(folder.launch().view().moves, moves);
        }
        assert_eq!(folder.read(&aside(latest)), b"first");
        assert_eq!(folder.read(&format!("{latest}.damaged-2")), b"second");
    }
}

#[test]
fn with_both_copies_damaged_play_goes_on_from_what_is_left_and_both_are_kept() {
    for (names, lost, total, moves) in [
        (RECENT.into(), vec![], false, 3),
        (WHOLE.into(), vec![Part::History], false, 6),
        ([WHOLE, RECENT].concat(), vec![], true, 0),
    ] {
        let folder = played_folder();
        names.iter().for_each(|name| folder.write(name, name));
        let host = folder.launch();
        assert_eq!(damage_told(&host), Some(Damage { lost, total }));
        host.play(Move::Draw);
        drop(host);
        assert_eq!(folder.saved_moves(), moves + 1);
        names.iter().for_each(|name| assert_eq!(folder.read(&aside(name)), name.as_bytes()));
    }
}

#[test]
fn losing_the_latest_whole_loses_no_game() {
    let folder = Folder::new();
    for sitting in 1..=4 {
        let host = folder.launch();
        for number in 0..3 {
            host.open(Game::Klondike1, 10 * sitting + number);
            host.play(Move::Draw);
            host.session().flush();
        }
        drop(host);
        let harmed = Folder::new();
        folder.contents().iter().for_each(|(name, bytes)| harmed.write(name, bytes));
        harmed.write(WHOLE[0], "");
        let played = harmed
            .launch()
            .session()
            .with_app(|app, _| app.log().figures(Game::Klondike1).played());
        assert_eq!(played, 3 * u64::from(sitting));
    }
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
        let id = file["tables"]["regular"]["klondike-1"]["id"].as_str().unwrap_or("none");
        if let Some(journal) = file.pointer_mut(&format!("/games/klondike-1/{id}/tries/0/6")) {
            *journal = json!("z0");
        }
    };
    let damaged = [WHOLE, RECENT].map(|names| names.map(|name| edit(&folder, name, spoil)));

    let host = folder.launch();
    let lost = vec![Part::SavedGame { game: Game::Klondike1, daily: false }];
    assert_eq!(damage_told(&host), Some(Damage { lost, total: false }));
    assert_eq!((host.view().deal.game, host.view().moves), (Game::Klondike3, 1));
    drop(host);
    let fewest_moves = folder.alone(WHOLE[0]).log().figures(win.game).fewest_moves;
    assert_eq!(fewest_moves, Some(win.moves.len() as u32));
    assert_eq!(
        [WHOLE[0], RECENT[0]].map(|name| folder.read(&aside(name))),
        damaged.map(|[it, _]| it)
    );
}

#[test]
fn a_file_that_went_through_an_editor_is_not_damage() {
    for name in [WHOLE[0], RECENT[0]] {
        let folder = played_folder();
        let file: Value = serde_json::from_slice(&folder.read(name)).unwrap();
        let text = format!("\u{feff}{file:#}").replace('\n', "\r\n");
        let utf_16 = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        for bytes in [text.into_bytes(), utf_16] {
            folder.write(name, bytes);
            let host = folder.launch();
            assert_eq!((damage_told(&host), host.view().moves), (None, 6));
        }
    }
}

#[test]
fn data_from_a_newer_version_is_never_written_to() {
    for (files, moves) in [(vec![WHOLE, RECENT], 1), (vec![WHOLE], 7), (vec![RECENT], 4)] {
        for latest_is_damaged in [false, true] {
            let folder = played_folder();
            for [latest, previous] in &files {
                edit(&folder, latest, make_newer);
                if latest_is_damaged {
                    edit(&folder, previous, make_newer);
                    folder.write(latest, "");
                }
            }
            let before = folder.contents();

            let host = folder.launch();
            let view = host.play(Move::Draw);
            assert_eq!((view.moves, view.saving), (moves, Saving::NewerData));
            drop(host);
            assert_eq!(folder.contents(), before);
        }
    }
}

#[test]
fn a_newer_previous_copy_behind_an_older_file_is_kept() {
    for [_, previous] in [WHOLE, RECENT] {
        let folder = played_folder();
        let newer = edit(&folder, previous, make_newer);
        folder.launch().run(Request::Undo);
        assert_eq!(folder.saved_moves(), 7);
        assert_eq!(folder.read(&aside(previous)), newer);
    }
}

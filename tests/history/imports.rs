//! Import adds, and never takes away.

use baize_engine::Game;
use baize_engine::app::{Answer, BackupSummary, Error};
use baize_engine::storage::{Document, FileError};
use serde_json::{Value, json};

use crate::player::{Player, recovered};

const DESK: &str = include_str!("../data/device-desk.json");
const PHONE: &str = include_str!("../data/device-phone.json");

fn summary(player: &mut Player) -> BackupSummary {
    match player.press("imports").answer {
        Some(Answer::Imports { current, .. }) => current,
        other => panic!("{other:?}"),
    }
}

#[test]
fn two_devices_of_format_2_add_up_either_way_round() {
    for (own, other) in [(PHONE, DESK), (DESK, PHONE)] {
        let mut player = Player::launch(recovered(own));
        let checked = player.app.check_backup(Document::from_text(other), player.now).unwrap();
        let Some(Answer::Backup { current, afterwards, new_games, .. }) = checked.answer else {
            panic!("{:?}", checked.answer)
        };
        assert_eq!(summary(&mut player), current);
        player.press("import");
        assert_eq!(summary(&mut player), afterwards);
        assert_eq!(current.played + new_games as u64, afterwards.played);
        assert_eq!((afterwards.won, afterwards.daily_wins), (9, 6));
        assert!(afterwards.unfinished >= 1, "{afterwards:?}");
    }
}

#[test]
fn an_old_file_counts_once_wherever_it_was_upgraded() {
    let files =
        [DESK, include_str!("../data/format-1.json"), include_str!("../data/format-2.json")];
    for file in files {
        let mut upgraded = Player::launch(recovered(file));
        let before = summary(&mut upgraded);
        let mut elsewhere = Player::device(1);
        elsewhere.import(file.as_bytes());
        assert_eq!(summary(&mut elsewhere), before);
        upgraded.import(elsewhere.backup().as_bytes());
        upgraded.import(file.as_bytes());
        assert_eq!(summary(&mut upgraded), before);
    }
}

#[test]
fn wins_between_imports_outlive_taking_them_all_back() {
    let mut player = Player::device(0);
    player.lose(Game::Klondike3);
    player.import(DESK.as_bytes());
    (0..2).for_each(|_| _ = player.win(Game::Klondike1, 90));
    player.import(PHONE.as_bytes());
    player.import(include_bytes!("../data/format-2.json"));
    let all = summary(&mut player);
    (0..3).for_each(|_| _ = player.press("take_back_import"));
    assert!(matches!(player.refused("take_back_import", json!({})), Error::Unavailable { .. }));
    assert_eq!(player.tally(Game::Klondike1), (2, 2, 0));
    assert_eq!(summary(&mut player).played, 3);
    (0..3).for_each(|_| _ = player.press("redo_import"));
    assert_eq!(summary(&mut player), all);
}

#[test]
fn settings_come_only_if_ticked_or_there_are_no_games() {
    let mut other = Player::device(1);
    other.set(json!({ "theme": "claret" }));
    other.win(Game::Klondike1, 90);
    let backup = other.backup();
    for (has_games, ticks, theme) in
        [(false, false, "claret"), (true, false, "baize"), (true, true, "claret")]
    {
        let mut player = Player::device(0);
        if has_games {
            player.draw(1);
        }
        player.app.check_backup(Document::from_text(&backup), player.now).unwrap();
        let view = player.run("import", json!({ "settings": ticks })).view;
        assert_eq!(json!(view.settings.theme), theme);
        assert_eq!(json!(player.press("take_back_import").view.settings.theme), "baize");
    }
}

#[test]
fn a_backup_that_came_as_a_message_imports() {
    let mut other = Player::device(1);
    other.win(Game::Klondike1, 90);
    let backup = other.backup();
    for text in [format!("Here it is:\n{backup}"), format!("```json\n{backup}```\n")] {
        let mut player = Player::device(0);
        player.import(text.as_bytes());
        assert_eq!(player.tally(Game::Klondike1), (1, 1, 0));
    }
    let quoted = backup.replace("\"version\":3", "\"version\":\"3\"");
    let refused = other.app.check_backup(Document::from_text(&quoted), other.now).unwrap_err();
    assert_eq!(refused, Error::File { problem: FileError::QuotedNumbers });
}

#[test]
fn an_old_game_in_progress_is_not_taken_for_an_earlier_loss_just_like_it() {
    let mut file: Value = serde_json::from_str(include_str!("../data/format-1.json")).unwrap();
    let (played, won, lost) = Player::launch_on(&file).tally(Game::Klondike1);
    let ledger = &mut file["games"]["klondike-1"];
    let play = ledger["regular"]["play"].clone();
    let loss = json!({
        "deal": play["deal"], "won": false, "coached": false, "endedAt": 1,
        "moves": play["moveCount"], "elapsedMs": play["elapsedMs"],
    });
    ledger["statistics"]["recent"].as_array_mut().unwrap().push(loss);
    ledger["statistics"]["lost"] = json!(ledger["statistics"]["lost"].as_u64().unwrap() + 1);
    assert_eq!(Player::launch_on(&file).tally(Game::Klondike1), (played + 1, won, lost + 1));
}

#[test]
fn a_peek_here_outlasts_an_import_that_had_marked_the_deal_already() {
    let [mut desk, mut phone] = [0, 1].map(Player::device);
    desk.open(Game::Klondike1, 1);
    desk.draw(1);
    desk.consult();
    phone.draw(1);
    phone.import(desk.backup().as_bytes());
    phone.open(Game::Klondike1, 1);
    phone.consult();
    assert!(phone.press("take_back_import").view.peeked);
}

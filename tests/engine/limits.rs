//! Each limit is accepted, and one past it is refused.

use baize_engine::Game::{self, Klondike1};
use baize_engine::Move;
use baize_engine::app::Error;
use baize_engine::data::{Document, FileError};
use baize_engine::limits::{DEEPEST_NESTING, LARGEST_FILE, MOST_MOVES};
use serde_json::{Value, json};

use crate::player::{Player, data_in};
use crate::support::way_to_finish;

fn with_moves(mut player: Player, moves: &[Move]) -> Value {
    let game = player.view().deal.game.to_string();
    let mut file = player.save();
    let play = &mut file["games"][game]["regular"]["play"];
    play["moves"] = json!(moves);
    play["cursor"] = json!(moves.len());
    play["moveCount"] = json!(moves.len());
    file
}

#[test]
fn a_file_may_be_as_large_as_the_limit() {
    let mut bytes = b"{}".to_vec();
    bytes.resize(LARGEST_FILE, b' ');
    assert!(Document::from_bytes(&bytes).is_ok());
    bytes.push(b' ');
    assert_eq!(Document::from_bytes(&bytes), Err(FileError::TooLarge { limit: LARGEST_FILE }));
}

#[test]
fn a_file_may_nest_as_deep_as_the_limit() {
    let nested = |depth: usize| "{\"a\":".repeat(depth) + r#""[{\"[{""# + &"}".repeat(depth);
    assert!(Document::from_bytes(nested(DEEPEST_NESTING).as_bytes()).is_ok());
    for text in [nested(DEEPEST_NESTING + 1), "[".repeat(1_000_000)] {
        assert_eq!(
            Document::from_bytes(text.as_bytes()),
            Err(FileError::TooDeep { limit: DEEPEST_NESTING })
        );
    }
}

#[test]
fn a_full_history_refuses_one_more_move_and_can_still_be_undone() {
    let mut player = Player::launch_on(&with_moves(Player::new(), &vec![Move::Draw; MOST_MOVES]));
    assert_eq!(player.refused("play", json!({ "move": "draw" })), Error::HistoryFull);
    player.press("undo");
    player.press("redo");
    assert_eq!(player.relaunched().view().moves as usize, MOST_MOVES + 2);
}

#[test]
fn a_saved_game_past_the_limit_is_refused() {
    let file = with_moves(Player::new(), &vec![Move::Draw; MOST_MOVES + 1]);
    let error = data_in(&file).unwrap_err();
    assert!(error.to_string().ends_with("more than 100000 moves"), "{error}");
}

#[test]
fn finish_plays_nothing_unless_all_of_it_fits() {
    let (number, moves) = way_to_finish(Klondike1);
    // 24 draws and the turn of the waste lead back to the deal.
    let idle = vec![Move::Draw; (MOST_MOVES - 1 - moves.len()) / 25 * 25];
    let file = with_moves(Player::at(Klondike1, number), &[idle, moves].concat());
    let mut player = Player::launch_on(&file);
    assert!(player.view().can_finish);
    assert_eq!(player.refused("finish", Value::Null), Error::HistoryFull);
}

/// Or else the app could write what it cannot read.
#[test]
fn the_most_that_the_app_keeps_fits_in_a_file() {
    let mut player = Player::new();
    for game in Game::ALL {
        for _ in 0..2 {
            player.run("new_deal", json!({ "game": game }));
            player.draw(1);
            player.open_daily(game, "2026-01-01");
            player.press("restart");
            player.draw(1);
        }
    }
    let with_full_histories = |text: String, plays: usize, bytes_a_move: usize| {
        assert_eq!(text.matches("\"draw\"").count(), plays);
        text.len() + plays * MOST_MOVES * bytes_a_move
    };
    let longest_move = "\"7H-t3\",".len();
    let backup = player.backup();
    let indent = backup.lines().filter_map(|line| line.find("\"draw\"")).max().unwrap();
    // The shelf, what a Reset cleared of it, and the dailies, in each game.
    let room_for_the_rest = (2 << 20) + 3 * 3 * 2 * MOST_MOVES;
    let largest = with_full_histories(backup, 12, indent + longest_move + "\r\n".len());
    assert!(largest + room_for_the_rest < LARGEST_FILE, "{largest}");
    let largest = with_full_histories(player.save().to_string(), 12, longest_move);
    assert!(largest + room_for_the_rest < LARGEST_FILE / 2, "{largest}");
}

#[test]
fn the_ways_back_from_imports_leave_half_the_file_for_the_data_in_use() {
    let mut file = with_moves(Player::new(), &vec![Move::Draw; MOST_MOVES]);
    let play = file["games"]["klondike-1"]["regular"]["play"].clone();
    for game in ["klondike-1", "klondike-3"] {
        for (slot, day) in [("regular", Value::Null), ("daily", "2026-01-01".into())] {
            let mut play = play.clone();
            (play["deal"]["game"], play["deal"]["day"]) = (game.into(), day);
            file["games"][game][slot] = json!({ "play": play, "replaced": { "play": play } });
        }
    }
    let (mut player, backup) = (Player::launch_on(&file), file.to_string());
    for command in ["import", "take_back_import", "import", "import"] {
        player.app.check_backup(Document::from_bytes(backup.as_bytes()), player.now).unwrap();
        player.press(command);
    }
    let stored = serde_json::to_vec(&player.app.take_changes().unwrap().stored()).unwrap();
    assert!(stored.len() < backup.len() + LARGEST_FILE / 2, "{}", stored.len());
    assert!(player.view().can_take_back_import);
}

#[test]
fn very_long_games_push_older_ones_off_the_shelf() {
    let mut player = Player::launch_on(&with_moves(Player::new(), &vec![Move::Draw; MOST_MOVES]));
    player.press("new_deal");
    player.draw(11);
    let mut file = player.save();
    let shelf = &mut file["games"]["klondike-1"]["shelf"];
    *shelf = vec![shelf[0].clone(); 9].into();
    let mut player = Player::launch_on(&file);
    player.press("new_deal");
    player.draw(11);
    assert_eq!(player.save()["games"]["klondike-1"]["shelf"].as_array().unwrap().len(), 2);
}

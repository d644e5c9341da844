//! Each limit is accepted, and one past it is refused.

use baize_engine::Game::{self, Klondike1};
use baize_engine::Move;
use baize_engine::app::Error;
use baize_engine::data::{self, Data, FileError};
use baize_engine::limits::{DEEPEST_NESTING, LARGEST_FILE, MOST_MOVES};
use serde_json::{Value, json};

use crate::player::Player;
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
    assert!(data::parse(&bytes).is_ok());
    bytes.push(b' ');
    assert_eq!(data::parse(&bytes), Err(FileError::TooLarge { limit: LARGEST_FILE }));
}

#[test]
fn a_file_may_nest_as_deep_as_the_limit() {
    let nested = |depth: usize| "{\"a\":".repeat(depth) + r#""[{\"[{""# + &"}".repeat(depth);
    assert!(data::parse(nested(DEEPEST_NESTING).as_bytes()).is_ok());
    for text in [nested(DEEPEST_NESTING + 1), "[".repeat(1_000_000)] {
        assert_eq!(
            data::parse(text.as_bytes()),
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
    let error = Data::from_file(file.as_object().unwrap()).unwrap_err();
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
        for day in ["2026-01-01", "2026-01-02"] {
            player.run("new_deal", json!({ "game": game }));
            player.draw(1);
            player.open_daily(game, day);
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
    for _ in 0..5 {
        player.import(backup.as_bytes());
    }
    let room_for_statistics = 2 << 20;
    for largest in [
        with_full_histories(backup, 12, indent + longest_move + "\r\n".len()),
        with_full_histories(player.save().to_string(), 36, longest_move),
    ] {
        assert!(largest + room_for_statistics < LARGEST_FILE, "{largest}");
    }
}

//! Each limit is accepted, and one past it is refused.

use baize_engine::Game::Klondike1;
use baize_engine::app::Error;
use baize_engine::limits::{DEEPEST_NESTING, LARGEST_FILE, MOST_MOVES};
use baize_engine::player::Data;
use baize_engine::storage::{Document, FileError, Part};
use baize_engine::{Move, packed};
use serde_json::{Value, json};

use crate::player::{Player, data_in, file_of, on_table, record_in};
use crate::support::way_to_finish;

fn with_moves(mut player: Player, moves: &[Move]) -> Value {
    let mut file = player.save();
    on_table(&mut file)["tries"] = json!([[1, 0, moves.len(), false, 0, 0, packed::pack(moves)]]);
    file
}

/// A player with this many lost games of so many draws, the oldest first, and one left unfinished
/// before them all. Each has its place as its number.
fn with_losses(count: u32, draws: usize) -> Player {
    let mut file = Player::new().save();
    for place in 0..=count {
        let at = 10 * (place + 1);
        file["games"]["klondike-1"][format!("{place:x}")] = json!({
            "number": place,
            "tries": [[at, 0, draws, false, 0, 0, ".".repeat(draws)]],
            "standing": (place > 0).then_some(at),
        });
    }
    Player::launch_on(&file)
}

fn numbers_with_moves(player: &Player) -> Vec<u32> {
    let records = player.app.log().listed(Klondike1).into_iter().map(|it| it.record);
    let kept = records.filter(|it| it.current().journal.is_some());
    kept.map(|it| it.deal().number().unwrap()).collect()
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
fn a_log_may_have_a_million_and_a_half_rows() {
    let read = |rows: usize| {
        let mut file = Player::new().save();
        file["games"] = json!({ "yukon": { "1": "ROWS" } });
        let text = file.to_string().replace(r#""ROWS""#, &format!("[{}0]", "[],".repeat(rows - 1)));
        Data::from_document(&Document::from_text(&text)?).map(drop)
    };
    assert_eq!(read(1_500_000), Ok(()));
    assert!(matches!(read(1_500_001), Err(FileError::Damaged { part: Part::History, .. })));
}

#[test]
fn a_part_of_an_old_file_may_have_no_more_rows_than_that() {
    let read = |rows: usize| {
        let mut file = crate::format::fixture();
        file["games"]["klondike-1"]["statistics"]["padding"] = "ROWS".into();
        let text = file.to_string().replace(r#""ROWS""#, &format!("[{}0]", "[],".repeat(rows - 1)));
        Data::from_document(&Document::from_text(&text)?).map(drop)
    };
    assert_eq!(read(1_499_000), Ok(()));
    let (part, detail) = (Part::Statistics { game: Klondike1 }, "it is too long".into());
    assert_eq!(read(1_500_001), Err(FileError::Damaged { part, detail }));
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
    assert!(error.to_string().ends_with("at most 100000 moves"), "{error}");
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

/// Or else the app could not save it. The bench `data` has the whole file.
#[test]
fn the_results_of_200_000_lost_games_leave_room_for_the_moves() {
    let mut player = Player::new();
    player.open(Klondike1, 99_999);
    player.wait(1);
    player.press("hint");
    player.draw(150);
    player.wait(600);
    player.press("new_deal");
    player.press("prove");
    let (mut file, id) = (player.save(), player.recent(Klondike1)[0].id);
    let record = record_in(&mut file, id);
    record["number"] = u32::MAX.into();
    (record["tries"][0][5], record["tries"][0][6]) = (0.into(), Value::Null);
    let mut written = file_of(&data_in(&file).unwrap());
    let entry = format!(r#""{id}":{},"#, record_in(&mut written, id));
    assert!(200_000 * entry.len() + (5 << 20) < LARGEST_FILE, "{entry}");
}

#[test]
fn importing_and_taking_back_over_and_over_takes_no_more_room() {
    let backup = with_losses(5, MOST_MOVES).backup();
    let mut player = Player::device(1);
    player.draw(1);
    for _ in 0..4 {
        player.import(backup.as_bytes());
        player.press("take_back_import");
    }
    let stored = player.backup().len();
    assert!(stored < backup.len() + MOST_MOVES, "{stored}");
    player.press("redo_import");
    assert_eq!(player.tally(Klondike1), (7, 0, 5));
}

#[test]
fn the_oldest_ended_games_give_up_their_moves_and_keep_their_results() {
    // The first fills the room that 5,000 games may take, and the second the room for more.
    for (count, draws, kept) in [(110, MOST_MOVES, 104), (5_300, 1_000, 5_041)] {
        let mut player = with_losses(count, draws);
        let expected: Vec<u32> = [0].into_iter().chain(count + 1 - kept..=count).collect();
        assert_eq!(numbers_with_moves(&player), expected);
        assert_eq!(player.tally(Klondike1), (u64::from(count) + 1, 0, count.into()));
    }
}

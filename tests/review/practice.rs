//! Trying a reviewed game again.

use baize_engine::Game::Klondike3;
use baize_engine::app::ClockState;
use serde_json::{Value, json};

use crate::games::BOTCHED;
use crate::player::{Player, game_in};
use crate::support::win_of;

fn practising(mut player: Player, at: usize) -> Player {
    player.request("review", Value::Null);
    let view = player.request("practise", json!({ "at": at })).view;
    assert_eq!(view.practice.map(|practice| practice.from), Some(at));
    player
}

#[test]
fn it_leaves_the_game_and_the_stored_data_as_they_were() {
    let mut player = BOTCHED.unreviewed();
    let (game, stored) = (game_in(player.view()), player.backup());
    let mut player = practising(player, 2);
    player.wait(60);
    player.refused("undo", Value::Null);
    player.refused("take_back", Value::Null);
    player.play_all(&BOTCHED.moves[2..6]);
    player.press("undo");
    assert_eq!(player.press("resume").view.clock, ClockState::Idle);
    assert_eq!(player.press("restart").view.moves, 2);
    player.play_all(&BOTCHED.moves[2..]);
    assert_eq!(player.backup(), stored);

    for way_out in ["leave_practice", "new_deal"] {
        player = practising(player, 1);
        let response = player.request(way_out, Value::Null);
        assert_eq!(response.view.practice, None);
        assert_eq!(format!("{:?}", game_in(response.view)), format!("{game:?}"));
        assert_eq!(player.backup(), stored);
    }
}

#[test]
fn a_win_in_practice_is_not_counted() {
    let (mut player, win) = (Player::new(), win_of(Klondike3));
    player.win(Klondike3, 100);
    let stored = player.backup();
    let mut player = practising(player, 5);
    player.play_all(&win.moves[5..]);
    assert!(player.view().win.is_some());
    assert_eq!((player.tally(Klondike3), player.backup()), ((1, 1, 0), stored));
    player.refused("practise", json!({ "at": win.moves.len() }));
}

#[test]
fn it_leaves_no_mark_even_if_it_shows_a_card_that_the_game_had_not() {
    let mut player = Player::at(Klondike3, 1);
    player.draw(2);
    let mut player = practising(player, 0);
    player.draw(3);
    let view = player.request("leave_practice", Value::Null).view;
    assert_eq!((view.peeked, view.moves), (false, 2));
}

#[test]
fn a_retry_is_told_how_it_compares() {
    let mark = BOTCHED.review.marks.iter().max_by_key(|mark| mark.weighed.cost).unwrap();
    let mut player = practising(BOTCHED.reviewed(), mark.at);
    assert_eq!(
        (player.practice().replaces, player.practice().weighed),
        (Some(mark.weighed.after), None)
    );
    player.play_all(&[BOTCHED.moves[mark.at]]);
    assert!(player.view().practice.unwrap().is_weighing);
    assert_eq!(player.practice().weighed.unwrap().cost, mark.weighed.cost);
    player.press("undo");
    while player.practice().weighed.is_none() {
        player.press("advise");
        player.request("follow_advice", json!({ "way": 0 }));
    }
    assert_eq!(player.practice().weighed.unwrap().grade, None);
}

#[test]
fn a_relaunch_in_practice_opens_the_players_own_game() {
    let mut player = practising(BOTCHED.unreviewed(), 1);
    assert_eq!(player.relaunched().view().moves as usize, BOTCHED.moves.len());
}

//! Moves that come several to a press: sending cards home, Undo of a whole turn, and early finish.

use baize_engine::Deal;
use baize_engine::Game::{self, AgnesBernauer, Klondike1, Klondike3};
use baize_engine::assist::{Hint, hint};
use baize_engine::{Move, Table, Target};
use serde_json::{Value, json};

use crate::player::Player;

/// Two Aces show at the deal.
fn two_aces() -> Player {
    Player::at(Klondike3, 56)
}

fn played(player: &mut Player) -> Value {
    player.report("played_moves", Value::Null)["moves"].clone()
}

#[test]
fn sending_home_plays_every_safe_card_and_one_undo_takes_them_back() {
    let mut player = two_aces();
    let dealt = player.view().table;
    let sent = player.request("send_home", Value::Null).view;
    assert_eq!(played(&mut player), json!(["AD-f", "AH-f"]));
    assert_eq!(sent.moves, 2);
    assert!(player.request("send_home", Value::Null).events.is_empty());

    let undone = player.request("undo", Value::Null).view;
    assert_eq!((undone.table, undone.moves, undone.can_undo), (dealt, 3, false));
    let redone = player.request("redo", Value::Null).view;
    assert_eq!((redone.table, redone.moves, redone.can_redo), (sent.table, 4, false));
}

#[test]
fn a_move_made_again_by_hand_is_no_part_of_the_turn_that_redo_completes() {
    let mut player = two_aces();
    for command in ["send_home", "undo"] {
        player.request(command, Value::Null);
    }
    player.request("play", json!({ "move": "AD-f" }));
    player.request("redo", Value::Null);
    let mut player = player.relaunched();
    player.request("undo", Value::Null);
    assert_eq!(played(&mut player), json!(["AD-f"]));
}

fn after_auto_play() -> Player {
    let mut player = two_aces();
    player.set(json!({ "autoPlay": true }));
    player.draw(1);
    assert_eq!(played(&mut player), json!(["draw", "AD-f", "AH-f"]));
    player
}

#[test]
fn a_turn_is_still_one_after_a_launch_and_in_a_resumed_game() {
    let mut relaunched = after_auto_play().relaunched();
    let mut resumed = after_auto_play();
    for _ in 0..2 {
        resumed.press("new_deal");
        resumed.draw(1);
    }
    let kept = resumed
        .recent(Klondike3)
        .into_iter()
        .find(|game| game.deal.number().unwrap() == 56)
        .unwrap();
    resumed.resume(&kept);
    for player in [&mut relaunched, &mut resumed] {
        player.request("undo", Value::Null);
        assert_eq!(played(player), json!([]));
        player.draw(1);
        assert_eq!(played(player), json!(["draw", "AD-f", "AH-f"]), "auto-play goes on");
    }
}

#[test]
fn rewinding_can_stop_inside_a_turn() {
    let mut player = after_auto_play();
    player.run("rewind", json!({ "to": 2 }));
    assert_eq!(played(&mut player), json!(["draw", "AD-f"]));
}

#[test]
fn moves_made_by_hand_are_undone_one_by_one() {
    let mut player = two_aces();
    player.request("send_home", Value::Null);
    player.request("undo", Value::Null);
    player.play("AD-f AH-f");
    player.request("undo", Value::Null);
    assert_eq!(played(&mut player), json!(["AD-f"]));
}

/// Hint's moves up to the first position in which no column hides a card.
fn opened_by_hint(game: Game, number: u32) -> Option<(Vec<Move>, Table)> {
    let (mut table, mut moves) = (Deal::numbered(game, number).table(), Vec::new());
    while table.columns().any(|pile| table.face_down(pile) > 0) {
        let Hint::Play(next) = hint(&table, false) else { return None };
        table.play(next).unwrap();
        moves.push(next);
    }
    Some((moves, table))
}

fn draws_and_foundations_win(table: &Table) -> bool {
    let (mut open, mut seen) = (vec![table.clone()], std::collections::HashSet::new());
    while let Some(table) = open.pop() {
        if table.is_won() {
            return true;
        }
        for next in table.legal_moves() {
            let mut after = table.clone();
            after.play(next).unwrap();
            if !matches!(next, Move::Card { to: Target::Column(_), .. })
                && seen.insert(after.clone())
            {
                open.push(after);
            }
        }
    }
    false
}

#[test]
fn early_finish_comes_as_soon_as_every_column_card_shows() {
    let opened = |number| Some((number, opened_by_hint(Klondike1, number)?.0));
    let (number, mut moves) = (0..).find_map(opened).unwrap();
    let last = moves.pop().unwrap();
    let mut player = Player::at(Klondike1, number);
    player.set(json!({ "earlyFinish": true }));
    player.play_all(&moves);
    assert!(!player.view().can_finish);
    player.play_all(&[last]);
    assert!(player.view().can_finish);

    player.set(json!({ "earlyFinish": false }));
    assert!(!player.view().can_finish);
    player.refused("finish", Value::Null);

    player.set(json!({ "earlyFinish": true }));
    let view = player.press("finish").view;
    assert!(view.win.is_some());
    let line = played(&mut player).as_array().unwrap()[moves.len() + 1..].to_vec();
    assert!(line.contains(&json!("draw")));
    assert_eq!(view.moves as usize, moves.len() + 1 + line.len(), "each of them counts");
}

#[test]
fn in_turn_3_it_is_offered_exactly_when_draws_and_foundation_moves_win() {
    let mut offers = [0, 0];
    for number in 0..400 {
        let Some((moves, table)) = opened_by_hint(Klondike3, number) else { continue };
        let mut player = Player::at(Klondike3, number);
        player.play_all(&moves);
        player.set(json!({ "earlyFinish": true }));
        let is_offered = player.view().can_finish;
        assert_eq!(is_offered, draws_and_foundations_win(&table), "deal {number}");
        assert!(!is_offered || player.press("finish").view.win.is_some());
        offers[usize::from(is_offered)] += 1;
    }
    assert!(offers[0] > 0 && offers[1] > 0, "{offers:?}");
}

#[test]
fn agnes_has_no_early_finish() {
    let mut player = Player::at(AgnesBernauer, 249);
    player.set(json!({ "earlyFinish": true }));
    assert!(!player.view().can_finish);
}

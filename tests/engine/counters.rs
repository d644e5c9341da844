//! Moves, the clock, Undo and Redo.

use baize_engine::Game::{AgnesBernauer, Klondike1, Klondike3};
use baize_engine::app::ClockState::{self, Idle, Paused, Running};
use baize_engine::app::Event;
use serde_json::{Value, json};

use crate::player::{Player, game_in};

fn clock_after(player: &mut Player, seconds: u64) -> (ClockState, u64) {
    player.wait(seconds);
    let view = player.view();
    (view.clock, view.elapsed_ms / 1000)
}

#[test]
fn every_move_draw_undo_and_redo_counts_one() {
    let mut player = Player::at(Klondike3, 1);
    player.play("AS-f");
    // Eight draws, and the turn of the waste.
    player.draw(9);
    player.press("undo");
    player.press("redo");
    player.press("hint");
    player.refused("play", json!({ "move": "KS-f" }));
    assert_eq!(player.view().moves, 12);
}

#[test]
fn agnes_deals_three_times_and_then_the_stock_is_no_move() {
    let mut player = Player::at(AgnesBernauer, 1);
    for deals_left in [3, 2, 1] {
        assert_eq!(player.view().table.deals_left, Some(deals_left));
        player.draw(1);
    }
    let view = player.view();
    assert_eq!((view.moves, view.table.deals_left, view.table.draw), (3, Some(0), None));
    player.refused("play", json!({ "move": "draw" }));
}

#[test]
fn redo_lasts_until_a_different_move() {
    let mut player = Player::at(Klondike1, 1);
    player.refused("undo", Value::Null);
    player.draw(3);
    player.refused("redo", Value::Null);
    assert_eq!(player.run("rewind", json!({ "to": 0 })).view.moves, 6);
    player.refused("rewind", json!({ "to": 4 }));
    player.play("draw");
    assert!(player.view().can_redo);
    player.play("AS-f");
    assert!(!player.view().can_redo);
}

#[test]
fn the_clock_starts_with_the_first_move() {
    let mut player = Player::at(Klondike1, 1);
    player.press("resume");
    player.press("hint");
    player.refused("play", json!({ "move": "KS-f" }));
    assert_eq!(clock_after(&mut player, 60), (Idle, 0));
    player.draw(1);
    assert_eq!(clock_after(&mut player, 7), (Running, 7));
}

#[test]
fn pause_and_hiding_stop_the_clock_and_a_move_or_resume_starts_it() {
    let stops: [fn(&mut Player); 2] = [|p| drop(p.press("pause")), |p| p.app.suspend(p.now)];
    let starts: [fn(&mut Player); 3] =
        [|p| drop(p.press("resume")), |p| p.draw(1), |p| drop(p.press("undo"))];
    for (stop, start) in stops.into_iter().flat_map(|stop| starts.map(|start| (stop, start))) {
        let mut player = Player::at(Klondike1, 1);
        player.draw(1);
        player.save();
        player.wait(5);
        stop(&mut player);
        assert_eq!(clock_after(&mut player, 600), (Paused, 5));
        assert_eq!(player.relaunched().view().elapsed_ms, 5000);
        start(&mut player);
        assert_eq!(clock_after(&mut player, 3), (Running, 8));
    }
}

#[test]
fn winning_stops_the_clock_for_good() {
    let mut player = Player::new();
    player.win(AgnesBernauer, 90);
    player.press("resume");
    assert_eq!(clock_after(&mut player, 60), (Idle, 90));
}

#[test]
fn the_systems_clock_does_not_time_a_game() {
    let mut player = Player::at(Klondike1, 1);
    player.draw(1);
    for unix_ms in [0, u64::MAX] {
        player.now.unix_ms = unix_ms;
        assert_eq!(player.view().elapsed_ms, 0);
    }
    player.press("new_deal");
    player.draw(11);
    assert_eq!(player.relaunched().tally(Klondike1), (2, 0, 1));
}

#[test]
fn time_passing_is_no_reason_to_save() {
    let mut player = Player::at(Klondike1, 1);
    player.draw(1);
    player.save();
    clock_after(&mut player, 60);
    assert!(!player.app.has_changes());
}

#[test]
fn restart_lays_the_deal_out_afresh() {
    let mut player = Player::at(Klondike1, 1);
    let fresh = game_in(player.view());
    player.play("AS-f draw");
    player.wait(30);
    assert!(matches!(player.press("restart").events[..], [Event::Dealt, Event::Restarted]));
    assert_eq!(clock_after(&mut player, 30), (Idle, 0));
    assert_eq!(game_in(player.view()), fresh);
}

#[test]
fn each_game_waits_with_its_own_time_and_history() {
    let mut player = Player::new();
    let left = [(Klondike1, 10), (AgnesBernauer, 20), (Klondike3, 30)].map(|(game, seconds)| {
        player.open(game, 1);
        player.draw(2);
        player.press("undo");
        player.wait(seconds);
        (game, game_in(player.view()))
    });
    player.app.suspend(player.now);

    let mut player = player.relaunched();
    assert_eq!(player.view().deal.game, Klondike3);
    assert_eq!(clock_after(&mut player, 60), (Paused, 30));
    for (game, as_left) in left {
        assert_eq!(game_in(player.switch_to(game).view), as_left);
        assert_eq!(player.press("redo").view.clock, Running);
        assert_eq!(player.tally(game), (1, 0, 0));
    }
}

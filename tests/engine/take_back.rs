//! Slips of the thumb: New game, Restart or another deal over a game in progress.

use baize_engine::Game::{AgnesBernauer, Klondike1};
use baize_engine::app::{Address, ClockState, Event, Overview};
use serde_json::{Value, json};

use crate::player::{Player, game_in};

/// But for the mark of a game that has been taken up again, and has had no move since.
pub fn as_before(mut overview: Overview) -> Overview {
    overview.regular.iter_mut().chain(&mut overview.daily).for_each(|it| it.is_resumed = false);
    overview
}

/// One game won, and another under way with a move to redo.
fn on_a_streak() -> Player {
    let mut player = Player::new();
    player.win(Klondike1, 100);
    player.open(Klondike1, 1);
    player.play("AS-f draw draw");
    player.wait(20);
    player.press("undo");
    player
}

#[test]
fn each_slip_is_taken_back_in_one_step_even_after_a_relaunch() {
    let slips: [fn(&mut Player); 4] = [
        |player| drop(player.press("new_deal")),
        |player| drop(player.press("restart")),
        |player| drop(player.open(Klondike1, 9)),
        |player| player.app.open_link(&Address::from_query("game=klondike-1&deal=9"), player.now),
    ];
    for slip in slips {
        let mut player = on_a_streak();
        let before = (player.view(), player.overview(Klondike1));
        slip(&mut player);
        player.wait(60);
        assert_eq!(player.view().take_back, Some(before.0.deal));

        let mut player = player.relaunched();
        let view = player.press("take_back").view;
        assert_eq!((view.clock, view.take_back), (ClockState::Paused, None));
        assert_eq!(
            (game_in(view), as_before(player.overview(Klondike1))),
            (game_in(before.0), before.1)
        );
    }
}

#[test]
fn several_slips_in_a_row_still_lead_back_to_the_game() {
    let mut player = on_a_streak();
    let before = (game_in(player.view()), player.overview(Klondike1));
    for button in ["restart", "new_deal", "new_deal", "restart"] {
        player.press(button);
    }
    assert_eq!(player.tally(Klondike1), (2, 1, 1));
    assert_eq!(
        (game_in(player.press("take_back").view), as_before(player.overview(Klondike1))),
        before
    );
}

#[test]
fn the_offer_lasts_for_ten_moves_of_the_new_game() {
    let [mut in_time, mut too_late] = [10, 11].map(|moves| {
        let mut player = on_a_streak();
        player.press("new_deal");
        player.draw(moves);
        assert_eq!(player.tally(Klondike1), (3, 1, 1));
        player
    });
    in_time.press("take_back");
    // The game that left for it is unfinished.
    assert_eq!(in_time.tally(Klondike1), (3, 1, 0));
    too_late.refused("take_back", Value::Null);
}

#[test]
fn a_deal_with_no_move_is_not_offered_back() {
    let reply = Player::new().press("new_deal");
    assert!(reply.events.iter().all(|event| *event == Event::Dealt));
    assert_eq!(reply.view.take_back, None);
}

#[test]
fn a_link_over_a_game_that_is_off_the_table_can_be_taken_back_too() {
    let mut player = on_a_streak();
    let before = game_in(player.view());
    player.switch_to(AgnesBernauer);
    assert!(matches!(player.open(Klondike1, 9).events[..], [Event::Dealt, Event::GaveUp { .. }]));
    assert_eq!(game_in(player.press("take_back").view), before);
}

#[test]
fn restarting_to_ask_the_coach_marks_the_game_that_comes_back() {
    let mut player = on_a_streak();
    player.press("restart");
    player.set(json!({ "liveCoach": true }));
    player.draw(1);
    player.consult();
    assert!(player.press("take_back").view.peeked);
}

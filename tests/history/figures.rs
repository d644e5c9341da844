//! Every figure follows from the games, in the order that they ended.

use baize_engine::Game;
use baize_engine::player::Outcome;
use serde_json::json;

use crate::player::{Player, recovered};
use crate::support::win_of;

const AGNES: Game = Game::AgnesBernauer;
/// A deal of Agnes Bernauer that has no win.
const HOPELESS: u32 = 14;

fn streaks(player: &mut Player, game: Game) -> (u64, u64) {
    let statistics = player.overview(game).statistics;
    (statistics.streak, statistics.best_streak)
}

fn give_up_hopeless(player: &mut Player) {
    player.open(AGNES, HOPELESS);
    player.draw(1);
    player.press("new_deal");
}

#[test]
fn a_never_winnable_deal_ends_no_streak_whenever_that_is_proved() {
    let mut player = Player::new();
    for played in 1..=321 {
        if played % 10 == 0 { give_up_hopeless(&mut player) } else { _ = player.win(AGNES, 60) }
    }
    player.press("prove");
    let overview = player.overview(AGNES);
    assert_eq!(streaks(&mut player, AGNES), (289, 289));
    assert_eq!((overview.played, overview.statistics.never_winnable), (321, 32));
    assert_eq!(overview.win_rate, Some(1.0));
}

#[test]
fn resuming_a_never_winnable_deal_keeps_the_streak() {
    let mut player = Player::new();
    (0..2).for_each(|_| _ = player.win(AGNES, 60));
    give_up_hopeless(&mut player);
    (0..2).for_each(|_| _ = player.win(AGNES, 60));
    player.press("prove");
    assert_eq!(streaks(&mut player, AGNES), (4, 4));
    let hopeless = player.recent(AGNES).remove(2);
    assert_eq!(hopeless.outcome, Outcome::NeverWinnable);
    player.resume(&hopeless);
    assert_eq!(streaks(&mut player, AGNES), (4, 4));
}

#[test]
fn a_look_at_an_old_lost_game_costs_no_streak() {
    let (mut player, game) = (Player::new(), Game::Klondike1);
    player.lose(game);
    (0..3).for_each(|_| _ = player.win(game, 60));
    let win = win_of(game);
    player.open(game, win.number);
    player.play_all(&win.moves[..30]);
    let rows = player.recent(game);
    player.resume(&rows[4]);
    player.resume(&rows[0]);
    player.play_all(&win.moves[30..]);
    assert_eq!(streaks(&mut player, game), (4, 4));
    assert_eq!(player.tally(game), (5, 4, 1));
}

#[test]
fn a_reset_taken_back_brings_its_loss_back_beside_later_play() {
    let (mut player, game) = (Player::new(), Game::Klondike1);
    player.lose(game);
    assert_eq!(player.overview(game).clearable, 1);
    player.run("reset_statistics", json!({ "game": game }));
    player.draw(12);
    assert_eq!((player.tally(game), player.overview(game).clearable), ((1, 0, 0), 0));
    player.press("restart");
    player.run("take_back_reset", json!({ "game": game }));
    assert_eq!(player.tally(game), (2, 0, 1));
}

#[test]
fn a_daily_deal_that_was_left_is_listed_as_unfinished() {
    let mut player = Player::new();
    player.open_daily(AGNES, "2026-12-19");
    player.draw(1);
    player.win_daily(AGNES, "2026-12-20");
    let outcomes: Vec<_> = player.recent(AGNES).iter().map(|it| it.outcome).collect();
    assert_eq!(outcomes, [Outcome::Won, Outcome::Unfinished]);
    let overview = player.overview(AGNES);
    assert_eq!((overview.played, overview.statistics.unfinished), (2, 1));
}

#[test]
fn a_deal_that_two_tabs_played_is_lost_once() {
    let (mut first, game) = (Player::at(Game::Klondike1, 5), Game::Klondike1);
    first.draw(1);
    let mut second = Player::launch(recovered(&first.save().to_string()));
    first.press("new_deal");
    first.draw(1);
    second.wait(9);
    second.draw(2);
    first.app.absorb_recent(&second.app.recent(), first.now);
    second.app.absorb_recent(&first.app.recent(), second.now);
    for tab in [&mut first, &mut second] {
        tab.press("new_deal");
        let number = |it: &&baize_engine::app::RecentGame| json!(it.deal)["number"] == 5;
        assert_eq!(tab.recent(game).iter().filter(number).count(), 1);
        assert_eq!(tab.tally(game).0, 2);
    }
}

#[test]
fn a_peek_marks_the_cards_in_every_game_and_for_good() {
    let win = win_of(Game::Klondike1);
    let mut player = Player::at(Game::Klondike3, win.number);
    player.consult();
    for number in 0..1_001 {
        player.open(Game::Klondike3, number + 50_000);
        player.set(json!({ "liveCoach": true }));
        player.set(json!({ "liveCoach": false }));
    }
    let mut player = player.relaunched();
    assert!(player.win(Game::Klondike1, 60).peeked);
    assert_eq!(player.overview(Game::Klondike1).statistics.best_time_ms, None);
}

#[test]
fn a_loss_that_is_resumed_and_restarted_with_no_move_keeps_its_place() {
    let (mut player, game) = (Player::new(), Game::Klondike1);
    player.lose(game);
    player.win(game, 60);
    let (before, lost) = (player.overview(game).statistics, player.recent(game).remove(1));
    player.resume(&lost);
    player.press("restart");
    player.press("new_deal");
    assert_eq!((player.overview(game).statistics, before.streak), (before, 1));
}

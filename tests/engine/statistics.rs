//! Records, and what counts as played, won and lost.

use baize_engine::Game::{AgnesBernauer as AGNES, Klondike1, Klondike3};
use baize_engine::app::{Records, TrySummary, Win};
use baize_engine::player::{Figures, Outcome};
use serde_json::json;

use crate::player::{Player, TODAY};
use crate::support::win_of;

/// Wins Agnes with some moves wasted, and returns what the win panel says.
fn win(player: &mut Player, seconds: u64, detours: usize) -> Win {
    let last = player.nearly_win(AGNES);
    for button in ["undo", "redo"].repeat(detours) {
        player.press(button);
    }
    player.wait(seconds);
    player.play_all(&[last]);
    player.view().win.unwrap()
}

#[test]
fn a_win_is_marked_with_just_the_records_that_it_beats() {
    let mut player = Player::new();
    for (seconds, detours, time, moves) in [
        (100, 2, true, true),
        (100, 2, false, false),
        (120, 3, false, false),
        (90, 3, true, false),
        (95, 0, false, true),
    ] {
        assert_eq!(win(&mut player, seconds, detours).records, Records { time, moves });
    }
    let Win { best_time_ms, fewest_moves, .. } = player.view().win.unwrap();
    assert_eq!((best_time_ms, fewest_moves), (Some(90_000), Some(76)));
    assert_eq!(player.overview(AGNES).average_time_ms, Some(101_000));
}

#[test]
fn each_game_has_its_own_records() {
    let mut player = Player::new();
    player.win(Klondike1, 10);
    assert!(player.win(Klondike3, 500).win.unwrap().records.time);
    assert_eq!(player.tally(AGNES), (0, 0, 0));
}

#[test]
fn a_coached_win_counts_but_sets_no_record() {
    let mut player = Player::at(AGNES, win_of(AGNES).number);
    player.set(json!({ "liveCoach": true }));
    player.draw(1);
    player.consult();
    player.set(json!({ "liveCoach": false }));
    player.press("undo");
    assert!(player.press("restart").view.peeked);
    let none = Win {
        records: Records::default(),
        best_time_ms: None,
        fewest_moves: None,
        led: false,
        accuracy: None,
    };
    assert_eq!(win(&mut player, 10, 0), none);
    assert_eq!(player.tally(AGNES), (1, 1, 0));
}

#[test]
fn a_relaunch_on_the_winning_move_neither_loses_nor_repeats_the_result() {
    let mut player = Player::new();
    let won = player.win(Klondike1, 100).win;
    let mut player = player.relaunched();
    assert_eq!(player.view().win, won);
    assert_eq!(player.tally(Klondike1), (1, 1, 0));
    player.press("new_deal");
    assert_eq!(player.relaunched().tally(Klondike1), (1, 1, 0));
}

#[test]
fn a_game_is_played_from_its_first_move_and_lost_when_given_up() {
    let mut player = Player::new();
    player.press("new_deal");
    assert_eq!(player.tally(Klondike1), (0, 0, 0));
    assert_eq!(player.overview(Klondike1).win_rate, None);
    player.draw(1);
    player.press("undo");
    player.switch_to(AGNES);
    assert_eq!(player.tally(Klondike1), (1, 0, 0));
    player.open(Klondike1, 5);
    assert_eq!(player.tally(Klondike1), (1, 0, 1));
    player.draw(30);
    assert_eq!(player.tally(Klondike1), (2, 0, 1));
}

#[test]
fn restart_is_neither_a_loss_nor_a_second_game() {
    let mut player = Player::at(Klondike1, win_of(Klondike1).number);
    for draws in [1, 30, 0] {
        player.draw(draws);
        player.press("restart");
        assert_eq!(player.tally(Klondike1), (1, 0, 0));
    }
    player.win(Klondike1, 10);
    assert_eq!(player.tally(Klondike1), (1, 1, 0));
}

#[test]
fn restart_does_not_hide_a_loss() {
    let mut player = Player::new();
    player.draw(1);
    player.press("restart");
    player.press("new_deal");
    assert_eq!(player.tally(Klondike1), (1, 0, 1));
}

#[test]
fn restart_after_a_win_is_another_game() {
    let mut player = Player::new();
    player.win(AGNES, 10);
    assert_eq!(player.press("restart").view.take_back, None);
    assert_eq!(player.tally(AGNES), (1, 1, 0));
    player.draw(1);
    assert_eq!(player.tally(AGNES), (2, 1, 0));
}

#[test]
fn streaks_and_the_rate_follow_the_results() {
    let mut player = Player::new();
    for (wins, streaks) in [(true, (1, 1)), (true, (2, 2)), (false, (0, 2)), (true, (1, 2))] {
        if wins {
            player.win(AGNES, 10);
        } else {
            player.lose(AGNES);
        }
        let statistics = player.overview(AGNES).statistics;
        assert_eq!((statistics.streak, statistics.best_streak), streaks);
        assert_eq!(player.recent(AGNES)[0].outcome == Outcome::Won, wins);
    }
    assert_eq!(player.overview(AGNES).win_rate, Some(0.75));
}

#[test]
fn all_games_are_listed_newest_first_and_can_be_replayed() {
    let mut player = Player::new();
    for number in 0..=230 {
        player.open(Klondike3, number);
        player.draw(2);
        player.wait(4);
    }
    let mut relaunched = player.relaunched();
    let recent = relaunched.recent(Klondike3);
    assert_eq!(relaunched.tally(Klondike3), (231, 0, 230));
    assert!(recent.iter().map(|game| game.deal.number().unwrap()).eq((0..=230).rev()));
    let (last, played_at) = (&recent[1], Some(player.now.unix_ms - 8000));
    assert_eq!(last.last, TrySummary { moves: 2, elapsed_ms: 4000, played_at });
    let replay = player.run("deal_again", json!({ "id": last.id })).view;
    assert_eq!((replay.deal, replay.moves), (last.deal, 0));
}

#[test]
fn losses_that_format_1_held_open_are_listed_in_the_order_that_they_happened() {
    for (later_by, is_daily) in [(-1, [false, true]), (1, [true, false])] {
        let mut file = crate::format::fixture();
        let ledger = &mut file["games"]["klondike-3"];
        // 1.0 gave up one day for another.
        let mut day = ledger["daily"]["play"].clone();
        day["deal"]["day"] = json!("2026-12-24");
        let at = ledger["regular"]["replaced"]["givenUpAt"].as_i64().unwrap() + later_by;
        ledger["daily"]["replaced"] = json!({ "play": day, "givenUpAt": at });
        let mut lost = Player::launch_on(&file).recent(Klondike3);
        lost.retain(|game| game.outcome == Outcome::Lost);
        assert_eq!(Vec::from_iter(lost.iter().map(|game| game.deal.day.is_some())), is_daily);
    }
}

#[test]
fn reset_clears_one_games_figures_and_keeps_its_game_and_calendar() {
    let mut player = Player::new();
    player.win(AGNES, 10);
    player.win_daily(Klondike1, TODAY);
    player.lose(Klondike1);
    player.draw(2);
    player.run("reset_statistics", json!({ "game": Klondike1 }));

    let mut player = player.relaunched();
    let overview = player.overview(Klondike1);
    assert_eq!(overview.statistics, Figures { unfinished: 1, ..Figures::default() });
    assert_eq!((overview.regular.unwrap().moves, overview.days_won.len()), (2, 1));
    assert_eq!(player.tally(AGNES), (1, 1, 0));
    player.draw(20);
    assert_eq!(player.tally(Klondike1), (1, 0, 0));
    assert_eq!(player.open_daily(Klondike1, TODAY).view.win.unwrap().records, Records::default());
}

//! The daily deal's own slot, calendar and streak.

use baize_engine::Game::{AgnesBernauer, Klondike1};

use baize_engine::app::Event;
use baize_engine::player::Outcome;
use serde_json::{Value, json};

use crate::player::{Player, TODAY, game_in};

#[test]
fn the_daily_deal_and_the_other_game_cost_each_other_nothing() {
    let mut player = Player::at(Klondike1, 1);
    player.draw(3);
    let regular = game_in(player.view());
    assert_eq!(player.open_daily(Klondike1, TODAY).view.take_back, None);
    player.draw(5);
    let daily = player.view();

    let mut player = player.relaunched();
    assert_eq!(game_in(player.view()), game_in(daily.clone()));
    assert_eq!(game_in(player.switch_to(Klondike1).view), regular);
    assert_eq!(player.tally(Klondike1), (2, 0, 0));
    player.press("new_deal");
    assert_eq!(game_in(player.open_daily(Klondike1, TODAY).view), game_in(daily));
}

#[test]
fn typing_the_number_of_the_daily_deal_in_progress_resumes_it() {
    let mut player = Player::new();
    let deal = player.open_daily(Klondike1, TODAY).view.deal;
    player.draw(5);
    player.switch_to(Klondike1);
    let view = player.open(Klondike1, deal.number().unwrap()).view;
    assert_eq!((view.deal, view.moves), (deal, 5));
}

#[test]
fn each_day_is_a_game_of_its_own_and_leaving_one_is_no_loss() {
    let mut player = Player::new();
    player.open_daily(Klondike1, TODAY);
    player.draw(30);
    player.press("undo");
    player.wait(40);
    let today = game_in(player.view());
    assert_eq!(player.open_daily(Klondike1, "2026-12-01").view.take_back, None);
    player.draw(12);
    assert_eq!(player.tally(Klondike1), (2, 0, 0));

    let mut player = player.relaunched();
    player.view();
    let reply = player.open_daily(Klondike1, TODAY);
    assert!(matches!(reply.events[..], [Event::Opened]));
    assert_eq!(game_in(reply.view), today);
    assert_eq!(player.open_daily(Klondike1, "2026-12-01").view.moves, 12);
    assert_eq!(player.tally(Klondike1), (2, 0, 0));
    assert_eq!(player.overview(Klondike1).days_won, []);
}

#[test]
fn every_day_that_was_left_stays_on_the_calendar_and_in_the_list() {
    let days: Vec<String> = (1..=31)
        .flat_map(|day| [format!("2026-07-{day:02}"), format!("2026-08-{day:02}")])
        .collect();
    let mut player = Player::new();
    for day in &days {
        player.open_daily(Klondike1, day);
        player.draw(2);
    }
    let recent = player.recent(Klondike1);
    assert_eq!(recent.len(), days.len());
    let oldest = recent.last().unwrap();
    assert_eq!((oldest.deal.day, oldest.outcome), (days[0].parse().ok(), Outcome::Unfinished));
    let calendar = player.report("calendar", json!({ "game": Klondike1, "today": TODAY }));
    assert!(days.iter().all(|day| calendar["days"][day]["inProgress"]["moves"] == 2));
    assert_eq!(player.resume(oldest).view.moves, 2);
    assert_eq!(player.tally(Klondike1).2, 0);
}

#[test]
fn a_won_day_keeps_its_first_result_whatever_is_played_later() {
    let mut player = Player::new();
    player.win_daily(Klondike1, TODAY);
    let first = player.view();
    player.press("restart");
    player.open_daily(Klondike1, "2026-12-24");
    assert_eq!(game_in(player.open_daily(Klondike1, TODAY).view), game_in(first.clone()));

    player.press("restart");
    player.draw(25);
    let line = player.winning_line();
    player.play_all(&line);
    let again = player.relaunched().request("view", Value::Null);
    assert_eq!(again.view.moves, first.moves + 25);
    assert_eq!(again.view.first_win.unwrap().moves, first.moves);
}

#[test]
fn a_move_to_a_time_zone_further_west_keeps_the_streak_and_the_day() {
    let mut player = Player::new();
    // At noon in Greenwich on the 25th, it is the 26th in Kiribati.
    for day in ["2026-12-25", "2026-12-26"] {
        player.win_daily(Klondike1, day);
    }
    let calendar = player.report("calendar", json!({ "game": Klondike1, "today": TODAY }));
    assert_eq!((&calendar["streak"], &calendar["latestDay"]), (&json!(2), &json!("2026-12-26")));
    assert_eq!(player.overview(Klondike1).daily_streak, 2);
}

#[test]
fn a_day_that_was_won_shows_its_result_and_is_marked_once() {
    let mut player = Player::new();
    player.win_daily(Klondike1, TODAY);
    player.switch_to(AgnesBernauer);
    assert!(player.open_daily(Klondike1, TODAY).view.win.is_some());
    player.press("restart");
    player.win_daily(Klondike1, TODAY);
    assert_eq!(player.overview(Klondike1).days_won, [TODAY.parse().unwrap()]);
    assert_eq!(player.overview(AgnesBernauer).days_won, []);
}

#[test]
fn the_streak_counts_back_from_today_and_a_missed_day_can_be_made_up() {
    let mut player = Player::new();
    // A day opens only once it has begun. The clock then goes back, so that `today` alone counts.
    let win = |player: &mut Player, day| {
        let now = player.now;
        player.now.unix_ms += 7 * 24 * 3_600_000;
        player.win_daily(Klondike1, day);
        player.now.unix_ms = now.unix_ms;
    };
    for day in ["2026-12-29", "2026-12-31", "2027-01-01"] {
        win(&mut player, day);
    }
    for (today, streak) in [
        ("2026-12-28", 0),
        ("2026-12-31", 1),
        ("2027-01-01", 2),
        ("2027-01-02", 2),
        ("2027-01-03", 0),
    ] {
        assert_eq!(player.overview_on(Klondike1, today).daily_streak, streak, "{today}");
    }
    win(&mut player, "2026-12-30");
    assert_eq!(player.relaunched().overview_on(Klondike1, "2027-01-02").daily_streak, 4);
}

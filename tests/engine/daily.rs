//! The daily deal's own slot, calendar and streak.

use baize_engine::Game::{AgnesBernauer, Klondike1};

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
    let view = player.open(Klondike1, deal.number).view;
    assert_eq!((view.deal, view.moves), (deal, 5));
}

#[test]
fn opening_another_day_gives_this_one_up() {
    let mut player = Player::new();
    let deal = player.open_daily(Klondike1, TODAY).view.deal;
    player.draw(5);
    assert_eq!(player.open_daily(Klondike1, "2026-12-01").view.take_back, Some(deal));
    assert_eq!(player.tally(Klondike1), (1, 0, 1));
    assert_eq!(player.overview(Klondike1).days_won, []);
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
    for day in ["2026-12-29", "2026-12-31", "2027-01-01"] {
        player.win_daily(Klondike1, day);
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
    player.win_daily(Klondike1, "2026-12-30");
    assert_eq!(player.relaunched().overview_on(Klondike1, "2027-01-02").daily_streak, 4);
}

//! No game is pushed out by others, and each is the same game however it is opened.

use baize_engine::player::{Aid, Outcome};
use baize_engine::{Game, Level};
use serde_json::json;

use crate::player::{Player, recovered};

const AGNES: Game = Game::AgnesBernauer;

#[test]
fn restarts_are_tries_at_one_game() {
    let (mut player, game) = (Player::at(Game::Klondike1, 5), Game::Klondike1);
    player.draw(50);
    (0..20).for_each(|_| _ = player.win(game, 60));
    player.press("new_deal");
    for _ in 0..201 {
        player.draw(1);
        player.press("restart");
    }
    let mut player = player.relaunched();
    let rows = player.recent(game);
    assert_eq!((rows.len(), rows[0].earlier.len()), (22, 200));
    assert_eq!(player.resume(&rows[21]).view.moves, 50);
}

#[test]
fn an_earlier_try_can_be_had_back_and_keeps_its_date() {
    let (mut player, game) = (Player::at(Game::Klondike1, 5), Game::Klondike1);
    player.draw(7);
    let first_day = player.recent(game)[0].last.played_at;
    player.wait(3 * 86_400);
    player.press("restart");
    assert_eq!(player.recent(game)[0].last.played_at, first_day);
    player.draw(2);
    let row = player.recent(game).remove(0);
    assert_eq!((row.last.moves, row.earlier[0].moves), (2, 7));
    assert_eq!(player.run("resume_game", json!({ "id": row.id, "earlier": 1 })).view.moves, 7);
    let rows = player.recent(game);
    assert_eq!((rows.len(), rows[0].last.moves, rows[0].earlier[0].moves), (1, 7, 2));
}

#[test]
fn a_daily_deal_keeps_its_moves_behind_sixty_later_days() {
    let mut player = Player::launch(recovered(include_str!("../data/daily-61.json")));
    player.wait(200 * 86_400);
    let rows = player.recent(AGNES);
    let left = rows.iter().find(|it| it.outcome == Outcome::Unfinished).unwrap();
    let day = left.deal.day.unwrap().to_string();
    let calendar = player.report("calendar", json!({ "game": AGNES, "today": "2027-06-01" }));
    assert_eq!(calendar["days"][&day]["inProgress"]["moves"], 40);
    assert_eq!(player.open_daily(AGNES, &day).view.moves, 40);
}

#[test]
fn one_very_long_game_pushes_no_other_out() {
    let (mut player, game) = (Player::new(), Game::Klondike3);
    (0..150).for_each(|_| player.lose(game));
    let link = format!("?game=klondike-3&deal=5&moves={}", ["draw"; 99_990].join(","));
    player.app.open_link(&baize_engine::app::Address::from_query(&link), player.now);
    assert_eq!(player.view().moves, 99_990);
    player.press("new_deal");
    let rows = player.relaunched().recent(game);
    assert_eq!(rows.iter().filter(|it| it.can_resume).count(), 151);
}

#[test]
fn advice_before_a_daily_deals_first_move_is_remembered() {
    let mut player = Player::new();
    player.open_daily(AGNES, "2026-12-19");
    player.press("advise");
    player.open_daily(AGNES, "2026-12-20");
    let mut player = player.relaunched();
    player.win_daily(AGNES, "2026-12-19");
    assert_eq!(player.view().first_win.unwrap().aid, Aid::Advice);
}

#[test]
fn a_daily_deals_number_opens_its_day() {
    let deal = Player::new().open_daily(AGNES, "2026-12-22").view.deal;
    let typed = json!({ "game": AGNES, "text": json!(deal)["number"].to_string() });
    assert_eq!(Player::new().run("open", typed).view.deal, deal);
}

#[test]
fn a_won_deal_is_played_again_at_its_level() {
    let mut player = Player::new();
    player.set(json!({ "level": "easy" }));
    let deal = player.run("new_deal", json!({ "game": AGNES })).view.deal;
    let line = player.winning_line();
    player.play_all(&line);
    player.press("new_deal");
    let id = player.recent(AGNES)[0].id;
    assert_eq!(player.run("deal_again", json!({ "id": id })).view.deal, deal);
    assert_eq!(deal.level, Some(Level::Easy));
}

#[test]
fn an_untouched_deal_from_before_a_level_was_chosen_is_not_returned_to() {
    let mut player = Player::at(AGNES, 5);
    player.set(json!({ "level": "easy" }));
    assert_eq!(player.switch_to(AGNES).view.deal.level, Some(Level::Easy));
}

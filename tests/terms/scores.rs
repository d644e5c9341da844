use baize_engine::assist::{Hint, hint};
use baize_engine::score::timed;
use baize_engine::{Deal, Game, Move};
use serde_json::json;

use crate::player::Player;
use crate::support::Dice;

const VEGAS_DEAL: &str = "baize://open?game=klondike-1&deal=1&passes=1&scoring=vegas";

fn points(player: &mut Player) -> Option<i32> {
    player.view().score.map(|score| score.points)
}

fn total(player: &mut Player) -> Option<i64> {
    player.app.log().vegas_total()
}

/// Ends the game on the table with the two Aces that deal 1 opens with.
fn lose_with_two_home(player: &mut Player) {
    player.run("open", json!({ "text": VEGAS_DEAL }));
    player.play("AS-f AH-f");
    player.press("new_deal");
}

#[test]
fn no_score_shows_until_one_is_chosen_and_only_where_a_game_has_one() {
    let mut player = Player::at(Game::Klondike1, 1);
    player.play("AS-f");
    assert_eq!(points(&mut player), None);
    player.set(json!({ "scoring": "standard" }));
    assert_eq!(points(&mut player), Some(10));
    let scores = [Game::FreeCell, Game::AgnesBernauer, Game::Spider2]
        .map(|game| player.switch_to(game).view.score.map(|it| it.points));
    assert_eq!(scores, [None, None, Some(500)]);
}

#[test]
fn a_score_is_that_of_the_moves_that_stand_however_they_came_to() {
    for seed in 0..20 {
        let (mut player, mut dice) = (Player::at(Game::Klondike3, seed), Dice::new(seed));
        player.set(json!({ "scoring": "standard" }));
        let mut standing: Vec<(Move, i32)> = Vec::new();
        for _ in 0..80 {
            let table = Deal::numbered(Game::Klondike3, seed)
                .after(standing.iter().map(|it| &it.0))
                .unwrap();
            if dice.below(3) == 0
                && let Some((_, before)) = standing.pop()
            {
                assert_eq!(player.press("undo").view.score.unwrap().points, before);
            } else if let Hint::Play(next) = hint(&table, true) {
                standing.push((next, points(&mut player).unwrap()));
                player.play_all(&[next]);
            }
        }
    }
}

#[test]
fn time_costs_points_and_a_win_earns_its_bonus() {
    assert_eq!([timed(100, 9, false), timed(100, 25, false), timed(3, 60, false)], [100, 96, 0]);
    assert_eq!([timed(600, 29, true), timed(600, 30, true)], [596, 594 + 23_333]);
}

#[test]
fn a_best_score_is_a_record_once_and_is_kept() {
    let mut player = Player::new();
    player.set(json!({ "scoring": "timed" }));
    let first = player.win(Game::Klondike1, 100).score.unwrap();
    let slower = player.win(Game::Klondike1, 200).score.unwrap();
    assert!(first.is_record && !slower.is_record && slower.points < first.points);
    assert_eq!(slower.best, Some(first.points));
    assert_eq!(player.relaunched().overview(Game::Klondike1).best_scores[0].points, first.points);
}

#[test]
fn vegas_sets_the_passes_of_new_games() {
    let mut player = Player::new();
    player.set(json!({ "scoring": "vegas" }));
    let dealt = [Game::Klondike1, Game::Klondike3, Game::Spider1].map(|game| {
        let view = player.switch_to(game).view;
        (view.table.passes_left, view.score.unwrap().points)
    });
    assert_eq!(dealt, [(Some(1), -52), (Some(3), -52), (None, 500)]);
}

#[test]
fn a_deal_counts_once_in_the_total_whatever_is_replayed_resumed_or_merged() {
    let (mut desk, mut phone) = (Player::device(0), Player::device(1));
    lose_with_two_home(&mut desk);
    assert_eq!(total(&mut desk), Some(-42));

    desk.press("take_back");
    desk.press("undo");
    desk.press("restart");
    desk.play("AS-f");
    desk.press("new_deal");
    lose_with_two_home(&mut desk);
    phone.wait(1_000);
    phone.run("open", json!({ "text": VEGAS_DEAL }));
    phone.draw(1);
    phone.press("new_deal");
    assert_eq!((total(&mut desk), total(&mut phone)), (Some(-42), Some(-52)));

    let (from_desk, from_phone) = (desk.backup(), phone.backup());
    desk.import(from_phone.as_bytes());
    phone.import(from_desk.as_bytes());
    assert_eq!((total(&mut desk.relaunched()), total(&mut phone)), (Some(-42), Some(-42)));
}

#[test]
fn a_deal_that_was_peeked_at_is_left_out_of_the_total() {
    let mut player = Player::new();
    player.run("open", json!({ "text": VEGAS_DEAL }));
    player.consult();
    lose_with_two_home(&mut player);
    assert_eq!(total(&mut player), None);
}

#[test]
fn a_link_gets_the_passes_of_vegas_and_no_other_limit_counts_in_its_total() {
    for (passes, counted) in [("", Some(-42)), ("&passes=3", None)] {
        let mut player = Player::new();
        player.run("open", json!({ "text": VEGAS_DEAL.replace("&passes=1", passes) }));
        player.play("AS-f AH-f");
        player.press("new_deal");
        assert_eq!(total(&mut player), counted, "{passes}");
    }
}

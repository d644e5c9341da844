//! Links that carry moves, a result to beat, or a game.

use baize_engine::Game;
use baize_engine::app::{Answer, Error, Event};
use baize_engine::player::ToBeat;
use serde_json::{Value, json};

use crate::player::{Player, game_in};
use crate::support::win_of;

const GAME: Game = Game::Klondike1;

fn pasted(query: &str) -> Value {
    json!({ "text": format!("https://example.com/?{query}") })
}

fn carried(player: &mut Player) -> String {
    match player.press("continue_link").answer {
        Some(Answer::Link { query }) => query,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_game_goes_on_elsewhere_and_is_still_one_game() {
    let ([mut desk, mut phone], win) = ([0, 1].map(Player::device), win_of(GAME));
    desk.open(GAME, win.number);
    desk.play_all(&win.moves[..31]);
    desk.wait(75);
    desk.press("undo");
    let link = carried(&mut desk);
    for _ in 0..2 {
        assert_eq!(game_in(phone.run("open", pasted(&link)).view), game_in(desk.view()));
    }
    phone.play_all(&win.moves[30..]);
    assert!(phone.view().win.unwrap().records.time);
    assert!(phone.run("open", pasted(&link)).view.win.is_some());
    desk.import(phone.backup().as_bytes());
    assert_eq!(desk.tally(GAME), (1, 1, 0));
}

#[test]
fn a_carried_game_keeps_its_peek() {
    let [mut desk, mut phone] = [0, 1].map(Player::device);
    desk.draw(1);
    desk.consult();
    assert!(phone.run("open", pasted(&carried(&mut desk))).view.peeked);
}

#[test]
fn a_link_that_is_cut_short_changes_nothing() {
    let [mut desk, mut phone] = [0, 1].map(Player::device);
    desk.draw(9);
    phone.draw(2);
    let link = carried(&mut desk);
    for length in (6..link.len()).step_by(7) {
        assert_eq!(phone.refused("open", pasted(&link[..length])), Error::BadCode);
    }
}

#[test]
fn a_game_that_began_with_a_links_moves_sets_no_record() {
    let (mut player, win) = (Player::new(), win_of(GAME));
    let moves: Vec<String> = win.moves[..40].iter().map(ToString::to_string).collect();
    let link = format!("game=klondike-1&deal={}&moves={}", win.number, moves.join(","));
    assert_eq!(player.run("open", pasted(&link)).view.moves, 40);
    player.play_all(&win.moves[40..]);
    let statistics = player.overview(GAME).statistics;
    assert_eq!((statistics.won, statistics.fewest_moves), (1, None));
    assert!(player.view().win.unwrap().led);
}

#[test]
fn a_win_that_a_link_played_is_left_out_of_the_average_time() {
    let (mut player, win) = (Player::new(), win_of(GAME));
    let moves: Vec<String> = win.moves.iter().map(ToString::to_string).collect();
    let link = format!("game=klondike-1&deal={}&moves={}", win.number, moves.join(","));
    player.run("open", pasted(&link));
    assert_eq!(player.overview(GAME).average_time_ms, None);
    player.win(GAME, 90);
    let overview = player.overview(GAME);
    assert_eq!((overview.statistics.won, overview.average_time_ms), (2, Some(90_000)));
}

#[test]
fn an_illegal_move_in_a_link_is_named() {
    let mut player = Player::new();
    player.draw(3);
    for text in ["KS-f", "nonsense"] {
        let link = pasted(&format!("game=klondike-1&deal=5&moves=draw,draw,{text},draw"));
        assert_eq!(player.refused("open", link), Error::BadMove { number: 3, text: text.into() });
    }
    assert_eq!(
        player.refused("open", pasted("game=klondike-1&moves=draw")),
        Error::MovesWithoutDeal
    );
}

#[test]
fn a_shared_win_opens_its_deal_with_the_result_to_beat() {
    let to_beat = ToBeat { moves: 120, seconds: 247 };
    let code = json!({ "text": "Won in 120 moves, 4:07.\nklondike-3 #77 beat=120,247" });
    for shared in [pasted("game=klondike-3&deal=77&beat=120,247"), code] {
        let mut player = Player::new();
        let opened = player.run("open", shared);
        assert!(opened.events.contains(&Event::Challenged { to_beat }));
        assert_eq!((opened.view.deal.game, opened.view.moves), (Game::Klondike3, 0));
        player.draw(1);
        assert_eq!(player.relaunched().view().to_beat, Some(to_beat));
    }
}

#[test]
fn a_deals_name_opens_it_in_any_language() {
    for name in
        ["Spiel 2026 (leicht)", "Расклад № 2026", "2026 numaralı kolay el", "la donne nº 2026"]
    {
        let deal = Player::new().run("open", json!({ "text": name })).view.deal;
        assert_eq!(json!(deal)["number"], 2026, "{name}");
    }
    let refused = Player::new().refused("open", json!({ "text": "5 million" }));
    assert!(matches!(refused, Error::DealNumber { .. }));
}

#[test]
fn a_win_that_is_made_again_elsewhere_keeps_its_first_time() {
    let [mut desk, mut phone] = [0, 1].map(Player::device);
    let last = desk.nearly_win(GAME);
    desk.wait(60);
    phone.run("open", pasted(&carried(&mut desk)));
    desk.play_all(&[last]);
    phone.press("resume");
    phone.wait(600);
    phone.play_all(&[last]);
    let first = desk.overview(GAME).statistics;
    desk.import(phone.backup().as_bytes());
    phone.import(desk.backup().as_bytes());
    assert_eq!([desk, phone].map(|mut it| it.overview(GAME).statistics), [first.clone(), first]);
}

#[test]
fn a_reset_clears_no_win_that_it_knew_only_as_a_loss() {
    let [mut desk, mut phone] = [0, 1].map(Player::device);
    let last = desk.nearly_win(GAME);
    phone.run("open", pasted(&carried(&mut desk)));
    desk.press("new_deal");
    phone.play_all(&[last]);
    desk.wait(60);
    desk.run("reset_statistics", json!({ "game": GAME }));
    assert_eq!(desk.tally(GAME), (0, 0, 0));
    phone.import(desk.backup().as_bytes());
    assert_eq!(phone.tally(GAME), (1, 1, 0));
}

#[test]
fn a_link_with_only_passes_returns_to_the_game_that_it_began() {
    let (mut player, link) = (Player::new(), pasted("game=klondike-1&passes=3"));
    player.run("open", link.clone());
    player.draw(1);
    let begun = game_in(player.view());
    assert_eq!(game_in(player.run("open", link).view), begun);
}

#[test]
fn of_two_results_to_beat_the_notice_and_the_win_have_the_better() {
    let (mut player, to_beat) = (Player::new(), ToBeat { moves: 100, seconds: 90 });
    player.run("open", pasted("game=klondike-1&deal=1&beat=200,500"));
    for beat in ["100,90", "150,10"] {
        let opened = player.run("open", pasted(&format!("game=klondike-1&deal=1&beat={beat}")));
        assert!(opened.events.contains(&Event::Challenged { to_beat }), "{beat}");
        assert_eq!(opened.view.to_beat, Some(to_beat));
    }
}

#[test]
fn a_day_can_still_be_won_after_a_link_has_led_to_its_win() {
    let mut player = Player::new();
    player.open_daily(GAME, "2026-12-01");
    let line = player.winning_line();
    player.play_all(&line[..1]);
    let moves = Vec::from_iter(line.iter().map(ToString::to_string)).join(",");
    player.run("open", pasted(&format!("game=klondike-1&day=2026-12-01&moves={moves}")));
    player.press("restart");
    player.play_all(&line);
    assert_eq!(player.overview(GAME).days_won.len(), 1);
}

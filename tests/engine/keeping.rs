//! No slip costs a game: what leaves the table is kept, and can come back.

use baize_engine::Game::{AgnesBernauer, Klondike1, Klondike3};
use baize_engine::Level;
use baize_engine::app::{Error, Event, Response};
use baize_engine::player::Outcome;
use serde_json::{Value, json};

use crate::player::{Player, TODAY, game_in, journal_in, record_in};

/// Two wins, then forty moves of deal 5 with one undone.
fn far_into_a_game() -> Player {
    let mut player = Player::new();
    player.win(Klondike1, 100);
    player.win(Klondike1, 90);
    player.open(Klondike1, 5);
    player.draw(39);
    player.press("undo");
    player.wait(70);
    player
}

fn endings(player: &mut Player) -> Vec<(Outcome, u32)> {
    let unfinished = player.recent(Klondike1).into_iter().filter(|game| game.can_resume);
    unfinished.map(|game| (game.outcome, game.last.moves)).collect()
}

/// Resumes the try that has this many moves.
fn resume_try(player: &mut Player, moves: u32) -> Response {
    let named = player.recent(Klondike1).into_iter().find_map(|game| {
        let earlier = [game.last].iter().chain(&game.earlier).position(|it| it.moves == moves)?;
        Some(json!({ "id": game.id, "earlier": earlier }))
    });
    player.request("resume_game", named.unwrap())
}

#[test]
fn two_slips_in_a_row_cost_nothing() {
    for first in ["new_deal", "restart"] {
        for second in ["new_deal", "restart"] {
            let mut player = far_into_a_game();
            let before = game_in(player.view());
            player.press(first);
            player.draw(1);
            player.press(second);

            let mut player = player.relaunched();
            assert_eq!(game_in(resume_try(&mut player, 40).view), before, "{first}, {second}");
            // Only a different deal with a move in it can be left given up.
            let lost = u64::from(first == "new_deal");
            assert_eq!(player.tally(Klondike1).2, lost, "{first}, {second}");
        }
    }
}

#[test]
fn resuming_takes_the_loss_back_and_restores_the_streak() {
    for (wins_since, streak) in [(0, 2), (1, 3)] {
        let mut player = far_into_a_game();
        let number = crate::support::win_of(Klondike1).number;
        player.open(Klondike1, number);
        match wins_since {
            0 => player.win_daily(Klondike3, TODAY),
            _ => drop(player.win(Klondike1, 10)),
        }
        assert_eq!(player.tally(Klondike1).2, 1);
        let given_up = player.recent(Klondike1).into_iter().find(|game| game.can_resume).unwrap();
        player.resume(&given_up);
        let statistics = player.overview(Klondike1).statistics;
        assert_eq!((statistics.lost, statistics.streak), (0, streak));
        for unknown in [json!({ "id": "7" }), json!({ "id": given_up.id, "earlier": 1 })] {
            assert_eq!(player.refused("resume_game", unknown), Error::GameGone);
        }
    }
}

#[test]
fn a_game_that_makes_way_for_a_resumed_one_is_given_up() {
    let mut player = far_into_a_game();
    player.press("new_deal");
    player.draw(11);
    player.press("restart");
    let events = resume_try(&mut player, 40).events;
    // The game on the table was started, and is given up in its turn.
    assert!(matches!(events[..], [Event::Opened, Event::Resumed { gave_up: Some(_), .. }]));
    let other = player.recent(Klondike1).into_iter().find(|game| game.outcome == Outcome::Lost);
    assert_eq!(player.tally(Klondike1), (4, 2, 1));
    player.resume(&other.unwrap());
    assert_eq!(player.tally(Klondike1), (4, 2, 1));
    assert_eq!(endings(&mut player), [(Outcome::Unfinished, 11), (Outcome::Lost, 40)]);
}

#[test]
fn taking_a_game_back_keeps_the_one_that_leaves_for_it() {
    let mut player = far_into_a_game();
    player.press("new_deal");
    player.draw(3);
    player.press("take_back");
    assert_eq!(endings(&mut player), [(Outcome::Unfinished, 3), (Outcome::Unfinished, 40)]);
    assert_eq!(player.tally(Klondike1), (4, 2, 0));
}

#[test]
fn the_events_name_what_happened() {
    let mut player = far_into_a_game();
    assert_eq!(player.request("restart", Value::Null).events, [Event::Dealt, Event::Restarted]);
    let events = player.request("new_deal", Value::Null).events;
    assert!(
        matches!(events[..], [Event::Dealt, Event::GaveUp { deal, moves: 40, .. }] if deal.number().unwrap() == 5)
    );

    player.draw(1);
    player.open_daily(Klondike1, TODAY);
    player.draw(1);
    assert_eq!(player.open_daily(Klondike1, "2026-12-24").events, [Event::Dealt]);
    let response = player.request("new_deal", Value::Null);
    assert_eq!(
        (response.events, response.view.moves),
        (vec![Event::Opened, Event::ReturnedFromDaily], 1)
    );
}

#[test]
fn hundreds_of_games_keep_their_moves() {
    let mut player = Player::new();
    for number in 0..=205 {
        player.open(AgnesBernauer, number);
        player.draw(2);
        player.wait(1);
    }
    let mut player = player.relaunched();
    let oldest = player.recent(AgnesBernauer).pop().unwrap();
    assert_eq!(oldest.deal.number().unwrap(), 0);
    assert!(player.resume(&oldest).view.can_undo);
}

#[test]
fn a_kept_game_whose_moves_are_damaged_is_refused_and_costs_no_other() {
    let mut player = far_into_a_game();
    player.press("new_deal");
    player.draw(11);
    let mut file = player.save();
    let id = player.recent(Klondike1)[1].id;
    *journal_in(record_in(&mut file, id)) = json!("z0z0");
    let mut player = Player::launch_on(&file);
    assert_eq!(player.refused("resume_game", json!({ "id": id })), Error::GameDamaged);
    assert_eq!((player.view().moves, player.tally(Klondike1)), (11, (4, 2, 1)));
}

#[test]
fn a_reset_can_be_taken_back_with_all_that_was_played_since() {
    let [mut reset, mut plain] = [(); 2].map(|()| far_into_a_game());
    let game = json!({ "game": Klondike1 });
    reset.refused("take_back_reset", game.clone());
    for _ in 0..2 {
        reset.run("reset_statistics", game.clone());
    }
    // The game on the table stays.
    assert_eq!((reset.tally(Klondike1), reset.recent(Klondike1).len()), ((1, 0, 0), 1));
    let mut reset = reset.relaunched();
    reset.now = plain.now;
    reset.press("pause");
    assert_eq!(
        reset.report("recent_games", game.clone())["cleared"],
        json!({ "won": 2, "lost": 0 })
    );
    for player in [&mut reset, &mut plain] {
        player.win_daily(Klondike1, TODAY);
    }
    reset.request("take_back_reset", game);
    let [reset, plain] = [reset, plain].map(|mut player| {
        let overview = player.overview(Klondike1);
        (overview.played, json!(overview.statistics), player.recent(Klondike1).len())
    });
    assert_eq!(reset, plain);
}

#[test]
fn a_chosen_level_holds_for_every_deal_that_the_app_picks() {
    let mut player = Player::new();
    player.switch_to(Klondike3);
    player.set(json!({ "level": "easy" }));
    for game in [AgnesBernauer, Klondike1] {
        assert_eq!(player.switch_to(game).view.deal.level, Some(Level::Easy));
        player.winning_line();
    }
}

#[test]
fn an_import_from_before_a_peek_keeps_its_mark() {
    let mut player = Player::at(Klondike1, 1);
    let backup = player.backup();
    player.consult();
    assert!(player.import(backup.as_bytes()).view.peeked);
}

//! No slip costs a game: what leaves the table is kept, and can come back.

use baize_engine::Game::{AgnesBernauer, Klondike1, Klondike3};
use baize_engine::Level;
use baize_engine::app::{Error, Event};
use baize_engine::data::{Ending, RECENT_GAMES};
use serde_json::{Value, json};

use crate::player::{Player, TODAY, game_in};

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

fn endings(player: &mut Player) -> Vec<(Ending, u32)> {
    let unfinished = player.recent(Klondike1).into_iter().filter(|game| game.can_resume);
    unfinished.map(|game| (game.ending, game.moves)).collect()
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
            let long = player.recent(Klondike1).into_iter().find(|game| game.moves == 40).unwrap();
            assert_eq!(game_in(player.resume(&long).view), before, "{first}, {second}");
            // Only a different deal with a move in it can be left given up.
            let lost = u32::from(first == "new_deal");
            assert_eq!(player.tally(Klondike1).2, lost, "{first}, {second}");
        }
    }
}

#[test]
fn resuming_takes_the_loss_back_and_restores_the_streak_if_no_game_has_ended_since() {
    for (wins_since, streak) in [(0, 2), (1, 1)] {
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
        let again = json!({ "game": Klondike1, "id": given_up.id });
        assert_eq!(player.refused("resume_game", again), Error::GameGone);
    }
}

#[test]
fn a_loss_that_is_already_on_the_shelf_restores_its_streak_too() {
    let mut player = far_into_a_game();
    player.press("new_deal");
    player.draw(11);
    player.press("restart");
    let long = player.recent(Klondike1).into_iter().find(|game| game.moves == 40).unwrap();
    let events = player.resume(&long).events;
    // The game on the table was started, and is given up in its turn.
    assert!(matches!(events[..], [Event::Opened, Event::Resumed { gave_up: Some(_), .. }]));
    let other = player.recent(Klondike1).into_iter().find(|game| game.ending == Ending::GivenUp);
    assert_eq!(player.tally(Klondike1), (4, 2, 1));
    player.resume(&other.unwrap());
    assert_eq!(player.tally(Klondike1), (4, 2, 1));
    assert_eq!(player.save()["games"]["klondike-1"]["shelf"][0]["brokeStreak"], 2);
}

#[test]
fn taking_a_game_back_keeps_the_one_that_leaves_for_it() {
    let mut player = far_into_a_game();
    player.press("new_deal");
    player.draw(3);
    player.press("take_back");
    assert_eq!(endings(&mut player), [(Ending::SetAside, 3)]);
    assert_eq!(player.tally(Klondike1), (3, 2, 0));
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
fn the_last_two_hundred_games_keep_their_moves() {
    let mut player = Player::new();
    for number in 0..=RECENT_GAMES as u32 + 5 {
        player.open(AgnesBernauer, number);
        player.draw(2);
        player.wait(1);
    }
    let mut player = player.relaunched();
    let recent = player.recent(AgnesBernauer);
    let oldest = &recent[RECENT_GAMES - 1];
    assert_eq!(oldest.deal.number().unwrap(), 5);
    assert!(player.resume(oldest).view.can_undo);
}

#[test]
fn a_kept_game_whose_moves_are_damaged_is_refused_and_costs_no_other() {
    let mut player = far_into_a_game();
    player.press("new_deal");
    player.draw(11);
    let mut file = player.save();
    file["games"]["klondike-1"]["shelf"][0]["game"]["moves"] = json!("z0z0");
    let mut player = Player::launch_on(&file);
    let id = player.recent(Klondike1)[0].id;
    assert_eq!(
        player.refused("resume_game", json!({ "game": Klondike1, "id": id })),
        Error::GameDamaged
    );
}

#[test]
fn a_reset_can_be_taken_back_with_all_that_was_played_since() {
    let [mut reset, mut plain] = [(); 2].map(|()| far_into_a_game());
    let game = json!({ "game": Klondike1 });
    reset.refused("take_back_reset", game.clone());
    for _ in 0..2 {
        reset.run("reset_statistics", game.clone());
    }
    assert_eq!((reset.tally(Klondike1), reset.recent(Klondike1).len()), ((0, 0, 0), 0));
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
        (overview.played, overview.statistics, player.recent(Klondike1).len())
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
fn an_import_keeps_the_coached_marks_of_what_it_replaces() {
    let mut player = Player::at(Klondike1, 1);
    let backup = player.backup();
    player.consult();
    assert!(player.import(backup.as_bytes()).view.coached);
}

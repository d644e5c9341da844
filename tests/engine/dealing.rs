//! Deals that take a job to find, and deals from a deck.

use baize_engine::Game::{self, Klondike1, Klondike3};
use baize_engine::app::{Address, Answer, Error, Event, Job, Response};
use baize_engine::dealing::daily;
use baize_engine::player::Data;
use baize_engine::storage::Recovered;
use baize_engine::{Deal, Level, Source};
use serde_json::{Value, json};

use crate::jobs::conclusion;
use crate::player::{Player, TODAY, game_in, on_table};
use crate::support::win_of;

#[track_caller]
fn job_of(player: &mut Player, request: &str, arguments: Value) -> Job {
    match player.request(request, arguments).answer {
        Some(Answer::Job { job }) => job,
        other => panic!("{other:?}"),
    }
}

fn conclude(player: &mut Player, job: &Job) -> Response {
    player.app.respond(conclusion(job), player.now).unwrap()
}

fn todays_deal(game: Game) -> Deal {
    let day = TODAY.parse().unwrap();
    Deal { day: Some(day), ..Deal::numbered(game, daily(game, day).unwrap()) }
}

fn launched_at_a_level() -> Player {
    let mut data = Data::default();
    data.settings.level = Some(Level::Easy);
    Player::launch(Recovered { data: Some(data), ..Recovered::default() })
}

#[test]
fn a_daily_link_at_launch_gives_its_job_once() {
    for first in ["view", "pause"] {
        let mut player = Player::new();
        let link = Address::from_query(&format!("game=klondike-3&day={TODAY}"));
        player.app.open_link(&link, player.now);
        let job = job_of(&mut player, first, Value::Null);
        for again in ["view", "pause"] {
            assert_eq!(player.report(again, Value::Null), Value::Null, "{first}, {again}");
        }
        assert_eq!(conclude(&mut player, &job).view.deal, todays_deal(Klondike3));
    }
}

#[test]
fn a_second_finding_for_the_same_day_loses_no_move() {
    let mut player = Player::new();
    let jobs = [(); 2].map(|()| job_of(&mut player, "open", json!({ "day": TODAY })));
    conclude(&mut player, &jobs[0]);
    player.draw(1);
    let played = player.view();
    assert_eq!((played.deal, played.moves), (todays_deal(Klondike1), 1));

    let late = conclude(&mut player, &jobs[1]);
    assert_eq!((late.view, late.events), (played, vec![]));
    assert_eq!(player.tally(Klondike1), (1, 0, 0));
}

#[test]
fn a_day_with_another_deals_number_is_refused_and_changes_nothing() {
    let (mut player, deal) = (Player::at(Klondike1, 1), todays_deal(Klondike1));
    let number = deal.number().unwrap();
    let pair = |number: u32| json!({ "day": TODAY, "deal": number.to_string() });
    // Before the day is begun, and once it is on the table.
    for _ in 0..2 {
        player.draw(2);
        assert_eq!(player.refused("open", pair(number ^ 1)), Error::DayAndDealDiffer);
        assert_eq!(player.run("open", pair(number)).view.deal, deal);
    }
    assert_eq!(player.view().moves, 2);
}

#[test]
fn a_first_launch_at_a_level_has_cards_at_once_and_then_a_picked_deal() {
    let mut player = launched_at_a_level();
    let Response { view, events, answer } = player.request("pause", Value::Null);
    assert_eq!((view.deal.level, events), (None, vec![Event::Dealt]));
    assert_eq!(view.table.piles.iter().flat_map(|pile| &pile.cards).count(), 52);

    let Some(Answer::Job { job }) = answer else { panic!("{answer:?}") };
    let view = conclude(&mut player, &job).view;
    assert_eq!((view.deal.level, view.take_back), (Some(Level::Easy), None));
    assert_eq!(player.tally(Klondike1), (0, 0, 0));
    player.winning_line();
}

#[test]
fn a_move_before_the_job_is_given_out_keeps_the_first_deal() {
    let mut player = launched_at_a_level();
    player.draw(1);
    let view = player.view();
    assert_eq!((view.deal.level, view.moves), (None, 1));
}

#[test]
fn a_deal_from_a_deck_plays_saves_and_restores() {
    for game in Game::KLONDIKE_FAMILY {
        let win = win_of(game);
        let deal = Deal { source: Source::Deck(win.deck), ..Deal::numbered(game, 0) };
        let mut file = Player::at(game, 1).save();
        let record = on_table(&mut file);
        (record["number"], record["deck"]) = (Value::Null, json!(win.deck));
        let mut player = Player::launch_on(&file);
        let (opening, rest) = win.moves.split_at(20);
        player.play_all(opening);
        let left = game_in(player.view());

        let mut player = player.relaunched();
        assert_eq!((player.view().deal, deal.number()), (deal, None));
        assert_eq!(game_in(player.view()), left);

        // Off the table too.
        player.press("new_deal");
        player.draw(1);
        player.press("new_deal");
        let mut player = player.relaunched();
        let own_decks = json!({ "game": game, "ownDeck": true });
        let kept = player.recent_in(own_decks.clone()).remove(0);
        assert_eq!(game_in(player.resume(&kept).view), left);

        assert_eq!(player.play_all(rest).last(), Some(&Event::Won));
        assert_eq!(player.relaunched().recent_in(own_decks)[0].deal, deal);
    }
}

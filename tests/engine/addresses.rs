//! Links, and whatever is pasted into the number field.

use baize_engine::Game::{self, AgnesBernauer, Klondike1, Klondike3};
use baize_engine::app::{Address, Error, Event};
use baize_engine::deal_number::DealNumberError;
use baize_engine::dealing::daily;
use serde_json::json;

use crate::player::{Player, TODAY};

fn opened(text: &str) -> (Game, u32, bool) {
    let deal = Player::new().run("open", json!({ "text": text })).view.deal;
    (deal.game, deal.number().unwrap(), deal.day.is_some())
}

fn follow(player: &mut Player, query: &str) -> Vec<Event> {
    player.app.open_link(&Address::from_query(query), player.now);
    player.press("view").events
}

#[test]
fn the_number_field_takes_whatever_baize_shares() {
    let today = daily(AgnesBernauer, TODAY.parse().unwrap()).unwrap();
    for (text, deal) in [
        (" #2,026 ", (Klondike1, 2026, false)),
        ("2 026", (Klondike1, 2026, false)),
        ("Deal 2026", (Klondike1, 2026, false)),
        ("deal\u{a0}#2026.", (Klondike1, 2026, false)),
        ("Klondike Turn 3 · Easy #77", (Klondike3, 77, false)),
        ("klondike-3 2026", (Klondike3, 2026, false)),
        ("https://cards.example/b/?game=klondike-3&deal=2026#top", (Klondike3, 2026, false)),
        ("Baize: Klondike Turn 3. Won deal #2026 in 118 moves, 4:07.", (Klondike3, 2026, false)),
        (
            "Won deal #9 in 80 moves. <http://a.example/?game=agnes-bernauer&deal=9>",
            (AgnesBernauer, 9, false),
        ),
        ("baize://open?game=agnes-bernauer&day=2026-12-25", (AgnesBernauer, today, true)),
        (
            "Baize: Agnes Bernauer, daily deal of 2026-12-25. Won in 80 moves.",
            (AgnesBernauer, today, true),
        ),
    ] {
        assert_eq!(opened(text), deal, "{text}");
    }
}

#[test]
fn any_other_text_is_refused_with_its_cause() {
    let mut player = Player::at(Klondike1, 1);
    for (text, problem) in [
        ("", DealNumberError::Empty),
        ("hello", DealNumberError::NotADigit { found: 'h' }),
        ("2O26", DealNumberError::NotADigit { found: 'O' }),
        ("Deal -5", DealNumberError::Negative),
        ("1.5", DealNumberError::MisplacedSeparator { found: '.' }),
        (&"7 ".repeat(5000), DealNumberError::TooLong),
    ] {
        assert_eq!(player.refused("open", json!({ "text": text })), Error::DealNumber { problem });
    }
}

#[test]
fn a_link_to_a_day_opens_it_as_a_daily_deal_and_costs_no_game() {
    let mut player = Player::at(Klondike1, 1);
    player.draw(3);
    assert_eq!(follow(&mut player, "?Game=klondike-1&day=2026%2D12-25"), [Event::Dealt]);
    let line = player.winning_line();
    player.play_all(&line);
    let overview = player.overview(Klondike1);
    assert_eq!((overview.days_won.len(), overview.regular.unwrap().moves), (1, 3));
}

#[test]
fn a_bad_day_changes_nothing_and_an_unknown_key_is_named() {
    let mut player = Player::at(Klondike1, 1);
    let mut problem = |query| match &follow(&mut player, query)[..] {
        [Event::BadLink { failure }] => failure.error.clone(),
        other => panic!("{other:?}"),
    };
    assert_eq!(problem("day=25/12/2026"), Error::NotADay);
    assert!(matches!(problem("day=2026-12-27"), Error::DayToCome { .. }));
    player.app.open_link(&Address::from_query("day=2026-12-25&deal=4"), player.now);
    assert_eq!(player.try_with("view", json!({})).unwrap_err(), Error::DayAndDealDiffer);
    assert_eq!(player.view().deal.number().unwrap(), 1);

    let events = follow(&mut player, "deal=4&seed=7");
    assert!(
        matches!(&events[..], [Event::Dealt, Event::IgnoredKeys { keys, .. }] if keys == &["seed"])
    );
    assert_eq!(player.view().deal.number().unwrap(), 4);
}

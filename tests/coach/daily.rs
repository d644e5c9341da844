//! The daily deal never changes. If a test here fails, mend the code and not the data.

use std::collections::HashSet;

use baize_engine::dealing::daily;
use baize_engine::solver::Verdict;
use baize_engine::{Date, Game};

use crate::session::Session;
use crate::support::{after, deal, verdict};

/// Each line is a date, then its number in each game.
fn pinned() -> impl Iterator<Item = (Game, Date, u32)> {
    include_str!("daily.txt").lines().flat_map(|line| {
        let mut words = line.split(' ');
        let date = words.next().unwrap().parse().unwrap();
        [Game::Klondike1, Game::Klondike3, Game::AgnesBernauer]
            .map(|game| (game, date, words.next().unwrap().parse().unwrap()))
    })
}

#[test]
fn a_year_and_the_ends_of_the_calendar_keep_their_deals() {
    assert!(pinned().count() > 3 * 365);
    for (game, date, number) in pinned() {
        assert_eq!(daily(game, date), Some(number), "{game} on {date}");
    }
}

#[test]
fn every_pinned_deal_is_winnable() {
    for (game, date, number) in pinned() {
        let start = deal(game, number);
        let Verdict::Winnable(line) = verdict(&start) else {
            panic!("no win for {game} on {date}");
        };
        assert!(after(&start, &line).is_won());
    }
}

#[test]
fn no_layout_comes_twice_in_any_game() {
    let mut numbers = HashSet::new();
    assert!(pinned().all(|(.., number)| numbers.insert(number)));
}

#[test]
fn the_app_deals_the_pinned_number() {
    let mut session = Session::open(Game::Klondike1, 1);
    for (game, day, number) in pinned().take(12) {
        session.open_daily(game, day);
        let deal = session.view().deal;
        assert_eq!((deal.game, deal.day, deal.number().unwrap()), (game, Some(day), number));
    }
}

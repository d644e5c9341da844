//! Budgets and cancelling.

use std::cell::Cell;

use baize_engine::Game;
use baize_engine::adviser::{ADVICE_STATES, advise};

use crate::support::{Sitting, sittings};

/// How often a search asks whether it is cancelled, which it does every so many states.
fn polls(sitting: &Sitting, states: u64, cancel_at: u32) -> (u32, bool) {
    let polls = Cell::new(0);
    let cancelled = || polls.replace(polls.get() + 1) >= cancel_at;
    let is_answered = advise(&sitting.seen(), states, &cancelled).is_some();
    (polls.get(), is_answered)
}

#[test]
fn a_cancelled_search_stops_at_once_and_answers_nothing() {
    for game in Game::KLONDIKE_FAMILY {
        let mut long_searches = 0;
        for (number, sitting) in sittings(game, 12) {
            let (whole, is_answered) = polls(&sitting, ADVICE_STATES, u32::MAX);
            assert!(is_answered);
            for cancel_at in [0, whole / 2] {
                let (asked, is_answered) = polls(&sitting, ADVICE_STATES, cancel_at);
                assert!(!is_answered && asked <= cancel_at + 6, "{game} {number}: {asked} polls");
            }
            long_searches += u32::from(whole > 30);
        }
        assert!(long_searches >= 2, "{game}: only {long_searches} searches were long");
    }
}

#[test]
fn work_grows_with_the_budget_and_any_budget_gives_advice() {
    let sitting = Sitting::numbered(Game::AgnesBernauer, 3);
    let work = [0, ADVICE_STATES / 4, ADVICE_STATES].map(|states| polls(&sitting, states, !0).0);
    assert!(work[0] < work[1] && work[1] < work[2], "{work:?}");
    assert!(u64::from(work[2]) * 512 < ADVICE_STATES * 11 / 10, "{work:?}");
    for game in Game::KLONDIKE_FAMILY {
        for states in [0, 1, u64::MAX] {
            let advice = advise(&Sitting::numbered(game, 1).seen(), states, &|| false).unwrap();
            assert!(advice.best.is_some_and(|best| best.chance > 0.1), "{game}, {states} states");
        }
    }
}

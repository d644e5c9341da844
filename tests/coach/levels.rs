//! Picked deals are winnable, and as hard as they claim for a player who did not grade them.

use std::cell::Cell;

use baize_engine::app::{Answer, Request};
use baize_engine::dealing::pick;
use baize_engine::{Game, Level};

use crate::beginner::Beginner;
use crate::session::Session;
use crate::support::{after, deal, never, winning_line};

fn picks(game: Game, level: Level, count: u64) -> Vec<u32> {
    (1_000_000..1_000_000 + count).map(|seed| pick(game, level, seed, &never).unwrap()).collect()
}

#[test]
fn every_beginner_wins_most_easy_deals_and_hardly_any_hard_ones() {
    for game in Game::KLONDIKE_FAMILY {
        let levels = [Level::Easy, Level::Medium, Level::Hard].map(|level| picks(game, level, 100));
        for beginner in Beginner::all() {
            let won = levels.each_ref().map(|numbers| beginner.percent_won(game, numbers));
            let [easy, medium, hard] = won;
            assert!(easy >= 65 && hard <= 5, "{game}, {beginner:?}: {won:?}");
            assert!(easy > medium && medium > hard, "{game}, {beginner:?}: {won:?}");
        }
    }
}

#[test]
fn picked_deals_are_winnable() {
    for game in Game::KLONDIKE_FAMILY {
        for level in Level::ALL {
            for number in picks(game, level, 20) {
                let start = deal(game, number);
                assert!(after(&start, &winning_line(&start)).is_won());
            }
        }
    }
}

#[test]
fn new_game_deals_at_the_chosen_level_once_its_job_is_done() {
    let mut session = Session::open(Game::Klondike3, 1);
    session.set("level", "hard");
    let Some(Answer::Job { job }) = session.run(Request::NewDeal { game: None }) else {
        panic!("a level takes a search");
    };
    assert_eq!(session.view().deal.number().unwrap(), 1);
    session.run(Request::Conclude { finding: job.run(&never).unwrap() });
    let view = session.view();
    assert_eq!((view.deal.game, view.deal.level), (Game::Klondike3, Some(Level::Hard)));
    assert!(!view.peeked);
    session.follow_to_the_win();
}

#[test]
fn a_pick_can_be_cancelled() {
    for level in Level::ALL {
        assert_eq!(pick(Game::Klondike3, level, 0, &|| true), None);
    }
    let asked = Cell::new(0);
    let after_one_deal = || asked.replace(asked.get() + 1) > 0;
    assert_eq!(pick(Game::Klondike3, Level::Easy, 0, &after_one_deal), None);
}

#[test]
fn levels_are_read_in_any_letter_case() {
    for level in Level::ALL {
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
    }
    let refusal = "tricky".parse::<Level>().unwrap_err().to_string();
    assert_eq!(refusal, "\"tricky\" is not a level: use winnable, easy, medium or hard");
}

//! A player who follows the coach wins.

use baize_engine::Game;
use baize_engine::app::{PeekSays, Question, Request};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

use crate::session::Session;
use crate::support::{any_move, winnable_number};

const DEALS: u64 = 200;
const STRAYS_IN_A_GAME: u32 = 2;

/// The solver's own lines run to several hundred moves.
const LONGEST_LINE: usize = 200;

#[test]
fn the_coach_alone_wins_with_one_short_line() {
    for game in Game::KLONDIKE_FAMILY {
        let mut lengths = Vec::new();
        for seed in 0..DEALS {
            let mut session = Session::open(game, winnable_number(game, seed));
            let (_, length) = session.advice();
            lengths.push(length);
            session.follow_to_the_win();
            assert_eq!(session.searches, 1, "{game}, seed {seed}");
        }
        assert!(lengths.iter().all(|&length| length <= LONGEST_LINE), "{game}: {lengths:?}");
    }
}

#[test]
fn a_player_who_strays_still_wins() {
    for game in Game::KLONDIKE_FAMILY {
        let mut rewinds = 0;
        for seed in DEALS..2 * DEALS {
            let mut session = Session::open(game, winnable_number(game, seed));
            let mut rng = Pcg64::seed_from_u64(seed);
            for _ in 0..STRAYS_IN_A_GAME {
                follow_then_stray(&mut session, &mut rng);
                rewinds += u32::from(rewind_if_lost(&mut session));
            }
            session.follow_to_the_win();
        }
        assert!(rewinds > 0, "no stray lost a game of {game}, so rewinding went untested");
    }
}

fn follow_then_stray(session: &mut Session, rng: &mut Pcg64) {
    let half_the_line = session.advice().1 / 2;
    for _ in 0..rng.next_u32() as usize % half_the_line {
        session.run(Request::Follow);
    }
    for _ in 0..=rng.next_u32() % 3 {
        let stray = any_move(&session.table(), rng);
        session.play(stray.as_slice());
    }
}

fn rewind_if_lost(session: &mut Session) -> bool {
    if session.ask(Question::CanWin) == PeekSays::Winnable {
        return false;
    }
    let PeekSays::Mistake { at, .. } = session.ask(Question::Mistake) else {
        panic!("no losing move in {:?}", session.view().deal);
    };
    session.run(Request::Rewind { to: at as u32 });
    true
}

#[test]
fn making_the_coachs_moves_by_hand_wins_with_auto_play_on() {
    const FEW_DEALS: u32 = 10;
    for game in Game::KLONDIKE_FAMILY {
        let mut searches = 0;
        for seed in 0..FEW_DEALS {
            let mut session = Session::open(game, winnable_number(game, seed.into()));
            session.set("autoPlay", true);
            while !session.is_won() {
                assert!(session.view().moves < 400, "{game}, seed {seed} goes round in circles");
                let (advised, _) = session.advice();
                session.play(&[advised]);
            }
            searches += session.searches;
        }
        assert!(searches <= 3 * FEW_DEALS, "auto-play cost {searches} searches in {game}");
    }
}

#[test]
fn undoing_a_stray_returns_to_the_same_line() {
    let mut session = Session::open(Game::Klondike1, winnable_number(Game::Klondike1, 0));
    let advice = session.advice();
    for stray in session.table().legal_moves() {
        session.play(&[stray]);
        session.run(Request::Undo);
        assert_eq!(session.advice(), advice);
    }
    assert_eq!(session.searches, 1);
}

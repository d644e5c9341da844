//! "Where did I go wrong?", from the question to the win after the rewind.

use baize_engine::app::{PeekSays, Question, Request, Verdict};
use baize_engine::{Game, Move};

use crate::session::Session;
use crate::support::{PlantedLoss, planted_losses, unwinnable_number, winnable_number};

#[test]
fn a_planted_losing_move_is_named_exactly_and_the_rewind_wins() {
    for game in Game::KLONDIKE_FAMILY {
        for PlantedLoss { number, moves, at: planted } in planted_losses(game).take(20) {
            let mut session = Session::open(game, number);
            session.play(&moves);
            let PeekSays::Mistake { at, losing, winning, .. } = session.ask(Question::Mistake)
            else {
                panic!("no losing move in {game} {number}: {moves:?}");
            };
            assert_eq!((at, losing.r#move), (planted, moves[planted]), "{game} {number}");
            assert_eq!(session.view().verdict, Some(Verdict::Lost));

            session.run(Request::Rewind { to: at as u32 + 1 });
            assert_eq!(session.view().verdict, Some(Verdict::Lost));
            session.run(Request::Rewind { to: at as u32 });
            assert_eq!(session.view().verdict, Some(Verdict::Winnable));
            assert_eq!(session.advice().0, winning.r#move);
            session.follow_to_the_win();
            assert_eq!(session.searches, 1);
        }
    }
}

#[test]
fn a_deal_that_never_could_be_won_says_so() {
    for game in Game::KLONDIKE_FAMILY {
        for moves in [&[][..], &[Move::Draw; 3]] {
            let mut session = Session::open(game, unwinnable_number(game));
            session.play(moves);
            assert_eq!(session.ask(Question::WinningMove), PeekSays::Lost);
            assert_eq!(session.ask(Question::Mistake), PeekSays::NeverWinnable);
            assert!(session.try_run(Request::Follow).is_err());
        }
    }
}

#[test]
fn a_game_that_can_be_won_has_no_mistake() {
    let mut session = Session::open(Game::Klondike1, winnable_number(Game::Klondike1, 0));
    session.play(&[Move::Draw; 3]);
    assert_eq!(session.ask(Question::Mistake), PeekSays::Winnable);
    session.follow_to_the_win();
}

#[test]
fn a_loss_is_forgotten_when_undo_goes_behind_its_proof() {
    let PlantedLoss { number, moves, at } = planted_losses(Game::Klondike3).next().unwrap();
    let mut session = Session::open(Game::Klondike3, number);
    session.play(&moves[..=at]);
    assert_eq!(session.ask(Question::CanWin), PeekSays::Lost);
    session.play(&moves[at + 1..]);
    assert_eq!(session.view().verdict, Some(Verdict::Lost));

    session.run(Request::Rewind { to: at as u32 });
    assert_eq!(session.view().verdict, None);
    assert_eq!(session.ask(Question::CanWin), PeekSays::Winnable);
}

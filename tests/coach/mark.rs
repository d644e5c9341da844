//! A game that had the coach's help is marked: its win counts, and sets no record.

use baize_engine::app::{Along, Answer, Question, Records, Request};
use baize_engine::{Game, Move};

use crate::session::Session;
use crate::support::{deal, never, winnable_number, winning_line};

const GAME: Game = Game::Klondike1;

fn session_and_its_win() -> (Session, Vec<Move>) {
    let number = winnable_number(GAME, 0);
    (Session::open(GAME, number), winning_line(&deal(GAME, number)))
}

#[test]
fn an_answer_marks_the_game_and_a_question_that_gets_none_does_not() {
    for question in [Question::CanWin, Question::WinningMove, Question::Mistake] {
        let (mut session, _) = session_and_its_win();
        session.run(Request::Hint);
        let outrun = session.job(question).run(&never).unwrap();
        session.play(&[Move::Draw]);
        assert!(session.is_outrun(outrun));
        assert!(!session.view().peeked, "{question:?}");
        session.ask(question);
        assert!(session.view().peeked, "{question:?}");
    }
}

#[test]
fn an_indicator_that_shows_nothing_marks_nothing() {
    let (mut session, _) = session_and_its_win();
    session.set("liveCoach", true);
    session.play(&[Move::Draw]);
    session.job(Question::Glance);
    session.set("liveCoach", false);
    assert!(!session.view().peeked);
}

#[test]
fn the_mark_belongs_to_the_deal_however_it_is_reopened() {
    let (mut session, win) = session_and_its_win();
    let own = session.view().deal.number().unwrap();
    session.ask(Question::WinningMove);
    session.run(Request::NewDeal { game: None });
    let mut session = session.relaunched();
    assert!(!session.view().peeked);
    session.open_number(GAME, own);
    assert!(session.view().peeked);
    session.play(&win);
    assert_eq!(session.view().win.unwrap().records, Records::default());
}

#[test]
fn watching_the_solution_after_a_win_marks_the_next_attempt_and_not_that_win() {
    let (mut session, win) = session_and_its_win();
    session.play(&win);
    session.ask(Question::Compare);
    session.look(Along::Solution, None);
    assert!(!session.view().peeked);
    session.run(Request::Restart);
    assert!(session.view().peeked);
}

#[test]
fn the_indicator_marks_a_game_from_its_first_move() {
    let (mut session, _) = session_and_its_win();
    session.set("liveCoach", true);
    session.ask(Question::Glance);
    assert!(!session.view().peeked);
    session.play(&[Move::Draw]);
    session.set("liveCoach", false);
    assert!(session.view().peeked);
}

#[test]
fn the_mark_survives_undo_restart_and_relaunch_and_the_win_sets_no_record() {
    let (mut session, win) = session_and_its_win();
    session.play(&[Move::Draw]);
    session.ask(Question::CanWin);
    for command in [Request::Undo, Request::Restart, Request::TakeBack, Request::Restart] {
        session.run(command);
        assert!(session.view().peeked);
    }
    let mut session = session.relaunched();
    session.play(&win);
    let result = session.view().win.unwrap();
    assert_eq!(result.records, Records::default());
    assert_eq!((result.best_time_ms, result.fewest_moves), (None, None));

    let today = "2027-01-01".parse().unwrap();
    let Some(Answer::Overview { games }) = session.run(Request::Overview { today }) else {
        panic!("no overview");
    };
    assert_eq!(games.iter().map(|game| game.statistics.won).sum::<u64>(), 1);

    session.run(Request::NewDeal { game: None });
    assert!(!session.view().peeked);
}

#[test]
fn comparing_after_a_win_leaves_its_records_standing() {
    let (mut session, win) = session_and_its_win();
    session.play(&win);
    session.ask(Question::Compare);
    let view = session.view();
    assert!(!view.peeked);
    assert_eq!(view.win.unwrap().records, Records { time: true, moves: true });
}

//! Watching the solution, scrubbing through the game, and comparing a win with the coach's.

use baize_engine::app::{Along, PeekSays, Question, Request, TableView};
use baize_engine::{Game, Move};

use crate::session::Session;
use crate::support::{after, deal, planted_losses, winnable_number, winning_line};

/// Steps through the solution, and returns where it starts and its moves.
fn watch(session: &mut Session) -> (usize, Vec<Move>) {
    let start = session.look(Along::Solution, None);
    let moves = (start.first..start.last).map(|at| {
        let position = session.look(Along::Solution, Some(at));
        assert!(position.reason.is_some());
        position.next.unwrap().r#move
    });
    (start.first, moves.collect())
}

#[test]
fn the_solution_wins_from_here_and_leaves_the_game_as_it_was() {
    for game in Game::KLONDIKE_FAMILY {
        let mut session = Session::open(game, winnable_number(game, 0));
        session.advice();
        (0..7).for_each(|_| _ = session.run(Request::Follow));
        let before = session.view();
        let (first, moves) = watch(&mut session);
        assert_eq!(first, 7);
        assert!(after(&session.table(), &moves).is_won());
        assert_eq!(session.view(), before);
    }
}

#[test]
fn after_a_mistake_the_solution_starts_just_before_it() {
    let loss = planted_losses(Game::AgnesBernauer).next().unwrap();
    let mut session = Session::open(Game::AgnesBernauer, loss.number);
    session.play(&loss.moves);
    session.ask(Question::Mistake);
    let (first, moves) = watch(&mut session);
    assert_eq!(first, loss.at);
    let whole_game = [&loss.moves[..first], &moves].concat();
    assert!(after(&deal(Game::AgnesBernauer, loss.number), &whole_game).is_won());
}

#[test]
fn the_indicators_free_glance_gives_no_solution_away() {
    let mut session = Session::open(Game::Klondike1, winnable_number(Game::Klondike1, 0));
    assert_eq!(session.ask(Question::Glance), PeekSays::Winnable);
    assert!(session.try_run(Request::Look { along: Along::Solution, at: None }).is_err());
    assert!(session.try_run(Request::Follow).is_err());
}

#[test]
fn the_timeline_spans_the_game_with_its_undone_moves() {
    let number = winnable_number(Game::Klondike3, 0);
    let start = deal(Game::Klondike3, number);
    let moves = &winning_line(&start)[..20];
    let mut session = Session::open(Game::Klondike3, number);
    session.play(moves);
    session.run(Request::Rewind { to: 12 });
    let before = session.view();
    assert_eq!(session.look(Along::Game, None).at, 12);
    assert_eq!(session.look(Along::Game, Some(999)).at, 20);
    for at in 0..=20 {
        let expected = TableView::of(&after(&start, &moves[..at]), &moves[..at], false);
        assert_eq!(session.look(Along::Game, Some(at)).table, expected);
    }
    assert_eq!(session.view(), before);
}

#[test]
fn a_win_is_compared_with_a_line_from_the_deal() {
    let number = winnable_number(Game::Klondike1, 0);
    let start = deal(Game::Klondike1, number);
    let idle_pass = [Move::Draw; 25];
    let win = winning_line(&start);
    let mut session = Session::open(Game::Klondike1, number);
    assert!(session.try_run(Request::Ask { question: Question::Compare, effort: 0 }).is_err());
    session.play(&[&idle_pass, &win[..]].concat());

    let says = session.ask(Question::Compare);
    let (first, moves) = watch(&mut session);
    assert_eq!((first, says), (0, PeekSays::Compared { moves: moves.len() }));
    assert!(moves.len() <= win.len() && after(&start, &moves).is_won());
}

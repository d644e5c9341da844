//! The coach claims only what it has proved, and only of the position that it was asked about.

use baize_engine::app::{Answer, Error, Finding, Job, PeekSays, Question, Request, Verdict};
use baize_engine::{Game, Move};
use serde_json::{Value, json};

use crate::session::Session;
use crate::support::{never, planted_losses, unwinnable_number, winnable_number};

const IN_PLAY: [Question; 4] =
    [Question::Glance, Question::CanWin, Question::WinningMove, Question::Mistake];

fn winnable_session() -> Session {
    Session::open(Game::Klondike1, winnable_number(Game::Klondike1, 0))
}

/// What a host would hand in, had `job` ended with `thought`.
fn finding(job: &Job, thought: Value) -> Finding {
    let asked = &serde_json::to_value(job).unwrap()["asked"];
    let finding = json!({ "kind": "thought", "asked": asked, "thought": thought });
    serde_json::from_value(finding).unwrap()
}

#[test]
fn an_answer_that_the_cards_have_outrun_is_dropped() {
    let draw = || Request::Play { r#move: Move::Draw };
    let changes = [
        vec![draw()],
        vec![Request::Undo],
        vec![draw(), Request::Undo],
        vec![Request::Restart],
        vec![Request::NewDeal { game: None }],
        vec![Request::Open {
            game: Some("agnes-bernauer".into()),
            deal: None,
            day: None,
            text: None,
        }],
    ];
    for question in IN_PLAY {
        for change in &changes {
            let mut session = Session::open(Game::Klondike3, unwinnable_number(Game::Klondike3));
            session.play(&[Move::Draw]);
            let finding = session.job(question).run(&never).unwrap();
            change.iter().for_each(|command| _ = session.run(command.clone()));
            assert!(session.is_outrun(finding), "{change:?}");
            assert_eq!(session.view().verdict, None);
        }
    }
}

#[test]
fn a_search_that_gives_up_is_no_loss() {
    for question in IN_PLAY {
        let mut session = winnable_session();
        let gave_up = finding(&session.job(question), json!({ "kind": "unknown" }));
        assert_eq!(session.conclude(gave_up), PeekSays::Unknown);
        assert_eq!(session.view().verdict, None);
    }
}

#[test]
fn being_stuck_is_no_loss() {
    // Following Hint ends in the stuck question, though often the game can still be won.
    let is_stuck_but_winnable = |seed| {
        let mut session = Session::open(Game::Klondike1, winnable_number(Game::Klondike1, seed));
        while let Ok(Some(Answer::Hint { pointer, .. })) =
            session.try_run(Request::Hint).map(|reply| reply.answer)
        {
            session.play(&[pointer.r#move]);
        }
        assert_eq!(session.view().verdict, None);
        let is_winnable = !session.is_won() && session.ask(Question::CanWin) == PeekSays::Winnable;
        is_winnable.then_some(session)
    };
    (0..200).find_map(is_stuck_but_winnable).unwrap().follow_to_the_win();
}

#[test]
fn a_cancelled_job_finds_nothing() {
    for question in IN_PLAY {
        assert_eq!(winnable_session().job(question).run(&|| true), None);
    }
}

#[test]
fn a_line_that_does_not_win_is_refused() {
    let mut session = winnable_session();
    let job = session.job(Question::WinningMove);
    for (from, line) in [(0, json!(["draw"])), (0, json!(["KS-f"])), (9, json!([]))] {
        let finding = finding(&job, json!({ "kind": "wins", "from": from, "line": line }));
        let refusal = session.try_run(Request::Conclude { finding });
        assert!(matches!(refusal, Err(Error::Malformed { .. })));
        assert_eq!(session.view().verdict, None);
    }
}

#[test]
fn a_late_verdict_leaves_the_advice_as_it_is() {
    let mut session = winnable_session();
    let late = session.job(Question::Glance).run(&never).unwrap();
    let advice = session.advice();
    assert_eq!(session.conclude(late), PeekSays::Winnable);
    assert_eq!((session.advice(), session.searches), (advice, 1));
}

#[test]
fn a_win_once_found_is_not_searched_for_again() {
    let mut session = winnable_session();
    session.play(&[Move::Draw; 2]);
    assert_eq!(session.ask(Question::CanWin), PeekSays::Winnable);
    session.run(Request::Undo);
    assert_eq!(session.view().verdict, Some(Verdict::Winnable));
    assert!(matches!(session.job(Question::WinningMove), Job::Think { win: Some(_), .. }));
    session.follow_to_the_win();
}

#[test]
fn a_planned_move_made_too_soon_does_not_pass_for_winning() {
    for game in Game::KLONDIKE_FAMILY {
        for loss in planted_losses(game).take(10) {
            let mut session = Session::open(game, loss.number);
            session.play(&loss.moves[..loss.at]);
            assert_eq!(session.ask(Question::CanWin), PeekSays::Winnable);
            session.play(&[loss.moves[loss.at]]);
            assert_eq!(session.view().verdict, None, "{game}: {loss:?}");
        }
    }
}

#[test]
fn jobs_and_findings_cross_as_json() {
    let mut session = winnable_session();
    for question in [Question::CanWin, Question::WinningMove] {
        let job = session.job(question);
        assert_eq!(serde_json::from_value::<Job>(json!(job)).unwrap(), job);
        let finding = job.run(&never).unwrap();
        assert_eq!(serde_json::from_value::<Finding>(json!(finding)).unwrap(), finding);
        session.conclude(finding);
    }
}

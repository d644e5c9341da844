//! A player at the table, who talks to [`App`] as the ui does and runs its jobs on the spot.

use baize_engine::app::{
    Along, Answer, Error, Finding, Job, Now, PeekSays, Position, Question, Request, Response, View,
};
use baize_engine::storage::{Document, Recovered, recover};
use baize_engine::{App, Date, Deal, Game, Move, Table};
use serde_json::{Value, json};

use crate::jobs::respond_fully;
use crate::support::{after, deal, never};

pub struct Session {
    app: App,
    /// How many jobs the coach has needed.
    pub searches: u32,
}

impl Session {
    pub fn open(game: Game, number: u32) -> Session {
        let mut session = Session::launch(recover(None, || None));
        session.open_number(game, number);
        session
    }

    /// It skips the search for a day whose deal this is.
    pub fn open_number(&mut self, game: Game, number: u32) {
        let (deal, extras) = (Deal::numbered(game, number), Default::default());
        self.run(Request::Conclude { finding: Finding::Picked { deal, extras } });
    }

    /// The app as it would start from what it has stored.
    pub fn relaunched(&mut self) -> Session {
        let stored = self.app.export(Now::default()).unwrap();
        Session::launch(recover(Some(Document::from_bytes(stored.as_bytes())), || None))
    }

    fn launch(recovered: Recovered) -> Session {
        Session {
            app: App::open(Recovered::default(), Some(recovered), Now::default()),
            searches: 0,
        }
    }

    pub fn try_run(&mut self, request: Request) -> Result<Response, Error> {
        self.app.respond(request, Now::default())
    }

    pub fn run(&mut self, request: Request) -> Option<Answer> {
        self.try_run(request).unwrap().answer
    }

    /// Opens a day's deal, with the clock set to when every day has begun.
    pub fn open_daily(&mut self, game: Game, day: Date) {
        let request = Request::parse("open", json!({ "game": game, "day": day })).unwrap();
        let now = Now { unix_ms: 253_402_300_800_000, ..Now::default() };
        respond_fully(&mut self.app, request, now).unwrap();
    }

    pub fn view(&self) -> View {
        self.app.view()
    }

    pub fn is_won(&self) -> bool {
        self.view().win.is_some()
    }

    pub fn set(&mut self, setting: &str, value: impl Into<Value>) {
        let changes = [(setting.to_string(), value.into())].into_iter().collect();
        self.run(Request::ChangeSettings { changes });
    }

    pub fn play(&mut self, moves: &[Move]) {
        for &next in moves {
            self.run(Request::Play { r#move: next });
        }
    }

    /// The job for a question that the coach cannot answer yet.
    pub fn job(&mut self, question: Question) -> Job {
        match self.run(Request::Ask { question, effort: 0 }) {
            Some(Answer::Job { job }) => job,
            other => panic!("{question:?} needed no job: {other:?}"),
        }
    }

    pub fn conclude(&mut self, finding: Finding) -> PeekSays {
        match self.run(Request::Conclude { finding }) {
            Some(Answer::Peek { says }) => says,
            other => panic!("the coach said nothing: {other:?}"),
        }
    }

    /// Hands in a finding, and tells whether it came too late.
    pub fn is_outrun(&mut self, finding: Finding) -> bool {
        matches!(self.run(Request::Conclude { finding }), Some(Answer::Outrun))
    }

    /// Asks, and lets the coach think longer until it can tell.
    pub fn ask(&mut self, question: Question) -> PeekSays {
        let mut answers = (0..=3).map(|effort| match self.run(Request::Ask { question, effort }) {
            Some(Answer::Peek { says }) => says,
            Some(Answer::Job { job }) => {
                self.searches += 1;
                self.conclude(job.run(&never).unwrap())
            }
            other => panic!("the coach said nothing: {other:?}"),
        });
        answers.find(|&says| says != PeekSays::Unknown).expect("the coach can tell")
    }

    /// The coach's move, and the length of its line.
    pub fn advice(&mut self) -> (Move, usize) {
        match self.ask(Question::WinningMove) {
            PeekSays::Advice { pointer, moves_left, .. } => (pointer.r#move, moves_left),
            other => panic!("no advice for {:?}: {other:?}", self.view().deal),
        }
    }

    /// Follows the coach to the end. Each move must leave one fewer to make.
    pub fn follow_to_the_win(&mut self) {
        for moves_left in (1..=self.advice().1).rev() {
            assert_eq!(self.advice().1, moves_left, "{:?}", self.view().deal);
            self.run(Request::Follow);
        }
        assert!(self.is_won(), "{:?}", self.view().deal);
    }

    pub fn look(&mut self, along: Along, at: Option<usize>) -> Position {
        match self.run(Request::Look { along, at: at.map(|at| at as u32) }) {
            Some(Answer::Position { position }) => position,
            other => panic!("no position: {other:?}"),
        }
    }

    /// The present position, hidden cards and all.
    pub fn table(&mut self) -> Table {
        let (own, cursor) = (self.view().deal, self.look(Along::Game, None).at);
        let played = (0..cursor).map(|at| self.look(Along::Game, Some(at)).next.unwrap().r#move);
        after(&deal(own.game, own.number().unwrap()), &played.collect::<Vec<_>>())
    }
}

//! A player at the table, who talks to [`App`] as the ui does and runs its jobs on the spot.

use baize_engine::app::{
    Along, Answer, CoachSays, Command, Error, Finding, Job, Moment, Position, Question, Reply, View,
};
use baize_engine::data::{Recovered, parse, recover};
use baize_engine::{App, Game, Move, Table};
use serde_json::Value;

use crate::support::{after, deal, never};

pub struct Session {
    app: App,
    /// How many jobs the coach has needed.
    pub searches: u32,
}

impl Session {
    pub fn open(game: Game, number: u32) -> Session {
        let mut session = Session::launch(recover(None, || None));
        session.run(Command::Open { game: Some(game.to_string()), deal: Some(number.to_string()) });
        session
    }

    /// The app as it would start from what it has stored.
    pub fn relaunched(&mut self) -> Session {
        let stored = self.app.export(Moment::default());
        Session::launch(recover(Some(parse(stored.as_bytes())), || None))
    }

    fn launch(recovered: Recovered) -> Session {
        Session { app: App::open(recovered, Moment::default()), searches: 0 }
    }

    pub fn try_run(&mut self, command: Command) -> Result<Reply, Error> {
        self.app.run(command, Moment::default())
    }

    pub fn run(&mut self, command: Command) -> Option<Answer> {
        self.try_run(command).unwrap().answer
    }

    pub fn view(&self) -> View {
        self.app.view()
    }

    pub fn is_won(&self) -> bool {
        self.view().win.is_some()
    }

    pub fn set(&mut self, setting: &str, value: impl Into<Value>) {
        let changes = [(setting.to_string(), value.into())].into_iter().collect();
        self.run(Command::ChangeSettings { changes });
    }

    pub fn play(&mut self, moves: &[Move]) {
        for &next in moves {
            self.run(Command::Play { r#move: next });
        }
    }

    /// The job for a question that the coach cannot answer yet.
    pub fn job(&mut self, question: Question) -> Job {
        match self.run(Command::Ask { question, effort: 0 }) {
            Some(Answer::Job { job }) => job,
            other => panic!("{question:?} needed no job: {other:?}"),
        }
    }

    pub fn conclude(&mut self, finding: Finding) -> CoachSays {
        match self.run(Command::Conclude { finding }) {
            Some(Answer::Coach { says }) => says,
            other => panic!("the coach said nothing: {other:?}"),
        }
    }

    /// Asks, and lets the coach think longer until it can tell.
    pub fn ask(&mut self, question: Question) -> CoachSays {
        let mut answers = (0..=3).map(|effort| match self.run(Command::Ask { question, effort }) {
            Some(Answer::Coach { says }) => says,
            Some(Answer::Job { job }) => {
                self.searches += 1;
                self.conclude(job.run(&never).unwrap())
            }
            other => panic!("the coach said nothing: {other:?}"),
        });
        answers.find(|&says| says != CoachSays::Unknown).expect("the coach can tell")
    }

    /// The coach's move, and the length of its line.
    pub fn advice(&mut self) -> (Move, usize) {
        match self.ask(Question::WinningMove) {
            CoachSays::Advice { pointer, moves_left, .. } => (pointer.r#move, moves_left),
            other => panic!("no advice for {:?}: {other:?}", self.view().deal),
        }
    }

    /// Follows the coach to the end. Each move must leave one fewer to make.
    pub fn follow_to_the_win(&mut self) {
        for moves_left in (1..=self.advice().1).rev() {
            assert_eq!(self.advice().1, moves_left, "{:?}", self.view().deal);
            self.run(Command::Follow);
        }
        assert!(self.is_won(), "{:?}", self.view().deal);
    }

    pub fn look(&mut self, along: Along, at: Option<usize>) -> Position {
        match self.run(Command::Look { along, at: at.map(|at| at as u32) }) {
            Some(Answer::Position { position }) => position,
            other => panic!("no position: {other:?}"),
        }
    }

    /// The present position, hidden cards and all.
    pub fn table(&mut self) -> Table {
        let (own, cursor) = (self.view().deal, self.look(Along::Game, None).at);
        let played = (0..cursor).map(|at| self.look(Along::Game, Some(at)).next.unwrap().r#move);
        after(&deal(own.game, own.number), &played.collect::<Vec<_>>())
    }
}

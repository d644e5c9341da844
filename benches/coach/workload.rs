//! Jobs as the app makes them, about games that beginners play on unchecked deals.

use baize_engine::Level;
use baize_engine::app::{Answer, Job, Now, Question, Request};
use baize_engine::solver::{Budget, Verdict, solve};
use baize_engine::storage::Recovered;
use baize_engine::{App, Deck, Game, Move, Table};

use crate::beginner::Beginner;

const GAMES: u32 = 300;
const PICKS: u32 = 200;

/// A stuck game counts as lost unless this finds a win, so that hard ones are not left out.
const SEARCH_FOR_A_WIN: Budget = Budget::states(500_000);

pub struct Workload {
    game: Game,
    played: Vec<Played>,
}

struct Played {
    number: u32,
    moves: Vec<Move>,
    end: Table,
}

impl Workload {
    pub fn of(game: Game) -> Workload {
        let played = (0..GAMES).zip(Beginner::all().cycle()).map(|(number, beginner)| {
            let mut end = Table::deal(game, &Deck::numbered(number));
            Played { number, moves: beginner.play(&mut end), end }
        });
        Workload { game, played: played.collect() }
    }

    /// The question at each deal, and then after every so many moves.
    pub fn positions(&self, question: Question, moves_between: usize) -> Vec<Job> {
        let positions = self.played.iter().flat_map(|game| {
            (0..game.moves.len()).step_by(moves_between).map(|at| (game.number, &game.moves[..at]))
        });
        positions.map(|(number, moves)| self.job(question, number, moves)).collect()
    }

    pub fn lost_games(&self) -> Vec<Job> {
        let is_lost = |game: &&Played| {
            !matches!(solve(&game.end, SEARCH_FOR_A_WIN, &|| false).verdict, Verdict::Winnable(_))
        };
        let lost = self.played.iter().filter(is_lost);
        lost.map(|game| self.job(Question::Mistake, game.number, &game.moves)).collect()
    }

    pub fn picks(&self, level: Level) -> Vec<Job> {
        (0..PICKS)
            .map(|seed| Job::Pick { game: self.game, terms: Default::default(), level, seed })
            .collect()
    }

    fn job(&self, question: Question, number: u32, moves: &[Move]) -> Job {
        let mut app = App::open(Recovered::default(), Some(Recovered::default()), Now::default());
        let mut run = |request| app.respond(request, Now::default()).expect("it is allowed").answer;
        run(Request::Open {
            game: Some(self.game.to_string()),
            deal: Some(number.to_string()),
            day: None,
            text: None,
        });
        for &next in moves {
            run(Request::Play { r#move: next });
        }
        match run(Request::Ask { question, effort: 0 }) {
            Some(Answer::Job { job }) => job,
            other => unreachable!("a first question takes a job, not {other:?}"),
        }
    }
}

//! A puzzle on the practice table: find the better move.

use super::advice::seen_in;
use super::practice::Practice;
use super::puzzle_try::{PuzzleTry, Standing};
use super::review_view::Better;
use crate::app::{Answer, App, Cause, Error, Job};
use crate::play::Play;
use crate::player::{Mark, Waiting};
use crate::review::Puzzle;
use crate::{Game, Move};

/// How long a missed puzzle rests, so that the answer is worked out again and not remembered.
const REST_MS: u64 = 3 * 24 * 3_600_000;

impl App {
    pub(crate) fn due_puzzles(&self, game: Game) -> impl Iterator<Item = &Waiting> {
        let is_due = |it: &&Waiting| it.due_at.is_some_and(|at| at <= self.now.unix_ms);
        self.log().puzzles(game).map(|(_, waiting)| waiting).filter(is_due)
    }

    /// Sets out the puzzle that has waited longest, or asks for one to be made.
    pub(crate) fn next_puzzle(&mut self, game: Option<Game>) -> Option<Answer> {
        let game = game.unwrap_or(self.play().deal().game);
        let mut due: Vec<Waiting> = self.due_puzzles(game).cloned().collect();
        due.sort_by_key(|waiting| (waiting.due_at, waiting.changed));
        let is_set = due.into_iter().any(|waiting| self.set_puzzle(waiting));
        (!is_set).then_some(Answer::Job { job: Job::MakePuzzle { game, seed: self.now.random } })
    }

    pub(crate) fn take_puzzle(&mut self, puzzle: Option<Puzzle>) -> Option<Answer> {
        let is_set = puzzle.is_some_and(|puzzle| {
            self.set_puzzle(Waiting { changed: 0, puzzle, own: false, due_at: None })
        });
        (!is_set).then_some(Answer::NoPuzzle)
    }

    /// Returns whether the puzzle is sound.
    fn set_puzzle(&mut self, waiting: Waiting) -> bool {
        let Puzzle { deal, moves, better, .. } = &waiting.puzzle;
        let play = Play::after(*deal, moves).filter(|_| Better::of(*deal, moves, better).is_some());
        let puzzle =
            PuzzleTry { waiting, standing: Standing::Open, answer: Vec::new(), is_first_try: true };
        play.map(|play| self.begin_practice(Practice::new(play, Some(puzzle)))).is_some()
    }

    pub(crate) fn puzzle(&self) -> Option<&PuzzleTry> {
        self.practice.as_ref()?.puzzle.as_ref()
    }

    fn puzzle_mut(&mut self) -> Result<&mut PuzzleTry, Error> {
        let puzzle = self.practice.as_mut().and_then(|practice| practice.puzzle.as_mut());
        puzzle.ok_or_else(|| Error::unavailable("there is no puzzle on the table"))
    }

    /// A move in a puzzle. No new card is ever shown, since its game may still be resumed.
    pub(crate) fn try_in_puzzle(&mut self, chosen: Move) -> Result<(), Error> {
        self.play().clone().play(chosen)?;
        let shows_a_card = seen_in(self.play()).then(&[chosen]).is_none();
        let answer = [&self.play().history().played()[self.floor()..], &[chosen]].concat();
        if !self.puzzle_mut()?.is_open() {
            return Err(Error::unavailable("the puzzle has been answered"));
        }
        if !shows_a_card {
            self.step(Cause::Player, |play| play.play(chosen))?;
        }
        let is_over = shows_a_card || self.play().is_won();
        let tried = self.puzzle_mut()?;
        let puzzle = &tried.waiting.puzzle;
        let is_solved = puzzle.is_solved_by(&answer);
        if is_solved || answer == [puzzle.played] {
            return self.close_puzzle(is_solved);
        }
        if is_over {
            (tried.standing, tried.answer) = (Standing::Answered, answer);
        }
        Ok(())
    }

    pub(crate) fn judge_puzzle(&self) -> Result<Answer, Error> {
        let practice = self.practice.as_ref();
        let answered = self.puzzle().filter(|puzzle| puzzle.standing == Standing::Answered);
        let (practice, puzzle) =
            practice.zip(answered).ok_or_else(|| Error::unavailable("no puzzle is answered"))?;
        let (seen, moves) = (seen_in(&practice.start), puzzle.answer.clone());
        Ok(Answer::Job { job: Job::Weigh { position: self.position, seen, moves } })
    }

    pub(crate) fn take_weight(&mut self, is_as_good: bool) -> Result<Option<Answer>, Error> {
        if self.judge_puzzle().is_err() {
            return Ok(Some(Answer::Outrun));
        }
        self.close_puzzle(is_as_good).map(|()| None)
    }

    /// A missed puzzle returns to its position, to show the better move, and comes back days later.
    pub(crate) fn close_puzzle(&mut self, is_solved: bool) -> Result<(), Error> {
        let tried = self.puzzle_mut()?;
        if tried.is_over() {
            return Err(Error::unavailable("the puzzle is over"));
        }
        let (waiting, is_first_try) =
            (tried.waiting.clone(), std::mem::take(&mut tried.is_first_try));
        if !is_solved {
            self.rewind(self.floor())?;
        }
        self.puzzle_mut()?.standing = if is_solved { Standing::Solved } else { Standing::Missed };
        if is_first_try {
            let due_at = (!is_solved).then(|| self.now.unix_ms.saturating_add(REST_MS));
            let waiting = Waiting { changed: self.stamp(), due_at, ..waiting };
            self.player.mark(waiting.id(), Mark::Puzzle(Box::new(waiting)));
        }
        Ok(())
    }
}

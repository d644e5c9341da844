//! A puzzle on the practice table: find the better move.

use super::advice::seen_in;
use super::practice::Practice;
use super::puzzle_try::PuzzleTry;
use crate::app::{Answer, App, Cause, Error, Job};
use crate::play::Play;
use crate::player::{Listed, Mark, Waiting};
use crate::review::Puzzle;
use crate::{Game, Move};

/// How long a missed puzzle rests, so that the answer is worked out again and not remembered.
const REST_MS: u64 = 3 * 24 * 3_600_000;

/// The mistakes of this many of the latest games are puzzles.
const PUZZLING_GAMES: usize = 30;

/// A try that is this many moves longer than the answer has only gone round and round.
const WANDERING: usize = 60;

impl App {
    /// Those that have come back, and then the player's untried mistakes, the latest game's first.
    pub(crate) fn due_puzzles(&self, game: Game, listed: &[Listed]) -> Vec<Waiting> {
        let is_due = |it: &&Waiting| it.due_at.is_some_and(|at| at <= self.now.unix_ms);
        let mut due: Vec<Waiting> =
            self.log().puzzles(game).map(|(_, it)| it).filter(is_due).cloned().collect();
        due.sort_by_key(|waiting| (waiting.due_at, waiting.changed));
        for record in listed.iter().rev().take(PUZZLING_GAMES).map(|it| it.record) {
            let Some((analysis, moves)) = record.reviewed() else { continue };
            let own = analysis.marks.iter().filter_map(|it| Puzzle::of(record.deal(), &moves, it));
            let own = own.map(|puzzle| Waiting::untried(puzzle, true));
            due.extend(own.filter(|it| !self.log().marks.contains_key(&it.id())));
        }
        due
    }

    /// Sets out the first puzzle that is due, or asks for one to be made.
    pub(crate) fn next_puzzle(&mut self, game: Option<Game>) -> Option<Answer> {
        let game = game.unwrap_or(self.play().deal().game);
        let due = self.due_puzzles(game, &self.log().listed(game));
        let is_set = due.into_iter().any(|waiting| self.set_puzzle(waiting));
        (!is_set).then_some(Answer::Job { job: Job::MakePuzzle { game, seed: self.now.random } })
    }

    pub(crate) fn take_puzzle(&mut self, puzzle: Option<Puzzle>) -> Option<Answer> {
        let is_set = puzzle.is_some_and(|puzzle| self.set_puzzle(Waiting::untried(puzzle, false)));
        (!is_set).then_some(Answer::NoPuzzle)
    }

    /// Returns whether the puzzle is sound.
    fn set_puzzle(&mut self, waiting: Waiting) -> bool {
        let play = Play::after(waiting.puzzle.deal, &waiting.puzzle.moves);
        let practice = play.zip(PuzzleTry::new(waiting));
        practice
            .map(|(play, it)| self.begin_practice(Practice::new(play, Some(it), None)))
            .is_some()
    }

    pub(crate) fn puzzle(&self) -> Option<&PuzzleTry> {
        self.practice.as_ref()?.puzzle.as_ref()
    }

    fn puzzle_mut(&mut self) -> Result<&mut PuzzleTry, Error> {
        let puzzle = self.practice.as_mut().and_then(|practice| practice.puzzle.as_mut());
        puzzle.ok_or_else(|| Error::unavailable("there is no puzzle on the table"))
    }

    pub(crate) fn try_in_puzzle(&mut self, chosen: Move) -> Result<(), Error> {
        self.play().clone().play(chosen)?;
        let shows_a_card = seen_in(self.play()).then(&[chosen]).is_none();
        let made = self.play().history().cursor() - self.floor();
        let tried = self.puzzle_mut()?;
        if !tried.is_open() {
            Err(Error::unavailable("the puzzle has been answered"))
        } else if shows_a_card {
            tried.held_back = Some(chosen);
            Ok(())
        } else if made >= tried.answer.len() + WANDERING {
            self.close_puzzle(false)
        } else {
            self.step(Cause::Player, |play| play.play(chosen))
        }
    }

    /// Leaves this many moves of the answer on the table, once the puzzle is over.
    pub(crate) fn play_answer(&mut self, moves: usize) -> Result<(), Error> {
        let over = self.practice.as_ref().zip(self.puzzle().filter(|puzzle| puzzle.is_over()));
        let (practice, puzzle) = over.ok_or_else(|| Error::unavailable("no puzzle is over"))?;
        let wanted = puzzle.answer[..moves.min(puzzle.playable(practice))].to_vec();
        let made = practice.own_moves().iter().zip(&wanted).take_while(|(a, b)| a == b).count();
        self.rewind(self.floor() + made)?;
        wanted[made..].iter().try_for_each(|&next| self.step(Cause::Redo, |play| play.play(next)))
    }

    /// A missed puzzle returns to its position, to show the better move, and comes back days later.
    pub(crate) fn close_puzzle(&mut self, is_solved: bool) -> Result<(), Error> {
        let tried = self.puzzle_mut()?;
        if tried.is_over() {
            return Err(Error::unavailable("the puzzle is over"));
        }
        tried.is_solved = Some(is_solved);
        let first_try = std::mem::take(&mut tried.is_first_try).then(|| tried.waiting.clone());
        if let Some(waiting) = first_try {
            let due_at = (!is_solved).then(|| self.now.unix_ms.saturating_add(REST_MS));
            let was_missed = waiting.was_missed || !is_solved;
            let waiting = Waiting { changed: self.stamp(), due_at, was_missed, ..waiting };
            self.player.mark(waiting.id(), Mark::Puzzle(Box::new(waiting)));
        }
        if is_solved { Ok(()) } else { self.rewind(self.floor()) }
    }
}

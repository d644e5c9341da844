//! Practice: a table of its own in front of the player's game. Nothing on it is counted or stored.

use serde::Serialize;
use ts_rs::TS;

use super::Weighed;
use super::advice::seen_in;
use super::puzzle_try::{PuzzleTry, PuzzleView};
use crate::Move;
use crate::adviser::{Seen, Weighing};
use crate::app::{Answer, App, Error, Event, Job, Weighs};
use crate::play::Play;

#[derive(Debug)]
pub(crate) struct Practice {
    pub play: Play,
    /// Where it began. Undo stops there, and Restart returns there.
    start: Play,
    pub seen: Seen,
    pub puzzle: Option<PuzzleTry>,
    /// The chance that the reviewed game's own move left.
    replaces: Option<f64>,
    /// The attempt that was last weighed.
    pub weighed: Option<(Vec<Move>, Weighed)>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct PracticeView {
    /// How many moves of the game came before it.
    pub from: usize,
    /// `None` when a reviewed game is being tried again.
    pub puzzle: Option<PuzzleView>,
    /// The chance that the reviewed game's own move left.
    pub replaces: Option<f64>,
    /// `weigh_attempt` has something to weigh.
    pub is_weighing: bool,
    /// The player's moves from where it began, up to the first new card.
    pub weighed: Option<Weighed>,
}

impl Practice {
    pub fn new(play: Play, puzzle: Option<PuzzleTry>, replaces: Option<f64>) -> Practice {
        Practice {
            start: play.clone(),
            seen: seen_in(&play),
            play,
            puzzle,
            replaces,
            weighed: None,
        }
    }

    pub fn view(&self) -> PracticeView {
        let is_over = self.puzzle.as_ref().is_some_and(PuzzleTry::is_over);
        let weighed = self.weighed.as_ref().filter(|(of, _)| is_over || *of == self.attempt());
        PracticeView {
            from: self.floor(),
            puzzle: self.puzzle.as_ref().and_then(|puzzle| puzzle.view(self)),
            replaces: self.replaces,
            is_weighing: self.unweighed().is_some(),
            weighed: weighed.map(|(_, weighed)| weighed.clone()),
        }
    }

    pub fn floor(&self) -> usize {
        self.start.history().cursor()
    }

    pub fn own_moves(&self) -> &[Move] {
        &self.play.history().played()[self.floor()..]
    }

    /// The player's moves as far as they can change the chance, with any that a puzzle holds back.
    fn attempt(&self) -> Vec<Move> {
        let mut moves = self.own_moves().to_vec();
        moves.extend(self.puzzle.as_ref().and_then(|puzzle| puzzle.held_back));
        moves.truncate(self.seen.decisive_part(&moves));
        moves
    }

    fn unweighed(&self) -> Option<Vec<Move>> {
        let is_new = |moves: &Vec<Move>| self.weighed.as_ref().is_none_or(|(of, _)| of != moves);
        let is_over = self.puzzle.as_ref().is_some_and(PuzzleTry::is_over);
        Some(self.attempt()).filter(|moves| !is_over && !moves.is_empty() && is_new(moves))
    }
}

impl App {
    /// Tries the reviewed game again from before one of its moves.
    pub(crate) fn practise(&mut self, at: usize) -> Result<(), Error> {
        let review = self.open_review()?;
        let play = review.moves.get(..at).and_then(|moves| Play::after(review.deal, moves));
        let play = play.filter(|play| !play.is_won());
        let play = play.ok_or_else(|| Error::unavailable("the game has no such move"))?;
        let replaces = review.analysis.mark_at(at).map(|it| review.analysis.weighing(it).after);
        self.begin_practice(Practice::new(play, None, replaces));
        Ok(())
    }

    pub(crate) fn begin_practice(&mut self, practice: Practice) {
        self.run_clock(false);
        self.change_game();
        self.practice = Some(practice);
        self.events.push(Event::Opened);
    }

    pub(crate) fn leave_practice(&mut self) {
        if self.practice.is_some() {
            self.change_game();
            self.events.push(Event::Opened);
        }
    }

    pub(crate) fn restart(&mut self) {
        match self.practice.take() {
            Some(Practice { start, puzzle, replaces, .. }) => {
                self.begin_practice(Practice::new(start, puzzle.map(PuzzleTry::again), replaces));
            }
            None => self.restart_game(),
        }
    }

    /// The least that Undo may leave of the moves on the table.
    pub(crate) fn floor(&self) -> usize {
        self.practice.as_ref().map_or(0, Practice::floor)
    }

    pub(crate) fn attempt_job(&self) -> Option<Job> {
        let practice = self.practice.as_ref()?;
        let (position, seen, moves) = (self.position, practice.seen.clone(), practice.unweighed()?);
        Some(Job::Weigh { position, of: Weighs::Attempt, seen, moves })
    }

    pub(crate) fn take_attempt(
        &mut self,
        moves: Vec<Move>,
        weighing: &Weighing,
    ) -> Result<Option<Answer>, Error> {
        let practice = self.practice.as_mut().filter(|it| it.unweighed().as_ref() == Some(&moves));
        let Some(practice) = practice else { return Ok(Some(Answer::Outrun)) };
        let weighed = Weighed::of(&practice.seen, &moves, weighing);
        let weighed =
            weighed.ok_or_else(|| Error::malformed("the weighing is not of these moves"))?;
        let verdict = practice.puzzle.as_ref().and_then(|it| it.verdict(&moves, weighing));
        practice.weighed = Some((moves, weighed));
        verdict.map_or(Ok(()), |is_solved| self.close_puzzle(is_solved)).map(|()| None)
    }
}

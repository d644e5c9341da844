//! Practice: a table of its own in front of the player's game. Nothing on it is counted or stored.

use serde::Serialize;
use ts_rs::TS;

use super::advice::seen_in;
use super::puzzle_try::{PuzzleTry, PuzzleView};
use crate::Card;
use crate::app::{App, Error, Event};
use crate::play::Play;

#[derive(Debug)]
pub(crate) struct Practice {
    pub play: Play,
    /// Where it began. Undo stops there, and Restart returns there.
    pub start: Play,
    pub puzzle: Option<PuzzleTry>,
    /// The cards that the game being practised never showed.
    secrets: Vec<Card>,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct PracticeView {
    /// How many moves of the game came before it.
    pub from: usize,
    /// `None` when a reviewed game is being tried again.
    pub puzzle: Option<PuzzleView>,
}

impl Practice {
    pub fn new(play: Play, puzzle: Option<PuzzleTry>) -> Practice {
        Practice { start: play.clone(), play, puzzle, secrets: Vec::new() }
    }

    pub fn view(&self) -> PracticeView {
        PracticeView { from: self.floor(), puzzle: self.puzzle.as_ref().and_then(PuzzleTry::view) }
    }

    pub fn floor(&self) -> usize {
        self.start.history().cursor()
    }
}

impl App {
    /// Tries the reviewed game again from before one of its moves. Playing on turns up cards that
    /// the game itself may never have, so a deal that can be resumed is marked when one shows.
    pub(crate) fn practise(&mut self, at: usize) -> Result<(), Error> {
        let review = self.open_review()?;
        let play = review.moves.get(..at).and_then(|moves| Play::after(review.deal, moves));
        let play = play.filter(|play| !play.is_won());
        let play = play.ok_or_else(|| Error::unavailable("the game has no such move"))?;
        let secrets = Play::after(review.deal, &review.moves).map(|left| seen_in(&left).unseen());
        self.begin_practice(Practice {
            secrets: secrets.unwrap_or_default(),
            ..Practice::new(play, None)
        });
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
            Some(Practice { start, puzzle, secrets, .. }) => self.begin_practice(Practice {
                secrets,
                ..Practice::new(start, puzzle.map(PuzzleTry::again))
            }),
            None => self.restart_game(),
        }
    }

    /// The least that Undo may leave of the moves on the table.
    pub(crate) fn floor(&self) -> usize {
        self.practice.as_ref().map_or(0, Practice::floor)
    }

    /// Marks the deal once practice has shown a card that its reviewed game had not.
    pub(crate) fn mark_if_practice_peeked(&mut self) {
        let Some(Practice { play, secrets, .. }) = &self.practice else { return };
        let unseen = seen_in(play).unseen();
        if secrets.iter().any(|card| !unseen.contains(card)) {
            self.mark_deal(play.deal());
        }
    }
}

//! The review that is open, as far as it has been worked out.

use crate::app::Job;
use crate::player::{GameKey, Id};
use crate::review::{Analysis, Hindsight};
use crate::{Deal, Move};

#[derive(Debug)]
pub(crate) struct OpenReview {
    pub id: Id,
    pub deal: Deal,
    pub moves: Vec<Move>,
    pub won: bool,
    /// The player has agreed to hear of cards that they have not seen, or has nothing to lose by it.
    pub may_peek: bool,
    pub analysis: Analysis,
    pub hindsight: Option<Hindsight>,
}

impl OpenReview {
    pub fn key(&self) -> GameKey {
        GameKey::of(self.deal, &self.moves)
    }

    /// The next step of the work, if any is left.
    pub fn job(&self) -> Option<Job> {
        let (game, deal) = (self.key(), self.deal);
        match self.analysis.is_complete(&self.moves) {
            false => Some(Job::Analyse {
                game,
                deal,
                moves: self.moves.clone(),
                so_far: self.analysis.clone(),
            }),
            true => {
                (self.may_peek && self.hindsight.is_none()).then_some(Job::LookBack { game, deal })
            }
        }
    }
}

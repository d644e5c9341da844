//! A review, as far as it has been worked out.

use crate::app::{Error, Job};
use crate::player::{GameKey, Id, Record, Try};
use crate::review::{Analysis, Hindsight};
use crate::{Deal, Move};

#[derive(Debug, Clone)]
pub(crate) struct OpenReview {
    pub id: Id,
    pub deal: Deal,
    pub moves: Vec<Move>,
    pub won: bool,
    pub analysis: Analysis,
    pub hindsight: Option<Hindsight>,
}

impl OpenReview {
    /// With whatever the record has kept.
    pub fn of(id: Id, record: &Record, chosen: &Try) -> Result<OpenReview, Error> {
        let play = record.replay(chosen).or(Err(Error::GameDamaged))?;
        let (deal, moves, won) = (play.deal(), play.history().played().to_vec(), play.is_won());
        if moves.is_empty() {
            return Err(Error::unavailable("the game has no move to review"));
        }
        let (analysis, hindsight) = record.review_of(&moves).unwrap_or_default();
        Ok(OpenReview { id, deal, moves, won, analysis, hindsight })
    }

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
            true => self.hindsight.is_none().then_some(Job::LookBack { game, deal }),
        }
    }
}

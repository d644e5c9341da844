//! Working a review out a little at a time, and keeping the result.

use super::{OpenReview, ReviewView};
use crate::app::{Answer, App, Error, Position};
use crate::player::{GameKey, Id, KeptReview, Mark, Waiting};
use crate::review::{Analysis, Hindsight, Puzzle};

impl App {
    /// Opens the review of a recent game, or with no `id` of the game on the table.
    pub(crate) fn review(&mut self, id: Option<Id>) -> Result<Answer, Error> {
        let record = self.log().record(id.unwrap_or(self.seat.id)).ok_or(Error::GameGone)?;
        let chosen = id.and_then(|_| record.played().next()).unwrap_or(record.current());
        let play = record.replay(chosen).or(Err(Error::GameDamaged))?;
        let (deal, moves, won) = (play.deal(), play.history().played().to_vec(), play.is_won());
        if moves.is_empty() {
            return Err(Error::unavailable("the game has no move to review"));
        }
        let (analysis, hindsight) = record.review_of(&moves).unwrap_or_default();
        let (id, may_peek) = (id.unwrap_or(self.seat.id), won || self.log().is_peeked(record));
        self.review = Some(OpenReview { id, deal, moves, won, may_peek, analysis, hindsight });
        self.review_answer()
    }

    pub(crate) fn open_review(&self) -> Result<&OpenReview, Error> {
        self.review.as_ref().ok_or_else(|| Error::unavailable("no review is open"))
    }

    pub(crate) fn review_answer(&mut self) -> Result<Answer, Error> {
        let open = self.open_review()?;
        let (review, job) = (ReviewView::of(open), open.job());
        if review.hindsight.is_some() && !open.won {
            self.mark_deal(open.deal);
        }
        Ok(Answer::Review { review, job })
    }

    /// The deal is marked once the answer is really shown.
    pub(crate) fn peek_in_review(&mut self) -> Result<Answer, Error> {
        self.review.iter_mut().for_each(|open| open.may_peek = true);
        self.review_answer()
    }

    pub(crate) fn review_position(&self, at: usize) -> Result<Answer, Error> {
        let OpenReview { deal, moves, .. } = self.open_review()?;
        Ok(Answer::Position { position: Position::along(*deal, moves, 0, at, false) })
    }

    pub(crate) fn take_analysis(
        &mut self,
        game: GameKey,
        analysis: Analysis,
        puzzles: Vec<Puzzle>,
    ) -> Result<Answer, Error> {
        let Some(open) = self.review.as_mut().filter(|open| open.key() == game) else {
            return Ok(Answer::Outrun);
        };
        if !analysis.fits(&open.deal.table(), &open.moves) {
            return Err(Error::malformed("the review is not of this game"));
        }
        if analysis.chances.len() >= open.analysis.chances.len() {
            open.analysis = analysis;
            let deal = open.deal;
            for puzzle in puzzles.into_iter().filter(|puzzle| puzzle.deal == deal) {
                let due_at = Some(self.now.unix_ms);
                let waiting = Waiting { changed: self.stamp(), puzzle, own: true, due_at };
                // One that is known keeps its day, however often its game is reviewed.
                if !self.log().marks.contains_key(&waiting.id()) {
                    self.player.mark(waiting.id(), Mark::Puzzle(Box::new(waiting)));
                }
            }
            self.keep_review();
        }
        self.review_answer()
    }

    pub(crate) fn take_hindsight(
        &mut self,
        game: GameKey,
        hindsight: Hindsight,
    ) -> Result<Answer, Error> {
        let Some(open) = self.review.as_mut().filter(|open| open.key() == game) else {
            return Ok(Answer::Outrun);
        };
        open.hindsight = Some(hindsight);
        self.keep_review();
        self.review_answer()
    }

    fn keep_review(&mut self) {
        let at = self.stamp();
        let Some(open) = self.review.as_mut().filter(|open| open.analysis.is_complete(&open.moves))
        else {
            return;
        };
        let kept = KeptReview::new(at, open.key(), &open.analysis, open.hindsight);
        // Kept chances are rounded, and the story must be the same each time that it is told.
        open.analysis = kept.analysis().expect("it was just written");
        let is_hopeless = open.hindsight.map(|it| it == Hindsight::NeverWinnable);
        self.player.annotate(open.id, |record| {
            record.review = Some(Box::new(kept.clone()));
            record.hopeless = record.hopeless.max(is_hopeless);
        });
    }
}

//! Working a review out a little at a time, and keeping the result.

use super::{OpenReview, ReviewView, kept_review};
use crate::Game;
use crate::app::{Answer, App, Error, Position};
use crate::data::{GameKey, Waiting, key};
use crate::play::Play;
use crate::review::{Analysis, Hindsight, Puzzle};

impl App {
    /// Opens the review of a recent game, or with no `id` of the game on the table.
    pub(crate) fn review(&mut self, game: Option<Game>, id: Option<u32>) -> Result<Answer, Error> {
        let play: Play = match id {
            Some(id) => self.left_game(game.unwrap_or(self.seat().game), id)?.1,
            None => self.slot().play.clone(),
        };
        let (deal, moves, won) = (play.deal(), play.history().played().to_vec(), play.is_won());
        if moves.is_empty() {
            return Err(Error::unavailable("the game has no move to review"));
        }
        let ledger = self.data.ledger(deal.game);
        let (analysis, hindsight) = kept_review(ledger, deal, &moves).unwrap_or_default();
        let may_peek = won || ledger.is_coached(key(deal));
        self.review = Some(OpenReview { deal, moves, won, may_peek, analysis, hindsight });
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
            let (kind, due_at) = (open.deal.game, self.now.unix_ms);
            for puzzle in puzzles.into_iter().filter(|puzzle| puzzle.deal.game == kind) {
                self.data_mut().ledger_mut(kind).puzzles.offer(Waiting {
                    puzzle,
                    own: true,
                    due_at,
                });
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
        let (game, number) = (open.deal.game, key(open.deal));
        self.data_mut().ledger_mut(game).note_proof(number, hindsight == Hindsight::NeverWinnable);
        self.keep_review();
        self.review_answer()
    }

    fn keep_review(&mut self) {
        let Some(open) = self.review.as_ref().filter(|open| open.analysis.is_complete(&open.moves))
        else {
            return;
        };
        let (kind, game, analysis, hindsight) =
            (open.deal.game, open.key(), open.analysis.clone(), open.hindsight);
        let reviews = &mut self.data_mut().ledger_mut(kind).reviews;
        reviews.put(game, &analysis, hindsight);
        // Kept chances are rounded, and the story must be the same each time that it is told.
        if let (Some((kept, _)), Some(open)) = (reviews.get(game), &mut self.review) {
            open.analysis = kept;
        }
    }
}

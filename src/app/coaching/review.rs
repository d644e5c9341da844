//! Working reviews out a little at a time, asked for or not, and keeping the results.

use super::{OpenReview, ReviewView};
use crate::app::{Answer, App, Error, Job, Position};
use crate::player::{GameKey, Id, KeptReview};
use crate::review::{Analysis, Hindsight};

/// So many of the latest games to end are reviewed unasked. That makes up for a few that were cut
/// short, and never starts on a long history.
const REVIEWED_UNASKED: usize = 5;

impl App {
    /// Opens the review of a recent game, or with no `id` of the game on the table.
    pub(crate) fn review(&mut self, id: Option<Id>) -> Result<Answer, Error> {
        let own = id.unwrap_or(self.seat.id);
        let record = self.log().record(own).ok_or(Error::GameGone)?;
        let chosen = id.and_then(|_| record.played().next()).unwrap_or(record.current());
        let open = OpenReview::of(own, record, chosen)?;
        self.review = Some(self.as_far_as_known(open));
        self.review_answer()
    }

    /// The next step for the latest game that has ended with no review.
    pub(crate) fn unasked_review_job(&mut self) -> Option<Job> {
        let latest = self.log().latest_ended(REVIEWED_UNASKED).into_iter();
        let mut reviews =
            latest.filter_map(|(id, it)| OpenReview::of(id, it, it.played().next()?).ok());
        let wanted = reviews.find(|it| it.job().is_some());
        self.unasked_review = wanted.map(|it| self.as_far_as_known(it));
        self.unasked_review.as_ref()?.job()
    }

    fn as_far_as_known(&self, fresh: OpenReview) -> OpenReview {
        let begun = [&self.review, &self.unasked_review].into_iter().flatten();
        let same = begun.filter(|it| (it.id, it.key()) == (fresh.id, fresh.key()));
        let furthest = same.chain([&fresh]).max_by_key(|it| it.analysis.chances.len());
        furthest.unwrap_or(&fresh).clone()
    }

    pub(crate) fn open_review(&self) -> Result<&OpenReview, Error> {
        self.review.as_ref().ok_or_else(|| Error::unavailable("no review is open"))
    }

    pub(crate) fn review_answer(&self) -> Result<Answer, Error> {
        let open = self.open_review()?;
        Ok(Answer::Review { review: Box::new(ReviewView::of(open)), job: open.job() })
    }

    pub(crate) fn review_position(&self, at: usize) -> Result<Answer, Error> {
        let OpenReview { deal, moves, .. } = self.open_review()?;
        Ok(Answer::Position { position: Position::along(*deal, moves, 0..=moves.len(), at) })
    }

    pub(crate) fn take_analysis(&mut self, game: GameKey, new: Analysis) -> Result<Answer, Error> {
        self.advance_reviews(game, |open| {
            if !new.fits(&open.deal.table(), &open.moves) {
                return Err(Error::malformed("the review is not of this game"));
            }
            if new.chances.len() > open.analysis.chances.len() {
                open.analysis = new.clone();
            }
            Ok(())
        })
    }

    pub(crate) fn take_hindsight(
        &mut self,
        game: GameKey,
        new: Hindsight,
    ) -> Result<Answer, Error> {
        self.advance_reviews(game, |open| {
            open.hindsight = Some(new);
            Ok(())
        })
    }

    /// Changes each review of this game, and answers for the open one.
    fn advance_reviews(
        &mut self,
        game: GameKey,
        change: impl Fn(&mut OpenReview) -> Result<(), Error>,
    ) -> Result<Answer, Error> {
        let (at, reviews) = (self.stamp(), [&mut self.review, &mut self.unasked_review]);
        for open in reviews.into_iter().flatten().filter(|open| open.key() == game) {
            change(open)?;
            if open.analysis.is_complete(&open.moves) {
                let kept = KeptReview::new(at, game, &open.analysis, open.hindsight);
                // Kept chances are rounded, and the story must be the same each time that it is told.
                open.analysis = kept.analysis().expect("it was just written");
                let is_hopeless = open.hindsight.map(|it| it == Hindsight::NeverWinnable);
                self.player.annotate(open.id, |record| {
                    record.review = Some(Box::new(kept.clone()));
                    record.hopeless = record.hopeless.max(is_hopeless);
                });
            }
        }
        match self.review.as_ref().is_some_and(|open| open.key() == game) {
            true => self.review_answer(),
            false => Ok(Answer::Outrun),
        }
    }
}

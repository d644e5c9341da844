//! Helping the player: advice, peeking, reviews, practice and puzzles.

mod advice;
mod open_review;
mod outlook;
mod peek;
mod practice;
mod proofs;
mod puzzle_try;
mod puzzles;
mod review;
mod review_view;
mod weighed;

pub(crate) use advice::KeptAdvice;
pub use advice::Way;
pub(crate) use open_review::OpenReview;
pub(crate) use outlook::Outlook;
pub use peek::{PeekSays, Question};
pub(crate) use practice::Practice;
pub use practice::PracticeView;
pub(crate) use proofs::Proofs;
pub use proofs::Verdict;
pub use puzzle_try::{PuzzleView, Solution, Standing};
pub use review_view::{FindView, LuckView, MarkView, ReviewView};
pub use weighed::{Better, Weighed};

//! Finds the [`Reason`](baize_rules::Reason) for a move in the line that follows it.

mod choice;
mod line;

pub(crate) use choice::reasons;
pub use line::reason;

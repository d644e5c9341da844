//! What a line is for, the [`Reason`](baize_rules::Reason) for each of its moves, and why not another.

mod choice;
mod drawback;
mod goal;
mod line;
mod suits;

pub(crate) use choice::reasons;
pub use drawback::Drawback;
pub use goal::Goal;
pub use line::reason;
pub use suits::Milestone;

//! The coach: deals that can be won, where a game was lost, and why a move is good.
//!
//! Unlike Hint, it looks at hidden cards.

mod blind;
mod daily;
mod level;
mod reason;
mod review;
mod tidy;

pub use daily::daily;
pub use level::{Level, UnknownLevel, pick};
pub use reason::{Reason, reason};
pub use review::{Review, review};
pub(crate) use tidy::tidy;

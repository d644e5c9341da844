//! The levels and daily deals of Klondike and Agnes Bernauer.

mod casual;
mod daily;
mod level;

pub use daily::daily;
pub use level::suits;

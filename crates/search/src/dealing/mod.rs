//! Finding a deal: one of a level, or the one for a day.

mod casual;
mod daily;
mod level;

pub use daily::daily;
pub use level::pick;

/// Hundreds of times as many as the rarest kind of deal takes on average.
const MOST_DEALS_TRIED: usize = 200_000;

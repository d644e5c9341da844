//! What the player's games add up to, and backups of it.

mod backup;
mod calendar;
mod overview;
mod progress;
mod recent;
mod reset;

pub use backup::BackupSummary;
pub use calendar::CalendarDay;
pub use overview::{InProgress, Overview};
pub use progress::{Contest, LevelTally, MistakeTally, Progress, PuzzleTally};
pub use recent::{RecentGame, TrySummary};
pub use reset::Tally;

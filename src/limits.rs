//! The most that Baize reads or keeps. Each is far above real use, and is checked first.

/// Moves in one game's history, or on one line given to the command line.
pub const MOST_MOVES: usize = 100_000;

/// Bytes in stored data or a backup.
pub const LARGEST_FILE: usize = 32 << 20;

/// Entries and rows in a file's log, where an entry counts as three, or in a part of an old file.
/// Play fills the file first. Ones that were made as short as can be would take many times their
/// size in memory.
pub(crate) const MOST_ROWS: usize = 1_500_000;

/// Bytes in one line given to the command line.
pub const LONGEST_LINE: usize = 4 << 20;

/// Arrays and objects inside one another, in any JSON.
pub const DEEPEST_NESTING: usize = 32;

/// Any stored time or date, in milliseconds: about 3,000 years, which JavaScript holds exactly.
pub const LONGEST_TIME_MS: u64 = 100_000_000_000_000;

/// Bytes in the journal of one try. A longer one drops the moves that were undone for good.
pub(crate) const LONGEST_JOURNAL: usize = 1_000_000;

/// Characters in a pasted link, code or result.
pub const LONGEST_PASTE: usize = 20_000;

/// The latest games that have ended keep their moves and reviews, as far as this many bytes go.
/// That leaves room in a file for the results of 200,000.
pub(crate) const BYTES_OF_MOVES: usize = 5 << 20;

/// So many keep them even in twice that room.
pub(crate) const GAMES_WITH_MOVES: usize = 5_000;

/// Of each game.
pub(crate) const PUZZLES_KEPT: usize = 300;

//! Finding a deal: one of a level, or the one for a day. `docs/internals/dealing.md` has the method.

use baize_rules::{Date, Game, Level, Rules};
use rand_pcg::Pcg32;

use crate::families::Family;

/// Hundreds of times as many as the rarest kind of deal takes on average.
pub(crate) const MOST_DEALS_TRIED: usize = 200_000;

/// The number of a deal of this level, proved winnable. `None` if it was cancelled, or found none.
pub fn pick(
    rules: impl Into<Rules>,
    level: Level,
    seed: u64,
    cancelled: &dyn Fn() -> bool,
) -> Option<u32> {
    let rules = rules.into();
    Family::of(&rules)?.pick(level, &rules, &mut Pcg32::new(seed, 0), cancelled)
}

/// The number of a winnable deal, the same for everyone on that date, in every release. `None` if it
/// finds none.
pub fn daily(game: Game, date: Date) -> Option<u32> {
    // One stream for all: nearby seeds in nearby streams can start with the same number.
    let seed = (game as u64) << 32 | u64::from(date.day_number().cast_unsigned());
    Family::of(game.rules())?.daily(game, date, &mut Pcg32::new(seed, 0))
}

//! FreeCell's levels and daily deals.

use baize_rules::{Deck, Level, Rules, Table, below};
use rand_pcg::Pcg32;

use super::solve;
use crate::solver::{Budget, Verdict};

/// A deal that takes longer than this to decide is passed over: another is cheaper.
const PROOF_STATES: u64 = 30_000;

/// Microsoft's first million deals, past those that people know by heart. Frozen.
const DAILY_NUMBERS: (u32, u32) = (100_001, 900_000);
const IMPOSSIBLE: [u32; 8] =
    [11_982, 146_692, 186_216, 455_889, 495_505, 512_118, 517_776, 781_948];

/// A deal is as hard as the number of free cells that it needs: one at most, two, or more.
pub fn suits(level: Level, rules: &Rules, number: u32, cancelled: &dyn Fn() -> bool) -> bool {
    let deck = Deck::of_number(rules, number);
    let with = |free_cells| {
        let table = Table::deal(Rules { free_cells, ..*rules }, &deck);
        solve(&table, Budget::states(PROOF_STATES), cancelled).verdict
    };
    let wins = |cells| matches!(with(cells), Verdict::Winnable(_));
    match level {
        Level::Winnable => wins(rules.free_cells),
        Level::Easy => wins(1),
        Level::Medium => with(1) == Verdict::Unwinnable && wins(2),
        Level::Hard => with(2) == Verdict::Unwinnable && wins(rules.free_cells),
    }
}

/// The solver's benchmark wins every one of these numbers.
pub fn daily(rng: &mut Pcg32) -> Option<u32> {
    let (first, count) = DAILY_NUMBERS;
    std::iter::repeat_with(|| first + below(rng, count)).find(|it| !IMPOSSIBLE.contains(it))
}

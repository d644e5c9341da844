//! Which choice to try first. Nothing here can change a verdict, only how soon it comes.

use super::bits;
use super::layout::Layout;
use super::memo::mix;
use super::state::State;

/// Higher is tried sooner. Every attempt but the first adds its own noise.
pub fn promise(layout: &Layout, from: &State, to: &State, attempt: u64) -> i32 {
    let count = |cards: u64| cards.count_ones() as i32;
    let mut v = 0;
    for h in bits::each(from.heads() & !to.unmoved) {
        v += 100 + 10 * count(layout.buried_by(h)) - if h & layout.floor != 0 { 80 } else { 0 };
    }
    v += 10 * count(to.unmoved & layout.reserve_cards);
    v += 5 * count(to.home);
    v += 10 * count(to.safe(layout));
    if attempt > 0 {
        v += ((mix(to.key() ^ mix(attempt)) >> 48) as i32 * 100) >> 16;
    }
    v
}

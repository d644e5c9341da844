//! The small patterns of a state, each of which has a learned weight.

use crate::families::klondike::solver::bits::{self, Cards, count};
use crate::families::klondike::solver::layout::Layout;
use crate::families::klondike::solver::state::State;

/// A card is home, loose, a head, buried, in the reserve and in reach, or there and out of reach.
const PLACES: usize = 6;
/// Where two twins are, in either order.
const PAIRS: usize = PLACES * (PLACES + 1) / 2;
const DEPTHS: usize = 7;

/// Twins and their parents, at one rank.
pub const LINKS_A_RANK: usize = PAIRS * PAIRS;

// Where each kind of pattern starts. The links come first.
pub const KINGS_AND_GAPS: usize = 13 * LINKS_A_RANK;
const HEAD_RANKS: usize = KINGS_AND_GAPS + 3 * PAIRS;
const HEAD_PARENTS: usize = HEAD_RANKS + 13 * DEPTHS;
const HEAD_WAITS: usize = HEAD_PARENTS + PAIRS * DEPTHS;
const WANTED: usize = HEAD_WAITS + 16 * DEPTHS;
const STAGES: usize = WANTED + 13 * PLACES;
pub const COUNT: usize = STAGES + 8 * 25;

/// By the three bits of each twin's place, interleaved.
const PAIR_OF: [u8; 64] = {
    let (mut pairs, mut code) = ([0; 64], 0);
    while code < 64 {
        let first = code & 1 | code >> 1 & 2 | code >> 2 & 4;
        let second = code >> 1 & 1 | code >> 2 & 2 | code >> 3 & 4;
        let (low, high) = if first < second { (first, second) } else { (second, first) };
        pairs[code] = (high * (high + 1) / 2 + low) as u8;
        code += 1;
    }
    pairs
};

/// What a player can tell of where each card is.
pub struct Places {
    pub loose: Cards,
    pub heads: Cards,
    pub buried: Cards,
    pub reserve: Cards,
    pub playable: Cards,
}

/// Calls `found` with each pattern that the state has.
#[inline]
pub fn each(layout: &Layout, state: &State, places: &Places, mut found: impl FnMut(usize)) {
    let &Places { loose, heads, buried, reserve, playable } = places;
    let reserve = reserve & !buried;
    let out_of_reach = reserve & !playable;
    let [ones, twos, fours] = [loose | buried | out_of_reach, heads | buried, reserve];
    let pairs: [usize; 26] = std::array::from_fn(|pair| {
        let two_bits = |plane: Cards| (plane >> (2 * pair) & 3) as usize;
        PAIR_OF[two_bits(ones) | two_bits(twos) << 2 | two_bits(fours) << 4].into()
    });
    let parents = |pair: usize| pairs[((pair + 2) % 26) ^ 1];
    for (pair, own) in pairs.iter().enumerate() {
        found(pair / 2 * LINKS_A_RANK + own * PAIRS + parents(pair));
    }
    let gaps = state.gaps(layout).min(2) as usize;
    pairs[24..].iter().for_each(|kings| found(KINGS_AND_GAPS + gaps * PAIRS + kings));
    for head in bits::each(heads) {
        let (at, depth) = (bits::index(head), (layout.depth_of(head) as usize).min(DEPTHS - 1));
        let waits_for = |cards| count(cards & bits::earlier_in_suit(head)).min(3) as usize;
        found(HEAD_RANKS + at / 4 * DEPTHS + depth);
        found(HEAD_PARENTS + parents(at / 2) * DEPTHS + depth);
        found(HEAD_WAITS + (4 * waits_for(buried) + waits_for(out_of_reach)) * DEPTHS + depth);
    }
    for card in bits::each(state.wanted()) {
        let bit = |plane: Cards| usize::from(plane & card != 0);
        found(WANTED + bits::index(card) / 4 * PLACES + bit(ones) + 2 * bit(twos) + 4 * bit(fours));
    }
    found(STAGES + (count(buried) as usize / 3).min(7) * 25 + (count(reserve) as usize).min(24));
}

//! How hard a deal is.

use std::ops::RangeInclusive;

use baize_rules::{Deck, Level, Rules, Table};

use super::casual::{ATTEMPTS, CasualGame, WEAKEST};
use crate::solver::{Budget, Verdict, solve};

// How many casual attempts win a deal of each level. The gaps keep the levels distinct.
const EASY_WINS: RangeInclusive<u32> = 26..=ATTEMPTS;
const MEDIUM_WINS: RangeInclusive<u32> = 8..=16;
const HARD_WINS: RangeInclusive<u32> = 0..=0;

/// A deal that takes longer than this to prove is passed over: another is cheaper.
const PROOF_STATES: u64 = 50_000;

/// Whether a deal is of a level, and proved winnable.
pub fn suits(level: Level, rules: &Rules, number: u32, cancelled: &dyn Fn() -> bool) -> bool {
    let deal = &Table::deal(*rules, &Deck::of_number(rules, number));
    // A casual game is played through the real rules, so winning one is proof enough. Asking
    // for that first also dismisses most deals after a single game.
    match level {
        Level::Winnable => is_soon_solved(deal, cancelled),
        Level::Easy => {
            WEAKEST.iter().all(|&weak| wins_casually(deal, weak)) && has_wins(deal, EASY_WINS)
        }
        // Always the same attempt first would favour the deals that suit its habits.
        Level::Medium => wins_casually(deal, number % ATTEMPTS) && has_wins(deal, MEDIUM_WINS),
        Level::Hard => has_wins(deal, HARD_WINS) && is_soon_solved(deal, cancelled),
    }
}

fn wins_casually(deal: &Table, attempt: u32) -> bool {
    CasualGame::new(deal.clone(), attempt).ends_in_a_win()
}

/// Whether the count of attempts won is in `wanted`. Stops once the rest could not change that.
fn has_wins(deal: &Table, wanted: RangeInclusive<u32>) -> bool {
    let (mut at_least, mut at_most) = (0, ATTEMPTS);
    let mut attempt = 0;
    while at_least <= *wanted.end() && at_most >= *wanted.start() {
        if wanted.contains(&at_least) && wanted.contains(&at_most) {
            return true;
        }
        if wins_casually(deal, attempt) {
            at_least += 1;
        } else {
            at_most -= 1;
        }
        attempt += 1;
    }
    false
}

fn is_soon_solved(deal: &Table, cancelled: &dyn Fn() -> bool) -> bool {
    matches!(solve(deal, Budget::states(PROOF_STATES), cancelled).verdict, Verdict::Winnable(_))
}

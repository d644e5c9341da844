//! Why is a search stuck? Finds a *relaxation*: the easiest game in which its state still seems lost.
//!
//! A loss usually comes from a few ranks, or from the front of the stock. A game that keeps only
//! those strict has far fewer states to exhaust, and whatever is lost in it is lost.

use super::bits::{ACES, FIRST_PAIR};
use super::layout::Layout;
use super::search::{Ending, Search};
use super::state::State;
use crate::budget::Meter;

/// How many cards at the front of a Turn 3 stock may be all that matters.
const FRONTS: [usize; 7] = [3, 6, 9, 12, 15, 18, 21];

pub struct Inquiry<'a> {
    pub real: &'a Layout,
    pub state: State,
    /// The states that the trial of one game may take.
    pub allowance: u64,
    pub memory_bytes: usize,
    /// Varies which of several reasons is found.
    pub seed: u64,
}

#[derive(Default)]
struct EasiestSoFar {
    search: Option<Search>,
    is_proved: bool,
}

impl Inquiry<'_> {
    /// Loosens the rules one step at a time, and takes back any step that lets the state be won.
    pub fn easiest_loss(&self, meter: &mut Meter) -> Option<Search> {
        let mut found = EasiestSoFar::default();
        for front in FRONTS {
            if self.try_loosening(&mut found, |game| game.with_open_stock_after(front), meter) {
                break;
            }
        }
        let each_of = |places: u64| (0..places).map(move |place| (place + 5 * self.seed) % places);
        let ranks = each_of(13).map(|rank| ACES << (4 * rank));
        let pairs = each_of(26).map(|pair| FIRST_PAIR << (2 * pair));
        for ghosts in ranks.chain(pairs) {
            self.try_loosening(&mut found, |game| game.with_ghosts(ghosts), meter);
        }
        found.search
    }

    /// Returns whether the easier game was kept.
    fn try_loosening(
        &self,
        found: &mut EasiestSoFar,
        loosen: impl Fn(&Layout) -> Layout,
        meter: &mut Meter,
    ) -> bool {
        let game = found.search.as_ref().map_or(self.real, |search| &search.layout);
        let easier = loosen(game);
        if (easier.ghosts, easier.open) == (game.ghosts, game.open) {
            return false;
        }
        let mut search = Search::new(easier, self.memory_bytes);
        search.seed = self.seed;
        let ending = search.attempt(self.state, self.allowance, meter);
        // Wins come quickly in easy games, so until there is a proof, a long search hints at one.
        let is_kept = ending == Ending::Lost || ending == Ending::Stopped && !found.is_proved;
        if is_kept {
            *found = EasiestSoFar { search: Some(search), is_proved: ending == Ending::Lost };
        }
        is_kept
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::families::klondike::solver::bits::{self, ALL};
    use crate::families::klondike::solver::line;
    use crate::families::klondike::solver::memo::mix;
    use crate::solver::{Budget, Verdict, solve};
    use baize_rules::{Deck, Game, Table};

    /// Some game from the whole family: any pairs as ghosts, and any front of the stock.
    fn any_easier_game(real: &Layout, seed: u64) -> Layout {
        let sparse = if seed.is_multiple_of(2) { mix(!seed) } else { ALL };
        let ghosts = bits::either_twin(bits::first_twins(mix(seed) & sparse));
        real.with_open_stock_after((mix(seed) >> 59) as usize).with_ghosts(ghosts)
    }

    #[test]
    fn no_easier_game_loses_a_state_on_the_way_to_a_win() {
        let mut meter = Meter::new(u64::MAX, &|| false);
        for game in Game::KLONDIKE_FAMILY {
            let mut wins = 0;
            for number in 0..400 {
                let table = Table::deal(game, &Deck::numbered(number));
                let solution = solve(&table, Budget::states(5_000), &|| false);
                let Verdict::Winnable(moves) = solution.verdict else { continue };
                let real = Layout::for_solving(&table);
                let mut state = real.start;
                for (step, action) in (0..40).zip(line::actions(&real, &moves)) {
                    let easier = any_easier_game(&real, u64::from(number) << 8 | step);
                    let ending = Search::new(easier, 1 << 20).attempt(state, 1_000, &mut meter);
                    assert_ne!(ending, Ending::Lost, "{game} {number}, after {step} actions");
                    wins += u32::from(ending == Ending::Won);
                    state = state.after(&real, action);
                }
            }
            assert!(wins >= 10_000, "{game}: only {wins} searches ended");
        }
    }
}

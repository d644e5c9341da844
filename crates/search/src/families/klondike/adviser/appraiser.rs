//! What a position is worth in one sample, from 0 to 1.

use super::playout::{Fate, Playout};
use super::tuning::Tuning;
use super::weights::Weights;
use crate::adviser::position::Position;
use crate::budget::Meter;
use crate::families::klondike::solver::bits::count;
use crate::families::klondike::solver::layout::Layout;
use crate::families::klondike::solver::state::State;

pub struct Appraiser {
    playout: Playout,
    tuning: Tuning,
}

impl Appraiser {
    /// For the samples of `position`.
    pub fn of(position: &Position) -> Appraiser {
        Appraiser::with(position, Weights::of(position.table.rules()))
    }

    pub fn with(position: &Position, weights: Weights) -> Appraiser {
        let tuning = Tuning::of(position.table.rules());
        let formality = count(Layout::of(&position.table).start.unmoved) * tuning.formality / 100;
        let playout = Playout::new(position, weights, formality, tuning.after_a_guess > 0.0);
        Appraiser { playout, tuning }
    }

    /// Must come between one layout and another.
    pub fn forget(&mut self) {
        self.playout.forget();
    }

    pub fn worth(&mut self, sample: &Layout, from: State, meter: &mut Meter) -> f32 {
        match self.playout.run(sample, from, self.tuning.allowance, meter) {
            Fate::Won { wrong_guesses } => {
                (0..wrong_guesses).map(|_| self.tuning.after_a_guess).product()
            }
            Fate::Lost { .. } => 0.0,
            Fate::Open => self.tuning.undecided,
        }
    }
}

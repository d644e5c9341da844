//! Many short attempts, each in a new order, so that one bad early move costs little.
//!
//! Between attempts, the search learns why it was stuck. What it has proved stays proved.

use super::layout::Layout;
use super::relaxation::Inquiry;
use super::search::{Ending, Search};
use super::state::State;
use crate::budget::Meter;

/// States for the first attempt. Each later one has a twentieth more.
const FIRST_ALLOWANCE: u64 = 150;

const MOST_RELAXATIONS: usize = 6;

pub struct Restarts {
    search: Search,
    allowance: u64,
    spent_learning: u64,
    relaxation_bytes: usize,
}

impl Restarts {
    pub fn new(layout: Layout, memory_bytes: usize) -> Restarts {
        Restarts {
            search: Search::new(layout, memory_bytes / 2),
            allowance: FIRST_ALLOWANCE,
            spent_learning: 0,
            // An inquiry holds two games more, and two shares are left for everything else.
            relaxation_bytes: memory_bytes / 2 / (MOST_RELAXATIONS + 4),
        }
    }

    pub fn layout(&self) -> &Layout {
        &self.search.layout
    }

    pub fn run(&mut self, meter: &mut Meter) -> Ending {
        self.run_from(self.search.layout.start, meter)
    }

    /// What it has proved from one state serves for any other.
    pub fn run_from(&mut self, start: State, meter: &mut Meter) -> Ending {
        let entered = meter.spent();
        (self.allowance, self.spent_learning) = (FIRST_ALLOWANCE, 0);
        loop {
            let ending = self.search.attempt(start, self.allowance, meter);
            if ending != Ending::Stopped || meter.is_empty() {
                return ending;
            }
            let spent = meter.spent();
            if self.spent_learning <= (spent - entered) / 2 {
                self.learn(meter);
                self.spent_learning += meter.spent() - spent;
            }
            self.search.seed += 1;
            self.allowance += self.allowance / 20;
        }
    }

    /// After a win, its states from the first to the last.
    pub fn path(&self) -> Vec<State> {
        self.search.path.iter().rev().map(|waypoint| waypoint.state).collect()
    }

    /// Seeks a relaxation at the deepest state that held the attempt up, and carries it to the top.
    fn learn(&mut self, meter: &mut Meter) {
        let costly = self.search.path.iter().filter(|point| point.cost >= self.allowance / 12);
        let stuck: Vec<State> = costly.map(|point| point.state).collect();
        let Some(&state) = stuck.first() else { return };
        let inquiry = Inquiry {
            real: &self.search.layout,
            state,
            allowance: FIRST_ALLOWANCE + self.allowance / 7,
            memory_bytes: self.relaxation_bytes,
            seed: self.search.seed,
        };
        let allowance = 4 * inquiry.allowance;
        let Some(mut relaxation) = inquiry.easiest_loss(meter) else { return };
        let is_lost =
            |state: &&State| relaxation.attempt(**state, allowance, meter) == Ending::Lost;
        let lost: Vec<_> = stuck.iter().take_while(is_lost).collect();
        if !lost.is_empty() {
            lost.into_iter().for_each(|state| self.search.mark_lost(state));
            self.search.relaxations.insert(0, relaxation);
            self.search.relaxations.truncate(MOST_RELAXATIONS);
        }
    }
}

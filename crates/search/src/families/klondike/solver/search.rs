//! Depth-first search of one game, real or easier, which remembers what it has decided.

use super::bits::ALL;
use super::choices::{each_choice, settle};
use super::deadlock::is_deadlocked;
use super::layout::Layout;
use super::memo::Memo;
use super::promise::promise;
use super::reserve::{PASS, Reserve};
use super::state::State;
use crate::budget::Meter;

/// The states that a relaxation may take to judge one state.
const RELAXATION_ALLOWANCE: u64 = 200;

/// Marks the key of a state that is won, rather than lost.
const WON: u64 = 1 << 63;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
    Stopped,
}

/// A state on the way to a win, or to where an attempt stopped.
#[derive(Clone, Copy)]
pub struct Waypoint {
    pub state: State,
    /// How many states the attempt spent at or below this one.
    pub cost: u64,
}

pub struct Search {
    pub layout: Layout,
    /// Searches of easier games, the most recently useful first. What they lose is not explored.
    pub relaxations: Vec<Search>,
    /// The way that the last attempt took, from its last state to its first.
    pub path: Vec<Waypoint>,
    /// Seeds the noise in the order of choices; 0 for none.
    pub seed: u64,
    decided: Memo,
    /// The count of states at which the present attempt gives up.
    deadline: u64,
    /// The untried children of every state on the way down, the most promising last.
    children: Vec<(i32, State)>,
    /// The circle of every state on the way down: see [`Search::expand`].
    circles: Vec<State>,
}

impl Search {
    pub fn new(layout: Layout, memory_bytes: usize) -> Search {
        Search {
            layout,
            relaxations: Vec::new(),
            path: Vec::new(),
            seed: 0,
            decided: Memo::new(memory_bytes),
            deadline: 0,
            children: Vec::new(),
            circles: Vec::new(),
        }
    }

    /// Searches from a state of the real game, for about `allowance` states.
    pub fn attempt(&mut self, start: State, allowance: u64, meter: &mut Meter) -> Ending {
        self.path.clear();
        self.deadline = meter.spent().saturating_add(allowance);
        self.visit(settle(&self.layout, self.layout.admit(start), drop), meter)
    }

    pub fn mark_lost(&mut self, state: &State) {
        self.decided.insert(state.key(), self.layout.reserve.cursors_from(state.cursor));
        // Draws lead on to the start of each later pass.
        if let Reserve::Limited(limited) = &self.layout.reserve {
            for pass in state.cursor / PASS + 1..=limited.recycles {
                let later = State { cursor: pass * PASS, ..*state };
                self.decided.insert(later.key(), self.layout.reserve.cursors_from(0));
            }
        }
    }

    /// Each level moves an unmoved card, or in Agnes sends one home, so there are at most 104.
    fn visit(&mut self, state: State, meter: &mut Meter) -> Ending {
        let entered = meter.spent();
        let ending = if self.decided.contains(state.key(), state.cursor) {
            return Ending::Lost;
        } else if state.home == ALL || self.decided.contains(state.key() | WON, state.cursor) {
            Ending::Won
        } else if entered >= self.deadline {
            Ending::Stopped
        } else {
            self.explore(state, meter)
        };
        if ending == Ending::Won {
            self.decided.insert(state.key() | WON, 1 << (state.cursor % PASS));
        }
        if ending != Ending::Lost {
            self.path.push(Waypoint { state, cost: meter.spent() - entered });
        }
        ending
    }

    fn explore(&mut self, state: State, meter: &mut Meter) -> Ending {
        let (first_child, first_member) = (self.children.len(), self.circles.len());
        self.circles.push(state);
        let mut ending = Ending::Lost;
        if !meter.spend() || !self.is_hopeless(state, meter) && !self.expand(state, meter) {
            ending = Ending::Stopped;
        }
        self.children[first_child..].sort_by_key(|&(promise, _)| promise);
        while let Some(&(_, child)) = self.children[first_child..].last()
            && ending == Ending::Lost
        {
            self.children.pop();
            ending = self.visit(child, meter);
        }
        self.children.truncate(first_child);
        while let Some(&member) = self.circles[first_member..].last() {
            self.circles.pop();
            if ending == Ending::Lost {
                self.mark_lost(&member);
            }
        }
        ending
    }

    fn is_hopeless(&mut self, state: State, meter: &mut Meter) -> bool {
        if is_deadlocked(&self.layout, &state) {
            return true;
        }
        let loses = |relaxation: &mut Search| {
            relaxation.attempt(state, RELAXATION_ALLOWANCE, meter) == Ending::Lost
        };
        let Some(place) = self.relaxations.iter_mut().position(loses) else { return false };
        self.relaxations[..=place].rotate_right(1);
        true
    }

    /// Lists the children of a state's *circle*: the states that it reaches by trading cards with
    /// the foundations. Taking them as one leaves no cycles, so every state that the search
    /// finishes is truly lost. Returns false if the budget ends.
    fn expand(&mut self, state: State, meter: &mut Meter) -> bool {
        let layout = &self.layout;
        let first = self.circles.len() - 1;
        for next in first.. {
            let Some(&member) = self.circles.get(next) else { break };
            if next > first && !meter.spend() {
                return false;
            }
            each_choice(layout, &member, |ready, action| {
                let child = settle(layout, ready.after(layout, action), drop);
                if layout.foundations_return && child.unmoved == state.unmoved && child.home != ALL
                {
                    if !self.circles[first..].contains(&child) {
                        self.circles.push(child);
                    }
                } else if !self.decided.contains(child.key(), child.cursor) {
                    self.children.push((promise(layout, &child, self.seed), child));
                }
            });
        }
        true
    }
}

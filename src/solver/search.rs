//! Depth-first search with restarts, over a table of states that are proved lost.

use super::bits::ALL;
use super::choices::{each_choice, settle};
use super::deadlock::is_deadlocked;
use super::layout::Layout;
use super::memo::Memo;
use super::meter::Meter;
use super::order::promise;
use super::reserve::Reserve;
use super::state::State;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    Stopped,
}

pub struct Search<'a> {
    pub meter: Meter<'a>,
    /// After a win, its states from the last to the first.
    pub path: Vec<State>,
    lost: Memo,
    attempt: u64,
    /// The count of states at which the present attempt gives up.
    deadline: u64,
    /// The untried children of every state on the way down, the most promising last.
    children: Vec<(i32, State)>,
    /// The circle of every state on the way down: see [`Search::expand`].
    circles: Vec<State>,
}

impl<'a> Search<'a> {
    pub fn new(meter: Meter<'a>, memory_bytes: usize) -> Self {
        Search {
            meter,
            path: Vec::new(),
            lost: Memo::new(memory_bytes),
            attempt: 0,
            deadline: 0,
            children: Vec::new(),
            circles: Vec::new(),
        }
    }

    /// Restarts in a new order whenever an attempt runs long, so that one bad early move costs
    /// little. What an attempt has proved lost stays proved.
    pub fn run(&mut self, layout: &Layout) -> Outcome {
        let open = matches!(layout.reserve, Reserve::Waste(_)).then(|| layout.opened());
        let start = settle(layout, layout.start);
        let mut allowance = 1000;
        loop {
            self.deadline = self.meter.spent().saturating_add(allowance);
            let outcome = self.visit(layout, open.as_ref(), start);
            if outcome != Outcome::Stopped || self.meter.is_empty() {
                return outcome;
            }
            self.attempt += 1;
            allowance += allowance * 20 / 100;
        }
    }

    /// Each level moves an unmoved card, deals, or completes a suit, so there are at most 64.
    fn visit(&mut self, layout: &Layout, open: Option<&Layout>, state: State) -> Outcome {
        let outcome = if state.home == ALL {
            Outcome::Won
        } else if self.lost.contains(key(layout, &state)) {
            Outcome::Lost
        } else {
            let (children, circles) = (self.children.len(), self.circles.len());
            let outcome = self.explore(layout, open, state);
            self.children.truncate(children);
            for member in self.circles.drain(circles..).filter(|_| outcome == Outcome::Lost) {
                self.lost.insert(key(layout, &member));
            }
            outcome
        };
        if outcome == Outcome::Won {
            self.path.push(state);
        }
        outcome
    }

    fn explore(&mut self, layout: &Layout, mut open: Option<&Layout>, state: State) -> Outcome {
        let (first_child, entered) = (self.children.len(), self.meter.spent());
        if entered >= self.deadline || !self.expand(layout, state) {
            return Outcome::Stopped;
        }
        self.children[first_child..].sort_by_key(|&(promise, _)| promise);
        let open_below = open;
        while let Some(&(_, child)) = self.children[first_child..].last() {
            if self.meter.spent() - entered >= 50
                && let Some(open) = open.take()
                && self.is_lost_even_if(open, state)
            {
                break;
            }
            self.children.pop();
            match self.visit(layout, open_below, child) {
                Outcome::Lost => {}
                outcome => return outcome,
            }
        }
        Outcome::Lost
    }

    /// Lists the children of a state's *circle*: the states that it reaches, and that reach it,
    /// by trading cards with the foundations. Taking them as one leaves no cycles, so every state
    /// that the search finishes is truly lost. Returns false if the budget ends.
    fn expand(&mut self, layout: &Layout, state: State) -> bool {
        let first = self.circles.len();
        self.circles.push(state);
        let mut next = first;
        while let Some(&member) = self.circles.get(next) {
            next += 1;
            if !self.meter.spend() {
                return false;
            }
            if let Reserve::Cells(cells) = &layout.reserve
                && is_deadlocked(layout, cells, &member)
            {
                continue;
            }
            each_choice(layout, &member, |ready, action| {
                let child = settle(layout, ready.after(layout, action));
                if layout.foundations_return && child.unmoved == state.unmoved {
                    if !self.circles[first..].contains(&child) {
                        self.circles.push(child);
                    }
                } else if !self.lost.contains(key(layout, &child)) {
                    self.children.push((promise(layout, &state, &child, self.attempt), child));
                }
            });
        }
        true
    }

    /// Whether a short search proves `state` lost with the whole stock at hand.
    fn is_lost_even_if(&mut self, open: &Layout, state: State) -> bool {
        let deadline = std::mem::replace(&mut self.deadline, self.meter.spent() + 1000);
        let outcome = self.visit(open, None, settle(open, State { cursor: 0, ..state }));
        self.deadline = deadline;
        self.path.clear();
        outcome == Outcome::Lost
    }
}

/// The top byte holds the cursor, or a mark for the game with an open reserve.
fn key(layout: &Layout, state: &State) -> u64 {
    let mark = if matches!(layout.reserve, Reserve::Open) { u8::MAX } else { state.cursor };
    state.key() | u64::from(mark) << 56
}

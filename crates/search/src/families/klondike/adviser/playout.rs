//! Plays one sample out by what looks best, and takes back what fails.
//!
//! That a sample can be won says too little, since the win may need its unseen cards to be known.
//! So a playout also counts its *wrong guesses*: the turns at which it tried something else first,
//! and learned better only by seeing a card.

use super::unseen_set;
use super::weights::Weights;
use crate::adviser::position::Position;
use crate::budget::Meter;
use crate::families::klondike::solver::bits::{ALL, Cards, count};
use crate::families::klondike::solver::choices::{each_choice, settle};
use crate::families::klondike::solver::deadlock::is_deadlocked;
use crate::families::klondike::solver::layout::Layout;
use crate::families::klondike::solver::memo::mix;
use crate::families::klondike::solver::state::State;

const MEMO_BITS: u32 = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    Won {
        wrong_guesses: u8,
    },
    Lost {
        saw_a_card: bool,
    },
    /// The allowance or the budget ended.
    Open,
}

#[derive(Clone, Copy)]
struct Entry {
    key: u64,
    sample: u32,
    fate: Fate,
}

pub struct Playout {
    weights: Weights,
    unseen: Cards,
    /// What is known of this sample's states, whichever candidate led to them. Newer entries
    /// replace older ones.
    memo: Vec<Entry>,
    sample: u32,
    /// How many more states this playout may expand.
    allowance: u64,
    /// A state with no more unmoved cards than this is taken as won, unless it is deadlocked.
    formality: i32,
    /// False when a win after a wrong guess is worth nothing, and so is not sought.
    takes_guesses_back: bool,
    /// The untried children of every state on the way down.
    children: Vec<(i32, State)>,
}

impl Playout {
    pub fn new(
        position: &Position,
        weights: Weights,
        formality: i32,
        takes_guesses_back: bool,
    ) -> Playout {
        Playout {
            weights,
            unseen: unseen_set(position),
            memo: vec![Entry { key: 0, sample: 0, fate: Fate::Open }; 1 << MEMO_BITS],
            sample: 0,
            allowance: 0,
            formality,
            takes_guesses_back,
            children: Vec::new(),
        }
    }

    /// Must come between playouts of different layouts.
    pub fn forget(&mut self) {
        self.sample += 1;
    }

    pub fn run(&mut self, layout: &Layout, from: State, allowance: u64, meter: &mut Meter) -> Fate {
        self.allowance = allowance;
        self.visit(layout, settle(layout, from, drop), meter)
    }

    fn visit(&mut self, layout: &Layout, state: State, meter: &mut Meter) -> Fate {
        // With the whole stock at hand, nothing can go wrong once no card is buried.
        let is_formality = layout.open == layout.reserve_cards
            && layout.foundations_return
            && state.unmoved & !layout.open & !(layout.floor & state.shown) == 0;
        if state.home == ALL || is_formality {
            return Fate::Won { wrong_guesses: 0 };
        }
        let key = state.key() | u64::from(state.cursor) << 56;
        let slot = (mix(key) >> (64 - MEMO_BITS)) as usize;
        let known = self.memo[slot];
        if (known.key, known.sample) == (key, self.sample) && known.fate != Fate::Open {
            return known.fate;
        }
        if self.allowance == 0 || !meter.spend() {
            return Fate::Open;
        }
        self.allowance -= 1;
        // Until it is decided, a way back to this state is no way on.
        let entry = Entry { key, sample: self.sample, fate: Fate::Lost { saw_a_card: false } };
        self.memo[slot] = entry;
        let fate = self.explore(layout, state, meter);
        self.memo[slot] = Entry { fate, ..entry };
        fate
    }

    fn explore(&mut self, layout: &Layout, state: State, meter: &mut Meter) -> Fate {
        if is_deadlocked(layout, &state) {
            return Fate::Lost { saw_a_card: layout.reserve.deals_left(&state) > 0 };
        }
        if count(state.unmoved) <= self.formality {
            return Fate::Won { wrong_guesses: 0 };
        }
        let face_down = self.unseen & !(state.shown | state.home | layout.reserve_cards);
        let first = self.children.len();
        each_choice(layout, &state, |ready, action| {
            meter.spend();
            self.children.push((0, ready.after(layout, action)));
        });
        if self.children.len() > first + 1 {
            for (appeal, child) in &mut self.children[first..] {
                *appeal = self.weights.appeal(layout, child, face_down);
            }
        }
        let mut has_guessed = false;
        while let Some(best) = (first..self.children.len()).max_by_key(|&at| self.children[at].0) {
            let child = settle(layout, self.children.swap_remove(best).1, drop);
            let fate = match self.visit(layout, child, meter) {
                Fate::Won { wrong_guesses } => {
                    Fate::Won { wrong_guesses: wrong_guesses + u8::from(has_guessed) }
                }
                Fate::Lost { saw_a_card } => {
                    has_guessed |= saw_a_card
                        || face_down & (child.shown | child.home) != 0
                        || layout.reserve.deals_left(&child) < layout.reserve.deals_left(&state);
                    if self.takes_guesses_back || !has_guessed {
                        continue;
                    }
                    Fate::Lost { saw_a_card: true }
                }
                Fate::Open => Fate::Open,
            };
            self.children.truncate(first);
            return fate;
        }
        Fate::Lost { saw_a_card: has_guessed }
    }
}

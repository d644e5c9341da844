//! Every distinct way to the next unseen card. None of this depends on how the unseen cards lie.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use baize_rules::Rules;
use rustc_hash::{FxHashMap, FxHashSet};

use super::tuning::Tuning;
use super::unseen_set;
use super::weights::Weights;
use crate::adviser::position::Position;
use crate::budget::Meter;
use crate::families::klondike::solver::beam::moves_for;
use crate::families::klondike::solver::bits::{self, Cards};
use crate::families::klondike::solver::choices::each_choice;
use crate::families::klondike::solver::layout::Layout;
use crate::families::klondike::solver::path::lazy_actions;
use crate::families::klondike::solver::reserve::Reserve;
use crate::families::klondike::solver::state::{Action, State};

#[derive(Clone)]
pub struct Candidate {
    /// The last shows a card. [`Action::Deal`] stands for a click on an unseen stock of any kind.
    pub actions: Vec<Action>,
    /// Where they lead, but for that click.
    pub end: State,
    /// About how many moves it adds to a whole game.
    pub delay: i32,
    /// How good its end looks at a glance.
    pub appeal: i32,
    /// Its appeal, less something for its delay.
    pub priority: i32,
    /// It only clicks on a stock that will come round as it was.
    pub is_free_look: bool,
}

impl Candidate {
    /// The priority of one that the solver has suggested, which is always sampled.
    pub const SUGGESTED: i32 = i32::MAX;

    fn empty(layout: &Layout) -> Candidate {
        Candidate {
            actions: Vec::new(),
            end: layout.start,
            delay: 0,
            appeal: 0,
            priority: 0,
            is_free_look: false,
        }
    }

    /// Of two that win as often, a player would choose the plainer.
    pub fn plainness(&self) -> impl Ord + use<> {
        (!self.is_free_look, Reverse(self.delay), self.appeal)
    }

    /// Its end in a sample.
    pub fn played_from(&self, layout: &Layout, start: State) -> State {
        self.actions.iter().fold(start, |state, &action| match (action, &layout.reserve) {
            (Action::Deal, Reserve::Waste(waste)) => {
                State { cursor: waste.cursor_after_draw(&state), ..state }
            }
            _ => state.after(layout, action),
        })
    }
}

/// The candidates found within `effort` states, or within the meter if those find none.
pub fn list(position: &Position, effort: u64, meter: &mut Meter) -> Vec<Candidate> {
    let mut survey = Survey::of(position);
    while (survey.found.is_empty() || meter.spent() < effort) && meter.spend() && survey.step() {}
    survey.found.reverse();
    let mut ends = FxHashSet::default();
    survey.found.retain(|found| ends.insert(key(&survey.layout, &found.end)));
    survey.found
}

/// The candidates that make these actions and then deal.
pub fn dealing_after(position: &Position, openings: Vec<Vec<Action>>) -> Vec<Candidate> {
    let mut survey = Survey::of(position);
    survey.found.clear();
    for actions in openings {
        let mut candidate = Candidate::empty(&survey.real);
        actions.into_iter().for_each(|action| survey.extend(&mut candidate, action));
        survey.arrive(candidate);
    }
    survey
        .found
        .into_iter()
        .map(|found| Candidate { priority: Candidate::SUGGESTED, ..found })
        .collect()
}

/// For an ending that is too hard to solve: the most appealing way to move one card for good.
pub fn first_step(position: &Position) -> Option<Candidate> {
    let mut survey = Survey::of(position);
    loop {
        let is_onward = |it: &&Candidate| spent(&survey.real, &it.end) != 0;
        let onward = survey.begun.iter().filter(is_onward).max_by_key(|it| it.priority).cloned();
        if onward.is_some() || !survey.step() {
            return onward;
        }
    }
}

/// The cards that have moved for good on the way to `state`.
pub fn spent(layout: &Layout, state: &State) -> Cards {
    let kept_home = if layout.foundations_return { 0 } else { state.home };
    layout.start.unmoved & !state.unmoved | kept_home & !layout.start.home
}

/// Whether it is proved that no card can be shown.
pub fn are_none(position: &Position, meter: &mut Meter) -> bool {
    !position.is_stock_unseen && list(position, 0, meter).is_empty() && !meter.is_empty()
}

/// The same for states that differ only by draws that can be made again.
fn key(layout: &Layout, state: &State) -> u64 {
    state.key() | if layout.reserve.is_regular(state) { 0 } else { u64::from(state.cursor) << 56 }
}

/// A best-first search of the states that show nothing new.
pub struct Survey {
    layout: Layout,
    /// The same, but with every draw counted.
    real: Layout,
    weights: Weights,
    tuning: Tuning,
    unseen: Cards,
    is_stock_unseen: bool,
    /// A look through the stock would leave all as it is, so nothing but a new card is worth
    /// doing first.
    can_look_freely: bool,
    /// It goes on from wherever most cards have moved, and no longer looks for quicker ways.
    is_diving: bool,
    least_delays: FxHashMap<u64, i32>,
    /// Beginnings of candidates, each with its state in `real`.
    begun: Vec<Candidate>,
    /// Places in `begun`, by priority and then by age.
    waiting: BinaryHeap<(i32, Reverse<usize>)>,
    /// Of two with the same end, the later is the quicker.
    pub found: Vec<Candidate>,
}

impl Survey {
    pub fn of(position: &Position) -> Survey {
        Survey::within(Layout::of(&position.table), position.table.rules(), unseen_set(position))
    }

    pub fn within(real: Layout, rules: &Rules, unseen: Cards) -> Survey {
        let (start, is_stock_unseen) = (Candidate::empty(&real), unseen & real.reserve_cards != 0);
        let is_at_hand = rules.stock_is_at_hand() && !is_stock_unseen;
        let mut survey = Survey {
            layout: if is_at_hand { real.with_open_stock_after(0) } else { real.clone() },
            can_look_freely: is_stock_unseen && real.reserve.is_regular(&real.start),
            real,
            weights: Weights::of(rules),
            tuning: Tuning::of(rules),
            unseen,
            is_stock_unseen,
            is_diving: false,
            least_delays: FxHashMap::default(),
            begun: Vec::new(),
            waiting: BinaryHeap::new(),
            found: Vec::new(),
        };
        survey.arrive(start);
        survey
    }

    pub fn dive(&mut self) {
        self.is_diving = true;
        let waiting = std::mem::take(&mut self.waiting).into_iter();
        self.waiting = waiting.map(|(_, at)| (self.urgency(&self.begun[at.0]), at)).collect();
    }

    fn urgency(&self, begun: &Candidate) -> i32 {
        let depth = if self.is_diving { bits::count(spent(&self.real, &begun.end)) } else { 0 };
        begun.priority + (depth << 16)
    }

    /// The beginning that the next step goes on from.
    pub fn peek(&self) -> Option<&Candidate> {
        self.waiting.peek().map(|&(_, Reverse(place))| &self.begun[place])
    }

    pub fn skip(&mut self) {
        self.waiting.pop();
    }

    /// Goes on from the most appealing beginning, if any is left.
    pub fn step(&mut self) -> bool {
        let Some((_, Reverse(place))) = self.waiting.pop() else { return false };
        let state = self.begun[place].end;
        if self.begun[place].delay > self.least_delays[&key(&self.layout, &state)] {
            return true;
        }
        let mut choices = Vec::new();
        each_choice(&self.layout, &state, |ready, action| choices.push((ready, action)));
        if self.is_stock_unseen {
            let out_of_sight = self.layout.reserve_cards & state.unmoved & !self.in_sight(&state);
            choices.retain(|(ready, action)| {
                ready.cursor == state.cursor && action.card() & out_of_sight == 0
            });
        }
        // Its actions are not needed again, and a long survey would hold megabytes of them.
        let actions = std::mem::take(&mut self.begun[place].actions);
        for (ready, action) in choices {
            let mut longer = Candidate { actions: actions.clone(), ..self.begun[place] };
            for action in lazy_actions(&state, &ready).into_iter().chain([action]) {
                self.extend(&mut longer, action);
            }
            self.arrive(longer);
        }
        true
    }

    /// Every card must go home once, so only draws and visits to columns are delay. A card that
    /// leaves the stock saves the draws that it would have taken later.
    fn extend(&self, candidate: &mut Candidate, action: Action) {
        let Candidate { actions, end, delay, .. } = candidate;
        if action.card() & end.unmoved != 0 {
            *delay += i32::from(matches!(action, Action::Column(_)));
            if action.card() & self.real.reserve_cards != 0 {
                *delay += moves_for(&self.real, end, action) as i32 - 1 - self.tuning.draws_saved;
            }
        }
        *end = end.after(&self.real, action);
        actions.push(action);
    }

    fn arrive(&mut self, mut candidate: Candidate) {
        while !self.shows_a_card(&candidate.end)
            && let Some(action) = self.costless(&candidate.end)
        {
            self.extend(&mut candidate, action);
        }
        let (state, delay) = (candidate.end, candidate.delay);
        let least = self.least_delays.entry(key(&self.layout, &state)).or_insert(i32::MAX);
        if *least <= delay || self.is_diving && *least != i32::MAX {
            return;
        }
        *least = delay;
        let is_regular = self.layout.reserve.is_regular(&state);
        let plain = State { cursor: if is_regular { 0 } else { state.cursor }, ..state };
        candidate.appeal = self.weights.appeal(&self.layout, &plain, self.unseen);
        candidate.priority = candidate.appeal - self.tuning.per_move * delay;
        if self.shows_a_card(&state) {
            return self.found.push(candidate);
        }
        if self.is_stock_unseen && (!self.can_look_freely || self.begun.is_empty()) {
            let actions = [&candidate.actions[..], &[Action::Deal]].concat();
            self.found.push(Candidate { actions, is_free_look: self.can_look_freely, ..candidate });
        }
        self.waiting.push((self.urgency(&candidate), Reverse(self.begun.len())));
        self.begun.push(candidate);
    }

    fn shows_a_card(&self, state: &State) -> bool {
        state.shown & self.unseen != 0
    }

    /// The reserve cards that can be played with no click on the stock.
    fn in_sight(&self, state: &State) -> Cards {
        match &self.layout.reserve {
            // To take one would regroup the cards before they had been seen.
            Reserve::Waste(waste) if self.can_look_freely && waste.turn() > 1 => 0,
            Reserve::Waste(waste) => waste.top(state),
            Reserve::Cells(_) | Reserve::Limited(_) => self.layout.reserve.playable(state),
        }
    }

    /// As the solver's forced moves, but for those that take draws: they can wait.
    fn costless(&self, state: &State) -> Option<Action> {
        let layout = &self.layout;
        let liftable = state.shown & state.free(layout) & state.wanted();
        let homeward = if layout.foundations_return && liftable & state.loose() != 0 {
            liftable & state.loose()
        } else if let Reserve::Cells(_) = layout.reserve {
            (liftable | self.in_sight(state) & state.wanted()) & state.safe(layout)
        } else {
            liftable & state.safe(layout)
        };
        (homeward != 0).then(|| Action::Home(bits::lowest(homeward)))
    }
}

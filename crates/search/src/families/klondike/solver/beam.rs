//! A beam search for a short win, kept on course by a win that is already known.

use rustc_hash::FxHashMap;

use super::bits::{self, ALL, count};
use super::layout::Layout;
use super::reserve::Reserve;
use super::state::{Action, State};
use crate::budget::Meter;

#[derive(Clone, Copy)]
struct Node {
    state: State,
    /// Moves so far, draws included.
    cost: u32,
    /// The node's last action, as a place in [`Beam::trail`].
    last: Option<u32>,
}

struct Candidate {
    score: i32,
    parent: u32,
    cost: u32,
    action: Action,
}

struct Beam<'a> {
    layout: &'a Layout,
    /// Every kept node's action, and the one before it.
    trail: Vec<(Action, Option<u32>)>,
    cheapest: FxHashMap<u64, u32>,
}

/// The cheapest win that a beam of `width` finds. `guide` is a win, whose states always stay in
/// the beam: when the rest run into dead ends, the search goes on from those.
/// No other state is kept unless `is_alive` approves.
pub fn search(
    layout: &Layout,
    guide: &[Action],
    width: usize,
    meter: &mut Meter,
    mut is_alive: impl FnMut(&State, &mut Meter) -> bool,
) -> Option<Vec<Action>> {
    let mut beam = Beam { layout, trail: Vec::new(), cheapest: FxHashMap::default() };
    let mut guided = Node { state: layout.start, cost: 0, last: None };
    let mut guide = guide.iter();
    let mut layer = vec![guided];
    let mut best: Option<Node> = None;
    let mut candidates = Vec::new();
    while !layer.is_empty() {
        let bound = best.map_or(u32::MAX, |win| win.cost);
        for (parent, node) in (0..).zip(&layer) {
            if !meter.spend() {
                return best.map(|win| beam.actions(win));
            }
            each_action(layout, &node.state, |action, moves| {
                let (state, cost) = (node.state.after(layout, action), node.cost + moves);
                if cost + (ALL & !state.home).count_ones() < bound {
                    let score = cost as i32 * 10 + effort_left(layout, &state);
                    candidates.push(Candidate { score, parent, cost, action });
                }
            });
        }
        candidates.sort_by_key(|candidate| candidate.score);
        let kept = candidates.drain(..).filter_map(|c| beam.keep(&layer[c.parent as usize], &c));
        layer = kept.filter(|node| is_alive(&node.state, meter)).take(width).collect();
        if let Some(&action) = guide.next() {
            guided =
                beam.step(&guided, action, guided.cost + moves_for(layout, &guided.state, action));
            layer.push(guided);
        }
        let wins = layer.iter().filter(|node| node.state.home == ALL).copied();
        best = best.into_iter().chain(wins).min_by_key(|win| win.cost);
    }
    best.map(|win| beam.actions(win))
}

impl Beam<'_> {
    fn keep(&mut self, parent: &Node, candidate: &Candidate) -> Option<Node> {
        let state = parent.state.after(self.layout, candidate.action);
        let key = state.key() | u64::from(state.cursor) << 56;
        let cheapest = self.cheapest.entry(key).or_insert(u32::MAX);
        if *cheapest <= candidate.cost {
            return None;
        }
        *cheapest = candidate.cost;
        Some(self.step(parent, candidate.action, candidate.cost))
    }

    fn step(&mut self, parent: &Node, action: Action, cost: u32) -> Node {
        self.trail.push((action, parent.last));
        let last = Some(self.trail.len() as u32 - 1);
        Node { state: parent.state.after(self.layout, action), cost, last }
    }

    fn actions(&self, win: Node) -> Vec<Action> {
        let entry = |place: Option<u32>| place.map(|place| self.trail[place as usize]);
        let back = std::iter::successors(entry(win.last), |&(_, before)| entry(before));
        let mut actions: Vec<Action> = back.map(|(action, _)| action).collect();
        actions.reverse();
        actions
    }
}

/// Calls `found` with each sensible action, and the moves that it takes.
fn each_action(layout: &Layout, state: &State, mut found: impl FnMut(Action, u32)) {
    let (free, safe, wanted) = (state.free(layout), state.safe(layout), state.wanted());
    let liftable = state.shown & free & wanted;
    if liftable & safe != 0 {
        return found(Action::Home(bits::lowest(liftable & safe)), 1);
    }
    let fitting = state.fitting(layout, free) & !safe;
    let mut offer = |homeward: u64, movers: u64, moves| {
        bits::each(homeward).for_each(|card| found(Action::Home(card), moves));
        bits::each(movers & fitting).for_each(|card| found(Action::Column(card), moves));
    };
    let returning = if layout.foundations_return { state.home & !(state.home >> 4) } else { 0 };
    offer(liftable, state.heads() | returning, 1);
    match &layout.reserve {
        Reserve::Waste(waste) => {
            let mut useful = wanted | fitting;
            waste.reach(state, |card, draws| {
                if card & useful != 0 {
                    useful ^= card;
                    offer(card & wanted, card, 1 + u32::from(draws));
                }
            });
        }
        Reserve::Cells(_) | Reserve::Limited(_) => {
            let playable = layout.reserve.playable(state);
            offer(playable & wanted, playable, 1);
            if layout.reserve.deals_left(state) > 0 {
                found(Action::Deal, 1);
            }
        }
    }
}

/// The moves that an action takes, with its draws but without its hops.
pub fn moves_for(layout: &Layout, state: &State, action: Action) -> u32 {
    let mut fewest_draws = None;
    if let (Reserve::Waste(waste), Action::Home(played) | Action::Column(played)) =
        (&layout.reserve, action)
    {
        waste.reach(state, |card, draws| {
            if card == played {
                fewest_draws.get_or_insert(draws);
            }
        });
    }
    1 + u32::from(fewest_draws.unwrap_or(0))
}

/// A guess at the moves still to come, in tenths. Tuned on numbered deals.
fn effort_left(layout: &Layout, state: &State) -> i32 {
    let in_reserve = count(state.unmoved & layout.reserve_cards);
    let (per_column_card, per_blocker, for_stock) = match &layout.reserve {
        Reserve::Waste(waste) if waste.turn() == 1 => {
            (19, 18, 5 * (in_reserve - i32::from(state.cursor)))
        }
        Reserve::Waste(_) | Reserve::Limited(_) => {
            (19, 14, -3 * (in_reserve - i32::from(state.cursor)))
        }
        Reserve::Cells(_) => (7, 10, 9 * i32::from(layout.reserve.deals_left(state))),
    };
    10 * (count(ALL & !state.home) + in_reserve)
        + per_column_card * count(state.unmoved & !layout.reserve_cards)
        + per_blocker * count(state.unmoved & layout.blockers)
        + for_stock
}

//! Learns the weights of the patterns by self-play. `scripts/train` runs it.
//!
//! At each turn of a game, the most appealing moves are played out on the same deal, and the
//! weights move towards those that did best. The same deals always give the same weights.

use std::cmp::Reverse;

use baize_rules::{Card, Deck, Pile, Rules, Table};

use super::appraiser::Appraiser;
use super::patterns::{COUNT, KINGS_AND_GAPS, LINKS_A_RANK};
use super::unseen_set;
use super::weights::{UNIT, Weights};
use crate::adviser::Position;
use crate::budget::Meter;
use crate::families::klondike::solver::choices::{each_choice, settle};
use crate::families::klondike::solver::layout::Layout;

/// How many moves of a turn are played out.
const RIVALS: usize = 4;
/// More than a game has, unless it goes round in a circle.
const MOST_TURNS: usize = 60;
/// The appeal that a weight moves by in its first steps. A link's own part moves by half that.
const RATE: f32 = 20.0;
/// A move with this much less appeal is about a third as likely to be chosen.
const DOUBT: f32 = 60.0;

pub struct Training {
    rules: Rules,
    /// For each pattern; and then for each link, a part that every rank shares.
    weights: Vec<f32>,
    /// The sum of the squares of each one's steps so far. Steps shrink as it grows.
    squares: Vec<f32>,
}

impl Training {
    pub fn new(rules: Rules) -> Training {
        let all = COUNT + LINKS_A_RANK;
        Training { rules, weights: vec![0.0; all], squares: vec![1.0; all] }
    }

    /// The file that the adviser is built with: a signed byte for each pattern.
    pub fn table(&self) -> Vec<u8> {
        let weight = |pattern| parts(pattern).map(|part| self.weights[part]).sum::<f32>();
        (0..COUNT).map(|pattern| (weight(pattern) / UNIT as f32).round() as i8 as u8).collect()
    }

    /// Learns from these numbered deals. Returns their mean worth to the weights as they stood.
    pub fn play(&mut self, deals: impl ExactSizeIterator<Item = u32>) -> f32 {
        let weights = Weights::of(&self.rules).with_learned(self.table());
        let count = deals.len() as f32;
        deals.map(|number| self.play_deal(number, &weights)).sum::<f32>() / count
    }

    fn play_deal(&mut self, number: u32, weights: &Weights) -> f32 {
        let position = unseen_deal(self.rules, number);
        let (layout, unseen) = (Layout::for_solving(&position.table), unseen_set(&position));
        let mut appraiser = Appraiser::with(&position, weights.clone());
        appraiser.forget();
        let mut worth =
            |state| appraiser.worth(&layout, state, &mut Meter::new(u64::MAX, &|| false));
        let mut state = settle(&layout, layout.start, drop);
        let at_start = worth(state);
        for _ in 0..MOST_TURNS {
            let face_down = unseen & !(state.shown | state.home | layout.reserve_cards);
            let mut rivals = Vec::new();
            each_choice(&layout, &state, |ready, action| {
                let child = ready.after(&layout, action);
                rivals.push((weights.appeal(&layout, &child, face_down), child));
            });
            rivals.sort_by_key(|&(appeal, _)| Reverse(appeal));
            rivals.truncate(RIVALS);
            let Some(&(most, favourite)) = rivals.first() else { break };
            // How likely a player with some doubt would be to choose each.
            let odds = |appeal| (1.0 + (most - appeal) as f32 / DOUBT / 8.0).powi(-8);
            let total: f32 = rivals.iter().map(|&(appeal, _)| odds(appeal)).sum();
            let tried: Vec<_> = (rivals.iter().filter(|it| odds(it.0) > 0.02))
                .map(|&(appeal, child)| (odds(appeal) / total, worth(child), child))
                .collect();
            let mean = tried.iter().map(|it| it.0 * it.1).sum::<f32>()
                / tried.iter().map(|it| it.0).sum::<f32>();
            if tried.iter().any(|it| it.1 != tried[0].1) {
                let mut steps = Vec::new();
                for &(share, worth, child) in &tried {
                    let step = share * (worth - mean);
                    Weights::each_pattern(&layout, &child, face_down, |pattern| {
                        steps.extend(parts(pattern).map(|part| (part, step)));
                    });
                }
                self.learn(steps);
            }
            state = settle(&layout, favourite, drop);
        }
        at_start
    }

    fn learn(&mut self, mut steps: Vec<(usize, f32)>) {
        steps.sort_by_key(|&(part, _)| part);
        for alike in steps.chunk_by(|a, b| a.0 == b.0) {
            let (part, step) = (alike[0].0, alike.iter().map(|it| it.1).sum::<f32>());
            let rate = if part < KINGS_AND_GAPS { RATE / 2.0 } else { RATE };
            self.squares[part] += step * step;
            self.weights[part] += rate * step / self.squares[part].sqrt();
        }
    }
}

/// The weights that add up to a pattern's.
fn parts(pattern: usize) -> impl Iterator<Item = usize> {
    let shared = (pattern < KINGS_AND_GAPS).then_some(COUNT + pattern % LINKS_A_RANK);
    [pattern].into_iter().chain(shared)
}

fn unseen_deal(rules: Rules, number: u32) -> Position {
    let table = Table::deal(rules, &Deck::numbered(number));
    let face_down = |pile| table.cards(pile)[..table.face_down(pile)].to_vec();
    let unseen: Vec<Card> = table.columns().chain([Pile::Stock]).flat_map(face_down).collect();
    let id = |&card: &Card| table.find(card).map(|(pile, at)| table.ids(pile)[at]);
    let stand_ins = unseen.iter().filter_map(id).collect();
    Position { table, unseen, stand_ins, is_stock_unseen: true }
}

//! Plants one blunder in a game of the adviser's, and sees whether the review finds it.

use baize_engine::Deal;
use baize_engine::Move;
use baize_engine::adviser::{ADVICE_STATES, chance_after};
use baize_engine::review::Analysis;

use crate::players::best_moves;
use crate::positions::Dice;
use crate::support::{QUICK, Sitting};

const LEAST_COST: f64 = 0.3;
/// Over ten times the most that a review draws.
const MANY_SAMPLES: usize = 6_000;
/// Few moves are blunders, so each must first seem to cost this much in this many samples.
const SIEVE: [(u64, usize, f64); 3] =
    [(QUICK, 24, 0.18), (ADVICE_STATES, 300, 0.27), (ADVICE_STATES, MANY_SAMPLES, LEAST_COST)];
const MOST_TRIES: usize = 200;

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Marked,
    AnotherMoveMarked,
    Unmarked,
}

/// A game left in the middle of one of the adviser's choices.
struct Fork<'a> {
    sitting: Sitting,
    /// How many moves came before the choice.
    start: usize,
    /// What the adviser went on to play, up to the next unseen card.
    rest: &'a [Move],
}

/// `None` if no blunder was found to plant.
pub fn verdict(deal: Deal, advised: &[Move], dice: &mut Dice) -> Option<Verdict> {
    let forks = forks(deal, advised);
    let mut others: Vec<(&Fork, Move)> = Vec::new();
    for fork in &forks {
        let legal = fork.sitting.table.legal_moves().into_iter();
        // A long run of draws would otherwise offer the same move many times.
        let is_new = |next: &Move| {
            !fork.rest.contains(next)
                && others.iter().all(|(other, its)| (other.start, its) != (fork.start, next))
        };
        let new: Vec<Move> = legal.filter(is_new).collect();
        others.extend(new.into_iter().map(|next| (fork, next)));
    }
    (0..MOST_TRIES.min(others.len())).find_map(|_| {
        let (fork, planted) = others.swap_remove(dice.below(others.len()));
        let mut choice = Vec::new();
        let is_blunder = SIEVE.iter().all(|&(states, samples, least)| {
            choice = fork.choice_after(planted, states);
            let seen = fork.sitting.seen();
            let [best, own] = [fork.rest, &choice].map(|it| chance_after(&seen, it, samples));
            best.is_some_and(|best| best - own.unwrap_or(0.0) >= least)
        });
        is_blunder.then(|| fork.verdict(&choice))
    })
}

/// Every position at which a card is still unseen.
fn forks(deal: Deal, advised: &[Move]) -> Vec<Fork<'_>> {
    let (mut sitting, mut forks, mut choice) = (Sitting::at(deal.table()), Vec::new(), Vec::new());
    for (at, &next) in advised.iter().enumerate() {
        choice.push(sitting.clone());
        if sitting.play(next) {
            let start = at + 1 - choice.len();
            let fork =
                |it: Sitting| Fork { rest: &advised[it.moves.len()..=at], start, sitting: it };
            forks.extend(choice.drain(..).map(fork));
        }
    }
    forks
}

impl Fork<'_> {
    /// The planted move, and the adviser's way on from it if that showed no card.
    fn choice_after(&self, planted: Move, states: u64) -> Vec<Move> {
        let mut sitting = self.sitting.clone();
        let rest = if sitting.play(planted) { vec![] } else { best_moves(&sitting.seen(), states) };
        [vec![planted], rest].concat()
    }

    fn verdict(&self, choice: &[Move]) -> Verdict {
        let Sitting { deal, moves: before, .. } = &self.sitting;
        // Each move is judged by itself, so the earlier ones need not be judged again.
        let (mut analysis, moves) = (Analysis::default(), [before, choice].concat());
        analysis.chances.resize(self.start, 0.0);
        while !analysis.is_complete(&moves) {
            analysis.advance(deal, &moves, &|| false).expect("they are legal");
        }
        match analysis.marks.first() {
            Some(mark) if mark.at == before.len() => Verdict::Marked,
            Some(_) => Verdict::AnotherMoveMarked,
            None => Verdict::Unmarked,
        }
    }
}

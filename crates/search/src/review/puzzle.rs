//! Puzzles: the position before a mistake, where one way on is clearly the best.

use rand::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::choice::{Judge, is_marked};
use super::{Analysis, Grade, Mark, SLIP, percent};
use crate::adviser::{ADVICE_STATES, Seen, advise};
use baize_rules::assist::{Hint, hint};
use baize_rules::{Deal, packed};
use baize_rules::{Game, Move, Pile};

/// Far more than it takes Hint to make such a mistake.
const MOST_DEALS: usize = 40;
/// A longer way to the position is not worth storing.
const MOST_MOVES: usize = 500;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub deal: Deal,
    /// From the deal to the position.
    #[serde(with = "packed")]
    pub moves: Vec<Move>,
    /// The mistake that was made there.
    pub played: Move,
    #[serde(with = "packed")]
    pub better: Vec<Move>,
}

impl Puzzle {
    /// `None` unless the mark is a mistake or worse, and the adviser's choice leads all others.
    pub fn of(
        deal: Deal,
        moves: &[Move],
        mark: &Mark,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<Puzzle> {
        let (before, played) = (moves.get(..mark.at)?, *moves.get(mark.at)?);
        if mark.grade() < Grade::Mistake || before.len() > MOST_MOVES {
            return None;
        }
        let seen = Seen::new(&deal.table(), before).ok()?;
        let answer = &mark.better[..=seen.point(&mark.better)?];
        let point = *answer.last().filter(|&&point| point != Move::Draw && point != played)?;

        let advice = advise(&seen, ADVICE_STATES, cancelled)?;
        let best = percent(advice.best?.chance);
        let mut rivals = advice.alternatives.iter().filter(|other| !other.moves.contains(&point));
        if rivals.any(|rival| percent(rival.chance) + SLIP > best) {
            return None;
        }
        // An answer that leaves the same mistake to be made has not found what mattered.
        if let Some(after) = seen.then(answer).filter(|after| after.reasons(&[played]).is_some())
            && !is_as_good(&after, &[played], cancelled)?
        {
            return None;
        }
        Some(Puzzle { deal, moves: before.to_vec(), played, better: mark.better.clone() })
    }

    /// Whether these moves are the better line as far as its point, with or without its safe cards.
    pub fn is_solved_by(&self, own: &[Move]) -> bool {
        let seen = Seen::new(&self.deal.table(), &self.moves).ok();
        seen.and_then(|seen| seen.point(&self.better)).is_some_and(|at| {
            own.last() == Some(&self.better[at])
                && own.iter().all(|next| self.better[..=at].contains(next))
        })
    }
}

/// Whether `own`, played where `seen` leaves off, costs too little to be marked. `None` if it was
/// cancelled.
pub fn is_as_good(seen: &Seen, own: &[Move], cancelled: &dyn Fn() -> bool) -> Option<bool> {
    let shows_a_card = seen.then(own).is_none();
    Some(!is_marked(Judge::of(seen.clone(), cancelled)?.weigh(own, shows_a_card)?))
}

/// For a player with no mistakes of their own yet: the first that Hint makes on a numbered deal.
pub fn puzzle_from_hints(game: Game, seed: u32, cancelled: &dyn Fn() -> bool) -> Option<Puzzle> {
    let mut rng = Pcg32::new(seed.into(), 0);
    (0..MOST_DEALS).find_map(|_| first_puzzle(Deal::numbered(game, rng.next_u32()), cancelled))
}

fn first_puzzle(deal: Deal, cancelled: &dyn Fn() -> bool) -> Option<Puzzle> {
    let (start, mut table, mut moves) = (deal.table(), deal.table(), Vec::new());
    // Until a stock that comes round has been seen, the better move is always to look through it.
    if let Some(turn) = table.rules().turn() {
        moves = vec![Move::Draw; table.cards(Pile::Stock).len().div_ceil(turn.into()) + 1];
    }
    let looking = moves.len().saturating_sub(1);
    let mut analysis = Analysis::from_parts(vec![0.0; looking], Vec::new());
    // Following hints ends.
    while let Hint::Play(next) = hint(&table) {
        table.play(next).ok()?;
        moves.push(next);
    }
    while !table.is_won() && !analysis.is_complete(&moves) {
        let known = analysis.marks.len();
        analysis.judge_next(&start, &moves, cancelled)?;
        let mark = analysis.marks.get(known);
        if let Some(puzzle) = mark.and_then(|mark| Puzzle::of(deal, &moves, mark, cancelled)) {
            return Some(puzzle);
        }
    }
    None
}

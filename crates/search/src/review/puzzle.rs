//! Puzzles: the position before a mistake.

use baize_rules::assist::{Hint, hint_after};
use baize_rules::{Deal, Game, Move, Pile, packed};
use rand::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};

use super::{Grade, MISTAKE, Mark, MistakeKind};
use crate::adviser::{Judge, Seen};

/// Far more than it takes Hint to make a mistake.
const MOST_DEALS: usize = 40;
/// The answer to a made-up puzzle is no longer than this, so that it can be found.
const LONGEST_ANSWER: usize = 7;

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
    /// Every mistake or blunder makes one, but for those of play for points.
    pub fn of(deal: Deal, moves: &[Move], mark: &Mark) -> Option<Puzzle> {
        let (before, played) = (moves.get(..mark.at)?, *moves.get(mark.at)?);
        (mark.grade() >= Grade::Mistake && !deal.terms.vegas).then(|| Puzzle {
            deal,
            moves: before.to_vec(),
            played,
            better: mark.better.clone(),
        })
    }

    pub fn seen(&self) -> Option<Seen> {
        Seen::new(&self.deal.table(), &self.moves).ok()
    }

    pub fn kind(&self) -> Option<MistakeKind> {
        Some(MistakeKind::of(&self.deal.after(&self.moves)?, self.played))
    }

    /// The better line, as far as its first lasting move that leaves the mistake no longer to be
    /// made. `None` if the puzzle is not sound.
    pub fn answer(&self) -> Option<&[Move]> {
        let seen = self.seen().filter(|seen| seen.reasons(&[self.played]).is_some())?;
        if seen.table().rules().hides_nothing() {
            let is_lasting = |&moves: &usize| seen.decisive_part(&self.better[..moves]) == moves;
            return (1..=self.better.len()).find(is_lasting).map(|moves| &self.better[..moves]);
        }
        let settles_it = |&last: &usize| {
            let (before, after) =
                (seen.then(&self.better[..last]), seen.then(&self.better[..=last]));
            self.better[last] != Move::Draw
                && before.is_some_and(|it| it.is_decisive(self.better[last]))
                && after.is_some_and(|it| it.reasons(&[self.played]).is_none())
        };
        let last = (seen.point(&self.better)?..self.better.len()).find(settles_it);
        Some(last.map_or(&self.better, |last| &self.better[..=last]))
    }
}

/// For a player with no mistake of their own waiting: one that Hint makes on a numbered deal.
pub fn made_up_puzzle(game: Game, seed: u32, cancelled: &dyn Fn() -> bool) -> Option<Puzzle> {
    let (mut rng, mut judge) = (Pcg32::new(seed.into(), 0), Judge::new(cancelled));
    (0..MOST_DEALS).find_map(|_| first_puzzle(Deal::numbered(game, rng.next_u32()), &mut judge))
}

fn first_puzzle(deal: Deal, judge: &mut Judge) -> Option<Puzzle> {
    let (start, mut moves) = (deal.table(), Vec::new());
    // A stock that comes round is looked through first, so that its map is whole.
    if let Some(turn) = start.rules().turn().filter(|_| start.rules().stock_comes_round()) {
        moves = vec![Move::Draw; start.cards(Pile::Stock).len().div_ceil(turn.into()) + 1];
    }
    // Following hints ends.
    let mut last = None;
    while !judge.is_cancelled() {
        let seen = Seen::new(&start, &moves).ok()?;
        let now = seen.now();
        let Hint::Play(played) = hint_after(&now.table, now.is_stock_unseen, last) else { break };
        last = now.table.clone().play(played).ok();
        if seen.is_decisive(played) {
            let weighing = judge.weigh(&seen, &[played]).filter(|it| it.before > 0.2)?;
            let is_mistake = weighing.is_costly && weighing.cost() >= MISTAKE;
            let puzzle = Puzzle { deal, moves: moves.clone(), played, better: weighing.better };
            let is_fair =
                |it: &[Move]| it.len() <= LONGEST_ANSWER && it.last() != Some(&Move::Draw);
            if is_mistake
                && puzzle.answer().is_some_and(is_fair)
                && seen.drawback(played, &puzzle.better).is_some()
            {
                return Some(puzzle);
            }
        }
        moves.push(played);
    }
    None
}

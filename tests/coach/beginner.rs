//! A second blind player, to check the grades with. It shares nothing with the one that grades.
//!
//! A beginner plays to a foundation, or else makes any move that opens something, or else draws.
//! That leaves room for several readings, and each [`Beginner`] is one of them.

use std::cmp::Reverse;

use baize_engine::{Card, Deck, Game, Move, Pile, Step, Table, Target};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg64;

/// Which of several equal moves a beginner makes.
#[derive(Debug, Clone, Copy)]
pub enum Ties {
    /// The waste or cells, then columns from the left.
    First,
    /// Columns from the right, then the waste or cells.
    Last,
    /// Columns from the left, then the waste or cells.
    ColumnsFirst,
    /// The column with most cards to uncover, then the waste or cells.
    Deepest,
    Random,
}

/// Which moves between columns open something. Each takes in those before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opens {
    /// A whole run that uncovers a card.
    Card,
    /// A whole column, when a card is waiting for the gap.
    WantedGap,
    AnyGap,
    /// Part of a run, to free a card for its foundation.
    Foundation,
    /// Part of a run, for no reason, once for each card and column.
    Anything,
}

#[derive(Debug, Clone, Copy)]
pub struct Beginner {
    pub ties: Ties,
    pub opens: Opens,
}

impl Beginner {
    pub fn all() -> impl Iterator<Item = Beginner> + Clone {
        use {Opens::*, Ties::*};
        [Card, WantedGap, AnyGap, Foundation, Anything].into_iter().flat_map(|opens| {
            [First, Last, ColumnsFirst, Deepest, Random].map(|ties| Beginner { ties, opens })
        })
    }

    pub fn percent_won(self, game: Game, numbers: &[u32]) -> usize {
        let wins = |&&number: &&u32| {
            let mut table = Table::deal(game, &Deck::numbered(number));
            self.play(&mut table);
            table.is_won()
        };
        numbers.iter().filter(wins).count() * 100 / numbers.len()
    }

    /// Plays until the game is won or stuck, and returns the moves.
    pub fn play(self, table: &mut Table) -> Vec<Move> {
        let mut rng = Pcg64::seed_from_u64(0);
        let mut moves = Vec::new();
        let mut fruitless_passes = 0;
        while fruitless_passes < 2 {
            let chosen = self.choose(table, &moves, &mut rng);
            match table.play(chosen) {
                Ok(Step::Moved { .. }) => fruitless_passes = 0,
                Ok(Step::Recycled) => fruitless_passes += 1,
                Ok(_) => {}
                Err(_) => break,
            }
            moves.push(chosen);
        }
        moves
    }

    fn choose(self, table: &Table, made: &[Move], rng: &mut Pcg64) -> Move {
        let (mut home, mut opening) = (Vec::new(), Vec::new());
        for legal in table.legal_moves() {
            let Move::Card { card, to: target, .. } = legal else { continue };
            let place = table.locate(card);
            match target {
                Target::Foundation => home.push((place, legal)),
                _ if self.is_opening(table, card, target, made) => opening.push((place, legal)),
                _ => {}
            }
        }
        let mut equals = if home.is_empty() { opening } else { home };
        let depth = |(pile, index)| matches!(pile, Pile::Column(_)).then_some(index);
        match self.ties {
            Ties::First => {}
            Ties::Last => equals.reverse(),
            Ties::ColumnsFirst => equals.sort_by_key(|&(place, _)| depth(place).is_none()),
            Ties::Deepest => equals.sort_by_key(|&(place, _)| Reverse(depth(place))),
            Ties::Random => equals.sort_by_cached_key(|_| rng.next_u32()),
        }
        equals.first().map_or(Move::Draw, |&(_, chosen)| chosen)
    }

    fn is_opening(self, table: &Table, card: Card, target: Target, made: &[Move]) -> bool {
        match table.locate(card) {
            (Pile::Foundation(_), _) => false,
            (Pile::Column(_), 0) => {
                let needs = if gap_is_wanted(table) { Opens::WantedGap } else { Opens::AnyGap };
                self.opens >= needs && table.top(target.pile(card)).is_some()
            }
            (from @ Pile::Column(_), index) if index > table.first_liftable(from) => {
                let frees_a_card = table.foundation_takes(table.cards(from)[index - 1]);
                let is_new = || !made.contains(&Move::of(card, target));
                self.opens >= Opens::Foundation && frees_a_card
                    || self.opens == Opens::Anything && is_new()
            }
            _ => true,
        }
    }
}

fn gap_is_wanted(table: &Table) -> bool {
    let leads_a_column = |pile, index| matches!(pile, Pile::Column(_)) && index == 0;
    table
        .lifts()
        .any(|lift| lift.card.rank() == table.last_rank() && !leads_a_column(lift.from, lift.index))
}

//! Positions to test on: the same ones on every run.

use baize_engine::rules::Stock;
use baize_engine::{Card, Deck, Game, Move, Pile, Rank, Suit, Table};
use rand::Rng;
use rand_pcg::Pcg32;

pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u32) -> Dice {
        Dice(Pcg32::new(seed.into(), 7))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn any_move(&mut self, table: &Table) -> Option<Move> {
        let moves = table.legal_moves();
        moves.get(self.below(moves.len().max(1))).copied()
    }

    pub fn wander(&mut self, table: &mut Table, moves: usize) {
        for _ in 0..moves {
            if let Some(next) = self.any_move(table) {
                table.play(next).expect("a legal move");
            }
        }
    }
}

/// The last 8 to 31 cards of a game, scattered, and then played for a few moves to form runs.
pub fn endgame(game: Game, seed: u32) -> Table {
    let mut dice = Dice::new(seed);
    let base = Rank::ACE.plus(if game.rules().deals_base { dice.below(13) as u8 } else { 0 });
    let mut heights = [13_u8; 4];
    // One suit is often far behind, so that low cards and the turn of the ranks are in play.
    let behind = dice.below(8);
    for _ in 0..8 + dice.below(24) {
        let suit = if behind < 4 && dice.below(2) == 0 { behind } else { dice.below(4) };
        heights[suit] = heights[suit].saturating_sub(1);
    }
    let is_out = |card: &Card| card.rank().above(base) >= heights[card.suit() as usize];
    let cards: Vec<Card> = Deck::numbered(seed).cards().iter().copied().filter(is_out).collect();
    let mut table = scatter(game, base, &cards, Vec::new(), &mut dice);
    let moves = dice.below(12);
    dice.wander(&mut table, moves);
    table
}

/// Agnes with a run of 13 to 30 cards, which passes through the turn of the ranks.
pub fn long_run(seed: u32) -> Table {
    let mut dice = Dice::new(seed);
    let base = Rank::ACE.plus(dice.below(13) as u8);
    let mut cards = Deck::numbered(seed).cards().to_vec();
    cards.retain(|&card| card != Card::new(base, Suit::Spades));
    let mut run = vec![cards.remove(0)];
    for _ in 0..12 + dice.below(18) {
        let end = run[run.len() - 1];
        let fits = |card: &Card| card.is_red() != end.is_red() && card.rank().plus(1) == end.rank();
        run.extend(cards.iter().position(fits).map(|place| cards.remove(place)));
    }
    scatter(Game::AgnesBernauer, base, &cards, run, &mut dice)
}

/// `run` ends the first column.
fn scatter(game: Game, base: Rank, cards: &[Card], run: Vec<Card>, dice: &mut Dice) -> Table {
    let mut reserve = vec![Pile::Stock];
    match game.rules().stock {
        Stock::Turns { .. } => reserve.push(Pile::Waste),
        _ => reserve.extend([Pile::Stock].into_iter().chain(game.rules().cell_piles().take(3))),
    }
    let columns: Vec<Pile> =
        game.rules().column_piles().take(7 - dice.below(3) * dice.below(3)).collect();
    let reserve_share = dice.below(7);
    let mut piles: Vec<(Pile, Vec<Card>)> = Vec::new();
    let mut depths = [0; 7];
    for (dealt, &card) in cards.iter().enumerate() {
        let choices = if dice.below(10) < reserve_share { &reserve } else { &columns };
        let pile = columns.get(dealt).copied().unwrap_or(choices[dice.below(choices.len())]);
        if let Pile::Column(column) = pile {
            depths[usize::from(column)] += 1;
        }
        piles.push((pile, vec![card]));
    }
    piles.push((columns[0], run));
    let hides_cards = game.rules().columns.iter().any(|&(hidden, _)| hidden > 0);
    let hidden = |depth: u8| if hides_cards { depth.saturating_sub(1) } else { 0 };
    Table::arrange(game, base, &piles, &depths.map(hidden)).expect("each card has one place")
}

/// A position from text: each pile from its most buried card, with `/` after those face down.
/// Every card that is not listed is on its foundation.
pub fn written(game: Game, base: &str, piles: &[(&str, &str)]) -> Table {
    let mut face_down = [0; 7];
    let read = |&(name, text): &(&str, &str)| {
        let pile: Pile = name.parse().expect("a pile");
        if let (Pile::Column(column), Some((hidden, _))) = (pile, text.split_once('/')) {
            face_down[usize::from(column)] = hidden.split_whitespace().count() as u8;
        }
        let cards = text.split_whitespace().filter(|&word| word != "/");
        (pile, cards.map(|card| card.parse().expect("a card")).collect())
    };
    let piles: Vec<_> = piles.iter().map(read).collect();
    Table::arrange(game, base.parse().expect("a rank"), &piles, &face_down).expect("a position")
}

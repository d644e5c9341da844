//! Ways in which the unseen cards might lie, drawn from what is seen and nothing else.

use rand_pcg::Pcg32;

use super::position::Position;
use baize_rules::below;
use baize_rules::{Card, Pile, Table};

/// Samples come in blocks, and within a block each card takes each place once. That spreads the
/// card that shows next evenly, which is the largest source of noise.
pub struct Samples {
    table: Table,
    places: Vec<(Pile, usize)>,
    cards: Vec<Card>,
    drawn: usize,
    rng: Pcg32,
}

impl Samples {
    pub fn of(position: &Position) -> Samples {
        let (table, cards) = (position.table.clone(), position.unseen.clone());
        let places = position.stand_ins.iter().filter_map(|&id| table.place_of(id)).collect();
        Samples { table, places, cards, drawn: 0, rng: Pcg32::new(seed(position), 0) }
    }

    /// Each stream gives other samples, and [`Samples::of`] gives stream 0.
    pub fn apart(position: &Position, stream: u64) -> Samples {
        Samples { rng: Pcg32::new(seed(position), stream), ..Samples::of(position) }
    }

    pub fn draw(&mut self) -> &Table {
        if self.drawn.is_multiple_of(self.cards.len()) {
            shuffle(&mut self.places, &mut self.rng);
            shuffle(&mut self.cards, &mut self.rng);
        }
        self.drawn += 1;
        self.cards.rotate_left(1);
        self.table.put(self.places.iter().copied().zip(self.cards.iter().copied()));
        &self.table
    }
}

/// Every way that the unseen cards can lie: the card in each of their places, and the table.
pub fn every_order(position: &Position) -> Vec<(Vec<Card>, Table)> {
    let Samples { table, places, cards, .. } = Samples::of(position);
    let order = |mut digits: usize| {
        let (mut order, mut table) = (cards.clone(), table.clone());
        for last in 1..order.len() {
            order.swap(last, digits % (last + 1));
            digits /= last + 1;
        }
        table.put(places.iter().copied().zip(order.iter().copied()));
        (order, table)
    };
    (0..(1..=cards.len()).product()).map(order).collect()
}

/// Depends on nothing but which cards are unseen.
fn seed(position: &Position) -> u64 {
    let bit = |card: &Card| {
        let lane = [0, 2, 3, 1][card.suit() as usize];
        1 << (4 * card.rank().above(position.table.base()) + lane)
    };
    position.unseen.iter().map(bit).sum()
}

fn shuffle<T>(items: &mut [T], rng: &mut Pcg32) {
    for last in 1..items.len() {
        items.swap(last, below(rng, last as u32 + 1) as usize);
    }
}

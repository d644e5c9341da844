//! A table on which the unseen cards have been replaced, so that their order is lost.

use serde::{Deserialize, Serialize};

use baize_rules::rules::Stock;
use baize_rules::{Card, Pile, Rank, Rules, Step, Suit, Table};

/// What a player knows of a position.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    #[serde(rename = "game")]
    rules: Rules,
    base: Rank,
    piles: Vec<PilePicture>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
struct PilePicture {
    pile: Pile,
    /// How many cards lie under the seen ones.
    unseen: u8,
    seen: Vec<Card>,
}

/// A picture made playable. Its unseen places hold stand-ins: the unseen cards in sorted order, or where
/// faces repeat a King each, since a King that is dealt finishes no suit.
#[derive(Clone)]
pub struct Position {
    pub table: Table,
    pub unseen: Vec<Card>,
    /// The identities of the stand-ins.
    pub stand_ins: Vec<u8>,
    /// Whether a click on the stock shows an unseen card.
    pub is_stock_unseen: bool,
}

impl Picture {
    pub fn of(table: &Table, is_stock_unseen: bool) -> Picture {
        let piles = table.rules().piles().map(|pile| {
            let is_known = pile == Pile::Stock && !is_stock_unseen;
            let unseen = if is_known { 0 } else { table.face_down(pile) };
            PilePicture { pile, unseen: unseen as u8, seen: table.cards(pile)[unseen..].to_vec() }
        });
        // What is left of a limit on passes is the limit of the pictured game.
        let (mut rules, passes) = (*table.rules(), table.passes_left());
        rules.stock = rules.turn().map_or(rules.stock, |count| Stock::Turns { count, passes });
        Picture { rules, base: table.base(), piles: piles.collect() }
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// `None` unless some table looks like this.
    pub fn position(&self) -> Option<Position> {
        let seen: Vec<Card> = self.piles.iter().flat_map(|pile| &pile.seen).copied().collect();
        let (unseen, _) = self.rules.set_against(&seen);
        let mut stand_ins = unseen.iter().copied();
        let (mut piles, mut face_down) = (Vec::new(), vec![0; self.rules.columns.len()]);
        for &PilePicture { pile, unseen, ref seen } in &self.piles {
            if let Pile::Column(column) = pile {
                *face_down.get_mut(usize::from(column))? = unseen;
            }
            if !matches!(pile, Pile::Foundation(_)) {
                let cards = stand_ins.by_ref().take(unseen.into()).chain(seen.iter().copied());
                piles.push((pile, cards.collect()));
            }
        }
        let mut table = Table::arrange(self.rules, self.base, &piles, &face_down)?;
        let is_stock_unseen = self.piles.iter().any(|it| it.pile == Pile::Stock && it.unseen > 0);
        if Picture::of(&table, is_stock_unseen) != *self {
            return None;
        }
        let places = self.piles.iter().flat_map(|it| (0..it.unseen.into()).map(|at| (it.pile, at)));
        let stand_ins = places.clone().map(|(pile, at)| table.ids(pile)[at]).collect();
        if self.rules.repeats_faces() {
            table.put(places.map(|place| (place, Card::new(Rank::KING, Suit::Spades))));
        }
        Some(Position { table, unseen, stand_ins, is_stock_unseen })
    }
}

impl Position {
    pub fn face_down_in_columns(&self) -> usize {
        self.table.columns().map(|column| self.table.face_down(column)).sum()
    }
}

/// Whether a step shows a card that was unseen. A stock is either all unseen, or all seen.
pub fn shows_a_card(step: Step, is_stock_unseen: bool) -> bool {
    match step {
        Step::Moved { .. } => step.turned_up().next().is_some(),
        Step::Turned(_) | Step::Dealt { .. } => is_stock_unseen,
        Step::Recycled => false,
    }
}

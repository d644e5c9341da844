//! Why the rules refuse a card.

use serde::Serialize;
use ts_rs::TS;

use crate::rules::{Foundations, Match};
use crate::{Card, Pile, Rank, Table, Target};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Obstacle {
    /// In the waste or a cell, or on a foundation.
    NotOnTop,
    /// The cards on it are out of order.
    NotARun,
    /// They are in order, but only one suit moves together.
    NotOneSuit,
    /// Where any suit will do: only this `rank` goes `on` that card.
    RankOnly {
        on: Card,
        rank: Rank,
    },
    /// The same: it could lie on any card of this `rank`, and none ends a column.
    NoRank {
        card: Card,
        rank: Rank,
    },
    /// There are no foundations.
    OnlyColumns,
    StaysHome,
    /// The stock, the waste and the reserve cells take no card.
    TakesNothing,
    /// A free cell holds one card, from a column.
    OneInACell,
    /// It fits, but only a run of `most` cards can move there now.
    TooLong {
        most: usize,
    },
    /// Only this rank fills a gap. `is_dealt` if it differs from deal to deal.
    Gap {
        rank: Rank,
        #[serde(rename = "isDealt")]
        is_dealt: bool,
    },
    /// Only these `cards` go `on` that one.
    Column {
        on: Card,
        cards: Vec<Card>,
    },
    NothingBuilds {
        on: Card,
    },
    /// Its foundation needs this card next.
    Foundation {
        card: Card,
    },
    OneAtATime,
    /// It could lie on either of these `cards`, and neither ends a column.
    NoPlace {
        card: Card,
        cards: Vec<Card>,
    },
    /// It can lie on no card.
    NeedsGap {
        card: Card,
    },
}

impl Obstacle {
    /// What keeps the card at a place from a pile, or with `None` from going anywhere. There is
    /// nothing to say of a card that is face down, that fits, or that is put back.
    pub fn of(table: &Table, from: Pile, index: usize, to: Option<Pile>) -> Option<Obstacle> {
        let card = *table.cards(from).get(index)?;
        if index < table.face_down(from) || to == Some(from) {
            return None;
        }
        let Some(lift) = table.lift_at(from, index) else {
            return Some(match from {
                Pile::Finished(_) => return None,
                Pile::Column(_)
                    if table.cards(from)[index..].is_sorted_by(|&a, &b| table.builds_on(b, a)) =>
                {
                    Obstacle::NotOneSuit
                }
                Pile::Column(_) => Obstacle::NotARun,
                _ if table.top(from) == Some(card) => Obstacle::StaysHome,
                _ => Obstacle::NotOnTop,
            });
        };
        let cards = |fits: &dyn Fn(Card) -> bool| Card::all().filter(|&it| fits(it)).collect();
        let takes_any_suit = table.rules().building == Match::AnySuit;
        let count = table.cards(from).len() - index;
        let fits = |&column: &u8| table.column_takes(column, card) && from != Pile::Column(column);
        let places = (0..table.rules().column_count()).filter(fits).map(Pile::Column);
        let wanted = places.filter(|&column| to.is_none_or(|to| to == column));
        let longest = wanted.filter_map(|column| table.longest_run_to(column)).max();
        if let Some(most) = longest.filter(|&most| most < count) {
            return Some(Obstacle::TooLong { most });
        }
        Some(match to {
            None if table.targets(lift).next().is_some() => return None,
            None => match cards(&|under| table.builds_on(card, under)) {
                cards if Vec::is_empty(&cards) => Obstacle::NeedsGap { card },
                _ if takes_any_suit => Obstacle::NoRank { card, rank: card.rank().plus(1) },
                cards => Obstacle::NoPlace { card, cards },
            },
            Some(Pile::Column(column)) if table.takes(lift, Target::Column(column)) => return None,
            Some(column @ Pile::Column(_)) => match table.top(column) {
                None => {
                    Obstacle::Gap { rank: table.gap_rank()?, is_dealt: table.rules().deals_base }
                }
                Some(on) => match cards(&|over| table.builds_on(over, on)) {
                    cards if Vec::is_empty(&cards) => Obstacle::NothingBuilds { on },
                    _ if takes_any_suit => Obstacle::RankOnly { on, rank: on.rank().plus(12) },
                    cards => Obstacle::Column { on, cards },
                },
            },
            Some(Pile::Foundation(_)) => {
                if matches!(from, Pile::Foundation(_)) || table.takes(lift, Target::Foundation) {
                    return None;
                }
                let built = table.cards(Pile::Foundation(card.suit())).len() as u8;
                match Card::new(table.base().plus(built), card.suit()) {
                    next if next == card => Obstacle::OneAtATime,
                    next => Obstacle::Foundation { card: next },
                }
            }
            Some(Pile::FreeCell(cell)) if table.takes(lift, Target::FreeCell(cell)) => return None,
            Some(Pile::FreeCell(_)) => Obstacle::OneInACell,
            Some(_) if table.rules().foundations == Foundations::WholeSuits => {
                Obstacle::OnlyColumns
            }
            Some(_) => Obstacle::TakesNothing,
        })
    }
}

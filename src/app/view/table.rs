//! A position as the player may see it, with every legal drop worked out in advance.

use serde::Serialize;
use ts_rs::TS;

use super::StockMap;
use crate::assist::tap_target;
use crate::{Card, Legend, Lift, Move, Pile, Place, Rank, Shift, Table};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct TableView {
    pub piles: Vec<PileView>,
    /// The move that a click on the stock makes, if it makes one.
    pub draw: Option<Move>,
    /// In a game whose stock is dealt out, and not turned.
    pub deals_left: Option<u8>,
    /// Where passes are limited: this one, and those to come.
    pub passes_left: Option<u8>,
    /// It is played for Vegas points, so a chance is the share of the cards that get home.
    pub for_points: bool,
    /// The ranks in foundation order, in a game whose base is dealt.
    pub rank_order: Option<Vec<Rank>>,
    /// Where they are shown.
    pub legend: Option<Legend>,
    pub stock_map: Option<StockMap>,
    /// The most cards that can move onto another as one, where that is limited.
    pub longest_run: Option<usize>,
    /// There is nothing to peek at, so no question leaves a mark.
    pub hides_nothing: bool,
    /// A face alone does not name a card.
    pub repeats_faces: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct PileView {
    pub id: Pile,
    pub role: Role,
    /// Among the piles of its role, from 1.
    pub number: Option<u8>,
    /// Of a foundation, as its letter.
    pub suit: Option<char>,
    /// The rank that it takes when empty.
    pub takes: Option<Rank>,
    pub place: Place,
    /// The place of the deepest card that the rules would let be picked up.
    #[serde(rename = "firstLiftable")]
    pub first_liftable: usize,
    /// From the most buried to the top.
    pub cards: Vec<CardView>,
}

/// What a pile is for, so that the ui need not read it from the pile's id.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Role {
    Stock,
    Waste,
    Foundation,
    Finished,
    FreeCell,
    Cell,
    Column,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct CardView {
    /// The card's place in the deal: the same all game, and no clue to its face.
    pub id: u8,
    /// `None` while it is face down.
    pub face: Option<Card>,
    /// It lies between two others of its run, so it can be told from the run's ends.
    pub is_inner: bool,
    /// `None` if it cannot be picked up.
    pub lift: Option<LiftView>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, TS)]
pub struct LiftView {
    pub drops: Vec<DropView>,
    pub tap: Option<Move>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct DropView {
    pub pile: Pile,
    pub r#move: Move,
}

/// A move with the piles that it joins, so that the ui can point at it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Pointer {
    pub r#move: Move,
    /// `None` for a click on the stock, which is then both `from` and `to`.
    pub card: Option<Card>,
    pub from: Pile,
    pub to: Pile,
    /// The column card that it lands on.
    pub onto: Option<Card>,
}

impl TableView {
    /// `played` led to `table`. With `playable` false, no card lifts and the stock does not answer.
    pub fn of(table: &Table, played: &[Move], playable: bool) -> TableView {
        let (rules, legend) = (table.rules(), table.legend());
        TableView {
            piles: rules.piles().map(|pile| PileView::of(table, pile, playable)).collect(),
            draw: (playable && table.can_draw()).then_some(Move::Draw),
            deals_left: table.deals_left(),
            passes_left: table.passes_left(),
            for_points: rules.for_points,
            rank_order: legend.map(|_| (0..13).map(|up| table.base().plus(up)).collect()),
            legend,
            stock_map: StockMap::of(table, played),
            longest_run: table.longest_run(),
            hides_nothing: rules.hides_nothing(),
            repeats_faces: rules.repeats_faces(),
        }
    }
}

impl PileView {
    fn of(table: &Table, pile: Pile, playable: bool) -> PileView {
        let (face_down, first_liftable) = (table.face_down(pile), table.first_liftable(pile));
        let cards = table.cards(pile).iter().enumerate().map(|(index, &card)| CardView {
            id: table.ids(pile)[index],
            face: (index >= face_down).then_some(card),
            is_inner: table.is_joined(pile, index) && table.is_joined(pile, index + 1),
            lift: (playable && index >= first_liftable)
                .then(|| LiftView::of(table, Lift { card, from: pile, index })),
        });
        let (role, index, suit, takes) = match pile {
            Pile::Stock => (Role::Stock, None, None, None),
            Pile::Waste => (Role::Waste, None, None, None),
            Pile::Foundation(suit) => {
                (Role::Foundation, None, Some(suit.letter()), Some(table.base()))
            }
            Pile::Finished(index) => (Role::Finished, Some(index), None, None),
            Pile::FreeCell(index) => (Role::FreeCell, Some(index), None, None),
            Pile::Cell(index) => (Role::Cell, Some(index), None, None),
            Pile::Column(index) => (Role::Column, Some(index), None, table.gap_rank()),
        };
        let (number, place) = (index.map(|index| index + 1), table.place(pile));
        PileView {
            id: pile,
            role,
            number,
            suit,
            takes,
            place,
            first_liftable,
            cards: cards.collect(),
        }
    }
}

impl LiftView {
    fn of(table: &Table, lift: Lift) -> LiftView {
        let to = |target| table.write(lift, target);
        let drops = table
            .targets(lift)
            .map(|target| DropView { pile: target.pile(lift.card), r#move: to(target) });
        LiftView { drops: drops.collect(), tap: tap_target(table, lift).map(to) }
    }
}

impl Pointer {
    /// The move must be legal on `table`.
    pub fn of(table: &Table, r#move: Move) -> Pointer {
        let Some(Shift { card, from, to, .. }) = table.shift_of(r#move) else {
            return Pointer { r#move, card: None, from: Pile::Stock, to: Pile::Stock, onto: None };
        };
        let onto = table.top(to).filter(|_| matches!(to, Pile::Column(_)));
        Pointer { r#move, card: Some(card), from, to, onto }
    }
}

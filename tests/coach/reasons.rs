//! Each reason is checked against the positions that its line passes through.

use std::collections::HashSet;
use std::mem::discriminant;

use baize_engine::explain::reason;
use baize_engine::{Card, Game, Move, Pile, Reason, Table, Target};

use crate::support::{after, deal, winnable_number, winning_line};

/// Every [`Reason`] that a line can give but `KeepsWinning`.
const SPECIFIC_KINDS: usize = 13;

#[test]
fn every_reason_is_true_and_few_are_vague() {
    let mut kinds = HashSet::new();
    for game in Game::KLONDIKE_FAMILY {
        let (mut moves, mut vague) = (0, 0);
        for seed in 0..100 {
            let start = deal(game, winnable_number(game, seed));
            let line = winning_line(&start);
            let tables: Vec<Table> = (0..=line.len()).map(|n| after(&start, &line[..n])).collect();
            for at in 0..line.len() {
                let given = reason(&tables[at], &line[at..]);
                let rest = Line { tables: &tables[at..], moves: &line[at..] };
                assert!(rest.bears_out(given), "{game}, seed {seed}, move {at}: {given:?}");
                moves += 1;
                if given == Reason::KeepsWinning {
                    vague += 1;
                } else {
                    kinds.insert(discriminant(&given));
                }
            }
        }
        assert!(vague * 20 < moves, "{vague} of {moves} reasons are vague in {game}");
    }
    assert_eq!(kinds.len(), SPECIFIC_KINDS);
}

#[test]
fn an_empty_or_illegal_line_claims_nothing() {
    let start = deal(Game::Klondike1, 1);
    assert_eq!(reason(&start, &[]), Reason::KeepsWinning);
    assert_eq!(reason(&start, &["KS-f".parse().unwrap()]), Reason::KeepsWinning);
}

/// `tables[n]` is the position before `moves[n]`.
struct Line<'a> {
    tables: &'a [Table],
    moves: &'a [Move],
}

impl Line<'_> {
    fn bears_out(&self, reason: Reason) -> bool {
        match self.moves[0] {
            Move::Draw => self.bears_out_draw(reason),
            Move::Card { card: moved, to: target, .. } => {
                self.bears_out_play(moved, target, reason)
            }
        }
    }

    fn bears_out_draw(&self, reason: Reason) -> bool {
        let (before, now) = (&self.tables[0], &self.tables[1]);
        match reason {
            Reason::DrawsTowards { card, draws } => {
                let plays_from_waste = |&n: &usize| {
                    matches!(self.moves[n], Move::Card { card: played, .. }
                        if self.tables[n].top(Pile::Waste) == Some(played))
                };
                let first = (1..self.moves.len()).find(plays_from_waste).unwrap();
                let clicks = self.moves[..first].iter().filter(|&&m| m == Move::Draw).count();
                self.tables[first].top(Pile::Waste) == Some(card) && clicks == draws as usize
            }
            Reason::DealsCard { card } => {
                before.locate(card).0 == Pile::Stock && now.lift(card).is_some()
            }
            other => other == Reason::KeepsWinning,
        }
    }

    fn bears_out_play(&self, moved: Card, target: Target, reason: Reason) -> bool {
        let (before, now) = (&self.tables[0], &self.tables[1]);
        let from = before.locate(moved).0;
        let next_pile = |card| self.after_next_move_of(card).locate(card).0;
        let comes_to_lie = |card, on: Option<Card>| {
            self.tables[2..].iter().any(|table| {
                let (pile, index) = table.locate(card);
                matches!(pile, Pile::Column(_)) && table.cards(pile)[..index].last() == on.as_ref()
            })
        };
        match reason {
            Reason::WinsGame => now.is_won(),
            Reason::BuildsFoundation => {
                let home = Pile::Foundation(moved.suit());
                target == Target::Foundation
                    && self.tables[1..].iter().all(|later| later.locate(moved).0 == home)
            }
            Reason::TurnsUpCard => now.face_down(from) + 1 == before.face_down(from),
            Reason::FreesForFoundation { card } => {
                now.top(from) == Some(card) && next_pile(card) == Pile::Foundation(card.suit())
            }
            Reason::FreesToMove { card } => {
                before.lift(card).is_none()
                    && now.lift(card).is_some()
                    && matches!(next_pile(card), Pile::Column(_))
            }
            Reason::UncoversPlace { card, on } => {
                now.top(from) == Some(on) && comes_to_lie(card, Some(on))
            }
            Reason::EmptiesColumn { card } => {
                now.cards(from).is_empty()
                    && self.tables[2..].iter().any(|later| later.locate(card) == (from, 0))
            }
            Reason::MakesPlace { card } => {
                matches!(from, Pile::Waste | Pile::Cell(_)) && comes_to_lie(card, Some(moved))
            }
            Reason::BringsBackToHold { card } => {
                matches!(from, Pile::Foundation(_)) && comes_to_lie(card, Some(moved))
            }
            Reason::ClearsCellBeforeDeal => {
                matches!(from, Pile::Cell(_))
                    && self.moves.contains(&Move::Draw)
                    && after(before, &[Move::Draw]).lift(moved).is_none()
            }
            Reason::RegroupsStock => {
                let stock_left = |table: &Table| table.cards(Pile::Stock).len();
                before.rules() == Game::Klondike3.rules()
                    && from == Pile::Waste
                    && self.tables.windows(2).any(|two| stock_left(&two[1]) > stock_left(&two[0]))
            }
            other => other == Reason::KeepsWinning,
        }
    }

    fn after_next_move_of(&self, card: Card) -> &Table {
        let place = self.tables[1].locate(card);
        self.tables[2..].iter().find(|table| table.locate(card) != place).unwrap()
    }
}

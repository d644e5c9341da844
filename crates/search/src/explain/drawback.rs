//! Why not this move: what it shuts off, which a better choice uses or leaves open.

use baize_rules::assist::in_reach;
use baize_rules::{Card, Move, Pile, Shift, Table};
use serde::Serialize;
use ts_rs::TS;

use super::Goal;
use crate::adviser::Position;

/// Each is true after the move, and false of the better choice. `is_seen` is of `card`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Drawback {
    /// It lies on `on`, which leaves no column for `card`.
    TakesPlace { card: Card, on: Card, is_seen: bool },
    /// It fills a gap, which leaves no column for `card`.
    FillsGap { card: Card, is_seen: bool },
    /// It fills the last free cell, which the better choice wants for `card`.
    FillsLastCell { card: Card },
    /// It goes to its foundation, which leaves no column for `card`.
    GoesHomeEarly { card: Card, is_seen: bool },
    /// It lies on `card`, which was ready for its foundation or had a move.
    Covers { card: Card },
    /// It is a deal, which covers `card` while that could be played.
    Buries { card: Card },
    /// Draws reached `card` before it, and no longer do.
    PutsOutOfReach { card: Card },
    /// Draws reach `card` neither before nor after it.
    LeavesOutOfReach { card: Card },
    /// It turns up a card in a column with fewer face down than the `hidden` of `pile`.
    DigsShallower { pile: Pile, hidden: usize },
    /// It fills a gap, and leaves fewer than the better choice does.
    SpendsGap,
    /// It goes on another suit, where the better choice puts it on its own.
    MixesSuits,
    /// It splits a run of one suit.
    SplitsRun,
    /// It is a deal, where the better choice turns up a card or wins.
    DealsTooSoon,
}

/// Where nothing is hidden a choice is a whole win, and only its start says anything of this move.
const COMPARED: usize = 8;

struct Contrast<'a> {
    now: &'a Position,
    played: Option<Shift>,
    after: Table,
    /// The card moves of the better choice, each with the card that it lands on.
    plays: Vec<(Shift, Option<Card>)>,
    /// Where that choice ends, but for a last click on the stock.
    end: Table,
}

impl Drawback {
    /// What the better choice really uses is named before what it only leaves open.
    pub(crate) fn of(now: &Position, played: Move, better: &[Move]) -> Option<Drawback> {
        if now.table.rules().repeats_faces() {
            return super::suits::drawback(&now.table, played, better);
        }
        let is_whole_win = now.table.rules().hides_nothing();
        let better = if is_whole_win { &better[..better.len().min(COMPARED)] } else { better };
        let (mut end, mut plays) = (now.table.clone(), Vec::new());
        for &next in better.strip_suffix(&[Move::Draw]).unwrap_or(better) {
            plays.extend(end.shift_of(next).map(|shift| (shift, end.top(shift.to))));
            end.play(next).ok()?;
        }
        let (shift, after) = (now.table.shift_of(played), now.table.after(&[played])?);
        let contrast = Contrast { now, played: shift, after, plays, end };
        let used = contrast.plays.iter().filter(|(it, _)| Some(it.card) != played.card());
        (used.clone().find_map(|&(shift, on)| contrast.blocks(shift, on)))
            .or_else(|| contrast.shuts_out())
            .or_else(|| contrast.regroups())
            .or_else(|| shallower(Goal::of(now, &[played])?, Goal::of(now, better)?))
            .or_else(|| contrast.covers())
    }
}

impl Contrast<'_> {
    /// How the move stands in the way of one of the better choice's.
    fn blocks(&self, Shift { card, from, to, .. }: Shift, on: Option<Card>) -> Option<Drawback> {
        let table = &self.now.table;
        let is_covered = table.top(from) == Some(card) && self.after.top(from) != Some(card);
        match (self.played, from) {
            (Some(Shift { to: Pile::FreeCell(_), .. }), _) => {
                let mut cells = (0..table.rules().free_cells).map(Pile::FreeCell);
                let is_last = cells.all(|cell| self.after.top(cell).is_some());
                return (is_last && matches!(to, Pile::FreeCell(_)))
                    .then_some(Drawback::FillsLastCell { card });
            }
            (None, Pile::Waste) if is_covered => return self.out_of_reach(card),
            (None, Pile::Cell(_)) if is_covered => return Some(Drawback::Buries { card }),
            (Some(_), Pile::Column(_))
                if is_covered && to.is_home() && self.lies_on() == Some(card) =>
            {
                return Some(Drawback::Covers { card });
            }
            _ => {}
        }
        let wants_the_place = self.played.is_some_and(|played| match played.to {
            Pile::Foundation(_) => on == Some(played.card),
            _ => to == played.to && on == self.lies_on(),
        });
        let place = (wants_the_place && !to.is_home()).then(|| self.without_a_place(card));
        place.flatten().or_else(|| (from == Pile::Waste).then(|| self.out_of_reach(card))?)
    }

    /// A card that has yet to find a column, and that has one only after the better choice.
    fn shuts_out(&self) -> Option<Drawback> {
        let (played, table) = (self.played?, &self.now.table);
        let could_use = |&card: &Card| match played.to {
            Pile::Column(column) => table.column_takes(column, card),
            to => to.is_home() && table.builds_on(card, played.card),
        };
        let is_spared = |&card: &Card| match played.to {
            Pile::Column(_) => self.has_a_place(&self.end, card),
            _ => !self.end.locate(played.card).0.is_home(),
        };
        let waiting = Card::all().filter(|&card| card != played.card && self.waits(card));
        let card =
            waiting.filter(could_use).filter(is_spared).max_by_key(|&card| self.need(card))?;
        self.without_a_place(card)
    }

    /// A card of the stock that has a use, and is in reach only after the better choice.
    fn regroups(&self) -> Option<Drawback> {
        let has_a_use = |&card: &Card| {
            [&self.after, &self.end]
                .iter()
                .any(|it| it.foundation_takes(card) || self.has_a_place(it, card))
        };
        let is_other = |&card: &Card| self.played.is_none_or(|played| played.card != card);
        let reached = in_reach(&self.end);
        let mut useful =
            reached.iter().filter(|&card| self.is_seen(card)).filter(is_other).filter(has_a_use);
        useful.find_map(|card| self.out_of_reach(card))
    }

    fn covers(&self) -> Option<Drawback> {
        let card = self.lies_on().filter(|&card| self.now.table.foundation_takes(card))?;
        let (pile, _) = self.end.locate(card);
        (pile.is_home() || self.end.top(pile) == Some(card)).then_some(Drawback::Covers { card })
    }

    fn without_a_place(&self, card: Card) -> Option<Drawback> {
        let is_seen = self.is_seen(card);
        let drawback = match (self.played?.to, self.lies_on()) {
            (Pile::Column(_), Some(on)) => Drawback::TakesPlace { card, on, is_seen },
            (Pile::Column(_), None) => Drawback::FillsGap { card, is_seen },
            (Pile::Foundation(_), _) => Drawback::GoesHomeEarly { card, is_seen },
            _ => return None,
        };
        (!self.has_a_place(&self.after, card)).then_some(drawback)
    }

    fn out_of_reach(&self, card: Card) -> Option<Drawback> {
        let (before, after) = (in_reach(&self.now.table), in_reach(&self.after));
        let is_from_waste = self.played.is_some_and(|played| played.from == Pile::Waste);
        match (before.contains(card), after.contains(card)) {
            (true, false) => Some(Drawback::PutsOutOfReach { card }),
            (false, false) if is_from_waste => Some(Drawback::LeavesOutOfReach { card }),
            _ => None,
        }
    }

    fn lies_on(&self) -> Option<Card> {
        self.played
            .filter(|it| matches!(it.to, Pile::Column(_)))
            .and_then(|it| self.now.table.top(it.to))
    }

    fn is_seen(&self, card: Card) -> bool {
        !self.now.unseen.contains(&card)
    }

    /// A card that has only just turned up is no place that can be spoken of.
    fn has_a_place(&self, table: &Table, card: Card) -> bool {
        let is_known =
            |&column: &u8| table.top(Pile::Column(column)).is_none_or(|it| self.is_seen(it));
        (0..table.rules().column_count()).filter(is_known).any(|it| table.column_takes(it, card))
    }

    /// Whether a card is neither home nor built on anything, as far as the player can tell.
    fn waits(&self, card: Card) -> bool {
        let table = &self.now.table;
        match table.locate(card) {
            _ if !self.is_seen(card) => true,
            (Pile::Column(_), 0) => Some(card.rank()) != table.gap_rank(),
            (column @ Pile::Column(_), place) => {
                place == table.face_down(column)
                    || !table.builds_on(card, table.cards(column)[place - 1])
            }
            (pile, _) => !pile.is_home(),
        }
    }

    /// A card with others under it needs a place most, and one in the stock least.
    fn need(&self, card: Card) -> usize {
        match self.now.table.locate(card) {
            _ if !self.is_seen(card) => 1,
            (Pile::Column(_) | Pile::Cell(_), place) => 2 + place,
            _ => 0,
        }
    }
}

fn shallower(played: Goal, better: Goal) -> Option<Drawback> {
    match (played, better) {
        (Goal::TurnUp { hidden: fewer, .. }, Goal::TurnUp { pile, hidden }) if fewer < hidden => {
            Some(Drawback::DigsShallower { pile, hidden })
        }
        _ => None,
    }
}

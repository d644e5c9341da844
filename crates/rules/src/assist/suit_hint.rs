//! Hint in a game where whole suits are gathered in the columns.
//!
//! Each hint turns a card up, takes a run off a card that it does not fit, joins a suit or empties a
//! column, so none is ever undone. The exception is filling the gaps for a deal, and while that goes on
//! only moves that cannot be reversed are named.

use super::{Hint, tap_target};
use crate::{Card, Lift, Move, Pile, Step, Table, Target};

/// Least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Gain {
    UncoversByGap,
    Uncovers,
    TurnsUpByGap,
    EmptiesColumn,
    TurnsUp,
    JoinsSuit,
    JoinsSuitAndTurnsUp,
}

/// `last` is the step that led here, if any did.
pub fn suit_hint(table: &Table, last: Option<Step>) -> Hint {
    let is_filling = matches!(last, Some(Step::Moved { to, count, flipped: false, .. })
        if table.cards(to).len() == usize::from(count) && table.top(Pile::Stock).is_some());
    // A column that is emptied for nothing would only have to be filled again.
    let is_of_use = |&(_, next): &(Gain, Move)| {
        let empties = table.shift_of(next).is_some_and(|it| it.index == 0);
        let uses_it = |after: Table| {
            after.cards_home() > table.cards_home() || gains(&after, true).next().is_some()
        };
        !empties || table.top(Pile::Stock).is_none() || table.after(&[next]).is_some_and(uses_it)
    };
    let best = gains(table, is_filling).filter(is_of_use);
    let best = best.max_by_key(|&(gain, next)| (gain, next.card().map(Card::rank)));
    match best.map(|(_, next)| next).or_else(|| filling(table)) {
        Some(next) => Hint::Play(next),
        None if table.can_draw() => Hint::Play(Move::Draw),
        None => Hint::Stuck { other_moves: !table.legal_moves().is_empty() },
    }
}

/// Each whole run's best move, if that gains anything; or with `only_lasting`, anything for good.
fn gains(table: &Table, only_lasting: bool) -> impl Iterator<Item = (Gain, Move)> {
    let runs = table.columns().filter_map(|it| table.lift_at(it, table.first_liftable(it)));
    runs.filter_map(move |lift| {
        let target = tap_target(table, lift)?;
        Some((gain(table, lift, target, only_lasting)?, table.write(lift, target)))
    })
}

fn gain(table: &Table, lift: Lift, target: Target, only_lasting: bool) -> Option<Gain> {
    let onto = table.top(target.pile(lift.card));
    let joins = onto.is_some_and(|top| top.suit() == lift.card.suit());
    let under = table.cards(lift.from)[..lift.index].last();
    let turns_up = under.is_some() && lift.index == table.face_down(lift.from);
    let is_lasting = turns_up || under.is_some_and(|&under| !table.builds_on(lift.card, under));
    Some(match onto {
        _ if only_lasting && !is_lasting => return None,
        _ if joins && turns_up => Gain::JoinsSuitAndTurnsUp,
        _ if joins => Gain::JoinsSuit,
        Some(_) if turns_up => Gain::TurnsUp,
        None if turns_up => Gain::TurnsUpByGap,
        Some(_) if under.is_none() => Gain::EmptiesColumn,
        Some(_) if is_lasting => Gain::Uncovers,
        None if is_lasting => Gain::UncoversByGap,
        _ => return None,
    })
}

/// A whole run if one can go, and otherwise as few cards as can be.
fn filling(table: &Table) -> Option<Move> {
    let gap = (0..table.rules().column_count()).find(|&it| table.top(Pile::Column(it)).is_none());
    let lifts = table.lifts().filter(|lift| lift.index > 0 && table.must_fill_a_gap());
    let size = |lift: &Lift| table.cards(lift.from).len() - lift.index;
    let lift = lifts.min_by_key(|lift| (table.is_joined(lift.from, lift.index), size(lift)))?;
    Some(table.write(lift, Target::Column(gap?)))
}

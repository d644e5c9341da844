//! Reasons in a game where whole suits are gathered in the columns. Faces repeat there, so nothing is
//! known by its face alone.

use baize_rules::{Card, Move, Pile, Reason, Shift, Table};
use serde::Serialize;
use ts_rs::TS;

use super::Drawback;

/// What a long choice achieves on the way to its goal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Milestone {
    Empties {
        pile: Pile,
    },
    /// The run that `card` leads goes on its own suit.
    Joins {
        card: Card,
    },
    Finishes,
}

impl Milestone {
    /// The first of each kind, in order, and at most two. A join counts only where no suit is finished.
    pub(crate) fn along(table: &Table, choice: &[Move]) -> Vec<Milestone> {
        let (mut table, mut found) = (table.clone(), Vec::new());
        for at in 0..choice.len().saturating_sub(1) * usize::from(table.rules().repeats_faces()) {
            let milestone = match (reason(&table, &choice[at..]), table.shift_of(choice[at])) {
                (Reason::FinishesSuit, _) => Some(Milestone::Finishes),
                (Reason::LeavesGap, Some(it)) => Some(Milestone::Empties { pile: it.from }),
                (Reason::JoinsSuit, Some(it)) => Some(Milestone::Joins { card: it.card }),
                _ => None,
            };
            let is_new = |it: &Milestone| {
                found.iter().all(|own| std::mem::discriminant(own) != std::mem::discriminant(it))
            };
            found.extend(milestone.filter(is_new));
            table = table.after(&choice[at..=at]).unwrap_or(table);
        }
        if found.contains(&Milestone::Finishes) {
            found.retain(|it| !matches!(it, Milestone::Joins { .. }));
        }
        found
    }
}

fn gaps(table: &Table) -> usize {
    table.columns().filter(|&column| table.top(column).is_none()).count()
}

fn is_on_its_suit(table: &Table, Shift { card, to, .. }: Shift) -> bool {
    table.top(to).is_some_and(|top| top.suit() == card.suit())
}

fn splits_a_run(table: &Table, shift: Shift) -> bool {
    shift.index > table.first_liftable(shift.from)
}

/// For `line[0]`, by what it does at once.
pub fn reason(table: &Table, line: &[Move]) -> Reason {
    let played = line.first().and_then(|&first| table.shift_of(first).zip(table.after(&[first])));
    let Some((shift, after)) = played else { return Reason::DealsNewCards };
    let mut later = line[1..].iter().take_while(|&&next| next != Move::Draw);
    let is_left_there = later.all(
        |next| !matches!(*next, Move::Card { from: Some(it), .. } if Pile::Column(it) == shift.to),
    );
    match after.top(shift.from) {
        _ if after.is_won() => Reason::WinsGame,
        _ if after.cards_home() > table.cards_home() => Reason::FinishesSuit,
        _ if after.face_down(shift.from) < table.face_down(shift.from) => Reason::TurnsUpCard,
        None => Reason::LeavesGap,
        _ if is_on_its_suit(table, shift) && !splits_a_run(table, shift) => Reason::JoinsSuit,
        _ if table.top(shift.to).is_none() && is_left_there && line.contains(&Move::Draw) => {
            Reason::FillsGapToDeal
        }
        Some(card) => Reason::Uncovers { card },
    }
}

/// What `played` does that the `better` choice does not.
pub fn drawback(table: &Table, played: Move, better: &[Move]) -> Option<Drawback> {
    let (mut end, mut plays) = (table.clone(), Vec::new());
    for &next in better.strip_suffix(&[Move::Draw]).unwrap_or(better) {
        plays.extend(
            end.shift_of(next)
                .map(|it| (it, is_on_its_suit(&end, it), splits_a_run(&end, it), end.top(it.to))),
        );
        end.play(next).ok()?;
    }
    let Some(own) = table.shift_of(played) else {
        return (better.last() != Some(&Move::Draw)).then_some(Drawback::DealsTooSoon);
    };
    let (after, on) = (table.after(&[played])?, table.top(own.to));
    let same_card = plays.iter().find(|(it, ..)| (it.card, it.from) == (own.card, own.from));
    let rival =
        plays.iter().find(|&&(it, .., its)| it.to == own.to && its == on && it.card != own.card);
    let has_a_place = |card| {
        (0..table.rules().column_count()).any(|it| {
            let is_known = after.face_down(Pile::Column(it)) == table.face_down(Pile::Column(it));
            is_known && after.column_takes(it, card)
        })
    };
    match (on, rival) {
        (Some(on), Some(&(Shift { card, .. }, ..))) if !has_a_place(card) => {
            Some(Drawback::TakesPlace { card, on, is_seen: true })
        }
        (None, Some(&(Shift { card, .. }, ..))) if !has_a_place(card) => {
            Some(Drawback::FillsGap { card, is_seen: true })
        }
        (None, _) if gaps(&after) < gaps(&end).min(gaps(table)) => Some(Drawback::SpendsGap),
        (Some(_), _) if !is_on_its_suit(table, own) && same_card.is_some_and(|it| it.1) => {
            Some(Drawback::MixesSuits)
        }
        _ => (splits_a_run(table, own) && !plays.iter().any(|it| it.2))
            .then_some(Drawback::SplitsRun),
    }
}

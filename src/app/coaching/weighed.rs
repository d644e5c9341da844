//! A move beside the coach's, as the tray, the review, practice and puzzles all tell it.

use serde::Serialize;
use ts_rs::TS;

use crate::adviser::{Seen, Weighing};
use crate::app::Pointer;
use crate::explain::{Drawback, Goal};
use crate::review::Grade;
use crate::{Move, Reason};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Weighed {
    pub played: Pointer,
    /// The chance, from 0 to 1. `after` is before any card that the move shows.
    pub before: f64,
    pub after: f64,
    /// In points. It is 0 for a move that is about as good as the best.
    pub cost: u8,
    /// `None` unless it cost a slip or more.
    pub grade: Option<Grade>,
    pub drawback: Option<Drawback>,
    /// `None` if the coach would play the same, or has nothing.
    pub better: Option<Better>,
}

/// The coach's choice: what it is for, and the move that is its point.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Better {
    pub goal: Goal,
    /// How many moves the whole choice has.
    pub moves: usize,
    /// How many draws lead to the point.
    pub draws: usize,
    pub pointer: Pointer,
    pub reason: Reason,
    /// The point itself, where a safe card has to go home first and `pointer` is that card's move.
    pub later: Option<(Pointer, Reason)>,
}

impl Weighed {
    /// Of the last of `moves`. `None` unless they and the better line can be played.
    pub(crate) fn of(seen: &Seen, moves: &[Move], weighing: &Weighing) -> Option<Weighed> {
        let (&played, earlier) = moves.split_last()?;
        let (seen, Weighing { before, after, is_costly, better }) = (seen.then(earlier)?, weighing);
        seen.reasons(&[played])?;
        let is_best = better.first().is_none_or(|&first| first == played);
        Some(Weighed {
            played: Pointer::of(&seen.table(), played),
            before: *before,
            after: *after,
            cost: if weighing.is_harmless() { 0 } else { weighing.cost() },
            grade: is_costly.then(|| Grade::of(weighing.cost())),
            drawback: seen.drawback(played, better).filter(|_| !is_best),
            better: if is_best { None } else { Some(Better::of(&seen, better)?) },
        })
    }
}

impl Better {
    /// Where draws alone do not lead to the line's point, its first card is shown first.
    pub(crate) fn of(seen: &Seen, line: &[Move]) -> Option<Better> {
        let (reasons, table) = (seen.reasons(line)?, seen.table());
        let draws_before = |at: usize| line[..at].iter().filter(|&&next| next == Move::Draw);
        let is_in_reach = |&at: &usize| table.after(draws_before(at).chain([&line[at]])).is_some();
        let first_card = line.iter().position(|&next| next != Move::Draw).unwrap_or(0);
        let point = seen.point(line)?;
        let at = Some(point).filter(is_in_reach).unwrap_or(first_card);
        let later = (Pointer::of(&table.after(&line[..point])?, line[point]), reasons[point]);
        Some(Better {
            goal: seen.goal(line)?,
            moves: line.len(),
            draws: draws_before(at).count(),
            pointer: Pointer::of(&table.after(draws_before(at))?, line[at]),
            reason: reasons[at],
            later: (point > at).then_some(later),
        })
    }
}

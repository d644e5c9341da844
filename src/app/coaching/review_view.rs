//! A review as the page draws it.

use serde::Serialize;
use ts_rs::TS;

use super::open_review::OpenReview;
use super::{Better, Weighed};
use crate::adviser::{Seen, reveals};
use crate::app::Pointer;
use crate::review::{Find, Hindsight, Mark, MistakeKind, Story, wasted_moves};
use crate::{Card, Deal, Move, Pile, Step};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct ReviewView {
    pub deal: Deal,
    pub won: bool,
    /// How many moves lead from the deal to the end. Those that were undone are not among them.
    pub moves: usize,
    /// From 0 to 1: before the first move and after each, as far as they are worked out.
    pub chances: Vec<f64>,
    pub marks: Vec<MarkView>,
    pub finds: Vec<FindView>,
    /// The moves that the game could have done without, by how many came before each.
    pub wasted: Vec<usize>,
    /// Only where a card changed the chance by more than sampling noise.
    pub luck: Vec<LuckView>,
    /// The coach's way on, in a game that was left with a chance.
    pub onward: Option<Better>,
    /// Once every move is judged.
    pub accuracy: Option<u8>,
    /// Once every move is judged.
    pub story: Option<Story>,
    /// It comes last.
    pub hindsight: Option<Hindsight>,
}

/// In each of these, `at` moves came before it.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct MarkView {
    pub at: usize,
    pub mistake: MistakeKind,
    pub weighed: Weighed,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct FindView {
    pub at: usize,
    pub played: Pointer,
    pub obvious: Pointer,
    /// The points that the obvious move would have cost.
    pub saved: u8,
}

/// A move that showed new cards, with the chance just before and just after they showed.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct LuckView {
    pub at: usize,
    pub before: f64,
    pub after: f64,
    pub cards: Vec<Card>,
}

impl ReviewView {
    pub(crate) fn of(review: &OpenReview) -> ReviewView {
        let &OpenReview { id: _, deal, ref moves, won, ref analysis, hindsight } = review;
        let reveals = reveals(&deal.table(), moves).unwrap_or_default();
        let is_complete = analysis.is_complete(moves);
        let luck = |&at: &usize| {
            let (before, after) = analysis.luck(at)?;
            Some(LuckView { at, before, after, cards: shown_by(deal, moves, at)? })
        };
        let mark = |mark: &Mark| {
            let (at, seen) = (mark.at, Seen::new(&deal.table(), &moves[..mark.at]).ok()?);
            let weighed = Weighed::of(&seen, &[moves[at]], &analysis.weighing(mark))?;
            Some(MarkView { at, mistake: MistakeKind::of(&seen.table(), moves[at]), weighed })
        };
        let find = |&Find { at, obvious, saved }: &Find| {
            let table = deal.after(&moves[..at])?;
            let [played, obvious] = [moves[at], obvious].map(|it| Pointer::of(&table, it));
            Some(FindView { at, played, obvious, saved })
        };
        ReviewView {
            deal,
            won,
            moves: moves.len(),
            chances: analysis.chances.clone(),
            marks: analysis.marks.iter().filter_map(mark).collect(),
            finds: analysis.finds.iter().filter_map(find).collect(),
            wasted: wasted_moves(&deal.table(), moves),
            luck: reveals.iter().filter_map(luck).collect(),
            onward: (Seen::new(&deal.table(), moves).ok())
                .and_then(|seen| Better::of(&seen, &analysis.onward)),
            accuracy: is_complete.then(|| analysis.accuracy()),
            story: is_complete.then(|| Story::of(analysis, &reveals, won, hindsight)),
            hindsight,
        }
    }
}

fn shown_by(deal: Deal, moves: &[Move], at: usize) -> Option<Vec<Card>> {
    let mut table = deal.after(&moves[..at])?;
    Some(match table.play(moves[at]).ok()? {
        step @ Step::Moved { .. } => step.turned_up().filter_map(|it| table.top(it)).collect(),
        Step::Turned(count) => {
            table.cards(Pile::Waste).iter().rev().take(count.into()).copied().collect()
        }
        Step::Dealt { count, .. } => table
            .rules()
            .dealt_piles()
            .take(count.into())
            .filter_map(|cell| table.top(cell))
            .collect(),
        Step::Recycled => Vec::new(),
    })
}

//! A review as the page draws it.

use serde::Serialize;
use ts_rs::TS;

use super::open_review::OpenReview;
use crate::Deal;
use crate::Reason;
use crate::adviser::{Seen, reveals};
use crate::app::Pointer;
use crate::review::{Grade, Hindsight, Mark, MistakeKind, Story};
use crate::{Card, Move, Pile, Step};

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
    pub luck: Vec<LuckView>,
    /// Once every move is judged.
    pub accuracy: Option<u8>,
    /// Once every move is judged.
    pub story: Option<Story>,
    /// It comes last, and only if `may_peek`.
    pub hindsight: Option<Hindsight>,
    /// If not, the game can still be resumed, and `peek_in_review` or `practise` marks its deal.
    pub may_peek: bool,
}

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct MarkView {
    /// How many moves came before it.
    pub at: usize,
    pub grade: Grade,
    pub mistake: MistakeKind,
    pub played: Pointer,
    /// In percent.
    pub played_chance: u8,
    pub better: Better,
    /// In percent.
    pub better_chance: u8,
}

/// The move that is the point of the adviser's line, and what it is for.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct Better {
    /// How many draws lead to it.
    pub draws: usize,
    pub pointer: Pointer,
    pub reason: Reason,
}

/// A move that showed new cards.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
pub struct LuckView {
    /// How many moves came before it.
    pub at: usize,
    /// What they did to the chance, from -1 to 1.
    pub change: f64,
    pub cards: Vec<Card>,
}

impl ReviewView {
    pub(crate) fn of(review: &OpenReview) -> ReviewView {
        let &OpenReview { id: _, deal, ref moves, won, may_peek, ref analysis, hindsight } = review;
        let reveals = reveals(&deal.table(), moves).unwrap_or_default();
        let hindsight = hindsight.filter(|_| may_peek);
        let is_complete = analysis.is_complete(moves);
        let luck = |&at: &usize| {
            Some(LuckView { at, change: analysis.luck(at)?, cards: shown_by(deal, moves, at)? })
        };
        ReviewView {
            deal,
            won,
            moves: moves.len(),
            chances: analysis.shown_chances().to_vec(),
            marks: analysis
                .marks
                .iter()
                .filter_map(|mark| MarkView::of(deal, moves, mark))
                .collect(),
            luck: reveals.iter().filter_map(luck).collect(),
            accuracy: is_complete.then(|| analysis.accuracy()),
            story: is_complete.then(|| Story::of(analysis, &reveals, won, hindsight)),
            hindsight,
            may_peek,
        }
    }
}

impl MarkView {
    fn of(deal: Deal, moves: &[Move], mark: &Mark) -> Option<MarkView> {
        let (table, played) = (deal.after(&moves[..mark.at])?, moves[mark.at]);
        Some(MarkView {
            at: mark.at,
            grade: mark.grade(),
            mistake: MistakeKind::of(&table, played),
            played: Pointer::of(&table, played),
            played_chance: mark.chance.saturating_sub(mark.cost),
            better: Better::of(deal, &moves[..mark.at], &mark.better)?,
            better_chance: mark.chance,
        })
    }
}

impl Better {
    /// `line` follows the moves `before`. Where draws alone do not lead to its point, its first
    /// card is shown.
    pub(crate) fn of(deal: Deal, before: &[Move], line: &[Move]) -> Option<Better> {
        let seen = Seen::new(&deal.table(), before).ok()?;
        let (reasons, mut table) = (seen.reasons(line)?, deal.after(before)?);
        let first_card = line.iter().position(|&next| next != Move::Draw).unwrap_or(0);
        let is_in_reach = |at: usize| {
            let draws = line[..at].iter().filter(|&&next| next == Move::Draw);
            deal.after(before.iter().chain(draws).chain([&line[at]])).is_some()
        };
        let at = seen.point(line).filter(|&at| is_in_reach(at)).unwrap_or(first_card);
        let draws = line[..at].iter().filter(|&&next| next == Move::Draw).count();
        (0..draws).try_for_each(|_| table.play(Move::Draw).map(drop)).ok()?;
        Some(Better { draws, pointer: Pointer::of(&table, line[at]), reason: reasons[at] })
    }
}

fn shown_by(deal: Deal, moves: &[Move], at: usize) -> Option<Vec<Card>> {
    let mut table = deal.after(&moves[..at])?;
    Some(match table.play(moves[at]).ok()? {
        Step::Moved { from, .. } => table.top(from).into_iter().collect(),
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

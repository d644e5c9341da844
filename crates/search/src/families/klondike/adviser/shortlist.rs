//! Which candidates are worth sampling.

use std::cmp::Reverse;

use super::candidates::{Candidate, spent};
use crate::adviser::race::Gist;
use crate::families::klondike::solver::bits::count;
use crate::families::klondike::solver::layout::Layout;
use crate::families::klondike::solver::reserve::Reserve;
use crate::families::klondike::solver::state::Action;

/// The action that shows a card, and the cell cards that a deal would have covered.
fn gist(layout: &Layout, candidate: &Candidate) -> Gist {
    let shows = candidate.actions.last().map_or(0, |action| action.card());
    (shows, if shows == 0 { layout.reserve_cards & !candidate.end.unmoved } else { 0 })
}

/// Up to `most`, with the most appealing of each gist before the second of any.
pub fn of(layout: &Layout, mut candidates: Vec<Candidate>, most: usize) -> Vec<(Candidate, Gist)> {
    candidates.sort_by_key(|found| (gist(layout, found), count(spent(layout, &found.end))));
    let mut ranked = Vec::new();
    for alike in candidates.chunk_by(|a, b| gist(layout, a) == gist(layout, b)) {
        let mut lean: Vec<&Candidate> = Vec::new();
        for candidate in alike {
            if candidate.priority == Candidate::SUGGESTED
                || !lean.iter().any(|leaner| can_catch_up(layout, leaner, candidate))
            {
                lean.push(candidate);
            }
        }
        lean.sort_by_key(|candidate| Reverse(candidate.priority));
        ranked.extend(lean.into_iter().enumerate());
    }
    ranked.sort_by_key(|&(rank, candidate)| (rank, Reverse(candidate.priority)));
    ranked.into_iter().take(most).map(|(_, it)| (it.clone(), gist(layout, it))).collect()
}

/// Whether `lean` leaves out some of the other's moves, and could still make them once it has seen
/// the card. Then the other commits early for nothing.
fn can_catch_up(layout: &Layout, lean: &Candidate, other: &Candidate) -> bool {
    let (ours, theirs) = (spent(layout, &lean.end), spent(layout, &other.end));
    if ours == theirs
        || lean.delay > other.delay
        || ours & !theirs != 0
        || lean.actions.last() != other.actions.last()
    {
        return false;
    }
    let Reserve::Waste(waste) = &layout.reserve else { return true };
    let from_waste = |action: &&Action| action.card() & waste.cards != 0;
    let mut later = other.actions.iter().filter(from_waste);
    lean.actions.iter().filter(from_waste).all(|action| later.next() == Some(action))
}

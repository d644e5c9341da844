//! Which candidates are worth sampling.

use std::cmp::Reverse;

use super::candidates::{Candidate, spent};
use crate::families::klondike::solver::bits::{Cards, count};
use crate::families::klondike::solver::layout::Layout;
use crate::families::klondike::solver::state::{Action, State};

/// What a candidate comes to: the card whose move shows another, or else the cell cards that a deal
/// would have covered. Those with the same gist differ only in how they get there.
pub fn gist(layout: &Layout, candidate: &Candidate) -> (Cards, Cards) {
    let shows = candidate.actions.last().map_or(0, |action| action.card());
    (shows, if shows == 0 { layout.reserve_cards & !candidate.end.unmoved } else { 0 })
}

/// Up to `most`, with the most appealing of each gist before the second of any.
pub fn of(layout: &Layout, mut all: Vec<Candidate>, unseen: Cards, most: usize) -> Vec<Candidate> {
    all.sort_by_key(|found| (gist(layout, found), count(spent(layout, &found.end))));
    let mut ranked = Vec::new();
    for alike in all.chunk_by(|a, b| gist(layout, a) == gist(layout, b)) {
        let mut lean: Vec<&Candidate> = Vec::new();
        for candidate in alike {
            if candidate.priority == Candidate::SUGGESTED
                || !lean.iter().any(|leaner| can_catch_up(layout, unseen, leaner, candidate))
            {
                lean.push(candidate);
            }
        }
        lean.sort_by_key(|candidate| Reverse(candidate.priority));
        ranked.extend(lean.into_iter().enumerate());
    }
    ranked.sort_by_key(|&(rank, it)| (!it.is_free_look, rank, Reverse(it.priority)));
    ranked.into_iter().take(most).map(|(_, it)| it.clone()).collect()
}

/// Whether `lean` leaves out some of the other's moves, and could still make them once it has seen
/// the card. Then the other commits early for nothing.
///
/// Leaving out is not enough, since the move that shows the card may take a place that they need.
/// So they are played, and must reach the other's end.
fn can_catch_up(layout: &Layout, unseen: Cards, lean: &Candidate, other: &Candidate) -> bool {
    let (ours, theirs) = (spent(layout, &lean.end), spent(layout, &other.end));
    if ours == theirs
        || lean.delay > other.delay
        || ours & !theirs != 0
        || lean.actions.last() != other.actions.last()
    {
        return false;
    }
    let differing = theirs & !ours | lean.end.home ^ other.end.home;
    let mut left_out = other.actions.iter().filter(|action| action.card() & differing != 0);
    let end = left_out.try_fold(lean.end, |state, &action| tried(layout, unseen, state, action));
    end.is_some_and(|end| {
        let reaches_the_same = layout.reserve.is_regular(&other.end)
            || layout.reserve.cursors_from(end.cursor) >> other.end.cursor & 1 == 1;
        end.key() == other.end.key() && reaches_the_same
    })
}

/// The state after an action, if that is done already or needs no unseen card.
fn tried(layout: &Layout, unseen: Cards, state: State, action: Action) -> Option<State> {
    let known = State { shown: state.shown & !unseen, ..state };
    let (free, playable) = (known.free(layout), layout.reserve.playable(&state));
    let returnable = if layout.foundations_return { state.home & !(state.home >> 4) } else { 0 };
    let (done, legal) = match action {
        Action::Home(_) => (state.home, state.wanted() & (known.shown & free | playable)),
        _ => (known.loose(), state.fitting(layout, free) & (known.heads() | playable | returnable)),
    };
    match action.card() {
        card if card & done != 0 => Some(state),
        card => (card & legal != 0).then(|| state.after(layout, action)),
    }
}

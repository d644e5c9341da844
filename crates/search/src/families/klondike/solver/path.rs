//! From the states of a win to its actions, the lazy and forced ones included.

use super::bits;
use super::choices::{each_choice, settle};
use super::layout::Layout;
use super::state::{Action, State};

/// `path` is a search's winning states, from the first to the last.
pub fn actions(layout: &Layout, path: &[State]) -> Option<Vec<Action>> {
    let mut actions = Vec::new();
    settle(layout, layout.start, |forced| actions.push(forced));
    for step in path.windows(2) {
        actions.extend(route(layout, step[0], step[1])?);
    }
    Some(actions)
}

/// Finds again the choice that led to `goal`, from anywhere in the circle of `from`.
fn route(layout: &Layout, from: State, goal: State) -> Option<Vec<Action>> {
    let mut reached = vec![(from, Vec::new())];
    for next in 0.. {
        let (member, so_far) = reached.get(next)?.clone();
        each_choice(layout, &member, |ready, action| {
            let moved = ready.after(layout, action);
            let child = settle(layout, moved, drop);
            let is_on_the_way = child == goal || child.unmoved == from.unmoved;
            if is_on_the_way && reached.iter().all(|&(state, _)| state != child) {
                let mut actions = [&so_far[..], &lazy_actions(&member, &ready), &[action]].concat();
                settle(layout, moved, |forced| actions.push(forced));
                reached.push((child, actions));
            }
        });
        if let Some(found) = reached.iter().position(|&(state, _)| state == goal) {
            return Some(reached.swap_remove(found).1);
        }
    }
    None
}

/// Cards go home from the lowest up, and come to the columns from the highest down.
pub fn lazy_actions(from: &State, ready: &State) -> Vec<Action> {
    let mut actions: Vec<_> = bits::each(ready.shown & !from.shown).map(Action::Column).collect();
    actions.reverse();
    actions.extend((from.cursor..ready.cursor).map(|_| Action::Deal));
    actions.extend(bits::each(ready.home & !from.home).map(Action::Home));
    actions
}

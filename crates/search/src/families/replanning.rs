//! A planner for a family that can plan from any position: it keeps to a plan while the player does.

use baize_rules::Table;
use rustc_hash::FxHashMap;

use super::{Planner, Route};
use crate::adviser::Position;

/// The best few routes from a position, the best first.
pub type Plan = fn(&Position, u64, &dyn Fn() -> bool) -> Vec<Route>;

/// A plan is made where a card last showed. For a player who has left it, one is made at the last
/// move that cannot be reversed, and again at each move that leaves that. So the advice is a function
/// of the game alone, and following it ends.
///
/// To bound the work for one who wanders, it starts afresh every `stretch` moves. No plan may have as
/// many reversible moves in a row.
pub fn replanning(plan: Plan, stretch: usize) -> Planner {
    let mut made: FxHashMap<Table, Vec<Route>> = FxHashMap::default();
    Box::new(move |seen, states, cancelled| {
        let (played, lasting) = (seen.moves(), seen.moves_to_last_progress());
        let afresh = played.len() - (played.len() - lasting) % stretch;
        let mut since = 0;
        loop {
            let position = seen.after(since);
            let routes = made.entry(position.table.clone());
            let routes = routes.or_insert_with(|| plan(&position, states, cancelled));
            let own = &played[since..];
            let best = routes.first().map_or(&[][..], |best| &best.moves);
            let followed = own.iter().zip(best).take_while(|(a, b)| a == b).count();
            // Reversible moves lead to no way on, where there was none.
            let is_stuck = best.is_empty() && since >= afresh;
            if is_stuck || cancelled() || followed == own.len() && followed < best.len() {
                let rest = |Route { moves, end }: &Route| {
                    let moves = moves.strip_prefix(own).filter(|rest| !rest.is_empty())?.to_vec();
                    Some(Route { moves, end: end.clone() })
                };
                return routes.iter().filter_map(rest).collect();
            }
            since = if since < afresh { afresh } else { (since + followed + 1).min(played.len()) };
        }
    })
}

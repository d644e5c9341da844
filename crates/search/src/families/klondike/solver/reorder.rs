//! Shortens a win by making the same plays in another order.

use rand_pcg::Pcg32;

use baize_rules::below;
use baize_rules::{Move, Pile, Table, Target};

/// The work of [`reorder`], in moves replayed.
const REORDER_MOVES: usize = 3_000_000;
/// How many places earlier or later [`reorder`] tries a play.
const REORDER_REACH: u32 = 20;

/// Where a deal is too tight for the solver to find a new line, the old one is mostly draws. The
/// same plays in another order can take their cards from the stock in fewer passes.
pub fn reorder(table: &Table, mut line: Vec<Move>, cancelled: &dyn Fn() -> bool) -> Vec<Move> {
    let mut rng = Pcg32::new(0, 0);
    for _ in (0..REORDER_MOVES / line.len()).take_while(|_| !cancelled()) {
        let mut plays: Vec<Move> = line.iter().copied().filter(|&m| m != Move::Draw).collect();
        if plays.is_empty() {
            break;
        }
        let from = below(&mut rng, plays.len() as u32);
        let to = (from + below(&mut rng, 2 * REORDER_REACH + 1)).saturating_sub(REORDER_REACH);
        let shifted = plays.remove(from as usize);
        plays.insert(plays.len().min(to as usize), shifted);
        // An order that is only as good is kept too, since it may lead to a better one.
        line = with_draws(table, &plays, line.len()).unwrap_or(line);
    }
    line
}

/// The plays with the draws that they need, if that wins within `most_moves`.
fn with_draws(table: &Table, plays: &[Move], most_moves: usize) -> Option<Vec<Move>> {
    let mut table = table.clone();
    let mut line = Vec::with_capacity(most_moves);
    let mut make = |table: &mut Table, chosen| {
        line.push(chosen);
        table.play(chosen).ok().filter(|_| line.len() <= most_moves)
    };
    for &play in plays {
        let Move::Card { card, to: target, .. } = play else { return None };
        if matches!(table.locate(card).0, Pile::Stock | Pile::Waste) {
            while table.top(Pile::Waste) != Some(card) {
                make(&mut table, Move::Draw)?;
            }
        }
        // In a new order, the card that it was to lie on may be in another column.
        let lift = table.lift(card)?;
        let other_column = || table.targets(lift).find(|&other| other != Target::Foundation);
        let target = if table.takes(lift, target) { target } else { other_column()? };
        make(&mut table, Move::of(card, target))?;
    }
    table.is_won().then_some(line)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dealing::pick;
    use crate::solver::{Budget, Verdict, solve};
    use baize_rules::{Deck, Game, Level};

    #[test]
    fn a_reordered_line_still_wins_and_draws_less() {
        for game in [Game::Klondike1, Game::Klondike3] {
            let (mut before, mut after) = (0, 0);
            for seed in 0..3 {
                let number = pick(game, Level::Winnable, seed, &|| false).unwrap();
                let table = Table::deal(game, &Deck::numbered(number));
                let solution = solve(&table, Budget::states(1_000_000), &|| false);
                let Verdict::Winnable(line) = solution.verdict else { panic!("{game} {number}") };
                before += line.len();
                let line = reorder(&table, line, &|| false);
                after += line.len();
                assert!(table.is_won_by(&line));
            }
            assert!(after < before, "{game}: {before} moves became {after}");
        }
    }
}

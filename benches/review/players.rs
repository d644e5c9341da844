//! Three players, each of whom plays a deal until it has no move that it wants.

use baize_engine::Deal;
use baize_engine::Move;
use baize_engine::adviser::{ADVICE_STATES, Seen, advise, is_dead};
use baize_engine::assist::{Hint, hint};

use crate::positions::Dice;
use crate::support::Sitting;

/// Random play could otherwise go on for ever.
const MOST_RANDOM_MOVES: usize = 1_000;

/// Empty in a game that is dead or won.
pub fn best_moves(seen: &Seen, states: u64) -> Vec<Move> {
    let best = advise(seen, states, &|| false).and_then(|advice| advice.best);
    best.map(|best| best.moves).unwrap_or_default()
}

pub fn adviser(deal: Deal) -> Vec<Move> {
    play(deal, |sitting| best_moves(&sitting.seen(), ADVICE_STATES))
}

pub fn hints(deal: Deal) -> Vec<Move> {
    play(deal, |sitting| match hint(&sitting.table, sitting.is_stock_unseen()) {
        Hint::Play(next) => vec![next],
        Hint::Stuck { .. } => Vec::new(),
    })
}

pub fn random(deal: Deal, dice: &mut Dice) -> Vec<Move> {
    play(deal, |Sitting { deal, table, moves, .. }| {
        // The check replays the game, so it is made only now and then.
        let is_over = table.is_won()
            || moves.len() == MOST_RANDOM_MOVES
            || moves.len().is_multiple_of(25)
                && Seen::new(deal, moves).is_ok_and(|it| is_dead(&it));
        dice.any_move(table).filter(|_| !is_over).into_iter().collect()
    })
}

fn play(deal: Deal, mut choose: impl FnMut(&Sitting) -> Vec<Move>) -> Vec<Move> {
    let mut sitting = Sitting::at(deal.table());
    loop {
        match choose(&sitting) {
            moves if moves.is_empty() => return sitting.moves,
            moves => sitting.play_all(&moves),
        }
    }
}

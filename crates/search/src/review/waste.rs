//! The moves that a game could have done without.

use baize_rules::{Move, Table};

/// How far ahead a card's next move is looked for.
const REACH: usize = 40;

/// Indexes into `moves`, in order. With all of them left out, the rest still lead to the same table.
/// Where cards are hidden a move may be worth making just to see, so none is called wasted.
pub fn wasted_moves(deal: &Table, moves: &[Move]) -> Vec<usize> {
    let (mut table, mut wasted) = (deal.clone(), Vec::new());
    let mut ahead: Vec<(usize, Move)> = moves.iter().copied().enumerate().rev().collect();
    while deal.rules().hides_nothing()
        && let Some((at, next)) = ahead.pop()
    {
        let later: Vec<Move> = ahead.iter().rev().take(REACH).map(|&(_, it)| it).collect();
        let again = later.iter().position(|it| it.card() == next.card());
        let real = again.and_then(|again| table.after([&next].into_iter().chain(&later[..=again])));
        match again.filter(|_| real.is_some()) {
            // The card went back to where it was.
            Some(again) if table.after(&later[..again]) == real => {
                wasted.extend([at, ahead.remove(ahead.len() - 1 - again).0]);
            }
            // It could have gone straight there.
            Some(again) if table.after(&later[..=again]) == real => wasted.push(at),
            _ => _ = table.play(next),
        }
    }
    wasted.sort_unstable();
    wasted
}

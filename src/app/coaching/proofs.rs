//! What Peek has proved about the game on the table.

use serde::Serialize;
use ts_rs::TS;

use crate::Move;
use crate::play::History;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Verdict {
    Winnable,
    Lost,
}

#[derive(Debug, Default)]
pub(crate) struct Proofs {
    pub known_win: Option<KnownWin>,
    /// No position from this cursor on can be won.
    pub lost_from: Option<usize>,
}

/// A win. It is kept while the player stays on it, because a fresh search after every move could
/// lead round in a circle.
#[derive(Debug)]
pub(crate) struct KnownWin {
    /// From the deal to the last card.
    pub moves: Vec<Move>,
    /// How many of them were the player's, before the solver took over.
    pub from: usize,
    /// The solver's part is fit to be shown.
    pub is_short: bool,
}

impl KnownWin {
    /// The solver's part.
    pub fn line(&self) -> &[Move] {
        &self.moves[self.from..]
    }

    /// What is left to play, if the player is on the win. Its moves may have come in another
    /// order, as they do with auto-play, so long as the rest still wins.
    pub fn rest(&self, history: &History) -> Option<Vec<Move>> {
        let played = history.played();
        let in_order = played.iter().zip(&self.moves).take_while(|(a, b)| a == b).count();
        let mut rest = self.moves[in_order..].to_vec();
        if in_order == played.len() {
            return Some(rest);
        }
        for early in &played[in_order..] {
            rest.remove(rest.iter().position(|later| later == early)?);
        }
        history.table().is_won_by(&rest).then_some(rest)
    }
}

impl Proofs {
    /// Forgets a loss that lies past the cursor, where the player may now go another way.
    pub fn follow(&mut self, cursor: usize) {
        self.lost_from.take_if(|from| *from > cursor);
    }

    pub fn verdict(&self, history: &History) -> Option<Verdict> {
        match self.lost_from {
            Some(_) => Some(Verdict::Lost),
            None => self.win(history).map(|_| Verdict::Winnable),
        }
    }

    /// Moves that win from the present position, however roundabout.
    pub fn win(&self, history: &History) -> Option<Vec<Move>> {
        self.known_win.as_ref()?.rest(history)
    }

    /// The win, if its line is short and starts from a position that the player has reached.
    pub fn win_to_show(&self, history: &History) -> Option<&KnownWin> {
        let win = self.known_win.as_ref()?;
        (win.is_short && history.played().starts_with(&win.moves[..win.from])).then_some(win)
    }
}

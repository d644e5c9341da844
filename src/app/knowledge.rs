//! What the coach has proved about the game on the table.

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
pub(super) struct Knowledge {
    pub plan: Option<Plan>,
    /// No position from this cursor on can be won.
    pub lost_from: Option<usize>,
}

/// A win. It is kept while the player stays on it, because a fresh search after every move could
/// lead round in a circle.
#[derive(Debug)]
pub(super) struct Plan {
    /// From the deal to the last card.
    pub moves: Vec<Move>,
    /// How many of them were the player's, before the coach took over.
    pub from: usize,
    /// The coach's part is fit to be shown.
    pub is_short: bool,
}

impl Plan {
    /// The coach's part.
    pub fn line(&self) -> &[Move] {
        &self.moves[self.from..]
    }

    /// What is left to play, if the player is on the plan. Its moves may have come in another
    /// order, as they do with auto-play, so long as the rest still wins.
    pub fn rest(&self, history: &History) -> Option<Vec<Move>> {
        let played = history.played();
        let in_order = played.iter().zip(&self.moves).take_while(|(a, b)| a == b).count();
        let mut rest = self.moves[in_order..].to_vec();
        if in_order == played.len() {
            return Some(rest);
        }
        for early in &played[in_order..] {
            rest.remove(rest.iter().position(|planned| planned == early)?);
        }
        history.table().is_won_by(&rest).then_some(rest)
    }
}

impl Knowledge {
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
        self.plan.as_ref()?.rest(history)
    }

    /// The plan, if its line is short and starts from a position that the player has reached.
    pub fn plan_to_show(&self, history: &History) -> Option<&Plan> {
        let plan = self.plan.as_ref()?;
        (plan.is_short && history.played().starts_with(&plan.moves[..plan.from])).then_some(plan)
    }
}

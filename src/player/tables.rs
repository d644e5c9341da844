//! Which games are on this device's tables.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Id, Stamp};
use crate::Game;

/// A game's place on a table. Of two, the later stays.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub at: Stamp,
    pub id: Id,
    /// The game that Take back brings. After a Restart it is this one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replaced: Option<Id>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tables {
    /// The game last played.
    pub current: Option<Seat>,
    /// By the name of each game: its game in progress, daily deals apart.
    regular: BTreeMap<String, Seat>,
}

impl Tables {
    pub fn regular(&self, game: Game) -> Option<Seat> {
        self.regular.get(game.rules().id).copied()
    }

    pub fn set_regular(&mut self, game: Game, seat: Seat) {
        self.regular.insert(game.to_string(), seat);
    }

    pub fn seats(&self) -> impl Iterator<Item = &Seat> {
        self.current.iter().chain(self.regular.values())
    }

    /// The games on the tables, and those that they replaced.
    pub fn ids(&self) -> BTreeSet<Id> {
        self.seats().flat_map(|seat| [Some(seat.id), seat.replaced]).flatten().collect()
    }

    /// The same seats, taken at another time.
    pub fn stamped(&self, at: Stamp) -> Tables {
        let mut tables = self.clone();
        tables.current.iter_mut().chain(tables.regular.values_mut()).for_each(|seat| seat.at = at);
        tables
    }

    pub fn join(&mut self, other: &Tables) {
        self.current = self.current.max(other.current);
        for (game, &seat) in &other.regular {
            self.regular
                .entry(game.clone())
                .and_modify(|own| *own = seat.max(*own))
                .or_insert(seat);
        }
    }
}

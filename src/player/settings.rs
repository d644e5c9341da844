//! The player's preferences.

use serde::{Deserialize, Deserializer, Serialize, de};
use serde_json::{Map, Value, json};
use ts_rs::TS;

use super::{Lessons, Mentioned, Scoring};
use crate::{Game, Level, Passes, Terms};

/// The length that RFC 5646 asks every program to allow for.
const LONGEST_LANGUAGE_TAG: usize = 35;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Theme {
    #[default]
    Baize,
    Midnight,
    Claret,
    Lagoon,
    Walnut,
    Linen,
    Charcoal,
    Contrast,
}

impl Theme {
    /// In the order that they are offered.
    pub(crate) const ALL: &[Theme] = {
        use Theme::*;
        &[Baize, Midnight, Claret, Lagoon, Walnut, Linen, Charcoal, Contrast]
    };
}

/// How fast cards glide.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Speed {
    Relaxed,
    #[default]
    Normal,
    Quick,
}

/// Everything is off by default. One that stored data lacks takes its default, so adding one needs
/// no new format version.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
pub struct Settings {
    pub theme: Theme,
    pub large_print: bool,
    pub four_colour: bool,
    /// Tells red from black without colour.
    pub colour_aid: bool,
    pub left_handed: bool,
    /// Puts the stock within reach of the thumb.
    pub stock_low: bool,
    pub select_then_place: bool,
    pub auto_play: bool,
    pub hide_clock: bool,
    pub muted: bool,
    pub reduce_motion: bool,
    /// Keeps Peek's verdict on the table.
    pub live_coach: bool,
    /// What New game deals: a proved deal of this level, or with `None` any deal.
    pub level: Option<Level>,
    /// With `None`, no score shows.
    pub scoring: Option<Scoring>,
    /// The limit for new games of Klondike, unless Vegas sets its own.
    pub passes: Option<Passes>,
    pub agnes_introduced: bool,
    /// Hint gives the adviser's move.
    pub expert_hints: bool,
    /// The live indicator shows the adviser's chance, which leaves no mark.
    pub live_chance: bool,
    /// Finish is offered as soon as draws and foundation moves alone win.
    pub early_finish: bool,
    /// Shows the stock map in play, and not only where the coach speaks.
    pub stock_map: bool,
    pub no_haptics: bool,
    pub speed: Speed,
    /// With `None`, the back that goes with the table.
    pub card_back: Option<Theme>,
    /// The table is light or dark as the system is.
    pub follow_system: bool,
    /// With `None`, or one that the page does not have, it follows the system.
    #[serde(deserialize_with = "language_tag")]
    pub language: Option<String>,
    /// The player has had the welcome.
    pub welcomed: bool,
    #[ts(skip)]
    pub(crate) mentioned: Mentioned,
    #[ts(skip)]
    pub(crate) lessons: Lessons,
}

fn language_tag<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<String>, D::Error> {
    match Option::<String>::deserialize(deserializer)? {
        Some(tag) if tag.len() > LONGEST_LANGUAGE_TAG => {
            Err(de::Error::custom("that is too long to name a language"))
        }
        tag => Ok(tag),
    }
}

impl Settings {
    /// Of a new game.
    pub(crate) fn terms(&self, game: Game) -> Terms {
        match self.scoring {
            Some(Scoring::Vegas) => Terms::vegas(game),
            _ => Terms { passes: self.passes, vegas: false }.within(game),
        }
    }

    /// These settings with some replaced, by their JSON names.
    pub(crate) fn with(&self, changes: Map<String, Value>) -> serde_json::Result<Settings> {
        let mut all = json!(self);
        for (name, value) in changes {
            let unknown = || de::Error::custom(format!("there is no setting \"{name}\""));
            *all.get_mut(&name).ok_or_else(unknown)? = value;
        }
        serde_json::from_value(all)
    }

    pub(crate) fn by_name(&self) -> Map<String, Value> {
        let Value::Object(all) = json!(self) else { unreachable!("settings are a JSON object") };
        all
    }
}

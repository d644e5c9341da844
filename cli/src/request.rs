//! From one line of JSON to the game that it names.

use std::collections::BTreeMap;

use baize_engine::deal_number::{self, DealNumberError};
use baize_engine::limits::{DEEPEST_NESTING, LONGEST_LINE, MOST_MOVES};
use baize_engine::{Deal, Deck, Game, IllegalMove, Move, NotationError, Step, Table, Terms, json};
use serde::Deserialize;
use serde_json::value::RawValue;

#[derive(Debug, thiserror::Error)]
pub enum BadLine {
    #[error("the line is longer than the limit of {} MiB", LONGEST_LINE >> 20)]
    TooLong,
    #[error("the line nests deeper than the limit of {DEEPEST_NESTING} levels")]
    TooDeep,
    #[error("the line has more than the limit of {MOST_MOVES} moves")]
    TooManyMoves,
    #[error("the line is not text: save it as UTF-8")]
    NotText,
    #[error(r#"each line must be one JSON object, as in {{"game": "klondike-1", "number": 1}}"#)]
    NotAnObject,
    #[error("the line is not valid JSON: {0}")]
    NotJson(#[from] serde_json::Error),
    #[error("\"{key}\" must be {kind}")]
    WrongKind { key: &'static str, kind: &'static str },
    #[error("\"game\" is missing: use {}", Game::choices())]
    NoGame,
    #[error("give a \"deck\" or a \"number\"")]
    NoDeal,
    #[error("\"deck\" is not the deck of deal {0}: give one or the other")]
    TwoDeals(u32),
    #[error("\"passes\" and Vegas scoring are only for Klondike")]
    OnlyKlondike,
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Number(#[from] DealNumberError),
    #[error("move {place}: {cause}")]
    UnreadableMove { place: usize, cause: NotationError },
    #[error("move {place}: {cause}")]
    IllegalMove { place: usize, cause: IllegalMove },
}

/// A deal, the legal moves played in it, and where they lead.
pub struct Played {
    pub deal: Table,
    pub moves: Vec<Move>,
    pub steps: Vec<Step>,
    pub table: Table,
}

/// A line's keys and values, with each value still as it was written.
pub struct Request<'a> {
    line: &'a str,
    values: BTreeMap<String, &'a RawValue>,
}

impl<'a> Request<'a> {
    pub fn read(line: &'a str) -> Result<Self, BadLine> {
        if !line.starts_with('{') {
            return Err(BadLine::NotAnObject);
        }
        Ok(Request { line, values: serde_json::from_str(line)? })
    }

    /// Any JSON value, to be handed back untouched.
    pub fn id(&self) -> Option<&'a RawValue> {
        self.value("id")
    }

    pub fn played(&self) -> Result<Played, BadLine> {
        if json::nests_too_deeply(self.line) {
            return Err(BadLine::TooDeep);
        }
        let moves = self.words("moves", "a list of moves, as in [\"draw\", \"7H-f\"]")?;
        let moves = moves.unwrap_or_default();
        if moves.len() > MOST_MOVES {
            return Err(BadLine::TooManyMoves);
        }
        let game: String =
            self.get("game", "text, as in \"klondike-1\"")?.ok_or(BadLine::NoGame)?;
        let game: Game = game.parse()?;
        let deal = Table::deal(game.rules().on(self.terms(game)?), &self.deck(game)?);
        let mut played = Played { table: deal.clone(), deal, moves: Vec::new(), steps: Vec::new() };
        for (place, text) in (1..).zip(moves) {
            let next: Move =
                text.parse().map_err(|cause| BadLine::UnreadableMove { place, cause })?;
            let step = played.table.play(next);
            played.steps.push(step.map_err(|cause| BadLine::IllegalMove { place, cause })?);
            played.moves.push(next);
        }
        Ok(played)
    }

    fn terms(&self, game: Game) -> Result<Terms, BadLine> {
        let text =
            self.value("passes").map(|it| it.get().trim_matches('"')).filter(|it| *it != "null");
        let passes =
            text.map(|text| text.strip_suffix(".0").unwrap_or(text).parse()).transpose()?;
        const KIND: &str = "\"standard\" or \"vegas\"";
        let scoring = self.get::<String>("scoring", KIND)?.map(|it| it.trim().to_lowercase());
        let vegas = match scoring.as_deref() {
            None | Some("standard") => false,
            Some("vegas") => true,
            Some(_) => return Err(BadLine::WrongKind { key: "scoring", kind: KIND }),
        };
        let terms = Terms { passes, vegas };
        Some(terms).filter(|_| terms.within(game) == terms).ok_or(BadLine::OnlyKlondike)
    }

    fn deck(&self, game: Game) -> Result<Deck, BadLine> {
        let cards = self.words("deck", "its cards, as in \"KD 9C 5H …\"")?;
        let deck = cards.map(|cards| Deck::read(&cards.join(" "), game.rules())).transpose()?;
        let numbered = |number| Deal::numbered(game, number).deck();
        match (deck, self.number()?) {
            (Some(deck), Some(number)) if deck != numbered(number) => {
                Err(BadLine::TwoDeals(number))
            }
            (deck, number) => deck.or(number.map(numbered)).ok_or(BadLine::NoDeal),
        }
    }

    fn number(&self) -> Result<Option<u32>, BadLine> {
        const KIND: &str = "a whole number from 0 to 4294967295";
        if let Ok(Some(text)) = self.get::<String>("number", KIND) {
            return Ok(Some(deal_number::parse(&text)?));
        }
        // Spreadsheets and data frames write 7 as 7.0.
        match self.get::<f64>("number", KIND)? {
            Some(number) if f64::from(number as u32) != number => {
                Err(BadLine::WrongKind { key: "number", kind: KIND })
            }
            number => Ok(number.map(|number| number as u32)),
        }
    }

    /// A list of words, or one text with spaces or commas between them.
    fn words(&self, key: &'static str, kind: &'static str) -> Result<Option<Vec<String>>, BadLine> {
        let Ok(Some(text)) = self.get::<String>(key, kind) else {
            return self.get(key, kind);
        };
        let words = text.split(|c: char| c.is_whitespace() || c == ',');
        Ok(Some(words.filter(|word| !word.is_empty()).map(str::to_owned).collect()))
    }

    fn get<T: Deserialize<'a>>(
        &self,
        key: &'static str,
        kind: &'static str,
    ) -> Result<Option<T>, BadLine> {
        let json = self.value(key).map_or("null", RawValue::get);
        serde_json::from_str(json).map_err(|_| BadLine::WrongKind { key, kind })
    }

    fn value(&self, key: &str) -> Option<&'a RawValue> {
        let near = || self.values.iter().find(|(name, _)| name.trim().eq_ignore_ascii_case(key));
        self.values.get_key_value(key).or_else(near).map(|(_, &value)| value)
    }
}

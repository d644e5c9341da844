//! The envelope of stored data and of backups, which are the same JSON. See `docs/internals/format.md`.

use serde::Serialize;
use ts_rs::TS;

use super::fields::Fields;
use crate::limits::{DEEPEST_NESTING, LARGEST_FILE, LONGEST_JOURNAL};
use crate::{Game, json};

pub(super) const FORMAT_NAME: &str = "baize";
pub const FORMAT_VERSION: u64 = 3;

/// The longest journal, with its quotes.
const LONGEST_STRING: usize = LONGEST_JOURNAL + 2;

/// A piece of the data that stands or falls by itself.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Part {
    Settings,
    Seat,
    SavedGame {
        game: Game,
        daily: bool,
    },
    /// Some of one game's records.
    Statistics {
        game: Game,
    },
    DaysWon {
        game: Game,
    },
    /// Some of the log, of no one game.
    History,
}

impl Part {
    pub(super) fn game(self) -> Option<Game> {
        match self {
            Part::SavedGame { game, .. } | Part::Statistics { game } | Part::DaysWon { game } => {
                Some(game)
            }
            Part::Settings | Part::Seat | Part::History => None,
        }
    }
}

/// Why a file cannot be used.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "cause", rename_all = "camelCase")]
pub enum FileError {
    #[error("the file could not be read: {detail}")]
    Unreadable { detail: String },
    #[error("the file is larger than {limit} bytes")]
    TooLarge { limit: usize },
    #[error("the file is empty")]
    Empty,
    #[error("the file is not text")]
    NotText,
    #[error("the file nests deeper than {limit} levels")]
    TooDeep { limit: usize },
    #[error("the file ends too soon")]
    CutShort,
    #[error("the file is not valid JSON at line {line}, column {column}")]
    NotJson { line: usize, column: usize },
    #[error("the file is not from Baize")]
    NotBaize,
    #[error("the numbers in the file have been put in quotes")]
    QuotedNumbers,
    #[error("the file is from a newer Baize, in format {version}")]
    Newer { version: u64 },
    #[error("part of the file is damaged: {detail}")]
    Damaged { part: Part, detail: String },
}

impl FileError {
    /// Refuses a file by its size, which a host should ask before reading it.
    pub fn check_size(bytes: u64) -> Result<(), FileError> {
        if bytes > LARGEST_FILE as u64 {
            return Err(FileError::TooLarge { limit: LARGEST_FILE });
        }
        Ok(())
    }
}

/// The text of a file, ready to be read part by part in a few times its own size.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Document(String);

impl Document {
    /// From UTF-8, or from UTF-16 with a byte-order mark.
    pub fn from_bytes(bytes: &[u8]) -> Result<Document, FileError> {
        FileError::check_size(bytes.len() as u64)?;
        Document::from_text(&encoding_rs::UTF_8.decode(bytes).0)
    }

    pub fn from_text(text: &str) -> Result<Document, FileError> {
        Ok(Document(json::tamed(checked(text)?, LONGEST_STRING)))
    }

    pub fn into_text(self) -> String {
        self.0
    }

    pub(super) fn fields(&self, wanted: &str) -> Result<Fields<'_>, FileError> {
        Fields::of(&self.0, wanted).map_err(syntax_error)
    }
}

/// The text, if it may be a JSON object within the limits.
fn checked(text: &str) -> Result<String, FileError> {
    // Half a character at the end means a cut, which the JSON will show.
    let text = text.strip_suffix(char::REPLACEMENT_CHARACTER).unwrap_or(text);
    if text.contains(['\0', char::REPLACEMENT_CHARACTER]) {
        return Err(FileError::NotText);
    }
    // Mail programs turn indentation into no-break spaces. No stored value has a space in it.
    let text = text.replace(['\u{a0}', '\u{feff}'], " ");
    if text.trim().is_empty() {
        return Err(FileError::Empty);
    }
    if json::nests_too_deeply(&text) {
        return Err(FileError::TooDeep { limit: DEEPEST_NESTING });
    }
    let start = text.find('{').filter(|_| !text.trim_start().starts_with('['));
    Ok(without_words_around(&text, start.ok_or(FileError::NotBaize)?))
}

/// A file that was sent as a message may have a greeting or a Markdown fence around it. Its lines
/// keep their numbers.
fn without_words_around(text: &str, start: usize) -> String {
    let (before, rest) = text.split_at(start);
    let end =
        rest.rfind('}').filter(|&end| !rest[end..].contains(['{', '"', ','])).map(|end| end + 1);
    let blank = |c| if c == '\n' { c } else { ' ' };
    before.chars().map(blank).collect::<String>() + &rest[..end.unwrap_or(rest.len())]
}

fn syntax_error(error: serde_json::Error) -> FileError {
    if error.is_eof() {
        FileError::CutShort
    } else {
        FileError::NotJson { line: error.line(), column: error.column() }
    }
}

/// The file's format, if this release reads it. A newer file may differ in all but these two keys.
pub(super) fn version_of(file: &Fields) -> Result<u64, FileError> {
    if file.read("format") != Ok(FORMAT_NAME.to_owned()) {
        return Err(FileError::NotBaize);
    }
    let is_quoted = || file.read::<String>("version").is_ok_and(|it| it.parse::<f64>().is_ok());
    match file.read("version") {
        Ok(version @ 1..=FORMAT_VERSION) => Ok(version),
        Ok(version @ 1..) => Err(FileError::Newer { version }),
        _ if is_quoted() => Err(FileError::QuotedNumbers),
        _ => Err(FileError::NotBaize),
    }
}

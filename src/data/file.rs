//! The envelope of stored data and of backups, which are the same JSON. See `docs/data.md`.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use ts_rs::TS;

use super::fields::Fields;
use super::{Data, Part};
use crate::json;
use crate::limits::{DEEPEST_NESTING, LARGEST_FILE, MOST_MOVES};

const FORMAT_NAME: &str = "baize";
pub const FORMAT_VERSION: u64 = 2;

/// The longest game's moves, packed, with their quotes.
const LONGEST_STRING: usize = 2 * MOST_MOVES + 2;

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

    /// A value that a host has stored beside the data. `None` if it is missing or unsound.
    pub fn extra<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        self.fields(&[key]).ok()?.read(key)?.ok()
    }

    pub(super) fn fields(&self, wanted: &[&str]) -> Result<Fields<'_>, FileError> {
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
    if !text.trim_start().starts_with('{') {
        return Err(FileError::NotBaize);
    }
    Ok(text)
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
    let is_ours = file.read("format") == Some(Ok(FORMAT_NAME.to_owned()));
    match file.read("version").filter(|_| is_ours) {
        Some(Ok(version @ 1..=FORMAT_VERSION)) => Ok(version),
        Some(Ok(version @ 1..)) => Err(FileError::Newer { version }),
        _ => Err(FileError::NotBaize),
    }
}

impl Data {
    /// The data as it is stored, for a host to write with no tree of values in between.
    pub fn stored(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Envelope<'a> {
            format: &'a str,
            version: u64,
            #[serde(flatten)]
            data: &'a Data,
        }
        Envelope { format: FORMAT_NAME, version: FORMAT_VERSION, data: self }
    }

    /// The data as it is stored.
    pub fn to_file(&self) -> Map<String, Value> {
        let Ok(Value::Object(file)) = serde_json::to_value(self.stored()) else {
            unreachable!("a struct with only text keys is a JSON object");
        };
        file
    }
}

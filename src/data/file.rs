//! The envelope of stored data and of backups, which are the same JSON. See `docs/data.md`.

use serde::Serialize;
use serde_json::{Map, Value};
use ts_rs::TS;

use super::{Data, Part};
use crate::json;
use crate::limits::{DEEPEST_NESTING, LARGEST_FILE};

const FORMAT_NAME: &str = "baize";
pub const FORMAT_VERSION: u64 = 1;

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

/// The JSON object in a file, in any encoding that an editor may have left it in.
pub fn parse(bytes: &[u8]) -> Result<Map<String, Value>, FileError> {
    FileError::check_size(bytes.len() as u64)?;
    let text = json::decode(bytes).filter(|text| !text.contains('\0')).ok_or(FileError::NotText)?;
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
    serde_json::from_str(&text).map_err(|error| {
        if error.is_eof() {
            FileError::CutShort
        } else {
            FileError::NotJson { line: error.line(), column: error.column() }
        }
    })
}

/// A newer file may differ in everything but these two keys.
pub(super) fn check_envelope(file: &Map<String, Value>) -> Result<(), FileError> {
    let is_ours = file.get("format").and_then(Value::as_str) == Some(FORMAT_NAME);
    match file.get("version").and_then(Value::as_u64) {
        Some(FORMAT_VERSION) if is_ours => Ok(()),
        Some(version) if version > FORMAT_VERSION && is_ours => Err(FileError::Newer { version }),
        _ => Err(FileError::NotBaize),
    }
}

impl Data {
    /// The data as it is stored.
    pub fn to_file(&self) -> Map<String, Value> {
        let Ok(Value::Object(mut file)) = serde_json::to_value(self) else {
            unreachable!("a struct with only text keys is a JSON object");
        };
        file.insert("format".into(), FORMAT_NAME.into());
        file.insert("version".into(), FORMAT_VERSION.into());
        file
    }
}

//! A JSON object whose values are left as text until they are asked for.
//!
//! A tree of values can take two hundred times the memory of its text. This takes none.

use std::fmt;

use serde::Deserializer;
use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::Part;
use crate::json::brief;
use crate::limits::MOST_ROWS;

/// The parts that could not be read, each with the first reason.
#[derive(Default)]
pub(super) struct Flaws(pub Vec<(Part, String)>);

impl Flaws {
    /// The value, if it was read.
    pub fn note<T>(&mut self, part: Part, read: Result<T, String>) -> Option<T> {
        read.map_err(|flaw| {
            if !self.has(part) {
                self.0.push((part, flaw));
            }
        })
        .ok()
    }

    pub fn has(&self, part: Part) -> bool {
        self.0.iter().any(|(flawed, _)| *flawed == part)
    }
}

#[derive(Default)]
pub(super) struct Fields<'a>(Vec<(String, &'a str)>);

impl<'a> Fields<'a> {
    /// Keeps the keys that are `wanted`, given with spaces between, and skips the rest.
    pub fn of(text: &'a str, wanted: &str) -> serde_json::Result<Fields<'a>> {
        let mut fields = Vec::new();
        each_field(text, |key, value| {
            if wanted.split(' ').any(|name| name == key) {
                fields.retain(|(earlier, _)| *earlier != key);
                fields.push((key, value));
            }
        })?;
        Ok(Fields(fields))
    }

    /// The object under a key, if there is one.
    pub fn inner(&self, key: &str, wanted: &str) -> Option<Fields<'a>> {
        Fields::of(self.text(key)?, wanted).ok()
    }

    pub fn read<T: DeserializeOwned>(&self, key: &str) -> Result<T, String> {
        read(self.text(key).ok_or("it is missing")?)
    }

    pub fn each(&self, key: &str, found: impl FnMut(String, &'a str)) -> Result<(), String> {
        each_field(self.text(key).ok_or("it is missing")?, found).map_err(flaw)
    }

    pub fn text(&self, key: &str) -> Option<&'a str> {
        self.0.iter().find(|(name, _)| name == key).map(|&(_, text)| text)
    }
}

pub(super) fn read<T: DeserializeOwned>(text: &str) -> Result<T, String> {
    serde_json::from_str(text).map_err(flaw)
}

/// The lists in a value, which take far more memory than their text.
pub(super) fn rows_in(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'[').count()
}

pub(super) fn room_for(rows: usize) -> Result<(), String> {
    if rows <= MOST_ROWS { Ok(()) } else { Err("it is too long".into()) }
}

pub(super) fn flaw(error: serde_json::Error) -> String {
    // The place is within one value, and would mislead about the file.
    let place = format!(" at line {} column {}", error.line(), error.column());
    brief(error.to_string().trim_end_matches(&place))
}

/// Calls `found` with each key of an object, and the text of its value.
pub(super) fn each_field<'a>(
    text: &'a str,
    mut found: impl FnMut(String, &'a str),
) -> serde_json::Result<()> {
    let mut reader = serde_json::Deserializer::from_str(text);
    reader.deserialize_map(Each(&mut found))?;
    reader.end()
}

struct Each<'f, 'a>(&'f mut dyn FnMut(String, &'a str));

impl<'a> Visitor<'a> for Each<'_, 'a> {
    type Value = ();

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<M: MapAccess<'a>>(self, mut map: M) -> Result<(), M::Error> {
        while let Some((key, value)) = map.next_entry::<String, &RawValue>()? {
            self.0(key, value.get());
        }
        Ok(())
    }
}

//! Deal numbers as people type and paste them.

use serde::Serialize;
use ts_rs::TS;

use crate::notation::{is_blank, trim};

/// The most characters that a typed number may have, spaces included.
pub const LONGEST_TEXT: usize = 100;

/// Why some text is not a deal number.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "cause", rename_all = "camelCase")]
pub enum DealNumberError {
    #[error("no deal number was given")]
    Empty,
    #[error("a deal number has only digits, and this one has \"{found}\"")]
    NotADigit { found: char },
    #[error("a deal number cannot be negative")]
    Negative,
    #[error("a deal number is a whole number: \"{found}\" may only separate thousands")]
    MisplacedSeparator { found: char },
    #[error("the highest deal number is 4294967295")]
    TooLarge,
    #[error("that is far too long for a deal number, which has at most ten digits")]
    TooLong,
}

/// Reads a deal number, which may have spaces, a leading `#` and thousands separators.
///
/// A separator must group digits, so that `1.5` is refused rather than read as deal 15.
pub fn parse(text: &str) -> Result<u32, DealNumberError> {
    if text.chars().nth(LONGEST_TEXT).is_some() {
        return Err(DealNumberError::TooLong);
    }
    let text = trim(text);
    let text = text.strip_prefix(['#', '＃']).unwrap_or(text);
    let text: String = text.chars().filter(|&c| !is_blank(c)).map(to_ascii_digit).collect();

    match text.chars().find(|&c| !c.is_ascii_digit() && !is_separator(c)) {
        Some(sign @ ('-' | '−')) if text.starts_with(sign) => {
            return Err(DealNumberError::Negative);
        }
        Some(found) => return Err(DealNumberError::NotADigit { found }),
        None if text.is_empty() => return Err(DealNumberError::Empty),
        None => {}
    }
    if let Some(found) = text.chars().find(|&c| is_separator(c))
        && !is_grouped(&text, found)
    {
        return Err(DealNumberError::MisplacedSeparator { found });
    }
    text.replace(is_separator, "").parse().map_err(|_| DealNumberError::TooLarge)
}

fn is_separator(c: char) -> bool {
    matches!(c, ',' | '.' | '\'' | '’' | '_' | '٬' | '，')
}

/// Whether one kind of separator makes groups of three, or of two before the last as in India.
fn is_grouped(text: &str, separator: char) -> bool {
    let groups: Vec<&str> = text.split(separator).collect();
    let [first, middle @ .., last] = groups.as_slice() else {
        return false;
    };
    let middle_is = |digits| middle.iter().all(|group| group.len() == digits);
    !groups.iter().any(|group| group.contains(is_separator))
        && (1..=3).contains(&first.len())
        && !first.starts_with('0')
        && last.len() == 3
        && (middle_is(3) || middle_is(2))
}

/// Phone keyboards in many languages type digits of their own.
fn to_ascii_digit(c: char) -> char {
    const ZEROS: [char; 5] = ['０', '٠', '۰', '०', '০'];
    ZEROS
        .into_iter()
        .find_map(|zero| char::from_digit(u32::from(c).wrapping_sub(zero.into()), 10))
        .unwrap_or(c)
}

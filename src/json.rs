//! JSON as it arrives from editors, e-mail and other programs.

use std::borrow::Cow;

use crate::limits::DEEPEST_NESTING;

/// The text in `bytes`, which may be UTF-8 or UTF-16, with or without a byte-order mark.
pub fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    match bytes {
        [0xff, 0xfe, rest @ ..] => decode_utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => decode_utf16(rest, u16::from_be_bytes),
        // JSON starts with an ASCII character, so a zero byte beside it gives UTF-16 away.
        [1..=0x7f, 0, ..] => decode_utf16(bytes, u16::from_le_bytes),
        [0, 1..=0x7f, ..] => decode_utf16(bytes, u16::from_be_bytes),
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => str::from_utf8(rest).ok().map(Cow::Borrowed),
    }
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Option<Cow<'static, str>> {
    // Half a character at the end means a cut, which the JSON will show.
    let (pairs, _) = bytes.as_chunks();
    char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()
}

/// The start of an error's text. serde quotes what it refuses, which can be as long as the input.
pub(crate) fn brief(error: impl ToString) -> String {
    error.to_string().chars().take(200).collect()
}

/// Whether arrays and objects nest past [`DEEPEST_NESTING`].
///
/// `serde_json` has a limit of its own, but skips it for keys that a reader ignores.
pub fn nests_too_deeply(text: &str) -> bool {
    let (mut depth, mut in_string) = (0_usize, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => in_string = !in_string,
            b'\\' if in_string => drop(bytes.next()),
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > DEEPEST_NESTING {
            return true;
        }
    }
    false
}

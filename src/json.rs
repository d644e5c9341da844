//! JSON as it arrives from editors, e-mail and other programs.

use crate::limits::DEEPEST_NESTING;

/// The start of an error's text. serde quotes what it refuses, which can be as long as the input.
pub(crate) fn brief(error: impl ToString) -> String {
    error.to_string().chars().take(200).collect()
}

/// Whether arrays and objects nest past [`DEEPEST_NESTING`].
///
/// `serde_json` has a limit of its own, but skips it for keys that a reader ignores.
pub fn nests_too_deeply(text: &str) -> bool {
    let (bytes, mut depth, mut at) = (text.as_bytes(), 0_usize, 0);
    while at < bytes.len() && depth <= DEEPEST_NESTING {
        match bytes[at] {
            b'[' | b'{' => depth += 1,
            b']' | b'}' => depth = depth.saturating_sub(1),
            _ => {}
        }
        at = token_end(bytes, at);
    }
    depth > DEEPEST_NESTING
}

/// Rewrites, each in its own place, the values that a typed reader would trip over: a whole number
/// that a tool wrote as `1.0`, and a string longer than `longest`, which an error would quote whole.
pub(crate) fn tamed(text: String, longest: usize) -> String {
    let (mut bytes, mut at) = (text.into_bytes(), 0);
    while at < bytes.len() {
        let end = token_end(&bytes, at);
        let token = &mut bytes[at..end];
        let plain = match token[0] {
            b'"' if token.len() > longest => Some("\"?\"".to_owned()),
            b'0'..=b'9' if !token.iter().all(u8::is_ascii_digit) => whole_number(token),
            _ => None,
        };
        if let Some(plain) = plain.filter(|plain| plain.len() <= token.len()) {
            token.fill(b' ');
            token[..plain.len()].copy_from_slice(plain.as_bytes());
        }
        at = end;
    }
    String::from_utf8(bytes).expect("only whole tokens were replaced")
}

fn whole_number(token: &[u8]) -> Option<String> {
    let number: f64 = serde_json::from_slice(token).ok()?;
    (number as u64 as f64 == number).then(|| (number as u64).to_string())
}

/// Where the string, number or single byte that starts at `start` ends.
fn token_end(bytes: &[u8], start: usize) -> usize {
    let mut at = start + 1;
    match bytes[start] {
        b'"' => {
            while at < bytes.len() && bytes[at] != b'"' {
                at += 1 + usize::from(bytes[at] == b'\\');
            }
            bytes.len().min(at + 1)
        }
        b'0'..=b'9' => {
            let is_numeric =
                |byte: &&u8| matches!(byte, b'0'..=b'9' | b'.' | b'e' | b'E' | b'+' | b'-');
            at + bytes[at..].iter().take_while(is_numeric).count()
        }
        _ => at,
    }
}

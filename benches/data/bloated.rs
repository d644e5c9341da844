//! Files near the limit on size, each with one list filled with the items that cost most to hold.

use baize_engine::limits::{LARGEST_FILE, MOST_MOVES};
use serde_json::Value;

const MARK: char = '\u{feff}';
const DEAL: &str = r#"["klondike-3",0,null,null]"#;

pub fn files() -> impl Iterator<Item = (String, Vec<u8>)> {
    let (draws, joins) = (".".repeat(2 * MOST_MOVES), "+.".repeat(MOST_MOVES));
    let packed = format!(r#"[{DEAL},".",0,0,0,"a",true]"#);
    // A reader takes a struct from a list too, which is the shortest way to write one.
    let lists = [
        ("/unknown", r#"{"a":0}"#.to_owned()),
        ("/regular/play/moves", r#""draw""#.into()),
        ("/regular/play/joined", "0".into()),
        ("/regular/play/heldBack", r#""AS""#.into()),
        ("/statistics/recent", format!("[{DEAL},true,true,0,0,0]")),
        ("/shelf", format!(r#"[{packed},"won",0]"#)),
        ("/dailies", packed),
        ("/daysWon", r#""2026-01-01""#.into()),
        ("/coached", "0".into()),
        ("/proofs", "[0,true]".into()),
        ("/reviews", r#"[0,"A",[]]"#.into()),
        ("/reviews/0/marks", r#"[0,0,0,"."]"#.into()),
        ("/reviews", format!(r#"[0,"",[[0,0,0,"{draws}"]]]"#)),
        ("/puzzles", format!(r#"[[{DEAL},".","draw","."],true,0]"#)),
        ("/puzzles", format!(r#"[[{DEAL},"{draws}","draw","{joins}"],true,0]"#)),
    ];
    let filled = lists.into_iter().map(|(path, item)| {
        let name = format!("{} of {} bytes each", &path[1..], item.len());
        (name, with_list(path, &item).into_bytes())
    });
    // Each `#` becomes an id of its own.
    let entries = [
        ("/games/klondike-3", r##""#":[0,null,null,null,[[0,0,1,true]]]"##),
        ("/games/yukon", r##""#":0"##),
        ("/marks", r##""#":{"peek":0}"##),
        ("/marks/5a0f5397c0990eef/reset/ids", r##""#""##),
        ("/games/klondike-3/1c5dc9e9bfa2b53a/tries", "[0,0,1,true]"),
    ];
    let present = entries.into_iter().map(|(path, item)| {
        (format!("{} in format 3", &path[1..]), with_entries(path, item).into_bytes())
    });
    filled.chain(present).chain(std::iter::once_with(|| {
        let text = format!(r#"{MARK}{{"format":"{}"}}"#, "語".repeat(LARGEST_FILE / 2 - 20));
        ("one string in UTF-16".into(), text.encode_utf16().flat_map(u16::to_le_bytes).collect())
    }))
}

/// The fixture of format 2, with a list at this path in the ledger of Turn 3.
fn with_list(path: &str, item: &str) -> String {
    let mut file: Value = include_str!("../../tests/data/format-2.json").parse().expect("JSON");
    let (parent, key) = path.rsplit_once('/').expect("a path");
    file["games"]["klondike-3"].pointer_mut(parent).expect("it is there")[key] = "FILL".into();
    let text = file.to_string();
    // A list that has just doubled its room wastes the most.
    let count = (1 << ((LARGEST_FILE - text.len()) / (item.len() + 1) - 1).ilog2()) + 1;
    text.replace(r#""FILL""#, &format!("[{}{item}]", format!("{item},").repeat(count - 1)))
}

/// The fixture of format 3, with a list or an object at this path.
fn with_entries(path: &str, item: &str) -> String {
    let mut file: Value = include_str!("../../tests/data/format-3.json").parse().expect("JSON");
    let (parent, key) = path.rsplit_once('/').expect("a path");
    file.pointer_mut(parent).expect("it is there")[key] = "FILL".into();
    let text = file.to_string();
    let count = (LARGEST_FILE - text.len()) / (item.len() + 6);
    let items: Vec<_> = (0..count).map(|id| item.replace('#', &format!("{id:x}"))).collect();
    let (open, close) = if item.contains(':') { ('{', '}') } else { ('[', ']') };
    text.replace(r#""FILL""#, &format!("{open}{}{close}", items.join(",")))
}

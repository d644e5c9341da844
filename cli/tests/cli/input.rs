//! What people really save works like the clean form, and a bad line spoils only itself.

use baize_engine::Deck;
use baize_engine::limits::{DEEPEST_NESTING, LONGEST_LINE, MOST_MOVES};
use serde_json::json;

use crate::support::{ask, run};

const CLEAN: &str = r#"{"id":1,"game":"klondike-1","number":1,"moves":["AS-f","draw"]}"#;

#[test]
fn untidy_input_is_answered_like_the_clean_form() {
    let deck = Deck::numbered(1).to_string();
    let cards: Vec<_> = deck.split(' ').collect();
    let saved = format!("\u{feff}{CLEAN}\r\n");
    let forms: [Vec<u8>; 9] = [
        saved.clone().into(),
        saved.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        saved.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        format!("\n \t\r\n  {CLEAN}  \n\n").into(),
        r##"{"ID":1," Game ":" KLONDIKE 1","number":" #1 ","moves":[" as - F ","Draw"]}"##.into(),
        r#"{"id":1,"game":"klondike-1","number":1.0,"deck":null,"moves":"AS-f, draw","x":[{}]}"#
            .into(),
        CLEAN.replace("\"number\":1", &format!("\"deck\":\" {} \"", deck.to_lowercase())).into(),
        CLEAN.replace("\"number\":1", &format!("\"deck\":{cards:?}")).into(),
        CLEAN.replace("\"number\":1", &format!("\"number\":1,\"deck\":\"{deck}\"")).into(),
    ];
    let expected = run(&["replay"], CLEAN).stdout;
    assert!(expected.contains("legal"));
    for form in forms {
        let answer = run(&["replay"], form);
        assert_eq!((answer.status, &answer.stdout), (0, &expected));
    }
}

#[test]
fn an_id_comes_back_as_it_was_written() {
    for id in ["123456789012345678901234567890", "1.50", r#""<b>\"é\u001b""#, r#"{"b":1,"a":[]}"#]
    {
        let answer = run(&["replay"], CLEAN.replacen('1', id, 1)).stdout;
        assert!(answer.starts_with(&format!("{{\"id\":{id},")), "{answer}");
    }
}

#[test]
fn no_input_is_no_answers() {
    assert!(ask(&["solve"], &[]).is_empty());
}

#[test]
fn a_bad_line_gets_its_cause_and_the_rest_go_on() {
    let with = |old: &str, new: &str| CLEAN.replace(old, new).into_bytes();
    let deep = format!("{}{}", "[".repeat(100_000), "]".repeat(100_000));
    let other_deck = format!("\"deck\":\"{}\",\"number\"", Deck::numbered(2));
    let cases = [
        (b"klondike-1 1".to_vec(), json!(null), "one JSON object"),
        (with("]}", "]"), json!(null), "not valid JSON"),
        (b"{\"id\":\"\xe9\"}".to_vec(), json!(null), "UTF-8"),
        (with("\"game\"", "\"gmae\""), json!(1), "\"game\" is missing"),
        (with("klondike-1", "spider"), json!(1), "\"spider\" is not a game"),
        (with("\"number\"", "\"deal\""), json!(1), "give a \"deck\" or a \"number\""),
        (with("\"number\"", &other_deck), json!(1), "not the deck of deal 1"),
        (with("\"number\":1", "\"deck\":\"AS 2S\""), json!(1), "lacks AC 2C"),
        (with("\"number\":1", "\"number\":-1"), json!(1), "from 0 to 4294967295"),
        (with("\"number\":1", "\"number\":1.5"), json!(1), "a whole number"),
        (with("\"number\":1", "\"number\":4294967296"), json!(1), "from 0 to 4294967295"),
        (with("\"draw\"", "7"), json!(1), "a list of moves"),
        (with("draw", "drew"), json!(1), "move 2: \"drew\" is not a move"),
        (with("draw", "KS-f"), json!(1), "move 2: "),
        (with("\"draw\"", &deep), json!(1), "nests deeper"),
    ];
    for command in ["replay", "solve"] {
        let lines = cases.iter().flat_map(|(line, ..)| [&line[..], b"\n", CLEAN.as_bytes(), b"\n"]);
        let run = run(&[command], lines.flatten().copied().collect::<Vec<_>>());
        assert_eq!((run.status, run.answers().len()), (1, 2 * cases.len()));
        for (pair, (_, id, cause)) in run.answers().chunks(2).zip(&cases) {
            assert_eq!(pair[0]["id"], *id);
            assert!(pair[0]["error"].as_str().unwrap().contains(cause), "{}", pair[0]);
            assert!(pair[1].get("error").is_none());
        }
    }
}

#[test]
fn each_limit_allows_its_own_size_and_no_more() {
    let of_length = |bytes: usize| format!("{CLEAN}{}\n", " ".repeat(bytes - CLEAN.len()));
    let of_moves = |count| {
        json!({"game": "klondike-1", "number": 1, "moves": vec!["draw"; count]}).to_string()
    };
    let of_depth = |levels: usize| {
        CLEAN
            .replace('}', &format!(",\"x\":{}{}}}", "[".repeat(levels - 1), "]".repeat(levels - 1)))
    };
    let limits: [(&dyn Fn(usize) -> String, usize); 3] =
        [(&of_length, LONGEST_LINE), (&of_moves, MOST_MOVES), (&of_depth, DEEPEST_NESTING)];
    for (line, limit) in limits {
        assert_eq!(run(&["replay"], line(limit)).status, 0);
        let refusal = run(&["replay"], line(limit + 1));
        assert!(refusal.status == 1 && refusal.stdout.contains("the limit of"), "{limit}");
    }
}

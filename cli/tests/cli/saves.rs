//! `stats` and `history`, on saves and backups of each format.

use std::fs;

use serde_json::{Value, json};

use crate::support::{Run, ask, run};

fn fixture(name: &str) -> String {
    format!("{}/../tests/data/{name}.json", env!("CARGO_MANIFEST_DIR"))
}

fn written(name: &str, bytes: impl AsRef<[u8]>) -> String {
    let path = format!("{}/{name}.json", env!("CARGO_TARGET_TMPDIR"));
    fs::write(&path, bytes).unwrap();
    path
}

fn run_on(command: &str, paths: &[String]) -> Run {
    let paths = paths.iter().map(String::as_str);
    run(&Vec::from_iter([command].into_iter().chain(paths)), "")
}

fn lines(command: &str, paths: &[String]) -> Vec<Value> {
    let run = run_on(command, paths);
    assert_eq!((run.status, run.stderr.as_str()), (0, ""));
    run.answers()
}

fn sum(stats: &[Value], key: &str) -> u64 {
    stats.iter().map(|line| line[key].as_u64().unwrap()).sum()
}

#[test]
fn stats_has_a_line_for_each_game_played() {
    let stats = lines("stats", &[fixture("format-2")]);
    let expected = json!({
        "game": "klondike-3", "passes": null, "played": 14, "won": 6, "lost": 4, "neverWinnable": 3,
        "unfinished": 1, "streak": 0, "bestStreak": 3, "daysWon": 0, "bestTimeMs": 420_000,
        "fewestMoves": 129,
    });
    assert_eq!((stats.len(), &stats[1]), (3, &expected));
    assert_eq!((&stats[2]["daysWon"], &stats[2]["bestTimeMs"]), (&json!(1), &Value::Null));

    let mut file: Value = fs::read_to_string(fixture("format-3")).unwrap().parse().unwrap();
    file["games"].as_object_mut().unwrap().retain(|game, _| game == "klondike-1");
    (file["marks"], file["imports"]) = (json!({}), json!({}));
    let stats = lines("stats", &[written("one-game", file.to_string())]);
    let groups = stats.iter().map(|line| json!([line["game"], line["ownDeck"]]));
    assert_eq!(Value::from_iter(groups), json!([["klondike-1", null], ["klondike-1", true]]));
}

#[test]
fn files_merge_the_same_in_any_order_and_count_once() {
    let [desk, phone] = ["device-desk", "device-phone"].map(fixture);
    for command in ["stats", "history"] {
        let merged = lines(command, &[desk.clone(), phone.clone()]);
        assert_eq!(lines(command, &[phone.clone(), desk.clone(), phone.clone()]), merged);
    }
    let stats = lines("stats", &[desk, phone]);
    assert_eq!(["won", "daysWon", "unfinished"].map(|key| sum(&stats, key)), [9, 6, 1]);

    // The second is the first, upgraded and played on.
    let [old, new] = ["format-2", "format-3"].map(fixture);
    assert_eq!(lines("stats", &[old, new.clone()]), lines("stats", &[new]));
}

#[test]
fn played_is_the_sum_of_the_four_results_in_every_format() {
    for name in ["format-1", "format-2", "format-3"] {
        let stats = lines("stats", &[fixture(name)]);
        let results = ["won", "lost", "neverWinnable", "unfinished"].map(|key| sum(&stats, key));
        assert_eq!(sum(&stats, "played"), results.iter().sum::<u64>());
        assert!(results[0] > 0, "{name}");
    }
}

#[test]
fn history_has_the_games_that_have_their_moves_and_each_replays_to_its_result() {
    let history = lines("history", &[fixture("format-2")]);
    let turn_3 = history.iter().filter(|line| line["game"] == "klondike-3");
    let rows = turn_3.map(|line| json!([line["number"], line["result"], line["elapsedMs"]]));
    assert_eq!(
        Value::from_iter(rows),
        json!([
            [21, "won", 420_000],
            [2, "neverWinnable", 0],
            [3, "lost", 95_000],
            [2026, "unfinished", 14_000]
        ])
    );
    assert!(history.iter().any(|line| line["day"] == "2026-12-24" && line["result"] == "won"));

    for name in ["format-1", "format-2", "format-3"] {
        let history = lines("history", &[fixture(name)]);
        assert!(history.len() > 3, "{name}");
        for (line, replayed) in history.iter().zip(ask(&["replay"], &history)) {
            assert_eq!(replayed["won"], line["result"] == "won", "{line}");
        }
    }
}

#[test]
fn review_reads_what_history_prints() {
    let history = run_on("history", &[fixture("format-3")]);
    // Long games take seconds each.
    let is_short = |(_, line): &(&str, Value)| line["moves"].as_array().unwrap().len() <= 2;
    let short: Vec<_> = history.stdout.lines().zip(history.answers()).filter(is_short).collect();
    assert!(short.iter().any(|(_, line)| line["deck"].is_string()));
    let reviews = run(&["review"], String::from_iter(short.iter().map(|it| format!("{}\n", it.0))));
    assert_eq!((reviews.status, reviews.answers().len()), (0, short.len()));
    for ((_, line), review) in short.iter().zip(reviews.answers()) {
        let [moves, chances] =
            [&line["moves"], &review["chances"]].map(|it| it.as_array().unwrap());
        assert_eq!((&review["id"], chances.len()), (&line["id"], moves.len() + 1));
    }
}

#[test]
fn a_backup_that_came_as_a_message_reads_the_same() {
    let text = fs::read_to_string(fixture("format-1")).unwrap();
    let message = format!("\u{feff}Here it is:\r\n```json\r\n{text}```\r\n");
    let wide: Vec<u8> = message.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(lines("stats", &[written("message", wide)]), lines("stats", &[fixture("format-1")]));
}

#[test]
fn a_bad_file_is_named_with_its_cause_and_nothing_is_printed() {
    for command in ["stats", "history"] {
        for (path, cause) in [
            (fixture("none"), "could not be read"),
            (written("empty", ""), "is empty"),
            (written("cut", r#"{"format": "baize", "#), "ends too soon"),
            (written("newer", r#"{"format": "baize", "version": 4}"#), "newer"),
        ] {
            let run = run_on(command, &[fixture("format-3"), path.clone()]);
            assert_eq!((run.status, run.stdout.as_str()), (1, ""));
            assert!(run.stderr.contains(&path) && run.stderr.contains(cause), "{}", run.stderr);
        }
        assert_eq!(run_on(command, &[]).status, 2);
    }
}

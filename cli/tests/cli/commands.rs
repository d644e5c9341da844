//! Each command, given what it expects.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::support::{GAMES, ask, run};

fn moves(answer: &Value) -> usize {
    answer["moves"].as_array().expect("a list").len()
}

#[test]
fn deal_prints_the_frozen_deck_on_one_line() {
    for (number, start, end) in [
        ("0", "KD 9C 5H 2C TC 9H 7H", "6S 2D JD\n"),
        (" 4,294,967,295 ", "5C 3C 7D TC QC JC KS", "3D 3H 7C\n"),
    ] {
        let deck = run(&["deal", "Klondike-3", number], "").stdout;
        assert!(deck.starts_with(start) && deck.ends_with(end) && deck.len() == 52 * 3, "{deck}");
    }
}

#[test]
fn replay_agrees_with_the_reference_positions() {
    let lines = include_str!("../../../tests/data/positions.jsonl").lines();
    let positions: Vec<Value> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(positions.len(), 300);
    for (answer, position) in ask(&["replay"], &positions).iter().zip(&positions) {
        for key in ["id", "legal", "won"] {
            assert_eq!(answer[key], position[key], "{}", position["id"]);
        }
        let has_scores = position["game"] != "agnes-bernauer";
        assert_eq!(answer.as_object().unwrap().len(), 3 + usize::from(has_scores));
    }
}

#[test]
fn replay_agrees_with_the_reference_on_freecell_spider_passes_and_scores() {
    let lines = include_str!("../../../tests/data/more-positions.jsonl").lines();
    let positions: Vec<Value> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(positions.len(), 193);
    for (answer, position) in ask(&["replay"], &positions).iter().zip(&positions) {
        for key in ["id", "legal", "won", "scores"] {
            assert_eq!(answer[key], position[key], "{}", position["id"]);
        }
    }
}

#[test]
fn solve_gives_lines_that_replay_to_a_win_from_the_position_given() {
    for game in GAMES {
        let request = [json!({"id": 7, "game": game, "number": 255, "moves": ["draw"]})];
        let (plain, short) =
            (&ask(&["solve"], &request)[0], &ask(&["solve", "--short"], &request)[0]);
        assert!(moves(short) < moves(plain));
        for answer in [plain, short] {
            assert_eq!((&answer["id"], &answer["verdict"]), (&json!(7), &json!("winnable")));
            assert!(answer["states"].is_u64() && answer["ms"].is_number());
            let line = [&[json!("draw")], &answer["moves"].as_array().unwrap()[..]].concat();
            let won = [json!({"game": game, "number": 255, "moves": line})];
            assert_eq!(ask(&["replay"], &won)[0]["won"], true);
            let again = &ask(&["solve", "--short"], &won)[0];
            assert_eq!((&again["verdict"], moves(again)), (&json!("winnable"), 0));
        }
    }
}

#[test]
fn solve_tells_a_proved_loss_from_a_spent_budget() {
    let lost = [json!({"game": "klondike-3", "number": 112})];
    for (args, verdict) in [
        (&["solve", "--max-ms", "18446744073709551615"][..], "unwinnable"),
        (&["solve", "--max-ms", "0"], "unknown"),
        (&["solve", "--max-states", "10"], "unknown"),
    ] {
        let answer = &ask(args, &lost)[0];
        assert_eq!((&answer["verdict"], moves(answer)), (&json!(verdict), 0));
    }
}

#[test]
fn threads_change_neither_the_answers_nor_their_order() {
    let requests: Vec<_> =
        (0..90).map(|n| json!({"id": n, "game": GAMES[n % 3], "number": n})).collect();
    let answers = |threads| {
        let mut answers = ask(&["solve", "--threads", threads, "--max-ms", "600000"], &requests);
        answers.iter_mut().for_each(|answer| answer["ms"] = json!(0));
        answers
    };
    assert_eq!(answers("8"), answers("1"));
}

#[test]
fn pick_and_daily_name_deals_that_can_be_won() {
    for game in GAMES {
        let mut deals = run(&["daily", game, "2099-02-28"], "").answers();
        for level in ["winnable", "Easy", "medium", "hard"] {
            let picked = run(&["pick", game, "--level", level, "--count", "3", "--seed", "5"], "");
            let numbers: HashSet<_> = picked.stdout.lines().collect();
            assert_eq!(numbers.len(), 3);
            deals.extend(picked.answers());
        }
        assert!(deals.len() == 13 && deals.iter().all(|deal| deal["game"] == game));
        for answer in ask(&["solve", "--max-ms", "600000"], &deals) {
            assert_eq!(answer["verdict"], "winnable");
        }
    }
}

#[test]
fn pick_is_fresh_each_time_unless_it_has_a_seed() {
    let pick =
        |more: &[&str]| run(&[&["pick", "klondike-1", "--count", "3"], more].concat(), "").stdout;
    assert_ne!(pick(&[]), pick(&[]));
    assert_eq!(pick(&["--seed", "1"]), pick(&["--seed", "1"]));
    let first = pick(&["--seed", "1"]);
    assert!(pick(&["--seed", "2"]).lines().all(|deal| !first.contains(deal)));
}

#[test]
fn every_command_has_help() {
    let overview = run(&["--help"], "").stdout;
    for name in ["deal", "replay", "solve", "pick", "daily"] {
        assert!(overview.contains(name));
        let help = run(&[name, "--help"], "");
        assert!(help.status == 0 && help.stdout.contains(&format!(" {name}")), "{}", help.stdout);
    }
}

#[test]
fn bad_arguments_are_refused_with_their_cause() {
    for (args, cause) in [
        (&["deal", "spider", "1"][..], "is not a game"),
        (&["deal", "klondike-1", "-1"], "cannot be negative"),
        (&["deal", "klondike-1", "4294967296"], "the highest deal number"),
        (&["daily", "klondike-1", "2026-02-30"], "not a day in the calendar"),
        (&["pick", "klondike-1", "--level", "brutal"], "is not a level"),
        (&["pick", "klondike-1", "--count", "1000001"], "1000000"),
        (&["solve", "--threads", "0"], "1..=256"),
    ] {
        let refusal = run(args, "");
        assert_eq!((refusal.status, refusal.stdout.as_str()), (2, ""));
        assert!(refusal.stderr.contains(cause), "{}", refusal.stderr);
    }
}

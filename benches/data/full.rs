//! The data of a player who has filled every list.

use baize_engine::app::{Address, Now, Request};
use baize_engine::data::RECENT_GAMES;
use baize_engine::{App, Game, Move};
use serde::Deserialize;
use serde_json::{Value, json};

const DAYS: usize = 60;
const NOW: Now = Now { monotonic_ms: 0, unix_ms: 1_800_000_000_000, random: 1 };

#[derive(Deserialize)]
struct Win {
    game: Game,
    number: u32,
    moves: Vec<Move>,
}

/// Of each game: 200 reference wins, each with a review of three marks, 60 daily deals, a year of
/// daily wins, 30 puzzles, 250 proofs and 1,000 coached deals.
pub fn data() -> Value {
    let wins = include_str!("../../tests/data/wins.jsonl").lines();
    let wins: Vec<Win> = wins.map(|line| serde_json::from_str(line).expect("a win")).collect();
    let mut app = App::open(Default::default(), NOW);
    for game in Game::ALL {
        for win in wins.iter().filter(|win| win.game == game).cycle().take(RECENT_GAMES) {
            app.open_link(&Address::from_query(&format!("game={game}&deal={}", win.number)), NOW);
            for &next in &win.moves {
                app.respond(Request::Play { r#move: next }, NOW).expect("the move is legal");
            }
        }
    }
    let mut file = json!(app.take_changes().expect("games were played").stored());
    Game::ALL.into_iter().for_each(|game| fill(&mut file["games"][game.to_string()], game));
    file
}

fn fill(ledger: &mut Value, game: Game) {
    let fixture: Value = include_str!("../../tests/data/format-2.json").parse().expect("JSON");
    let sample = &fixture["games"]["klondike-3"];
    let numbers = (4_000_000_000_u32..).take(1_000);
    let days: Vec<String> = (0..365)
        .map(|n| format!("{}-{:02}-{:02}", 2025 + n / 336, 1 + n / 28 % 12, 1 + n % 28))
        .collect();

    for (place, number) in numbers.clone().take(RECENT_GAMES).enumerate() {
        let kept = &mut ledger["shelf"][place]["game"];
        kept["elapsedMs"] = 300_000.into();
        let (mut kept, mut review) = (kept.clone(), sample["reviews"][0].clone());
        ledger["statistics"]["recent"][place]["elapsedMs"] = 300_000.into();
        review["game"] = number.into();
        review["chances"] =
            "A".repeat(kept["moveCount"].as_u64().expect("a count") as usize + 1).into();
        ledger["reviews"].as_array_mut().expect("a list").push(review);
        if place < DAYS {
            kept["deal"]["day"] = json!(days[place]);
            ledger["dailies"].as_array_mut().expect("a list").push(kept);
        }
    }
    for day in &days {
        ledger["dayResults"][day] = json!({"moves": 150, "elapsedMs": 300_000});
    }
    let mut puzzle = sample["puzzles"][0].clone();
    puzzle["puzzle"]["deal"]["game"] = json!(game);
    ledger["puzzles"] = vec![puzzle; 30].into();
    ledger["daysWon"] = days.into();
    ledger["proofs"] = numbers.clone().take(250).map(|number| json!([number, false])).collect();
    ledger["coached"] = numbers.collect();
}

//! Any file opens in an `App` and can be played, and what the app then stores reads back whole.

#![no_main]

use baize_engine::app::{Now, Request};
use baize_engine::data::{self, Data, Document};
use baize_engine::{App, Game};
use serde_json::{Value, json};

const NOW: Now = Now { monotonic_ms: 0, unix_ms: 1_800_000_000_000, random: 1 };

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = Document::from_bytes(bytes);
    let recovered = data::recover(Some(file.clone()), || None);
    if recovered.damage.as_ref().is_some_and(|damage| damage.total) {
        return;
    }
    let base = recovered.data.clone();
    let mut app = App::open(recovered, NOW);
    for game in Game::ALL {
        look_around(&mut app, game);
        play_a_little(&mut app, game);
    }
    reads_back(&mut app);
    app.adopt(&Data::default(), &base, NOW);
    reads_back(&mut app);
    let can_import = app.check_backup(file, NOW).is_ok();
    assert_eq!(ask(&mut app, "import", Value::Null).is_object(), can_import);
    reads_back(&mut app);
    for way_back in ["take_back_import", "take_back_import", "redo_import"] {
        ask(&mut app, way_back, Value::Null);
    }
    reads_back(&mut app);
});

/// Any request may be refused, which gives null; none may panic.
fn ask(app: &mut App, name: &str, arguments: Value) -> Value {
    let request = Request::parse(name, arguments).expect("the request is well formed");
    app.respond(request, NOW).map_or(Value::Null, |response| json!({ "answer": response.answer }))
}

/// Games off the table, reviews and puzzles are checked only when they are used.
fn look_around(app: &mut App, game: Game) {
    ask(app, "calendar", json!({ "game": game, "today": "2026-12-25" }));
    for name in ["progress", "take_back_reset", "next_puzzle"] {
        ask(app, name, json!({ "game": game }));
    }
    ask(app, "give_up_puzzle", Value::Null);
    let recent = ask(app, "recent_games", json!({ "game": game }));
    for kept in recent["answer"]["games"].as_array().expect("a list").iter().take(3) {
        let named = json!({ "game": game, "id": kept["id"].as_u64().unwrap_or(0) });
        ask(app, "review", named.clone());
        ask(app, "practise", json!({ "at": 1 }));
        ask(app, "resume_game", named);
    }
}

fn play_a_little(app: &mut App, game: Game) {
    ask(app, "open", json!({ "game": game }));
    ask(app, "look", json!({ "along": "game", "at": 3 }));
    ask(app, "play", json!({ "move": "draw" }));
    for name in ["hint", "undo", "redo", "undo", "finish", "take_back", "restart"] {
        ask(app, name, Value::Null);
    }
    ask(app, "overview", json!({ "today": "2026-12-25" }));
}

fn reads_back(app: &mut App) {
    app.suspend(NOW);
    if let Some(stored) = app.take_changes() {
        let bytes = serde_json::to_vec(&stored.stored()).unwrap();
        assert_eq!(Data::from_document(&Document::from_bytes(&bytes).unwrap()), Ok(stored));
    }
}

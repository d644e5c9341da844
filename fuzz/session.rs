//! What the targets that have an `App` do with it.

use baize_engine::app::{Now, Request};
use baize_engine::player::Data;
use baize_engine::storage::{Document, recover};
use baize_engine::{App, Game};
use serde_json::{Value, json};

pub const NOW: Now = Now { monotonic_ms: 0, unix_ms: 1_800_000_000_000, random: 1 };

/// Any request may be refused, which gives null; none may panic.
pub fn ask(app: &mut App, name: &str, arguments: Value) -> Value {
    let request = Request::parse(name, arguments).expect("the request is well formed");
    app.respond(request, NOW).map_or(Value::Null, |response| json!({ "answer": response.answer }))
}

/// Games off the table, reviews and puzzles are checked only when they are used.
pub fn look_around(app: &mut App, game: Game) {
    ask(app, "calendar", json!({ "game": game, "today": "2026-12-25" }));
    for name in ["progress", "recent_games", "take_back_reset", "next_puzzle"] {
        ask(app, name, json!({ "game": game }));
    }
    ask(app, "give_up_puzzle", Value::Null);
    let recent = ask(app, "recent_games", json!({ "game": game }));
    for kept in recent["answer"]["games"].as_array().expect("a list").iter().take(3) {
        let named = json!({ "id": kept["id"] });
        ask(app, "review", named.clone());
        ask(app, "practise", json!({ "at": 1 }));
        ask(app, "resume_game", named);
    }
}

pub fn play_a_little(app: &mut App, game: Game) {
    ask(app, "open", json!({ "game": game }));
    ask(app, "look", json!({ "along": "game", "at": 3 }));
    ask(app, "play", json!({ "move": "draw" }));
    for name in ["hint", "undo", "redo", "undo", "finish", "continue_link", "take_back", "restart"]
    {
        ask(app, name, Value::Null);
    }
    ask(app, "overview", json!({ "today": "2026-12-25" }));
}

/// Both files, and the next launch on them.
pub fn reads_back(app: &mut App) {
    app.suspend(NOW);
    app.want_whole();
    let Some(changes) = app.take_changes(0) else { return };
    let read = |data: Data| {
        let found = recover(Some(Document::from_text(&data.to_text())), || None);
        assert_eq!((&found.damage, &found.data), (&None, &Some(data)));
        found
    };
    App::open(read(changes.recent), changes.whole.map(read), NOW).view();
}

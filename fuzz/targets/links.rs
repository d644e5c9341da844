//! Any link opens or is refused, and what the app then stores reads back whole.

#![no_main]

#[path = "../session.rs"]
mod session;

use baize_engine::App;
use baize_engine::app::Address;
use baize_engine::storage::Recovered;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde_json::json;

use session::{NOW, ask, look_around, play_a_little, reads_back};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut app = App::open(Recovered::default(), Some(Recovered::default()), NOW);
    ask(&mut app, "play", json!({ "move": "draw" }));
    let before = app.log().clone();
    // The text as a query, as something pasted, and as what is inside a code.
    app.open_link(&Address::from_query(text), NOW);
    ask(&mut app, "open", json!({ "text": text }));
    app.open_link(&Address::default().with("play", Some(&URL_SAFE_NO_PAD.encode(text))), NOW);
    if *app.log() != before {
        reads_back(&mut app);
        let game = app.view().deal.game;
        play_a_little(&mut app, game);
        look_around(&mut app, game);
        reads_back(&mut app);
    }
});

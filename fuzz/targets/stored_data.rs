//! Any file, of any format, opens in an `App` and can be played, and what the app then stores reads back whole.

#![no_main]

#[path = "../session.rs"]
mod session;

use baize_engine::storage::{self, Document, Recovered};
use baize_engine::{App, Game};
use serde_json::Value;

use session::{NOW, ask, look_around, play_a_little, reads_back};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = Document::from_bytes(bytes);
    let recover = || storage::recover(Some(file.clone()), || None);
    let whole = recover();
    let Some(data) = whole.data.clone() else { return };
    let mut app = App::open(Recovered::default(), Some(whole), NOW);
    for game in Game::ALL {
        look_around(&mut app, game);
        play_a_little(&mut app, game);
    }
    reads_back(&mut app);
    // As from another tab.
    app.absorb_recent(&data, NOW);
    app.absorb_whole(recover(), NOW);
    reads_back(&mut app);

    for mut app in [app, App::open(Recovered::default(), Some(Recovered::default()), NOW)] {
        let can_import = app.check_backup(file.clone(), NOW).is_ok();
        assert_eq!(ask(&mut app, "import", Value::Null).is_object(), can_import);
        for way_back in ["imports", "redo_import", "take_back_import", "take_back_import"] {
            ask(&mut app, way_back, Value::Null);
        }
        reads_back(&mut app);
    }
});

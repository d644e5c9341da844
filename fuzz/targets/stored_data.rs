//! Any file opens in an `App` and can be played, and what the app then stores reads back whole.

#![no_main]

use baize_engine::app::{Along, Answer, Command, Moment};
use baize_engine::data::{self, Data};
use baize_engine::{App, Game, Move};

const NOW: Moment = Moment { monotonic_ms: 0, unix_ms: 1_800_000_000_000, random: 1 };

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let file = data::parse(bytes);
    let is_an_object = file.is_ok();
    let mut app = App::open(data::recover(Some(file), || None), NOW);
    if is_an_object {
        for game in Game::ALL {
            play_a_little(&mut app, game);
        }
        reads_back(&mut app);
        let can_import = app.check_backup(bytes, NOW).is_ok();
        assert_eq!(app.run(Command::Import, NOW).is_ok(), can_import);
        reads_back(&mut app);
    }
});

/// Any of these may be refused; none may panic.
fn play_a_little(app: &mut App, game: Game) {
    let hint = app.run(Command::Hint, NOW).ok().and_then(|reply| reply.answer);
    let hinted = match hint {
        Some(Answer::Hint { pointer }) => pointer.r#move,
        _ => Move::Draw,
    };
    let commands = [
        Command::Look { along: Along::Game, at: Some(3) },
        Command::Redo,
        Command::Play { r#move: hinted },
        Command::Undo,
        Command::Finish,
        Command::Overview { today: "2026-12-25".parse().unwrap() },
        Command::TakeBack,
        Command::Restart,
        Command::Open { game: Some(game.to_string()), deal: None },
    ];
    for (command, monotonic_ms) in commands.into_iter().zip(1..) {
        drop(app.run(command, Moment { monotonic_ms, ..NOW }));
    }
}

fn reads_back(app: &mut App) {
    app.suspend(NOW);
    if let Some(stored) = app.take_changes() {
        let bytes = serde_json::to_vec(&stored.to_file()).unwrap();
        assert_eq!(Data::from_file(&data::parse(&bytes).unwrap()), Ok(stored));
    }
}

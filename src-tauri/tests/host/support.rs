use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{env, fs, process, thread};

use baize_engine::app::{Now, Request, Response, Saving, View};
use baize_engine::player::Data;
use baize_engine::storage::{Document, Recovered};
use baize_engine::{Game, Move};
use baize_lib::session::Session;
use baize_lib::storage::{FolderLock, RECENT, Storage};
use serde::Deserialize;
use tauri::test::{MockRuntime, mock_builder, mock_context, noop_assets};
use tauri::{App, Manager};
use tempfile::TempDir;

/// Generous, because it costs time only when a test fails.
const PATIENCE: Duration = Duration::from_secs(60);
const CHILD_FOLDER: &str = "BAIZE_TEST_CHILD_FOLDER";

/// A data folder that starts empty.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Folder {
        Folder(TempDir::new().unwrap())
    }

    pub fn path(&self) -> &Path {
        self.0.path()
    }

    pub fn file(&self, name: &str) -> PathBuf {
        self.path().join(name)
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.file(name)).unwrap()
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::write(self.file(name), bytes).unwrap();
    }

    pub fn names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.path()).unwrap();
        let mut names: Vec<_> =
            entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// A file that must be whole.
    pub fn data(&self, name: &str) -> Data {
        Data::from_document(&Document::from_bytes(&self.read(name)).unwrap()).unwrap()
    }

    /// What one file holds by itself.
    pub fn alone(&self, name: &str) -> baize_engine::App {
        let whole = Recovered { data: Some(self.data(name)), ..Recovered::default() };
        opened(Loaded { whole, recent: Recovered::default() })
    }

    /// Every name, with its contents.
    pub fn contents(&self) -> Vec<(String, Vec<u8>)> {
        self.names().into_iter().map(|name| (name.clone(), self.read(&name))).collect()
    }

    pub fn saved_moves(&self) -> u32 {
        self.alone(RECENT[0]).view().moves
    }

    pub fn launch(&self) -> Host {
        Host::launch(self.path())
    }

    /// Launches, and makes the first moves of [`recorded_win`], with a save after each.
    pub fn launch_and_play(&self, moves: usize) -> Host {
        let (host, win) = (self.launch(), recorded_win());
        host.open(win.game, win.number);
        for &next in &win.moves[..moves] {
            host.session().flush();
            host.play(next);
        }
        host.session().flush();
        host
    }
}

pub struct Host {
    pub app: App<MockRuntime>,
    /// One for each time that the page would be told of a change.
    pub notices: Receiver<()>,
}

impl Host {
    pub fn launch(folder: &Path) -> Host {
        let app = mock_app();
        let storage = Storage::open(app.handle().clone(), FolderLock::new(folder.into()));
        let (notify, notices) = mpsc::channel();
        app.manage(Session::start(storage, move || _ = notify.send(())));
        Host { app, notices }
    }

    pub fn session(&self) -> &Session {
        self.app.state::<Session>().inner()
    }

    pub fn run(&self, request: Request) -> Response {
        self.session().respond(request).unwrap()
    }

    pub fn view(&self) -> View {
        self.run(Request::View).view
    }

    pub fn open(&self, game: Game, number: u32) {
        let (game, deal) = (Some(game.rules().id.into()), Some(number.to_string()));
        self.run(Request::Open { game, deal, day: None, text: None });
    }

    pub fn play(&self, chosen: Move) -> View {
        self.run(Request::Play { r#move: chosen }).view
    }

    /// Waits, sending no command, until the page is told that saving is so.
    pub fn await_saving(&self, expected: Saving) {
        self.notices.recv_timeout(PATIENCE).expect("the page is told");
        assert_eq!(self.view().saving, expected);
    }
}

impl Drop for Host {
    fn drop(&mut self) {
        self.session().close();
    }
}

pub fn mock_app() -> App<MockRuntime> {
    baize_lib::equip(mock_builder()).build(mock_context(noop_assets())).unwrap()
}

pub struct Loaded {
    pub whole: Recovered,
    pub recent: Recovered,
}

pub fn open_storage(app: &App<MockRuntime>, folder: &Path) -> (Storage<MockRuntime>, Loaded) {
    let mut storage = Storage::open(app.handle().clone(), FolderLock::new(folder.into()));
    let loaded = Loaded { recent: storage.read_recent(), whole: storage.read_whole() };
    (storage, loaded)
}

pub fn opened(Loaded { whole, recent }: Loaded) -> baize_engine::App {
    baize_engine::App::open(recent, Some(whole), Now::default())
}

/// The name under which a file is written.
pub fn draft(name: &str) -> String {
    format!("{name}.new")
}

#[derive(Deserialize)]
pub struct Win {
    pub game: Game,
    pub number: u32,
    pub moves: Vec<Move>,
}

/// The shortest recorded win of Agnes Bernauer.
pub fn recorded_win() -> Win {
    let lines = include_str!("../../../tests/data/wins.jsonl").lines();
    let wins = lines.map(|line| serde_json::from_str::<Win>(line).unwrap());
    wins.filter(|win| win.game == Game::AgnesBernauer).min_by_key(|win| win.moves.len()).unwrap()
}

pub fn until(condition: impl Fn() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !condition() {
        assert!(Instant::now() < deadline, "it never happened");
        thread::sleep(Duration::from_millis(5));
    }
}

/// Runs one test again in a process of its own, where [`child_folder`] gives `folder`.
pub fn child(test: &str, folder: &Path) -> process::Command {
    let mut command = process::Command::new(env::current_exe().unwrap());
    command.args(["--exact", test, "--nocapture", "--quiet"]).env(CHILD_FOLDER, folder);
    command
}

pub fn child_folder() -> Option<PathBuf> {
    env::var_os(CHILD_FOLDER).map(PathBuf::from)
}

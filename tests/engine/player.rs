//! An `App` driven as a host drives it, with clocks that the test turns.

use baize_engine::app::{
    Answer, Error, Event, Now, Overview, Question, RecentGame, Request, Response, View,
};
use baize_engine::player::Data;
use baize_engine::solver::{Budget, Verdict, solve};
use baize_engine::storage::{self, Document, FileError, Recovered};
use baize_engine::{App, Game, Move};
use serde_json::{Value, json};

use crate::jobs::respond_fully;
use crate::support::{win_of, words};

pub const TODAY: &str = "2026-12-25";

const START: Now = Now { monotonic_ms: 5_000, unix_ms: 1_798_200_000_000, random: 1_000_000 };

pub struct Player {
    pub app: App,
    pub now: Now,
}

impl Player {
    pub fn new() -> Player {
        Player::launch(Recovered::default())
    }

    /// One of several, each with a clock and chance of its own.
    pub fn device(number: u32) -> Player {
        let unix_ms = START.unix_ms + u64::from(number) * 1_234;
        let now = Now { unix_ms, random: START.random * (2 + number), ..START };
        Player { app: App::open(Recovered::default(), Some(Recovered::default()), now), now }
    }

    pub fn launch(whole: Recovered) -> Player {
        Player { app: App::open(Recovered::default(), Some(whole), START), now: START }
    }

    pub fn launch_on(file: &Value) -> Player {
        Player::launch(recovered(&file.to_string()))
    }

    pub fn at(game: Game, number: u32) -> Player {
        let mut player = Player::new();
        player.open(game, number);
        player
    }

    /// Makes a request, and runs each job that it leads to.
    pub fn try_with(&mut self, name: &str, arguments: Value) -> Result<Response, Error> {
        self.now.random += 1;
        respond_fully(&mut self.app, Request::parse(name, arguments)?, self.now)
    }

    #[track_caller]
    pub fn run(&mut self, name: &str, arguments: Value) -> Response {
        self.try_with(name, arguments).unwrap()
    }

    #[track_caller]
    pub fn press(&mut self, name: &str) -> Response {
        self.run(name, Value::Null)
    }

    /// Makes a request, and leaves any job to the test.
    pub fn try_request(&mut self, name: &str, arguments: Value) -> Result<Response, Error> {
        self.now.random += 1;
        self.app.respond(Request::parse(name, arguments)?, self.now)
    }

    #[track_caller]
    pub fn request(&mut self, name: &str, arguments: Value) -> Response {
        self.try_request(name, arguments).unwrap()
    }

    /// A request's answer, as the page gets it.
    #[track_caller]
    pub fn report(&mut self, name: &str, arguments: Value) -> Value {
        json!(self.request(name, arguments).answer)
    }

    /// Makes a request, runs each job that it leads to, and returns the last answer.
    #[track_caller]
    pub fn think(&mut self, name: &str, arguments: Value) -> Option<Answer> {
        self.run(name, arguments).answer
    }

    pub fn recent(&mut self, game: Game) -> Vec<RecentGame> {
        self.recent_in(json!({ "game": game }))
    }

    pub fn recent_in(&mut self, mut group: Value) -> Vec<RecentGame> {
        group["count"] = json!(100_000);
        match self.request("recent_games", group).answer {
            Some(Answer::RecentGames { games, .. }) => games,
            other => panic!("{other:?}"),
        }
    }

    #[track_caller]
    pub fn resume(&mut self, game: &RecentGame) -> Response {
        self.request("resume_game", json!({ "id": game.id }))
    }

    pub fn consult(&mut self) {
        consult(&mut self.app, self.now);
    }

    pub fn view(&mut self) -> View {
        self.press("view").view
    }

    /// Returns the error, having checked that the refusal changed nothing.
    #[track_caller]
    pub fn refused(&mut self, name: &str, arguments: Value) -> Error {
        let before = (self.view(), self.backup());
        self.app.take_changes(usize::MAX);
        let error = self.try_with(name, arguments).expect_err("it was accepted");
        assert!(!self.app.has_changes());
        assert!(self.press("view").events.is_empty());
        assert_eq!((self.view(), self.backup()), before);
        error
    }

    pub fn wait(&mut self, seconds: u64) {
        self.now.monotonic_ms += seconds * 1000;
        self.now.unix_ms += seconds * 1000;
    }

    pub fn open(&mut self, game: Game, number: u32) -> Response {
        self.run("open", json!({ "game": game, "deal": number.to_string() }))
    }

    pub fn switch_to(&mut self, game: Game) -> Response {
        self.run("open", json!({ "game": game }))
    }

    pub fn open_daily(&mut self, game: Game, day: &str) -> Response {
        self.run("open", json!({ "game": game, "day": day }))
    }

    pub fn set(&mut self, changes: Value) {
        self.run("change_settings", json!({ "changes": changes }));
    }

    #[track_caller]
    pub fn play_all(&mut self, moves: &[Move]) -> Vec<Event> {
        moves.iter().flat_map(|next| self.run("play", json!({ "move": next })).events).collect()
    }

    #[track_caller]
    pub fn play(&mut self, moves: &str) -> Vec<Event> {
        self.play_all(&words(moves))
    }

    pub fn draw(&mut self, times: usize) {
        self.play_all(&vec![Move::Draw; times]);
    }

    /// Plays a game's reference win but for its last move, which it returns.
    pub fn nearly_win(&mut self, game: Game) -> Move {
        let mut win = win_of(game);
        let last = win.moves.pop().unwrap();
        self.open(game, win.number);
        self.play_all(&win.moves);
        last
    }

    /// Plays a game's reference win, in this time.
    pub fn win(&mut self, game: Game, seconds: u64) -> View {
        let last = self.nearly_win(game);
        self.wait(seconds);
        self.play_all(&[last]);
        self.view()
    }

    /// The moves that win the fresh deal on the table.
    pub fn winning_line(&mut self) -> Vec<Move> {
        match solve(&self.view().deal.table(), Budget::states(50_000_000), &|| false).verdict {
            Verdict::Winnable(line) => line,
            _ => panic!("the deal should be winnable"),
        }
    }

    pub fn win_daily(&mut self, game: Game, day: &str) {
        self.open_daily(game, day);
        let line = self.winning_line();
        self.play_all(&line);
    }

    /// Makes one move on a new deal, and gives it up for another.
    pub fn lose(&mut self, game: Game) {
        self.run("new_deal", json!({ "game": game }));
        self.draw(1);
        self.press("new_deal");
    }

    pub fn overview_on(&mut self, game: Game, today: &str) -> Overview {
        let answer = self.run("overview", json!({ "today": today })).answer;
        let Some(Answer::Overview { games }) = answer else { panic!("{answer:?}") };
        games.into_iter().find(|overview| overview.group.game == game).unwrap()
    }

    pub fn overview(&mut self, game: Game) -> Overview {
        self.overview_on(game, TODAY)
    }

    /// Played, won and lost.
    pub fn tally(&mut self, game: Game) -> (u64, u64, u64) {
        let Overview { played, statistics, .. } = self.overview(game);
        (played, statistics.won, statistics.lost)
    }

    pub fn backup(&mut self) -> String {
        self.app.export(self.now).unwrap()
    }

    pub fn import(&mut self, bytes: &[u8]) -> Response {
        self.app.check_backup(Document::from_bytes(bytes), self.now).unwrap();
        self.press("import")
    }

    /// What the host would store now. Something must have changed since the last time.
    #[track_caller]
    pub fn save(&mut self) -> Value {
        assert!(self.app.has_changes(), "there is nothing to save");
        self.app.want_whole();
        let changes = self.app.take_changes(0).expect("it may not be saved");
        self.app.note_whole_stored(changes.version);
        file_of(&changes.whole.expect("the whole was asked for"))
    }

    /// Ends the app with no warning just after a save, and starts it again.
    #[track_caller]
    pub fn relaunched(&mut self) -> Player {
        Player::launch_on(&self.save())
    }
}

/// Asks the coach whether the game can be won, and hears its answer.
pub fn consult(app: &mut App, now: Now) {
    respond_fully(app, Request::Ask { question: Question::CanWin, effort: 0 }, now).unwrap();
}

pub fn recovered(text: &str) -> Recovered {
    storage::recover(Some(Document::from_text(text)), || None)
}

pub fn data_in(file: &Value) -> Result<Data, FileError> {
    Data::from_document(&Document::from_text(&file.to_string())?)
}

pub fn file_of(data: &Data) -> Value {
    serde_json::from_str(&data.to_text()).unwrap()
}

/// The stored record of the game that a file has on the table.
pub fn on_table(file: &mut Value) -> &mut Value {
    let id = file["tables"]["current"]["id"].as_str().unwrap().to_owned();
    record_in(file, id)
}

pub fn record_in(file: &mut Value, id: impl ToString) -> &mut Value {
    let mut games = file["games"].as_object_mut().unwrap().values_mut();
    games.find_map(|records| records.get_mut(id.to_string())).expect("the file has that game")
}

/// The journal of a stored record's last try.
pub fn journal_in(record: &mut Value) -> &mut Value {
    &mut record["tries"].as_array_mut().unwrap().last_mut().unwrap()[6]
}

/// What a player sees of the game itself, whatever the clock and the offers around it.
pub fn game_in(view: View) -> impl PartialEq + std::fmt::Debug {
    let View { deal, table, moves, elapsed_ms, can_undo, can_redo, can_finish, .. } = view;
    (deal, table, moves, elapsed_ms, can_undo, can_redo, can_finish, view.win, view.peeked)
}

//! Two apps that move on from the same data, as two tabs can, and then take on each other's.

use baize_engine::app::{Answer, ClockState, Now, Request};
use baize_engine::player::{Data, Figures, Theme};
use baize_engine::storage::{Document, Recovered};
use baize_engine::{App, Game, Move};
use serde_json::{Value, json};

use crate::jobs::respond_fully;
use crate::player::{Player, data_in, file_of};
use crate::support::{Win, wins};

struct Tab {
    app: App,
    now: Now,
}

impl Tab {
    fn on(data: &Data, random: u32) -> Tab {
        let now = Now { unix_ms: 1_798_200_000_000, random, ..Now::default() };
        Tab { app: App::open(Recovered::default(), Some(found(data)), now), now }
    }

    fn run(&mut self, command: &str, arguments: Value) -> &mut Tab {
        respond_fully(&mut self.app, Request::parse(command, arguments).unwrap(), self.now)
            .unwrap();
        self
    }

    fn open(&mut self, game: Game, number: u32) -> &mut Tab {
        self.run("open", json!({ "game": game, "deal": number.to_string() }))
    }

    fn play(&mut self, moves: &[Move]) -> &mut Tab {
        moves.iter().fold(self, |tab, next| tab.run("play", json!({ "move": next })))
    }

    fn draw(&mut self, times: usize) -> &mut Tab {
        self.play(&vec![Move::Draw; times])
    }

    fn win(&mut self, win: &Win) -> &mut Tab {
        self.open(win.game, win.number).play(&win.moves)
    }

    fn wait(&mut self, ms: u64) -> &mut Tab {
        self.now.monotonic_ms += ms;
        self.now.unix_ms += ms;
        self
    }

    /// The whole of the data, as another tab would read it.
    fn stored(&mut self) -> Data {
        let text = self.app.export(self.now).unwrap();
        self.app.take_changes(0);
        data_in(&text.parse().unwrap()).unwrap()
    }

    /// Takes on what the other stores after a change: its recent part, and any whole that is due.
    fn adopt(&mut self, other: &mut Tab) -> &mut Tab {
        let changes = other.app.changes(usize::MAX);
        self.app.absorb_recent(&data_in(&file_of(&changes.recent)).unwrap(), self.now);
        if let Some(whole) = changes.whole {
            self.app.absorb_whole(found(&data_in(&file_of(&whole)).unwrap()), self.now);
        }
        self
    }

    /// The number and move count of the game on the table.
    fn table(&self) -> (u32, u32) {
        let view = self.app.view();
        (view.deal.number().unwrap(), view.moves)
    }

    fn statistics(&mut self, game: Game) -> Figures {
        self.app.log().figures(game)
    }
}

fn found(data: &Data) -> Recovered {
    Recovered { data: Some(data.clone()), ..Recovered::default() }
}

const GAME: Game = Game::Klondike1;

/// Two tabs, opened on the data that `prepare` leaves.
fn fork(prepare: impl FnOnce(&mut Tab) -> &mut Tab) -> (Tab, Tab) {
    let base = prepare(&mut Tab::on(&Data::default(), 0)).stored();
    (Tab::on(&base, 1), Tab::on(&base, 2))
}

fn in_mid_game() -> (Tab, Tab) {
    fork(|tab| tab.open(GAME, 1).draw(2))
}

fn wins_of(game: Game) -> Vec<Win> {
    wins().into_iter().filter(|win| win.game == game).collect()
}

#[test]
fn an_idle_tab_follows_the_other_and_has_nothing_to_store() {
    let (mut mine, mut theirs) = in_mid_game();
    let position = mine.app.view().position;
    mine.adopt(theirs.draw(1));
    assert_eq!(mine.table(), (1, 3));
    assert_ne!(mine.app.view().position, position, "the coach's answers are now outrun");
    assert!(!mine.app.has_changes());
}

#[test]
fn moves_in_different_games_are_both_kept_and_each_tab_keeps_its_seat() {
    let (mut mine, mut theirs) = in_mid_game();
    let position = mine.draw(1).app.view().position;
    mine.stored();
    mine.adopt(theirs.open(Game::AgnesBernauer, 2).draw(2));

    assert_eq!((mine.table(), mine.app.view().position), ((1, 3), position));
    assert_eq!(theirs.adopt(&mut mine).table(), (2, 2));
    assert_eq!(theirs.run("open", json!({ "game": GAME })).table(), (1, 3));
    assert_eq!(mine.run("open", json!({ "game": Game::AgnesBernauer })).table(), (2, 2));
}

#[test]
fn where_both_played_one_game_the_further_stays() {
    for (my_moves, their_moves) in [(1, 3), (3, 1)] {
        let (mut mine, mut theirs) = in_mid_game();
        mine.draw(my_moves).adopt(theirs.draw(their_moves));
        assert_eq!(mine.table(), (1, 5));
    }
}

#[test]
fn a_new_deal_replaces_a_game_that_was_only_watched_and_can_be_taken_back() {
    let (mut mine, mut theirs) = in_mid_game();
    mine.run("resume", Value::Null).wait(5000).adopt(theirs.open(GAME, 2));
    assert_eq!(mine.table(), (2, 0));
    assert_eq!(mine.run("take_back", Value::Null).table(), (1, 2));
}

#[test]
fn a_running_clock_runs_on_through_another_tabs_save() {
    let (mut mine, mut theirs) = in_mid_game();
    mine.run("resume", Value::Null).wait(5000).stored();
    mine.adopt(theirs.open(Game::Klondike3, 2));
    let view = mine.wait(1000).run("view", Value::Null).app.view();
    assert_eq!((view.clock, view.elapsed_ms), (ClockState::Running, 6000));
    assert!(!mine.app.has_changes(), "or two tabs would trade saves for ever");
}

#[test]
fn a_win_outranks_a_longer_game() {
    let win = &wins_of(GAME)[0];
    let (last, rest) = win.moves.split_last().unwrap();
    let (mut mine, mut theirs) = fork(|tab| tab.open(GAME, win.number).play(rest));
    theirs.run("undo", Value::Null).run("undo", Value::Null);
    mine.play(&[*last]).adopt(&mut theirs);
    assert!(mine.app.view().win.is_some());
    assert_eq!(mine.statistics(GAME).won, 1);
}

#[test]
fn a_game_won_in_both_tabs_counts_once() {
    let win = &wins_of(GAME)[0];
    let (last, rest) = win.moves.split_last().unwrap();
    let (mut mine, mut theirs) = fork(|tab| tab.open(GAME, win.number).play(rest));
    mine.play(&[*last]).adopt(theirs.wait(7).play(&[*last]));
    assert_eq!(mine.statistics(GAME).won, 1);
}

#[test]
fn different_wins_both_count_with_the_better_record() {
    let wins = wins_of(GAME);
    let fewest = wins[0].moves.len().min(wins[1].moves.len()) as u32;
    for (my_win, their_win) in [(&wins[0], &wins[1]), (&wins[1], &wins[0])] {
        let (mut mine, mut theirs) = fork(|tab| tab);
        let statistics = mine.win(my_win).adopt(theirs.win(their_win)).statistics(GAME);
        assert_eq!((statistics.won, statistics.streak), (2, 2));
        assert_eq!(statistics.fewest_moves, Some(fewest));
    }
}

#[test]
fn a_loss_that_one_tab_counted_and_the_other_holds_open_counts_once() {
    let (mut mine, mut theirs) = fork(|tab| tab.open(GAME, 1).draw(1).open(GAME, 2).draw(1));
    theirs.open(GAME, 3);
    mine.wait(1000).draw(1).adopt(&mut theirs);
    assert_eq!(mine.table(), (2, 2));
    assert_eq!(mine.statistics(GAME).lost, 1);
}

#[test]
fn a_reset_in_either_tab_holds() {
    let (mut idle, mut resetter) = fork(|tab| tab.win(&wins_of(GAME)[0]));
    resetter.run("reset_statistics", json!({ "game": GAME }));
    assert_eq!(resetter.adopt(&mut idle).statistics(GAME).won, 0);
    assert_eq!(idle.adopt(&mut resetter).statistics(GAME).won, 0);
}

#[test]
fn days_won_in_both_tabs_are_all_kept() {
    let [mut mine, mut theirs] = ["2026-12-01", "2026-12-02"].map(|day| {
        let mut player = Player::new();
        player.win_daily(GAME, day);
        Tab { app: player.app, now: player.now }
    });
    let days = mine.adopt(&mut theirs).app.log().days_won(GAME);
    assert_eq!(json!(days), json!(["2026-12-01", "2026-12-02"]));
}

#[test]
fn settings_join_one_by_one() {
    let (mut mine, mut theirs) = in_mid_game();
    mine.run("change_settings", json!({ "changes": { "muted": true, "theme": "linen" } }));
    theirs
        .wait(1000)
        .run("change_settings", json!({ "changes": { "hideClock": true, "theme": "claret" } }));
    let settings = mine.adopt(&mut theirs).app.view().settings;
    assert_eq!((settings.muted, settings.hide_clock, settings.theme), (true, true, Theme::Claret));
}

#[test]
fn a_game_coached_in_one_tab_is_coached_in_the_other() {
    let (mut mine, mut theirs) = in_mid_game();
    crate::player::consult(&mut theirs.app, theirs.now);
    mine.draw(1).adopt(&mut theirs);
    assert_eq!((mine.table(), mine.app.view().peeked), ((1, 3), true));
}

#[test]
fn an_import_elsewhere_never_leaves_the_table_empty_and_can_be_taken_back() {
    let backup = Tab::on(&Data::default(), 3).draw(1).stored().to_text();
    let (mut mine, mut theirs) = fork(|tab| tab.open(Game::AgnesBernauer, 2).draw(1));
    theirs.app.check_backup(Document::from_bytes(backup.as_bytes()), theirs.now).unwrap();
    mine.adopt(theirs.run("import", Value::Null));
    assert_eq!(mine.table(), (2, 1));
    assert_eq!(mine.statistics(GAME).played(), 1);
    assert_eq!(mine.run("take_back_import", Value::Null).statistics(GAME).played(), 0);
}

fn unfinished(tab: &mut Tab, game: Game) -> Vec<(u32, u32)> {
    let request = Request::parse("recent_games", json!({ "game": game })).unwrap();
    let Some(Answer::RecentGames { games, .. }) = tab.app.respond(request, tab.now).unwrap().answer
    else {
        panic!("no games");
    };
    games
        .iter()
        .filter(|game| game.can_resume)
        .map(|game| (game.deal.number().unwrap(), game.last.moves))
        .collect()
}

#[test]
fn a_game_that_loses_its_place_to_the_other_tabs_is_kept() {
    let (mut mine, mut theirs) = fork(|tab| tab.open(Game::Klondike1, 1));
    mine.open(Game::Klondike1, 2).draw(3);
    theirs.wait(1000).open(Game::Klondike1, 3).draw(5);
    mine.adopt(&mut theirs);
    assert_eq!(
        (mine.table(), unfinished(&mut mine, Game::Klondike1)),
        ((3, 5), vec![(3, 5), (2, 3)])
    );
    assert_eq!(mine.statistics(Game::Klondike1).lost, 0);
}

#[test]
fn each_tabs_daily_deal_is_kept() {
    let day = |day| json!({ "game": Game::Klondike1, "day": day });
    let (mut mine, mut theirs) = fork(|tab| tab.run("open", day("2026-12-01")).draw(1));
    mine.run("open", day("2026-12-02")).draw(2);
    theirs.draw(6).run("open", day("2026-12-03")).draw(3);
    mine.adopt(&mut theirs);
    let moves =
        ["2026-12-01", "2026-12-02", "2026-12-03"].map(|it| mine.run("open", day(it)).table().1);
    assert_eq!(moves, [7, 2, 3]);
}

#[test]
fn a_game_resumed_in_one_tab_is_no_loss_whatever_the_other_finished() {
    let game = Game::Klondike1;
    let (mut mine, mut theirs) = fork(|tab| tab.open(game, 2).draw(20).open(game, 3).draw(11));
    let id = json!(
        mine.app
            .respond(Request::parse("recent_games", json!({ "game": game })).unwrap(), mine.now)
            .unwrap()
            .answer
    )["games"][1]["id"]
        .clone();
    mine.app
        .respond(Request::parse("resume_game", json!({ "id": id })).unwrap(), mine.now)
        .unwrap();
    theirs
        .wait(5)
        .run("open", json!({ "game": game, "day": "2026-12-01" }))
        .draw(1)
        .run("restart", Value::Null)
        .draw(11);
    mine.adopt(&mut theirs);
    assert_eq!((mine.table(), mine.statistics(game).lost), ((2, 20), 1));
    let kept = unfinished(&mut mine, game);
    assert!(kept.len() == 3 && kept.contains(&(3, 11)), "{kept:?}");
}

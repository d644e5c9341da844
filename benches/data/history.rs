//! The data of a player who has played for years.

use baize_engine::app::{Address, Answer, Now, Request};
use baize_engine::assist::{Hint, hint};
use baize_engine::player::{Data, Player};
use baize_engine::storage::{Document, Recovered};
use baize_engine::{App, Deal, Game, Move};
use rand::Rng;
use rand_pcg::Pcg32;
use serde::Deserialize;
use serde_json::{Value, json};

/// Just after the last game.
pub const NOW: Now = Now { monotonic_ms: 0, unix_ms: 1_798_200_000_000, random: 1 };

/// Of a hundred games, for a usual player.
pub const WON: u32 = 45;

const MS_BETWEEN_GAMES: u64 = 15 * 60_000;
/// More than keep their moves. The engine sheds the rest.
const GIVEN_MOVES: usize = 25_000;
/// Of each game, played by Hint.
const HINTED_DEALS: u32 = 30;

/// A stored file with `count` games over the three kinds, and one more in progress.
///
/// Of a hundred, `won` are won and one is left unfinished. A sixth of the others could never be won.
/// Each is a copy of a game that was really played. One that has lost its moves gets another deal.
pub fn file(count: usize, won: u32) -> String {
    let mut rng = Pcg32::new(1, 1);
    let models = Game::KLONDIKE_FAMILY.map(Models::of);
    let mut lists = Game::KLONDIKE_FAMILY.map(|_| Vec::new());
    for (place, to_come) in (1..=count).rev().enumerate() {
        let (kind, chance) = (place % models.len(), rng.next_u32() % 100);
        let (is_won, is_unfinished) = (chance < won, chance == 99);
        let choices = if is_won { &models[kind].wins } else { &models[kind].stuck };
        let mut record = choices[rng.next_u32() as usize % choices.len()].clone();
        let at = NOW.unix_ms - to_come as u64 * MS_BETWEEN_GAMES;
        record["tries"][0][0] = at.into();
        record["tries"][0][1] = (120_000 + rng.next_u32() % 480_000).into();
        record["tries"][0][5] = 0.into();
        if !is_won && !is_unfinished {
            record["standing"] = (at + 1).into();
            record["hopeless"] = rng.next_u32().is_multiple_of(6).into();
        }
        if to_come > GIVEN_MOVES && !is_unfinished {
            (record["number"], record["review"]) = (rng.next_u32().into(), Value::Null);
            record["tries"][0][6] = Value::Null;
        } else if record["review"].is_object() {
            record["review"]["at"] = at.into();
        }
        lists[kind].push(format!(r#""{:016x}":{record}"#, rng.next_u64()));
    }
    let games = Game::KLONDIKE_FAMILY
        .iter()
        .zip(lists)
        .map(|(game, it)| format!(r#""{game}":{{{}}}"#, it.join(",")));
    let mut past = stored(&mut launch());
    past["games"] = "GAMES".into();
    past["tables"] = json!({ "regular": {} });
    let games = format!("{{{}}}", games.collect::<Vec<_>>().join(","));

    let mut app = playing(Deal::numbered(Game::Klondike1, 1), &[Move::Draw; 5]);
    run(&mut app, "change_settings", json!({ "changes": { "welcomed": true } }));
    let mut player = Player::default();
    for text in [stored(&mut app).to_string(), past.to_string().replace(r#""GAMES""#, &games)] {
        let file = Document::from_text(&text).and_then(|file| Data::from_document(&file));
        player.absorb_whole(&file.expect("the data is sound"));
    }
    player.data().to_text()
}

/// The records that are copied. The first win has been reviewed.
struct Models {
    wins: Vec<Value>,
    stuck: Vec<Value>,
}

#[derive(Deserialize)]
pub struct Win {
    pub game: Game,
    pub number: u32,
    pub moves: Vec<Move>,
}

pub fn wins() -> impl Iterator<Item = Win> {
    let lines = include_str!("../../tests/data/wins.jsonl").lines();
    lines.map(|line| serde_json::from_str(line).expect("a win"))
}

impl Models {
    fn of(game: Game) -> Models {
        let wins = wins().filter(|win| win.game == game).map(|win| (win.number, win.moves));
        let hinted = (0..HINTED_DEALS).map(|n| (n, hinted_game(Deal::numbered(game, n))));
        let mut models = Models { wins: Vec::new(), stuck: Vec::new() };
        for (number, moves) in wins.chain(hinted).filter(|(_, moves)| !moves.is_empty()) {
            let mut app = playing(Deal::numbered(game, number), &moves);
            if models.wins.is_empty() {
                run(&mut app, "review", Value::Null);
            }
            let file = stored(&mut app);
            let id = file["tables"]["current"]["id"].as_str().expect("a game is on the table");
            let list = if app.view().win.is_some() { &mut models.wins } else { &mut models.stuck };
            list.push(file["games"][game.to_string()][id].clone());
        }
        models
    }
}

fn hinted_game(deal: Deal) -> Vec<Move> {
    let (mut table, mut moves) = (deal.table(), Vec::new());
    while let Hint::Play(hinted) = hint(&table, false) {
        table.play(hinted).expect("a hint is legal");
        moves.push(hinted);
    }
    moves
}

fn launch() -> App {
    App::open(Recovered::default(), Some(Recovered::default()), NOW)
}

/// A new player, who has made these moves.
fn playing(deal: Deal, moves: &[Move]) -> App {
    let (mut app, number) = (launch(), deal.number().expect("the deal is numbered"));
    app.open_link(&Address::from_query(&format!("game={}&deal={number}", deal.game)), NOW);
    moves.iter().for_each(|next| run(&mut app, "play", json!({ "move": next })));
    app
}

/// Makes a request, and runs the jobs of a review.
fn run(app: &mut App, name: &str, arguments: Value) {
    let response = Request::parse(name, arguments).and_then(|request| app.respond(request, NOW));
    if let Some(Answer::Review { job: Some(job), .. }) = response.expect("it is accepted").answer {
        run(app, "conclude", json!({ "finding": job.run(&|| false) }));
    }
}

fn stored(app: &mut App) -> Value {
    app.export(NOW).expect("it is small").parse().expect("it is JSON")
}

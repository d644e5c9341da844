//! Proves and grades the list of one Spider game's deals. See `scripts/spider-deals`.

use std::error::Error;
use std::{env, fs};

use baize_rules::Game;
use baize_search::spider_list;

fn main() -> Result<(), Box<dyn Error>> {
    let [game, file] = &env::args().skip(1).collect::<Vec<_>>()[..] else {
        return Err("usage: spider-deals GAME FILE".into());
    };
    Ok(fs::write(file, spider_list(game.parse::<Game>()?.rules()))?)
}

//! `stats` and `history`: what saves and backups of any format hold, once merged.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use baize_engine::limits::LARGEST_FILE;
use baize_engine::player::{Data, Group, Id, Listed, Log, Outcome, Player, Scoring};
use baize_engine::review::is_winnable;
use baize_engine::storage::{Document, FileError};
use baize_engine::{Date, Game, Move, Passes, Source};
use serde::Serialize;

/// Imports each file in turn, and then settles which games could never be won, as the app does.
pub fn merge(paths: &[PathBuf]) -> Result<Player, String> {
    let mut player = Player::default();
    for path in paths {
        let data = read(path).map_err(|cause| format!("{}: {cause}", path.display()))?;
        player.absorb_whole(&data);
    }
    for (id, deal) in player.log().unproved().collect::<Vec<_>>() {
        let is_hopeless = is_winnable(&deal.table(), &|| false) == Some(false);
        player.annotate(id, |record| record.hopeless = Some(is_hopeless));
    }
    Ok(player)
}

fn read(path: &Path) -> Result<Data, FileError> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to refuse it.
    File::open(path)
        .and_then(|file| file.take(LARGEST_FILE as u64 + 1).read_to_end(&mut bytes))
        .map_err(|cause| FileError::Unreadable { detail: cause.to_string() })?;
    Ok(Data::from_document(&Document::from_bytes(&bytes)?)?.flattened())
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Stats {
    game: Game,
    passes: Option<Passes>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    own_deck: bool,
    played: u64,
    won: u64,
    lost: u64,
    never_winnable: u64,
    unfinished: u64,
    streak: u64,
    best_streak: u64,
    days_won: usize,
    best_time_ms: Option<u64>,
    fewest_moves: Option<u32>,
}

/// For each game that has been played.
pub fn stats(log: &Log) -> impl Iterator<Item = Stats> {
    let of = |group @ Group { game, own_deck, passes }| {
        let figures = log.figures(group);
        Stats {
            game,
            passes,
            own_deck,
            played: figures.played(),
            won: figures.won,
            lost: figures.lost,
            never_winnable: figures.never_winnable,
            unfinished: figures.unfinished,
            streak: figures.streak,
            best_streak: figures.best_streak,
            days_won: if group == game.into() { log.days_won(game).len() } else { 0 },
            best_time_ms: figures.best_time_ms,
            fewest_moves: figures.fewest_moves,
        }
    };
    Game::ALL
        .into_iter()
        .flat_map(|game| log.groups(game))
        .map(of)
        .filter(|stats| stats.played > 0 || stats.days_won > 0)
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Played {
    id: Id,
    game: Game,
    #[serde(flatten)]
    source: Source,
    #[serde(skip_serializing_if = "Option::is_none")]
    day: Option<Date>,
    #[serde(skip_serializing_if = "Option::is_none")]
    passes: Option<Passes>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scoring: Option<Scoring>,
    result: Outcome,
    elapsed_ms: u64,
    moves: Vec<Move>,
}

/// Each game that has its moves, the oldest first.
pub fn history(log: &Log) -> impl Iterator<Item = Played> {
    let mut listed: Vec<Listed> = Game::ALL.into_iter().flat_map(|game| log.listed(game)).collect();
    listed.sort_by_key(|listed| listed.at);
    listed.into_iter().filter_map(|Listed { id, record, outcome: result, .. }| {
        let (source, elapsed_ms) = (record.deal().source, record.played().next()?.elapsed_ms);
        let (game, day, moves) = (record.game, record.day, record.moves()?);
        let (passes, scoring) = (record.passes, record.vegas.then_some(Scoring::Vegas));
        Some(Played { id, game, source, day, passes, scoring, result, elapsed_ms, moves })
    })
}

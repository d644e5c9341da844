//! Data and shorthand that the tests share.

use std::fmt::Debug;
use std::str::FromStr;

use baize_engine::assist::{Hint, finishing_line, hint};
use baize_engine::{Card, CardSet, Deck, Game, Move, Pile, Table};
use rand::Rng;
use rand_pcg::Pcg32;
use serde::Deserialize;
use serde::de::DeserializeOwned;

pub fn json_lines<T: DeserializeOwned>(text: &str) -> Vec<T> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[derive(Deserialize)]
pub struct Win {
    pub game: Game,
    pub number: u32,
    pub deck: Deck,
    pub moves: Vec<Move>,
}

pub fn wins() -> Vec<Win> {
    json_lines(include_str!("../data/wins.jsonl"))
}

/// The first reference win of a game.
pub fn win_of(game: Game) -> Win {
    wins().into_iter().find(|win| win.game == game).unwrap()
}

/// A deal, and the hinted moves after which Finish shows with half the cards or more still to play.
pub fn way_to_finish(game: Game) -> (u32, Vec<Move>) {
    let way = |number| {
        let (mut table, mut moves) = (Table::deal(game, &Deck::numbered(number)), Vec::new());
        while finishing_line(&table).is_none() {
            let Hint::Play(hinted) = hint(&table, false) else { return None };
            table.play(hinted).unwrap();
            moves.push(hinted);
        }
        (table.cards_home() <= 26).then_some((number, moves))
    };
    (0..10_000).find_map(way).unwrap()
}

/// Cards or moves, with spaces between.
pub fn words<T: FromStr<Err: Debug>>(text: &str) -> Vec<T> {
    text.split_whitespace().map(|word| word.parse().unwrap()).collect()
}

/// Seeded chance, so that a failure comes back on the next run.
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u32) -> Dice {
        Dice(Pcg32::new(seed.into(), 1))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        (!choices.is_empty()).then(|| choices[self.below(choices.len())])
    }

    /// Mostly the hinted move, which gets a game somewhere, and otherwise any legal one.
    pub fn next_move(&mut self, table: &Table) -> Option<Move> {
        match hint(table, false) {
            _ if table.is_won() => None,
            Hint::Play(hinted) if self.below(4) > 0 => Some(hinted),
            _ => self.pick(&table.legal_moves()),
        }
    }
}

/// Every position of random play on some deals of each game, and of each reference win.
pub fn positions(deals: u32) -> impl Iterator<Item = Table> {
    let random = Game::KLONDIKE_FAMILY.into_iter().flat_map(move |game| {
        (0..deals).flat_map(move |number| {
            let mut dice = Dice::new(number);
            let deal = Table::deal(game, &Deck::numbered(number));
            along(deal, move |table| dice.next_move(table)).take(200)
        })
    });
    random.chain(wins().into_iter().flat_map(|win| {
        let mut moves = win.moves.into_iter();
        along(Table::deal(win.game, &win.deck), move |_| moves.next())
    }))
}

fn along(deal: Table, mut next: impl FnMut(&Table) -> Option<Move>) -> impl Iterator<Item = Table> {
    std::iter::successors(Some(deal), move |table| {
        let mut after = table.clone();
        after.play(next(table)?).unwrap();
        Some(after)
    })
}

/// A position from text such as `t1: 2C | 8H 7S, waste: 6D, fH: AH`, where cards before a bar are
/// face down. Cards not named are buried out of play, under a 9C in the last column or cell.
pub fn set_out(game: Game, base: &str, text: &str) -> Table {
    let mut piles: Vec<(Pile, Vec<Card>)> = Vec::new();
    let mut face_down = [0; 7];
    for (pile, cards) in text.split(',').map(|pile| pile.split_once(':').unwrap()) {
        let pile = pile.parse().unwrap();
        if let (Pile::Column(column), Some((hidden, _))) = (pile, cards.split_once('|')) {
            face_down[usize::from(column)] = words::<Card>(hidden).len() as u8;
        }
        piles.push((pile, words(&cards.replace('|', ""))));
    }

    let cover: Card = "9C".parse().unwrap();
    let named: CardSet = piles.iter().flat_map(|(_, cards)| cards.clone()).collect();
    let mut rest: Vec<Card> = Card::all().filter(|&c| !named.contains(c) && c != cover).collect();
    let is_klondike = game != Game::AgnesBernauer;
    if is_klondike {
        face_down[6] = rest.len() as u8;
    }
    rest.push(cover);
    piles.push((if is_klondike { Pile::Column(6) } else { Pile::Cell(6) }, rest));
    piles.retain(|(pile, _)| !matches!(pile, Pile::Foundation(_)));
    Table::arrange(game, base.parse().unwrap(), &piles, &face_down).unwrap()
}

pub fn klondike(text: &str) -> Table {
    set_out(Game::Klondike1, "A", text)
}

pub fn agnes(base: &str, text: &str) -> Table {
    set_out(Game::AgnesBernauer, base, text)
}

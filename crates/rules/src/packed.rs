//! Moves in two characters or so each, for storing many games. The module also serves as
//! `#[serde(with)]` for a list of moves.

use serde::{Deserialize, Deserializer, Serializer, de};

use crate::pile::MOST_COLUMNS;
use crate::{Card, Move, Target};

/// A letter for each card, in the order of [`Card::all`].
const LETTERS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
/// After the card: the foundation, each column, and each free cell.
const TARGETS: &[u8] = b"0123456789Xabcd";
/// Before the card, where faces repeat: the column that it leaves.
const SOURCES: &[u8] = b"1234567890";
const DRAW: u8 = b'.';
/// Comes before a move that belongs to the turn before it.
const JOINED: u8 = b'+';

pub fn pack(moves: &[Move]) -> String {
    pack_turns(moves.iter().map(|&next| (next, false)))
}

/// Each move comes with whether it belongs to the turn before it.
pub fn pack_turns(moves: impl Iterator<Item = (Move, bool)>) -> String {
    let mut text = String::new();
    for (next, is_joined) in moves {
        text.extend(is_joined.then_some(char::from(JOINED)));
        let Move::Card { card, from, to } = next else {
            text.push(DRAW.into());
            continue;
        };
        let target = match to {
            Target::Foundation => 0,
            Target::Column(column) => 1 + column,
            Target::FreeCell(cell) => 1 + MOST_COLUMNS + cell,
        };
        text.extend(from.map(|column| char::from(SOURCES[usize::from(column)])));
        text.extend([letter(card), TARGETS[usize::from(target)].into()]);
    }
    text
}

pub fn unpack(text: &str) -> Option<Vec<Move>> {
    Some(unpack_turns(text)?.into_iter().map(|(next, _)| next).collect())
}

pub fn unpack_turns(text: &str) -> Option<Vec<(Move, bool)>> {
    let (mut bytes, mut moves) = (text.bytes().peekable(), Vec::new());
    while bytes.peek().is_some() {
        let is_joined = bytes.next_if_eq(&JOINED).is_some();
        if bytes.next_if_eq(&DRAW).is_some() {
            moves.push((Move::Draw, is_joined));
            continue;
        }
        let from = bytes.next_if(u8::is_ascii_digit).and_then(|digit| place(SOURCES, digit));
        let card = card(bytes.next()?)?;
        let to = match place(TARGETS, bytes.next()?)? {
            0 => Target::Foundation,
            column @ ..=MOST_COLUMNS => Target::Column(column - 1),
            cell => Target::FreeCell(cell - 1 - MOST_COLUMNS),
        };
        moves.push((Move::Card { card, from, to }, is_joined));
    }
    Some(moves)
}

pub fn letter(card: Card) -> char {
    LETTERS[card.index()].into()
}

pub fn card(letter: u8) -> Option<Card> {
    Card::all().nth(place(LETTERS, letter)?.into())
}

fn place(characters: &[u8], wanted: u8) -> Option<u8> {
    characters.iter().position(|&known| known == wanted).map(|place| place as u8)
}

pub fn serialize<S: Serializer>(moves: &[Move], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&pack(moves))
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Move>, D::Error> {
    unpack(&String::deserialize(deserializer)?)
        .ok_or_else(|| de::Error::custom("its moves cannot be read"))
}

//! What a link, a launch or a pasted text asks to open.

use serde::{Deserialize, Serialize};

use crate::app::Error;
use crate::deal_number::DealNumberError;
use crate::limits::LONGEST_PASTE;
use crate::notation::{Excerpt, is_blank};
use crate::{Date, Game};

/// Enough unknown keys to show what is wrong with a link.
const MOST_IGNORED: usize = 3;

/// Each value is as it was typed. `App` judges them.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Address {
    pub(crate) game: Option<String>,
    pub(crate) deal: Option<String>,
    pub(crate) day: Option<String>,
    pub(crate) deck: Option<String>,
    pub(crate) passes: Option<String>,
    pub(crate) scoring: Option<String>,
    pub(crate) moves: Option<String>,
    pub(crate) beat: Option<String>,
    /// A game to go on with, in code.
    pub(crate) play: Option<String>,
    pub(crate) ignored: Vec<String>,
}

impl Address {
    /// Reads `game=klondike-1&day=2026-12-25`, with or without its question mark.
    pub fn from_query(query: &str) -> Address {
        let pairs = form_urlencoded::parse(query.trim_start_matches('?').as_bytes());
        pairs.fold(Address::default(), |address, (key, value)| address.with(&key, Some(&value)))
    }

    /// Sets a key of a link, if there is a value for it and it has none yet.
    pub fn with(mut self, key: &str, value: Option<&str>) -> Address {
        let field = match key.trim().to_ascii_lowercase().as_str() {
            "game" => &mut self.game,
            "deal" => &mut self.deal,
            "day" => &mut self.day,
            "deck" => &mut self.deck,
            "passes" => &mut self.passes,
            "scoring" => &mut self.scoring,
            "moves" => &mut self.moves,
            "beat" => &mut self.beat,
            "play" => &mut self.play,
            _ => {
                self.ignored.push(Excerpt::from(key).to_string());
                self.ignored.truncate(MOST_IGNORED);
                return self;
            }
        };
        *field = field.take().or(value.map(str::to_owned));
        self
    }

    /// Finds the deal in a typed number, or in anything that Baize shares: a link, a result, or a
    /// deal's name. Only a game's own name is read as a word, so the rest may be in any language.
    pub(crate) fn in_text(text: &str) -> Result<Address, Error> {
        if text.chars().nth(LONGEST_PASTE).is_some() {
            return Err(DealNumberError::TooLong.into());
        }
        let words: Vec<&str> = text.split(is_blank).filter(|word| !word.is_empty()).collect();
        if let Some(linked) = words.iter().find_map(|word| Address::in_link(word)) {
            return Ok(linked);
        }
        let (pairs, words): (Vec<_>, _) = words.into_iter().partition(|word| {
            word.split_once('=')
                .is_some_and(|(key, _)| ["beat", "deck", "passes", "scoring"].contains(&key))
        });
        let (game, words) = split_off_game(words);
        let found = Address::default().with("game", game.map(|game| game.rules().id));
        let pairs = pairs.into_iter().filter_map(|word| word.split_once('='));
        let found = pairs.fold(found, |found, (key, value)| found.with(key, Some(bare(value))));
        if found.deck.is_some() {
            return Ok(found);
        }
        let is_day = |word: &&str| word.parse::<Date>().is_ok();
        if let Some(day) = words.iter().map(|word| bare(word)).find(is_day) {
            return Ok(found.with("day", Some(day)));
        }
        let marked =
            words.iter().rev().find_map(|word| Some(bare(word.split_once(['#', '＃'])?.1)));
        let is_word =
            |word: &&&str| !word.contains(char::is_numeric) && word.contains(char::is_alphabetic);
        let mut rest: Vec<&str> =
            words.iter().skip_while(|it| is_word(it) || **it == "№").copied().collect();
        // German, Dutch and Turkish name the level after the number. One bare word there, as in
        // `5 million`, may be meant as part of it.
        let after = rest.iter().rev().take_while(is_word).count();
        if after > 1 || rest.last().is_some_and(|word| word.starts_with('(')) {
            rest.truncate(rest.len() - after);
        }
        let after_words = rest.join(" ");
        match marked.filter(|number| !number.is_empty() && words.iter().any(|word| is_word(&word)))
        {
            Some(number) => Ok(found.with("deal", Some(number))),
            None if !after_words.is_empty() => Ok(found.with("deal", Some(&after_words))),
            None if game.is_some() => Ok(found),
            // The reader of numbers will name the first thing that is wrong.
            None => Ok(found.with("deal", Some(text))),
        }
    }

    fn in_link(word: &str) -> Option<Address> {
        let query = word.split_once('?')?.1.split('#').next()?;
        let address = Address::from_query(bare(query));
        [&address.game, &address.deal, &address.day, &address.deck, &address.play]
            .iter()
            .any(|it| it.is_some())
            .then_some(address)
    }
}

/// A word without the punctuation of the sentence around it. A deck may end in a suit.
fn bare(word: &str) -> &str {
    word.trim_matches(|c: char| !c.is_alphanumeric() && !('♠'..='♧').contains(&c))
}

/// Takes out the words that name a game, as `Klondike Turn 3`, `Spider 2 suits` or `Agnes Bernauer` do.
fn split_off_game(mut words: Vec<&str>) -> (Option<Game>, Vec<&str>) {
    const FILLERS: [&str; 3] = ["turn", "suit", "suits"];
    for length in (1..=3).rev() {
        for start in 0..(words.len() + 1).saturating_sub(length) {
            let name = words[start..start + length].iter().map(|word| bare(word));
            let is_filler = |word: &&str| FILLERS.iter().any(|it| word.eq_ignore_ascii_case(it));
            let name: String = name.filter(|word| !is_filler(word)).collect();
            if let Ok(game) = name.parse() {
                words.drain(start..start + length);
                return (Some(game), words);
            }
        }
    }
    (None, words)
}

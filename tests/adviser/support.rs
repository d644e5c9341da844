use baize_engine::adviser::{Advice, Choice, Seen, advise};
use baize_engine::{Card, CardSet, Deck, Game, Move, Pile, Table};

use crate::positions::Dice;

/// Far below the app's budget: these tests are of conduct, and the benchmark is of strength.
pub const QUICK: u64 = 10_000;

/// A game in progress, with a record of its own of what has been face up.
#[derive(Clone)]
pub struct Sitting {
    pub deal: Table,
    pub table: Table,
    pub moves: Vec<Move>,
    pub shown: CardSet,
}

impl Sitting {
    pub fn numbered(game: Game, number: u32) -> Sitting {
        Sitting::at(Table::deal(game, &Deck::numbered(number)))
    }

    pub fn at(deal: Table) -> Sitting {
        Sitting { shown: face_up(&deal).collect(), table: deal.clone(), deal, moves: Vec::new() }
    }

    /// Returns whether the move showed an unseen card.
    pub fn play(&mut self, next: Move) -> bool {
        self.table.play(next).unwrap_or_else(|error| panic!("{error} after {:?}", self.moves));
        self.moves.push(next);
        face_up(&self.table).filter(|&card| self.shown.insert(card)).count() > 0
    }

    pub fn play_all(&mut self, moves: &[Move]) {
        for &next in moves {
            self.play(next);
        }
    }

    pub fn wander(&mut self, dice: &mut Dice, moves: usize) {
        for _ in 0..moves {
            if let Some(next) = dice.any_move(&self.table) {
                self.play(next);
            }
        }
    }

    pub fn is_stock_unseen(&self) -> bool {
        self.table.cards(Pile::Stock).iter().any(|&card| !self.shown.contains(card))
    }

    pub fn seen(&self) -> Seen {
        Seen::new(&self.deal, &self.moves).expect("the moves are legal")
    }

    pub fn advice(&self) -> Advice {
        advise(&self.seen(), QUICK, &|| false).expect("it was not cancelled")
    }

    pub fn best(&self) -> Choice {
        self.advice().best.expect("the game can go on")
    }
}

fn face_up(table: &Table) -> impl Iterator<Item = Card> {
    table
        .rules()
        .piles()
        .flat_map(|pile| table.cards(pile)[table.face_down(pile)..].iter().copied())
}

/// Numbered deals, left at every stage: advised for a while, and then played at random.
pub fn sittings(game: Game, count: u32) -> impl Iterator<Item = (u32, Sitting)> {
    (0..count).map(move |number| {
        let (mut sitting, mut dice) = (Sitting::numbered(game, number), Dice::new(number));
        let choices = if game == Game::AgnesBernauer { 4 } else { 45 };
        for _ in 0..dice.below(choices) {
            match sitting.advice().best {
                Some(best) if !sitting.table.is_won_by(&best.moves) => {
                    sitting.play_all(&best.moves)
                }
                _ => break,
            }
        }
        let moves = dice.below(3) * dice.below(20);
        sitting.wander(&mut dice, moves);
        (number, sitting)
    })
}

/// The same numbered game as far as its player can tell, with the unseen cards dealt afresh.
pub fn with_unseen_shuffled(sitting: &Sitting, number: u32, dice: &mut Dice) -> Sitting {
    let mut cards = Deck::numbered(number).cards().to_vec();
    let places: Vec<usize> = (0..52).filter(|&at| !sitting.shown.contains(cards[at])).collect();
    for last in 1..places.len() {
        cards.swap(places[last], places[dice.below(last + 1)]);
    }
    let deck = cards.iter().map(|card| format!("{card} ")).collect::<String>().parse().unwrap();
    let mut twin = Sitting::at(Table::deal(*sitting.deal.rules(), &deck));
    twin.play_all(&sitting.moves);
    twin
}

pub fn moves(text: &str) -> Vec<Move> {
    text.split_whitespace().map(|word| word.parse().expect("a move")).collect()
}

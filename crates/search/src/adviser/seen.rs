//! All that the adviser is told.

use serde::{Deserialize, Serialize};

use super::position::{Picture, Position, shows_a_card};
use crate::explain::{self, Drawback, Goal, Milestone};
use baize_rules::{Card, IllegalMove, Move, Pile, Reason, Shift, Step, Table};

/// What a player with a perfect memory knows of a game. It holds no unseen card's place and no
/// deal number, so two games that have looked the same are equal.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked")]
pub struct Seen {
    /// The position in which a card last showed.
    start: Picture,
    /// The moves since then.
    moves: Vec<Move>,
}

#[derive(Deserialize)]
struct Unchecked {
    start: Picture,
    moves: Vec<Move>,
}

impl TryFrom<Unchecked> for Seen {
    type Error = &'static str;

    fn try_from(Unchecked { start, moves }: Unchecked) -> Result<Seen, Self::Error> {
        let mut position = start.position().ok_or("no table looks like these piles")?;
        for &next in &moves {
            let step = position.table.play(next).map_err(|_| "a move is not legal")?;
            if shows_a_card(step, position.is_stock_unseen) {
                return Err("a move shows a card that has not been seen");
            }
        }
        Ok(Seen { start, moves })
    }
}

impl Seen {
    /// What has been seen once `moves` are played from `deal`, whose stock counts as unseen.
    pub fn new(deal: &Table, moves: &[Move]) -> Result<Seen, IllegalMove> {
        let mut table = deal.clone();
        let mut is_stock_unseen = !table.cards(Pile::Stock).is_empty();
        let mut steps_since = Vec::new();
        for &next in moves {
            match play(&mut table, &mut is_stock_unseen, next)? {
                (_, true) => steps_since.clear(),
                (step, false) => steps_since.push(step),
            }
        }
        steps_since.iter().rev().for_each(|&step| table.undo(step));
        let moves = moves[moves.len() - steps_since.len()..].to_vec();
        Ok(Seen { start: Picture::of(&table, is_stock_unseen), moves })
    }

    /// What is seen after more moves. `None` if one is not legal, or would show a card.
    pub fn then(&self, moves: &[Move]) -> Option<Seen> {
        let moves = [&self.moves, moves].concat();
        Unchecked { start: self.start.clone(), moves }.try_into().ok()
    }

    /// The cards that have not been seen.
    pub fn unseen(&self) -> Vec<Card> {
        self.after(0).unseen
    }

    /// What each move of a choice is for. `None` unless it is one.
    pub fn reasons(&self, choice: &[Move]) -> Option<Vec<Reason>> {
        let (&last, earlier) = choice.split_last()?;
        self.then(earlier)?.now().table.play(last).ok()?;
        Some(explain::reasons(&self.now(), choice))
    }

    /// Whether a move shows a card, or cannot be reversed. No other can change the chance.
    pub fn is_decisive(&self, next: Move) -> bool {
        self.decisive_part(&[next]) == 1
    }

    /// How many of `moves` there are up to the first that shows a card, or else the last that is
    /// decisive. They must be legal.
    pub fn decisive_part(&self, moves: &[Move]) -> usize {
        let (Position { mut table, is_stock_unseen, .. }, mut part) = (self.now(), 0);
        for (count, &next) in (1..).zip(moves) {
            part = if is_lasting(&table, next) { count } else { part };
            if table.play(next).is_ok_and(|step| shows_a_card(step, is_stock_unseen)) {
                return count;
            }
        }
        if table.is_won() { moves.len() } else { part }
    }

    /// The table, with stand-ins for the unseen cards.
    pub fn table(&self) -> Table {
        self.now().table
    }

    /// What a choice is for.
    pub fn goal(&self, choice: &[Move]) -> Option<Goal> {
        Goal::of(&self.now(), choice)
    }

    /// What it achieves on the way.
    pub fn milestones(&self, choice: &[Move]) -> Vec<Milestone> {
        Milestone::along(&self.table(), choice)
    }

    /// What `played` does that the `better` choice does not, if that can be told.
    pub fn drawback(&self, played: Move, better: &[Move]) -> Option<Drawback> {
        Drawback::of(&self.now(), played, better)
    }

    /// Which move of a choice is its point. Draws and safe cards only lead to it.
    pub fn point(&self, choice: &[Move]) -> Option<usize> {
        let reasons = self.reasons(choice)?;
        let is_telling =
            |&at: &usize| choice[at] != Move::Draw && reasons[at] != Reason::SafeToFoundation;
        Some((0..choice.len()).find(is_telling).unwrap_or(choice.len() - 1))
    }

    pub(super) fn start(&self) -> &Picture {
        &self.start
    }

    pub(crate) fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub(crate) fn now(&self) -> Position {
        self.after(self.moves.len())
    }

    /// The position after this many of [`Seen::moves`].
    pub(crate) fn after(&self, moves: usize) -> Position {
        let mut position = self.start.position().expect("the picture is of a table");
        for &next in &self.moves[..moves] {
            position.table.play(next).expect("the moves were checked");
        }
        position
    }

    /// How many of [`Seen::moves`] there are up to the last that other moves cannot reverse.
    pub(crate) fn moves_to_last_progress(&self) -> usize {
        Seen { start: self.start.clone(), moves: Vec::new() }.decisive_part(&self.moves)
    }
}

/// Which of the moves, played from `deal`, show a card that had not been seen.
pub fn reveals(deal: &Table, moves: &[Move]) -> Result<Vec<usize>, IllegalMove> {
    let (mut table, mut found) = (deal.clone(), Vec::new());
    let mut is_stock_unseen = !table.cards(Pile::Stock).is_empty();
    for (at, &next) in moves.iter().enumerate() {
        found.extend(play(&mut table, &mut is_stock_unseen, next)?.1.then_some(at));
    }
    Ok(found)
}

/// Makes a move, and tells whether it showed a card.
fn play(
    table: &mut Table,
    is_stock_unseen: &mut bool,
    next: Move,
) -> Result<(Step, bool), IllegalMove> {
    let step = table.play(next)?;
    let is_new = shows_a_card(step, *is_stock_unseen);
    *is_stock_unseen &= !table.cards(Pile::Stock).is_empty();
    Ok((step, is_new))
}

/// Whether other moves cannot reverse this one. False for a hop between equal places, a trade with a
/// foundation that gives cards back, and a draw in a pass that will come again.
pub(crate) fn is_lasting(table: &Table, next: Move) -> bool {
    let rules = table.rules();
    let Some(Shift { card, from, index, to }) = table.shift_of(next) else {
        let waste = table.cards(Pile::Waste).len();
        return rules.turn().filter(|_| rules.stock_comes_round()).is_none_or(|turn| {
            !waste.is_multiple_of(turn.into()) && !table.cards(Pile::Stock).is_empty()
        });
    };
    match (from, index) {
        _ if rules.repeats_faces()
            && table.after(&[next]).is_some_and(|it| it.cards_home() > table.cards_home()) =>
        {
            true
        }
        _ if to.is_home() && !rules.foundations_return() => true,
        (Pile::Foundation(_) | Pile::FreeCell(_), _) => false,
        (Pile::Column(_), 0) => table.gap_rank().is_some_and(|rank| rank != card.rank()),
        (column @ Pile::Column(_), place) => {
            place == table.face_down(column)
                || !table.builds_on(card, table.cards(column)[place - 1])
        }
        _ => true,
    }
}

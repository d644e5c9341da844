//! The cards of every pile, end to end, so that a table is small and quick to copy.

use std::hash::{Hash, Hasher};
use std::ops::Range;

use crate::deck::MOST_CARDS;
use crate::{Card, Pile, Rank, Suit};

#[derive(Clone)]
pub(super) struct Piles {
    faces: [Card; MOST_CARDS],
    /// Each card's identity, beside its face.
    ids: [u8; MOST_CARDS],
    /// Where each pile starts, and then where the last ends.
    starts: [u8; Pile::COUNT + 1],
}

impl Piles {
    pub const EMPTY: Piles = Piles {
        faces: [Card::new(Rank::ACE, Suit::Clubs); MOST_CARDS],
        ids: [0; MOST_CARDS],
        starts: [0; Pile::COUNT + 1],
    };

    pub fn count(&self) -> usize {
        self.starts[Pile::COUNT].into()
    }

    pub fn faces(&self, pile: Pile) -> &[Card] {
        &self.faces[self.range(pile)]
    }

    pub fn faces_mut(&mut self, pile: Pile) -> &mut [Card] {
        let range = self.range(pile);
        &mut self.faces[range]
    }

    pub fn ids(&self, pile: Pile) -> &[u8] {
        &self.ids[self.range(pile)]
    }

    /// The first card with this face: its pile, and its place there.
    pub fn find(&self, face: Card) -> Option<(Pile, usize)> {
        self.faces[..self.count()].iter().position(|&it| it == face).map(|at| self.place(at))
    }

    pub fn find_id(&self, id: u8) -> Option<(Pile, usize)> {
        self.ids[..self.count()].iter().position(|&it| it == id).map(|at| self.place(at))
    }

    fn place(&self, at: usize) -> (Pile, usize) {
        let pile = self.starts.partition_point(|&start| usize::from(start) <= at) - 1;
        (Pile::at(pile), at - usize::from(self.starts[pile]))
    }

    /// Puts new cards on a pile. Their identities count on from the cards already added.
    pub fn add(&mut self, pile: Pile, faces: &[Card]) {
        let (count, end) = (self.count(), self.range(pile).end);
        for (at, &face) in (count..).zip(faces) {
            (self.faces[at], self.ids[at]) = (face, at as u8);
        }
        self.rotate_right(end..count + faces.len(), faces.len());
        self.starts[pile.index() + 1..].iter_mut().for_each(|start| *start += faces.len() as u8);
    }

    /// Moves the top `count` cards as one, keeping their order.
    pub fn shift(&mut self, from: Pile, to: Pile, count: u8) {
        let (from_end, to_end, cards) = (self.range(from).end, self.range(to).end, count.into());
        let (from, to) = (from.index(), to.index());
        if from < to {
            self.rotate_right(from_end - cards..to_end, to_end - from_end);
            self.starts[from + 1..=to].iter_mut().for_each(|start| *start -= count);
        } else {
            self.rotate_right(to_end..from_end, cards);
            self.starts[to + 1..=from].iter_mut().for_each(|start| *start += count);
        }
    }

    /// Reverses the order of the top `count` cards.
    pub fn reverse_top(&mut self, pile: Pile, count: u8) {
        let end = self.range(pile).end;
        self.faces[end - usize::from(count)..end].reverse();
        self.ids[end - usize::from(count)..end].reverse();
    }

    fn rotate_right(&mut self, range: Range<usize>, by: usize) {
        self.faces[range.clone()].rotate_right(by);
        self.ids[range].rotate_right(by);
    }

    fn range(&self, pile: Pile) -> Range<usize> {
        self.starts[pile.index()].into()..self.starts[pile.index() + 1].into()
    }
}

/// Two cards with one face can change places, and the position is the same.
impl PartialEq for Piles {
    fn eq(&self, other: &Piles) -> bool {
        (self.starts, self.faces) == (other.starts, other.faces)
    }
}

impl Eq for Piles {}

impl Hash for Piles {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.starts, &self.faces[..self.count()]).hash(hasher);
    }
}

impl std::fmt::Debug for Piles {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let piles = Pile::all().map(|pile| (pile.to_string(), self.faces(pile)));
        f.debug_map().entries(piles.filter(|(_, faces)| !faces.is_empty())).finish()
    }
}

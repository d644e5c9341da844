//! The positions that a search has gone through, and the moves that wait to be tried from them.

use std::collections::BinaryHeap;

use baize_rules::Move;

use super::board::{Action, Board, Boards};

pub struct Node {
    pub board: Board,
    /// What the moves that led here are charged.
    pub toll: f32,
    parent: Option<(u32, Move)>,
}

/// The best is taken first, and among equals the latest.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Waiting {
    rank: i32,
    pub parent: u32,
    /// `None` for a deal.
    pub action: Option<Action>,
    pub is_lasting: bool,
}

pub type Queue = BinaryHeap<Waiting>;

impl Waiting {
    pub fn new(worth: f32, parent: u32, action: Option<Action>, is_lasting: bool) -> Waiting {
        Waiting { rank: (worth * 4096.0) as i32, parent, action, is_lasting }
    }
}

pub struct Tree<'a> {
    pub boards: Boards<'a>,
    pub nodes: Vec<Node>,
}

impl<'a> Tree<'a> {
    pub fn new((boards, board): (Boards<'a>, Board)) -> Tree<'a> {
        Tree { boards, nodes: vec![Node { board, toll: 0.0, parent: None }] }
    }

    pub fn add(&mut self, parent: u32, made: Move, board: Board, toll: f32) -> u32 {
        let toll = self.nodes[parent as usize].toll + toll;
        self.nodes.push(Node { board, toll, parent: Some((parent, made)) });
        self.nodes.len() as u32 - 1
    }

    pub fn play(&mut self, parent: u32, action: Action, toll: f32) -> u32 {
        let from = self.board(parent);
        let (made, board) = (self.boards.written(&from, action), self.boards.after(&from, action));
        self.add(parent, made, board, toll)
    }

    pub fn board(&self, node: u32) -> Board {
        self.nodes[node as usize].board
    }

    pub fn moves_to(&self, node: u32) -> Vec<Move> {
        let parent = |node: u32| self.nodes[node as usize].parent;
        let back = std::iter::successors(parent(node), |&(node, _)| parent(node));
        let mut moves: Vec<Move> = back.map(|(_, made)| made).collect();
        moves.reverse();
        moves
    }
}

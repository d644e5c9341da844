//! How much work a position seems to have left. It orders the searches, and prunes nothing.

use super::board::{Board, Cards, Id, LANE, parents};

#[derive(Debug, Clone, Copy)]
pub struct Weights {
    /// For a card that lies on one that it does not fit.
    misfit: i32,
    /// For a card that lies over a lower one: if it is a misfit too, and if the two are of a suit.
    blocking_misfit: i32,
    suit_blocker: i32,
    /// For each rank between a card and the lowest under it.
    margin: i32,
    /// For each rank between the first card of a column and a King.
    low_floor: i32,
    /// For each card that lies over one that a foundation wants.
    cover: i32,
    filled_cell: i32,
    filled_column: i32,
    /// For each move that led here.
    pub each_move: i32,
    /// Taken off if some misfit can move onto a card, and if some card in a cell can.
    loose_misfit: i32,
    loose_cell: i32,
    /// For each card in a cell, by its rank; and more for a King.
    cell_rank: i32,
    cell_king: i32,
    /// For a misfit that lies over a card that it could go on.
    parent_blocker: i32,
    /// For a misfit, by its rank.
    misfit_rank: i32,
    /// When no cell or column is free.
    jammed: i32,
}

impl Weights {
    /// For the fewest states to any win.
    pub const SOLVING: Weights = Weights {
        misfit: 395,
        blocking_misfit: 152,
        suit_blocker: 0,
        margin: 12,
        low_floor: 40,
        cover: 98,
        filled_cell: 535,
        filled_column: 510,
        each_move: 252,
        loose_misfit: 295,
        loose_cell: 10,
        cell_rank: 30,
        cell_king: 90,
        parent_blocker: 70,
        misfit_rank: 11,
        jammed: 460,
    };

    /// For the fewest moves.
    pub const SHORTENING: Weights = Weights {
        misfit: 400,
        blocking_misfit: 154,
        suit_blocker: 46,
        margin: 25,
        low_floor: 12,
        cover: 125,
        filled_cell: 405,
        filled_column: 640,
        each_move: 0,
        loose_misfit: 125,
        loose_cell: -148,
        cell_rank: 39,
        cell_king: 40,
        parent_blocker: 58,
        misfit_rank: 19,
        jammed: 195,
    };

    pub fn of_cell(&self, card: Id) -> i32 {
        let rank = i32::from(card / 4);
        self.filled_cell + rank * self.cell_rank + i32::from(rank == 12) * self.cell_king
    }

    /// Of a card in a column, with the cards that lie `beneath` it.
    pub fn of_card(&self, card: Id, is_built: bool, beneath: Cards) -> i32 {
        let rank = i32::from(card / 4);
        if beneath == 0 {
            return self.low_floor * (12 - rank);
        }
        let margin = (rank - beneath.trailing_zeros() as i32 / 4).max(0);
        let blocks_its_suit = beneath & LANE << (card % 4) & ((1 << card) - 1) != 0;
        let blocks_a_parent = beneath & parents(card) != 0;
        let as_misfit = self.misfit
            + rank * self.misfit_rank
            + i32::from(margin > 0) * self.blocking_misfit
            + i32::from(blocks_a_parent) * self.parent_blocker;
        i32::from(!is_built) * as_misfit
            + i32::from(blocks_its_suit) * self.suit_blocker
            + margin * self.margin
    }

    pub fn effort(&self, board: &Board) -> i32 {
        let (gaps, placed) = (board.gaps() as i32, board.placeable());
        board.disorder + board.cover * self.cover
            - gaps * self.filled_column
            - i32::from(placed & board.end_cards & board.misfits != 0) * self.loose_misfit
            - i32::from(placed & board.cells != 0) * self.loose_cell
            + i32::from(gaps == 0 && board.free_cells() == 0) * self.jammed
    }
}

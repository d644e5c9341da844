//! The list of one game's recent games.

use serde::Serialize;
use ts_rs::TS;

use crate::Deal;
use crate::Game;
use crate::app::kept_review;
use crate::app::{Answer, App};
use crate::data::key;
use crate::data::{Ending, Kept, Ledger, Outcome, RECENT_GAMES};

#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct RecentGame {
    /// Names it to `resume_game`. `None` if only its result is kept, and not its moves.
    pub id: Option<u32>,
    pub deal: Deal,
    pub ending: Ending,
    pub coached: bool,
    pub moves: u32,
    pub elapsed_ms: u64,
    /// Unix time, in milliseconds.
    pub left_at: u64,
    pub can_resume: bool,
    /// It has a move to review.
    pub can_review: bool,
    /// Once it has been reviewed.
    pub accuracy: Option<u8>,
    pub is_never_winnable: bool,
}

/// How many results a Reset cleared.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
pub struct Tally {
    pub won: u32,
    pub lost: u32,
}

impl App {
    pub(crate) fn recent_games(&self, game: Game) -> Answer {
        let ledger = self.data.ledger(game);
        let kept: Vec<Kept> = ledger.left_games(self.now.unix_ms).collect();
        let counted: Vec<Outcome> = kept.iter().filter_map(Kept::outcome).collect();
        let mut games: Vec<RecentGame> =
            kept.iter().map(|kept| RecentGame::of(kept, ledger)).collect();
        let results = ledger.statistics().recent.into_iter().filter(|game| !counted.contains(game));
        games.extend(
            results
                .take(RECENT_GAMES.saturating_sub(games.len()))
                .map(|result| RecentGame::of_result(result, ledger)),
        );
        games.sort_by_key(|game| std::cmp::Reverse(game.left_at));

        let cleared = ledger.before_reset();
        let cleared =
            cleared.map(|cleared| Tally { won: cleared.statistics.won, lost: cleared.lost() });
        Answer::RecentGames { games, cleared }
    }
}

impl RecentGame {
    fn of(kept: &Kept, ledger: &Ledger) -> RecentGame {
        let moves = kept.game.played().unwrap_or_default();
        RecentGame {
            id: Some(kept.id()),
            deal: kept.game.deal,
            ending: kept.ending,
            coached: kept.game.coached,
            moves: kept.game.move_count,
            elapsed_ms: kept.game.elapsed_ms,
            left_at: kept.left_at,
            can_resume: !kept.game.won,
            can_review: !moves.is_empty(),
            accuracy: kept_review(ledger, kept.game.deal, &moves)
                .map(|(review, _)| review.accuracy()),
            is_never_winnable: ledger.is_never_winnable(key(kept.game.deal)),
        }
    }

    fn of_result(
        Outcome { deal, won, coached, moves, elapsed_ms, ended_at }: Outcome,
        ledger: &Ledger,
    ) -> RecentGame {
        let ending = if won { Ending::Won } else { Ending::GivenUp };
        RecentGame {
            id: None,
            deal,
            ending,
            coached,
            moves,
            elapsed_ms,
            left_at: ended_at,
            can_resume: false,
            can_review: false,
            accuracy: None,
            is_never_winnable: ledger.is_never_winnable(key(deal)),
        }
    }
}

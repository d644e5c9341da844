//! The questions that peek, and their answers. The solver sees every card, so they mark the deal.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::proofs::KnownWin;
use crate::Reason;
use crate::app::{Answer, App, Asked, Cause, Error, Job, Pointer, Thought, Verdict};
use crate::explain::reason;
use crate::player::{Aid, Id, Mark};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub enum Question {
    /// The live indicator's "can I still win?". Before the first move it does not mark the game.
    Glance,
    CanWin,
    WinningMove,
    Mistake,
    /// After a win: how short a win can be found from the deal?
    Compare,
}

impl Question {
    /// A line that will be shown is worth the time that it takes to tidy.
    pub(crate) fn needs_a_short_line(self) -> bool {
        !matches!(self, Question::Glance | Question::CanWin)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum PeekSays {
    Winnable,
    Lost,
    /// The search ended without a proof either way.
    Unknown,
    Advice {
        pointer: Pointer,
        reason: Reason,
        moves_left: usize,
    },
    /// `losing` was played after `at` moves, where `winning` wins.
    Mistake {
        at: usize,
        losing: Pointer,
        winning: Pointer,
        reason: Reason,
    },
    NeverWinnable,
    Compared {
        moves: usize,
    },
}

impl App {
    pub(crate) fn ask(&mut self, question: Question, effort: u8) -> Result<Answer, Error> {
        let play = self.play();
        match question {
            Question::Compare if play.is_won() => {}
            Question::Compare => return Err(Error::unavailable("the game is not won yet")),
            _ => play.refuse_if_won()?,
        }
        Ok(match self.recall(question) {
            Some(says) => self.tell(question, says),
            None => Answer::Job { job: self.job(question, effort) },
        })
    }

    /// Marks the deal if these words give away something of its hidden cards. A glance before the
    /// first move tells no more than asking for a winnable deal does.
    fn tell(&mut self, question: Question, says: PeekSays) -> Answer {
        let is_help = !matches!(says, PeekSays::Unknown | PeekSays::Compared { .. });
        let is_free = question == Question::Glance && !self.play().can_be_resumed();
        if is_help && !is_free {
            self.mark_peeked();
        }
        Answer::Peek { says }
    }

    /// Marks the deal if the view carries a verdict that the live indicator will show.
    pub(crate) fn mark_if_indicated(&mut self) {
        let play = self.play();
        if self.settings().live_coach
            && !self.settings().live_chance
            && play.can_be_resumed()
            && self.proofs.verdict(play.history()).is_some()
        {
            self.mark_peeked();
        }
    }

    pub(crate) fn mark_peeked(&mut self) {
        let deal = self.play().deal();
        if deal.game.rules().hides_nothing() {
            self.note_aid(Aid::Advice);
        } else if self.player.data().own.peeked_at(deal).is_none() {
            // An import's mark would go if that were taken back.
            let at = self.stamp();
            self.player.mark(Id::of_cards(deal), Mark::Peek(at));
        }
    }

    fn job(&self, question: Question, effort: u8) -> Job {
        let history = self.play().history();
        let played = history.played().to_vec();
        let (moves, win) = match question {
            Question::Compare => (Vec::new(), Some(played)),
            _ => (played, self.proofs.win(history)),
        };
        let asked = Asked { question, position: self.position };
        Job::Think { asked, deal: self.play().deal(), moves, win, effort }
    }

    pub(crate) fn take_thought(&mut self, asked: Asked, thought: Thought) -> Result<Answer, Error> {
        let Asked { question, position } = asked;
        if position != self.position {
            return Ok(Answer::Outrun);
        }
        // A late answer must not replace the line that the player is being shown.
        if self.recall(question).is_none() {
            self.learn(thought, question)?;
        }
        Ok(self.tell(question, self.recall(question).unwrap_or(PeekSays::Unknown)))
    }

    /// Auto-play sits this move out: it would lead off the line.
    pub(crate) fn follow(&mut self) -> Result<(), Error> {
        let Some(PeekSays::Advice { pointer, .. }) = self.recall(Question::WinningMove) else {
            return Err(Error::unavailable("Peek has no move for this position"));
        };
        self.mark_peeked();
        self.step(Cause::Player, |play| play.play(pointer.r#move))
    }

    fn learn(&mut self, thought: Thought, question: Question) -> Result<(), Error> {
        let (deal, played) = (self.play().deal(), self.play().history().played());
        let cursor = played.len();
        let up_to = |from: u32| {
            played
                .get(..from as usize)
                .ok_or_else(|| Error::malformed("the finding is not of this game"))
        };
        match thought {
            Thought::Unknown => {}
            Thought::Lost { from } => self.proofs.lost_from = Some(up_to(from)?.len()),
            Thought::Wins { from, line } => {
                let moves = [up_to(from)?, &line].concat();
                if !deal.table().is_won_by(&moves) {
                    return Err(Error::malformed("the line does not win"));
                }
                let from = from as usize;
                if question == Question::Mistake && from < cursor {
                    self.proofs.lost_from = Some(from + 1);
                }
                self.proofs.known_win =
                    Some(KnownWin { moves, from, is_short: question.needs_a_short_line() });
            }
        }
        Ok(())
    }

    /// The answer, if what is already proved gives it.
    fn recall(&self, question: Question) -> Option<PeekSays> {
        let (history, proofs) = (self.play().history(), &self.proofs);
        match (question, proofs.verdict(history)) {
            (Question::Compare, _) => {
                let win = proofs.win_to_show(history).filter(|win| win.from == 0)?;
                Some(PeekSays::Compared { moves: win.moves.len() })
            }
            (_, None) => None,
            (Question::Mistake, Some(Verdict::Lost)) => self.recall_mistake(),
            (_, Some(Verdict::Lost)) => Some(PeekSays::Lost),
            (Question::WinningMove, Some(Verdict::Winnable)) => {
                let rest = proofs.win_to_show(history)?.rest(history)?;
                Some(PeekSays::Advice {
                    pointer: Pointer::of(history.table(), *rest.first()?),
                    reason: reason(history.table(), &rest),
                    moves_left: rest.len(),
                })
            }
            (_, Some(Verdict::Winnable)) => Some(PeekSays::Winnable),
        }
    }

    fn recall_mistake(&self) -> Option<PeekSays> {
        let Some(at) = self.proofs.lost_from?.checked_sub(1) else {
            return Some(PeekSays::NeverWinnable);
        };
        let history = self.play().history();
        let win = self.proofs.win_to_show(history).filter(|win| win.from == at)?;
        let played = history.played();
        let before = self.play().deal().after(&played[..at])?;
        Some(PeekSays::Mistake {
            at,
            losing: Pointer::of(&before, played[at]),
            winning: Pointer::of(&before, *win.line().first()?),
            reason: reason(&before, win.line()),
        })
    }
}

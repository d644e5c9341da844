//! The coach at the table. It sees only what the player has seen, and so leaves no mark.

use serde::Serialize;
use ts_rs::TS;

use super::Weighed;
use crate::adviser::{Advice, Choice, Seen, Weighing};
use crate::app::{Answer, App, Cause, Error, Job, Pointer, Weighs};
use crate::explain::{Goal, Milestone};
use crate::play::Play;
use crate::{Move, Reason, Table};

/// One way on from the present position.
#[derive(Debug, Clone, PartialEq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Way {
    pub goal: Goal,
    pub milestones: Vec<Milestone>,
    /// Its next move.
    pub next: Pointer,
    pub reason: Reason,
    /// What tells it from the ways before it: its first card move that none of them makes.
    pub key: Pointer,
    /// How many moves it has to go, up to one that shows a new card or wins.
    pub moves: usize,
    /// From 0 to 1.
    pub chance: f64,
    /// False for an alternative, also once the player has chosen to follow it.
    pub is_best: bool,
}

/// Each part serves only the position that it names, so no chance rests on what was asked before.
#[derive(Debug, Default)]
pub(crate) struct KeptAdvice {
    given: Option<(u32, Advice)>,
    /// What is left of the choice that the player is following, and whether it was the best.
    followed: Option<(u32, Choice, bool)>,
}

impl KeptAdvice {
    fn given(&self, position: u32) -> Option<&Advice> {
        self.given.as_ref().filter(|(at, _)| *at == position).map(|(_, advice)| advice)
    }

    /// Each with whether it is the best. An alternative that is being followed comes first.
    fn choices(&self, position: u32) -> Vec<(&Choice, bool)> {
        let followed = self.followed.as_ref().filter(|(at, ..)| *at == position);
        let followed = followed.map(|(_, choice, is_best)| (choice, *is_best));
        let Some(Advice { best, alternatives, .. }) = self.given(position) else {
            return followed.into_iter().collect();
        };
        let mut all: Vec<_> = best.iter().map(|it| (it, true)).collect();
        all.extend(alternatives.iter().map(|it| (it, false)));
        if let Some((own, false)) = followed.filter(|_| best.is_some()) {
            let same = all.iter().position(|(it, _)| it.moves == own.moves);
            let first = same.map_or((own, false), |at| all.remove(at));
            all.truncate(2);
            all.insert(0, first);
        }
        all
    }
}

pub(crate) fn seen_in(play: &Play) -> Seen {
    Seen::new(&play.deal().table(), play.history().played()).expect("the moves have been played")
}

impl App {
    pub(crate) fn advise(&self) -> Result<Answer, Error> {
        self.play().refuse_if_won()?;
        let (seen, table) = (seen_in(self.play()), self.play().table());
        let Some(advice) = self.advice.given(self.position) else {
            return Ok(Job::Advise { position: self.position, seen }.into());
        };
        let (mut ways, mut earlier) = (Vec::<Way>::new(), Vec::new());
        for (choice, is_best) in self.advice.choices(self.position) {
            let malformed = || Error::malformed("the advice is not for this position");
            ways.push(Way::of(&seen, table, choice, &earlier, is_best).ok_or_else(malformed)?);
            earlier.extend(&choice.moves);
        }
        let passed_up = advice.passed_up.as_ref();
        Ok(Answer::Advice {
            chance: advice.best.as_ref().map_or(0.0, |best| best.chance),
            ways,
            is_lost: advice.is_lost,
            passed_up: passed_up.and_then(|(next, it)| Weighed::of(&seen, &[*next], it)),
            moves: distinct_moves(table),
        })
    }

    pub(crate) fn take_advice(&mut self, advice: Advice, is_dead: bool) -> Result<Answer, Error> {
        self.advice.given = Some((self.position, advice));
        let answer = self.advise().inspect_err(|_| self.advice.given = None)?;
        self.take_outlook(is_dead);
        Ok(answer)
    }

    pub(crate) fn way(&self, way: usize) -> Result<(&Choice, bool), Error> {
        let found = self.advice.choices(self.position).get(way).copied();
        found.ok_or_else(|| Error::unavailable("the coach has no such move for this position"))
    }

    /// Auto-play sits this move out: it would lead off the plan.
    pub(crate) fn follow_advice(&mut self, way: usize) -> Result<(), Error> {
        let (mut choice, is_best) = self.way(way).map(|(it, is_best)| (it.clone(), is_best))?;
        let (next, _) = (choice.moves.remove(0), choice.reasons.remove(0));
        self.step(Cause::Player, |play| play.play(next))?;
        self.advice.followed =
            (!choice.moves.is_empty()).then_some((self.position, choice, is_best));
        Ok(())
    }

    pub(crate) fn why_not(&self, tried: Move) -> Result<Answer, Error> {
        self.play().clone().play(tried)?;
        let (position, seen) = (self.position, seen_in(self.play()));
        Ok(Job::Weigh { position, of: Weighs::Idea, seen, moves: vec![tried] }.into())
    }

    pub(crate) fn take_idea(&self, moves: &[Move], weighing: &Weighing) -> Result<Answer, Error> {
        let weighed = Weighed::of(&seen_in(self.play()), moves, weighing);
        let answer = weighed.map(|weighed| Answer::Weighed { weighed });
        answer.ok_or_else(|| Error::malformed("the weighing is not of this position"))
    }

    /// Only after a win, since whether the adviser wins tells something of the unseen cards.
    pub(crate) fn challenge_adviser(&self) -> Result<Answer, Error> {
        let job = Job::PlayOut { position: self.position, deal: self.play().deal() };
        let answer = self.play().is_won().then_some(Answer::Job { job });
        answer.ok_or_else(|| Error::unavailable("the game is not won"))
    }
}

impl Way {
    /// `None` unless the choice can be played. `earlier` has the moves of the ways before it.
    fn of(
        seen: &Seen,
        table: &Table,
        choice: &Choice,
        earlier: &[Move],
        is_best: bool,
    ) -> Option<Way> {
        let moves = &choice.moves;
        let is_new = |at: &usize| moves[*at] != Move::Draw && !earlier.contains(&moves[*at]);
        let key = (seen.point(moves)?..moves.len()).find(is_new).unwrap_or(moves.len() - 1);
        Some(Way {
            goal: seen.goal(moves).filter(|_| choice.reasons.len() == moves.len())?,
            milestones: seen.milestones(moves),
            next: Pointer::of(table, moves[0]),
            reason: choice.reasons[0],
            key: Pointer::of(&table.after(&moves[..key])?, moves[key]),
            moves: moves.len(),
            chance: choice.chance,
            is_best,
        })
    }
}

/// Every legal move, with one of each card's moves to places that are alike: two gaps, say.
fn distinct_moves(table: &Table) -> Vec<Pointer> {
    let mut all: Vec<_> =
        table.legal_moves().into_iter().map(|it| Pointer::of(table, it)).collect();
    all.dedup_by_key(|it| (it.card, it.from, it.onto, std::mem::discriminant(&it.to)));
    all
}

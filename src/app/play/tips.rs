//! What the app volunteers: the welcome's choice, why a move is refused, and a tip at its moment.

use crate::Level;
use crate::app::{Answer, App, Cause, Event, Job};
use crate::assist::{Obstacle, early_finishing_line, finishing_line, safe_move};
use crate::player::{Aid, Lesson, Lessons, Settings, Tip};
use crate::{Card, CardSet, Pile};

/// With this many safe cards waiting, sending them together saves real work.
const WORTH_SENDING: usize = 3;
/// A tip waits for this many moves, so that it never crowds the welcome or a fresh deal.
const SETTLED_IN: u32 = 6;
/// A game that is given up after this many moves was tried in earnest.
const IN_EARNEST: u32 = 20;

impl App {
    /// Classic changes nothing, so that a player who has data keeps every setting. Helpful also
    /// replaces an unchecked deal that the player has neither asked for nor touched.
    pub(crate) fn choose_style(&mut self, is_helpful: bool) -> Option<Job> {
        let mut settings = self.settings().clone();
        settings.welcomed = true;
        if is_helpful {
            settings.level.get_or_insert(Level::Winnable);
            (settings.expert_hints, settings.early_finish) = (true, true);
        }
        self.choose(settings);
        (is_helpful && self.dealt_blind_at == Some(self.position))
            .then(|| self.deal(self.own.deal().game))?
    }

    pub(crate) fn explain(
        &mut self,
        card: Card,
        id: Option<u8>,
        to: Option<Pile>,
    ) -> Option<Answer> {
        let table = self.play().table();
        let (from, index) = id.map_or_else(|| table.find(card), |id| table.place_of(id))?;
        let (obstacle, rules) = (Obstacle::of(table, from, index, to)?, *table.rules());
        let is_learned = Lesson::of(&obstacle)
            .is_some_and(|lesson| self.note_lesson(|lessons| lessons.slip(&rules, lesson)));
        Some(Answer::Refused { obstacle, is_learned })
    }

    /// Notes what a request has shown of the player, and adds a tip if its moment has come.
    pub(crate) fn teach(&mut self, answer: Option<&Answer>) {
        if let Some(&Event::Moved { cause: Cause::Player, to, count, .. }) = self.events.first() {
            let table = self.play().table();
            let (rules, fills_gap) = (*table.rules(), table.cards(to).len() == usize::from(count));
            let lesson = match to {
                Pile::Foundation(_) => Lesson::Foundation,
                _ if fills_gap => Lesson::Gap,
                _ => Lesson::Building,
            };
            self.note_lesson(|lessons| {
                [lesson, Lesson::Lifting].map(|it| lessons.keep(&rules, it))
            });
        }
        let settings = self.settings();
        let tips = [Tip::EarlyFinish, Tip::SendHome, Tip::Coach, Tip::Winnable, Tip::Daily];
        let may_tip = settings.welcomed && self.practice.is_none();
        let is_due = |&tip: &Tip| !settings.mentioned.has(tip) && self.would_help(tip, answer);
        if let Some(tip) = tips.into_iter().filter(|_| may_tip).find(is_due) {
            let mut settings = settings.clone();
            settings.mentioned.add(tip);
            self.choose(settings);
            self.events.push(Event::Tip { tip });
        }
        match answer {
            Some(Answer::Hint { .. }) => self.note_aid(Aid::Hints),
            Some(Answer::Advice { ways, .. }) if !ways.is_empty() => self.note_aid(Aid::Advice),
            _ => {}
        }
    }

    fn would_help(&self, tip: Tip, answer: Option<&Answer>) -> bool {
        let (play, settings) = (self.play(), self.settings());
        let has_played = matches!(
            self.events.first(),
            Some(
                Event::Moved { cause: Cause::Player, .. }
                    | Event::Drew { cause: Cause::Player, .. }
            )
        );
        match tip {
            Tip::SendHome | Tip::Coach if play.move_count() < SETTLED_IN => false,
            Tip::EarlyFinish => {
                has_played
                    && !self.settings().early_finish
                    && finishing_line(play.table()).is_none()
                    && early_finishing_line(play.table()).is_some()
            }
            Tip::SendHome => {
                has_played && finishing_line(play.table()).is_none() && self.has_cards_to_send()
            }
            Tip::Coach => {
                matches!(answer, Some(Answer::Hint { .. })) && self.record().aid == Aid::Hints
            }
            Tip::Winnable => {
                let is_loss =
                    |event: &Event| matches!(event, Event::GaveUp { moves: IN_EARNEST.., .. });
                // Nearly every deal can be won where any card fills a gap.
                play.table().gap_rank().is_some()
                    && settings.level.is_none()
                    && self.events.iter().any(is_loss)
            }
            Tip::Daily => {
                matches!(self.events.last(), Some(Event::Won))
                    && self.log().records(play.deal().game).all(|(_, it)| it.day.is_none())
            }
        }
    }

    fn has_cards_to_send(&self) -> bool {
        let mut table = self.play().table().clone();
        (0..WORTH_SENDING).all(|_| {
            safe_move(&table, CardSet::default()).is_some_and(|next| table.play(next).is_ok())
        })
    }

    /// Most moves teach nothing new, and are no reason to store the settings again.
    fn note_lesson<T>(&mut self, note: impl FnOnce(&mut Lessons) -> T) -> T {
        let mut lessons = self.settings().lessons;
        let result = note(&mut lessons);
        if lessons != self.settings().lessons {
            self.choose(Settings { lessons, ..self.settings().clone() });
        }
        result
    }

    pub(crate) fn note_aid(&mut self, aid: Aid) {
        if self.practice.is_none() {
            self.change_record(|record| record.aid = record.aid.max(aid));
        }
    }
}

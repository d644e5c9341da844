//! The one way in: which code answers each request.

use serde_json::{Map, Value};

use super::play::draft;
use super::{Answer, App, Error, Finding, Now, Request, Response, Weighs};
use crate::player::Settings;

type Answered = Result<Option<Answer>, Error>;

impl App {
    /// Carries out a request, or refuses it and changes nothing.
    pub fn respond(&mut self, request: Request, now: Now) -> Result<Response, Error> {
        self.advance(now);
        if self.puzzle().is_some_and(|puzzle| puzzle.bars(&request)) {
            return Err(Error::unavailable("that would spoil the puzzle"));
        }
        let answer = self.dispatch(request);
        if self.has_moved {
            self.keep_play();
        }
        let answer = answer?;
        self.glance_at_outlook();
        self.mark_if_indicated();
        self.teach(answer.as_ref());
        Ok(self.response(answer))
    }

    /// An arm that has an answer returns it.
    fn dispatch(&mut self, request: Request) -> Answered {
        match request {
            Request::View => return Ok(self.wanted_deal.take().map(Answer::from)),
            Request::Pause => {
                self.run_clock(false);
                return self.dispatch(Request::View);
            }
            Request::Resume => self.run_clock(true),

            Request::Play { r#move } => self.play_move(r#move)?,
            Request::Undo => self.undo()?,
            Request::Redo => self.redo()?,
            Request::Rewind { to } => self.rewind(to as usize)?,
            Request::SendHome => self.send_home(),
            Request::Finish => self.finish()?,
            Request::Hint => return self.hint().map(Some),
            Request::Explain { card, id, to } => return Ok(self.explain(card, id, to)),
            Request::PlayedMoves => {
                return Ok(Some(Answer::Moves { moves: self.play().history().played().to_vec() }));
            }
            Request::Look { along, at } => return self.look(along, at).map(Some),

            Request::NewDeal { game } => return Ok(self.new_deal(game).map(Answer::from)),
            Request::Open { game, deal, day, text } => {
                return Ok(self.open_typed(game, deal, day, text)?.map(Answer::from));
            }
            Request::OpenDeck { game, text } => self.open_deck(game, &text)?,
            Request::CheckDeck { game, text } => return draft(game, &text).map(Some),
            Request::Restart => self.restart(),
            Request::TakeBack => self.take_back()?,
            Request::ResumeGame { id, earlier } => self.resume_game(id, earlier.unwrap_or(0))?,
            Request::DealAgain { id } => self.deal_again(id)?,
            Request::ContinueLink => return self.continue_link().map(Some),

            Request::ChangeSettings { changes } => {
                let names_terms = changes.contains_key("scoring") || changes.contains_key("passes");
                self.change_settings(changes)?;
                return Ok(names_terms.then(|| self.follow_terms()).flatten().map(Answer::from));
            }
            Request::ChooseStyle { helpful } => {
                return Ok(self.choose_style(helpful).map(Answer::from));
            }

            Request::Overview { today } => return Ok(Some(self.overview(today))),
            Request::Calendar { game, today } => return Ok(Some(self.calendar(game, today))),
            Request::RecentGames { group, only, count } => {
                return Ok(Some(self.recent_games(group, only, count)));
            }
            Request::Prove => return Ok(self.proof_job().map(Answer::from)),
            Request::Progress { group } => return Ok(Some(self.progress(group))),
            Request::ResetStatistics { game } => self.reset(game),
            Request::TakeBackReset { game } => self.take_back_reset(game)?,
            Request::Import { settings } => self.import(settings.unwrap_or(false))?,
            Request::TakeBackImport => self.reverse_import(false)?,
            Request::RedoImport => self.reverse_import(true)?,
            Request::Imports => return Ok(Some(self.imports())),

            Request::Advise => return self.advise().map(Some),
            Request::FollowAdvice { way } => self.follow_advice(way)?,
            Request::WhyNot { r#move } => return self.why_not(r#move).map(Some),
            Request::Outlook => return Ok(self.outlook_job().map(Answer::from)),
            Request::ChallengeAdviser => return self.challenge_adviser().map(Some),
            Request::Ask { question, effort } => return self.ask(question, effort).map(Some),
            Request::Follow => self.follow()?,

            Request::Review { id } => return self.review(id).map(Some),
            Request::ReviewAgain => return self.review_answer().map(Some),
            Request::ReviewUnasked => return Ok(self.unasked_review_job().map(Answer::from)),
            Request::ReviewPosition { at } => return self.review_position(at).map(Some),
            Request::Practise { at } => self.practise(at)?,
            Request::LeavePractice => self.leave_practice(),
            Request::NextPuzzle { game } => return Ok(self.next_puzzle(game)),
            Request::WeighAttempt => return Ok(self.attempt_job().map(Answer::from)),
            Request::GiveUpPuzzle => self.close_puzzle(false)?,
            Request::PlayAnswer { moves } => self.play_answer(moves)?,

            Request::Conclude { finding } => return self.conclude(finding),
        }
        Ok(None)
    }

    fn conclude(&mut self, finding: Finding) -> Answered {
        Ok(match finding {
            Finding::Advised { position, .. }
            | Finding::Outlook { position, .. }
            | Finding::PlayedOut { position, .. }
            | Finding::Weighed { position, .. }
                if position != self.position =>
            {
                Some(Answer::Outrun)
            }
            Finding::Picked { deal, extras } => {
                self.take_deal(deal, &extras)?;
                None
            }
            Finding::NoDeal => return Err(Error::unavailable("no such deal was found")),
            Finding::WrongNumber => return Err(Error::DayAndDealDiffer),
            Finding::Thought { asked, thought } => Some(self.take_thought(asked, thought)?),
            Finding::Advised { advice, is_dead, .. } => Some(self.take_advice(advice, is_dead)?),
            Finding::Outlook { is_dead, .. } => {
                self.take_outlook(is_dead);
                None
            }
            Finding::Analysed { game, analysis } => Some(self.take_analysis(game, analysis)?),
            Finding::LookedBack { game, hindsight } => Some(self.take_hindsight(game, hindsight)?),
            Finding::PlayedOut { moves, .. } => Some(Answer::AdviserPlayed { moves }),
            Finding::Proved { proofs } => self.take_proofs(proofs).map(Answer::from),
            Finding::MadePuzzle { puzzle } => self.take_puzzle(puzzle),
            Finding::Weighed { of, moves, weighing, .. } => match of {
                Weighs::Idea => Some(self.take_idea(&moves, &weighing)?),
                Weighs::Attempt => self.take_attempt(moves, &weighing)?,
            },
        })
    }

    fn change_settings(&mut self, changes: Map<String, Value>) -> Result<(), Error> {
        self.choose(self.settings().with(changes).map_err(Error::malformed)?);
        Ok(())
    }

    pub(crate) fn choose(&mut self, settings: Settings) {
        self.player.choose(settings, self.now.unix_ms);
    }

    pub(crate) fn response(&mut self, answer: Option<Answer>) -> Response {
        Response { view: self.view(), events: std::mem::take(&mut self.events), answer }
    }
}

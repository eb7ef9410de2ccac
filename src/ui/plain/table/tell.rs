//! Tells what has happened, and what has changed in the view. Lines need no time to be acted out,
//! so of the beats only those that tell the story are used.

use super::{AwaitedReply, TableDialogue};
use crate::base::phrase::Phrase;
use crate::client::{Action, BeatKind, Cue, Notice, ScreenStatus, StoryLine};
use crate::game::{Choice, Seat};
use crate::ui::language::{say, sentence};
use crate::ui::plain::console::Flow;
use crate::ui::plain::describe;
use crate::ui::policy;
use crate::view::{
    Event, GameOutcome, GameView, Picture, Prompt, SeatView, Stage, Update, Waiting,
};

/// What has been said, so that it is not said again.
#[derive(Default)]
pub struct Said {
    pub status: Option<ScreenStatus>,
    prompt: Option<u64>,
    /// The seat whose turn was last introduced with the position, until another seat plays.
    turn: Option<Seat>,
    waiting: Option<Waiting>,
    /// Events were passed over, so the position is news.
    skipped: bool,
    help: bool,
    take_back: bool,
    opening: bool,
    outcome: bool,
    /// The offers that are made once each time that they open.
    offers: Vec<Action>,
    next_game: Option<Phrase>,
}

impl TableDialogue<'_> {
    pub(super) fn tell(&mut self, update: &Update) -> Flow {
        let before = self.flow.view().clone();
        let view = &update.view;
        self.tell_events(update)?;
        if let Some(notice) = self.flow.fresh_notice() {
            self.say(sentence(notice))?;
        }
        match &view.stage {
            Stage::Connecting { doing }
                if ![&before.stage, &Stage::default()].contains(&&view.stage) =>
            {
                self.say(format!("{}...", say(doing)))
            }
            Stage::Lobby(lobby) => self.tell_lobby(lobby, &before),
            Stage::Game(game) => match &game.outcome {
                Some(outcome) => self.tell_outcome(game, outcome),
                None if self.flow.is_left_to_bots() => Ok(()),
                None => self.tell_game(game),
            },
            _ => Ok(()),
        }
    }

    pub(super) fn tell_events(&mut self, update: &Update) -> Flow {
        for cue in self.flow.hear(update) {
            match (cue, update.view.game()) {
                (Cue::Notice(notice), _) => {
                    if matches!(notice, Notice::Failed(_)) {
                        self.awaits.take_if(|awaited| *awaited == AwaitedReply::Hint);
                    }
                    // A failure that is part of the story is told there.
                    let is_in_story = |event: &Event| {
                        event.picture.is_some() && notice == Notice::Failed(event.text.clone())
                    };
                    if !update.events.iter().any(is_in_story) {
                        self.say(notice)?;
                    }
                }
                (Cue::Ring, _) => self.plain.ring()?,
                (Cue::Beat(beat), Some(game)) => self.tell_act(beat.act, game)?,
                (Cue::Beat(_), None) | (Cue::CatchUp(_), _) => {}
            }
        }
        Ok(())
    }

    fn tell_act(&mut self, act: BeatKind, game: &GameView) -> Flow {
        match act {
            BeatKind::Begin { .. } => {
                self.said = Said { help: self.said.help, ..Said::default() };
                self.say(format!("\n{}", say!("term-full-stop", words = &game.rules.title)))?;
                self.plain
                    .console
                    .say_all(game.side_game.then(|| phrase!("plain-game-side-game-about")))
            }
            BeatKind::Tell { repeated: true, .. } => Ok(()),
            // Of what is past, only the opening and the ending are told.
            BeatKind::Tell { told, picture, past: true, .. }
                if self.said.opening && (told.seat.is_some() || picture.turn.is_some()) =>
            {
                self.said.skipped = true;
                Ok(())
            }
            BeatKind::Tell { told, picture, .. } => self.tell_line(&told, &picture, game),
            _ => Ok(()),
        }
    }

    fn tell_line(&mut self, told: &StoryLine, picture: &Picture, game: &GameView) -> Flow {
        self.say(&told.text)?;
        self.said.opening = true;
        self.said.turn.take_if(|turn| told.seat.is_some_and(|seat| seat != *turn));
        // A short position follows every step. A long one is told only before a turn and at the end.
        let shows_position = if picture.board.fits_in_a_line() {
            told.seat.is_some()
        } else {
            told.seat.is_none() && picture.turn.is_none()
        };
        if shows_position {
            self.say(describe::position(picture, &game.seats))?;
        }
        if !std::mem::replace(&mut self.said.help, true) && self.plain.config.auto.is_none() {
            self.say(say!("plain-game-help-offer"))?;
        }
        Ok(())
    }

    fn tell_game(&mut self, game: &GameView) -> Flow {
        if std::mem::take(&mut self.said.skipped) {
            self.say(say!("plain-game-story"))?;
            self.say(describe::position(&game.picture, &game.seats))?;
            self.said.turn = game.picture.turn;
        }
        if let Some(waiting) = &game.waiting {
            self.tell_waiting(waiting)?;
        }
        self.tell_offers(game)?;
        self.tell_status()?;
        // A prompt that was answered opens again if the answer is taken back.
        self.said.prompt.take_if(|said| game.tentative.is_some_and(|made| made.prompt == *said));
        // A roll that nobody asked for must not cut short the time for taking a move back.
        let is_held = self.rolls_itself
            && self.flow.forced_or_roll().is_some()
            && game.tentative.is_some_and(|made| !made.awaits_next);
        let prompt = game.prompt.as_ref().filter(|_| !is_held);
        if let Some(prompt) = prompt.filter(|prompt| self.said.prompt != Some(prompt.id)) {
            self.said.prompt = Some(prompt.id);
            self.said.waiting.take_if(|waiting| !waiting.offers_seat);
            self.tell_prompt(prompt, game)?;
        }
        if self.awaits == Some(AwaitedReply::Hint)
            && prompt.is_none_or(|prompt| prompt.hint.is_some())
        {
            self.awaits = None;
            if let Some((prompt, hint)) =
                prompt.and_then(|prompt| Some((prompt, prompt.hint.as_ref()?)))
            {
                self.plain.console.say_all(describe::hint(hint, prompt))?;
                self.ask_again()?;
            }
        }
        Ok(())
    }

    fn tell_offers(&mut self, game: &GameView) -> Flow {
        let offers = self.flow.offers();
        let before = std::mem::replace(&mut self.said.offers, offers.clone());
        if self.plain.config.auto.is_some() {
            return Ok(());
        }
        for action in offers.into_iter().filter(|action| !before.contains(action)) {
            match (action, game.timer) {
                (Action::TakeBack, _) if !std::mem::replace(&mut self.said.take_back, true) => {
                    self.say(say!("plain-prompt-take-back"))?
                }
                (Action::LetIn, _) => self.say(say!("plain-prompt-let-in"))?,
                (Action::Nudge, Some(timer)) => {
                    self.say(say!("plain-prompt-nudge", name = game.seats[timer.seat].name))?
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// What has become of the seats at this keyboard, once each time that it changes.
    pub(super) fn tell_status(&mut self) -> Flow {
        let status = self.flow.status();
        let is_news = std::mem::replace(&mut self.said.status, status.clone()) != status;
        match status.filter(|_| is_news && self.plain.config.auto.is_none()) {
            // The story has just said who is away.
            Some(ScreenStatus::SomeAway(_)) => self.say(say!("plain-prompt-back-name")),
            Some(status) => self.say_status(status),
            None => Ok(()),
        }
    }

    fn tell_waiting(&mut self, waiting: &Waiting) -> Flow {
        let is_quick = self.plain.config.auto.is_some() && !waiting.can_go_on;
        if is_quick || self.said.waiting.replace(waiting.clone()).as_ref() == Some(waiting) {
            return Ok(());
        }
        self.say(sentence(&waiting.text))?;
        if waiting.offers_seat {
            self.say(say!("plain-prompt-take-seat"))?;
        } else if waiting.can_go_on && self.flow.view().game().is_some_and(GameView::goes_on_aside)
        {
            self.say(say!("plain-prompt-go-on-side-game"))?;
        } else if waiting.can_go_on && self.has_stand_ins() {
            self.say(say!("plain-prompt-go-on-stand-in"))?;
        } else if waiting.can_go_on {
            self.say(say!("plain-prompt-go-on-forfeit"))?;
        }
        Ok(())
    }

    fn tell_prompt(&mut self, prompt: &Prompt, game: &GameView) -> Flow {
        if self.plain.config.auto.is_some() {
            return Ok(());
        }
        if let Some(only) = self.flow.forced() {
            self.choose(only)?;
            return self.say(Notice::OnlyMove);
        }
        let is_new_turn = self.said.turn.replace(prompt.seat) != Some(prompt.seat);
        if is_new_turn && !game.picture.board.fits_in_a_line() {
            self.say(format!(
                "\n{}",
                say!("plain-game-turn", name = game.seats[prompt.seat].name)
            ))?;
            self.say(describe::position(&game.picture, &game.seats))?;
        }
        if self.rolls_itself && self.flow.forced_or_roll() == Some(Choice::Roll) {
            return self.choose(Choice::Roll);
        }
        self.plain.console.say_all(describe::moves(prompt, &game.picture, &game.seats))?;
        if let Some(limit) = game.timer.and_then(|timer| timer.limit) {
            self.say(say!("plain-game-clock", seconds = limit))?;
        }
        self.ask_again()
    }

    fn tell_outcome(&mut self, game: &GameView, outcome: &GameOutcome) -> Flow {
        if !std::mem::replace(&mut self.said.outcome, true) {
            self.plain.console.say_all(describe::finale(&outcome.finale, &game.seats))?;
            self.plain.console.say_all(game.side_game.then(|| phrase!("page-game-side-game")))?;
            let games = game.seats.iter().map(|seat| seat.wins as usize).sum::<usize>();
            if games > outcome.winners.len().max(1) {
                let wins = |seat: &SeatView| format!("{} {}", seat.name, seat.wins);
                let wins: Vec<_> = game.seats.iter().map(wins).collect();
                self.say(say!("plain-game-wins", wins = Phrase::series(&wins)))?;
            }
        }
        if let Some(offer) = game.waiting.as_ref().filter(|waiting| waiting.offers_seat) {
            self.tell_waiting(offer)?;
        }
        let next_game = policy::next_game(game);
        if std::mem::replace(&mut self.said.next_game, next_game.clone()) != next_game {
            self.plain.console.say_all(next_game)?;
        }
        let status = self.flow.status();
        if std::mem::replace(&mut self.said.status, status.clone()) == status {
            return Ok(());
        }
        self.ask_again()
    }
}

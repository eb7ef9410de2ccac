//! Tells what has happened, and what has changed in the view.

use super::{Awaited, Table};
use crate::game::{Choice, Seat};
use crate::ui::plain::console::Flow;
use crate::ui::plain::{describe, words};
use crate::view::{
    Board, ErrorCode, Event, EventKind, GameView, Prompt, SeatView, Stage, Update, View, Waiting,
};

/// What has been told, so that it is not told again.
#[derive(Default)]
pub struct Told {
    prompt: Option<u64>,
    /// The seat whose turn was last introduced with the position, until another seat rolls.
    turn: Option<Seat>,
    waiting: Option<Waiting>,
    /// Events were passed over, so the position is news.
    skipped: bool,
    help: bool,
}

impl Table<'_> {
    pub(super) fn tell(&mut self, update: Update) -> Flow {
        let before = std::mem::replace(&mut self.view, update.view.clone());
        let was_over = self.over;
        self.tell_events(&update)?;
        let view = &update.view;
        if let Some(notice) = view.notice.as_ref().filter(|_| view.notice != before.notice) {
            self.say(words::sentence(notice))?;
        }
        match &view.stage {
            Stage::Connecting { doing }
                if ![&before.stage, &Stage::default()].contains(&&view.stage) =>
            {
                self.say(format_args!("{doing}..."))
            }
            Stage::Lobby(lobby) => self.tell_lobby(lobby, &before),
            Stage::Game(game) if self.over => self.tell_outcome(game, &before, was_over),
            Stage::Game(game) => self.tell_game(game),
            _ => Ok(()),
        }
    }

    pub(super) fn tell_events(&mut self, update: &Update) -> Flow {
        let view = self.view.clone();
        update.events.iter().try_for_each(|event| self.tell_event(event, view.game()))
    }

    fn tell_event(&mut self, event: &Event, game: Option<&GameView>) -> Flow {
        // Double Hog has its scores after every step, and Ludo its board at the end.
        let position = |for_ludo: bool| {
            let (picture, game) = (event.picture.as_ref()?, game?);
            let wanted = for_ludo == matches!(picture.board, Board::Ludo { .. });
            wanted.then(|| describe::position(picture, &game.seats))
        };
        let after = match &event.kind {
            // These are told from the view.
            _ if event.repeated => return Ok(()),
            EventKind::Table(_)
            | EventKind::Lobby { .. }
            | EventKind::Ask { .. }
            | EventKind::Waiting { .. } => {
                return Ok(());
            }
            EventKind::Start { .. } => {
                (self.over, self.wants_rematch, self.told.turn) = (false, false, None);
                self.plain.console.say_all(game.map(|it| format!("\n{}.", it.rules.title)))?;
                let first = !std::mem::replace(&mut self.told.help, true);
                let is_asked = first && self.plain.config.auto.is_none();
                is_asked.then(|| "Type help at any time, to see what you can do.".to_owned())
            }
            EventKind::End { .. } => {
                self.over = true;
                position(true)
            }
            EventKind::Error { code, message } => {
                self.answered.take_if(|_| *code == ErrorCode::Storage);
                self.awaits.take_if(|it| *it == Awaited::Hint);
                // One that lasts is told as the notice.
                let lasts = self.view.notice.as_ref() == Some(message);
                return if lasts { Ok(()) } else { self.say(words::sentence(message)) };
            }
            _ if event.past => {
                self.told.skipped = true;
                return Ok(());
            }
            EventKind::Roll { seat, .. } => {
                self.told.turn.take_if(|turn| turn != seat);
                position(false)
            }
            EventKind::Hold { .. } => position(false),
            _ => None,
        };
        self.say(&event.text)?;
        self.plain.console.say_all(after)
    }

    fn tell_game(&mut self, game: &GameView) -> Flow {
        if std::mem::take(&mut self.told.skipped) {
            self.say("The game so far:")?;
            self.say(describe::position(&game.picture, &game.seats))?;
            self.told.turn = game.picture.turn;
        }
        if let Some(waiting) = &game.waiting {
            self.tell_waiting(waiting)?;
        }
        let prompt = game.prompt.as_ref().filter(|_| self.plain.config.auto.is_none());
        if let Some(prompt) = prompt.filter(|it| self.told.prompt != Some(it.id)) {
            (self.told.prompt, self.told.waiting) = (Some(prompt.id), None);
            self.tell_prompt(prompt, game)?;
        }
        if self.awaits == Some(Awaited::Hint) && prompt.is_none_or(|it| it.hint.is_some()) {
            self.awaits = None;
            if let Some((prompt, hint)) = prompt.and_then(|it| Some((it, it.hint.as_ref()?))) {
                self.plain.console.say_all(describe::hint(hint, prompt))?;
                self.ask_again()?;
            }
        }
        Ok(())
    }

    fn tell_waiting(&mut self, waiting: &Waiting) -> Flow {
        let is_quick = self.plain.config.auto.is_some() && !waiting.can_go_on;
        if is_quick || self.told.waiting.replace(waiting.clone()).as_ref() == Some(waiting) {
            return Ok(());
        }
        self.say(words::sentence(&waiting.text))?;
        if waiting.agreed {
            self.say("You have agreed to go on. The others must agree too.")
        } else if waiting.can_go_on {
            self.say("You can keep waiting, or type go on to play without them for good.")
        } else {
            Ok(())
        }
    }

    fn tell_prompt(&mut self, prompt: &Prompt, game: &GameView) -> Flow {
        if let Some(only) = prompt.offers.first().filter(|_| prompt.forced) {
            self.choose(prompt, only.choice);
            return self.say("There is only one move.");
        }
        let is_ludo = matches!(game.picture.board, Board::Ludo { .. });
        let is_new_turn = self.told.turn.replace(prompt.seat) != Some(prompt.seat);
        if is_ludo && is_new_turn {
            self.say(format_args!("\nIt is {}'s turn.", game.seats[prompt.seat].name))?;
            self.say(describe::position(&game.picture, &game.seats))?;
        }
        let rolls_first = prompt.offers.iter().all(|offer| offer.choice == Choice::Roll);
        if self.view.invitation.is_some() && is_new_turn && rolls_first {
            self.plain.ring()?;
        }
        self.plain.console.say_all(describe::moves(prompt, game))?;
        self.ask_again()
    }

    fn tell_outcome(&mut self, game: &GameView, before: &View, was_over: bool) -> Flow {
        let Some(outcome) = &game.outcome else { return Ok(()) };
        let earlier = before.game().and_then(|game| game.outcome.as_ref()).filter(|_| was_over);
        if earlier.is_none() && game.seats.iter().map(|seat| seat.wins).sum::<u32>() > 1 {
            let wins = |seat: &SeatView| format!("{} {}", seat.name, seat.wins);
            let wins: Vec<_> = game.seats.iter().map(wins).collect();
            self.say(format_args!("Games won: {}.", wins.join(", ")))?;
        }
        for seat in &outcome.rematch {
            let SeatView { name, local, bot, .. } = &game.seats[*seat];
            let is_news = earlier.is_none_or(|it| !it.rematch.contains(seat));
            if is_news && local.is_none() && bot.is_none() {
                self.say(format_args!("{name} would like another game."))?;
            }
        }
        if !outcome.can_rematch && std::mem::take(&mut self.wants_rematch) {
            self.say("There can't be another game at this table.")?;
        } else if earlier.is_some() {
            return Ok(());
        }
        self.ask_again()
    }
}

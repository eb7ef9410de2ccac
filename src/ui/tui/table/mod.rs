//! The screen of a session, from finding the table to the last rematch.

mod chat;
mod controls;
mod fairness;
mod game;
mod lobby;
mod question;

use std::sync::Arc;
use std::time::Instant;

use ratatui::layout::Rect;

pub use fairness::dice_table;

use self::chat::Chat;
use self::game::Match;
use super::draw::{self, BOLD, Canvas};
use super::keys::{Command, Keys};
use super::screen::{Action, Context, Kind, News, Request, Screen, Ticket};
use super::screens::{Ask, Reader};
use crate::node::{Destination, Plan};
use crate::ui::seat_player;
use crate::view::{ErrorCode, EventKind, Failure, Stage, Update, View};

pub struct Table {
    ticket: Ticket,
    plan: Plan,
    view: Arc<View>,
    game: Option<Match>,
    /// The latest news of the lobby.
    note: Option<String>,
}

/// Starts a session. Where the plan has no players, it is this player who sits down.
pub fn sit(mut plan: Plan, context: &mut Context) {
    let shared = !matches!(plan, Plan::Local(_));
    let name = || Some(context.name().clone()).filter(|_| !shared || context.has_name()).ok_or(());
    if seat_player(&mut plan, name).is_err() {
        return context.open(Ask::own_name(context, move |context| sit(plan.clone(), context)));
    }
    let ticket = context.ticket();
    context.request(Request::Sit(ticket, plan.clone()));
    context.open(Table { ticket, plan, view: Arc::default(), game: None, note: None });
}

fn destination(plan: &mut Plan) -> Option<&mut Destination> {
    match plan {
        Plan::Join(destination, _) | Plan::Watch(destination) => Some(destination),
        _ => None,
    }
}

impl Table {
    fn update(&mut self, update: &Update, context: &mut Context) {
        for event in &update.events {
            match &event.kind {
                // A failure that ends the session is told in full below.
                EventKind::Error { .. } if matches!(update.view.stage, Stage::Closed { .. }) => {}
                // One that lasts is drawn as the notice.
                EventKind::Error { message, .. }
                    if update.view.notice.as_ref() == Some(message) => {}
                EventKind::Error { message, .. } => context.flash(draw::sentence(message)),
                EventKind::Note { message } => self.note = Some(message.clone()),
                _ => {}
            }
        }
        match (&update.view.stage, &mut self.game) {
            (Stage::Closed { failure: Some(failure) }, _) => return self.fail(failure, context),
            (Stage::Closed { .. }, Some(game)) if game.is_over() => return game.close(),
            (Stage::Closed { .. }, _) => return context.push(Action::Home),
            (Stage::Game(view), game) => {
                game.get_or_insert_with(|| Match::new(view, None)).update(update, view, context);
            }
            (Stage::Lobby(_) | Stage::Connecting { .. }, _) => {}
        }
        self.view = update.view.clone();
    }

    fn fail(&self, failure: &Failure, context: &mut Context) {
        context.push(Action::Close(Kind::Table));
        let mut plan = self.plan.clone();
        let locked = matches!(failure.code, ErrorCode::NeedsCode | ErrorCode::WrongCode);
        if !locked || destination(&mut plan).is_none() {
            return context.push(Action::Fail(failure.clone()));
        }
        let why = match failure.code {
            ErrorCode::WrongCode => "Those were not the words. Ask for them again, and type them.",
            _ => "Type the words that the table's opener sees on their screen.",
        };
        context.open(Ask::words(("This table is private", why), move |code, context| {
            let mut plan = plan.clone();
            if let Some(destination) = destination(&mut plan) {
                destination.code = Some(code);
            }
            sit(plan, context);
        }));
    }

    /// The game, while it is what the node shows.
    fn playing(&mut self) -> Option<&mut Match> {
        self.game.as_mut().filter(|_| self.view.game().is_some())
    }
}

impl Screen for Table {
    fn kind(&self) -> Kind {
        Kind::Table
    }

    fn keys(&self) -> Keys {
        let (keys, speaks) = match (&self.view.stage, &self.game) {
            (Stage::Lobby(view), _) => (lobby::keys(view), view.consent.is_some()),
            (Stage::Game(view), Some(game)) => (game.keys(), !view.spectating),
            _ => return Keys::default().back("cancel"),
        };
        keys.when(self.view.invitation.is_some(), |keys| {
            let keys = keys.when(speaks, |keys| keys.letter('t', Command::Chat, "talk"));
            keys.letter('n', Command::Invite, "invite")
        })
        .letter('u', Command::Rules, "rules")
        .back("leave")
    }

    fn act(&mut self, command: Command, context: &mut Context) {
        let view = self.view.clone();
        match (command, &view.stage, &view.invitation) {
            (Command::Chat, ..) => context.open(Chat::new(self.ticket, view.chat.clone())),
            (Command::Invite, _, Some(invitation)) => {
                context.open(lobby::Invite(invitation.clone()))
            }
            (Command::Rules, Stage::Lobby(lobby), _) => context.open(Reader::rules(&lobby.rules)),
            (Command::Rules, Stage::Game(game), _) => context.open(Reader::rules(&game.rules)),
            (Command::Back, Stage::Connecting { .. }, _) => context.back(),
            (_, Stage::Lobby(lobby), _) => lobby::act(lobby, command, context),
            _ => self.playing().into_iter().for_each(|game| game.act(command, context)),
        }
    }

    fn pressed(&mut self, command: Option<Command>, context: &mut Context) {
        if let Some(game) = self.playing() {
            game.pressed(command, context);
        }
    }

    fn hear(&mut self, news: &News, context: &mut Context) {
        if let News::Update(ticket, update) = news
            && *ticket == self.ticket
        {
            self.update(update, context);
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.game.as_ref()?.deadline()
    }

    fn tick(&mut self, context: &mut Context) {
        if let Some(game) = &mut self.game {
            game.tick(context);
        }
    }

    fn parting_words(&self) -> Option<&'static str> {
        let paused = self.game.as_ref()?.can_resume();
        paused.then_some("The game is saved. Choose Resume in the menu, or run: fairroll resume")
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        match (&self.view.stage, &self.game) {
            (Stage::Lobby(lobby), _) => {
                lobby::draw(lobby, &self.view, self.note.as_deref(), canvas, area);
            }
            (Stage::Game(_), Some(game)) => game.draw(&self.view, canvas, area),
            (Stage::Connecting { doing }, _) => {
                let mut area = draw::centre(area, 60, 6);
                canvas.centred_prose(&mut area, &format!("{}…", doing.trim_end_matches('.')), BOLD);
                draw::take(&mut area, 1);
                let notice = self.view.notice.as_deref().unwrap_or_default();
                canvas.centred_prose(&mut area, notice, draw::WARNING);
            }
            _ => {}
        }
    }
}

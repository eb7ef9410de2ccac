//! The screen of a session, from finding the table to the last rematch.

mod chat;
mod controls;
mod fairness;
mod game;
mod invite;
mod leaving;
mod lobby;
mod question;
mod seating;

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

pub use controls::{draw_buttons, draw_prompt};
pub use fairness::dice_table;

use self::chat::ChatDialog;
use self::game::GameScreen;
use super::draw::{self, BOLD, Canvas};
use super::keys::{Keys, ScreenCommand};
use super::screen::{AppChange, AppContext, News, NodeRequest, Screen, ScreenKind, Ticket};
use super::screens::{Ask, Reader};
use crate::base::phrase::Phrase;
use crate::client::{Action, Cue, Notice, TableFlow, plans};
use crate::node::Plan;
use crate::ui::language::say;
use crate::ui::seat_player;
use crate::view::{ChatLine, ErrorCode, Failure, Intent, Stage, Update, View};

/// How long a line of chat stays beside the board. The Talk dialog keeps it.
const CHAT_SHOWN: Duration = Duration::from_secs(30);

pub struct TableScreen {
    ticket: Ticket,
    plan: Plan,
    game: Option<GameScreen>,
    /// The latest news of the lobby.
    note: Option<String>,
    chat: Vec<RecentChat>,
}

/// A line of chat that is still shown beside the board.
struct RecentChat {
    line: ChatLine,
    until: Duration,
}

/// Starts a session. Where the plan has no players, it is this player who sits down.
pub fn sit(mut plan: Plan, context: &mut AppContext) {
    let guess_will_do = matches!(plan, Plan::Local(_));
    let name =
        || if guess_will_do || context.has_name() { Ok(context.name().clone()) } else { Err(()) };
    if seat_player(&mut plan, name).is_err() {
        return context.open(Ask::own_name(context, move |context| sit(plan.clone(), context)));
    }
    let ticket = context.ticket();
    context.flow = TableFlow::default();
    context.request(NodeRequest::Sit(ticket, plan.clone()));
    context.open(TableScreen { ticket, plan, game: None, note: None, chat: Vec::new() });
}

impl TableScreen {
    fn update(&mut self, update: &Update, context: &mut AppContext) {
        match &update.view.stage {
            Stage::Closed { failure: Some(failure) } => return self.fail(failure, context),
            Stage::Closed { failure: None } => return self.close(context),
            Stage::Game(view) => {
                self.game.get_or_insert_with(|| GameScreen::new(view)).view = (**view).clone();
            }
            // A spectator who sits down leaves the last game behind.
            Stage::Lobby(_) => self.game = None,
            Stage::Connecting { .. } => {}
        }
        let in_game = update.view.game().is_some();
        for cue in context.flow.hear(update) {
            match (cue, &mut self.game) {
                (Cue::Beat(beat), Some(game)) => game.queue(beat),
                (Cue::Ring, Some(game)) => game.rings = true,
                (Cue::CatchUp(within), Some(game)) => game.catch_up(within, context.now),
                (Cue::Beat(_) | Cue::Ring | Cue::CatchUp(_), None) => {}
                (Cue::Notice(Notice::Chat(line)), _) => {
                    self.chat.push(RecentChat { line, until: context.now + CHAT_SHOWN })
                }
                (Cue::Notice(Notice::News(news)), _) if !in_game => self.note = Some(say(news)),
                (Cue::Notice(notice), _) => context.flash(notice),
            }
        }
        if context.flow.is_offered(Action::Rematch)
            && std::mem::take(&mut context.flow.rematch_when_over)
        {
            context.send(Intent::Rematch);
        }
        self.tick(context);
    }

    /// A finished game stays to be looked at, though there can be no other.
    fn close(&mut self, context: &mut AppContext) {
        let mut view = View::clone(context.flow.view());
        if let Stage::Game(game) = &mut view.stage
            && let Some(outcome) = &mut game.outcome
        {
            outcome.can_rematch = false;
            self.update(&Update { events: Vec::new(), view: Arc::new(view) }, context);
        } else {
            context.push(AppChange::Home);
        }
    }

    fn fail(&self, failure: &Failure, context: &mut AppContext) {
        context.push(AppChange::Close(ScreenKind::Table));
        let mut plan = self.plan.clone();
        let failed = failure.code;
        if plans::missing_code(&mut plan, failed).is_none() {
            return context.push(AppChange::Fail(failure.clone()));
        }
        let why = match failed {
            ErrorCode::WrongCode => say!("tui-code-wrong"),
            _ => say!("tui-code-about"),
        };
        context.open(Ask::words(say!("tui-code-title"), why, move |typed, context| {
            let mut plan = plan.clone();
            if let Some(code) = plans::missing_code(&mut plan, failed) {
                *code = Some(typed);
            }
            sit(plan, context);
        }));
    }
}

impl Screen for TableScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Table
    }

    fn keys(&self, context: &AppContext) -> Keys {
        let view = context.flow.view();
        let keys = match (&view.stage, &self.game) {
            (Stage::Lobby(_), _) => lobby::keys(&context.flow),
            (Stage::Game(_), Some(game)) => game.keys(context),
            _ => return Keys::default().back(say!("tui-key-cancel")),
        };
        keys.letter('t', ScreenCommand::Chat, say!("tui-key-chat"))
            .offered(context.flow.is_offered(Action::Chat))
            .when(view.invitation.is_some(), |keys| {
                keys.letter('n', ScreenCommand::Invite, say!("tui-key-invite"))
            })
            .letter('u', ScreenCommand::Rules, say!("tui-key-rules"))
            .when(view.game().is_some_and(|game| game.outcome.is_none()), |keys| {
                keys.letter('x', ScreenCommand::Resign, say!("tui-key-resign"))
                    .offered(context.flow.is_offered(Action::Resign))
            })
            .back(say!("tui-key-leave"))
    }

    fn act(&mut self, command: ScreenCommand, context: &mut AppContext) {
        let view = context.flow.view().clone();
        match (command, &view.stage, &view.invitation, &mut self.game) {
            (ScreenCommand::Chat, ..) if context.allows(Action::Chat) => {
                context.open(ChatDialog::new(self.ticket, view.chat.clone()));
            }
            (ScreenCommand::Invite, _, Some(invitation), _) => {
                context.open(invite::InviteScreen { invitation: invitation.clone() })
            }
            (ScreenCommand::Rules, ..) if let Ok(lobby) = context.flow.next_lobby() => {
                context.open(Reader::table(lobby))
            }
            (ScreenCommand::Rules, Stage::Game(game), ..) => {
                context.open(Reader::rules(&game.rules))
            }
            (
                ScreenCommand::TurnAway
                | ScreenCommand::Sit
                | ScreenCommand::ChangeGame
                | ScreenCommand::Colour,
                ..,
            ) => seating::act(command, context),
            (ScreenCommand::Back, Stage::Connecting { .. }, ..) => context.back(),
            (_, Stage::Lobby(lobby), ..) => lobby::act(lobby, command, context),
            (_, Stage::Game(_), _, Some(game)) => game.act(command, context),
            _ => {}
        }
    }

    fn pressed(&mut self, command: Option<ScreenCommand>, context: &mut AppContext) {
        if let Some(game) = &mut self.game {
            game.pressed(command, context);
        }
    }

    fn hear(&mut self, news: &News, context: &mut AppContext) {
        if let News::Update(ticket, update) = news
            && *ticket == self.ticket
        {
            self.update(update, context);
        }
    }

    fn deadline(&self, context: &AppContext) -> Option<Duration> {
        let game = self.game.as_ref().and_then(|game| game.deadline(context));
        game.into_iter().chain(self.chat.first().map(|recent| recent.until)).min()
    }

    fn tick(&mut self, context: &mut AppContext) {
        self.chat.retain(|recent| context.now < recent.until);
        if let Some(game) = &mut self.game {
            game.tick(context);
        }
    }

    fn parting_words(&self) -> Option<Notice> {
        Notice::on_closing(&self.game.as_ref()?.view)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &AppContext) {
        let view = context.flow.view();
        match (&view.stage, &self.game) {
            (Stage::Lobby(lobby), _) => {
                lobby::draw(lobby, &context.flow, self.note.as_deref(), canvas, area);
            }
            (Stage::Game(_), Some(game)) => {
                let chat: Vec<_> = self.chat.iter().map(|recent| recent.line.clone()).collect();
                game.draw(&chat, canvas, area, context);
            }
            (Stage::Connecting { doing }, _) => {
                let mut area = draw::centre(area, 60, 6);
                canvas.centred_prose(
                    &mut area,
                    format!("{}…", say(doing).trim_end_matches('.')),
                    BOLD,
                );
                draw::take(&mut area, 1);
                let notice = Phrase::paragraph(&view.notice);
                canvas.centred_prose(&mut area, notice, draw::WARNING);
            }
            _ => {}
        }
    }
}

//! The tables on this network, as they come and go.

use ratatui::layout::Rect;

use super::Ask;
use super::setup::SetupForm;
use crate::client::{Visit, plans};
use crate::game::Game;
use crate::ui::language::{say, sentence};
use crate::ui::tui::draw::{self, BOLD, Canvas, MUTED, Selection, WARNING};
use crate::ui::tui::keys::{Keys, ScreenCommand};
use crate::ui::tui::screen::{AppContext, News, Screen, ScreenKind};
use crate::ui::tui::table;
use crate::view::{Failure, NearbyTable};

pub struct NearbyScreen {
    /// Whether every table is only watched.
    watch: bool,
    code: Option<String>,
    tables: Vec<NearbyTable>,
    failure: Option<Failure>,
    cursor: Selection,
}

impl NearbyScreen {
    pub fn new(watch: bool, code: Option<String>) -> Self {
        Self { watch, code, tables: Vec::new(), failure: None, cursor: Selection::default() }
    }

    fn selected(&self) -> Option<&NearbyTable> {
        self.tables.get(self.cursor.at)
    }

    fn pick(&self, watch: bool, context: &mut AppContext) {
        let Some(table) = self.selected() else { return };
        if let Some(visit) = context.unless_refused(Visit::to(table)) {
            let visit = if watch { Visit::Watch } else { visit };
            table::sit(plans::of_visit(visit, table.invite.clone(), self.code.clone()), context);
        }
    }

    fn ask_invite(&self, pasted: &str, context: &mut AppContext) {
        let code = self.code.clone();
        let visit = if self.watch { Visit::Watch } else { Visit::Join };
        let title = say!("tui-nearby-invite-title");
        let about = say!("tui-nearby-invite-about");
        let then = move |table, context: &mut AppContext| {
            table::sit(plans::of_visit(visit, table, code.clone()), context);
        };
        context.open(Ask::words(title, about, then).filled(pasted));
    }
}

impl Screen for NearbyScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Browser
    }

    fn keys(&self, _: &AppContext) -> Keys {
        let joins = !self.watch
            && self.selected().is_some_and(|selected| Visit::to(selected) == Ok(Visit::Join));
        Keys::default()
            .when(!self.tables.is_empty(), |keys| {
                keys.up_down(say!("tui-key-choose")).pages(say!("tui-key-page")).confirm(if joins {
                    say!("tui-key-join")
                } else {
                    say!("tui-key-watch")
                })
            })
            .when(joins, |keys| keys.letter('w', ScreenCommand::Watch, say!("tui-key-watch")))
            .letter('i', ScreenCommand::Invite, say!("tui-key-by-invite"))
            .unhinted()
            .letter('o', ScreenCommand::StartNow, say!("tui-key-host"))
            .unhinted()
            .back(say!("tui-key-back"))
    }

    fn act(&mut self, command: ScreenCommand, context: &mut AppContext) {
        match (self.cursor.follow(command, self.tables.len()), command) {
            (Some(_), _) => self.pick(self.watch, context),
            (_, ScreenCommand::Watch) => self.pick(true, context),
            (_, ScreenCommand::Invite) => self.ask_invite("", context),
            (_, ScreenCommand::StartNow) => context.open(SetupForm::new(true, context)),
            (_, ScreenCommand::Back) => context.back(),
            _ => {}
        }
    }

    fn paste(&mut self, text: &str, context: &mut AppContext) {
        self.ask_invite(text, context);
    }

    fn hear(&mut self, news: &News, _: &mut AppContext) {
        let News::Nearby(found) = news else { return };
        let tables = found.clone().unwrap_or_default();
        // The selection stays with its table when others come and go.
        let same = |table: &NearbyTable| {
            self.selected().is_some_and(|selected| selected.name == table.name)
        };
        let exact = |table: &NearbyTable| {
            self.selected().is_some_and(|selected| selected.invite == table.invite)
        };
        self.cursor.at =
            tables.iter().position(exact).or(tables.iter().position(same)).unwrap_or(0);
        self.tables = tables;
        self.failure = found.clone().err();
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &AppContext) {
        let mut body = canvas.page(area, &say!("term-menu-nearby"));
        let mut foot = draw::take_bottom(&mut body, 1);
        canvas.button(&mut foot, "i", &say!("tui-nearby-by-invite"), ScreenCommand::Invite);
        canvas.button(&mut foot, "o", &say!("tui-play-host"), ScreenCommand::StartNow);
        draw::take_bottom(&mut body, 1);
        if self.tables.is_empty() {
            let mut middle = draw::centre(body, 60, 6);
            match &self.failure {
                Some(failure) => {
                    canvas.centred_prose(&mut middle, sentence(&failure.message), WARNING)
                }
                None => canvas.centred_prose(&mut middle, say!("tui-nearby-searching"), BOLD),
            };
            draw::take(&mut middle, 1);
            let advice = say!("tui-nearby-empty");
            canvas.centred_prose(&mut middle, advice, MUTED);
            return;
        }
        for number in self.cursor.window(self.tables.len(), body.height) {
            let row = draw::take(&mut body, 1);
            canvas.item(row, number, &describe(&self.tables[number]), number == self.cursor.at);
        }
    }
}

fn describe(table: &NearbyTable) -> String {
    let game = table.game.parse().map_or(table.game.clone(), |game: Game| say(game.title()));
    let status = match table {
        NearbyTable { problem: Some(_), .. } => say!("tui-nearby-unjoinable"),
        NearbyTable { started: true, .. } => say!("tui-nearby-started"),
        NearbyTable { taken, seats, .. } => {
            say!("tui-nearby-seats", taken = taken, seats = seats)
        }
    };
    let private = if table.private { say!("term-table-private") } else { String::new() };
    let status = draw::fit(&status, draw::widest([&status]).max(15));
    format!(
        "{} {} {status} {private}",
        draw::fit(&table.name, 28),
        draw::fit(&game, draw::widest(Game::ALL.map(|game| say(game.title()))).max(12))
    )
}

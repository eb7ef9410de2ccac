//! The tables on this network, as they come and go.

use ratatui::layout::Rect;

use super::Ask;
use super::setup::SetupForm;
use crate::client::{Visit, plans};
use crate::game::Game;
use crate::ui::language::{say, sentence};
use crate::ui::tui::draw::{self, BOLD, Canvas, MUTED, Selection, WARNING};
use crate::ui::tui::keys::{Command, Keys};
use crate::ui::tui::screen::{Context, Kind, News, Screen};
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

    fn pick(&self, watch: bool, context: &mut Context) {
        let Some(table) = self.selected() else { return };
        if let Some(visit) = context.unless_refused(Visit::to(table)) {
            let visit = if watch { Visit::Watch } else { visit };
            table::sit(plans::of_visit(visit, table.invite.clone(), self.code.clone()), context);
        }
    }

    fn ask_invite(&self, pasted: &str, context: &mut Context) {
        let code = self.code.clone();
        let visit = if self.watch { Visit::Watch } else { Visit::Join };
        let question = (say!("term-go-to-a-table"), say!("term-paste-its-invite-or-type"));
        let then = move |table, context: &mut Context| {
            table::sit(plans::of_visit(visit, table, code.clone()), context);
        };
        context.open(Ask::words(question, then).filled(pasted));
    }
}

impl Screen for NearbyScreen {
    fn kind(&self) -> Kind {
        Kind::Browser
    }

    fn keys(&self, _: &Context) -> Keys {
        let joins = !self.watch
            && self.selected().is_some_and(|selected| Visit::to(selected) == Ok(Visit::Join));
        Keys::default()
            .when(!self.tables.is_empty(), |keys| {
                keys.up_down(say!("term-key-choose"))
                    .pages(say!("term-key-page"))
                    .confirm(if joins { say!("term-key-join") } else { say!("term-key-watch") })
            })
            .when(joins, |keys| keys.letter('w', Command::Watch, say!("term-key-watch")))
            .letter('i', Command::Invite, say!("term-key-use-an-invite"))
            .unhinted()
            .letter('o', Command::StartNow, say!("term-key-open-a-table"))
            .unhinted()
            .back(say!("term-key-back"))
    }

    fn act(&mut self, command: Command, context: &mut Context) {
        match (self.cursor.follow(command, self.tables.len()), command) {
            (Some(_), _) => self.pick(self.watch, context),
            (_, Command::Watch) => self.pick(true, context),
            (_, Command::Invite) => self.ask_invite("", context),
            (_, Command::StartNow) => context.open(SetupForm::new(true, context)),
            (_, Command::Back) => context.back(),
            _ => {}
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        self.ask_invite(text, context);
    }

    fn hear(&mut self, news: &News, _: &mut Context) {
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

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let mut body = canvas.page(area, &say!("term-nearby-tables"));
        let mut foot = draw::take_bottom(&mut body, 1);
        canvas.button(&mut foot, "i", &say!("term-use-an-invite-or-an-address"), Command::Invite);
        canvas.button(&mut foot, "o", &say!("term-open-a-table"), Command::StartNow);
        draw::take_bottom(&mut body, 1);
        if self.tables.is_empty() {
            let mut middle = draw::centre(body, 60, 6);
            match &self.failure {
                Some(failure) => {
                    canvas.centred_prose(&mut middle, sentence(&failure.message), WARNING)
                }
                None => canvas.centred_prose(&mut middle, say!("term-looking-for-tables"), BOLD),
            };
            draw::take(&mut middle, 1);
            let advice = say!("term-a-table-appears-here");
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
        NearbyTable { problem: Some(_), .. } => say!("term-cant-be-joined"),
        NearbyTable { started: true, .. } => say!("term-playing"),
        NearbyTable { taken, seats, .. } => {
            say!("term-taken-of-seats-seats", taken = taken, seats = seats)
        }
    };
    let private = if table.private { say!("term-private") } else { String::new() };
    let status = draw::fit(&status, draw::widest([&status]).max(15));
    format!(
        "{} {} {status} {private}",
        draw::fit(&table.name, 28),
        draw::fit(&game, draw::widest(Game::ALL.map(|game| say(game.title()))).max(12))
    )
}

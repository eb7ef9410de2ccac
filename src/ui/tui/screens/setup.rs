//! Setting up a game or a table: the seats on the left, the rules on the right.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use super::players::{name_field, read_names};
use crate::bot::Level;
use crate::game::{Game, OptionKind, OptionSpec, Rules};
use crate::limits::{MAX_SEATS, MIN_SEATS, NAME_BYTES, TYPED_BYTES};
use crate::node::{Opening, Plan, Setup};
use crate::ui::tui::draw::{self, ACCENT, Canvas, Cursor, Field, turn};
use crate::ui::tui::keys::{Command, Keys};
use crate::ui::tui::screen::{Context, Screen};
use crate::ui::tui::table;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Game,
    People,
    Name(usize),
    Friends,
    Bots,
    Level,
    Hints,
    Table,
    Reach,
    Address,
    Preset,
    Rule(&'static OptionSpec),
}

/// Who can get to a table.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    Nearby,
    Private,
    Internet,
}

pub struct SetupForm {
    setup: Setup,
    names: Vec<Field>,
    /// Seats for other computers. A game on this one has none.
    friends: usize,
    table: Field,
    reach: Reach,
    address: Field,
    cursor: Cursor,
}

impl SetupForm {
    pub fn new(hosting: bool, context: &Context) -> Self {
        let (rules, level) = (Rules::classic(Game::Ludo), Level::default());
        let (bots, friends) = if hosting { (0, MAX_SEATS - 1) } else { (MAX_SEATS - 1, 0) };
        Self {
            setup: Setup { rules, players: Vec::new(), bots, level, hints: !hosting },
            names: vec![name_field(0, context)],
            friends,
            table: Field::new(NAME_BYTES, ""),
            reach: Reach::Nearby,
            address: Field::new(TYPED_BYTES, ""),
            cursor: Cursor::default(),
        }
    }

    fn hosting(&self) -> bool {
        self.friends > 0
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::Game, Row::People];
        rows.extend((0..self.names.len()).map(Row::Name));
        rows.extend(self.hosting().then_some(Row::Friends));
        rows.extend([Row::Bots, Row::Level, Row::Hints]);
        rows.extend(self.hosting().then_some([Row::Table, Row::Reach]).into_iter().flatten());
        rows.extend((self.reach == Reach::Internet).then_some(Row::Address));
        rows.push(Row::Preset);
        rows.extend(self.setup.rules.game().options().map(Row::Rule));
        rows
    }

    fn focus(&self) -> Row {
        self.rows().get(self.cursor.at).copied().unwrap_or(Row::Game)
    }

    fn field_of(&mut self, row: Row) -> Option<&mut Field> {
        match row {
            Row::Name(index) => self.names.get_mut(index),
            Row::Table => Some(&mut self.table),
            Row::Address => Some(&mut self.address),
            _ => None,
        }
    }

    /// A row's label, its value, and what it means.
    fn describe(&self, row: Row) -> (&'static str, String, &'static str) {
        let Setup { rules, bots, level, hints, .. } = &self.setup;
        let (preset, changes) = rules.summary();
        let (label, value, about): (_, &dyn ToString, _) = match row {
            Row::Game => (
                "Game",
                &rules.game().title(),
                "Ludo is a race round a board. Double Hog is dice alone.",
            ),
            Row::People => {
                ("People here", &self.names.len(), "How many take turns on this keyboard.")
            }
            Row::Name(_) => ("  Name", &"", "Type the name that the others see."),
            Row::Friends => (
                "Friends",
                &self.friends,
                "Seats for people on other computers. You can start with fewer.",
            ),
            Row::Bots => {
                ("Bots", bots, "Seats for computer players. A table has two to four seats.")
            }
            Row::Level => ("Bot level", &level.name(), level.about()),
            Row::Hints => (
                "Hints",
                if *hints { &"on" } else { &"off" },
                "Whether players may ask for the expert's advice.",
            ),
            Row::Table => (
                "Table name",
                &"",
                "What friends see in their list. If empty, it is named after you.",
            ),
            Row::Reach => match self.reach {
                Reach::Nearby => {
                    ("Who can join", &"anyone nearby", "Anyone on this network can join or watch.")
                }
                Reach::Private => (
                    "Who can join",
                    &"private",
                    "Only those on this network whom you tell the table's words.",
                ),
                Reach::Internet => (
                    "Who can join",
                    &"internet",
                    "Asks your router to let far friends in. They need the invite and the words.",
                ),
            },
            Row::Address => (
                "Address",
                &"",
                "Leave it empty, unless you forward a port yourself: then type HOST:PORT.",
            ),
            Row::Preset if changes.is_empty() => ("Rules", &preset.name, preset.about),
            Row::Preset => ("Rules", &format!("{}, changed", preset.name), preset.about),
            Row::Rule(spec) => (spec.name, &spec.show(rules.value(spec.name)), spec.about),
        };
        (label, value.to_string(), about)
    }

    fn change(&mut self, row: Row, steps: i32, context: &Context) {
        let among =
            |least: usize, most: usize, now| turn(&Vec::from_iter(least..=most), now, steps);
        let (game, others) = (self.setup.rules.game(), usize::from(self.hosting()));
        let (people, setup) = (self.names.len(), &mut self.setup);
        match row {
            Row::Game => setup.rules = Rules::classic(turn(&Game::ALL, game, steps)),
            Row::People => {
                let wanted = among(1, MAX_SEATS - others, people);
                self.names.extend((people..wanted).map(|index| name_field(index, context)));
                self.names.truncate(wanted);
            }
            Row::Friends => self.friends = among(1, MAX_SEATS - people, self.friends),
            Row::Bots => {
                let least = MIN_SEATS.saturating_sub(people + others);
                setup.bots = among(least, MAX_SEATS - people - others, setup.bots);
                self.friends = self.friends.min(MAX_SEATS - people - setup.bots);
            }
            Row::Level => setup.level = turn(&Level::ALL, setup.level, steps),
            Row::Hints => setup.hints ^= true,
            Row::Reach => {
                self.reach =
                    turn(&[Reach::Nearby, Reach::Private, Reach::Internet], self.reach, steps);
            }
            Row::Preset => {
                let preset = turn(game.presets(), *setup.rules.summary().0, steps);
                setup.rules =
                    Rules::parse::<&str>(game, Some(preset.name), &[]).unwrap_or(setup.rules);
            }
            Row::Rule(spec) => setup.rules = with_rule(setup.rules, spec, steps),
            Row::Name(_) | Row::Table | Row::Address => {}
        }
        // Bots give way to people, and make up a table that is too small.
        let room = MAX_SEATS - self.names.len();
        self.friends = self.friends.min(room);
        let least = MIN_SEATS.saturating_sub(self.names.len() + self.friends);
        self.setup.bots = self.setup.bots.clamp(least, room - self.friends);
    }

    fn start(&mut self, context: &mut Context) -> Option<()> {
        let players = read_names(&self.names, context).ok()?;
        if players[0] != *context.name() || self.hosting() && !context.has_name() {
            context.set_name(players[0].clone());
        }
        let setup = Setup { players, ..self.setup.clone() };
        if !self.hosting() {
            table::sit(Plan::Local(setup), context);
            return Some(());
        }
        let named = Some(self.table.clone()).filter(|field| !field.text().is_empty());
        let internet = self.reach == Reach::Internet;
        let address = Some(self.address.text()).filter(|it| internet && !it.is_empty());
        let opening = Opening {
            name: read_names(named.as_slice(), context).ok()?.pop(),
            seats: setup.players.len() + setup.bots + self.friends,
            private: self.reach != Reach::Nearby,
            code: None,
            internet: internet && address.is_none(),
            address: address.map(str::to_owned),
        };
        table::sit(Plan::Host(setup, opening), context);
        Some(())
    }
}

/// `rules` with one option turned. A switch that another needs follows it on, and takes it off.
fn with_rule(rules: Rules, spec: &OptionSpec, steps: i32) -> Rules {
    let values = match spec.kind {
        OptionKind::Number { min, max } => {
            (min..=max).step_by(if max - min > 20 { 10 } else { 1 }).collect()
        }
        _ => vec![0, 1],
    };
    rules.with(spec, turn(&values, rules.value(spec.name), steps))
}

impl Screen for SetupForm {
    fn keys(&self) -> Keys {
        let go = if self.hosting() { "open the table" } else { "start" };
        let keys = Keys::default().up_down("choose").left_right("change");
        let keys = keys.on(&[KeyCode::Enter], Command::Confirm, go);
        keys.letter(' ', Command::Right, "next value").unhinted().back("back")
    }

    fn field(&mut self) -> Option<&mut Field> {
        self.field_of(self.focus())
    }

    fn act(&mut self, command: Command, context: &mut Context) {
        if !matches!(command, Command::Point(_)) {
            self.cursor.follow(command, self.rows().len());
        }
        match command {
            Command::Left => self.change(self.focus(), -1, context),
            Command::Right => self.change(self.focus(), 1, context),
            Command::Turn(_, steps) => self.change(self.focus(), steps, context),
            Command::Confirm => _ = self.start(context),
            Command::Back => context.back(),
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let (title, go) = match self.hosting() {
            true => ("Open a table", "Open the table"),
            false => ("Set up a game", "Start the game"),
        };
        let mut right = canvas.page(draw::centre(area, 80, 22), title);
        canvas.button(&mut draw::take_bottom(&mut right, 1), "Enter", go, Command::Confirm);
        canvas.prose(&mut draw::take_bottom(&mut right, 2), self.describe(self.focus()).2, ACCENT);
        let width = right.width / 2;
        let mut left = draw::take_left(&mut right, width);
        left.width = width.saturating_sub(2);
        // The house rules scroll, to keep the one in focus in view.
        let first_rule = self.rows().iter().take_while(|row| !matches!(row, Row::Rule(_))).count();
        let first_shown = (self.cursor.at + 3).saturating_sub(right.height.into());
        for (number, row) in self.rows().into_iter().enumerate() {
            if (first_rule..first_shown).contains(&number) {
                continue;
            }
            let column =
                if matches!(row, Row::Preset | Row::Rule(_)) { &mut right } else { &mut left };
            let (place, focus) = (draw::take(column, 1), number == self.cursor.at);
            draw::take(column, u16::from(matches!(row, Row::Game | Row::Preset)));
            let (label, value, _) = self.describe(row);
            match self.field_of(row) {
                Some(field) => {
                    let mut room = canvas.label(place, number, label, focus);
                    draw::take_left(&mut room, 2);
                    field.draw(canvas, room, focus);
                }
                None => canvas.setting(place, number, label, &value, focus),
            }
        }
    }
}

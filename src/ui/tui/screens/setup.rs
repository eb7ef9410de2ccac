//! Setting up a game or a table: the seats on the left, the rules on the right.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::players::{name_field, write_names};
use crate::bot::Level;
use crate::client::{ChairKind, Draft, Edit, Reach, plans};
use crate::game::{Game, OptionKind, OptionSpec};
use crate::limits::{MAX_SEATS, NAME_BYTES, TYPED_BYTES};
use crate::text::Name;
use crate::ui::tui::draw::{self, ACCENT, Canvas, Field, KEY, MUTED, Selection, turn};
use crate::ui::tui::keys::{Command, Keys};
use crate::ui::tui::screen::{Context, Screen};
use crate::ui::tui::table;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Game,
    Count(ChairKind),
    Name(usize),
    Level,
    Hints,
    Table,
    Reach,
    Address,
    Preset,
    Rule(&'static OptionSpec),
}

pub struct SetupForm {
    draft: Draft,
    names: Vec<Field>,
    table: Field,
    address: Field,
    cursor: Selection,
}

/// Starts the game, or says what is wrong with the draft.
pub fn start(draft: &Draft, context: &mut Context) {
    if let Some(plan) = context.unless_refused(plans::of_draft(draft)) {
        table::sit(plan, context);
    }
}

impl SetupForm {
    pub fn new(hosting: bool, context: &Context) -> Self {
        let others = if hosting { ChairKind::Open } else { ChairKind::Bot };
        let last = context.settings.last.as_ref();
        let draft = Draft::after(last, last.map_or(Game::Ludo, |it| it.game), "", others);
        let mut names = vec![name_field(0, context)];
        let others = draft.chairs.iter().skip(1).filter(|it| it.kind == ChairKind::Person);
        names.extend(others.map(|chair| Field::new(NAME_BYTES, &chair.name)));
        Self {
            draft,
            names,
            table: Field::new(NAME_BYTES, ""),
            address: Field::new(TYPED_BYTES, ""),
            cursor: Selection::default(),
        }
    }

    fn hosting(&self) -> bool {
        self.draft.is_table()
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::Game, Row::Count(ChairKind::Person)];
        rows.extend((0..self.names.len()).map(Row::Name));
        if self.hosting() {
            rows.push(Row::Count(ChairKind::Open));
        }
        rows.extend([Row::Count(ChairKind::Bot), Row::Level, Row::Hints]);
        if self.hosting() {
            rows.extend([Row::Table, Row::Reach]);
        }
        if self.draft.reach == Reach::Internet {
            rows.push(Row::Address);
        }
        rows.push(Row::Preset);
        rows.extend(self.draft.rules.game().groups().flat_map(|(_, specs)| specs).map(Row::Rule));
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
    fn describe(&self, row: Row) -> (String, String, String) {
        let Draft { rules, preset, level, hints, reach, .. } = &self.draft;
        let value: &dyn ToString = match row {
            Row::Game => &rules.game().title(),
            Row::Count(kind) => &self.draft.count(kind),
            Row::Level => &level.name(),
            Row::Hints => &if *hints { "on" } else { "off" },
            Row::Reach => &reach.label(),
            Row::Preset if self.draft.changed_rules() == 0 => preset,
            Row::Preset => &format!("{preset}, changed"),
            Row::Rule(spec) => &spec.show(rules.value(spec.name)),
            Row::Name(_) | Row::Table | Row::Address => &"",
        };
        let (label, about) = match row {
            Row::Game => ("Game", "Ludo is a race round a board. Double Hog is dice alone."),
            Row::Count(ChairKind::Open) => {
                ("Friends", "Seats for people on other computers. You can start with fewer.")
            }
            Row::Count(ChairKind::Bot) => {
                ("Bots", "Seats for computer players. A table has two to four seats.")
            }
            Row::Count(_) => ("People here", "How many take turns on this keyboard."),
            Row::Name(_) => ("  Name", "Type the name that the others see."),
            Row::Level => ("Bot level", &*level.about().to_string()),
            Row::Hints => ("Hints", "Whether players may ask for the expert's advice."),
            Row::Table => {
                ("Table name", "What friends see in their list. If empty, it is named after you.")
            }
            Row::Reach => ("Who can join", &*reach.about().to_string()),
            Row::Address => (
                "Address",
                "Leave it empty, unless you forward a port yourself: then type HOST:PORT.",
            ),
            Row::Preset => ("Rules", &*rules.about().to_string()),
            Row::Rule(spec) => (&*spec.label.to_string(), &*spec.about.to_string()),
        };
        (label.to_owned(), value.to_string(), about.to_owned())
    }

    fn change(&mut self, row: Row, steps: i32, context: &mut Context) {
        let Draft { rules, preset, level, hints, reach, .. } = self.draft;
        let edit = match row {
            Row::Game => Edit::Game(turn(&Game::ALL, rules.game(), steps)),
            Row::Count(kind) => return self.change_count(kind, steps, context),
            Row::Level => Edit::Level(turn(&Level::ALL, level, steps)),
            Row::Hints => Edit::Hints(!hints),
            Row::Reach => Edit::Reach(turn(&Reach::ALL, reach, steps)),
            Row::Preset => {
                let names: Vec<_> = rules.game().presets().iter().map(|it| it.name).collect();
                Edit::Preset(turn(&names, preset, steps).to_owned())
            }
            Row::Rule(spec) => {
                let value = turn(&values(spec), rules.value(spec.name), steps);
                Edit::Rule(spec.name.to_owned(), spec.show(value))
            }
            Row::Name(_) | Row::Table | Row::Address => return,
        };
        context.unless_refused(self.draft.edit(edit));
    }

    /// The count goes round. The form has no way back from no people, or from no friends.
    fn change_count(&mut self, kind: ChairKind, steps: i32, context: &Context) {
        let (count, least) = (self.draft.count(kind), usize::from(kind != ChairKind::Bot));
        let wanted = match steps {
            1.. if self.draft.can_add(kind) => count + 1,
            1.. => least,
            _ if count > least => count - 1,
            _ => MAX_SEATS,
        };
        self.draft.set_count(kind, wanted);
        let people = self.draft.count(ChairKind::Person);
        self.names.extend((self.names.len()..people).map(|index| name_field(index, context)));
        self.names.truncate(people);
    }

    fn start(&mut self, context: &mut Context) {
        write_names(&self.names, &mut self.draft);
        self.draft.table_name = self.table.text().to_owned();
        self.draft.address = self.address.text().to_owned();
        if let Ok(name) = Name::new(self.names[0].text())
            && (name != *context.name() || self.hosting() && !context.has_name())
        {
            context.set_name(name);
        }
        if self.draft.players().is_ok() {
            context.settings.last = Some(self.draft.recipe());
        }
        start(&self.draft, context);
    }

    /// The house rules under their headings. They scroll, to keep the one in focus in view.
    fn draw_rules(&self, canvas: &mut Canvas, mut area: Rect) {
        let rows = self.rows();
        // Each line is a heading, or the number of a row.
        let mut lines = Vec::new();
        for (group, specs) in self.draft.rules.game().groups() {
            lines.push(Err(group.title()));
            let number = |spec| rows.iter().position(|&row| row == Row::Rule(spec));
            lines.extend(specs.into_iter().filter_map(number).map(Ok));
        }
        let foot = draw::take_bottom(&mut area, 1);
        let focus = lines.iter().position(|line| *line == Ok(self.cursor.at)).unwrap_or(0);
        let first = (focus + 1).saturating_sub(area.height.into());
        if first + usize::from(area.height) < lines.len() {
            canvas.line(foot, Line::styled("↓ more", KEY).right_aligned());
            canvas.spot(foot, Command::PageDown);
        }
        for (place, line) in area.rows().zip(&lines[first..]) {
            match line.clone() {
                Err(heading) => canvas.line(place, Line::styled(heading.to_string(), MUTED)),
                Ok(number) => {
                    let (label, value, _) = self.describe(rows[number]);
                    canvas.switch(place, number, &label, &value, number == self.cursor.at);
                }
            }
        }
    }
}

/// The values that the arrows step through.
fn values(spec: &OptionSpec) -> Vec<u16> {
    match spec.kind {
        OptionKind::Number { min, max } => {
            (min..=max).step_by(if max - min > 20 { 10 } else { 1 }).collect()
        }
        _ => vec![0, 1],
    }
}

impl Screen for SetupForm {
    fn keys(&self, _: &Context) -> Keys {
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
            Command::Confirm => self.start(context),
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
        canvas.prose(&mut draw::take_bottom(&mut right, 2), &self.describe(self.focus()).2, ACCENT);
        let width = right.width / 2;
        let mut left = draw::take_left(&mut right, width);
        left.width = width.saturating_sub(2);
        for (number, row) in self.rows().into_iter().enumerate() {
            let column = match row {
                Row::Rule(_) => break,
                Row::Preset => &mut right,
                _ => &mut left,
            };
            let (place, focus) = (draw::take(column, 1), number == self.cursor.at);
            draw::take(column, u16::from(matches!(row, Row::Game | Row::Preset)));
            let (label, value, _) = self.describe(row);
            match self.field_of(row) {
                Some(field) => {
                    let mut room = canvas.label(place, number, &label, focus);
                    draw::take_left(&mut room, 2);
                    field.draw(canvas, room, focus);
                }
                None => canvas.setting(place, number, &label, &value, focus),
            }
        }
        self.draw_rules(canvas, right);
    }
}

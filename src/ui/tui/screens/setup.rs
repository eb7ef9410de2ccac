//! Setting up a game or a table: the seats on the left, the rules on the right.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::players::{name_field, write_names};
use super::settings::on_or_off;
use crate::bot::Level;
use crate::client::{ChairKind, Draft, Edit, Reach, plans};
use crate::game::{Game, OptionKind, OptionSpec};
use crate::limits::{MAX_SEATS, NAME_BYTES, TYPED_BYTES};
use crate::text::Name;
use crate::ui::language::say;
use crate::ui::tui::draw::{self, ACCENT, Canvas, Field, KEY, MUTED, Selection, turn};
use crate::ui::tui::keys::{Command, Keys};
use crate::ui::tui::screen::{Context, Screen};
use crate::ui::tui::table;

/// The width of the column of labels.
const LABELS: u16 = 17;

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
        let preset = rules.game().presets().iter().find(|it| it.name == *preset);
        let preset = preset.map(|it| say(it.label)).unwrap_or_default();
        let value = match row {
            Row::Game => say(rules.game().title()),
            Row::Count(kind) => self.draft.count(kind).to_string(),
            Row::Level => say(level.label()),
            Row::Hints => on_or_off(*hints),
            Row::Reach => say(reach.label()),
            Row::Preset if self.draft.changed_rules() == 0 => preset,
            Row::Preset => say!("term-preset-changed", preset = preset),
            Row::Rule(spec) => match spec.kind {
                OptionKind::Number { .. } => rules.value(spec.name).to_string(),
                _ => on_or_off(rules.value(spec.name) != 0),
            },
            Row::Name(_) | Row::Table | Row::Address => String::new(),
        };
        let (label, about) = match row {
            Row::Game => (say!("term-game"), say!("term-ludo-is-a-race")),
            Row::Count(ChairKind::Open) => {
                (say!("term-friends"), say!("term-seats-for-people-on-other"))
            }
            Row::Count(ChairKind::Bot) => {
                (say!("term-bots"), say!("term-seats-for-computer-players"))
            }
            Row::Count(_) => (say!("term-people-here"), say!("term-how-many-take-turns")),
            Row::Name(_) => {
                (format!("  {}", say!("term-name")), say!("term-type-the-name-that-the-others"))
            }
            Row::Level => (say!("term-bot-level"), say(level.about())),
            Row::Hints => (say!("term-hints"), say!("term-whether-players-may-ask")),
            Row::Table => (say!("term-table-name"), say!("term-what-friends-see-in-their")),
            Row::Reach => (say!("term-who-can-join"), say(reach.about())),
            Row::Address => (say!("term-address"), say!("term-leave-it-empty-unless")),
            Row::Preset => (say!("term-rules"), say(rules.about())),
            Row::Rule(spec) => (say(spec.label), say(spec.about)),
        };
        (label, value, about)
    }

    fn change(&mut self, row: Row, steps: i32, context: &mut Context) {
        let Draft { rules, ref preset, level, hints, reach, .. } = self.draft;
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
        let labels =
            area.width.saturating_sub(5 + draw::widest([true, false].map(on_or_off)).max(2) - 1);
        // Each entry is a heading, or the number of a row.
        let mut entries = Vec::new();
        for (group, specs) in self.draft.rules.game().groups() {
            entries.push(Err(say(group.title())));
            let number = |spec| rows.iter().position(|&row| row == Row::Rule(spec));
            entries.extend(specs.into_iter().filter_map(number).map(Ok));
        }
        let height = |entry: &Result<usize, String>| match entry {
            Ok(number) => {
                draw::wrap(&self.describe(rows[*number]).0, labels.saturating_sub(2)).len()
            }
            Err(_) => 1,
        };
        let heights: Vec<_> = entries.iter().map(height).collect();
        let foot = draw::take_bottom(&mut area, 1);
        let focus = entries.iter().position(|it| *it == Ok(self.cursor.at)).unwrap_or(0);
        let fits =
            |first: &usize| heights[*first..=focus].iter().sum::<usize>() <= area.height.into();
        let first = (0..focus).find(fits).unwrap_or(focus);
        for (entry, height) in entries.iter().zip(heights).skip(first) {
            if height > area.height.into() {
                canvas.line(
                    foot,
                    Line::styled(format!("↓ {}", say!("term-more")), KEY).right_aligned(),
                );
                return canvas.spot(foot, Command::PageDown);
            }
            match entry {
                Err(heading) => _ = canvas.say(&mut area, Line::styled(heading.as_str(), MUTED)),
                &Ok(number) => {
                    let ((label, value, _), focus) =
                        (self.describe(rows[number]), number == self.cursor.at);
                    let room = canvas.label(&mut area, number, &label, focus, labels);
                    canvas.value(room, number, &value, focus);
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
        let go =
            if self.hosting() { say!("term-key-open-the-table") } else { say!("term-key-start") };
        let keys =
            Keys::default().up_down(say!("term-key-choose")).left_right(say!("term-key-change"));
        let keys = keys.on(&[KeyCode::Enter], Command::Confirm, go);
        keys.letter(' ', Command::Right, say!("term-key-next-value"))
            .unhinted()
            .back(say!("term-key-back"))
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
            true => (say!("term-open-a-table"), say!("term-open-the-table")),
            false => (say!("term-set-up-a-game"), say!("term-start-the-game")),
        };
        let mut right = canvas.page(draw::centre(area, 80, 22), &title);
        canvas.button(&mut draw::take_bottom(&mut right, 1), "Enter", &go, Command::Confirm);
        let about = self.describe(self.focus()).2;
        let height = draw::wrap(&about, right.width).len().max(2) as u16;
        canvas.prose(&mut draw::take_bottom(&mut right, height), &about, ACCENT);
        let width = right.width / 2;
        let mut left = draw::take_left(&mut right, width);
        left.width = width.saturating_sub(2);
        for (number, row) in self.rows().into_iter().enumerate() {
            let column = match row {
                Row::Rule(_) => break,
                Row::Preset => &mut right,
                _ => &mut left,
            };
            let ((label, value, _), focus) = (self.describe(row), number == self.cursor.at);
            // A long value takes room from its label, which then has two lines.
            let width = LABELS.min(column.width.saturating_sub(draw::widest([&value]) + 4));
            let mut room = canvas.label(column, number, &label, focus, width);
            draw::take(column, u16::from(matches!(row, Row::Game | Row::Preset)));
            match self.field_of(row) {
                Some(field) => {
                    draw::take_left(&mut room, 2);
                    field.draw(canvas, room, focus);
                }
                None => canvas.value(room, number, &value, focus),
            }
        }
        self.draw_rules(canvas, right);
    }
}

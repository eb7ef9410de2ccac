//! Setting up a game or a table: the seats on the left, the rules on the right.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::play::APP_PRESET;
use super::players::{name_field, write_names};
use super::settings::on_or_off;
use super::{Ask, Choose};
use crate::base::limits::{MAX_SEATS, NAME_BYTES, TYPED_BYTES};
use crate::base::phrase::Phrase;
use crate::base::text::Name;
use crate::bot::Level;
use crate::client::{Action, Chair, ChairKind, Draft, Edit, Reach, plans};
use crate::game::{Game, NamedRules, OptionKind, OptionSpec};
use crate::ui::language::say;
use crate::ui::policy;
use crate::ui::tui::draw::{self, ACCENT, Canvas, Field, KEY, MUTED, Selection, turn};
use crate::ui::tui::keys::{Command, Keys};
use crate::ui::tui::screen::{Context, News, Request, Screen};
use crate::ui::tui::table;
use crate::view::{Absent, Colour, Intent, LobbyView, policy_text};

/// The seconds for a choice that the arrows step through.
const CLOCKS: [Option<u32>; 8] =
    [None, Some(5), Some(10), Some(15), Some(20), Some(30), Some(60), Some(120)];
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
    Clock,
    Absent,
    /// Shows or hides the rows of each chair.
    Chairs,
    Colour(usize),
    BotLevel(usize),
    Preset,
    Rule(&'static OptionSpec),
}

pub struct SetupForm {
    draft: Draft,
    names: Vec<Field>,
    table: Field,
    address: Field,
    shows_chairs: bool,
    /// Whether other computers play, or may.
    is_shared: bool,
    cursor: Selection,
}

/// Starts the game, or says what is wrong with the draft.
pub fn start(draft: &Draft, context: &mut Context) {
    if let Some(plan) = context.unless_refused(plans::of_draft(draft)) {
        remember(draft, context);
        table::sit(plan, context);
    }
}

/// Makes the draft "the same as last time".
fn remember(draft: &Draft, context: &mut Context) {
    draft.remember_in(&mut context.settings.last);
    if draft.rules.game() == Game::Ludo {
        context.as_in_apps = is_as_in_apps(draft);
    }
}

fn is_as_in_apps(draft: &Draft) -> bool {
    let (preset, _) = draft.rules.summary();
    preset.name == APP_PRESET
}

/// Gives a draft of Ludo the rules that the player has chosen under Play, unless it has them.
fn follow_chosen_rules(draft: &mut Draft, context: &Context) {
    if draft.rules.game() == Game::Ludo && is_as_in_apps(draft) != context.as_in_apps {
        let preset = if context.as_in_apps { APP_PRESET } else { "classic" };
        // Both are presets of Ludo, so the edit is never refused.
        let _ = draft.edit(Edit::Preset(preset.to_owned()));
    }
}

/// The safe answer comes first, and the other makes `request`.
fn ask_before_losing_set(
    question: String,
    action: String,
    request: impl Fn() -> Request + 'static,
) -> Choose {
    Choose::new(say!("sets-title"), &question)
        .option(say!("sets-keep"), String::new(), |_| {})
        .option(action, String::new(), move |context| context.request(request()))
}

impl SetupForm {
    pub fn new(hosting: bool, context: &Context) -> Self {
        let others = if hosting { ChairKind::Open } else { ChairKind::Bot };
        let last = context.settings.last.as_ref();
        let mut draft = Draft::after(last, last.map_or(Game::Ludo, |last| last.game), "", others);
        follow_chosen_rules(&mut draft, context);
        let people = draft.chairs.iter().filter(|it| it.kind == ChairKind::Person).enumerate();
        let field = |(at, chair): (usize, &Chair)| {
            if at == 0 { name_field(0, context) } else { Field::new(NAME_BYTES, &chair.name) }
        };
        Self { names: people.map(field).collect(), ..Self::of(draft.clone(), hosting, context) }
    }

    /// For the opener of a lobby, whose people stay as they are.
    pub fn changing(lobby: &LobbyView, context: &Context) -> Self {
        Self::of(Draft::of_lobby(lobby), context.flow.view().invitation.is_some(), context)
    }

    fn of(mut draft: Draft, is_shared: bool, context: &Context) -> Self {
        draft.offer_sets(&context.settings.rule_sets);
        let is_special =
            |it: &Chair| it.colour.is_some() || it.level.is_some_and(|it| it != draft.level);
        Self {
            shows_chairs: draft.chairs.iter().any(is_special),
            is_shared,
            draft,
            names: Vec::new(),
            table: Field::new(NAME_BYTES, ""),
            address: Field::new(TYPED_BYTES, ""),
            cursor: Selection::default(),
        }
    }

    fn hosting(&self) -> bool {
        self.draft.is_table() && !self.draft.is_change
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::Game];
        if !self.draft.is_change {
            rows.push(Row::Count(ChairKind::Person));
        }
        rows.extend((0..self.names.len()).map(Row::Name));
        if self.hosting() {
            rows.push(Row::Count(ChairKind::Open));
        }
        rows.extend([Row::Count(ChairKind::Bot), Row::Level, Row::Hints]);
        if self.hosting() {
            rows.extend([Row::Table, Row::Reach]);
        }
        if self.hosting() && self.draft.reach == Reach::Internet {
            rows.push(Row::Address);
        }
        rows.push(Row::Clock);
        if self.is_shared {
            rows.push(Row::Absent);
        }
        rows.push(Row::Chairs);
        if self.shows_chairs {
            for (at, chair) in self.draft.chairs.iter().enumerate() {
                if chair.kind != ChairKind::Open && !self.draft.is_change {
                    rows.push(Row::Colour(at));
                }
                if chair.kind == ChairKind::Bot {
                    rows.push(Row::BotLevel(at));
                }
            }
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
        let Draft { rules, level, hints, reach, .. } = &self.draft;
        let picked = self.picked();
        let preset = picked.as_ref().map(|it| say(&it.label)).unwrap_or_default();
        let value = match row {
            Row::Game => say(rules.game().title()),
            Row::Count(kind) => self.draft.count(kind).to_string(),
            Row::Level => say(level.label()),
            Row::Clock => match self.draft.clock_seconds() {
                Some(seconds) => say!("term-seconds", seconds = seconds),
                None => on_or_off(false),
            },
            Row::Absent => say(policy::absent(self.draft.absent)),
            Row::Chairs if self.shows_chairs => say!("term-chairs-shown"),
            Row::Chairs => say!("term-chairs-hidden"),
            Row::Colour(at) => say(policy::colour(self.draft.chairs[at].colour)),
            Row::BotLevel(at) => say(self.level_of(at).label()),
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
            Row::Count(_) if self.hosting() => {
                (say!("term-people-here"), say!("term-people-or-board"))
            }
            Row::Count(_) => (say!("term-people-here"), say!("term-how-many-take-turns")),
            Row::Name(_) => {
                (format!("  {}", say!("term-name")), say!("term-type-the-name-that-the-others"))
            }
            Row::Level => (say!("term-bot-level"), say(level.about())),
            Row::Clock => (say!("term-row-clock"), say!("term-row-clock-about")),
            Row::Absent => (
                say!("term-row-absent"),
                say(Phrase::paragraph(policy_text(self.draft.absent, None, true))),
            ),
            Row::Chairs => (say!("term-row-chairs"), say!("term-row-chairs-about")),
            Row::Colour(at) => (self.chair_label(at), say(policy::about_colours(*rules))),
            Row::BotLevel(at) => (self.chair_label(at), say(self.level_of(at).about())),
            Row::Hints => (say!("term-hints"), say!("term-whether-players-may-ask")),
            Row::Table => (say!("term-table-name"), say!("term-what-friends-see-in-their")),
            Row::Reach => (say!("term-who-can-join"), say(reach.about())),
            Row::Address => (say!("term-address"), say!("term-leave-it-empty-unless")),
            Row::Preset => match picked.filter(|it| it.is_saved) {
                Some(set) => (say!("term-rules"), say(set.about)),
                None => (say!("term-rules"), say(rules.about())),
            },
            Row::Rule(spec) => (say(spec.label), say(spec.about)),
        };
        (label, value, about)
    }

    fn picked(&self) -> Option<NamedRules> {
        self.draft.presets().into_iter().find(|it| it.name == self.draft.preset)
    }

    fn ask_to_save_rules(&self, context: &mut Context) {
        let question = (say!("term-save-rules-as"), say!("term-save-rules-about"));
        let (rules, name) =
            (self.draft.rules, self.picked().filter(|it| it.is_saved).map(|it| it.name));
        context.open(Ask::name(question, &name.unwrap_or_default(), move |name, context| {
            context.request(Request::SaveRules(name, rules));
        }));
    }

    fn ask_to_forget_rules(&self, context: &mut Context) {
        let game = self.draft.rules.game();
        let name = self.draft.preset.clone();
        let question = say!("sets-ask-forget", name);
        let forget = move || Request::ForgetRules(game, name.clone());
        context.open(ask_before_losing_set(question, say!("sets-forget"), forget));
    }

    fn level_of(&self, at: usize) -> Level {
        self.draft.chairs[at].level.unwrap_or(self.draft.level)
    }

    fn chair_label(&self, at: usize) -> String {
        let name = self.names.get(at).map(|name| draw::fit(name.text(), 12));
        format!("  {}", name.unwrap_or_else(|| say(policy::chair(&self.draft, at))))
    }

    fn change(&mut self, row: Row, steps: i32, context: &mut Context) {
        let Draft { rules, level, hints, reach, .. } = self.draft;
        let edit = match row {
            Row::Game => Edit::Game(turn(&Game::ALL, rules.game(), steps)),
            Row::Count(kind) => return self.change_count(kind, steps, context),
            Row::Level => Edit::Level(turn(&Level::ALL, level, steps)),
            Row::Hints => Edit::Hints(!hints),
            Row::Clock => Edit::Clock(turn(&CLOCKS, self.draft.clock_seconds(), steps)),
            Row::Absent => {
                Edit::Absent(turn(&[Absent::StandIn, Absent::Forfeit], self.draft.absent, steps))
            }
            Row::Chairs => return self.shows_chairs ^= true,
            Row::Colour(at) => {
                // Passing over another's colour would take it from them.
                let own = self.draft.chairs[at].colour;
                let is_free = |it: &Option<Colour>| {
                    *it == own || self.draft.chairs.iter().all(|chair| chair.colour != *it)
                };
                let free: Vec<_> = [None]
                    .into_iter()
                    .chain(Colour::ALL.map(Some).into_iter().filter(is_free))
                    .collect();
                Edit::Colour(at, turn(&free, own, steps))
            }
            Row::BotLevel(at) => Edit::BotLevel(at, turn(&Level::ALL, self.level_of(at), steps)),
            Row::Reach => Edit::Reach(turn(&Reach::ALL, reach, steps)),
            Row::Preset => {
                let presets = self.draft.presets();
                let names: Vec<_> = presets.iter().map(|it| it.name.as_str()).collect();
                Edit::Preset(turn(&names, &self.draft.preset, steps).to_owned())
            }
            Row::Rule(spec) => {
                let value = turn(&values(spec), rules.value(spec.name), steps);
                Edit::Rule(spec.name.to_owned(), spec.show(value))
            }
            Row::Name(_) | Row::Table | Row::Address => return,
        };
        context.unless_refused(self.draft.edit(edit));
        if row == Row::Game {
            follow_chosen_rules(&mut self.draft, context);
        }
    }

    /// The count goes round. A table keeps a friend, and any other game a person.
    fn change_count(&mut self, kind: ChairKind, steps: i32, context: &Context) {
        let is_needed = kind == if self.hosting() { ChairKind::Open } else { ChairKind::Person };
        let (count, least) = (self.draft.count(kind), usize::from(is_needed));
        let wanted = match steps {
            1.. if self.draft.can_add(kind) => count + 1,
            1.. => least,
            _ if count > least => count - 1,
            _ => MAX_SEATS,
        };
        self.draft.set_count(kind, wanted);
        let people = if self.draft.is_change { 0 } else { self.draft.count(ChairKind::Person) };
        self.names.extend((self.names.len()..people).map(|index| name_field(index, context)));
        self.names.truncate(people);
    }

    fn start(&mut self, context: &mut Context) {
        if self.draft.is_change {
            if context.send(Intent::Change(self.draft.next_game())) {
                remember(&self.draft, context);
            }
            return context.back();
        }
        write_names(&self.names, &mut self.draft);
        self.draft.table_name = self.table.text().to_owned();
        self.draft.address = self.address.text().to_owned();
        if let Some(Ok(name)) = self.names.first().map(|name| Name::new(name.text()))
            && (name != *context.name() || self.hosting() && !context.has_name())
        {
            context.set_name(name);
        }
        start(&self.draft, context);
    }

    /// The width of a row's label, in a column this wide.
    fn label_width(&self, row: Row, column: u16) -> u16 {
        match row {
            Row::Rule(_) => {
                column.saturating_sub(4 + draw::widest([true, false].map(on_or_off)).max(3))
            }
            // A long value takes room from its label, which then has two lines.
            _ => LABELS.min(column.saturating_sub(draw::widest([self.describe(row).1]) + 4)),
        }
    }

    fn height(&self, entry: &Entry, column: u16) -> usize {
        let Entry::Row(_, row) = entry else { return 1 };
        let label = self.describe(*row).0;
        let indent = 2 + label.len() - label.trim_start().len();
        draw::wrap(&label, self.label_width(*row, column).saturating_sub(indent as u16)).len()
    }

    /// It scrolls, to keep the row in focus in view.
    fn draw_column(&mut self, entries: &[Entry], canvas: &mut Canvas, mut area: Rect) {
        let heights: Vec<_> = entries.iter().map(|it| self.height(it, area.width)).collect();
        let overflows = heights.iter().sum::<usize>() > area.height.into();
        let foot = draw::take_bottom(&mut area, overflows.into());
        let focus = entries
            .iter()
            .position(|it| matches!(it, Entry::Row(at, _) if *at == self.cursor.at))
            .unwrap_or(0);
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
                Entry::Heading(heading) => {
                    _ = canvas.say(&mut area, Line::styled(heading.as_str(), MUTED))
                }
                &Entry::Row(number, row) => self.draw_row(number, row, canvas, &mut area),
            }
        }
    }

    fn draw_row(&mut self, number: usize, row: Row, canvas: &mut Canvas, area: &mut Rect) {
        let ((label, value, _), focus) = (self.describe(row), number == self.cursor.at);
        let width = self.label_width(row, area.width);
        let mut room = canvas.label(area, number, &label, focus, width);
        match self.field_of(row) {
            Some(field) => {
                draw::take_left(&mut room, 2);
                field.draw(canvas, room, focus);
            }
            None => canvas.value(room, number, &value, focus),
        }
    }

    /// The title, and what Enter does on its button and among the hints.
    fn purpose(&self) -> [String; 3] {
        if self.draft.is_change {
            [say(Action::ChangeGame), say!("term-offer-this-game"), say!("term-key-done")]
        } else if self.hosting() {
            [
                say!("term-open-a-table"),
                say!("term-open-the-table"),
                say!("term-key-open-the-table"),
            ]
        } else {
            [say!("term-set-up-a-game"), say!("term-start-the-game"), say!("term-key-start")]
        }
    }
}

/// A line of a column.
enum Entry {
    Heading(String),
    Row(usize, Row),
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
        let [.., go] = self.purpose();
        let keys =
            Keys::default().up_down(say!("term-key-choose")).left_right(say!("term-key-change"));
        let keys = keys.on(&[KeyCode::Enter], Command::Confirm, go);
        keys.letter(' ', Command::Right, say!("term-key-next-value"))
            .unhinted()
            .letter('s', Command::SaveRules, say!("term-key-save-rules"))
            .when(self.picked().is_some_and(|it| it.is_saved), |keys| {
                keys.letter('d', Command::Delete, say!("term-key-forget-rules"))
            })
            .back(say!("term-key-back"))
    }

    fn hear(&mut self, news: &News, context: &mut Context) {
        match news {
            News::RuleSets(Ok((sets, _))) => self.draft.offer_sets(sets),
            &News::SetNameTaken(ref name, rules) if rules == self.draft.rules => {
                let question = say!("sets-ask-replace", name);
                let name = name.clone();
                let replace = move || Request::ReplaceRules(name.clone(), rules);
                context.open(ask_before_losing_set(question, say!("sets-replace"), replace));
            }
            _ => {}
        }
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
            Command::SaveRules => self.ask_to_save_rules(context),
            Command::Delete => self.ask_to_forget_rules(context),
            Command::Back => context.back(),
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let [title, go, _] = self.purpose();
        let mut right = canvas.page(draw::centre(area, 80, 22), &title);
        canvas.button(&mut draw::take_bottom(&mut right, 1), "Enter", &go, Command::Confirm);
        let about = self.describe(self.focus()).2;
        let height = draw::wrap(&about, right.width).len().max(2) as u16;
        canvas.prose(&mut draw::take_bottom(&mut right, height), &about, ACCENT);
        let width = right.width / 2;
        let mut left = draw::take_left(&mut right, width);
        left.width = width.saturating_sub(2);
        let rows = self.rows();
        let entry =
            |row| rows.iter().position(|&it| it == row).map(|number| Entry::Row(number, row));
        let seats = rows.iter().skip(1).take_while(|&&row| row != Row::Preset);
        let seats: Vec<_> = seats.filter_map(|&row| entry(row)).collect();
        let mut rules = Vec::new();
        for (group, specs) in self.draft.rules.game().groups() {
            rules.push(Entry::Heading(say(group.title())));
            rules.extend(specs.into_iter().map(Row::Rule).filter_map(entry));
        }
        for (mut column, head, entries) in [(left, Row::Game, seats), (right, Row::Preset, rules)] {
            if let Some(Entry::Row(number, row)) = entry(head) {
                self.draw_row(number, row, canvas, &mut column);
            }
            draw::take(&mut column, 1);
            self.draw_column(&entries, canvas, column);
        }
    }
}

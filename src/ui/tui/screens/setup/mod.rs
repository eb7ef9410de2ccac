//! The form that sets up a game or a table, and what its keys do to the draft.

mod layout;
mod rows;

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use self::rows::SetupRow;
use super::players::{name_field, write_names};
use super::{Ask, Choose};
use crate::base::limits::{MAX_SEATS, NAME_BYTES, TYPED_BYTES};
use crate::base::text::Name;
use crate::bot::Level;
use crate::client::{Chair, ChairKind, Draft, Edit, Featured, Reach, plans};
use crate::game::{Game, NamedRules, OptionKind, OptionSpec};
use crate::ui::language::say;
use crate::ui::tui::draw::{Canvas, Field, Selection, turn};
use crate::ui::tui::keys::{Keys, ScreenCommand};
use crate::ui::tui::screen::{AppContext, News, NodeRequest, Screen};
use crate::ui::tui::table;
use crate::view::{Absent, Colour, Intent, LobbyView};

/// The seconds for a choice that the arrows step through.
const CLOCKS: [Option<u32>; 8] =
    [None, Some(5), Some(10), Some(15), Some(20), Some(30), Some(60), Some(120)];

pub struct SetupForm {
    draft: Draft,
    names: Vec<Field>,
    table: Field,
    address: Field,
    shows_chairs: bool,
    /// Whether other computers play, or may.
    is_shared: bool,
    /// A relay settles who can join.
    has_relay: bool,
    cursor: Selection,
}

/// Starts the game, or says what is wrong with the draft.
pub fn start(draft: &Draft, context: &mut AppContext) {
    if let Some(plan) = context.unless_refused(plans::of_draft(draft)) {
        remember(draft, context);
        table::sit(plan, context);
    }
}

/// The same for a game that has just been set up, to which a shorter one may be preferred.
pub fn suggest_and_start(draft: Draft, context: &mut AppContext) {
    let Some(why) = draft.suggestion().filter(|_| draft.players().is_ok()) else {
        return start(&draft, context);
    };
    let mut shorter = draft.clone();
    context.unless_refused(shorter.edit(Edit::Shorten));
    let quick = say!("term-menu-play-game", game = Featured::QUICK_LUDO.title);
    let dialog = Choose::new(say(draft.title()), &say(why))
        .option(quick, String::new(), move |context| start(&shorter, context))
        .option(say!("tui-setup-keep-rules"), String::new(), move |context| start(&draft, context));
    context.open(dialog);
}

/// Makes the draft "the same as last time".
fn remember(draft: &Draft, context: &mut AppContext) {
    draft.remember_in(&mut context.settings.last);
    if draft.rules.game().profile().app_preset.is_some() {
        context.as_in_apps = is_as_in_apps(draft);
    }
}

fn is_as_in_apps(draft: &Draft) -> bool {
    let (preset, _) = draft.rules.summary();
    Some(preset.name) == draft.rules.game().profile().app_preset
}

/// Gives a draft the rules that the player has chosen under Play, unless it has them.
fn follow_chosen_rules(draft: &mut Draft, context: &AppContext) {
    let Some(app_preset) = draft.rules.game().profile().app_preset else { return };
    if is_as_in_apps(draft) != context.as_in_apps {
        let preset = if context.as_in_apps { app_preset } else { "classic" };
        // Both are presets of this game, so the edit is never refused.
        let _ = draft.edit(Edit::Preset(preset.to_owned()));
    }
}

/// The safe answer comes first, and the other makes `request`.
fn ask_before_losing_set(
    question: String,
    action: String,
    request: impl Fn() -> NodeRequest + 'static,
) -> Choose {
    Choose::new(say!("tui-sets-title"), &question)
        .option(say!("tui-sets-keep"), String::new(), |_| {})
        .option(action, String::new(), move |context| context.request(request()))
}

impl SetupForm {
    pub fn new(hosting: bool, context: &AppContext) -> Self {
        let others = if hosting { ChairKind::Open } else { ChairKind::Bot };
        let last = context.settings.last.as_ref();
        let mut draft = Draft::after(last, last.map_or(Game::Ludo, |last| last.game), "", others);
        follow_chosen_rules(&mut draft, context);
        let people =
            draft.chairs.iter().filter(|chair| chair.kind == ChairKind::Person).enumerate();
        let field = |(at, chair): (usize, &Chair)| {
            if at == 0 { name_field(0, context) } else { Field::new(NAME_BYTES, &chair.name) }
        };
        Self { names: people.map(field).collect(), ..Self::of(draft.clone(), hosting, context) }
    }

    /// For the opener of a lobby, whose people stay as they are.
    pub fn changing(lobby: &LobbyView, context: &AppContext) -> Self {
        Self::of(Draft::of_lobby(lobby), context.flow.view().invitation.is_some(), context)
    }

    fn of(mut draft: Draft, is_shared: bool, context: &AppContext) -> Self {
        draft.offer_sets(&context.settings.rule_sets);
        let is_special = |chair: &Chair| {
            chair.colour.is_some() || chair.level.is_some_and(|level| level != draft.level)
        };
        Self {
            shows_chairs: draft.chairs.iter().any(is_special),
            is_shared,
            has_relay: context.settings.relay.is_some(),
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

    fn focus(&self) -> SetupRow {
        self.rows().get(self.cursor.at).copied().unwrap_or(SetupRow::Game)
    }

    fn field_of(&mut self, row: SetupRow) -> Option<&mut Field> {
        match row {
            SetupRow::Name(index) => self.names.get_mut(index),
            SetupRow::Table => Some(&mut self.table),
            SetupRow::Address => Some(&mut self.address),
            _ => None,
        }
    }

    fn picked(&self) -> Option<NamedRules> {
        self.draft.presets().into_iter().find(|named| named.name == self.draft.preset)
    }

    fn ask_to_save_rules(&self, context: &mut AppContext) {
        let title = say!("tui-sets-save-title");
        let about = say!("tui-sets-save-about");
        let rules = self.draft.rules;
        let name = self.picked().filter(|named| named.is_saved).map(|named| named.name);
        context.open(Ask::name(title, about, &name.unwrap_or_default(), move |name, context| {
            context.request(NodeRequest::SaveRules(name, rules));
        }));
    }

    fn ask_to_forget_rules(&self, context: &mut AppContext) {
        let game = self.draft.rules.game();
        let name = self.draft.preset.clone();
        let question = say!("page-sets-ask-forget", name);
        let forget = move || NodeRequest::ForgetRules(game, name.clone());
        context.open(ask_before_losing_set(question, say!("tui-sets-forget"), forget));
    }

    fn level_of(&self, at: usize) -> Level {
        self.draft.chairs[at].level.unwrap_or(self.draft.level)
    }

    fn change(&mut self, row: SetupRow, steps: i32, context: &mut AppContext) {
        let Draft { rules, level, hints, reach, .. } = self.draft;
        let edit = match row {
            SetupRow::Game => Edit::Game(turn(&Game::ALL, rules.game(), steps)),
            SetupRow::Count(kind) => return self.change_count(kind, steps, context),
            SetupRow::Level => Edit::Level(turn(&Level::ALL, level, steps)),
            SetupRow::Hints => Edit::Hints(!hints),
            SetupRow::Clock => Edit::Clock(turn(&CLOCKS, self.draft.clock_seconds(), steps)),
            SetupRow::Absent => {
                Edit::Absent(turn(&[Absent::StandIn, Absent::Forfeit], self.draft.absent, steps))
            }
            SetupRow::Chairs => {
                self.shows_chairs = !self.shows_chairs;
                return;
            }
            SetupRow::Colour(at) => {
                // Passing over another's colour would take it from them.
                let own = self.draft.chairs[at].colour;
                let is_free = |colour: &Option<Colour>| {
                    *colour == own || self.draft.chairs.iter().all(|chair| chair.colour != *colour)
                };
                let free: Vec<_> = [None]
                    .into_iter()
                    .chain(Colour::ALL.map(Some).into_iter().filter(is_free))
                    .collect();
                Edit::Colour(at, turn(&free, own, steps))
            }
            SetupRow::BotLevel(at) => {
                Edit::BotLevel(at, turn(&Level::ALL, self.level_of(at), steps))
            }
            SetupRow::Reach if self.has_relay => return,
            SetupRow::Reach => Edit::Reach(turn(&Reach::ALL, reach, steps)),
            SetupRow::Preset => {
                let presets = self.draft.presets();
                let names: Vec<_> = presets.iter().map(|named| named.name.as_str()).collect();
                Edit::Preset(turn(&names, &self.draft.preset, steps).to_owned())
            }
            SetupRow::Rule(spec) => {
                let value = turn(&values(spec), rules.value(spec.name), steps);
                Edit::Rule(spec.name.to_owned(), spec.show(value))
            }
            SetupRow::Name(_) | SetupRow::Table | SetupRow::Address => return,
        };
        context.unless_refused(self.draft.edit(edit));
        if row == SetupRow::Game {
            follow_chosen_rules(&mut self.draft, context);
        }
    }

    /// The count goes round. A table keeps a friend, and any other game a person.
    fn change_count(&mut self, kind: ChairKind, steps: i32, context: &AppContext) {
        let is_needed = kind == if self.hosting() { ChairKind::Open } else { ChairKind::Person };
        let count = self.draft.count(kind);
        let least = usize::from(is_needed);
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

    fn start(&mut self, context: &mut AppContext) {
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
        suggest_and_start(self.draft.clone(), context);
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
    fn keys(&self, _: &AppContext) -> Keys {
        let hint = self.purpose().hint;
        let keys =
            Keys::default().up_down(say!("tui-key-choose")).left_right(say!("tui-key-change"));
        let keys = keys.on(&[KeyCode::Enter], ScreenCommand::Confirm, hint);
        keys.letter(' ', ScreenCommand::Right, say!("tui-key-next-value"))
            .unhinted()
            .letter('s', ScreenCommand::SaveRules, say!("tui-key-save-rules"))
            .when(self.picked().is_some_and(|named| named.is_saved), |keys| {
                keys.letter('d', ScreenCommand::Delete, say!("tui-key-forget-rules"))
            })
            .back(say!("tui-key-back"))
    }

    fn hear(&mut self, news: &News, context: &mut AppContext) {
        match news {
            News::RuleSets(Ok((sets, _))) => self.draft.offer_sets(sets),
            &News::SetNameTaken(ref name, rules) if rules == self.draft.rules => {
                let question = say!("term-setup-ask-replace-set", name);
                let name = name.clone();
                let replace = move || NodeRequest::ReplaceRules(name.clone(), rules);
                context.open(ask_before_losing_set(question, say!("tui-sets-replace"), replace));
            }
            _ => {}
        }
    }

    fn field(&mut self) -> Option<&mut Field> {
        self.field_of(self.focus())
    }

    fn act(&mut self, command: ScreenCommand, context: &mut AppContext) {
        if !matches!(command, ScreenCommand::Point(_)) {
            self.cursor.follow(command, self.rows().len());
        }
        match command {
            ScreenCommand::Left => self.change(self.focus(), -1, context),
            ScreenCommand::Right => self.change(self.focus(), 1, context),
            ScreenCommand::Turn(_, steps) => self.change(self.focus(), steps, context),
            ScreenCommand::Confirm => self.start(context),
            ScreenCommand::SaveRules => self.ask_to_save_rules(context),
            ScreenCommand::Delete => self.ask_to_forget_rules(context),
            ScreenCommand::Back => context.back(),
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &AppContext) {
        self.draw_form(canvas, area);
    }
}

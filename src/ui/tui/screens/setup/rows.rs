//! Which rows the set-up form has, and what it says.

use super::SetupForm;
use crate::base::phrase::Phrase;
use crate::client::{Action, ChairKind, Draft, Reach};
use crate::game::{OptionKind, OptionSpec};
use crate::ui::language::say;
use crate::ui::policy;
use crate::ui::tui::draw;
use crate::ui::tui::screens::settings::on_or_off;
use crate::view::policy_text;

#[derive(Clone, Copy, PartialEq)]
pub enum SetupRow {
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

pub struct RowText {
    pub label: String,
    pub value: String,
    /// What the row means. It is shown while the row is in focus.
    pub about: String,
}

/// What the form is for.
pub struct Purpose {
    pub title: String,
    /// What Enter does, as its button says it.
    pub button: String,
    /// The same, among the key hints.
    pub hint: String,
}

impl SetupForm {
    pub(super) fn rows(&self) -> Vec<SetupRow> {
        let mut rows = vec![SetupRow::Game];
        if !self.draft.is_change {
            rows.push(SetupRow::Count(ChairKind::Person));
        }
        rows.extend((0..self.names.len()).map(SetupRow::Name));
        if self.hosting() {
            rows.push(SetupRow::Count(ChairKind::Open));
        }
        rows.extend([SetupRow::Count(ChairKind::Bot), SetupRow::Level, SetupRow::Hints]);
        if self.hosting() {
            rows.extend([SetupRow::Table, SetupRow::Reach]);
        }
        if self.hosting() && self.draft.reach == Reach::Internet {
            rows.push(SetupRow::Address);
        }
        rows.push(SetupRow::Clock);
        if self.is_shared {
            rows.push(SetupRow::Absent);
        }
        rows.push(SetupRow::Chairs);
        if self.shows_chairs {
            for (at, chair) in self.draft.chairs.iter().enumerate() {
                if chair.kind != ChairKind::Open && !self.draft.is_change {
                    rows.push(SetupRow::Colour(at));
                }
                if chair.kind == ChairKind::Bot {
                    rows.push(SetupRow::BotLevel(at));
                }
            }
        }
        rows.push(SetupRow::Preset);
        rows.extend(
            self.draft.rules.game().groups().flat_map(|(_, specs)| specs).map(SetupRow::Rule),
        );
        rows
    }

    pub(super) fn describe(&self, row: SetupRow) -> RowText {
        let Draft { rules, level, hints, reach, .. } = &self.draft;
        let picked = self.picked();
        let preset = picked.as_ref().map(|named| say(&named.label)).unwrap_or_default();
        let value = match row {
            SetupRow::Game => say(rules.game().title()),
            SetupRow::Count(kind) => self.draft.count(kind).to_string(),
            SetupRow::Level => say(level.label()),
            SetupRow::Clock => match self.draft.clock_seconds() {
                Some(seconds) => say!("tui-setup-clock-seconds", seconds = seconds),
                None => on_or_off(false),
            },
            SetupRow::Absent => say(policy::absent(self.draft.absent)),
            SetupRow::Chairs if self.shows_chairs => say!("tui-setup-seats-shown"),
            SetupRow::Chairs => say!("tui-setup-seats-hidden"),
            SetupRow::Colour(at) => say(policy::colour(self.draft.chairs[at].colour)),
            SetupRow::BotLevel(at) => say(self.level_of(at).label()),
            SetupRow::Hints => on_or_off(*hints),
            SetupRow::Reach if self.has_relay => say!("tui-setup-by-relay"),
            SetupRow::Reach => say(reach.label()),
            SetupRow::Preset if self.draft.changed_rules() == 0 => preset,
            SetupRow::Preset => say!("tui-setup-preset-changed", preset = preset),
            SetupRow::Rule(spec) => match spec.kind {
                OptionKind::Number { .. } => rules.value(spec.name).to_string(),
                _ => on_or_off(rules.value(spec.name) != 0),
            },
            SetupRow::Name(_) | SetupRow::Table | SetupRow::Address => String::new(),
        };
        let (label, about) = match row {
            SetupRow::Game => (say!("tui-setup-game"), say!("tui-setup-game-about")),
            SetupRow::Count(ChairKind::Open) => {
                (say!("tui-setup-friends"), say!("tui-setup-friends-about"))
            }
            SetupRow::Count(ChairKind::Bot) => {
                (say!("tui-setup-bots"), say!("tui-setup-bots-about"))
            }
            SetupRow::Count(_) if self.hosting() => {
                (say!("tui-setup-people"), say!("tui-setup-people-or-board-about"))
            }
            SetupRow::Count(_) => (say!("tui-setup-people"), say!("tui-setup-people-about")),
            SetupRow::Name(_) => {
                (format!("  {}", say!("tui-settings-name")), say!("tui-setup-name-about"))
            }
            SetupRow::Level => (say!("tui-setup-bot-level"), say(level.about())),
            SetupRow::Clock => (say!("tui-setup-clock"), say!("tui-setup-clock-about")),
            SetupRow::Absent => (
                say!("tui-setup-absent"),
                say(Phrase::paragraph(policy_text(self.draft.absent, None, true))),
            ),
            SetupRow::Chairs => (say!("tui-setup-seats"), say!("tui-setup-seats-about")),
            SetupRow::Colour(at) => (self.chair_label(at), say(policy::about_colours(*rules))),
            SetupRow::BotLevel(at) => (self.chair_label(at), say(self.level_of(at).about())),
            SetupRow::Hints => (say!("tui-setup-hints"), say!("tui-setup-hints-about")),
            SetupRow::Table => (say!("tui-setup-table-name"), say!("tui-setup-table-name-about")),
            SetupRow::Reach if self.has_relay => {
                (say!("tui-setup-reach"), say!("page-setup-by-relay"))
            }
            SetupRow::Reach => (say!("tui-setup-reach"), say(reach.about())),
            SetupRow::Address => (say!("tui-setup-address"), say!("tui-setup-address-about")),
            SetupRow::Preset => match picked.filter(|named| named.is_saved) {
                Some(set) => (say!("term-menu-rules"), say(set.about)),
                None => (say!("term-menu-rules"), say(rules.about())),
            },
            SetupRow::Rule(spec) => (say(spec.label), say(spec.about)),
        };
        RowText { label, value, about }
    }

    fn chair_label(&self, at: usize) -> String {
        let name = self.names.get(at).map(|name| draw::fit(name.text(), 12));
        format!("  {}", name.unwrap_or_else(|| say(policy::chair(&self.draft, at))))
    }

    pub(super) fn purpose(&self) -> Purpose {
        if self.draft.is_change {
            Purpose {
                title: say(Action::ChangeGame),
                button: say!("tui-setup-offer"),
                hint: say!("tui-key-done"),
            }
        } else if self.hosting() {
            Purpose {
                title: say!("tui-play-host"),
                button: say!("tui-setup-open"),
                hint: say!("tui-key-open-table"),
            }
        } else {
            Purpose {
                title: say!("tui-play-setup"),
                button: say!("tui-setup-start"),
                hint: say!("tui-key-start"),
            }
        }
    }
}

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
pub enum Row {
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
    pub(super) fn rows(&self) -> Vec<Row> {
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

    pub(super) fn describe(&self, row: Row) -> RowText {
        let Draft { rules, level, hints, reach, .. } = &self.draft;
        let picked = self.picked();
        let preset = picked.as_ref().map(|named| say(&named.label)).unwrap_or_default();
        let value = match row {
            Row::Game => say(rules.game().title()),
            Row::Count(kind) => self.draft.count(kind).to_string(),
            Row::Level => say(level.label()),
            Row::Clock => match self.draft.clock_seconds() {
                Some(seconds) => say!("tui-setup-clock-seconds", seconds = seconds),
                None => on_or_off(false),
            },
            Row::Absent => say(policy::absent(self.draft.absent)),
            Row::Chairs if self.shows_chairs => say!("tui-setup-seats-shown"),
            Row::Chairs => say!("tui-setup-seats-hidden"),
            Row::Colour(at) => say(policy::colour(self.draft.chairs[at].colour)),
            Row::BotLevel(at) => say(self.level_of(at).label()),
            Row::Hints => on_or_off(*hints),
            Row::Reach => say(reach.label()),
            Row::Preset if self.draft.changed_rules() == 0 => preset,
            Row::Preset => say!("tui-setup-preset-changed", preset = preset),
            Row::Rule(spec) => match spec.kind {
                OptionKind::Number { .. } => rules.value(spec.name).to_string(),
                _ => on_or_off(rules.value(spec.name) != 0),
            },
            Row::Name(_) | Row::Table | Row::Address => String::new(),
        };
        let (label, about) = match row {
            Row::Game => (say!("tui-setup-game"), say!("tui-setup-game-about")),
            Row::Count(ChairKind::Open) => {
                (say!("tui-setup-friends"), say!("tui-setup-friends-about"))
            }
            Row::Count(ChairKind::Bot) => (say!("tui-setup-bots"), say!("tui-setup-bots-about")),
            Row::Count(_) if self.hosting() => {
                (say!("tui-setup-people"), say!("tui-setup-people-or-board-about"))
            }
            Row::Count(_) => (say!("tui-setup-people"), say!("tui-setup-people-about")),
            Row::Name(_) => {
                (format!("  {}", say!("tui-settings-name")), say!("tui-setup-name-about"))
            }
            Row::Level => (say!("tui-setup-bot-level"), say(level.about())),
            Row::Clock => (say!("tui-setup-clock"), say!("tui-setup-clock-about")),
            Row::Absent => (
                say!("tui-setup-absent"),
                say(Phrase::paragraph(policy_text(self.draft.absent, None, true))),
            ),
            Row::Chairs => (say!("tui-setup-seats"), say!("tui-setup-seats-about")),
            Row::Colour(at) => (self.chair_label(at), say(policy::about_colours(*rules))),
            Row::BotLevel(at) => (self.chair_label(at), say(self.level_of(at).about())),
            Row::Hints => (say!("tui-setup-hints"), say!("tui-setup-hints-about")),
            Row::Table => (say!("tui-setup-table-name"), say!("tui-setup-table-name-about")),
            Row::Reach => (say!("tui-setup-reach"), say(reach.about())),
            Row::Address => (say!("tui-setup-address"), say!("tui-setup-address-about")),
            Row::Preset => match picked.filter(|named| named.is_saved) {
                Some(set) => (say!("term-menu-rules"), say(set.about)),
                None => (say!("term-menu-rules"), say(rules.about())),
            },
            Row::Rule(spec) => (say(spec.label), say(spec.about)),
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

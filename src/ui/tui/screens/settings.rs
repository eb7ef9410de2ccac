//! What a player sets once.

use ratatui::layout::Rect;

use super::Ask;
use crate::base::words::Language;
use crate::store::{Pace, Settings};
use crate::ui::tui::draw::{self, Canvas, MUTED, Selection};
use crate::ui::tui::keys::{Keys, ScreenCommand};
use crate::ui::tui::screen::{AppContext, Screen, ScreenKind};
use crate::ui::tui::script;

/// Obeys [`ScreenCommand::Faster`] or [`ScreenCommand::Slower`].
pub fn change_pace(command: ScreenCommand, context: &mut AppContext) {
    let at = context.settings.pace as usize;
    let next = if command == ScreenCommand::Faster { at + 1 } else { at.saturating_sub(1) };
    context.settings.pace = Pace::ALL[next.min(Pace::ALL.len() - 1)];
    context.flash(say!("tui-settings-pace-changed", pace = pace_name(context.settings.pace)));
}

fn pace_name(pace: Pace) -> String {
    match pace {
        Pace::Slow => say!("tui-settings-pace-slow"),
        Pace::Normal => say!("tui-settings-pace-normal"),
        Pace::Fast => say!("tui-settings-pace-fast"),
        Pace::Instant => say!("tui-settings-pace-instant"),
    }
}

pub fn on_or_off(is_on: bool) -> String {
    if is_on { say!("tui-settings-on") } else { say!("tui-settings-off") }
}

struct SettingRow {
    label: String,
    about: String,
    value: String,
    turn: fn(&mut AppContext, i32),
}

fn rows(context: &AppContext) -> [SettingRow; 7] {
    let settings = &context.settings;
    [
        SettingRow {
            label: say!("tui-settings-name"),
            about: say!("tui-settings-name-about"),
            value: context.name().to_string(),
            turn: |context, _| context.open(Ask::own_name(context, |_| {})),
        },
        SettingRow {
            label: say!("tui-settings-pace"),
            about: say!("tui-settings-pace-about"),
            value: pace_name(settings.pace),
            turn: |context, steps| {
                context.settings.pace = draw::turn(&Pace::ALL, context.settings.pace, steps)
            },
        },
        SettingRow {
            label: say!("tui-settings-bell"),
            about: say!("tui-settings-bell-about"),
            value: on_or_off(settings.bell),
            turn: |context, _| context.settings.bell ^= true,
        },
        SettingRow {
            label: say!("tui-settings-ascii"),
            about: say!("tui-settings-ascii-about"),
            value: on_or_off(settings.ascii),
            turn: |context, _| context.settings.ascii ^= true,
        },
        SettingRow {
            label: say!("tui-settings-auto-roll"),
            about: say!("page-settings-auto-roll-about"),
            value: on_or_off(settings.auto_roll),
            turn: |context, _| context.settings.auto_roll ^= true,
        },
        SettingRow {
            label: say!("action-take-back"),
            about: say!("tui-settings-take-back-about"),
            value: say!("tui-settings-take-back-time", seconds = settings.take_back),
            turn: |context, steps| {
                let seconds = &mut context.settings.take_back;
                *seconds = draw::turn(&Settings::TAKE_BACK_SECONDS, *seconds, steps);
            },
        },
        SettingRow {
            label: say!("tui-settings-language"),
            about: script::excuse(context.language)
                .unwrap_or_else(|| say!("tui-settings-language-about")),
            value: script::name(context.language),
            turn: turn_language,
        },
    ]
}

fn turn_language(context: &mut AppContext, steps: i32) {
    context.language = draw::turn(&Vec::from_iter(Language::all()), context.language, steps);
    context.settings.lang = Some(context.language.tag().to_owned());
}

#[derive(Default)]
pub struct SettingsScreen {
    cursor: Selection,
}

impl Screen for SettingsScreen {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Dialog
    }

    fn keys(&self, _: &AppContext) -> Keys {
        let keys =
            Keys::default().up_down(say!("tui-key-choose")).left_right(say!("tui-key-change"));
        keys.confirm(say!("tui-key-next-value")).unhinted().back(say!("tui-key-done"))
    }

    fn act(&mut self, command: ScreenCommand, context: &mut AppContext) {
        let rows = rows(context);
        self.cursor.follow(command, rows.len());
        let turn = rows[self.cursor.at].turn;
        match command {
            ScreenCommand::Left => turn(context, -1),
            ScreenCommand::Right | ScreenCommand::Confirm => turn(context, 1),
            ScreenCommand::Turn(_, steps) => turn(context, steps),
            ScreenCommand::Back => context.back(),
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &AppContext) {
        const WIDTH: u16 = 48;
        let rows = rows(context);
        let about = rows.iter().map(|row| draw::wrap(&row.about, WIDTH).len()).max().unwrap_or(0);
        let labels = draw::label_width(rows.iter().map(|row| &row.label));
        let mut body = canvas.dialog(
            area,
            &say!("tui-settings-title"),
            WIDTH,
            (rows.len() + 1 + about) as u16,
        );
        for (number, SettingRow { label, value, .. }) in rows.iter().enumerate() {
            let focus = number == self.cursor.at;
            let room = canvas.label(&mut body, number, label, focus, labels);
            canvas.value(room, number, value, focus);
        }
        draw::take(&mut body, 1);
        canvas.prose(&mut body, &rows[self.cursor.at].about, MUTED);
    }
}

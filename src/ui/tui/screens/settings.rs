//! What a player sets once.

use ratatui::layout::Rect;

use super::Ask;
use crate::base::words::Language;
use crate::store::Pace;
use crate::ui::tui::draw::{self, Canvas, MUTED, Selection};
use crate::ui::tui::keys::{Keys, ScreenCommand};
use crate::ui::tui::screen::{AppContext, Screen, ScreenKind};
use crate::ui::tui::script;

/// Obeys [`ScreenCommand::Faster`] or [`ScreenCommand::Slower`].
pub fn change_pace(command: ScreenCommand, context: &mut AppContext) {
    let at = context.settings.pace as usize;
    let next = if command == ScreenCommand::Faster { at + 1 } else { at.saturating_sub(1) };
    context.settings.pace = Pace::ALL[next.min(Pace::ALL.len() - 1)];
    context.flash(say!("term-pace-pace", pace = pace_name(context.settings.pace)));
}

fn pace_name(pace: Pace) -> String {
    match pace {
        Pace::Slow => say!("term-pace-slow"),
        Pace::Normal => say!("term-pace-normal"),
        Pace::Fast => say!("term-pace-fast"),
        Pace::Instant => say!("term-pace-instant"),
    }
}

pub fn on_or_off(is_on: bool) -> String {
    if is_on { say!("term-on") } else { say!("term-off") }
}

struct SettingRow {
    label: String,
    about: String,
    value: String,
    turn: fn(&mut AppContext, i32),
}

fn rows(context: &AppContext) -> [SettingRow; 6] {
    let settings = &context.settings;
    [
        SettingRow {
            label: say!("term-name"),
            about: say!("term-what-the-others-at"),
            value: context.name().to_string(),
            turn: |context, _| context.open(Ask::own_name(context, |_| {})),
        },
        SettingRow {
            label: say!("term-pace"),
            about: say!("term-how-fast-dice-roll"),
            value: pace_name(settings.pace),
            turn: |context, steps| {
                context.settings.pace = draw::turn(&Pace::ALL, context.settings.pace, steps)
            },
        },
        SettingRow {
            label: say!("term-bell"),
            about: say!("term-the-terminal-rings-when"),
            value: on_or_off(settings.bell),
            turn: |context, _| context.settings.bell ^= true,
        },
        SettingRow {
            label: say!("term-ascii-only"),
            about: say!("term-for-a-font-that-draws"),
            value: on_or_off(settings.ascii),
            turn: |context, _| context.settings.ascii ^= true,
        },
        SettingRow {
            label: say!("term-roll-for-me"),
            about: say!("term-in-ludo-you-act"),
            value: on_or_off(settings.auto_roll),
            turn: |context, _| context.settings.auto_roll ^= true,
        },
        SettingRow {
            label: say!("term-language"),
            about: script::excuse(context.language)
                .unwrap_or_else(|| say!("term-the-translations-were-made")),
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
            Keys::default().up_down(say!("term-key-choose")).left_right(say!("term-key-change"));
        keys.confirm(say!("term-key-next-value")).unhinted().back(say!("term-key-done"))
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
        let mut body =
            canvas.dialog(area, &say!("term-settings"), WIDTH, (rows.len() + 1 + about) as u16);
        for (number, SettingRow { label, value, .. }) in rows.iter().enumerate() {
            let focus = number == self.cursor.at;
            let room = canvas.label(&mut body, number, label, focus, labels);
            canvas.value(room, number, value, focus);
        }
        draw::take(&mut body, 1);
        canvas.prose(&mut body, &rows[self.cursor.at].about, MUTED);
    }
}

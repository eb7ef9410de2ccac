//! What a player sets once.

use ratatui::layout::Rect;

use super::Ask;
use crate::store::Pace;
use crate::ui::tui::draw::{self, Canvas, MUTED, Selection};
use crate::ui::tui::keys::{Command, Keys};
use crate::ui::tui::screen::{Context, Kind, Screen};

/// Obeys [`Command::Faster`] or [`Command::Slower`].
pub fn change_pace(command: Command, context: &mut Context) {
    let at = context.settings.pace as usize;
    let next = if command == Command::Faster { at + 1 } else { at.saturating_sub(1) };
    context.settings.pace = Pace::ALL[next.min(Pace::ALL.len() - 1)];
    context.flash(format!("Pace: {}", context.settings.pace.name()));
}

/// A row's label, what it means, its value, and how it is turned.
type Row = (&'static str, &'static str, fn(&Context) -> &str, fn(&mut Context, i32));

const ROWS: [Row; 5] = [
    (
        "Name",
        "What the others at a table see.",
        |context| context.name().as_str(),
        |context, _| context.open(Ask::own_name(context, |_| {})),
    ),
    (
        "Pace",
        "How fast dice roll, tokens walk and bots play.",
        |context| context.settings.pace.name(),
        |context, steps| {
            context.settings.pace = draw::turn(&Pace::ALL, context.settings.pace, steps)
        },
    ),
    (
        "Bell",
        "The terminal rings when your turn comes.",
        |context| if context.settings.bell { "on" } else { "off" },
        |context, _| context.settings.bell ^= true,
    ),
    (
        "ASCII only",
        "For a font that draws the board badly.",
        |context| if context.settings.ascii { "on" } else { "off" },
        |context, _| context.settings.ascii ^= true,
    ),
    (
        "Roll for me",
        "In Ludo, you act only when there is a choice.",
        |context| if context.settings.auto_roll { "on" } else { "off" },
        |context, _| context.settings.auto_roll ^= true,
    ),
];

#[derive(Default)]
pub struct Preferences {
    cursor: Selection,
}

impl Screen for Preferences {
    fn kind(&self) -> Kind {
        Kind::Dialog
    }

    fn keys(&self, _: &Context) -> Keys {
        let keys = Keys::default().up_down("choose").left_right("change");
        keys.confirm("next value").unhinted().back("done")
    }

    fn act(&mut self, command: Command, context: &mut Context) {
        self.cursor.follow(command, ROWS.len());
        let turn = ROWS[self.cursor.at].3;
        match command {
            Command::Left => turn(context, -1),
            Command::Right | Command::Confirm => turn(context, 1),
            Command::Turn(_, steps) => turn(context, steps),
            Command::Back => context.back(),
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &Context) {
        let mut body = canvas.dialog(area, "Settings", 48, ROWS.len() as u16 + 2);
        for (number, (label, _, value, _)) in ROWS.into_iter().enumerate() {
            let row = draw::take(&mut body, 1);
            canvas.setting(row, number, label, value(context), number == self.cursor.at);
        }
        draw::take(&mut body, 1);
        canvas.prose(&mut body, ROWS[self.cursor.at].1, MUTED);
    }
}

//! What every screen is drawn with.

mod canvas;
#[cfg(test)]
pub mod cuts;
mod dice;
mod field;
mod list;
mod logo;
mod pixels;
mod theme;
mod words;

use ratatui::layout::Rect;

pub use canvas::{Canvas, Spots, label_width};
pub use dice::Die;
pub use field::Field;
pub use list::{Scroll, Selection, turn};
pub use logo::logo;
pub use pixels::Pixels;
pub use theme::*;
pub use words::{fit, hang, percent, widest, wrap};

/// Cuts up to `rows` off the top of `area`, and returns them.
pub fn take(area: &mut Rect, rows: u16) -> Rect {
    let taken = Rect { height: rows.min(area.height), ..*area };
    (area.y, area.height) = (taken.bottom(), area.height - taken.height);
    taken
}

pub fn take_bottom(area: &mut Rect, rows: u16) -> Rect {
    let height = rows.min(area.height);
    area.height -= height;
    Rect { y: area.bottom(), height, ..*area }
}

pub fn take_left(area: &mut Rect, columns: u16) -> Rect {
    let taken = Rect { width: columns.min(area.width), ..*area };
    (area.x, area.width) = (taken.right(), area.width - taken.width);
    taken
}

/// The middle of `area`, at most of this size.
pub fn centre(area: Rect, width: u16, height: u16) -> Rect {
    let width = width.min(area.width);
    let height = height.min(area.height);
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

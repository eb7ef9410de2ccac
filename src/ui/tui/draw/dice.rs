//! Dice with pips, in the colour of whoever threw them.

use ratatui::layout::{Rect, Size};

use super::{BOLD, Canvas, GREY, Livery, PLAIN, Pixels, WHITE};
use crate::view::Colour;

#[derive(Debug, Clone, Copy)]
pub struct Die {
    /// 1 to 6. Any other is blank: a die that has not been thrown.
    pub face: u8,
    pub colour: Option<Colour>,
    /// 0 for the smallest, whose pips are characters.
    pub scale: u16,
}

impl Die {
    pub fn size(scale: u16) -> Size {
        if scale == 0 { Size::new(9, 5) } else { Size::new(14 * scale, 7 * scale) }
    }

    /// The column and row of each pip, 0 to 2.
    fn pips(self) -> impl Iterator<Item = (u16, u16)> {
        let places: &[u16] = match self.face {
            1 => &[4],
            2 => &[2, 6],
            3 => &[2, 4, 6],
            4 => &[0, 2, 6, 8],
            5 => &[0, 2, 4, 6, 8],
            6 => &[0, 2, 3, 5, 6, 8],
            _ => &[],
        };
        places.iter().map(|place| (place % 3, place / 3))
    }

    pub fn draw(self, canvas: &mut Canvas, x: u16, y: u16) {
        let Size { width, height } = Self::size(self.scale);
        let livery = self.colour.map(Livery::of);
        let (body, ink) = livery.map_or((GREY, WHITE), |livery| (livery.strong, livery.ink));
        let painted = canvas.theme.paints();
        let mut pixels = Pixels::new(width, 2 * height);
        match (painted, self.scale) {
            (false, _) => canvas.border(Rect::new(x, y, width, height), PLAIN),
            (true, 0) => pixels.rounded(Rect::new(0, 1, width, 8), 1, body),
            (true, scale) => pixels.rounded(Rect::new(0, 0, width, width), scale, body),
        }
        pixels.draw(canvas, x, y);
        let style = if painted { PLAIN.fg(ink) } else { BOLD };
        let scale = self.scale;
        for (column, row) in self.pips() {
            if scale == 0 {
                canvas.put(x + 2 + 2 * column, y + 1 + row, "●", style);
                continue;
            }
            let left = (2 + 4 * column) * scale;
            let top = (1 + 2 * row) * scale;
            if painted {
                pixels.rounded(Rect::new(left, 2 * top, 2 * scale, 2 * scale), scale - 1, ink);
            } else {
                for at in Rect::new(x + left, y + top, 2 * scale, scale).positions() {
                    canvas.put(at.x, at.y, "█", style);
                }
            }
        }
        if painted && scale > 0 {
            pixels.draw(canvas, x, y);
        }
        if self.face == 0 {
            canvas.put(x + width / 2, y + height / 2, "?", style.patch(BOLD));
        }
    }
}

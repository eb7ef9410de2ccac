//! Pictures at two square pixels to a character, one above the other.

use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use super::Canvas;

pub struct Pixels {
    width: u16,
    colours: Vec<Option<Color>>,
}

impl Pixels {
    /// A clear picture.
    pub fn new(width: u16, height: u16) -> Self {
        Self { width, colours: vec![None; usize::from(width) * usize::from(height)] }
    }

    fn index(&self, x: u16, y: u16) -> usize {
        usize::from(y) * usize::from(self.width) + usize::from(x)
    }

    pub fn set(&mut self, x: u16, y: u16, colour: Color) {
        let index = self.index(x, y);
        if x < self.width
            && let Some(pixel) = self.colours.get_mut(index)
        {
            *pixel = Some(colour);
        }
    }

    pub fn fill(&mut self, area: Rect, colour: Color) {
        self.rounded(area, 0, colour);
    }

    /// As round as the square `area` allows.
    pub fn disc(&mut self, area: Rect, colour: Color) {
        self.rounded(area, if area.height < 4 { 0 } else { (area.height + 1) / 4 }, colour);
    }

    /// Fills `area` but for a triangle of `corner` pixels a side at each corner.
    pub fn rounded(&mut self, area: Rect, corner: u16, colour: Color) {
        for at in area.positions() {
            let across = (at.x - area.left()).min(area.right() - 1 - at.x);
            let down = (at.y - area.top()).min(area.bottom() - 1 - at.y);
            if across + down >= corner {
                self.set(at.x, at.y, colour);
            }
        }
    }

    /// Draws the picture with its corner at a character's. Where both pixels of a character have
    /// one colour it is the background, so that text can go on top.
    pub fn draw(&self, canvas: &mut Canvas, left: u16, top: u16) {
        let pixel = |x, y| self.colours.get(self.index(x, y)).copied().flatten();
        let rows = self.colours.len().div_ceil(2 * usize::from(self.width).max(1)) as u16;
        for at in Rect::new(0, 0, self.width, rows).positions() {
            let style = Style::reset();
            let (symbol, style) = match (pixel(at.x, 2 * at.y), pixel(at.x, 2 * at.y + 1)) {
                (None, None) => continue,
                (Some(_), Some(_)) if !canvas.theme.colour => ("█", style),
                (Some(upper), Some(lower)) if upper == lower => (" ", style.bg(upper)),
                (Some(upper), Some(lower)) => ("▄", style.fg(lower).bg(upper)),
                (Some(upper), None) => ("▀", style.fg(upper)),
                (None, Some(lower)) => ("▄", style.fg(lower)),
            };
            canvas.put(left + at.x, top + at.y, symbol, style);
        }
    }
}

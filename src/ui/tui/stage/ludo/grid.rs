//! Where each square of the cross lies, on the board and on the screen.
//! Here a colour names an arm: red's is at the top left, whoever sits there.

use ratatui::layout::{Position, Rect, Size};

use crate::game::ludo::{ARM, Progress, Shape};
use crate::view::Colour;

const SIDE: u16 = 15;
pub const CROSS: Shape = Shape::FOUR_ARMS;
pub const RING: u8 = CROSS.ring();
pub const RING_END: Progress = CROSS.ring_end();
pub const FINISH: Progress = CROSS.finish();
pub const ARMS: [Colour; 4] = [Colour::Red, Colour::Green, Colour::Yellow, Colour::Blue];

/// A row and a column of the board, from the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(pub u16, pub u16);

impl Square {
    /// Where this square of Red's arm lies in the arm of `colour`.
    fn turned(self, colour: Colour) -> Self {
        (0..colour as u8).fold(self, |Self(row, column), _| Self(column, SIDE - 1 - row))
    }

    pub fn ring(number: u8) -> Self {
        let in_red_arm = match u16::from(number % ARM) {
            step @ 0..5 => Self(6, 1 + step),
            step @ 5..11 => Self(10 - step, 6),
            step => Self(0, step - 4),
        };
        in_red_arm.turned(ARMS[usize::from(number % RING / ARM)])
    }

    /// Where a token stands that has left its yard.
    pub fn of(colour: Colour, progress: Progress) -> Self {
        match CROSS.ring_offset(progress.max(0)) {
            Some(offset) => Self::ring(ARM * colour as u8 + offset),
            None => Self(7, (progress - RING_END).min(7) as u16).turned(colour),
        }
    }

    /// The top left square of a yard, which is six squares a side.
    pub fn yard(colour: Colour) -> Self {
        [Self(0, 0), Self(0, 9), Self(9, 9), Self(9, 0)][colour as usize]
    }

    /// 0 or 1, as on a chessboard.
    pub fn shade(self) -> usize {
        usize::from((self.0 + self.1) % 2)
    }
}

/// Where a token can be drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TokenSpot {
    /// In pixels of the board.
    pub pixels: Rect,
    /// The first of the three characters of its label, on the screen.
    pub label: Position,
}

/// A size of board, at a place on the screen.
#[derive(Debug, Clone, Copy)]
pub struct Grid {
    pub origin: Position,
    /// A square's width and height in pixels.
    pub width: u16,
    pub height: u16,
    /// Whether it is painted with half blocks, and not drawn with characters.
    pub painted: bool,
}

impl Grid {
    /// The smallest, if none fits.
    pub fn largest(room: Size, can_paint: bool) -> Self {
        let grid =
            |width, height, painted| Self { origin: Position::ORIGIN, width, height, painted };
        let sides: &[u16] = if can_paint { &[10, 8, 6, 5, 4, 3] } else { &[8, 6, 4] };
        let mut grids = sides.iter().map(|&side| grid(side, side, can_paint));
        let fits =
            |grid: &Self| grid.size().width <= room.width && grid.size().height <= room.height;
        grids.find(fits).unwrap_or(grid(3, 2, can_paint))
    }

    /// Whether lines run between the squares.
    pub fn ruled(&self) -> bool {
        !self.painted && self.height > 2
    }

    /// A square with an even number of rows starts half a row down, to have a middle row.
    fn drop(&self) -> u16 {
        u16::from(self.painted && self.height.is_multiple_of(4))
    }

    /// In characters.
    pub fn size(&self) -> Size {
        let rule = u16::from(self.ruled());
        let rows = (SIDE * self.height + self.drop()).div_ceil(2);
        Size::new(SIDE * self.width + rule, rows + rule)
    }

    /// The pixels of a block of squares.
    pub fn pixels(&self, Square(row, column): Square, squares: u16) -> Rect {
        let x = column * self.width;
        let y = row * self.height + self.drop();
        Rect::new(x, y, squares * self.width, squares * self.height)
    }

    /// The characters that `pixels` fill wholly.
    pub fn characters(&self, pixels: Rect) -> Rect {
        let top = pixels.top().div_ceil(2);
        let bottom = pixels.bottom() / 2;
        Rect::new(self.origin.x + pixels.x, self.origin.y + top, pixels.width, bottom - top)
    }

    pub fn place(&self, square: Square) -> TokenSpot {
        let pixels = self.pixels(square, 1);
        let x = pixels.x + (self.width - 3 + u16::from(self.ruled())) / 2;
        let y = (pixels.y + self.height / 2) / 2;
        TokenSpot { pixels, label: Position::new(self.origin.x + x, self.origin.y + y) }
    }

    /// A token's own place in its yard.
    pub fn berth(&self, colour: Colour, token: u8) -> TokenSpot {
        let yard = self.pixels(Square::yard(colour), 6);
        let column = u16::from(token % 2);
        let row = u16::from(token / 2);
        let pitch = if self.height > 2 { self.height } else { 1 };
        let x = yard.x + 2 * self.width * (1 + column);
        let y = (yard.y + 2 * self.height) / 2 + row * pitch;
        let half = if self.height > 2 { self.height * 3 / 4 } else { 1 };
        let wide = half.max(2);
        let pixels = Rect::new(x - wide, 2 * y + 1 - half, 2 * wide, 2 * half);
        TokenSpot { pixels, label: Position::new(self.origin.x + x - 2, self.origin.y + y) }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_colour_walks_clockwise_from_square_to_neighbouring_square() {
        let starts = ARMS.map(|colour| Square::of(colour, 0));
        assert_eq!(starts, [Square(6, 1), Square(1, 8), Square(8, 13), Square(13, 6)]);
        let mut all = BTreeSet::new();
        for colour in ARMS {
            let way: Vec<_> = (0..=FINISH).map(|progress| Square::of(colour, progress)).collect();
            for step in way.windows(2) {
                assert_eq!(step[0].0.abs_diff(step[1].0).max(step[0].1.abs_diff(step[1].1)), 1);
            }
            all.extend(way);
        }
        assert_eq!(all.len(), 52 + 4 * 6);
    }
}

//! Where the squares of a plan lie on the screen.

use ratatui::layout::{Position, Rect, Size};

use super::plan::{Plan, Square};
use crate::game::ludo::{Progress, Shape};

/// Where a token can be drawn.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TokenSpot {
    /// In pixels of the board.
    pub pixels: Rect,
    /// The first of the three characters of its label, on the screen.
    pub label: Position,
}

/// A yard is laid out in sixths of its side.
pub fn sixth(side: u16) -> u16 {
    (side + 3) / 6
}

/// A size of board, at a place on the screen.
#[derive(Debug, Clone)]
pub struct Grid {
    pub plan: Plan,
    pub origin: Position,
    /// A square's width and height in pixels.
    pub width: u16,
    pub height: u16,
    /// Whether it is painted with half blocks, and not drawn with characters.
    pub painted: bool,
}

impl Grid {
    /// The smallest, if none fits. A long board lies on its side if its squares are larger so.
    pub fn largest(shape: Shape, room: Size, can_paint: bool) -> Self {
        let upright = Plan::upright(shape);
        let plans = [upright.clone(), upright.turned()];
        let grid = |plan: &Plan, width, height| Self {
            plan: plan.clone(),
            origin: Position::ORIGIN,
            width,
            height,
            painted: can_paint,
        };
        let sides: &[u16] = if can_paint { &[10, 8, 6, 5, 4, 3] } else { &[8, 6, 4] };
        let squares = sides.iter().map(|&side| (side, side)).chain([(3, 2)]);
        let mut grids = squares
            .flat_map(|(width, height)| plans.each_ref().map(|plan| grid(plan, width, height)));
        let fits =
            |grid: &Self| grid.size().width <= room.width && grid.size().height <= room.height;
        grids.find(fits).unwrap_or_else(|| grid(&upright, 3, 2))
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
        let squares = self.plan.size();
        let rows = (squares.height * self.height + self.drop()).div_ceil(2);
        Size::new(squares.width * self.width + rule, rows + rule)
    }

    /// The pixels of a block of squares.
    pub fn pixels(&self, squares: Rect) -> Rect {
        let x = squares.x * self.width;
        let y = squares.y * self.height + self.drop();
        Rect::new(x, y, squares.width * self.width, squares.height * self.height)
    }

    /// The pixels of an arm's yard.
    pub fn yard(&self, arm: usize) -> Rect {
        self.pixels(self.plan.yards[arm])
    }

    /// The characters that `pixels` fill wholly.
    pub fn characters(&self, pixels: Rect) -> Rect {
        let top = pixels.top().div_ceil(2);
        let bottom = pixels.bottom() / 2;
        Rect::new(self.origin.x + pixels.x, self.origin.y + top, pixels.width, bottom - top)
    }

    pub fn place(&self, square: Square) -> TokenSpot {
        let pixels = self.pixels(square.area());
        let x = pixels.x + (self.width - 3 + u16::from(self.ruled())) / 2;
        let y = (pixels.y + self.height / 2) / 2;
        TokenSpot { pixels, label: Position::new(self.origin.x + x, self.origin.y + y) }
    }

    /// Where a token of this arm stands that has left its yard.
    pub fn place_of(&self, arm: usize, progress: Progress) -> TokenSpot {
        self.place(self.plan.square(arm, progress))
    }

    /// A token's own place in its yard.
    pub fn berth(&self, arm: usize, token: u8) -> TokenSpot {
        let yard = self.yard(arm);
        let across = sixth(yard.width).max(3);
        let down = sixth(yard.height).max(2);
        let column = u16::from(token % 2);
        let row = u16::from(token / 2);
        let pitch = if down > 2 { down } else { 1 };
        let x = yard.x + yard.width / 2 - across + 2 * across * column;
        let y = (yard.y + yard.height / 2 - down) / 2 + row * pitch;
        let half = if down > 2 { down * 3 / 4 } else { 1 };
        let wide = half.max(2);
        let pixels = Rect::new(x - wide, 2 * y + 1 - half, 2 * wide, 2 * half);
        TokenSpot { pixels, label: Position::new(self.origin.x + x - 2, self.origin.y + y) }
    }
}

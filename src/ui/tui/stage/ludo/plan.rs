//! Where each square lies on the board. Arms are counted clockwise from the top left.
//!
//! Characters stand in rows and columns, so the six-armed board is a cross with two bars, and no
//! star. Between the bars the ring bends round a smaller yard.

use ratatui::layout::{Rect, Size};

use crate::game::ludo::{ARM, Progress, Shape};

/// An arm's 13 steps from its start square to the next arm's, and its yard, in squares.
struct Arm(&'static str, Rect);

const FIRST_START: Square = Square(6, 1);

const CROSS: &[Arm] = &[
    Arm("→→→→↗↑↑↑↑↑→→↓", Rect::new(0, 0, 6, 6)),
    Arm("↓↓↓↓↘→→→→→↓↓←", Rect::new(9, 0, 6, 6)),
    Arm("←←←←↙↓↓↓↓↓←←↑", Rect::new(9, 9, 6, 6)),
    Arm("↑↑↑↑↖←←←←←↑↑→", Rect::new(0, 9, 6, 6)),
];

const DOUBLE_CROSS: &[Arm] = &[
    Arm("→→→→↗↑↑↑↑↑→→↓", Rect::new(0, 0, 6, 6)),
    Arm("↓↓↓↓↘→→→→→↓↓←", Rect::new(9, 0, 6, 6)),
    Arm("←←↙↓↓↓↘→→→↓↓←", Rect::new(11, 9, 4, 4)),
    Arm("←←←←↙↓↓↓↓↓←←↑", Rect::new(9, 16, 6, 6)),
    Arm("↑↑↑↑↖←←←←←↑↑→", Rect::new(0, 16, 6, 6)),
    Arm("→→↗↑↑↑↖←←←↑↑→", Rect::new(0, 9, 4, 4)),
];

/// A row and a column of the board, from the top left.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Square(pub u16, pub u16);

impl Square {
    fn step(self, arrow: char) -> Self {
        let Self(row, column) = self;
        let points = |arrows: &str| u16::from(arrows.contains(arrow));
        Self(row + points("↙↓↘") - points("↖↑↗"), column + points("↗→↘") - points("↖←↙"))
    }

    /// The arrow that points to a square in the same row or column.
    pub fn arrow_to(self, other: Self) -> char {
        match (self.0 == other.0, self < other) {
            (true, true) => '→',
            (true, false) => '←',
            (false, true) => '↓',
            (false, false) => '↑',
        }
    }

    pub fn area(self) -> Rect {
        Rect::new(self.1, self.0, 1, 1)
    }

    /// 0 or 1, as on a chessboard.
    pub fn shade(self) -> usize {
        usize::from((self.0 + self.1) % 2)
    }
}

#[derive(Debug, Clone)]
pub struct Plan {
    pub shape: Shape,
    pub ring: Vec<Square>,
    /// By arm.
    pub yards: Vec<Rect>,
}

impl Plan {
    pub fn upright(shape: Shape) -> Self {
        let arms = if shape == Shape::FOUR_ARMS { CROSS } else { DOUBLE_CROSS };
        let steps = arms.iter().flat_map(|Arm(steps, _)| steps.chars());
        let ring = steps.scan(FIRST_START, |at, arrow| Some(std::mem::replace(at, at.step(arrow))));
        Self { shape, ring: ring.collect(), yards: arms.iter().map(|&Arm(_, yard)| yard).collect() }
    }

    /// The same board after a quarter turn, for a wide window.
    pub fn turned(&self) -> Self {
        let rows = self.size().height;
        let square = |&Square(row, column): &Square| Square(column, rows - 1 - row);
        let yard = |yard: &Rect| Rect::new(rows - yard.bottom(), yard.x, yard.height, yard.width);
        Self {
            shape: self.shape,
            ring: self.ring.iter().map(square).collect(),
            yards: self.yards.iter().map(yard).collect(),
        }
    }

    /// In squares.
    pub fn size(&self) -> Size {
        self.yards.iter().fold(Rect::ZERO, |all, &yard| all.union(yard)).as_size()
    }

    /// Where a token stands that has left its yard.
    pub fn square(&self, arm: usize, progress: Progress) -> Square {
        match self.shape.ring_offset(progress) {
            Some(offset) => {
                self.ring[(arm * usize::from(ARM) + usize::from(offset)) % self.ring.len()]
            }
            None => self.inward(arm, progress - self.shape.ring_end()),
        }
    }

    /// The way in which an arm's column leads, and its start square too.
    pub fn heading(&self, arm: usize) -> char {
        self.square(arm, 0).arrow_to(self.square(arm, 1))
    }

    /// The square beyond an arm's home, at the point of its triangle.
    pub fn apex(&self, arm: usize) -> Square {
        self.square(arm, self.shape.finish()).step(self.heading(arm))
    }

    fn inward(&self, arm: usize, steps: Progress) -> Square {
        let tip = self.square(arm, self.shape.ring_end());
        (0..steps).fold(tip, |at, _| at.step(self.heading(arm)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_arm_walks_from_square_to_neighbouring_square_and_none_is_used_twice() {
        let uprights = [Shape::FOUR_ARMS, Shape::SIX_ARMS].map(Plan::upright);
        for plan in uprights.iter().flat_map(|plan| [plan.clone(), plan.turned()]) {
            let Plan { shape, ref yards, .. } = plan;
            let mut all = BTreeSet::new();
            for (arm, yard) in yards.iter().enumerate() {
                let home: Vec<_> = (0..=shape.finish()).collect();
                for way in [&home[..], &[shape.ring_end(), shape.corner(), 0]] {
                    let way: Vec<_> = way.iter().map(|&at| plan.square(arm, at)).collect();
                    for step in way.windows(2) {
                        let gap = step[0].0.abs_diff(step[1].0).max(step[0].1.abs_diff(step[1].1));
                        assert_eq!(gap, 1, "{step:?}");
                    }
                    all.extend(way);
                }
                let beside = "→↓←↑".chars().map(|arrow| plan.square(arm, 0).step(arrow));
                assert_eq!(beside.filter(|square| yard.intersects(square.area())).count(), 1);
            }
            assert_eq!(all.len(), usize::from(shape.ring()) + 6 * shape.arms());
            assert!(!all.iter().any(|at| yards.iter().any(|yard| yard.intersects(at.area()))));
        }
    }
}

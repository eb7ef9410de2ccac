//! The empty board: painted where the terminal has colour and half blocks, else drawn in signs.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Color;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::Line;
use ratatui::widgets::{Block, Widget};

use super::grid::{Grid, sixth};
use super::plan::{Plan, Square};
use crate::game::ludo::ARM;
use crate::ui::tui::draw::{self, BLACK, BOLD, Canvas, Livery, MUTED, PLAIN, Pixels, WHITE};
use crate::ui::tui::stage::GameDrawing;

const TRACK: [Color; 2] = [Color::Indexed(252), Color::Indexed(255)];
/// What lies between the homes of a long board.
const FELT: Color = Color::Indexed(239);
const SIGN: Color = Color::Indexed(238);

/// A square that tokens walk on.
struct Tile {
    square: Square,
    /// The arm whose start square or column it is.
    owner: Option<usize>,
    sign: Option<char>,
}

/// The stars stand where the view says that the rules in force protect a token, and nowhere else.
fn tiles<'a>(plan: &'a Plan, safe: &'a [u8]) -> impl Iterator<Item = Tile> + 'a {
    let ring = (0..).zip(&plan.ring).map(|(number, &square): (u8, _)| {
        let owner = number.is_multiple_of(ARM).then_some(usize::from(number / ARM));
        let arrow = owner.map(|arm| plan.heading(arm));
        Tile { square, owner, sign: safe.contains(&number).then_some('★').or(arrow) }
    });
    let column = move |arm| {
        let tile = move |at| Tile { square: plan.square(arm, at), owner: Some(arm), sign: None };
        (plan.shape.ring_end() + 1..plan.shape.finish()).map(tile)
    };
    ring.chain((0..plan.shape.arms()).flat_map(column))
}

fn livery(stage: &GameDrawing, arm: usize) -> Livery {
    Livery::of(stage.colour_at(arm))
}

pub fn paint(stage: &GameDrawing, safe: &[u8], tokens: usize, grid: &Grid, pixels: &mut Pixels) {
    pixels.fill(grid.pixels(grid.plan.size().into()), FELT);
    for tile in tiles(&grid.plan, safe) {
        let shades = tile.owner.map_or(TRACK, |arm| livery(stage, arm).pale);
        let shade =
            if tile.owner.is_some() && tile.sign.is_some() { 0 } else { tile.square.shade() };
        pixels.fill(grid.pixels(tile.square.area()), shades[shade]);
    }
    for arm in 0..grid.plan.shape.arms() {
        let livery = livery(stage, arm);
        let yard = grid.yard(arm);
        let taken = stage.sitter(arm).is_some();
        pixels.fill(yard, if taken { livery.soft } else { livery.pale[1] });
        let berths = [0, 1, 2, 3].map(|token| grid.berth(arm, token).pixels);
        let margin = sixth(yard.width).saturating_sub(berths[0].width / 2);
        let lawn = berths[0].union(berths[3]).outer(Margin::new(margin, margin));
        pixels.rounded(lawn, sixth(yard.width) / 3, WHITE);
        for berth in berths.into_iter().take(if taken { tokens } else { 0 }) {
            pixels.disc(berth, livery.pale[1]);
        }
        paint_home(arm, livery, grid, pixels);
    }
}

/// A triangle, in the block of three squares by three that has its apex in the middle.
fn paint_home(arm: usize, livery: Livery, grid: &Grid, pixels: &mut Pixels) {
    let block = grid.pixels(grid.plan.apex(arm).area().outer(Margin::new(1, 1)));
    for at in block.positions() {
        let from_middle = |offset: u16, side: u16| 2 * i32::from(offset) + 1 - i32::from(side);
        let x = from_middle(at.x - block.x, block.width) * i32::from(block.height);
        let y = from_middle(at.y - block.y, block.height) * i32::from(block.width);
        // Each diagonal goes to the triangle after it, so that all are alike.
        let heading = match (x + y, x - y) {
            (0, 0) => None,
            (..=0, ..0) => Some('→'),
            (..0, _) => Some('↓'),
            (0.., 1..) => Some('←'),
            _ => Some('↑'),
        };
        match heading {
            None => pixels.set(at.x, at.y, WHITE),
            Some(way) if way == grid.plan.heading(arm) => pixels.set(at.x, at.y, livery.soft),
            Some(_) => {}
        }
    }
}

/// The lines of a board that is not painted.
pub fn outline(stage: &GameDrawing, safe: &[u8], grid: &Grid, canvas: &mut Canvas) {
    let rule = u16::from(grid.ruled());
    let frame = |squares| {
        let area = grid.characters(grid.pixels(squares));
        Rect { width: area.width + rule, height: area.height + rule, ..area }
    };
    let yards = grid.plan.yards.iter().copied();
    if grid.ruled() {
        let block = Block::bordered().merge_borders(MergeStrategy::Exact).border_style(MUTED);
        for squares in tiles(&grid.plan, safe).map(|tile| tile.square.area()).chain(yards) {
            (&block).render(frame(squares), canvas.buffer);
        }
    } else {
        for (arm, yard) in yards.enumerate() {
            canvas.border(frame(yard), PLAIN.fg(livery(stage, arm).strong));
        }
    }
    for arm in 0..grid.plan.shape.arms() {
        let middle = grid.place(grid.plan.apex(arm)).label;
        canvas.put(middle.x + 1, middle.y, "✓", BOLD);
    }
}

/// The arrows, the stars, the bars of shut columns and the players' names.
pub fn letter(stage: &GameDrawing, safe: &[u8], grid: &Grid, canvas: &mut Canvas) {
    for tile in tiles(&grid.plan, safe) {
        let livery = tile.owner.map(|arm| livery(stage, arm));
        let (blank, style) = match livery {
            _ if grid.painted => (' ', PLAIN.fg(SIGN)),
            Some(livery) => {
                (livery.letter.to_ascii_lowercase(), PLAIN.fg(BLACK).bg(livery.pale[0]))
            }
            None => (if grid.ruled() { ' ' } else { '·' }, PLAIN),
        };
        let at = grid.place(tile.square).label;
        canvas.put(at.x, at.y, &format!(" {} ", tile.sign.unwrap_or(blank)), style);
    }
    for (seat, player) in stage.seats.iter().enumerate() {
        let arm = stage.arm(seat);
        if stage.shown.picture.board.is_column_shut(seat) {
            let mouth = grid.place_of(arm, grid.plan.shape.ring_end() + 1).label;
            canvas.put(mouth.x, mouth.y, "■■■", PLAIN.fg(SIGN));
        }
        let yard = grid.yard(arm);
        let depth = yard.height / 6;
        let rim = grid.characters(Rect { height: depth.max(4), ..yard }).inner(Margin::new(1, 0));
        let is_roomy = depth > 2 || grid.ruled();
        let row = Rect { y: rim.y + rim.height / 2 * u16::from(is_roomy), height: 1, ..rim };
        let name = draw::fit(&player.name, row.width - 4);
        let name = if stage.shown.turn == Some(seat) {
            format!("› {} ‹", name.trim_end())
        } else {
            format!(" {} ", name.trim_end())
        };
        let style = BOLD.fg(if grid.painted { BLACK } else { Color::Reset });
        canvas.line(row, Line::styled(name, style).centered());
    }
}

//! The empty board: painted where the terminal has colour and half blocks, else drawn in signs.

use ratatui::layout::{Margin, Rect};
use ratatui::style::Color;
use ratatui::symbols::merge::MergeStrategy;
use ratatui::text::Line;
use ratatui::widgets::{Block, Widget};

use super::grid::{ARMS, FINISH, RING, RING_END};
use super::grid::{Grid, Square};
use crate::game::ludo::ARM;
use crate::ui::tui::draw::{self, BLACK, BOLD, Canvas, Livery, MUTED, PLAIN, Pixels, WHITE};
use crate::ui::tui::stage::GameDrawing;
use crate::view::Colour;

const TRACK: [Color; 2] = [Color::Indexed(252), Color::Indexed(255)];
const SIGN: Color = Color::Indexed(238);

/// A square that tokens walk on.
struct Tile {
    square: Square,
    owner: Option<Colour>,
    sign: Option<char>,
}

/// The stars stand where the view says that the rules in force protect a token, and nowhere else.
fn tiles(safe: &[u8]) -> impl Iterator<Item = Tile> {
    let ring = (0..RING).map(|number| {
        let arm = usize::from(number / ARM);
        let owner = number.is_multiple_of(ARM).then_some(ARMS[arm]);
        let arrow = owner.map(|_| ['→', '↓', '←', '↑'][arm]);
        let sign = safe.contains(&number).then_some('★').or(arrow);
        Tile { square: Square::ring(number), owner, sign }
    });
    let column = |colour| {
        let tile =
            move |step| Tile { square: Square::of(colour, step), owner: Some(colour), sign: None };
        (RING_END + 1..FINISH).map(tile)
    };
    ring.chain(ARMS.into_iter().flat_map(column))
}

fn livery(stage: &GameDrawing, arm: Colour) -> Livery {
    Livery::of(stage.colour_at(arm))
}

pub fn paint(stage: &GameDrawing, safe: &[u8], tokens: usize, grid: &Grid, pixels: &mut Pixels) {
    for tile in tiles(safe) {
        let shades = tile.owner.map_or(TRACK, |arm| livery(stage, arm).pale);
        let shade =
            if tile.owner.is_some() && tile.sign.is_some() { 0 } else { tile.square.shade() };
        pixels.fill(grid.pixels(tile.square, 1), shades[shade]);
    }
    for arm in ARMS {
        let livery = livery(stage, arm);
        let yard = grid.pixels(Square::yard(arm), 6);
        let taken = (0..stage.seats.len()).any(|seat| stage.arm(seat) == arm);
        pixels.fill(yard, if taken { livery.soft } else { livery.pale[1] });
        let berths = [0, 1, 2, 3].map(|token| grid.berth(arm, token).pixels);
        let margin = grid.width - berths[0].width / 2;
        let lawn = berths[0].union(berths[3]).outer(Margin::new(margin, margin));
        pixels.rounded(lawn, grid.width / 3, WHITE);
        for berth in berths.into_iter().take(if taken { tokens } else { 0 }) {
            pixels.disc(berth, livery.pale[1]);
        }
    }
    let centre = grid.pixels(Square(6, 6), 3);
    for at in centre.positions() {
        let from_middle = |offset: u16, side: u16| 2 * i32::from(offset) + 1 - i32::from(side);
        let x = from_middle(at.x - centre.x, centre.width) * i32::from(centre.height);
        let y = from_middle(at.y - centre.y, centre.height) * i32::from(centre.width);
        // Each diagonal goes to the triangle after it, so the four are alike.
        let colour = match (x + y, x - y) {
            (0, 0) => WHITE,
            (..=0, ..0) => livery(stage, Colour::Red).soft,
            (..0, _) => livery(stage, Colour::Green).soft,
            (0.., 1..) => livery(stage, Colour::Yellow).soft,
            _ => livery(stage, Colour::Blue).soft,
        };
        pixels.set(at.x, at.y, colour);
    }
}

/// The lines of a board that is not painted.
pub fn outline(stage: &GameDrawing, safe: &[u8], grid: &Grid, canvas: &mut Canvas) {
    let rule = u16::from(grid.ruled());
    let frame = |square, squares| {
        let area = grid.characters(grid.pixels(square, squares));
        Rect { width: area.width + rule, height: area.height + rule, ..area }
    };
    let yards = ARMS.map(|colour| frame(Square::yard(colour), 6));
    if grid.ruled() {
        let block = Block::bordered().merge_borders(MergeStrategy::Exact).border_style(MUTED);
        for area in tiles(safe).map(|tile| frame(tile.square, 1)).chain(yards) {
            (&block).render(area, canvas.buffer);
        }
    } else {
        for (yard, arm) in yards.into_iter().zip(ARMS) {
            canvas.border(yard, PLAIN.fg(livery(stage, arm).strong));
        }
    }
    let middle = grid.place(Square(7, 7)).label;
    canvas.put(middle.x + 1, middle.y, "✓", BOLD);
}

/// The arrows, the stars, the bars of shut columns and the players' names.
pub fn letter(stage: &GameDrawing, safe: &[u8], grid: &Grid, canvas: &mut Canvas) {
    for tile in tiles(safe) {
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
        if stage.shown.picture.board.is_column_shut(seat) {
            let mouth = grid.place(Square::of(stage.arm(seat), RING_END + 1)).label;
            canvas.put(mouth.x, mouth.y, "■■■", PLAIN.fg(SIGN));
        }
        let yard = grid.pixels(Square::yard(stage.arm(seat)), 6);
        let rim = Rect { height: grid.height.max(4), ..yard };
        let rim = grid.characters(rim).inner(Margin::new(1, 0));
        let row = Rect { y: rim.y + rim.height / 2 * u16::from(grid.height > 2), height: 1, ..rim };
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

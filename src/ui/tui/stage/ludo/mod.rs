//! Ludo: the board, and beside it the players, the die and the story.

mod board;
mod grid;
mod pieces;
mod plan;

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use self::grid::Grid;
use super::GameDrawing;
use crate::game::ludo::{Progress, Shape, YARD};
use crate::ui::language::say;
use crate::ui::tui::draw::{self, BOLD, Canvas, Die, KEY, MUTED, PLAIN, Pixels};

const GUTTER: u16 = 2;
const NARROWEST_PANEL: u16 = 31;
const WIDEST_PANEL: u16 = 48;
/// Rows kept for the controls, so that the story stays put from one prompt to the next.
const CONTROL_ROWS: u16 = 6;

pub fn draw(
    stage: &GameDrawing,
    shape: Shape,
    tokens: &[Vec<Progress>],
    safe: &[u8],
    canvas: &mut Canvas,
    area: Rect,
    controls: &dyn Fn(&mut Canvas, &mut Rect),
) {
    let room = Rect { width: area.width.saturating_sub(GUTTER + NARROWEST_PANEL), ..area };
    let mut grid = Grid::largest(shape, room.as_size(), canvas.theme.paints());
    let size = grid.size();
    let mut panel = draw::centre(area, size.width + GUTTER + WIDEST_PANEL, size.height.max(27));
    let board = draw::centre(draw::take_left(&mut panel, size.width), size.width, size.height);
    draw::take_left(&mut panel, GUTTER);
    grid.origin = board.as_position();

    if size.height <= area.height {
        draw_board(stage, tokens, safe, &grid, canvas);
    } else {
        ask_for_rows(size.height - area.height, canvas, board);
    }
    stage.banner(canvas, board);

    let roomy = panel.height > 26;
    stage.heading(canvas, &mut panel);
    draw::take(&mut panel, u16::from(area.height > 20));
    for (seat, tokens) in tokens.iter().enumerate().take(stage.seats.len()) {
        let mut line = stage.seat(seat, panel.width.saturating_sub(5));
        line.push(Span::raw(" "));
        line.extend(tally(tokens, shape));
        canvas.say(&mut panel, line);
    }
    draw::take(&mut panel, roomy.into());
    draw_throw(stage, canvas, &mut panel, u16::from(area.height > 35 && area.width > 115));
    draw::take(&mut panel, roomy.into());

    let end = panel.y + CONTROL_ROWS + 2 * u16::from(roomy);
    controls(canvas, &mut panel);
    let unused = end.saturating_sub(panel.y);
    draw::take(&mut panel, unused);
    stage.story(canvas, panel);
}

fn draw_board(
    stage: &GameDrawing,
    tokens: &[Vec<Progress>],
    safe: &[u8],
    grid: &Grid,
    canvas: &mut Canvas,
) {
    let pieces = pieces::arrange(stage, tokens, grid);
    if grid.painted {
        let mut pixels = Pixels::new(grid.size().width, 2 * grid.size().height);
        board::paint(stage, safe, tokens.first().map_or(0, Vec::len), grid, &mut pixels);
        for piece in &pieces {
            piece.paint(&mut pixels);
        }
        pixels.draw(canvas, grid.origin.x, grid.origin.y);
    } else {
        board::outline(stage, safe, grid, canvas);
    }
    board::letter(stage, safe, grid, canvas);
    for piece in &pieces {
        piece.letter(grid, canvas);
    }
}

/// Stands in the board's place. The panel beside it is enough to play on.
fn ask_for_rows(missing: u16, canvas: &mut Canvas, area: Rect) {
    let has = canvas.buffer.area.height;
    let plea = say!("tui-window-too-low", has = has, rows = has + missing);
    canvas.centred_prose(&mut draw::centre(area, 36, 8), plea, BOLD);
}

/// A mark for each token: home, on its way, or in the yard.
fn tally(tokens: &[Progress], shape: Shape) -> impl Iterator<Item = Span<'static>> {
    let mut tokens = tokens.to_vec();
    tokens.sort_by_key(|&progress| shape.squares_left(progress));
    tokens.into_iter().map(move |progress| match progress {
        _ if progress == shape.finish() => Span::styled("✓", KEY),
        YARD => Span::styled("·", MUTED),
        _ => Span::styled("●", PLAIN),
    })
}

/// The die, with the latest news beside it.
fn draw_throw(stage: &GameDrawing, canvas: &mut Canvas, panel: &mut Rect, scale: u16) {
    let size = Die::size(scale);
    let words = &stage.shown.headline().map(|told| say(&told.text)).unwrap_or_default();
    let lines = draw::wrap(words, panel.width.saturating_sub(size.width + 2));
    let mut area = draw::take(panel, size.height.max(lines.len() as u16));
    let thrown = stage.shown.dice.as_ref();
    let face = thrown.and_then(|throw| throw.faces.first()).copied().unwrap_or(0);
    let colour = thrown.and_then(|throw| stage.colour(throw.seat));
    Die { face, colour, scale }.draw(canvas, area.x, area.y);
    draw::take_left(&mut area, size.width + 2);
    let mut area = draw::centre(area, area.width, lines.len() as u16);
    canvas.lines(&mut area, lines.into_iter().map(|line| Line::styled(line, BOLD)).collect());
}

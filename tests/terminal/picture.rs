//! The picture of the game for the README, from a real game's screen.

use std::fmt::Write;
use std::path::PathBuf;

use vt100::{Color, Screen};

use crate::pty::{DOWN, ENTER, Pty, UP};
use crate::{answer, command, hasty, next_prompt};

const SIZE: (u16, u16) = (104, 32);
/// A character's width and height, and the margin around them all.
const CELL: (u16, u16) = (9, 18);
const MARGIN: u16 = 18;
const INK: &str = "#e4e4e4";
const PAPER: &str = "#1b1b20";

#[test]
#[ignore = "plays until a position is worth a picture; FAIRROLL_PICTURE names the file to write"]
fn picture() {
    let home = hasty();
    let game = ["play", "ludo", "--name", "Ann"];
    let mut pty = Pty::spawn(command(&home, &game), SIZE.0, SIZE.1);
    loop {
        if !next_prompt(&mut pty) {
            pty.press("a").wait_until("a rematch", |screen| !screen.contains(crate::OVER));
            continue;
        }
        let text = pty.text();
        let seats: String = text.lines().take(7).flat_map(|row| row.chars().skip(62)).collect();
        let lively = seats.matches('●').count() >= 8;
        if lively && text.contains("which token moves?") && text.contains("capturing") {
            break;
        }
        // The last offer brings more tokens out than the first.
        answer(pty.press(UP), ENTER);
    }
    let captures = |screen: &str| ["×R", "×G", "×Y", "×B"].iter().any(|mark| screen.contains(mark));
    pty.press(&DOWN.repeat(4)).wait_until("the capture", captures);

    let svg = svg(pty.screen());
    assert!(svg.contains(">capturing<") && svg.contains("#d70000"), "{svg}");
    let scratch = || PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("terminal.svg");
    std::fs::write(std::env::var_os("FAIRROLL_PICTURE").map_or_else(scratch, PathBuf::from), svg)
        .unwrap();
}

fn css(colour: Color, default: &str) -> String {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [r, g, b] = match colour {
        Color::Idx(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Idx(index @ 16..) => {
            [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level)
        }
        _ => return default.to_owned(),
    };
    format!("#{r:02x}{g:02x}{b:02x}")
}

/// A character of the screen.
struct Cell {
    symbol: String,
    /// Its colour, and whether it is bold.
    pen: (String, bool),
    /// The colours behind its upper and its lower half.
    halves: [String; 2],
}

/// Half blocks become colour, so the board needs no font.
fn read(cell: &vt100::Cell) -> Cell {
    let mut ink = css(cell.fgcolor(), INK);
    let mut paper = css(cell.bgcolor(), PAPER);
    if cell.inverse() {
        std::mem::swap(&mut ink, &mut paper);
    }
    let (symbol, halves) = match cell.contents().trim() {
        "▄" => ("", [paper, ink.clone()]),
        "▀" => ("", [ink.clone(), paper]),
        symbol => (symbol, [paper.clone(), paper]),
    };
    Cell { symbol: symbol.to_owned(), pen: (ink, cell.bold()), halves }
}

fn svg(screen: &Screen) -> String {
    let mut shapes = String::new();
    let mut words = String::new();
    for row in 0..SIZE.1 {
        let cell = |column| (column * CELL.0, read(screen.cell(row, column).unwrap()));
        let cells: Vec<_> = (0..SIZE.0).map(cell).collect();
        let top = row * CELL.1;
        for (half, y) in [top, top + CELL.1 / 2].into_iter().enumerate() {
            for run in cells.chunk_by(|a, b| a.1.halves[half] == b.1.halves[half]) {
                let x = run[0].0;
                let fill = &run[0].1.halves[half];
                let width = run.len() as u16 * CELL.0;
                if fill != PAPER {
                    let path = format!("M{x} {y}h{width}v{}H{x}z", CELL.1 / 2);
                    writeln!(shapes, r#"<path fill="{fill}" d="{path}"/>"#).unwrap();
                }
            }
        }
        let alike =
            |a: &Cell, b: &Cell| a.pen == b.pen && a.symbol.is_empty() == b.symbol.is_empty();
        for run in
            cells.chunk_by(|a, b| alike(&a.1, &b.1)).filter(|run| !run[0].1.symbol.is_empty())
        {
            // Each character is placed, so that any font keeps to the grid.
            let xs = run.iter().map(|(x, _)| x.to_string()).collect::<Vec<_>>().join(" ");
            let text: String = run.iter().map(|(_, cell)| &*cell.symbol).collect();
            let text = text.replace('&', "&amp;").replace('<', "&lt;");
            let y = top + 14;
            let (fill, bold) = &run[0].1.pen;
            let weight = if *bold { r#" font-weight="bold""# } else { "" };
            writeln!(words, r#"<text x="{xs}" y="{y}" fill="{fill}"{weight}>{text}</text>"#)
                .unwrap();
        }
    }
    let width = SIZE.0 * CELL.0 + 2 * MARGIN;
    let height = SIZE.1 * CELL.1 + 2 * MARGIN;
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<title>A game of Ludo in the terminal, with a capture about to be made</title>
<rect width="{width}" height="{height}" rx="10" fill="{PAPER}"/>
<g transform="translate({MARGIN} {MARGIN})" shape-rendering="crispEdges" font-size="15" font-family="'DejaVu Sans Mono', Menlo, Consolas, monospace">
{shapes}{words}</g>
</svg>
"#
    )
}

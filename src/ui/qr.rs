//! QR codes in a terminal.

use crate::view::qr::rows;

/// The light squares around a code. Cameras do with half of the standard's four.
const MARGIN: usize = 2;

/// The code with its margin, two rows of squares a line, to be drawn in black on white.
pub fn lines(text: &str) -> Vec<String> {
    let rows = rows(text);
    let is_dark = |x: usize, y: usize| {
        let row = rows.get(y.wrapping_sub(MARGIN));
        row.and_then(|row| row.as_bytes().get(x.wrapping_sub(MARGIN))) == Some(&b'1')
    };
    let side = rows.len() + 2 * MARGIN;
    let line = |y| {
        let cell = |x| match (is_dark(x, y), is_dark(x, y + 1)) {
            (false, false) => ' ',
            (false, true) => '▄',
            (true, false) => '▀',
            (true, true) => '█',
        };
        (0..side).map(cell).collect()
    };
    (0..side).step_by(2).map(line).collect()
}

/// The same, ready to print whatever the terminal's theme.
pub fn painted(text: &str) -> String {
    lines(text).iter().map(|line| format!("  \x1b[30;107m{line}\x1b[0m\n")).collect()
}

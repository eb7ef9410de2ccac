//! The program's name, between two dice.

use ratatui::layout::Rect;

use super::{BOLD, Canvas, Die, Livery, Pixels, centre};
use crate::base::limits::COLOURS;
use crate::view::Colour;

const LOGO: [&str; 8] = [
    "######  ####  #### #####  #####   ####  ##    ##   ",
    "##     ##  ##  ##  ##  ## ##  ## ##  ## ##    ##   ",
    "##     ##  ##  ##  ##  ## ##  ## ##  ## ##    ##   ",
    "#####  ##  ##  ##  ##  ## ##  ## ##  ## ##    ##   ",
    "##     ######  ##  #####  #####  ##  ## ##    ##   ",
    "##     ##  ##  ##  ## ##  ## ##  ##  ## ##    ##   ",
    "##     ##  ##  ##  ##  ## ##  ## ##  ## ##    ##   ",
    "##     ##  ## #### ##  ## ##  ##  ####  ##### #####",
];
/// The column at which each letter of the logo after the first begins.
const LETTERS: [u16; 7] = [7, 14, 19, 26, 33, 40, 46];

/// It takes five rows.
pub fn logo(canvas: &mut Canvas, area: Rect) {
    let width = if canvas.theme.ascii { 15 } else { LOGO[0].len() as u16 };
    let middle = centre(area, width, area.height);
    if canvas.theme.ascii {
        canvas.put(middle.x, middle.y + 2, "F A I R R O L L", BOLD);
    } else {
        let mut pixels = Pixels::new(width, 10);
        for (y, row) in (1..).zip(LOGO) {
            for (x, _) in (0..).zip(row.chars()).filter(|&(_, pixel)| pixel == '#') {
                let letter = LETTERS.iter().filter(|&&start| start <= x).count();
                pixels.set(x, y, Livery::of(Colour::ALL[letter % COLOURS]).strong);
            }
        }
        pixels.draw(canvas, middle.x, middle.y);
    }
    if middle.x >= area.x + 12 {
        Die { face: 6, colour: Some(Colour::Blue), scale: 0 }.draw(canvas, middle.x - 12, area.y);
        Die { face: 5, colour: Some(Colour::Red), scale: 0 }.draw(
            canvas,
            middle.right() + 3,
            area.y,
        );
    }
}

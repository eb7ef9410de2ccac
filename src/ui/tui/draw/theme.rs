//! Colours and characters, and what is left of them on a plainer terminal.
//!
//! Colours come from the fixed part of the 256-colour palette, which no theme changes. Text has
//! either both of its colours set, or a middle tone that reads on black and on white. Highlights
//! are reversed, so they survive the loss of their colours.

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthStr;

use crate::view::Colour;

pub const WHITE: Color = Color::Indexed(231);
pub const BLACK: Color = Color::Indexed(16);
pub const GREY: Color = Color::Indexed(244);
pub const VIOLET: Color = Color::Indexed(98);
pub const ORANGE: Color = Color::Indexed(166);

pub const PLAIN: Style = Style::new();
pub const BOLD: Style = PLAIN.add_modifier(Modifier::BOLD);
pub const MUTED: Style = PLAIN.fg(GREY);
pub const ACCENT: Style = PLAIN.fg(VIOLET);
pub const KEY: Style = BOLD.fg(VIOLET);
pub const WARNING: Style = BOLD.fg(ORANGE);
pub const SELECTED: Style = solid(VIOLET, WHITE);

/// Bold `ink` on a block of `fill`.
pub const fn solid(fill: Color, ink: Color) -> Style {
    BOLD.fg(fill).bg(ink).add_modifier(Modifier::REVERSED)
}

/// How a seat looks. Its letter goes wherever its colour does.
#[derive(Debug, Clone, Copy)]
pub struct Livery {
    pub letter: char,
    pub strong: Color,
    /// For text on `strong`.
    pub ink: Color,
    /// For the parts of the board that a token must stand out against.
    pub soft: Color,
    /// Two tints, for neighbouring squares.
    pub pale: [Color; 2],
    /// What fills an area when there is no colour.
    pub pattern: &'static str,
}

impl Livery {
    pub fn of(colour: Colour) -> Self {
        let (letter, strong, ink, soft, pale, pattern) = match colour {
            Colour::Red => ('R', 160, WHITE, 210, [217, 224], "█"),
            Colour::Green => ('G', 28, WHITE, 114, [157, 194], "░"),
            Colour::Yellow => ('Y', 214, BLACK, 221, [220, 227], "▓"),
            Colour::Blue => ('B', 26, WHITE, 75, [117, 153], "▒"),
            Colour::Purple => ('P', 90, WHITE, 140, [182, 225], "▚"),
            Colour::Cyan => ('C', 45, BLACK, 80, [123, 195], "▞"),
        };
        let [strong, soft] = [strong, soft].map(Color::Indexed);
        let pale = pale.map(Color::Indexed);
        Self { letter, strong, ink, soft, pale, pattern }
    }

    pub fn solid(self) -> Style {
        solid(self.strong, self.ink)
    }

    /// The seat's letter on its colour.
    pub fn badge(self) -> Span<'static> {
        Span::styled(format!(" {} ", self.letter), self.solid())
    }
}

/// What the terminal can show.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Theme {
    pub colour: bool,
    pub ascii: bool,
}

/// Every other character that the screens use, and what stands for it in ASCII.
const STAND_INS: &[(&str, &str)] = &[
    ("╭╮╰╯┌┐└┘├┤┬┴┼", "+"),
    ("─", "-"),
    ("━▓✓", "="),
    ("│▎", "|"),
    ("→▸›", ">"),
    ("←‹", "<"),
    ("↑▲", "^"),
    ("↓", "v"),
    ("●", "O"),
    ("○·░…", "."),
    ("★◆", "*"),
    ("•", "o"),
    ("×", "x"),
    ("█■", "#"),
    ("▒", ":"),
    ("▚", "\\"),
    ("▞", "/"),
    ("«»“”", "\""),
    ("¿¡", " "),
];

impl Theme {
    /// `variable` reads the environment.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name: &str| variable(name).filter(|value| !value.is_empty());
        let term = set("TERM").unwrap_or_default();
        let basic = matches!(&*term, "linux" | "dumb" | "ansi") || term.starts_with("vt");
        let basic = basic && !term.starts_with("vte");
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
        let narrow =
            locale.is_some_and(|locale| !locale.to_lowercase().replace('-', "").contains("utf8"));
        Self {
            colour: !basic && set("NO_COLOR").is_none(),
            ascii: basic || narrow || set("FAIRROLL_ASCII").is_some_and(|value| value != "0"),
        }
    }

    /// Whether shapes can be painted with coloured half blocks.
    pub fn paints(self) -> bool {
        self.colour && !self.ascii
    }

    /// Takes out of a finished frame whatever the terminal can't show.
    pub(super) fn reduce(self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            if !self.colour {
                if cell.fg == GREY {
                    cell.modifier |= Modifier::DIM;
                }
                cell.fg = Color::Reset;
                cell.bg = Color::Reset;
            }
            if self.ascii && !cell.symbol().is_ascii() {
                let symbol = cell.symbol();
                let known = STAND_INS
                    .iter()
                    .find(|(symbols, _)| symbols.contains(symbol))
                    .map(|&(_, ascii)| ascii);
                // An accent on a plain letter is dropped.
                let base =
                    symbol.nfkd().next().filter(|base| base.is_ascii() && symbol.width() == 1);
                let stand_in = known.map_or_else(|| base.unwrap_or('?').to_string(), str::to_owned);
                cell.set_symbol(&stand_in);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_environment_says_what_the_terminal_can_show() {
        for (environment, colour, ascii) in [
            ("", true, false),
            ("LANG=en_GB.UTF-8 TERM=xterm", true, false),
            ("LANG=C.utf8 NO_COLOR=1", false, false),
            ("NO_COLOR= FAIRROLL_ASCII=0 TERM=vte-256color", true, false),
            ("FAIRROLL_ASCII=1", true, true),
            ("LANG=en_GB.UTF-8 LC_ALL=C", true, true),
            ("LC_ALL= LC_CTYPE=de_DE.ISO-8859-1", true, true),
            ("TERM=vt100", false, true),
        ] {
            let pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
            let read = |name: &str| {
                pairs.clone().find(|&(key, _)| key == name).map(|(_, value)| value.to_owned())
            };
            assert_eq!(Theme::detect(read), Theme { colour, ascii }, "{environment}");
        }
    }
}

//! How every screen looks, on every kind and size of terminal.

use std::collections::BTreeSet;

use crossterm::event::{Event, KeyCode, MouseButton, MouseEventKind};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};

use super::fixture::{Fixture, NAMES, SIX_NAMES};
use super::gallery::GALLERY;
use super::{ASCII, BARE, Bench, COLOUR, NO_COLOUR};
use crate::base::limits::MIN_WINDOW;
use crate::base::text::{self, Name};
use crate::game::{Game, Seeded};
use crate::ui::tui::draw::{Canvas, Livery, Theme};
use crate::view::Colour;

fn exhibit(name: &str, theme: Theme) -> Bench {
    let (_, build) = GALLERY.iter().find(|(title, _)| *title == name).unwrap();
    build(theme)
}

#[test]
fn every_screen_at_80_by_24() {
    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
        for (name, build) in GALLERY {
            insta::assert_snapshot!(*name, build(NO_COLOUR).text());
        }
        insta::assert_snapshot!("ludo_in_colour", exhibit("ludo", COLOUR).text());
        insta::assert_snapshot!("ludo_in_ascii", exhibit("ludo", ASCII).text());
        let mut large = exhibit("ludo", BARE);
        large.size = (110, 34);
        insta::assert_snapshot!("ludo_large_in_ascii", large.text());
        let mut six = exhibit("ludo_six", BARE);
        insta::assert_snapshot!("ludo_six_in_ascii", six.text());
        six.size = (130, 34);
        insta::assert_snapshot!("ludo_six_wide_in_ascii", six.text());
    });
}

#[test]
fn any_size_draws_or_asks_for_more_room() {
    let mut random = Seeded::new(1, 0);
    for (number, (name, build)) in GALLERY.iter().enumerate() {
        let mut bench = build([COLOUR, BARE][number % 2]);
        let edges = [(1, 1), (1, 30), (90, 1), (2, 2), (71, 20), (72, 19), MIN_WINDOW, (200, 62)];
        let others = [(); 4].map(|()| (60 + random.below(70) as u16, 15 + random.below(30) as u16));
        for size in edges.into_iter().chain(others) {
            bench.size = size;
            let cramped = size.0 < MIN_WINDOW.0 || size.1 < MIN_WINDOW.1;
            let text = bench.text();
            assert!(text.starts_with('M') == cramped, "{name} at {size:?}:\n{text}");
        }
    }
}

#[test]
fn the_board_is_whole_and_grows_with_the_window() {
    for theme in [COLOUR, BARE] {
        let mut bench = exhibit("ludo_start", theme);
        let mut spans = Vec::new();
        for size in [MIN_WINDOW, (80, 23), (80, 24), (100, 32), (130, 48), (200, 64)] {
            bench.size = size;
            let first = bench.find("R1");
            let last = bench.sees("Roll").find("Y4");
            spans.push((last.0 - first.0) * (last.1 - first.1));
        }
        assert!(spans.is_sorted() && spans[2..].is_sorted_by(|a, b| a < b), "{spans:?}");
    }
}

#[test]
fn the_board_for_six_shows_every_token_or_says_what_window_it_needs() {
    for theme in [COLOUR, BARE] {
        let mut bench = Fixture::new(Game::Ludo, "classic", &SIX_NAMES).bench(theme);
        for size in [(72, 23), (80, 24), (80, 40), (104, 25), (120, 30), (130, 48), (200, 64)] {
            bench.size = size;
            for (letter, name) in "RGYBPC".chars().zip(SIX_NAMES) {
                (1..=4).for_each(|token| _ = bench.sees(&format!("{letter}{token}")));
                bench.sees(&format!("{letter}  {name}"));
            }
        }
        bench.size = (80, 22);
        bench.sees("needs 23").sees("has 22").sees("Roll").lacks("R1");
    }
}

#[test]
fn random_keys_and_clicks_break_no_screen() {
    let letters = "\n\n\n  ↑↓↓←→→\x1babcfghijklnopqrstuvw0123459+-?é李\u{301}";
    let letters: Vec<_> = letters.chars().collect();
    let others = [KeyCode::Backspace, KeyCode::Delete, KeyCode::Home, KeyCode::End, KeyCode::Tab];
    let others = [&others[..], &[KeyCode::PageUp, KeyCode::PageDown, KeyCode::F(1)]].concat();
    let click = MouseEventKind::Down(MouseButton::Left);
    let mice = [click, click, MouseEventKind::Moved, MouseEventKind::ScrollDown];
    let rounds =
        std::env::var("FAIRROLL_MONKEY_ROUNDS").map_or(1, |rounds| rounds.parse().unwrap());
    for (seed, (name, build)) in (0..).zip(GALLERY.iter().cycle().take(GALLERY.len() * rounds)) {
        println!("seed {seed}, from {name}");
        let mut random = Seeded::new(seed, 1);
        let mut bench = build([COLOUR, NO_COLOUR, ASCII][random.below(3)]);
        let mut game = Fixture::new(Game::ALL[random.below(2)], "classic", &NAMES[1..]);
        for _ in 0..60 {
            let place = (random.below(80) as u16, random.below(24) as u16);
            match random.below(20) {
                0..10 => _ = bench.keys(&letters[random.below(letters.len())].to_string()),
                10 | 11 => _ = bench.key(others[random.below(others.len())]),
                12..16 => _ = bench.mouse(mice[random.below(mice.len())], place),
                16 => _ = bench.input(Event::Paste("李\u{301} \x1b[2J\n".repeat(random.below(30)))),
                17 if bench.ticket.is_some() => {
                    game = game.play(9);
                    bench.update(game.update());
                }
                _ => _ = bench.beat(),
            }
            bench.size =
                [(80, 24), MIN_WINDOW, (80, 24), (place.0 + 1, place.1 + 1)][random.below(4)];
            bench.frame();
        }
    }
}

#[test]
fn no_colour_and_ascii_are_honoured_on_every_screen() {
    for (name, build) in GALLERY {
        let plain = build(NO_COLOUR).frame();
        let bare = build(BARE).frame();
        for (cell, bare) in plain.content.iter().zip(&bare.content) {
            assert_eq!((cell.fg, cell.bg), (Color::Reset, Color::Reset), "{name}");
            assert!(bare.symbol().is_ascii(), "{name}");
        }
        let unknown = |text: String| text.matches('?').count();
        let from_names = if *name == "nearby" { 2 } else { 0 };
        assert_eq!(
            unknown(build(ASCII).text()),
            unknown(build(NO_COLOUR).text()) + from_names,
            "{name}"
        );
    }
}

/// Of a colour from the fixed part of the palette.
fn channels(colour: Color) -> [u8; 3] {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match colour {
        Color::Indexed(grey @ 232..) => [8 + 10 * (grey - 232); 3],
        Color::Indexed(index @ 16..) => {
            [(index - 16) / 36, (index - 16) / 6 % 6, (index - 16) % 6].map(level)
        }
        other => panic!("{other} depends on the terminal's theme, or needs true colour"),
    }
}

fn linear(channels: [u8; 3]) -> [f64; 3] {
    channels.map(|channel| ((f64::from(channel) / 255.0 + 0.055) / 1.055).powf(2.4))
}

/// As WCAG defines it.
fn luminance(colour: Color) -> f64 {
    let [r, g, b] = linear(channels(colour));
    0.2126 * r + 0.7152 * g + 0.0722 * b
}

type Matrix = [[f64; 3]; 3];

/// Full sight, and then none of red, green or blue, by the model of Machado, Oliveira and Fernandes.
const SIGHTS: [Matrix; 4] = [
    [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]],
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
];

/// How far apart two colours look, in Oklab. From black to white is 1.
fn difference(colours: [[u8; 3]; 2], sight: Matrix) -> f64 {
    let cones = [[0.412, 0.536, 0.051], [0.212, 0.681, 0.107], [0.088, 0.282, 0.630]];
    let lab = [[0.210, 0.794, -0.004], [1.978, -2.429, 0.451], [0.026, 0.783, -0.809]];
    let times = |matrix: Matrix, [x, y, z]: [f64; 3]| matrix.map(|[a, b, c]| a * x + b * y + c * z);
    let [one, other] = colours.map(|colour| {
        let seen = times(sight, linear(colour)).map(|channel| channel.clamp(0.0, 1.0));
        times(lab, times(cones, seen).map(f64::cbrt))
    });
    one.iter().zip(other).map(|(a, b)| (a - b).powi(2)).sum::<f64>().sqrt()
}

#[test]
fn purple_and_cyan_stand_apart_from_every_colour_for_the_colour_blind() {
    let in_the_terminal = |colour| channels(Livery::of(colour).strong);
    let in_the_page = |colour: Colour| {
        let rule = format!(".{colour:?} {{\n  --c: #").to_lowercase();
        let (_, hex) = include_str!("../../../web/page/theme.css").split_once(&rule).unwrap();
        [0, 2, 4].map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap())
    };
    for palette in [Colour::ALL.map(in_the_terminal), Colour::ALL.map(in_the_page)] {
        for new in [Colour::Purple, Colour::Cyan] {
            for other in Colour::ALL.into_iter().filter(|&other| other != new) {
                let pair = [new, other].map(|colour| palette[colour as usize]);
                let least =
                    SIGHTS.map(|sight| difference(pair, sight)).into_iter().fold(1.0, f64::min);
                assert!(least > 0.12, "{new:?} and {other:?}: {least}");
            }
        }
    }
}

#[test]
fn all_text_is_readable_on_a_light_and_on_a_dark_theme() {
    for (name, build) in GALLERY {
        let frames = [COLOUR, ASCII].map(|theme| build(theme).frame());
        for cell in frames.iter().flat_map(|frame| &frame.content) {
            for (ink, paper) in [(0.0, 1.0), (1.0, 0.0)] {
                let of = |colour, default| {
                    if colour == Color::Reset { default } else { luminance(colour) }
                };
                let one = of(cell.fg, ink) + 0.05;
                let other = of(cell.bg, paper) + 0.05;
                let is_text = cell.symbol().chars().all(char::is_alphanumeric);
                assert!(!is_text || (one / other).max(other / one) > 3.5, "{name}: {cell:?}");
            }
        }
    }
}

#[test]
fn a_seat_and_a_selection_never_depend_on_colour() {
    let mut bench = exhibit("ludo", NO_COLOUR);
    for text in ["▸R1", "R2", "×G1", "Y2", "B1", "R  Ann", "B  Dee", "▸1"] {
        let place = bench.find(text);
        assert!(bench.frame()[place].modifier.contains(Modifier::REVERSED), "{text}");
    }
    exhibit("ludo", COLOUR).sees("▸R1").sees("G2").sees("Y2").sees("B1");
}

#[test]
fn each_colour_has_a_letter_and_a_pattern_of_its_own_in_ascii() {
    let mut buffer = Buffer::empty(Rect::new(0, 0, 2 * Colour::ALL.len() as u16, 1));
    let marks = Colour::ALL.map(Livery::of).map(|own| format!("{}{}", own.letter, own.pattern));
    let mut canvas = Canvas::new(&mut buffer, BARE);
    canvas.put(0, 0, &marks.concat(), Style::new());
    canvas.finish();
    let drawn: BTreeSet<_> = buffer.content.iter().map(|cell| cell.symbol()).collect();
    assert!(drawn.len() == buffer.content.len() && !drawn.contains("?"), "{drawn:?}");
}

#[test]
fn stars_mark_the_squares_that_the_rules_make_safe() {
    for (preset, stars) in [("classic", 0), ("star", 8)] {
        for theme in [COLOUR, NO_COLOUR] {
            let board = Fixture::new(Game::Ludo, preset, &NAMES).bench(theme).text();
            assert_eq!(board.matches('★').count(), stars, "{board}");
        }
    }
}

#[test]
fn wide_and_combining_names_keep_the_columns_straight() {
    let names =
        ["李明".repeat(12), "e\u{301}".repeat(24), "👩\u{200d}🚀".repeat(8), "x".repeat(24)];
    let names = names.each_ref().map(String::as_str);
    for (game, mark) in [(Game::Ludo, " ····"), (Game::Hog, " 0 ··")] {
        let mut bench = Fixture::new(game, "classic", &names).bench(COLOUR);
        let (column, first) = bench.sees("Roll").find(mark);
        let frame = bench.frame();
        for row in first..first + 4 {
            let cells: String = (column..column + 5).map(|x| frame[(x, row)].symbol()).collect();
            assert_eq!(cells, mark, "{}", bench.text());
        }
    }
}

#[test]
fn players_of_one_name_are_told_apart() {
    let names = text::distinct(&["Sam", "Sam"].map(Name::lossy));
    let mut bench = Fixture::new(Game::Ludo, "classic", &[&names[0], &names[1]]).bench(NO_COLOUR);
    bench.sees("R  Sam  ").sees("Y  Sam (2)");
}

//! What stands on the board: the tokens, and the marks that show where a move would lead.

use std::collections::BTreeMap;

use ratatui::style::{Color, Style};

use super::grid::{Grid, TokenSpot};
use super::plan::Square;
use crate::game::ludo::{Progress, YARD};
use crate::ui::tui::draw::{self, BLACK, BOLD, Canvas, KEY, Livery, Pixels, VIOLET, WHITE};
use crate::ui::tui::keys::ScreenCommand;
use crate::ui::tui::stage::{Choosing, GameDrawing};
use crate::view::{Colour, Landing, TokenRef};

const TRAIL: Color = Color::Indexed(183);
const DEEP_VIOLET: Color = Color::Indexed(55);

pub struct Piece {
    place: TokenSpot,
    shape: Shape,
    /// Three characters, each with its fill and its ink.
    label: Vec<(char, Color, Color)>,
    /// The token that a click on it moves.
    picks: Option<u8>,
}

#[derive(Clone, Copy, PartialEq)]
enum Shape {
    Disc,
    /// It tints the whole square.
    Tint,
    /// The label alone.
    Bare,
}

impl Piece {
    fn new(place: TokenSpot, shape: Shape, label: &str, fill: Color, ink: Color) -> Self {
        let label = format!("{label:>3}").chars().map(|letter| (letter, fill, ink)).collect();
        Self { place, shape, label, picks: None }
    }

    fn picking(self, picks: Option<u8>) -> Self {
        Self { picks, ..self }
    }

    pub fn paint(&self, pixels: &mut Pixels) {
        match self.shape {
            Shape::Disc => pixels.disc(self.place.pixels, self.label[0].1),
            Shape::Tint => pixels.fill(self.place.pixels, self.label[0].1),
            Shape::Bare => {}
        }
    }

    pub fn letter(&self, grid: &Grid, canvas: &mut Canvas) {
        let at = self.place.label;
        for (x, &(letter, fill, ink)) in (at.x..).zip(&self.label) {
            let style = match (self.shape, grid.painted) {
                (Shape::Disc, _) => draw::solid(fill, ink),
                (_, true) => BOLD.fg(ink),
                (_, false) => Style::reset().patch(KEY),
            };
            canvas.put(x, at.y, &letter.to_string(), style);
        }
        if let Some(token) = self.picks {
            canvas.spot(grid.characters(self.place.pixels), ScreenCommand::Pick(token.into()));
        }
    }
}

/// A token on the board.
#[derive(Clone, Copy)]
struct PlacedToken {
    id: TokenRef,
    colour: Colour,
}

impl PlacedToken {
    fn name(self) -> String {
        format!("{}{}", Livery::of(self.colour).letter, self.id.token + 1)
    }
}

/// Every piece, the lowest first.
pub fn arrange(stage: &GameDrawing, tokens: &[Vec<Progress>], grid: &Grid) -> Vec<Piece> {
    let finish = grid.plan.shape.finish();
    let mut pieces = Vec::new();
    let mut squares = BTreeMap::<Square, Vec<PlacedToken>>::new();
    for (seat, (row, player)) in tokens.iter().zip(stage.seats).enumerate() {
        if stage.shown.picture.out.contains(&seat) {
            continue;
        }
        let colour = player.colour;
        let arm = stage.arm(seat);
        for (token, &progress) in (0..).zip(row) {
            let token = PlacedToken { id: TokenRef { seat, token }, colour };
            match progress {
                YARD => pieces.push(stack(stage, grid.berth(arm, token.id.token), &[token])),
                _ if progress == finish => {}
                _ => squares.entry(grid.plan.square(arm, progress)).or_default().push(token),
            }
        }
        let home = row.iter().filter(|&&progress| progress == finish).count();
        if home > 0 {
            let place = grid.place_of(arm, finish);
            let livery = Livery::of(colour);
            let (shape, ink) =
                if grid.painted { (Shape::Bare, BLACK) } else { (Shape::Disc, livery.ink) };
            pieces.push(Piece::new(place, shape, &format!("✓{home}"), livery.strong, ink));
        }
    }
    let (under, over) = preview(stage, grid, &squares);
    pieces.extend(under);
    pieces.extend(squares.iter().map(|(&square, tokens)| stack(stage, grid.place(square), tokens)));
    pieces.extend(over);
    pieces
}

/// The tokens of one place. "R1" is Red's first, "R13" its first and third, "RG" Red and Green.
fn stack(stage: &GameDrawing, place: TokenSpot, tokens: &[PlacedToken]) -> Piece {
    let prompt = stage.choosing.map(|choosing| choosing.prompt);
    let selected = stage.choosing.map(|choosing| choosing.selected);
    let mine = |token: &&PlacedToken| prompt.is_some_and(|prompt| prompt.owner == token.id.seat);
    let movable =
        |token: &&PlacedToken| landings(stage).any(|landing| landing.token == token.id.token);
    let chosen = |token: &&PlacedToken| Some(token.id.token.into()) == selected;
    let chosen = tokens.iter().filter(mine).filter(movable).find(chosen);
    let mover = tokens.iter().find(|token| Some(token.id) == stage.shown.mover);
    let top = *chosen.or(mover).unwrap_or(&tokens[0]);
    let livery = Livery::of(top.colour);
    let disc = |label: &str| Piece::new(place, Shape::Disc, label, livery.strong, livery.ink);
    let mixed = tokens.iter().any(|token| token.colour != top.colour);
    let piece = match tokens {
        _ if mover.is_some() && stage.shown.striking => {
            Piece::new(place, Shape::Disc, "×××", BLACK, WHITE)
        }
        _ if chosen.is_some() => disc(&format!("▸{}", top.name())),
        [_] => disc(&top.name()),
        _ if mover.is_some() => disc(&top.name()),
        _ if mixed => {
            let mut colours: Vec<_> = tokens.iter().map(|token| token.colour).collect();
            colours.dedup();
            let mut piece = disc(if colours.len() > 3 { "+" } else { "" });
            let letters = colours
                .into_iter()
                .map(Livery::of)
                .map(|livery| (livery.letter, livery.strong, livery.ink));
            let crowded = piece.label[2].0 == '+';
            let slots = piece.label.iter_mut().rev().skip(crowded.into());
            for (slot, letter) in slots.zip(letters) {
                *slot = letter;
            }
            piece
        }
        [first, second] => disc(&format!("{}{}", first.name(), second.id.token + 1)),
        _ => disc(&format!("{}×{}", livery.letter, tokens.len())),
    };
    piece.picking(chosen.or(tokens.iter().find(mine)).map(|token| token.id.token))
}

fn landings<'a>(stage: &GameDrawing<'a>) -> impl Iterator<Item = &'a Landing> + use<'a> {
    let offers = stage.choosing.into_iter().flat_map(|choosing| &choosing.prompt.offers);
    offers.filter_map(|offer| offer.landing.as_ref())
}

/// Where each move would end, and the way of the selected one: what lies under tokens, and over.
fn preview(
    stage: &GameDrawing,
    grid: &Grid,
    squares: &BTreeMap<Square, Vec<PlacedToken>>,
) -> (Vec<Piece>, Option<Piece>) {
    let Some(Choosing { prompt, selected }) = stage.choosing else { return (Vec::new(), None) };
    let arm = stage.arm(prompt.owner);
    let mark = |progress, shape, label: &str, fill, ink| {
        Piece::new(grid.place_of(arm, progress), shape, label, fill, ink)
    };
    let mut under = Vec::new();
    let mut over = None;
    for landing in landings(stage) {
        let number = landing.token + 1;
        let picks = Some(landing.token);
        if usize::from(landing.token) != selected {
            let ghost = mark(landing.to, Shape::Tint, &format!("({number})"), TRAIL, DEEP_VIOLET);
            under.insert(0, ghost.picking(picks));
            continue;
        }
        let steps = landing.path.iter().copied().filter(|&step| step != landing.to);
        under.extend(steps.map(|step| mark(step, Shape::Tint, " • ", TRAIL, DEEP_VIOLET)));
        let mut there = squares.get(&grid.plan.square(arm, landing.to)).into_iter().flatten();
        if there.clone().any(|token| token.id.seat == prompt.owner) {
            // A mark would hide the player's own token, and take the click that is meant for it.
            continue;
        }
        let label = match there.find(|token| landing.captures.contains(&token.id)) {
            Some(victim) => format!("×{}", victim.name()),
            None => format!("[{number}]"),
        };
        over = Some(mark(landing.to, Shape::Disc, &label, VIOLET, WHITE).picking(picks));
    }
    (under, over)
}

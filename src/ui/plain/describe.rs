//! A game's position, choices and dice, in words alone.

use crate::game::ludo::{self, ARM, FINISH, Progress, RING, YARD};
use crate::limits::MAX_SEATS;
use crate::text;
use crate::text::count;
use crate::view::{
    Board, Colour, Finale, GameView, Hint, Invitation, Picture, Prompt, SeatDice, SeatView,
};

/// Squares are numbered round the ring from 1, the same for everyone, so that a listener can tell
/// who is near whom.
fn place(progress: Progress, colour: Colour, safe: &[u8]) -> String {
    let left = ludo::squares_left(progress);
    match progress {
        YARD => "in the yard".to_owned(),
        FINISH => "home".to_owned(),
        _ if ludo::is_in_column(progress) => format!("in the home column, {left} from home"),
        _ => {
            let square = (colour as u8 * ARM + ludo::ring_offset(progress).unwrap_or(0)) % RING;
            let safe = if safe.contains(&square) { "safe " } else { "" };
            format!("on {safe}square {}, {left} from home", square + 1)
        }
    }
}

fn tokens(tokens: &[Progress], colour: Colour, safe: &[u8]) -> String {
    let mut places = tokens.to_vec();
    places.sort_unstable_by_key(|&it| (ludo::squares_left(it), it == YARD));
    places.dedup();
    let group = |progress: Progress| {
        let here = tokens.iter().zip(1..).filter(|(at, _)| **at == progress);
        let here: Vec<_> = here.map(|(_, number): (_, u8)| number.to_string()).collect();
        let who = match here.len() {
            1 => format!("token {}", here[0]),
            all if all == tokens.len() => "all".to_owned(),
            _ => format!("tokens {}", text::list(&here)),
        };
        format!("{who} {}", place(progress, colour, safe))
    };
    places.into_iter().map(group).collect::<Vec<_>>().join("; ")
}

/// The scoreboard, or a line for each seat's tokens.
pub fn position(picture: &Picture, seats: &[SeatView]) -> String {
    match &picture.board {
        Board::Ludo { tokens: all, safe, open, teams, .. } => {
            let line = |(seat, SeatView { name, colour, .. }): (usize, &SeatView)| {
                let out = picture.out.contains(&seat);
                let state = if out { "out".to_owned() } else { tokens(&all[seat], *colour, safe) };
                let colour = colour.name().to_string().to_lowercase();
                let mut line = match seats.get((seat + 2) % MAX_SEATS) {
                    Some(partner) if *teams => {
                        format!("  {name} ({colour}, with {}): {state}.", partner.name)
                    }
                    _ => format!("  {name} ({colour}): {state}."),
                };
                if !out && open.as_ref().is_some_and(|open| !open[seat]) {
                    line += " The column is shut until a capture.";
                }
                line
            };
            seats.iter().enumerate().map(line).collect::<Vec<_>>().join("\n")
        }
        Board::Hog { scores, at_risk, .. } => {
            let score = |(seat, SeatView { name, .. }): (usize, &SeatView)| {
                let out = if picture.out.contains(&seat) { " (out)" } else { "" };
                format!("{name} {}{out}", scores[seat])
            };
            let scores = seats.iter().enumerate().map(score).collect::<Vec<_>>().join(", ");
            match at_risk.filter(|&points| points != 0 && picture.turn.is_some()) {
                Some(points) => format!("  Scores: {scores}. At risk: {}.", count(points, "point")),
                None => format!("  Scores: {scores}."),
            }
        }
    }
}

/// What each token would do with the die, or why it can't move. Empty unless tokens are on offer.
pub fn moves(prompt: &Prompt, game: &GameView) -> Vec<String> {
    let Board::Ludo { safe, .. } = &game.picture.board else { return Vec::new() };
    let colour = game.seats[prompt.owner].colour;
    let offers = prompt.offers.iter().filter_map(|offer| {
        let landing = offer.landing.as_ref()?;
        let ends = format!(" It lands {}.", place(landing.to, colour, safe));
        let ends = if landing.to == FINISH { "" } else { &ends };
        Some(format!("  {}. {}.{ends}", landing.token + 1, offer.text))
    });
    let stuck = prompt.stuck.iter();
    offers
        .chain(stuck.map(|it| format!("  Token {} can't move: {}.", it.token + 1, it.why)))
        .collect()
}

/// The question, with what to type.
pub fn question(prompt: &Prompt) -> String {
    let tokens = prompt.offers.iter().filter_map(|offer| offer.landing.as_ref());
    let tokens: Vec<_> = tokens.map(|landing| (landing.token + 1).to_string()).collect();
    let keys = match (&tokens[..], &prompt.offers[..]) {
        ([], [_]) => "Enter".to_owned(),
        ([], _) => "r or h".to_owned(),
        _ => tokens.join(" or "),
    };
    format!("{} ({keys})", prompt.text)
}

pub fn hint(hint: &Hint, prompt: &Prompt) -> Vec<String> {
    let offer = |choice| prompt.offers.iter().find(|it| it.choice == choice).map(|it| &it.text);
    let best = offer(hint.best).map(|best| format!("Hint: {best}. It {}.", hint.reason));
    let chances = hint.chances.iter().filter_map(|it| {
        Some(format!("  {}: {:.0}% {}.", offer(it.choice)?, it.chance * 100.0, hint.aim))
    });
    best.into_iter().chain(chances).collect()
}

pub fn faces(dice: &SeatDice) -> String {
    let names = ["one", "two", "three", "four", "five", "six"];
    let plurals = ["ones", "twos", "threes", "fours", "fives", "sixes"];
    let face = |(face, &times): (usize, &u32)| {
        format!("{times} {}", if times == 1 { names[face] } else { plurals[face] })
    };
    let faces: Vec<_> = dice.faces.iter().enumerate().map(face).collect();
    format!("{}, where fair dice give about {:.1} of each", text::list(&faces), dice.expected)
}

/// The answer to "was that rigged?".
pub fn fairness(game: &GameView) -> Vec<String> {
    let Some(check) = &game.check else { return vec!["No dice have been rolled yet.".to_owned()] };
    let dice = text::list(&check.dice.iter().map(u8::to_string).collect::<Vec<_>>());
    let mut lines = vec![format!("Was that rigged? Roll {} showed {dice}.", check.number)];
    lines.extend(check.lines.iter().chain(&game.trust).map(|line| format!("  {line}")));
    let shares = check.contributors.iter();
    lines.extend(shares.map(|it| format!("  The number from {} began {}.", it.name, it.share)));
    lines.push("The dice so far:".to_owned());
    for ((seat, dice), about) in game.seats.iter().zip(&game.dice.seats).zip(&game.dice.lines) {
        lines.push(format!("  {}: {}.", seat.name, faces(dice)));
        lines.extend(about.iter().map(|line| format!("    {line}")));
    }
    lines
}

pub fn finale(finale: &Finale, seats: &[SeatView]) -> Vec<String> {
    let places = finale.places.iter();
    let places =
        places.map(|it| format!("  Place {}: {}, {}.", it.rank, seats[it.seat].name, it.text));
    places.chain(finale.highlights.iter().map(|it| format!("  {}", it.text))).collect()
}

pub fn invitation(invitation: &Invitation) -> Vec<String> {
    let mut lines = vec![format!("A friend on this network types: {}", invitation.command)];
    lines.extend(
        invitation.code.iter().map(|code| format!("The table is private. Its code: {code}")),
    );
    lines.push(format!("If that does not find it: fairroll join {}", invitation.invite));
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_are_told_from_the_front_with_squares_that_all_seats_share() {
        assert_eq!(
            tokens(&[-1, 13, 53, -1], Colour::Blue, &[0]),
            "token 3 in the home column, 3 from home; token 2 on safe square 1, 43 from home; \
             tokens 1 and 4 in the yard"
        );
        assert_eq!(tokens(&[56, 56], Colour::Red, &[]), "all home");
    }
}

//! A game's position, choices and dice, in words alone.

use crate::base::phrase::Phrase;
use crate::game::Seat;
use crate::game::ludo::{ARM, Progress, Shape, YARD};
use crate::ui::language::say;

use crate::view::{
    Board, Colour, Finale, GameView, Hint, Invitation, Picture, Prompt, SeatDice, SeatView,
};

/// Squares are numbered round the ring from 1, the same for everyone, so that a listener can tell
/// who is near whom.
fn place(progress: Progress, arm: Colour, shape: Shape, safe: &[u8]) -> String {
    let left = shape.squares_left(progress);
    match progress {
        YARD => say!("plain-board-yard"),
        _ if left == 0 => say!("plain-board-home"),
        _ if shape.is_in_column(progress) => say!("plain-board-column", left = left),
        _ => {
            let square = shape.wrapped(arm as u8 * ARM + shape.ring_offset(progress).unwrap_or(0));
            if safe.contains(&square) {
                say!("plain-board-safe-square", square = square + 1, left = left)
            } else {
                say!("plain-board-square", square = square + 1, left = left)
            }
        }
    }
}

fn tokens(tokens: &[Progress], arm: Colour, shape: Shape, safe: &[u8]) -> String {
    let mut places = tokens.to_vec();
    places.sort_unstable_by_key(|&progress| (shape.squares_left(progress), progress == YARD));
    places.dedup();
    let group = |progress: Progress| {
        let here = tokens.iter().zip(1..).filter(|(at, _)| **at == progress);
        let here: Vec<_> = here.map(|(_, number): (_, u8)| number.to_string()).collect();
        let place = place(progress, arm, shape, safe);
        match here.len() {
            1 => say!("plain-board-token", token = &here[0], place = place),
            all if all == tokens.len() => say!("plain-board-all-tokens", place = place),
            _ => say!("plain-board-tokens", tokens = Phrase::list(&here), place = place),
        }
    };
    places.into_iter().map(group).collect::<Vec<_>>().join("; ")
}

/// The scoreboard, or a line for each seat's tokens.
pub fn position(picture: &Picture, seats: &[SeatView]) -> String {
    match &picture.board {
        Board::Ludo { tokens, safe, .. } => {
            let line = |seat: Seat| ludo_seat(picture, seats, seat, &tokens[seat], safe);
            (0..seats.len()).map(line).collect::<Vec<_>>().join("\n")
        }
        Board::Hog { scores, at_risk, .. } => hog_scores(picture, seats, scores, *at_risk),
    }
}

fn ludo_seat(
    picture: &Picture,
    seats: &[SeatView],
    seat: Seat,
    own: &[Progress],
    safe: &[u8],
) -> String {
    let name = &seats[seat].name;
    let colour = say(seats[seat].colour.name()).to_lowercase();
    let is_out = picture.out.contains(&seat);
    let shape = Shape::for_seats(seats.len());
    let arm = Colour::of_arm(seat, seats.len());
    let state = if is_out { say!("term-table-seat-out") } else { tokens(own, arm, shape, safe) };
    let line = match picture.board.partner(seat).and_then(|partner| seats.get(partner)) {
        Some(partner) => say!(
            "plain-board-seat-with-partner",
            name = name,
            colour = colour,
            partner = &partner.name,
            state = state
        ),
        None => say!("plain-board-seat", name = name, colour = colour, state = state),
    };
    if !is_out && picture.board.is_column_shut(seat) {
        format!("  {line} {}", say!("page-board-column-shut"))
    } else {
        format!("  {line}")
    }
}

fn hog_scores(
    picture: &Picture,
    seats: &[SeatView],
    scores: &[i32],
    at_risk: Option<i32>,
) -> String {
    let score = |seat: Seat| {
        let name = &seats[seat].name;
        if picture.out.contains(&seat) {
            say!("plain-board-score-out", name = name, score = scores[seat])
        } else {
            format!("{name} {}", scores[seat])
        }
    };
    let scores = Phrase::series((0..seats.len()).map(score));
    let line = match at_risk.filter(|&points| points != 0 && picture.turn.is_some()) {
        Some(points) => say!("plain-board-scores-at-risk", scores = scores, points = points),
        None => say!("plain-board-scores", scores = scores),
    };
    format!("  {line}")
}

/// What each token would do with the die, or why it can't move. Empty unless tokens are on offer.
pub fn moves(prompt: &Prompt, picture: &Picture, seats: &[SeatView]) -> Vec<String> {
    match &picture.board {
        Board::Ludo { safe, .. } => ludo_moves(prompt, seats, safe),
        Board::Hog { .. } => Vec::new(),
    }
}

fn ludo_moves(prompt: &Prompt, seats: &[SeatView], safe: &[u8]) -> Vec<String> {
    let shape = Shape::for_seats(seats.len());
    let arm = Colour::of_arm(prompt.owner, seats.len());
    let offers = prompt.offers.iter().filter_map(|offer| {
        let landing = offer.landing.as_ref()?;
        let words = match landing.to {
            to if to == shape.finish() => say!("term-full-stop", words = &offer.text),
            to => say!(
                "plain-game-offer-lands",
                offer = &offer.text,
                place = place(to, arm, shape, safe)
            ),
        };
        Some(format!("  {}. {words}", landing.token + 1))
    });
    let stuck = prompt.stuck.iter();
    offers
        .chain(stuck.map(|stuck| {
            format!("  {}", say!("refusal-stuck", token = stuck.token + 1, why = stuck.why))
        }))
        .collect()
}

/// The question, with what to type.
pub fn question(prompt: &Prompt) -> String {
    let tokens = prompt.offers.iter().filter_map(|offer| offer.landing.as_ref());
    let tokens: Vec<_> = tokens.map(|landing| (landing.token + 1).to_string()).collect();
    let keys = match (&tokens[..], &prompt.offers[..]) {
        ([], [_]) => "Enter".to_owned(),
        ([], _) => say!("plain-game-roll-or-hold"),
        _ => tokens.join(&format!(" {} ", say!("term-or"))),
    };
    format!("{} ({keys})", say(&prompt.text))
}

pub fn hint(hint: &Hint, prompt: &Prompt) -> Vec<String> {
    let offer =
        |choice| prompt.offers.iter().find(|offer| offer.choice == choice).map(|offer| &offer.text);
    let best =
        offer(hint.best).map(|best| say!("plain-game-hint", best = best, reason = hint.reason));
    let chances = hint.chances.iter().filter_map(|weighed| {
        Some(format!(
            "  {}",
            say!(
                "plain-game-hint-chance",
                offer = offer(weighed.choice)?,
                chance = weighed.percent,
                standing = weighed.standing,
                aim = &hint.aim
            )
        ))
    });
    best.into_iter().chain(chances).collect()
}

pub fn faces(dice: &SeatDice) -> String {
    let [ones, twos, threes, fours, fives, sixes] = dice.faces;
    say!(
        "plain-fairness-faces",
        ones = ones,
        twos = twos,
        threes = threes,
        fours = fours,
        fives = fives,
        sixes = sixes,
        expected = format!("{:.1}", dice.expected)
    )
}

/// The answer to "was that rigged?".
pub fn fairness(game: &GameView) -> Vec<String> {
    let Some(check) = &game.check else { return vec![say!("plain-fairness-no-rolls")] };
    let dice = Phrase::list(check.dice.iter());
    let mut lines = vec![say!("plain-fairness-roll", number = check.number, dice = dice)];
    lines.extend(check.lines.iter().chain(&game.trust).map(|line| format!("  {}", say(line))));
    let shares = check.contributors.iter();
    lines.extend(shares.map(|contributor| {
        format!(
            "  {}",
            say!("plain-fairness-share", name = contributor.name, share = contributor.share)
        )
    }));
    lines.push(say!("plain-fairness-tally"));
    for ((seat, dice), about) in game.seats.iter().zip(&game.dice.seats).zip(&game.dice.lines) {
        lines.push(format!("  {}: {}", seat.name, say!("term-full-stop", words = faces(dice))));
        lines.extend(about.iter().map(|line| format!("    {}", say(line))));
    }
    lines
}

pub fn finale(finale: &Finale, seats: &[SeatView]) -> Vec<String> {
    let places = finale.places.iter();
    let places = places.map(|place| {
        format!(
            "  {}",
            say!(
                "plain-game-place",
                rank = place.rank,
                name = seats[place.seat].name,
                text = place.text
            )
        )
    });
    places
        .chain(finale.highlights.iter().map(|highlight| format!("  {}", say(&highlight.text))))
        .collect()
}

pub fn invitation(invitation: &Invitation) -> Vec<String> {
    let Invitation { command, is_distant, .. } = invitation;
    let mut lines = vec![if *is_distant {
        say!("plain-invite-anywhere", command)
    } else {
        say!("plain-invite-nearby", command)
    }];
    lines.extend(invitation.code.iter().map(|code| say!("plain-invite-code", code = code)));
    lines.extend(invitation.link.iter().map(|link| say!("plain-invite-phone", link = link)));
    if !is_distant {
        lines.push(say!("plain-invite-distant", invite = invitation.invite));
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tokens_are_told_from_the_front_with_squares_that_all_seats_share() {
        assert_eq!(
            tokens(&[-1, 13, 53, -1], Colour::Blue, Shape::FOUR_ARMS, &[0]),
            "token 3 in the home column, 3 from home; token 2 on safe square 1, 43 from home; \
             tokens 1 and 4 in the yard"
        );
        assert_eq!(tokens(&[56, 56], Colour::Red, Shape::FOUR_ARMS, &[]), "all home");
    }
}

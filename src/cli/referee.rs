//! `fairroll referee`: applies dice and moves read from standard input.

use std::io::{self, BufReader, Read};

use serde::Serialize;

use super::{Common, Error};
use super::{options::GameArgs, values};
use crate::base::phrase::{Argument, Phrase};
use crate::base::text;
use crate::game::{
    Choice, Dice, DropCause, Game, Happening, Illegal, Moment, Position, Rules, Seat, State, ludo,
};
use crate::node::input;
use crate::ui::language::say;
use crate::ui::out;
use crate::view::{Colour, ErrorCode, EventKind, Failure, story};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// How many play
    #[arg(long, value_name = "N", value_parser = values::seats)]
    seats: usize,
    /// A state at the start of a turn, in JSON [default: the start of the game]
    #[arg(long, value_name = "STATE")]
    from: Option<String>,
}

pub fn run(args: Args, common: &Common) -> Result<(), Error> {
    let rules = args.game.rules(common)?;
    rules.check_seats(args.seats)?;
    let mut state = match &args.from {
        Some(from) => start_at(rules, args.seats, from)?,
        None => State::new(rules, args.seats),
    };
    let name = |seat| say(Colour::of(&state, seat).name());
    let names: Vec<_> = (0..args.seats).map(name).collect();
    if !common.json {
        out::line(standing(&state, &names))?;
    }
    for line in input::lines(BufReader::new(AnyLineEnd(io::stdin()))) {
        let before = state;
        let outcome = match line.as_deref().map(without_comment) {
            Ok("") => continue,
            Ok(line) => apply(&mut state, line),
            Err(error) => Err(Failure { code: ErrorCode::BadInput, message: error.to_phrase() }),
        };
        match (outcome, common.json) {
            (Ok(_), true) => out::json(&JsonReply::new(&state))?,
            (Ok(happening), false) => {
                let told = tell(&Moment::new(happening, before, state), &names);
                out::line(format!("\n{told}\n{}", standing(&state, &names)))?;
            }
            (Err(Failure { code, message }), true) => {
                out::json(&EventKind::Error { code, message })?;
            }
            (Err(failure), false) => out::complain(failure.message),
        }
    }
    Ok(())
}

/// Reads a carriage return as a line feed. After CR LF that leaves a blank line, which is skipped.
struct AnyLineEnd<R>(R);

impl<R: Read> Read for AnyLineEnd<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.0.read(buffer)?;
        for byte in buffer[..length].iter_mut().filter(|byte| **byte == b'\r') {
            *byte = b'\n';
        }
        Ok(length)
    }
}

fn without_comment(line: &str) -> &str {
    line.split_once('#').map_or(line, |(before, _)| before.trim_end())
}

fn start_at(rules: Rules, seats: usize, from: &str) -> Result<State, Error> {
    let position = serde_json::from_str(from.trim_start_matches('\u{feff}')).map_err(|_| {
        let example = serde_json::json!(State::new(rules, seats).position());
        Error::Usage(match rules.game() {
            Game::Ludo => say!("cli-referee-no-ludo-state", example = example.to_string()),
            Game::Hog => say!("cli-referee-no-state", example = example.to_string()),
        })
    })?;
    State::at(rules, seats, &position)
        .map_err(|error| Error::Usage(say!("cli-referee-bad-state", why = Phrase::verbatim(error))))
}

/// Applies one line. A refused one changes nothing.
fn apply(state: &mut State, line: &str) -> Result<Happening, Failure> {
    let lowered = line.to_lowercase();
    let mut words =
        lowered.split(|c: char| c.is_whitespace() || c == ',').filter(|word| !word.is_empty());
    let verb = words.next();
    let numbers: Option<Vec<_>> = words.map(|word| word.parse::<u8>().ok()).collect();
    let next_step = if state.is_over() {
        phrase!("cli-referee-start-another")
    } else {
        phrase!("cli-referee-write", choices = offers(state))
    };
    let refuse = |code, why: Phrase| {
        Failure::new(code, phrase!("cli-referee-refusal", why = why, next_step = next_step))
    };
    let line = text::clean(line, 40);
    let unread = |why| refuse(ErrorCode::BadInput, why);
    let illegal = |why: Illegal| refuse(ErrorCode::IllegalChoice, Phrase::verbatim(why));
    let choice = match (verb, numbers.as_deref()) {
        (Some("roll"), faces) => {
            state.check(Choice::Roll).map_err(illegal)?;
            let dice = faces.and_then(Dice::new).filter(|dice| dice.len() == state.dice_count());
            let dice =
                dice.ok_or_else(|| unread(phrase!("cli-referee-needs-faces", line = line)))?;
            let effect = state.roll(dice).map_err(illegal)?;
            return Ok(Happening::Rolled { number: 0, dice, effect });
        }
        (Some("forfeit"), Some(&[seat])) => {
            let seat = Seat::from(seat);
            if !state.is_playing(seat) {
                return Err(refuse(
                    ErrorCode::IllegalChoice,
                    phrase!("cli-referee-not-playing", seat = seat),
                ));
            }
            state.forfeit(&[seat]);
            return Ok(Happening::Dropped { seats: vec![seat], cause: DropCause::Left });
        }
        (Some("move"), Some(&[token])) => Choice::Move(token),
        (Some("hold"), Some([])) => Choice::Hold,
        _ => return Err(unread(phrase!("cli-referee-unknown", line = line))),
    };
    state.play(choice).map_err(illegal)?.ok_or_else(|| illegal(Illegal::Choice(choice)))
}

/// The answer to a line, for a script.
#[derive(Serialize)]
struct JsonReply {
    #[serde(flatten)]
    position: Position,
    choices: Vec<Choice>,
    winner: Option<Seat>,
    /// Under `teams`: the winner and its partner.
    #[serde(skip_serializing_if = "Option::is_none")]
    winners: Option<Vec<Seat>>,
    /// Under `play-on`: the seats that have finished, the winner first.
    #[serde(skip_serializing_if = "Option::is_none")]
    places: Option<Vec<Seat>>,
}

impl JsonReply {
    fn new(state: &State) -> Self {
        Self {
            position: state.position(),
            choices: state.choices().to_vec(),
            winner: state.winner(),
            winners: state.rules().has_teams().then(|| state.winners()),
            places: state.rules().plays_on().then(|| state.places()),
        }
    }
}

/// Each legal choice as it must be typed.
fn offers(state: &State) -> String {
    let offer = |choice: &Choice| match choice {
        Choice::Roll => format!("`roll{}`", " FACE".repeat(state.dice_count())),
        _ => format!("`{choice}`"),
    };
    let offers: Vec<_> = state.choices().iter().map(offer).collect();
    offers.join(&format!(" {} ", say!("term-or")))
}

/// The screens count tokens from 1. Here they count from 0, as they are typed.
fn tell(moment: &Moment, names: &[String]) -> String {
    let Happening::Moved(made) = &moment.happening else {
        return say(story::moment(moment, names));
    };
    let name = &names[moment.before.turn()];
    let token = made.token;
    let shape = ludo::Shape::for_seats(names.len());
    let from = at(made.from, shape);
    let to = at(made.to, shape);
    let moves = if made.owner == moment.before.turn() {
        phrase!("cli-referee-moves", name = name, token = token, from = from, to = to)
    } else {
        phrase!(
            "cli-referee-moves-partners",
            name = name,
            owner = names[made.owner],
            token = token,
            from = from,
            to = to
        )
    };
    if made.captures() {
        say!("cli-referee-captures", moves = moves, victims = story::victims(made, names))
    } else {
        say!("term-full-stop", words = moves)
    }
}

fn at(progress: ludo::Progress, shape: ludo::Shape) -> String {
    match progress {
        ludo::YARD => say!("cli-referee-yard"),
        _ if progress == shape.finish() => say!("cli-referee-home"),
        _ => progress.to_string(),
    }
}

fn standing(state: &State, names: &[String]) -> String {
    let row = |seat: Seat| match state {
        _ if state.is_out(seat) => say!("term-table-seat-out"),
        State::Ludo(game) => {
            let tokens: String = game
                .tokens(seat)
                .iter()
                .map(|&progress| format!(" {:>4}", at(progress, game.shape())))
                .collect();
            if game.is_open(seat) { tokens } else { say!("cli-referee-shut", tokens = tokens) }
        }
        State::Hog(game) if seat == game.turn() && game.at_risk() > 0 => {
            let score = format!("{:>5}", game.scores()[seat]);
            say!("cli-referee-at-risk", score = score, points = game.at_risk())
        }
        State::Hog(game) => format!("{:>5}", game.scores()[seat]),
    };
    let rows = names
        .iter()
        .enumerate()
        .map(|(seat, name)| format!("  {seat} {name:<7}{:>5}\n", row(seat)));
    let next = if state.is_over() {
        say(story::ending(state, names))
    } else {
        format!("{}: {}", names[state.turn()], offers(state))
    };
    rows.chain([next]).collect()
}

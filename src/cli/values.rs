//! Reads the value of a flag.

use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::{env, time::Duration};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::base::limits::{LONGEST_CLOCK, LONGEST_WAIT, MAX_SEATS, MIN_SEATS};
use crate::bot::Level;
use crate::game::Game;
use crate::store::Pace;
use crate::view::{Absent, Colour};

/// Takes one of these words, in any letter case, and gives the value that is paired with it.
fn one_of<T: Copy + Send + Sync + 'static>(
    choices: impl IntoIterator<Item = (&'static str, T)>,
) -> impl TypedValueParser<Value = T> {
    let choices = Vec::from_iter(choices);
    PossibleValuesParser::new(choices.iter().map(|&(word, _)| word)).try_map(move |typed| {
        let chosen = choices.iter().find(|(word, _)| word.eq_ignore_ascii_case(&typed));
        chosen.map(|&(_, value)| value).ok_or("it is not one of the possible values")
    })
}

pub fn game() -> impl TypedValueParser<Value = Game> {
    one_of(Game::ALL.map(|game| (game.name(), game)))
}

pub fn level() -> impl TypedValueParser<Value = Level> {
    one_of(Level::ALL.map(|level| (level.name(), level)))
}

pub fn pace() -> impl TypedValueParser<Value = Pace> {
    one_of(Pace::ALL.map(|pace| (pace.name(), pace)))
}

pub fn switch() -> impl TypedValueParser<Value = bool> {
    one_of([("on", true), ("off", false)])
}

pub fn absent() -> impl TypedValueParser<Value = Absent> {
    one_of([("stand-in", Absent::StandIn), ("forfeit", Absent::Forfeit)])
}

pub fn colour() -> impl TypedValueParser<Value = Option<Colour>> {
    one_of([
        ("red", Some(Colour::Red)),
        ("green", Some(Colour::Green)),
        ("yellow", Some(Colour::Yellow)),
        ("blue", Some(Colour::Blue)),
        ("purple", Some(Colour::Purple)),
        ("cyan", Some(Colour::Cyan)),
        ("any", None),
    ])
}

pub fn seats(typed: &str) -> Result<usize, String> {
    match typed.trim().parse() {
        Ok(seats @ MIN_SEATS..=MAX_SEATS) => Ok(seats),
        _ => Err(format!("a table has {MIN_SEATS} to {MAX_SEATS} seats")),
    }
}

pub fn seconds(typed: &str) -> Result<Duration, String> {
    match typed.trim().parse().map(Duration::try_from_secs_f64) {
        Ok(Ok(time)) if time <= LONGEST_WAIT => Ok(time),
        _ => Err(format!("give a number of seconds, up to {}", LONGEST_WAIT.as_secs())),
    }
}

pub fn grace(typed: &str) -> Result<Duration, String> {
    let time = seconds(typed)?;
    if time.is_zero() { Err("give more than 0 seconds".to_owned()) } else { Ok(time) }
}

pub fn clock(typed: &str) -> Result<Duration, String> {
    let time = grace(typed).ok().filter(|&time| time <= LONGEST_CLOCK);
    time.ok_or_else(|| format!("give more than 0 seconds, and up to {}", LONGEST_CLOCK.as_secs()))
}

/// The value of a flag that is remembered until it is given as `off`.
#[derive(Clone)]
pub struct UnlessOff<T>(pub Option<T>);

impl<T: FromStr> FromStr for UnlessOff<T> {
    type Err = T::Err;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let is_off = ["off", "none"].iter().any(|word| typed.trim().eq_ignore_ascii_case(word));
        Ok(Self(if is_off { None } else { Some(typed.parse()?) }))
    }
}

/// A path as a shell would have passed it on. No shell expands the `~` in `--data-dir=~/games` or in
/// a quoted variable, and Windows' own shell leaves single quotes in place. A path that exists as it
/// was typed is left alone, so that whatever is stored there still opens.
pub fn typed_path(typed: impl AsRef<Path>) -> PathBuf {
    let mut path = typed.as_ref();
    if path.exists() {
        return path.to_owned();
    }
    if let Some(text) = path.to_str()
        && let Some(inside) = text.strip_prefix(['"', '\'', '“', '‘'])
        && let Some(inside) = inside.strip_suffix(['"', '\'', '”', '’'])
    {
        path = Path::new(inside);
    }
    match (path.strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => path.to_owned(),
    }
}

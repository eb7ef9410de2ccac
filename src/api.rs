//! The library's public face. All of it is a promise, so it holds only what `examples/` needs.

use std::path::{Path, PathBuf};
use std::{env, sync::mpsc};

use crate::base::text::Name;
use crate::game::{Choice, Position};
use crate::node::{self, Config, Destination, Node, Plan, Report};
use crate::view::{Board, EventKind, Failure, GameView, Intent, Prompt, Stage};

/// Why something failed. Its text names the cause and the next step.
#[derive(Debug, Clone, thiserror::Error)]
#[error("{0}")]
pub struct Error(String);

fn failed(failure: Failure) -> Error {
    Error(failure.message.to_string())
}

/// Checks every signature, roll and move of a game's record, with no network.
///
/// A record that was cut short is valid and not [finished](Report::finished).
///
/// # Errors
///
/// If the file can't be read or is not a valid record. The error names the first bad entry.
///
/// ```
/// let error = fairroll::verify("Cargo.toml").unwrap_err();
/// assert!(error.to_string().contains("record"));
/// ```
pub fn verify(record: impl AsRef<Path>) -> Result<Report, Error> {
    node::verify(record.as_ref()).map_err(failed)
}

/// A program that takes a seat at a table, as `fairroll join` does. It accepts the table's rules.
///
/// ```no_run
/// let outcome = fairroll::Player::new("Hasty").table("Kitchen").play(|turn| turn.choices[0])?;
/// println!("{}", if outcome.won { "I won" } else { "I lost" });
/// # Ok::<(), fairroll::Error>(())
/// ```
#[derive(Debug, Clone)]
#[must_use]
pub struct Player {
    name: Name,
    destination: Destination,
    config: Config,
}

/// A choice that a [`Player`] must make.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Turn {
    /// The player's place in the order of play, from 0.
    pub seat: usize,
    /// Where the game stands.
    pub position: Position,
    /// The faces of the latest roll, which a move is made with. Empty before the first roll.
    pub dice: Vec<u8>,
    /// Every legal choice. There is at least one.
    pub choices: Vec<Choice>,
}

/// How a [`Player`]'s game ended.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Outcome {
    /// Whether this player, or their team, came first.
    pub won: bool,
    /// Whether this is the game's result, and so belongs in the standings.
    pub counts: bool,
    /// The game's file, for [`verify`].
    pub record: PathBuf,
}

impl Player {
    /// A player of this name, cut to 24 characters. Its games are saved in `FAIRROLL_DATA_DIR`, or
    /// else in the platform's data folder.
    pub fn new(name: &str) -> Self {
        let data_dir = env::var_os("FAIRROLL_DATA_DIR").filter(|dir| !dir.is_empty());
        let data_dir = data_dir.map(PathBuf::from);
        let config = Config { data_dir, accept: true, ..Config::default() };
        Self { name: Name::lossy(name), destination: Destination::default(), config }
    }

    /// The table's name, its invite or `ADDRESS:PORT`. The default is the only open table nearby.
    pub fn table(mut self, table: impl Into<String>) -> Self {
        self.destination.table = Some(table.into());
        self
    }

    /// The words of a private table.
    pub fn code(mut self, code: impl Into<String>) -> Self {
        self.destination.code = Some(code.into());
        self
    }

    /// The only network interface to use.
    pub fn interface(mut self, name: impl Into<String>) -> Self {
        self.config.interface = Some(name.into());
        self
    }

    /// Joins, and blocks until the game is over. `choose` may think for as long as a person would.
    ///
    /// # Errors
    ///
    /// If the table can't be joined, the others go on without this player, or `choose` returns a
    /// choice that is not legal. A game that is left unfinished is saved for `fairroll resume`.
    pub fn play(self, mut choose: impl FnMut(&Turn) -> Choice) -> Result<Outcome, Error> {
        let (sender, updates) = mpsc::channel();
        let plan = Plan::Join(self.destination, vec![self.name]);
        let session = Node::start(&self.config, plan, move |update| drop(sender.send(update)));
        let mut answered = None;
        let mut dice = Vec::new();
        let mut ours = None;
        for update in updates {
            for event in update.events {
                match (event.kind, &ours) {
                    (EventKind::Start { seats, record, .. }, _) => {
                        ours = seats.iter().position(|seat| seat.mine).map(|seat| (seat, record));
                    }
                    (EventKind::Roll { dice: faces, .. }, _) => dice = faces.to_vec(),
                    (EventKind::End { winners, counts, .. }, Some((seat, record))) => {
                        let won = winners.contains(seat);
                        return Ok(Outcome { won, counts, record: record.clone() });
                    }
                    _ => {}
                }
            }
            if let Stage::Closed { failure: Some(failure) } = &update.view.stage {
                return Err(failed(failure.clone()));
            }
            let Some(game) = update.view.game() else { continue };
            let Some(prompt) = game.prompt.as_ref().filter(|prompt| answered != Some(prompt.id))
            else {
                continue;
            };
            let turn = Turn::new(game, prompt, dice.clone());
            let choice = choose(&turn);
            if !turn.choices.contains(&choice) {
                return Err(Error(format!("`{choice}` is not legal; pick from `Turn::choices`")));
            }
            answered = Some(prompt.id);
            session.send(Intent::Choose { prompt: prompt.id, choice });
        }
        Err(Error("the table closed before the game was over".to_owned()))
    }
}

impl Turn {
    fn new(game: &GameView, prompt: &Prompt, dice: Vec<u8>) -> Self {
        let turn = prompt.seat;
        let position = match game.picture.board.clone() {
            Board::Ludo { tokens, open, .. } => Position::Ludo { turn, tokens, open },
            Board::Hog { scores, at_risk, .. } => {
                Position::Hog { turn, scores, at_risk: at_risk.unwrap_or(0) }
            }
        };
        let choices = prompt.offers.iter().map(|offer| offer.choice).collect();
        Self { seat: turn, position, dice, choices }
    }
}

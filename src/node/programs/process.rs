//! Another program that plays. It gets one event a line, and answers each `ask` with a choice.

use std::io::{self, BufReader, IsTerminal, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{fmt, str::FromStr, thread};

use serde::Serialize;

use crate::base::limits::NAME_BYTES;
use crate::base::phrase::Phrase;
use crate::base::text;
use crate::game::{Choice, Game, Position, Seat};
use crate::node::input::{self, BadLine};
use crate::view::{ErrorCode, Failure, RulesView, StartSeat};

/// How often to look whether a program has exited, or is no longer wanted.
const POLL: Duration = Duration::from_millis(5);

/// A program and its arguments. No shell reads them, so they mean the same on every system.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CommandLine {
    typed: String,
    program: String,
    arguments: Vec<String>,
}

impl FromStr for CommandLine {
    type Err = &'static str;

    /// Spaces part the words, except between single or double quotes. The libraries that split
    /// words as a shell does would take the backslashes out of a Windows path.
    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let mut words = Vec::new();
        let mut word: Option<String> = None;
        let mut quote = None;
        for letter in typed.chars() {
            match (quote, letter) {
                (None, '"' | '\'') => {
                    quote = Some(letter);
                    word.get_or_insert_default();
                }
                (None, _) if letter.is_whitespace() => words.extend(word.take()),
                (Some(open), _) if letter == open => quote = None,
                _ => word.get_or_insert_default().push(letter),
            }
        }
        if quote.is_some() {
            return Err(
                "a quote is not closed; a comma ends the command, so put one that needs a comma in a script",
            );
        }
        let mut words = words.into_iter().chain(word);
        let program = words.next().ok_or("give a command, as in \"exec:python3 bot.py\"")?;
        Ok(Self { typed: typed.to_owned(), program, arguments: words.collect() })
    }
}

impl CommandLine {
    /// The command exactly as it was given.
    pub fn typed(&self) -> &str {
        &self.typed
    }

    /// What to call it at a table: its script's file name, or else its own.
    pub fn name(&self) -> &str {
        let is_script =
            |word: &&String| !word.starts_with('-') && Path::new(word).extension().is_some();
        let file = self.arguments.iter().find(is_script).unwrap_or(&self.program);
        file.rsplit(['/', '\\']).next().unwrap_or(file)
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&text::clean(&self.typed, 200))
    }
}

/// What a program reads before each game's first `ask`.
#[derive(Serialize)]
#[serde(tag = "event", rename = "start")]
pub struct Start {
    game: Game,
    rules: serde_json::Map<String, serde_json::Value>,
    seats: Vec<StartSeat>,
}

impl Start {
    /// `names` are by seat, and `own` is the program's seat.
    pub fn new(rules: &RulesView, names: impl Iterator<Item = String>, own: Seat) -> Self {
        let seats = names.enumerate().map(|(seat, name)| StartSeat { name, mine: seat == own });
        Self { game: rules.game, rules: rules.options.clone(), seats: seats.collect() }
    }
}

/// A choice that a program must make, as `--json` prints it.
#[derive(Clone, Serialize)]
#[serde(tag = "event", rename = "ask")]
pub struct Ask {
    pub seat: Seat,
    pub choices: Vec<Choice>,
    pub state: Position,
    pub dice: Vec<u8>,
}

fn line(event: &impl Serialize) -> String {
    serde_json::to_string(event).expect("an event holds only numbers and text")
}

/// A running program. Dropping it ends the process.
pub struct Program {
    /// What a message calls it. A table has little room, and knows it by its name.
    command: String,
    child: Child,
    /// Dropping it closes the program's input.
    asks: Option<Sender<String>>,
    answers: Receiver<Result<String, BadLine>>,
    timeout: Duration,
    /// What is written together with the next `ask`.
    preface: String,
    /// The last line of its standard error, if that is kept off the screen.
    complaint: Arc<Mutex<String>>,
    /// Once this is set, nothing waits for the program any longer.
    pub is_dismissed: Arc<AtomicBool>,
}

impl Program {
    /// A program that `shares_screen` with a game is not let write on the terminal.
    pub fn start(
        command: &CommandLine,
        timeout: Duration,
        shares_screen: bool,
    ) -> Result<Self, Failure> {
        let failed = |why: io::Error| {
            let message = phrase!(
                "node-program-cannot-start",
                command = command.to_string(),
                why = why.to_string()
            );
            Failure::new(ErrorCode::BadInput, message)
        };
        let mut process = Command::new(&command.program);
        process.args(&command.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        if shares_screen && io::stderr().is_terminal() {
            process.stderr(Stdio::piped());
        }
        let mut child = process.spawn().map_err(failed)?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let errors = child.stderr.take();
        let (asks, to_relay) = mpsc::channel();
        let (from_relay, answers) = mpsc::channel();
        let program = Self {
            command: if shares_screen {
                text::clean(command.name(), NAME_BYTES)
            } else {
                command.to_string()
            },
            child,
            asks: Some(asks),
            answers,
            timeout,
            preface: String::new(),
            complaint: Arc::default(),
            is_dismissed: Arc::default(),
        };
        if let Some((input, output)) = pipes {
            let relay = move || relay(input, output, &to_relay, &from_relay);
            thread::Builder::new().spawn(relay).map_err(failed)?;
        }
        if let Some(errors) = errors {
            let complaint = program.complaint.clone();
            let keep_last = move || {
                for line in
                    input::lines(BufReader::new(errors)).flatten().filter(|line| !line.is_empty())
                {
                    *complaint.lock().unwrap_or_else(PoisonError::into_inner) = line;
                }
            };
            thread::Builder::new().spawn(keep_last).map_err(failed)?;
        }
        Ok(program)
    }

    /// A game begins.
    pub fn tell(&mut self, start: &Start) {
        self.preface = line(start) + "\n";
    }

    /// The program's choice, which is legal.
    pub fn choose(&mut self, ask: &Ask) -> Result<Choice, Failure> {
        let lines = std::mem::take(&mut self.preface) + &line(ask) + "\n";
        if let Some(asks) = &self.asks {
            // If the relay has ended, waiting for the answer finds that out.
            let _ = asks.send(lines);
        }
        let (code, what) = match self.answer() {
            Ok(Ok(line)) => match line.parse() {
                Ok(choice) if ask.choices.contains(&choice) => return Ok(choice),
                Ok(choice) => (
                    ErrorCode::IllegalChoice,
                    phrase!("node-program-illegal", choice = choice.to_string()),
                ),
                Err(_) => (
                    ErrorCode::BadInput,
                    phrase!("node-program-no-choice", line = text::clean(&line, 60)),
                ),
            },
            Ok(Err(bad)) => (ErrorCode::BadInput, phrase!("node-program-bad-line", why = bad)),
            Err(RecvTimeoutError::Timeout) => {
                let seconds = self.timeout.as_secs_f64().to_string();
                (ErrorCode::BadInput, phrase!("node-program-late", seconds))
            }
            Err(RecvTimeoutError::Disconnected) => {
                let ended = match self.wait() {
                    Some(status) => phrase!("node-program-exited", status = status.to_string()),
                    None => phrase!("node-program-closed"),
                };
                (ErrorCode::BadInput, ended)
            }
        };
        Err(Failure::new(code, phrase!("node-program-failed", command = self.command, what)))
    }

    /// The last thing that it wrote to a standard error which nobody sees.
    pub fn complaint(&self) -> Option<Phrase> {
        let complaint = self.complaint.lock().unwrap_or_else(PoisonError::into_inner);
        (!complaint.is_empty())
            .then(|| phrase!("node-program-complaint", line = text::clean(&complaint, 120)))
    }

    fn answer(&self) -> Result<Result<String, BadLine>, RecvTimeoutError> {
        let started = Instant::now();
        loop {
            match self.answers.recv_timeout(POLL) {
                Err(RecvTimeoutError::Timeout) if self.has_time(started) => {}
                answer => return answer,
            }
        }
    }

    fn has_time(&self, started: Instant) -> bool {
        started.elapsed() < self.timeout && !self.is_dismissed.load(Ordering::Relaxed)
    }

    /// Closes the program's input, and gives it as long to exit as it has for an answer.
    pub fn wait(&mut self) -> Option<ExitStatus> {
        self.asks = None;
        let started = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if self.has_time(started) => thread::sleep(POLL),
                exited => return exited.ok().flatten(),
            }
        }
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

/// Writes each ask and reads its answer. Either can block for ever, so this has a thread of its own.
fn relay(
    mut input: ChildStdin,
    output: ChildStdout,
    asks: &Receiver<String>,
    answers: &Sender<Result<String, BadLine>>,
) {
    let mut lines = input::lines(BufReader::new(output)).filter(|line| line.as_deref() != Ok(""));
    for ask in asks {
        // A program that has exited may still have left an answer, which says more than a broken pipe.
        let _ = input.write_all(ask.as_bytes());
        let Some(answer) = lines.next() else { return };
        if answers.send(answer).is_err() {
            return;
        }
    }
    // Reading on lets the program print a last word without meeting a closed pipe.
    drop(input);
    lines.count();
}

#[cfg(test)]
mod tests {
    use super::CommandLine;

    #[test]
    fn quotes_keep_spaces_and_backslashes_mean_nothing() {
        let line: CommandLine = r#" "C:\My Bots\a.exe"  -n 'it"s' "" "#.parse().unwrap();
        assert_eq!(line.program, r"C:\My Bots\a.exe");
        assert_eq!(line.arguments, ["-n", "it\"s", ""]);
        assert_eq!(line.name(), "a.exe");
        assert_eq!("python3 -X.y bots/mine.py".parse::<CommandLine>().unwrap().name(), "mine.py");
        assert!(" ".parse::<CommandLine>().is_err() && "a 'b".parse::<CommandLine>().is_err());
    }
}

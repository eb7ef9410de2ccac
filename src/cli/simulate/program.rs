//! A seat played by another program. It gets one `ask` event a line, and answers with a choice.

use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use std::{fmt, str::FromStr, thread};

use crate::base::text;
use crate::bot::arena::BotTurn;
use crate::game::Choice;
use crate::ui::input::{self, BadLine};
use crate::view::{ErrorCode, EventKind, Failure};

/// How often to look whether a program has exited.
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
        Ok(Self { typed: text::clean(typed, 200), program, arguments: words.collect() })
    }
}

impl fmt::Display for CommandLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.typed)
    }
}

/// A running program. Dropping it ends the process.
pub struct Program<'a> {
    command: &'a CommandLine,
    child: Child,
    /// Dropping it closes the program's input.
    asks: Option<Sender<String>>,
    answers: Receiver<Result<String, BadLine>>,
    timeout: Duration,
}

impl<'a> Program<'a> {
    pub fn start(command: &'a CommandLine, timeout: Duration) -> Result<Self, Failure> {
        let failed = |why: std::io::Error| {
            let message = phrase!(
                "cli-simulate-program-cannot-start",
                command = command.typed,
                why = why.to_string()
            );
            Failure::new(ErrorCode::BadInput, message)
        };
        let mut process = Command::new(&command.program);
        process.args(&command.arguments).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = process.spawn().map_err(failed)?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        let (asks, to_relay) = mpsc::channel();
        let (from_relay, answers) = mpsc::channel();
        let program = Self { command, child, asks: Some(asks), answers, timeout };
        if let Some((input, output)) = pipes {
            let relay = move || relay(input, output, &to_relay, &from_relay);
            thread::Builder::new().spawn(relay).map_err(failed)?;
        }
        Ok(program)
    }

    /// The program's choice, which is legal.
    pub fn choose(&mut self, BotTurn { state, dice, .. }: &BotTurn) -> Result<Choice, Failure> {
        let choices = state.choices();
        let dice = dice.as_deref().unwrap_or_default();
        let ask = EventKind::Ask {
            seat: state.turn(),
            choices: choices.to_vec(),
            state: state.position(),
            dice: dice.to_vec(),
        };
        let ask = serde_json::to_string(&ask).expect("an `ask` holds only numbers and choices");
        if let Some(asks) = &self.asks {
            // If the relay has ended, waiting for the answer finds that out.
            let _ = asks.send(format!("{ask}\n"));
        }
        let (code, what) = match self.answers.recv_timeout(self.timeout) {
            Ok(Ok(line)) => match line.parse() {
                Ok(choice) if choices.contains(&choice) => return Ok(choice),
                Ok(choice) => (
                    ErrorCode::IllegalChoice,
                    phrase!("cli-simulate-program-illegal", choice = choice.to_string()),
                ),
                Err(_) => (
                    ErrorCode::BadInput,
                    phrase!("cli-simulate-program-no-choice", line = text::clean(&line, 60)),
                ),
            },
            Ok(Err(bad)) => {
                (ErrorCode::BadInput, phrase!("cli-simulate-program-bad-line", why = bad))
            }
            Err(RecvTimeoutError::Timeout) => (
                ErrorCode::BadInput,
                phrase!(
                    "cli-simulate-program-late",
                    seconds = self.timeout.as_secs_f64().to_string()
                ),
            ),
            Err(RecvTimeoutError::Disconnected) => {
                let ended = match self.wait() {
                    Some(status) => {
                        phrase!("cli-simulate-program-exited", status = status.to_string())
                    }
                    None => phrase!("cli-simulate-program-closed"),
                };
                (ErrorCode::BadInput, ended)
            }
        };
        Err(Failure::new(
            code,
            phrase!(
                "cli-simulate-program-failed",
                command = self.command.typed,
                what = what,
                ask = ask
            ),
        ))
    }

    /// Closes the program's input, and gives it as long to exit as it has for an answer.
    pub fn wait(&mut self) -> Option<ExitStatus> {
        self.asks = None;
        let started = Instant::now();
        loop {
            match self.child.try_wait() {
                Ok(None) if started.elapsed() < self.timeout => thread::sleep(POLL),
                exited => return exited.ok().flatten(),
            }
        }
    }
}

impl Drop for Program<'_> {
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
        assert!(" ".parse::<CommandLine>().is_err() && "a 'b".parse::<CommandLine>().is_err());
    }
}

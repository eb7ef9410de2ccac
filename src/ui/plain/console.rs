//! Lines out and lines in, and the questions that are built from them.

use std::io::{self, IsTerminal};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender, TryRecvError};
use std::{ops::RangeInclusive, process, sync::Arc, thread, time::Duration};

use super::answer;
use crate::base::limits::{HELD_LINES, STOP_PATIENCE, WRONG_ANSWERS};
use crate::base::phrase::Argument;
use crate::node::input::{self, BadLine};
use crate::ui::language::{say, sentence};
use crate::ui::{out, signals};
use crate::view::Failure;

/// Why the whole interface ends.
#[derive(Debug)]
pub enum Stop {
    Exit,
    Failed(Failure),
}

pub type Flow<T = ()> = Result<T, Stop>;

impl From<Failure> for Stop {
    fn from(failure: Failure) -> Self {
        Self::Failed(failure)
    }
}

/// What standard input holds at this instant.
pub enum Polled {
    Line(String),
    Nothing,
    Ended,
}

/// One line of a menu: the words that pick it, what it says, and what it stands for.
pub struct MenuItem<T> {
    words: String,
    label: String,
    value: T,
}

pub fn item<T>(words: String, label: impl Argument, value: T) -> MenuItem<T> {
    MenuItem { words, label: say(label), value }
}

type Lines = Receiver<Result<String, BadLine>>;

pub struct Console {
    /// Started on demand, so that a run with no question leaves the input alone.
    lines: Option<Lines>,
    returned: Option<String>,
    wake: SyncSender<()>,
    woken: Receiver<()>,
    signalled: Arc<AtomicBool>,
    typed: bool,
    wrong_answers: u32,
}

impl Console {
    pub fn new() -> Self {
        let (wake, woken) = mpsc::sync_channel(1);
        let signalled = Arc::new(AtomicBool::new(false));
        signals::on_stop({
            let wake = wake.clone();
            let signalled = signalled.clone();
            move || {
                signalled.store(true, Ordering::SeqCst);
                let _ = wake.try_send(());
                // The interface is stuck, if nobody reads its output.
                thread::sleep(STOP_PATIENCE);
                process::exit(1);
            }
        });
        let typed = io::stdin().is_terminal();
        Self { lines: None, returned: None, wake, woken, signalled, typed, wrong_answers: 0 }
    }

    /// Whether the input comes from a keyboard.
    pub fn is_typed(&self) -> bool {
        self.typed
    }

    /// Whether a person both types and reads.
    pub fn is_conversation(&self) -> bool {
        self.typed && io::stdout().is_terminal()
    }

    pub fn say(&self, text: impl Argument) -> Flow {
        out::line(text).map_err(|error| error.failure().map_or(Stop::Exit, Stop::Failed))
    }

    pub fn say_all(&self, lines: impl IntoIterator<Item = impl Argument>) -> Flow {
        lines.into_iter().try_for_each(|line| self.say(line))
    }

    /// Says why an answer is no good.
    pub fn refuse(&mut self, why: impl Argument) -> Flow {
        self.pass_over()?;
        self.say(why)
    }

    /// Counts an answer that is no good. A pipe that gives nothing else has ended, in effect.
    pub fn pass_over(&mut self) -> Flow {
        self.wrong_answers += 1;
        if self.wrong_answers > WRONG_ANSWERS { Err(Stop::Exit) } else { Ok(()) }
    }

    pub fn accept(&mut self) {
        self.wrong_answers = 0;
    }

    /// A channel whose every message ends a [`Self::wait`].
    pub fn channel<T: Send>(&self) -> (impl FnMut(T) + Send + use<T>, Receiver<T>) {
        let (sender, receiver) = mpsc::channel();
        let wake = self.wake.clone();
        let send = move |message| {
            let _ = sender.send(message);
            let _ = wake.try_send(());
        };
        (send, receiver)
    }

    /// Sleeps until there may be a new line or message.
    pub fn wait(&self) -> Flow {
        self.wait_at_most(Duration::MAX)
    }

    pub fn wait_at_most(&self, time: Duration) -> Flow {
        self.check_signal()?;
        let _ = self.woken.recv_timeout(time);
        self.check_signal()
    }

    pub fn check_signal(&self) -> Flow {
        if self.signalled.load(Ordering::SeqCst) { Err(Stop::Exit) } else { Ok(()) }
    }

    pub fn poll(&mut self) -> Flow<Polled> {
        self.check_signal()?;
        if let Some(line) = self.returned.take() {
            return Ok(Polled::Line(line));
        }
        loop {
            match self.lines.get_or_insert_with(|| read_lines(self.wake.clone())).try_recv() {
                Ok(Ok(line)) => return Ok(Polled::Line(line)),
                Ok(Err(bad)) => self.refuse(sentence(bad))?,
                Err(TryRecvError::Empty) => return Ok(Polled::Nothing),
                Err(TryRecvError::Disconnected) => return Ok(Polled::Ended),
            }
        }
    }

    /// Keeps the line that was just taken for a later question.
    pub fn put_back(&mut self, line: String) {
        self.returned = Some(line);
    }

    /// None at the end of the input.
    pub fn next_line(&mut self) -> Flow<Option<String>> {
        loop {
            match self.poll()? {
                Polled::Line(line) => return Ok(Some(line)),
                Polled::Ended => return Ok(None),
                Polled::Nothing => self.wait()?,
            }
        }
    }

    /// Asks until `read` takes the answer. Where it does not, `exit` exits.
    pub fn ask<T>(
        &mut self,
        question: impl Argument,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Flow<T> {
        loop {
            self.say(&question)?;
            let line = self.next_line()?.ok_or(Stop::Exit)?;
            match read(&line) {
                Ok(value) => {
                    self.accept();
                    return Ok(value);
                }
                Err(_) if answer::is_exit(&line) => return Err(Stop::Exit),
                Err(why) => self.refuse(why)?,
            }
        }
    }

    /// A numbered list, picked from by number or by word. Enter picks the first.
    pub fn menu<T>(&mut self, title: impl Argument, items: Vec<MenuItem<T>>) -> Flow<T> {
        self.menu_from(title, items, 0)
    }

    /// The same, where Enter picks the item at `usual`.
    pub fn menu_from<T>(
        &mut self,
        title: impl Argument,
        mut items: Vec<MenuItem<T>>,
        usual: usize,
    ) -> Flow<T> {
        self.say(format!("\n{}", say(title)))?;
        self.say_all(
            items.iter().zip(1..).map(|(item, number)| format!("  {number}. {}", item.label)),
        )?;
        let words: Vec<_> = items.iter().map(|item| item.words.as_str()).collect();
        let question = say!("plain-ask-choice", last = items.len(), usual = usual + 1);
        let picked = self.ask(question, |line| {
            if line.is_empty() { Ok(usual) } else { answer::pick(line, &words) }
        })?;
        Ok(items.swap_remove(picked).value)
    }

    pub fn number(
        &mut self,
        question: &str,
        range: RangeInclusive<usize>,
        default: usize,
    ) -> Flow<usize> {
        let least = *range.start();
        let most = *range.end();
        self.ask(
            say!(
                "plain-ask-number",
                question = question,
                least = least,
                most = most,
                default = default
            ),
            |line| {
                let number = if line.is_empty() { Some(default) } else { answer::number(line) };
                number
                    .filter(|number| range.contains(number))
                    .ok_or_else(|| say!("plain-ask-number-again", least = least, most = most))
            },
        )
    }

    pub fn confirm(&mut self, question: &str, default: bool) -> Flow<bool> {
        Ok(self.confirm_or(question, default, "")?.unwrap_or(default))
    }

    /// The same, where the answer is none if it is one of the `other` words.
    pub fn confirm_or(&mut self, question: &str, default: bool, other: &str) -> Flow<Option<bool>> {
        let question = if default {
            say!("plain-ask-default-yes", question = question)
        } else {
            say!("plain-ask-default-no", question = question)
        };
        self.ask(question, |line| match line {
            "" => Ok(Some(default)),
            _ if answer::is(line, other) => Ok(None),
            _ => answer::yes_or_no(line).map(Some).ok_or_else(|| say!("plain-ask-yes-or-no-again")),
        })
    }
}

fn read_lines(wake: SyncSender<()>) -> Lines {
    let (sender, lines) = mpsc::sync_channel(HELD_LINES);
    thread::spawn(move || {
        for line in input::lines(io::stdin().lock()) {
            if sender.send(line).is_err() {
                return;
            }
            let _ = wake.try_send(());
        }
        drop(sender);
        let _ = wake.try_send(());
    });
    lines
}

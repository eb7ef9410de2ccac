//! One computer, and the person at it, who answers whatever is asked and never waits for anyone.

use std::time::{Duration, Instant};

use serde_json::Value;

use super::judge::{Account, Ending};
use super::plan::{GOAL, Habit, Kind};
use crate::support::{Finished, Home, Node};
use crate::text;

/// The time that an answer takes. It makes a game last as long as its faults.
const THOUGHT: Duration = Duration::from_millis(150);
const HOLD_AT: i64 = 8;

pub struct Player {
    home: Home,
    habit: Habit,
    place: Place,
    /// The fault that keeps the player from the keyboard.
    pub struck_by: Option<Kind>,
    /// The game on the screen, until it has a result that counts, and its rolls so far.
    game: Option<String>,
    rolls: u64,
    answer: Option<Answer>,
    has_asked_again: bool,
    /// Whether the program has been started, and has yet to show a game.
    is_starting: bool,
    account: Account,
    pub transcript: Vec<(Instant, String)>,
}

enum Place {
    Table(Node),
    /// `fairroll web` runs, with no table.
    Menu {
        _server: Node,
    },
    Off,
}

struct Answer {
    due: Instant,
    line: &'static str,
    can_win: bool,
}

impl Player {
    pub fn new(name: &str, home: Home, habit: Habit) -> Self {
        Self {
            home,
            habit,
            place: Place::Off,
            struck_by: None,
            game: None,
            rolls: 0,
            answer: None,
            has_asked_again: false,
            is_starting: false,
            account: Account { name: name.to_owned(), ..Account::default() },
            transcript: Vec::new(),
        }
    }

    pub fn note(&mut self, line: impl std::fmt::Display) {
        self.transcript.push((Instant::now(), format!("{} {line}", self.account.name)));
    }

    /// Runs a command that leads to a table.
    pub fn sit(&mut self, command: &str) {
        self.close("TERM");
        self.note(format!("$ fairroll {command}"));
        let mut args: Vec<&str> = command.split_whitespace().collect();
        args.extend(["--stay", "--name", &self.account.name]);
        self.place = Place::Table(self.home.node(&args));
        self.is_starting = true;
    }

    /// Waits for the `table` event of an opener.
    pub fn invite(&mut self) -> String {
        let Place::Table(node) = &mut self.place else { panic!("no table is open") };
        text(&node.wait_for("table"), "invite").to_owned()
    }

    /// Whether nothing has been shown or typed for this long.
    pub fn is_quiet_for(&self, time: Duration) -> bool {
        self.transcript.last().is_none_or(|(last, _)| last.elapsed() >= time)
    }

    pub fn is_in_a_game(&self) -> bool {
        matches!(self.place, Place::Table(_)) && self.game.is_some()
    }

    /// Reads the screen and answers it. Returns whether that was a roll that can win.
    pub fn attend(&mut self) -> bool {
        if self.struck_by.is_some() {
            return false;
        }
        while let Place::Table(node) = &mut self.place {
            let Some(event) = node.next_if_any() else {
                if node.has_exited() {
                    self.go_to_menu();
                }
                break;
            };
            self.see(&event);
            self.react(&event);
        }
        let Some(answer) = self.answer.take_if(|answer| answer.due <= Instant::now()) else {
            return false;
        };
        self.send(answer.line);
        answer.can_win
    }

    fn see(&mut self, event: &Value) {
        self.note(event);
        match text(event, "event") {
            "start" => {
                self.game = Some(text(event, "id").to_owned());
                self.rolls = 0;
                self.is_starting = false;
            }
            "roll" => self.rolls = event["number"].as_u64().unwrap(),
            "end" => {
                let winners = event["winners"].clone();
                let ending = Ending { counts: counts(event), winners, rolls: self.rolls };
                let game = if ending.counts { self.game.take() } else { self.game.clone() };
                self.account.shown.push((game.expect("an end follows a start"), ending));
            }
            _ => {}
        }
    }

    fn react(&mut self, event: &Value) {
        match text(event, "event") {
            "start" => self.answer = None,
            "ask" => self.answer = Some(Answer::to(event)),
            "waiting" if event["offers_seat"] == true => self.send("back"),
            "waiting" => self.send("go on"),
            "end" if counts(event) => match self.habit {
                Habit::GoesToMenu => self.go_to_menu(),
                Habit::PlaysAgain if !self.has_asked_again => {
                    self.has_asked_again = true;
                    self.send("rematch");
                }
                Habit::PlaysAgain | Habit::Stays => {}
            },
            _ => {}
        }
    }

    fn send(&mut self, line: &str) {
        if let Place::Table(node) = &mut self.place {
            node.send(line);
            self.note(format!("> {line}"));
        }
    }

    fn go_to_menu(&mut self) {
        self.close("TERM");
        self.note("$ fairroll web");
        self.place = Place::Menu { _server: self.home.node(&["web", "--no-open"]) };
    }

    fn signal(&self, name: &str) {
        if let Place::Table(node) = &self.place {
            node.signal(name);
        }
    }

    /// Ends the program, and reads what it had yet to say.
    fn close(&mut self, signal: &str) {
        self.answer = None;
        self.is_starting = false;
        let Place::Table(mut node) = std::mem::replace(&mut self.place, Place::Off) else { return };
        let already_read = node.seen().len();
        if !node.has_exited() {
            node.signal(signal);
        }
        let run = node.finish();
        for event in &run.events()[already_read..] {
            self.see(event);
        }
        self.account.stopped_in.extend(self.game.take());
        if has_failed(&run) {
            self.account.failures.push(run.stderr);
        }
    }

    /// Begins a fault that is this computer's own.
    pub fn strike(&mut self, kind: Kind) {
        self.struck_by = Some(kind);
        match kind {
            Kind::Kill => self.close("KILL"),
            Kind::CtrlC => self.close("INT"),
            Kind::Goodbye => {
                self.send("away");
                std::thread::sleep(THOUGHT);
                self.close("INT");
            }
            Kind::Sleep => self.signal("STOP"),
            Kind::Split | Kind::NewAddress => unreachable!("{kind:?} is a fault of the network"),
        }
    }

    pub fn recover(&mut self) {
        match self.struck_by.take() {
            Some(Kind::Sleep) => self.signal("CONT"),
            _ => self.sit("resume"),
        }
    }

    /// Those that it only watched are left out.
    fn saved_games(&self) -> Vec<Value> {
        let mut games = self.home.run(&["games", "--json"], "").expect(0).all("game");
        games.retain(|game| game["took_part"] == true);
        games
    }

    /// Goes back to a game that has no result yet. Returns whether there is one.
    pub fn take_up_unfinished(&mut self) -> bool {
        let is_open = |game: &Value| game["status"] != "finished" && game["own_copy"] == false;
        let Some(game) = self.saved_games().into_iter().find(is_open) else { return false };
        self.attend();
        if !self.is_in_a_game() && !self.is_starting {
            self.sit(&format!("resume {}", text(&game, "handle")));
        }
        true
    }

    /// Ends the player's evening. A game that is on the screen has had all the time that it needs.
    pub fn go_home(&mut self) {
        let excused = self.account.stopped_in.clone();
        self.close("KILL");
        self.account.stopped_in = excused;
    }

    pub fn account(&mut self) -> Account {
        let mut account = self.account.clone();
        for game in self.saved_games() {
            let (_, report) = self.home.verify(text(&game, "record"));
            self.note(format!("holds {game}\n{report}"));
            if game["own_copy"] == true {
                account.side_games += 1;
                continue;
            }
            let ending = (report["status"] == "finished").then(|| Ending {
                counts: counts(&report) && counts(&game),
                winners: report["winners"].clone(),
                rolls: report["rolls"].as_u64().unwrap(),
            });
            account.saved.insert(text(&game, "id").to_owned(), ending);
        }
        account
    }
}

impl Answer {
    fn to(ask: &Value) -> Self {
        let state = &ask["state"];
        let at_risk = state["at_risk"].as_i64().unwrap();
        let banked = state["scores"][ask["seat"].as_u64().unwrap() as usize].as_i64().unwrap();
        // The roll that reaches the goal wins at once.
        let can_win = banked + at_risk + 6 >= GOAL;
        let can_hold = ask["choices"].as_array().unwrap().contains(&"hold".into());
        let line = if can_hold && !can_win && at_risk >= HOLD_AT { "hold" } else { "roll" };
        Self { due: Instant::now() + THOUGHT, line, can_win }
    }
}

/// A build that does not say whether a result counts is taken at its word when it names a winner.
fn counts(result: &Value) -> bool {
    result["counts"].as_bool().unwrap_or(!result["winner"].is_null())
}

/// It is no failure to find nothing to resume, or that a next game was never begun.
fn has_failed(run: &Finished) -> bool {
    let is_harmless =
        |error: &Value| error["code"] == "no_such_game" || error["code"] == "table_closed";
    run.status.is_some_and(|status| status != 0)
        && !run.all("error").last().is_some_and(is_harmless)
}

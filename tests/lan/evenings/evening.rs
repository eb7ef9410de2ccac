//! One evening: its network, its players, and its faults as they begin and end.

use std::path::PathBuf;
use std::thread::sleep;
use std::time::{Duration, Instant};

use super::judge::Account;
use super::plan::{Fault, GOAL, Kind, Plan, Trigger};
use super::player::Player;
use crate::harness::Lan;
use crate::support::DEADLINE;
use crate::{home, renumber};

const NAMES: [&str; 5] = ["Ann", "Ben", "Cy", "Di", "Eve"];
const STEP: Duration = Duration::from_millis(25);
/// The saved games are looked at once no fault is left, and no screen has changed for this long.
const LULL: Duration = Duration::from_secs(3);
/// How long every game may take to end after the last fault.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Evening {
    players: Vec<Player>,
    lan: Lan,
    plan: Plan,
    began: Instant,
    coming: Vec<Fault>,
    /// Each with the time at which it ends.
    present: Vec<(Instant, Fault)>,
    addresses_given: usize,
}

impl Evening {
    /// Returns once the first game has begun on every computer.
    pub fn begin(plan: Plan, program: Option<PathBuf>) -> Self {
        let lan = Lan::new(plan.habits.len());
        let mut players = Vec::new();
        for (at, &habit) in plan.habits.iter().enumerate() {
            let mut home = home(&lan, &host(at));
            if let Some(program) = &program {
                home = home.running(program.clone());
            }
            players.push(Player::new(NAMES[at], home, habit));
        }
        let Plan { seats, absent, .. } = plan;
        let no_seat = if plan.has_board { "--no-seat" } else { "" };
        players[0].sit(&format!(
            "host hog --preset pig --rule goal={GOAL} --grace 2 --seats {seats} --absent {absent} {no_seat}"
        ));
        let invite = players[0].invite();
        for guest in &mut players[1..] {
            guest.sit(&format!("join {invite}"));
        }
        let give_up = Instant::now() + DEADLINE;
        let coming = plan.faults.clone();
        let began = Instant::now();
        let mut evening =
            Self { players, lan, plan, began, coming, present: Vec::new(), addresses_given: 0 };
        while !evening.players.iter().all(Player::is_in_a_game) {
            assert!(Instant::now() < give_up, "no game began\n{}", evening.transcript());
            evening.attend();
        }
        Self { began: Instant::now(), ..evening }
    }

    /// Returns once no computer has an unfinished game, or they have had long enough.
    pub fn play(&mut self) {
        let mut calm_since = Instant::now();
        let mut looked = Instant::now();
        while calm_since.elapsed() < PATIENCE {
            let is_match_point = self.attend();
            self.begin_faults(is_match_point);
            self.end_faults();
            let is_timed = |fault: &Fault| fault.trigger != Trigger::MatchPoint;
            if !self.present.is_empty() || self.coming.iter().any(is_timed) {
                calm_since = Instant::now();
            } else if looked.elapsed() >= LULL && self.is_quiet() {
                if self.is_over() {
                    break;
                }
                looked = Instant::now();
            }
        }
        self.players.iter_mut().for_each(Player::go_home);
    }

    fn is_quiet(&self) -> bool {
        self.players.iter().all(|player| player.is_quiet_for(LULL))
    }

    /// Whoever has an unfinished game, and is not at it, goes back to it.
    fn is_over(&mut self) -> bool {
        let open = self.players.iter_mut().map(Player::take_up_unfinished);
        let has_open_game = open.filter(|&is_open| is_open).count() > 0;
        // A game may have ended or begun while the folders were read.
        self.attend();
        !has_open_game && self.is_quiet()
    }

    /// Returns whether anyone has just asked for a roll that can win.
    fn attend(&mut self) -> bool {
        sleep(STEP);
        self.players.iter_mut().any(Player::attend)
    }

    fn begin_faults(&mut self, is_match_point: bool) {
        let elapsed = self.began.elapsed();
        let is_due = |fault: &mut Fault| match fault.trigger {
            Trigger::After(time) => elapsed >= time,
            Trigger::MatchPoint => is_match_point,
        };
        let due: Vec<Fault> = self.coming.extract_if(.., is_due).collect();
        for mut fault in due {
            if !matches!(fault.kind, Kind::Split | Kind::NewAddress) {
                fault.victims.retain(|&victim| self.players[victim].struck_by.is_none());
            }
            for &victim in &fault.victims {
                self.players[victim].note(format!("# {:?} begins", fault.kind));
                match fault.kind {
                    Kind::Split => {}
                    Kind::NewAddress => {
                        self.addresses_given += 1;
                        let address = (100 + self.addresses_given).to_string();
                        self.lan.on(&host(victim), &renumber(&address));
                    }
                    kind => self.players[victim].strike(kind),
                }
            }
            if fault.kind == Kind::Split {
                self.split(&fault.victims);
            }
            if fault.kind != Kind::NewAddress {
                self.present.push((Instant::now() + fault.lasts, fault));
            }
        }
    }

    fn end_faults(&mut self) {
        let now = Instant::now();
        let over: Vec<_> = self.present.extract_if(.., |(ends, _)| *ends <= now).collect();
        for (_, fault) in over {
            for &victim in &fault.victims {
                self.players[victim].note(format!("# {:?} ends", fault.kind));
                if fault.kind != Kind::Split {
                    self.players[victim].recover();
                }
            }
            if fault.kind == Kind::Split {
                self.lan.heal();
                for (_, other) in self.present.iter().filter(|(_, other)| other.kind == Kind::Split)
                {
                    self.split(&other.victims);
                }
            }
        }
    }

    fn split(&self, side: &[usize]) {
        self.lan.split(&Vec::from_iter(side.iter().map(|at| at + 1)));
    }

    pub fn accounts(&mut self) -> Vec<Account> {
        self.players.iter_mut().map(Player::account).collect()
    }

    /// The plan, and then all that was shown, typed and done, in order.
    pub fn transcript(&self) -> String {
        let mut lines: Vec<_> = self.players.iter().flat_map(|player| &player.transcript).collect();
        lines.sort_by_key(|(time, _)| *time);
        let timed = |(time, line): &(Instant, String)| {
            format!("{:7.3} {line}\n", time.saturating_duration_since(self.began).as_secs_f64())
        };
        format!("{:?}\n{}", self.plan, lines.into_iter().map(timed).collect::<String>())
    }
}

fn host(at: usize) -> String {
    format!("h{}", at + 1)
}

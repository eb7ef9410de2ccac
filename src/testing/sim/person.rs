//! The people. Each acts only on what their screen shows, and does not know who is honest.
//!
//! A person goes home only for a reason that the screen gives. So a schedule in which someone
//! never does has found a way to be stuck.

use std::time::Duration;

use super::cabal::Trick;
use super::computer::SavedCopy;
use super::random::Random;
use super::screens::has_turns_to_come;
use super::setup::{self, Scenario};
use super::verdict::Verdict;
use super::world::{SimEvent, Simulation};
use crate::base::failure::{ErrorCode, Failure};
use crate::bot::Level;
use crate::protocol::log::Identity;
use crate::session::{Resumed, Start};
use crate::view::saved::SavedStatus;
use crate::view::{self, Consent, EventKind, GameView, Intent, LobbyView, NextGame, Stage, View};

const GLANCE: Duration = Duration::from_secs(1);
/// From this long after the last fault, a player who declines the only way on goes home at once.
const LONG_EVENING: Duration = Duration::from_secs(600);

pub struct SimPerson {
    pub plays: bool,
    /// A bot makes the choices, as under `--auto`.
    pub is_script: bool,
    pub is_home: bool,
    /// Whether they will be back from their goodbye in a moment.
    pub is_in_a_hurry: bool,
    /// Whether they would rather go home than play a side game.
    is_strict: bool,
    /// Whether they let the offer of a seat stand, and never answer it.
    is_stubborn: bool,
    games_wanted: usize,
    games_seen: Vec<String>,
    tries_left: usize,
    has_opened: bool,
    /// Whether they have been told that the game on their screen goes on without them for good.
    is_dropped: bool,
    pub is_leaving: bool,
    /// Since when the screen has given a reason to go home, and how long they stay all the same.
    done: Option<(Duration, Duration)>,
    /// Since when going on has been offered.
    offered_at: Option<Duration>,
    /// When the screen last had news, and when they next look at it.
    pub news_at: Duration,
    looks_at: Duration,
    thinks_until: Duration,
}

impl SimPerson {
    pub fn new(plays: bool, scenario: &Scenario, random: &mut Random) -> Self {
        Self {
            plays,
            is_script: plays && random.percent(12),
            is_home: false,
            is_in_a_hurry: false,
            is_strict: random.percent(25),
            is_stubborn: random.percent(20),
            games_wanted: scenario.games - usize::from(scenario.games > 1 && random.percent(20)),
            games_seen: Vec::new(),
            tries_left: 4,
            has_opened: false,
            is_dropped: false,
            is_leaving: false,
            done: None,
            offered_at: None,
            news_at: Duration::ZERO,
            looks_at: Duration::ZERO,
            thinks_until: Duration::ZERO,
        }
    }
}

impl Simulation<'_> {
    /// The person goes back to their game if they have one, and otherwise to the table.
    pub fn launch(&mut self, at: usize) -> Verdict {
        let person = &mut self.people[at];
        let computer = &self.computers[at];
        if person.is_home || computer.process.is_some() {
            return Ok(());
        }
        person.done = None;
        person.offered_at = None;
        person.news_at = self.now;
        person.looks_at = self.now;
        let is_resumable =
            |copy: &SavedCopy| copy.secrets.is_some() && copy.status() == SavedStatus::Unfinished;
        if let Some(game) = computer.games.iter().rposition(is_resumable) {
            let origin = computer.games[game].genesis.terms().origin_id();
            let is_origin =
                |copy: &SavedCopy| is_resumable(copy) && Some(copy.genesis.id()) == origin;
            let origin = computer.games.iter().position(is_origin);
            return self.resume(at, game, origin);
        }
        let identity = Identity::from_secret(&self.random.bytes());
        if at == 0 && !std::mem::replace(&mut person.has_opened, true) {
            let Scenario { setup, seats, .. } = &self.scenario;
            return self.boot(
                at,
                identity,
                Start::Host { setup: setup.clone(), name: None, seats: *seats },
            );
        }
        if person.tries_left == 0 || at == 0 {
            person.is_home = true;
            return Ok(());
        }
        person.tries_left -= 1;
        let is_listed = |node: usize| {
            self.computers[node]
                .process
                .as_ref()
                .is_some_and(|process| process.listing.is_some() && !process.is_asleep)
        };
        let Some(table) = (0..self.computers.len())
            .find(|&node| is_listed(node) && !self.weather.is_cut(at, node))
        else {
            self.after(2 * GLANCE, SimEvent::Launch(at));
            return Ok(());
        };
        let opener = self.computers[table].process.as_ref().unwrap().key;
        let names = vec![setup::name(at)];
        self.boot(
            at,
            identity,
            if self.people[at].plays {
                Start::Join { opener, names }
            } else {
                Start::Watch { opener }
            },
        )?;
        if self.computers[at].gateway.is_some() {
            let gateway = self.scan(at, table, |gateway_layer, _| gateway_layer.entrance == opener);
            return self.dial_gateway(at, gateway);
        }
        if self.can_reach(at, table) && self.share_a_home(at, table) {
            self.connect(at, table)
        } else {
            Ok(())
        }
    }

    /// Opens a saved game, and for a side game the `origin` that it left.
    fn resume(&mut self, at: usize, game: usize, origin: Option<usize>) -> Verdict {
        let left = match origin {
            Some(origin) => self.reopen(at, origin)?,
            None => None,
        };
        let resumed = self.reopen(at, game)?.filter(|_| left.is_some() == origin.is_some());
        let Some(resumed) = resumed else {
            self.after(GLANCE, SimEvent::Launch(at));
            return Ok(());
        };
        if resumed.journal.leave().is_some() {
            self.people[at].is_home = true;
            return Ok(());
        }
        if let Some(last) = self.computers[at].gateway {
            let genesis = left.as_ref().unwrap_or(&resumed).journal.log().genesis();
            self.scan(at, last, |_, key| genesis.member_with(key).is_some());
        }
        let identity = resumed.secrets.identity.clone();
        let resumed = Resumed { origin: left.map(Box::new), ..resumed };
        self.boot(at, identity, Start::Resume(Box::new(resumed)))
    }

    pub fn come_back_later(&mut self, at: usize) {
        let away = self.random.one_of([50, 2_000, 8_000, 25_000, 40_000]);
        let away = self.random.millis(if std::mem::take(&mut self.people[at].is_in_a_hurry) {
            1_500
        } else {
            away
        });
        self.people[at].is_home |= self.people[at].is_leaving;
        self.after(away, SimEvent::Launch(at));
    }

    /// A session has ended. A failure tells its reader what to do, and only a full disk passes.
    pub fn closed(&mut self, at: usize, outcome: Result<(), Failure>) {
        self.people[at].is_leaving |=
            outcome.as_ref().is_err_and(|failure| failure.code != ErrorCode::Storage);
        match outcome.map_err(|failure| failure.code) {
            Err(ErrorCode::TableClosed) => self.count("people told that the table closed"),
            Err(ErrorCode::TableFull) => self.count("people told that the table is full"),
            _ => {}
        }
        self.come_back_later(at);
    }

    pub fn notice(&mut self, at: usize, event: &view::Event) {
        self.log(|_| format!("{at} reads: {}", event.text));
        let is_aside = self.shown_copy(at).is_some_and(|copy| copy.genesis.terms().is_side_game());
        let person = &mut self.people[at];
        if !matches!(event.kind, EventKind::Error { .. }) {
            person.news_at = self.now;
        }
        person.is_dropped &= !matches!(event.kind, EventKind::Start { .. });
        match &event.kind {
            EventKind::Error { code: ErrorCode::Dropped, .. } => person.is_dropped = true,
            EventKind::Ask { .. } => {
                let ponders = if self.random.percent(2) { 8_000 } else { 700 };
                person.thinks_until = self.now + self.random.millis(ponders);
                person.looks_at = person.thinks_until;
                let delay = person.looks_at - self.now;
                let run = self.computers[at].process.as_ref().unwrap().run;
                self.after(delay, SimEvent::Look { at, run });
            }
            EventKind::Start { id, .. } if !is_aside && !person.games_seen.contains(id) => {
                person.games_seen.push(id.clone());
                if person.games_seen.len() > 1 && person.plays {
                    self.count("seats in a rematch");
                }
            }
            _ => {}
        }
    }

    pub fn look(&mut self, at: usize, run: u64) -> Verdict {
        if !self.computers[at].is_run(run) || self.people[at].looks_at != self.now {
            return Ok(());
        }
        self.people[at].looks_at = self.now + GLANCE;
        self.after(GLANCE, SimEvent::Look { at, run });
        let process = self.computers[at].process.as_mut().unwrap();
        if process.is_asleep {
            return Ok(());
        }
        let view = process.session.view();
        self.judge_screen(at, &view)?;
        let intent = self.go_home(at, &view).or_else(|| match &view.stage {
            Stage::Lobby(lobby) => self.answer_lobby(at, lobby),
            Stage::Game(game) => self.answer_game(at, game),
            // Before the order of play is drawn there is no game to show.
            _ => self.random.percent(30).then_some(Intent::GoOn),
        });
        match intent {
            Some(intent) => self.intend(at, intent),
            None => Ok(()),
        }
    }

    fn go_home(&mut self, at: usize, view: &View) -> Option<Intent> {
        let person = &mut self.people[at];
        let notice = &view.notice.as_ref().map(ToString::to_string).unwrap_or_default();
        let is_bored = self.now > person.news_at + 60 * GLANCE;
        let has_reason = match &view.stage {
            // Nothing is promised to a cheat, who must not keep a rematch waiting for ever.
            _ if !self.computers[at].is_honest && is_bored => true,
            _ if !person.plays && notice.contains("away") => true,
            Stage::Lobby(lobby) => {
                lobby.players.len() < 2 && self.now > person.news_at + 15 * GLANCE
            }
            Stage::Game(game) => {
                let waiting = game.waiting.as_ref();
                let is_offered_seat = waiting.is_some_and(|waiting| waiting.offers_seat);
                let is_too_few = waiting.is_some_and(|offer| offer.can_go_on && !offer.counts);
                let is_away = game.seats.iter().any(|seat| seat.away && seat.local.is_some());
                match &game.outcome {
                    Some(_) if is_offered_seat && !person.is_stubborn => false,
                    Some(_) if game.side_game => true,
                    Some(_) if !person.plays => {
                        person.games_seen.len() >= person.games_wanted || !notice.is_empty()
                    }
                    Some(outcome) => {
                        !outcome.can_rematch || person.games_seen.len() >= person.games_wanted
                    }
                    None => {
                        let has_declined = (is_offered_seat && person.is_stubborn)
                            || (is_too_few && person.is_strict);
                        let has_no_part = !has_turns_to_come(game)
                            || person.is_dropped
                            || (game.deserted && !is_away);
                        // Cheats can keep a long game crawling, so that it is never dull for long.
                        let is_weary = (self.weather.healed_at)
                            .is_some_and(|healed| self.now > healed + LONG_EVENING);
                        (has_declined && is_weary) || ((has_declined || has_no_part) && is_bored)
                    }
                }
            }
            _ => !notice.is_empty() && is_bored,
        };
        if !has_reason {
            person.done = None;
            return None;
        }
        let stays = self.random.one_of([0, 2_000, 20_000]);
        let (since, stays) = *person.done.get_or_insert((self.now, self.random.millis(stays)));
        person.is_leaving |= self.now >= since + stays;
        person.is_leaving.then_some(Intent::Pause)
    }

    fn answer_lobby(&mut self, at: usize, lobby: &LobbyView) -> Option<Intent> {
        let is_bored = self.now > self.people[at].news_at + 4 * GLANCE;
        let consent = if is_bored { Consent::StartNow } else { Consent::Accepted };
        (lobby.consent? < consent && self.random.percent(70)).then_some(Intent::Consent { consent })
    }

    fn answer_game(&mut self, at: usize, game: &GameView) -> Option<Intent> {
        let is_stalling = !self.computers[at].is_honest && self.tricks.contains(&Trick::Stall);
        let person = &mut self.people[at];
        if game.waiting.as_ref().is_some_and(|waiting| waiting.offers_seat)
            && !person.is_stubborn
            && self.random.percent(50)
        {
            self.count("offers of a seat taken");
            return Some(Intent::Back { players: None });
        }
        if game.knocking && self.random.percent(50) {
            self.count("returns that a player let in");
            return Some(Intent::LetIn);
        }
        if game.seats.iter().any(|seat| seat.away && seat.local.is_some())
            && game.waiting.as_ref().is_none_or(|waiting| !waiting.offers_seat)
            && game.outcome.is_none()
            && self.random.percent(30)
        {
            return Some(Intent::Back { players: None });
        }
        if let Some(offer) = game.waiting.as_ref().filter(|waiting| waiting.can_go_on) {
            let offered_at = *person.offered_at.get_or_insert(self.now);
            let is_ready = match self.weather.healed_at {
                Some(_) => self.now >= offered_at + GLANCE,
                None => self.random.percent(self.weather.impatience),
            };
            return (is_ready && (offer.counts || !person.is_strict)).then_some(Intent::GoOn);
        }
        person.offered_at = None;
        if let Some(prompt) = &game.prompt {
            let choice = self.random.pick(&prompt.offers)?.choice;
            if self.now < person.thinks_until || is_stalling {
                return None;
            }
            return Some(Intent::Choose { prompt: prompt.id, choice });
        }
        let outcome = game.outcome.as_ref()?;
        if let Some(next) =
            outcome.next.as_ref().filter(|_| person.games_seen.len() < person.games_wanted)
        {
            let has_room = next.players.len() < self.scenario.most_seats;
            if !person.plays && has_room && self.random.percent(30) {
                person.plays = true;
                self.count("seats taken by spectators");
                return Some(Intent::Sit { names: Vec::new() });
            }
            if next.opener && has_room && self.random.percent(5) {
                self.count("games changed by the opener");
                let bots = [&next.game.bots[..], &[Level::Random]].concat();
                return Some(Intent::Change(NextGame { bots, ..next.game.clone() }));
            }
        }
        let has_asked = outcome.rematch_asked;
        let is_keen = person.games_seen.len() < person.games_wanted && self.random.percent(40);
        (outcome.can_rematch && !has_asked && is_keen).then_some(Intent::Rematch)
    }
}

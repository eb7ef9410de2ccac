//! A game being set up: who sits where, and by which rules.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Featured, Refusal, phrases};
use crate::base::limits::{LONGEST_CLOCK, MAX_SEATS};
use crate::base::phrase::Phrase;
use crate::base::sorting::SortBy;
use crate::base::text::Name;
use crate::bot::Level;
use crate::game::ludo::Shape;
use crate::game::{Game, NamedRules, RuleSets, Rules};
use crate::view::{Absent, Colour, LobbyView, NextGame};

/// Who takes a seat. They are listed in this order.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum ChairKind {
    /// Someone at this screen.
    Person,
    /// Someone on a phone, through this node.
    Guest,
    /// A friend on another computer. Any such seat makes the game a table.
    Open,
    Bot,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chair {
    pub kind: ChairKind,
    /// As it was typed. A person who types none is called by their number.
    pub name: String,
    /// The server's number for the guest who sits here.
    pub guest: Option<u32>,
    /// A bot's own level. It has the draft's, if none.
    pub level: Option<Level>,
    /// The draw gives a colour to whoever has chosen none. Opposite colours are partners.
    pub colour: Option<Colour>,
}

impl Chair {
    pub fn new(kind: ChairKind, name: &str) -> Self {
        Self { kind, name: name.to_owned(), guest: None, level: None, colour: None }
    }
}

/// Who can get to a table.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Reach {
    Nearby,
    Private,
    Internet,
}

impl Reach {
    pub const ALL: [Self; 3] = [Self::Nearby, Self::Private, Self::Internet];
}

#[derive(Debug, Clone, PartialEq, Eq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Edit {
    Game(Game),
    /// The name of one of [`Draft::presets`].
    Preset(String),
    /// A house rule's name, and its value as `--rule` takes it.
    Rule(String, String),
    /// Takes up [`Draft::suggestion`]. Teams stay.
    Shorten,
    Add(ChairKind),
    /// The chair of this number, from 0.
    Remove(usize),
    Name(usize, String),
    /// Of every bot.
    Level(Level),
    /// Of the bot in this chair.
    BotLevel(usize, Level),
    /// Whoever had it gives it up. A friend in an open seat chooses in the lobby.
    Colour(usize, Option<Colour>),
    /// Seconds for each choice.
    Clock(Option<u32>),
    Absent(Absent),
    Hints(bool),
    TableName(String),
    Reach(Reach),
    Address(String),
}

/// Every new game is set up in a draft, whichever interface asks for it.
///
/// The chairs and the rules change by [`Self::edit`], which keeps them sound. Typed text is checked
/// only when the game starts, because it is often invalid until its last letter.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Draft {
    #[serde(skip)]
    pub rules: Rules,
    /// The preset or saved set that was picked last. The rules may have been changed since.
    pub preset: String,
    #[serde(skip)]
    sets: RuleSets,
    pub chairs: Vec<Chair>,
    pub level: Level,
    pub hints: bool,
    /// The time for each choice.
    #[serde(skip)]
    pub clock: Option<Duration>,
    /// It matters only at a table.
    pub absent: Absent,
    /// Whether it changes the game of an open lobby, whose people stay as they are.
    pub is_change: bool,
    pub table_name: String,
    pub reach: Reach,
    /// `HOST:PORT`, for a table on the internet whose port is forwarded by hand.
    pub address: String,
    #[serde(skip)]
    pub host_flags: Option<HostFlags>,
}

/// What only `fairroll host` can ask for. A draft with these is a table even if no seat is open,
/// since others may come to watch.
#[derive(Debug, Clone, Default)]
pub struct HostFlags {
    /// The words of a private table. They are drawn, if none.
    pub code: Option<String>,
    /// `HOST:PORT`. Unlike [`Draft::address`], it holds for any reach, and the router is still asked.
    pub address: Option<String>,
}

fn nearest_preset(rules: Rules) -> String {
    let (preset, _changes) = rules.summary();
    preset.name.to_owned()
}

impl Draft {
    /// One person here, called `name`, and `others` in the rest of the usual seats.
    pub fn new(rules: Rules, name: &str, others: ChairKind) -> Self {
        let mut draft = Self {
            rules,
            preset: nearest_preset(rules),
            sets: RuleSets::default(),
            chairs: vec![Chair::new(ChairKind::Person, name)],
            level: Level::default(),
            hints: others != ChairKind::Open,
            clock: None,
            absent: Absent::default(),
            is_change: false,
            table_name: String::new(),
            reach: Reach::Nearby,
            address: String::new(),
            host_flags: None,
        };
        draft.fill(rules.game().profile().usual_seats, others);
        draft
    }

    /// A chair for each of `people`, and these numbers of open seats and bots.
    pub fn with_chairs(rules: Rules, people: &[String], open: usize, bots: usize) -> Self {
        let mut chairs: Vec<_> =
            people.iter().map(|name| Chair::new(ChairKind::Person, name)).collect();
        chairs.extend(vec![Chair::new(ChairKind::Open, ""); open]);
        chairs.extend(vec![Chair::new(ChairKind::Bot, ""); bots]);
        Self { chairs, ..Self::new(rules, "", ChairKind::Bot) }
    }

    /// The game on offer in a lobby, for its opener to change. Only its bots can be added and removed.
    pub fn of_lobby(lobby: &LobbyView) -> Self {
        let NextGame { rules, hints, absent, clock, .. } = lobby.game;
        let chairs = lobby.players.iter().map(|player| match player.bot {
            Some(level) => Chair { level: Some(level), ..Chair::new(ChairKind::Bot, "") },
            None => Chair::new(
                if player.local.is_some() { ChairKind::Person } else { ChairKind::Open },
                &player.name,
            ),
        });
        let mut chairs: Vec<_> = chairs.collect();
        chairs.order_by(|chair| chair.kind);
        let level = lobby.game.bots.first().copied().unwrap_or_default();
        Self {
            chairs,
            level,
            hints,
            absent,
            clock,
            is_change: true,
            ..Self::new(rules, "", ChairKind::Bot)
        }
    }

    /// What [`crate::view::Intent::Change`] takes.
    pub fn next_game(&self) -> NextGame {
        let bots = self
            .chairs
            .iter()
            .filter(|chair| chair.kind == ChairKind::Bot)
            .map(|chair| chair.level.unwrap_or(self.level));
        NextGame {
            rules: self.rules,
            bots: bots.collect(),
            hints: self.hints,
            absent: self.absent,
            clock: self.clock,
        }
    }

    /// The clock as forms show it, rounded up to whole seconds.
    pub fn clock_seconds(&self) -> Option<u32> {
        self.clock.map(|time| time.as_secs_f64().ceil() as u32)
    }

    /// A refused edit changes nothing.
    pub fn edit(&mut self, edit: Edit) -> Result<(), Refusal> {
        let is_bot =
            |at: &usize| self.chairs.get(*at).is_some_and(|chair| chair.kind == ChairKind::Bot);
        match edit {
            Edit::Add(ChairKind::Person | ChairKind::Open) | Edit::Name(..) | Edit::Colour(..)
                if self.is_change => {}
            Edit::Remove(at) if self.is_change && !is_bot(&at) => {}
            Edit::Game(game) => self.set_preset(game, game.presets()[0].name)?,
            Edit::Preset(name) => self.set_preset(self.rules.game(), &name)?,
            Edit::Rule(name, value) => self.set_rule(&name, &value)?,
            Edit::Shorten => {
                let Featured { game, preset, .. } = Featured::QUICK_LUDO;
                let has_teams = self.rules.has_teams();
                self.set_preset(game, preset)?;
                if has_teams {
                    self.set_rule("teams", "on")?;
                }
            }
            Edit::Add(ChairKind::Guest) => return Err(Refusal::GuestHasLeft),
            Edit::Add(kind) => self.add(Chair::new(kind, ""))?,
            Edit::Remove(at) if at < self.chairs.len() => drop(self.chairs.remove(at)),
            Edit::Remove(_) => {}
            Edit::Name(at, name) => {
                if let Some(chair) = self.chairs.get_mut(at)
                    && chair.kind == ChairKind::Person
                {
                    chair.name = name;
                }
            }
            Edit::Level(level) => {
                self.level = level;
                for chair in &mut self.chairs {
                    chair.level = None;
                }
            }
            Edit::BotLevel(at, level) if is_bot(&at) => self.chairs[at].level = Some(level),
            Edit::Colour(at, colour)
                if self.chairs.get(at).is_some_and(|chair| chair.kind != ChairKind::Open) =>
            {
                for chair in &mut self.chairs {
                    chair.colour.take_if(|held| Some(*held) == colour);
                }
                self.chairs[at].colour = colour;
            }
            Edit::BotLevel(..) | Edit::Colour(..) => {}
            Edit::Clock(Some(seconds)) if u64::from(seconds) > LONGEST_CLOCK.as_secs() => {
                return Err(Refusal::ClockTooLong);
            }
            Edit::Clock(None | Some(0)) => self.clock = None,
            Edit::Clock(Some(seconds)) => self.clock = Some(Duration::from_secs(seconds.into())),
            Edit::Absent(absent) => self.absent = absent,
            Edit::Hints(hints) => self.hints = hints,
            Edit::TableName(name) => self.table_name = name,
            Edit::Reach(reach) => self.reach = reach,
            Edit::Address(address) => self.address = address,
        }
        Ok(())
    }

    /// Offers the player's saved sets beside the presets. Rules that are those of one take its name.
    pub fn offer_sets(&mut self, sets: &RuleSets) {
        self.sets = sets.clone();
        let offered = self.presets();
        let picked = offered.iter().find(|named| named.name == self.preset);
        let mut exact =
            picked.into_iter().chain(&offered).filter(|named| named.rules == self.rules);
        self.preset = match exact.next().or(picked) {
            Some(named) => named.name.clone(),
            None => nearest_preset(self.rules),
        };
    }

    /// What [`Edit::Preset`] can pick: the game's presets, and then the saved sets.
    pub fn presets(&self) -> Vec<NamedRules> {
        self.sets.offered(self.rules.game())
    }

    fn set_preset(&mut self, game: Game, name: &str) -> Result<(), Refusal> {
        let NamedRules { name, rules, .. } = self.sets.find(game, name)?;
        self.preset = name;
        self.set_rules(rules);
        Ok(())
    }

    /// Other rules follow where this one needs or excludes them.
    fn set_rule(&mut self, name: &str, value: &str) -> Result<(), Refusal> {
        let game = self.rules.game();
        let spec = game.options().find(|spec| spec.name == name);
        // A switch can't be read alone, since it may need another. The rest can.
        let value = match (spec, value) {
            (Some(spec), "on") if spec.show(1) == "on" => 1,
            _ => Rules::parse(game, None, &[format!("{name}={value}")])?.value(name),
        };
        if let Some(spec) = spec {
            self.set_rules(self.rules.with(spec, value));
        }
        Ok(())
    }

    /// Rules that need more players than those before bring them along.
    fn set_rules(&mut self, rules: Rules) {
        if rules.has_teams() && !self.rules.has_teams() {
            let least = rules.seats_for(self.chairs.len());
            let has_open_seats = self.is_table() && !self.is_change;
            self.fill(least, if has_open_seats { ChairKind::Open } else { ChairKind::Bot });
        }
        self.rules = rules;
    }

    fn fill(&mut self, seats: usize, kind: ChairKind) {
        let seats = seats.max(self.chairs.len());
        self.chairs.resize(seats, Chair::new(kind, ""));
        self.chairs.order_by(|chair| chair.kind);
    }

    /// How many house rules differ from the preset that was picked.
    pub fn changed_rules(&self) -> usize {
        let game = self.rules.game();
        let preset = self.sets.find(game, &self.preset).map_or(self.rules, |named| named.rules);
        game.options().filter(|spec| preset.value(spec.name) != self.rules.value(spec.name)).count()
    }

    /// Why to play Quick Ludo instead, if so many would be long at this game.
    pub fn suggestion(&self) -> Option<Phrase> {
        let quick = Featured::QUICK_LUDO.rules();
        let count = self.chairs.len();
        let is_long = self.rules.game() == quick.game()
            && Shape::for_seats(count) == Shape::SIX_ARMS
            && self.rules.value("tokens") > quick.value("tokens");
        is_long.then(|| phrases::long_game(count))
    }

    pub fn count(&self, kind: ChairKind) -> usize {
        self.chairs.iter().filter(|chair| chair.kind == kind).count()
    }

    pub fn is_table(&self) -> bool {
        self.count(ChairKind::Open) > 0 || self.host_flags.is_some()
    }

    pub fn can_add(&self, kind: ChairKind) -> bool {
        (kind == ChairKind::Bot || !self.is_change)
            && (self.chairs.len() < MAX_SEATS || self.makes_way(kind).is_some())
    }

    /// At a full table a bot makes way, or else an open seat that is not the last one.
    fn makes_way(&self, kind: ChairKind) -> Option<usize> {
        let spare = if self.is_change {
            return None;
        } else if kind != ChairKind::Bot && self.count(ChairKind::Bot) > 0 {
            ChairKind::Bot
        } else if kind != ChairKind::Open && self.count(ChairKind::Open) > 1 {
            ChairKind::Open
        } else {
            return None;
        };
        self.chairs.iter().rposition(|chair| chair.kind == spare)
    }

    fn add(&mut self, chair: Chair) -> Result<(), Refusal> {
        // Someone who sits down takes a spare seat before the game outgrows the usual board.
        let sits_down = matches!(chair.kind, ChairKind::Person | ChairKind::Guest);
        let is_usual_board_full = self.chairs.len() == Shape::FOUR_ARMS.arms();
        if self.chairs.len() == MAX_SEATS {
            self.chairs.remove(self.makes_way(chair.kind).ok_or(Refusal::NoFreeSeat)?);
        } else if sits_down
            && is_usual_board_full
            && let Some(spare) = self.makes_way(chair.kind)
        {
            self.chairs.remove(spare);
        }
        self.chairs.push(chair);
        self.chairs.order_by(|chair| chair.kind);
        Ok(())
    }

    /// Adds or removes chairs of one kind, to have `count` of them or as many as fit.
    pub fn set_count(&mut self, kind: ChairKind, count: usize) {
        while self.count(kind) < count && self.edit(Edit::Add(kind)).is_ok() {}
        while self.count(kind) > count
            && let Some(last) = self.chairs.iter().rposition(|chair| chair.kind == kind)
        {
            self.chairs.remove(last);
        }
    }

    pub fn seat_guest(&mut self, id: u32, name: &Name) -> Result<(), Refusal> {
        if self.chairs.iter().any(|chair| chair.guest == Some(id)) {
            return Ok(());
        }
        self.add(Chair { guest: Some(id), ..Chair::new(ChairKind::Guest, name.as_str()) })
    }

    pub fn unseat_guest(&mut self, id: u32) {
        self.chairs.retain(|chair| chair.guest != Some(id));
    }

    /// What the person in this chair is called if they type no name.
    pub fn default_name(at: usize) -> String {
        phrases::numbered_player(at + 1)
    }

    /// Who plays on this node, in the order of the chairs, if the game can start.
    pub fn players(&self) -> Result<Vec<Name>, Refusal> {
        let here = self.count(ChairKind::Person) + self.count(ChairKind::Guest);
        self.check_seats()?;
        let name = |(at, chair): (usize, &Chair)| match chair.name.trim() {
            "" => Name::new(&Self::default_name(at)),
            typed => Name::new(typed),
        };
        Ok(self.chairs[..here].iter().enumerate().map(name).collect::<Result<_, _>>()?)
    }

    /// A game needs somebody who is not a bot. That may be a friend, and this computer is then only
    /// the board.
    fn check_seats(&self) -> Result<(), Refusal> {
        let allowed = self.rules.seats();
        let seats = self.chairs.len();
        if self.count(ChairKind::Bot) == seats {
            Err(Refusal::NobodyHere)
        } else if seats > *allowed.end() {
            Err(Refusal::NoFreeSeat)
        } else if !self.rules.can_seat(seats) {
            Err(Refusal::TooFewPlayers { least: self.rules.seats_for(seats) })
        } else {
            Ok(())
        }
    }

    /// Whether the only player here is a person who has typed no name. That is this computer's own
    /// player, whose name the interface knows or asks for.
    pub fn seats_own_player(&self) -> bool {
        let is_alone = self.count(ChairKind::Person) == 1 && self.count(ChairKind::Guest) == 0;
        is_alone && self.chairs[0].name.trim().is_empty()
    }
}

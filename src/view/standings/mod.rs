//! Who has won how often, against whom, and how much of it was luck.

mod scorecard;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use self::scorecard::{Chance, Fate, Finish, Score};
pub use self::scorecard::{Ending, Scorecard};
use crate::base::phrase::Phrase;
use crate::base::sorting::SortBy;
use crate::base::text;
use crate::bot::Level;
use crate::game::Game;

/// The most periods into which a player's games are split, so that they fit one line or one chart.
const PERIODS: usize = 8;

/// One game, as this computer knows it.
pub struct KnownGame<'a> {
    /// In seconds since 1970.
    pub date: u64,
    pub card: &'a Scorecard,
    /// For each player, whether it played on this computer.
    pub mine: Vec<bool>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standings {
    /// How many games count.
    pub games: u32,
    pub left_out: LeftOut,
    /// One for each person and game: by game, and then the most wins first.
    pub players: Vec<PlayerResults>,
    /// Whether someone is numbered for sharing a name with a player on this computer.
    #[serde(skip)]
    pub has_namesakes: bool,
}

/// The saved games that are nobody's win or loss, by the reason.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LeftOut {
    pub unfinished: u32,
    #[serde(rename = "own_copies")]
    pub side_games: u32,
    /// Games of an older version whose result does not count.
    #[serde(rename = "claims")]
    pub too_few_signed: u32,
    pub watched: u32,
    /// A player's records that came without their keys.
    pub copies: u32,
    pub unreadable: u32,
}

/// One person's results at one game.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlayerResults {
    pub name: String,
    pub game: Game,
    /// Whether they have played on this computer.
    pub mine: bool,
    #[serde(flatten)]
    pub overall: Period,
    /// How often they came first, second and so on, down to their lowest place.
    pub places: Vec<u32>,
    /// The games that stopped with no result while they were in them.
    pub unfinished: u32,
    /// Those of them in which someone else had the better chance.
    pub unfinished_behind: u32,
    /// The wins in a row, up to the latest game.
    pub streak: u32,
    pub best_streak: u32,
    /// Those whom they have played against, the most games first.
    pub rivals: Vec<Rival>,
    /// All their games in a few runs of nearly equal length, the oldest first.
    pub periods: Vec<Period>,
}

/// A run of one person's games. All is 0 for one who has yet to finish any.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Period {
    /// The date of its last game, in seconds since 1970.
    pub until: u64,
    pub played: u32,
    pub won: u32,
    /// How far the rolls of an average game moved their chance of winning. 0.1 is ten points.
    pub luck: f64,
    /// The chance of winning that their mistakes gave away in an average game.
    pub mistakes: f64,
}

/// The games against one person, or against the bots of one level.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rival {
    /// "Ben", or "expert bots".
    pub name: Phrase,
    pub bot: Option<Level>,
    pub played: u32,
    pub won: u32,
    /// The games that this rival won. A third player won the rest.
    pub lost: u32,
}

/// A game's players, under the names by which the standings know them.
struct Sitting<'a> {
    date: u64,
    game: Game,
    players: Vec<Named<'a>>,
}

struct Named<'a> {
    name: String,
    /// A node's key lasts for one table, so only the name can follow a person from day to day.
    key: String,
    mine: bool,
    score: &'a Score,
}

/// One person's part in one game.
struct Appearance<'a> {
    sitting: &'a Sitting<'a>,
    own: &'a Named<'a>,
}

/// An appearance that has a result.
struct Played<'a> {
    sitting: &'a Sitting<'a>,
    own: &'a Score,
    finish: Finish,
}

impl Standings {
    /// `entries` are the oldest first.
    pub fn new(entries: &[KnownGame], left_out: LeftOut) -> Self {
        let sittings: Vec<_> = entries.iter().map(Sitting::new).collect();
        let mut players = Vec::new();
        for game in Game::ALL {
            let mut people = BTreeMap::<&str, Vec<Appearance>>::new();
            for sitting in sittings.iter().filter(|sitting| sitting.game == game) {
                for own in &sitting.players {
                    if own.score.bot.is_none() && own.score.fate != Fate::Unknown {
                        people.entry(&own.key).or_default().push(Appearance { sitting, own });
                    }
                }
            }
            let mut table: Vec<_> =
                people.values().map(|all| PlayerResults::new(game, all)).collect();
            table.order_by(|player| {
                (Reverse(player.overall.won), player.overall.played == 0, player.overall.played)
            });
            players.extend(table);
        }
        let counts =
            |entry: &&KnownGame| matches!(entry.card.ending, Ending::Counts | Ending::GivenUp);
        Self {
            games: entries.iter().filter(counts).count() as u32,
            left_out,
            players,
            has_namesakes: sittings.iter().any(Sitting::has_namesake),
        }
    }

    /// What a reader must know to trust the figures: who is who, and what is left out.
    pub fn notes(&self) -> Vec<Phrase> {
        let LeftOut { unfinished, side_games, too_few_signed, watched, copies, unreadable } =
            self.left_out;
        let reasons = [
            (unfinished, phrase!("standings-left-out-unfinished", games = unfinished)),
            (side_games, phrase!("standings-left-out-side-games", games = side_games)),
            (too_few_signed, phrase!("standings-left-out-older", games = too_few_signed)),
            (watched, phrase!("standings-left-out-watched", games = watched)),
            (copies, phrase!("standings-left-out-copies", games = copies)),
            (unreadable, phrase!("standings-left-out-unreadable", games = unreadable)),
        ];
        let reasons = reasons.into_iter().filter(|&(games, _)| games > 0).map(|(_, why)| why);
        let has_unfinished = self.players.iter().any(|player| player.unfinished > 0);
        let keys = [
            has_unfinished.then(|| phrase!("standings-unfinished-key")),
            self.has_namesakes.then(|| phrase!("standings-namesakes")),
        ];
        keys.into_iter().flatten().chain(reasons).collect()
    }
}

impl<'a> Sitting<'a> {
    /// Of two people with one name, the one on this computer keeps it, wherever she sat.
    fn new(entry: &KnownGame<'a>) -> Self {
        let is_mine = |player: usize| entry.mine.get(player) == Some(&true);
        let scores = &entry.card.players;
        let mut order: Vec<usize> = (0..scores.len()).collect();
        order.order_by(|&player| (scores[player].bot.is_some(), !is_mine(player)));
        let names = text::distinct(order.iter().map(|&player| &scores[player].name));
        let named = order.into_iter().zip(names).map(|(player, name)| Named {
            key: text::name_key(&name),
            name,
            mine: is_mine(player),
            score: &scores[player],
        });
        Self { date: entry.date, game: entry.card.game, players: named.collect() }
    }

    fn has_namesake(&self) -> bool {
        let others = self.players.iter().filter(|other| !other.mine && other.score.bot.is_none());
        others.filter(|other| other.name != other.score.name.as_str()).any(|other| {
            let given = text::name_key(other.score.name.as_str());
            self.players.iter().any(|own| own.mine && own.key == given)
        })
    }
}

impl PlayerResults {
    /// `appearances` is not empty.
    fn new(game: Game, appearances: &[Appearance]) -> Self {
        let mut games = Vec::new();
        let mut unfinished = 0;
        let mut unfinished_behind = 0;
        for &Appearance { sitting, own } in appearances {
            match own.score.fate {
                Fate::Decided(finish) => games.push(Played { sitting, own: own.score, finish }),
                Fate::Unfinished { behind } => {
                    unfinished += 1;
                    unfinished_behind += u32::from(behind);
                }
                Fate::Unknown => {}
            }
        }
        let mut streak = 0;
        let mut best_streak = 0;
        for played in &games {
            streak = if played.finish.won { streak + 1 } else { 0 };
            best_streak = best_streak.max(streak);
        }
        let count = games.len().min(PERIODS);
        let start = |period: usize| period * games.len() / count;
        let period = |period| Period::new(&games[start(period)..start(period + 1)]);
        Self {
            name: appearances[appearances.len() - 1].own.name.clone(),
            game,
            mine: appearances.iter().any(|appearance| appearance.own.mine),
            overall: Period::new(&games),
            places: places(&games),
            unfinished,
            unfinished_behind,
            streak,
            best_streak,
            rivals: rivals(&games),
            periods: (0..count).map(period).collect(),
        }
    }
}

impl Period {
    fn new(games: &[Played]) -> Self {
        let mean = |figure: fn(&Finish) -> Chance| {
            let sum = games.iter().fold(0.0, |sum, played| sum + figure(&played.finish).share());
            sum / games.len().max(1) as f64
        };
        Self {
            until: games.last().map_or(0, |played| played.sitting.date),
            played: games.len() as u32,
            won: games.iter().filter(|played| played.finish.won).count() as u32,
            luck: mean(|finish| finish.luck),
            mistakes: mean(|finish| finish.mistakes),
        }
    }
}

fn places(games: &[Played]) -> Vec<u32> {
    let taken = || games.iter().filter_map(|played| played.finish.place);
    let times = |place| taken().filter(|&other| other == place).count() as u32;
    (1..=taken().max().unwrap_or(0)).map(times).collect()
}

fn rivals(games: &[Played]) -> Vec<Rival> {
    let mut rivals = BTreeMap::new();
    for Played { sitting, own, finish } in games {
        // Several bots of one level are one rival, which plays and wins a game once.
        let mut met = BTreeSet::new();
        let mut winners = BTreeSet::new();
        for other in sitting.players.iter().filter(|other| other.score.side != own.side) {
            let bot = other.score.bot;
            let name = match bot {
                Some(level) => phrase!("standings-bots", level = level.label()),
                None => Phrase::verbatim(&other.name),
            };
            let key = (bot.is_some(), bot.map_or(other.key.as_str(), |level| level.name()));
            let unmet = || Rival { name: name.clone(), bot, played: 0, won: 0, lost: 0 };
            let rival = rivals.entry(key).or_insert_with(unmet);
            rival.name = name;
            if met.insert(key) {
                rival.played += 1;
                rival.won += u32::from(finish.won);
            }
            if other.score.won() && winners.insert(key) {
                rival.lost += 1;
            }
        }
    }
    let mut rivals: Vec<Rival> = rivals.into_values().collect();
    rivals.order_by(|rival| Reverse(rival.played));
    rivals
}

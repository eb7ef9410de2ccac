//! Who has won how often, against whom, and how much of it was luck.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Deserializer, Serialize, de::Error};

use super::Review;
use crate::bot::Level;
use crate::game::{Game, Seat};
use crate::log::{Log, Owner};
use crate::phrase::Phrase;
use crate::text::{self, NameError};

/// The most periods into which a player's games are split, so that they fit one line or one chart.
const PERIODS: usize = 8;

/// All that the standings need of one finished game. It takes a review, so it is worth caching.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Scorecard {
    game: Game,
    seats: Vec<Score>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Score {
    #[serde(deserialize_with = "safe_name")]
    name: String,
    bot: Option<Level>,
    /// The first seat of the player's team, or else its own.
    side: Seat,
    won: bool,
    luck: f64,
    mistakes: f64,
}

/// A cache with a name that no record can have is damaged, and is made again.
fn safe_name<'de, D: Deserializer<'de>>(field: D) -> Result<String, D::Error> {
    let name = String::deserialize(field)?;
    if text::is_safe(&name) { Ok(name) } else { Err(D::Error::custom(NameError::Unsafe)) }
}

impl Scorecard {
    /// `None` for a game that does not count: an unfinished one, or a claim.
    pub fn new(log: &Log) -> Option<Self> {
        let (genesis, cursor) = (log.genesis(), log.cursor());
        if !cursor.is_finished() || log.is_claim() {
            return None;
        }
        let order: Vec<usize> = cursor.order()?.iter().map(|&it| it.into()).collect();
        let names: Vec<String> = order.iter().map(|&it| genesis.names()[it].clone()).collect();
        let reviews = Review::new(&log.moments(), &names).players.into_iter();
        let seats = reviews.enumerate().map(|(seat, review)| Score {
            name: review.name,
            bot: match genesis.terms().players[order[seat]].owner {
                Owner::Bot(level) => Some(level),
                Owner::Member(_) => None,
            },
            side: cursor.state.side(seat)[0],
            won: cursor.state.winners().contains(&seat),
            luck: review.luck,
            mistakes: review.lost,
        });
        Some(Self { game: genesis.terms().rules.game(), seats: seats.collect() })
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standings {
    /// How many games count.
    pub games: u32,
    pub left_out: LeftOut,
    /// One for each person and game: by game, and then the most wins first.
    pub players: Vec<Standing>,
}

/// The finished games with a seat on this computer that do not count, by the reason.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LeftOut {
    pub claims: u32,
    pub own_copies: u32,
    pub unreadable: u32,
}

/// One person's results at one game.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standing {
    pub name: String,
    pub game: Game,
    #[serde(flatten)]
    pub overall: Period,
    /// The wins in a row, up to the latest game.
    pub streak: u32,
    pub best_streak: u32,
    /// Those whom they have played against, the most games first.
    pub rivals: Vec<Rival>,
    /// All their games in a few runs of nearly equal length, the oldest first.
    pub periods: Vec<Period>,
}

/// A run of one person's games.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Period {
    /// When its last game ended, in seconds since 1970.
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

/// One person's part in one game.
struct Appearance<'a> {
    ended: u64,
    card: &'a Scorecard,
    own: &'a Score,
}

impl LeftOut {
    /// A sentence for each reason why some games do not count.
    pub fn reasons(self) -> Vec<Phrase> {
        let Self { claims, own_copies, unreadable } = self;
        let reasons = [
            (claims, phrase!("term-left-out-claims", games = claims)),
            (own_copies, phrase!("term-left-out-own-copies", games = own_copies)),
            (unreadable, phrase!("term-left-out-unreadable", games = unreadable)),
        ];
        reasons.into_iter().filter(|&(games, _)| games > 0).map(|(_, why)| why).collect()
    }
}

impl Standings {
    /// `games` are the oldest first, each with the time at which it ended.
    pub fn new(games: &[(u64, &Scorecard)], left_out: LeftOut) -> Self {
        let mut players = Vec::new();
        for game in Game::ALL {
            // A key lasts for one table, so only the name can follow a person from day to day.
            let mut people = BTreeMap::<String, Vec<Appearance>>::new();
            for &(ended, card) in games.iter().filter(|(_, card)| card.game == game) {
                for own in card.seats.iter().filter(|it| it.bot.is_none()) {
                    let appearance = Appearance { ended, card, own };
                    people.entry(own.name.to_lowercase()).or_default().push(appearance);
                }
            }
            let mut table: Vec<_> = people.values().map(|it| Standing::new(game, it)).collect();
            table.sort_by_key(|it| (Reverse(it.overall.won), it.overall.played));
            players.extend(table);
        }
        Self { games: games.len() as u32, left_out, players }
    }
}

impl Standing {
    /// `games` is not empty.
    fn new(game: Game, games: &[Appearance]) -> Self {
        let (mut streak, mut best_streak) = (0, 0);
        for appearance in games {
            streak = if appearance.own.won { streak + 1 } else { 0 };
            best_streak = best_streak.max(streak);
        }
        let count = games.len().min(PERIODS);
        let start = |period: usize| period * games.len() / count;
        Self {
            name: games[games.len() - 1].own.name.clone(),
            game,
            overall: Period::new(games),
            streak,
            best_streak,
            rivals: rivals(games),
            periods: (0..count).map(|it| Period::new(&games[start(it)..start(it + 1)])).collect(),
        }
    }
}

impl Period {
    fn new(games: &[Appearance]) -> Self {
        let mean = |figure: fn(&Score) -> f64| {
            games.iter().map(|it| figure(it.own)).sum::<f64>() / games.len() as f64
        };
        Self {
            until: games.last().map_or(0, |it| it.ended),
            played: games.len() as u32,
            won: games.iter().filter(|it| it.own.won).count() as u32,
            luck: mean(|it| it.luck),
            mistakes: mean(|it| it.mistakes),
        }
    }
}

fn rivals(games: &[Appearance]) -> Vec<Rival> {
    let mut rivals = BTreeMap::new();
    for Appearance { card, own, .. } in games {
        // Several bots of one level are one rival, which plays and wins a game once.
        let (mut met, mut winners) = (BTreeSet::new(), BTreeSet::new());
        for other in card.seats.iter().filter(|it| it.side != own.side) {
            let name = match other.bot {
                Some(level) => phrase!("standings-bots", level = level.label()),
                None => Phrase::verbatim(&other.name),
            };
            let key = (
                other.bot.is_some(),
                other.bot.map_or(&*other.name, |it| it.name()).to_lowercase(),
            );
            let unmet = Rival { name: name.clone(), bot: other.bot, played: 0, won: 0, lost: 0 };
            let rival = rivals.entry(key.clone()).or_insert(unmet);
            rival.name = name;
            if met.insert(key.clone()) {
                rival.played += 1;
                rival.won += u32::from(own.won);
            }
            if other.won && winners.insert(key) {
                rival.lost += 1;
            }
        }
    }
    let mut rivals: Vec<Rival> = rivals.into_values().collect();
    rivals.sort_by_key(|it| Reverse(it.played));
    rivals
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A winner's name ends in `!`, and a normal bot's is `bot`. Winners have all the luck.
    fn card(game: Game, names: &str, teams: bool) -> Scorecard {
        let score = |(seat, name): (Seat, &str)| Score {
            name: name.trim_end_matches('!').to_owned(),
            bot: name.starts_with("bot").then_some(Level::Normal),
            side: if teams { seat % 2 } else { seat },
            won: name.ends_with('!'),
            luck: if name.ends_with('!') { 0.5 } else { -0.5 },
            mistakes: 0.25,
        };
        Scorecard { game, seats: names.split(' ').enumerate().map(score).collect() }
    }

    fn players(cards: &[Scorecard]) -> Vec<Standing> {
        Standings::new(&(1..).zip(cards).collect::<Vec<_>>(), LeftOut::default()).players
    }

    fn scores(player: &Standing) -> Vec<String> {
        player
            .rivals
            .iter()
            .map(|it| format!("{} {} {} {}", it.name, it.played, it.won, it.lost))
            .collect()
    }

    #[test]
    fn wins_and_streaks_follow_a_name_in_any_case_and_each_game_has_its_own() {
        let ludo = ["ann! Ben", "Ben ANN!", "Ann Ben!", "Ann! Ben bot"];
        let mut cards = ludo.map(|names| card(Game::Ludo, names, false)).to_vec();
        cards.insert(1, card(Game::Hog, "Ann Ben!", false));
        let players = players(&cards);
        let rows = players.iter().map(|it| {
            (
                it.game,
                it.name.as_str(),
                it.overall.played,
                it.overall.won,
                it.streak,
                it.best_streak,
            )
        });
        let expected = [
            (Game::Ludo, "Ann", 4, 3, 1, 2),
            (Game::Ludo, "Ben", 4, 1, 0, 1),
            (Game::Hog, "Ben", 1, 1, 1, 1),
            (Game::Hog, "Ann", 1, 0, 0, 0),
        ];
        assert_eq!(rows.collect::<Vec<_>>(), expected);
        assert_eq!((players[0].overall.luck, players[0].overall.mistakes), (0.25, 0.25));
    }

    #[test]
    fn a_partner_is_no_rival_and_the_bots_of_a_level_are_one() {
        let players = players(&[
            card(Game::Ludo, "Ann bot! Ben bot!", true),
            card(Game::Ludo, "Ann! Ben bot! bot", true),
            card(Game::Ludo, "Ann Ben! bot bot", false),
        ]);
        assert_eq!(scores(&players[0]), ["normal bots 3 1 1", "Ben 2 1 1"]);
        assert_eq!(scores(&players[1]), ["normal bots 3 1 2", "Ann 2 1 1"]);
    }

    #[test]
    fn the_periods_hold_every_game_once_and_in_order() {
        for count in 1..30 {
            let names = |number| if number < count / 2 { "Ann bot!" } else { "Ann! bot" };
            let cards: Vec<_> = (0..count).map(|it| card(Game::Hog, names(it), false)).collect();
            let periods = &players(&cards)[0].periods;
            assert_eq!(periods.len(), count.min(PERIODS));
            assert_eq!(periods.iter().map(|it| it.played as usize).sum::<usize>(), count);
            assert!(periods.is_sorted_by(|old, new| old.luck <= new.luck && old.until < new.until));
        }
    }

    #[test]
    fn a_cached_name_that_is_unsafe_to_print_is_not_read() {
        let json = serde_json::to_string(&card(Game::Hog, "Ann! Ben", false)).unwrap();
        assert!(serde_json::from_str::<Scorecard>(&json).is_ok());
        assert!(serde_json::from_str::<Scorecard>(&json.replace("Ben", r"\u001b")).is_err());
    }
}

//! What is known of a saved game without checking its record.

use std::{net::SocketAddr, path::PathBuf};

use serde::{Deserialize, Serialize};

use crate::bot::Level;
use crate::dice::Hash;
use crate::game::{Game, Rules};
use crate::limits::SHORTEST_ID;
use crate::log::{Key, Log, Owner, Terms};
use crate::phrase::Phrase;
use crate::text::{Form, normalize};
use crate::words::Language;

/// The ending of a record's file name.
pub const RECORD_EXTENSION: &str = "fairroll";
pub const NOTE_VERSION: u16 = 1;

/// The name has the node's key in it, since two nodes of one table may share a folder.
pub fn record_name(table: Hash, node: Key) -> String {
    format!("{table:.12}-{node:?}.{RECORD_EXTENSION}")
}

/// A game in the data folder.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SavedGame {
    /// The table's id.
    pub id: String,
    /// Names this copy of the game to `resume`, even if two nodes of the table share the folder.
    pub handle: String,
    pub game: Game,
    pub table: String,
    /// The game and its rules in words: "Ludo, classic, teams".
    pub title: Phrase,
    pub players: Vec<String>,
    /// For each of `players`, its level if it is a bot.
    pub bots: Vec<Option<Level>>,
    pub status: SavedStatus,
    pub winner: Option<String>,
    /// The winner and its partner.
    pub winners: Vec<String>,
    /// How it ended or stands, in words: "Ann and Cy won".
    pub result: Phrase,
    /// The length of a finished game.
    pub rolls: Option<u32>,
    /// Whether a player who did not win never signed the end.
    pub claim: bool,
    pub own_copy: bool,
    /// Whether this copy has a member's key.
    pub took_part: bool,
    /// When it was last played, in seconds since 1970.
    pub played: u64,
    #[serde(serialize_with = "crate::text::lossy_path")]
    #[cfg_attr(test, ts(type = "string"))]
    pub record: PathBuf,
}

impl SavedGame {
    /// `None` if the record's name can't be a handle.
    pub fn new(note: Note, record: PathBuf, played: u64, took_part: bool) -> Option<Self> {
        let Note { id, game, table, players, status, winner, own_copy, claim, rolls, .. } = note;
        let winners = match &winner {
            None => Vec::new(),
            // The first release had no teams, and wrote the winner alone.
            Some(winner) if note.winners.is_empty() => vec![winner.clone()],
            Some(_) => note.winners,
        };
        let mut bots = note.bots;
        bots.resize(players.len(), None);
        let is_bot = |name| players.iter().zip(&bots).any(|(it, bot)| it == name && bot.is_some());
        let named = winners.iter().map(|it| {
            if is_bot(it) { phrase!("saved-bot", name = it) } else { Phrase::verbatim(it) }
        });
        let who = Phrase::list(named);
        let result = match status {
            SavedStatus::Finished if own_copy => phrase!("saved-own-copy"),
            SavedStatus::Finished if winners.is_empty() => phrase!("saved-no-winner"),
            SavedStatus::Finished if claim => phrase!("saved-claim", who),
            SavedStatus::Finished => phrase!("saved-won", who),
            SavedStatus::Unfinished => phrase!("saved-unfinished"),
            SavedStatus::Left => phrase!("saved-left"),
            SavedStatus::Dropped => phrase!("saved-dropped"),
            SavedStatus::Watched => phrase!("saved-watched"),
        };
        Some(Self {
            id,
            handle: record.file_stem()?.to_str()?.to_owned(),
            game,
            table,
            title: note.rules.map_or_else(|| game.title(), |it| it.title()),
            players,
            bots,
            status,
            winner,
            winners,
            result,
            rolls,
            claim,
            own_copy,
            took_part,
            played,
            record,
        })
    }

    /// "Ann, Ben and 2 expert bots".
    pub fn company(&self) -> Phrase {
        let people = self.players.iter().zip(&self.bots).filter(|(_, bot)| bot.is_none());
        let mut company: Vec<_> = people.map(|(name, _)| Phrase::verbatim(name)).collect();
        for level in Level::ALL {
            let bots = self.bots.iter().filter(|&&bot| bot == Some(level)).count();
            if bots > 0 {
                company.push(phrase!("saved-bots", count = bots, level = level.label()));
            }
        }
        Phrase::List(company)
    }

    /// The whole game in one line. `now` is in seconds since 1970.
    pub fn describe(&self, now: u64) -> Phrase {
        let (title, company, result, when) =
            (&self.title, self.company(), &self.result, self.age(now));
        match self.rolls {
            Some(rolls) => phrase!("saved-line-with-length", title, company, result, rolls, when),
            None => phrase!("saved-line", title, company, result, when),
        }
    }

    /// "2 days ago".
    pub fn age(&self, now: u64) -> Phrase {
        ago(now.saturating_sub(self.played))
    }

    /// Whether it has every word of a search, in any case and with or without accents. A word may
    /// be part of a name, the rules or the result, in English or in `language`, or begin the id. A
    /// name before "won" must have won.
    pub fn matches(&self, search: &str, language: Language) -> bool {
        let (search, players) = (fold(search), fold(&self.players.join(" ")));
        let about = Phrase::paragraph([&self.title, &self.company(), &self.result]);
        let told = fold(&format!("{} {players} {about} {}", self.table, language.say(&about)));
        let words: Vec<&str> = search.split([' ', ',']).filter(|it| !it.is_empty()).collect();
        words.iter().enumerate().all(|(at, word)| {
            if words.get(at + 1) == Some(&"won") && players.contains(word) {
                return fold(&self.winners.join(" ")).contains(word);
            }
            told.contains(word) || self.has_id(word)
        })
    }

    /// Whether this is the start of its id or of its handle, and long enough to be meant as one.
    pub fn has_id(&self, typed: &str) -> bool {
        let id = typed.trim().to_lowercase();
        id.len() >= SHORTEST_ID && (self.id.starts_with(&id) || self.handle.starts_with(&id))
    }
}

/// Lower case, with no accents on Latin, Greek or Cyrillic letters.
fn fold(text: &str) -> String {
    let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
    normalize(text, Form::Nfkd)
        .chars()
        .filter(|it| !is_accent(it))
        .flat_map(char::to_lowercase)
        .collect()
}

fn ago(seconds: u64) -> Phrase {
    match seconds {
        0..60 => phrase!("ago-now"),
        60..3_600 => phrase!("ago-minutes", count = seconds / 60),
        3_600..86_400 => phrase!("ago-hours", count = seconds / 3_600),
        _ => phrase!("ago-days", count = seconds / 86_400),
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum SavedStatus {
    /// It can be resumed.
    Unfinished,
    Finished,
    /// This node left it for good.
    Left,
    /// The others went on without this node.
    Dropped,
    /// This node watched it, and did not see the end.
    Watched,
}

/// A small summary beside each record, so that a thousand games can be listed without checking any.
/// The fields with defaults are those that a note of the first release may lack.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub version: u16,
    pub id: String,
    pub game: Game,
    pub table: String,
    pub players: Vec<String>,
    pub status: SavedStatus,
    pub winner: Option<String>,
    /// The winner and its partner. It means nothing without a `winner`.
    #[serde(default)]
    pub winners: Vec<String>,
    #[serde(default)]
    pub rules: Option<Rules>,
    #[serde(default)]
    pub bots: Vec<Option<Level>>,
    /// A note is not written at each roll, so only a finished game has its length.
    #[serde(default)]
    pub rolls: Option<u32>,
    #[serde(default)]
    pub claim: bool,
    /// Whether this node played on alone after the others may have gone on without it.
    #[serde(default)]
    pub own_copy: bool,
    /// The port on which the others knew this node.
    pub port: Option<u16>,
    /// Whether the player asked the router for that port, which a resumed game then does again.
    #[serde(default)]
    pub internet: bool,
    /// Where each member was last seen, for a network on which mDNS does not work.
    pub addresses: Vec<Vec<SocketAddr>>,
    /// In a browser: the link by which it reached the table.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
}

impl Note {
    /// `status` holds unless the log is finished.
    pub fn new(log: &Log, status: SavedStatus) -> Self {
        let (genesis, cursor) = (log.genesis(), log.cursor());
        let players = genesis.names().to_vec();
        let (mut status, mut winner, mut winners, mut rolls) = (status, None, Vec::new(), None);
        if let (true, Some(order)) = (cursor.is_finished(), cursor.order()) {
            let name = |seat: usize| players[usize::from(order[seat])].clone();
            winner = cursor.state.winner().map(name);
            winners = cursor.state.winners().into_iter().map(name).collect();
            (status, rolls) = (SavedStatus::Finished, Some(cursor.rolls()));
        }
        Self {
            version: NOTE_VERSION,
            id: genesis.id().to_string(),
            game: genesis.terms().rules.game(),
            table: genesis.terms().name.to_string(),
            players,
            status,
            winner,
            winners,
            rules: Some(genesis.terms().rules),
            bots: bots(genesis.terms()),
            rolls,
            claim: log.is_claim(),
            own_copy: false,
            port: None,
            internet: false,
            addresses: Vec::new(),
            link: None,
        }
    }

    /// Adds what a note of the first release lacks, as far as the terms tell it.
    pub fn complete(&mut self, terms: &Terms) {
        (self.rules, self.bots) = (Some(terms.rules), bots(terms));
    }
}

fn bots(terms: &Terms) -> Vec<Option<Level>> {
    let levels = terms.players.iter().map(|player| match player.owner {
        Owner::Bot(level) => Some(level),
        Owner::Member(_) => None,
    });
    levels.collect()
}

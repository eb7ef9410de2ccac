//! A saved game as a list shows it, and the note that spares the list from reading its record.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::base::address::Address;
use crate::base::limits::SHORTEST_ID;
use crate::base::phrase::Phrase;
use crate::bot::Level;
use crate::game::{Game, Rules};
use crate::protocol::dice::Hash;
use crate::protocol::log::{Key, Log, MemberId, Owner, Terms};

/// The ending of a record's file name.
pub const RECORD_EXTENSION: &str = "fairroll";
pub const NOTE_VERSION: u16 = 1;
/// The year 10000, in seconds since 1970. No calendar shows a later date, whatever an opener says.
const LAST_DATE: u64 = 253_402_300_800;

/// The name has the node's key in it, since two nodes of one table may share a folder.
pub fn record_name(table: Hash, node: Key) -> String {
    format!("{table:.12}-{node:?}.{RECORD_EXTENSION}")
}

/// For each player, whether it plays on this member's node.
pub fn players_on(terms: &Terms, member: MemberId) -> Vec<bool> {
    terms.players.iter().map(|player| player.owner == Owner::Member(member)).collect()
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
    /// The players in words: "Ann, Ben and 2 expert bots".
    pub company: Phrase,
    /// For each of `players`, its level if it is a bot.
    pub bots: Vec<Option<Level>>,
    /// For each of `players`, whether it played on the node that wrote this copy.
    pub mine: Vec<bool>,
    pub status: SavedStatus,
    pub winner: Option<String>,
    /// The winner and its partner.
    pub winners: Vec<String>,
    /// Those who did not win, and had gone or given up by the end.
    pub left: Vec<String>,
    /// How it ended or stands, in words: "Ann and Cy won".
    pub result: Phrase,
    /// The length of a finished game.
    pub rolls: Option<u32>,
    /// Whether this is the game's result.
    pub counts: bool,
    /// Whether an older version finished it with too few players for the result to count.
    pub claim: bool,
    #[serde(rename = "own_copy")]
    pub side_game: bool,
    /// Whether this copy has a member's key.
    pub took_part: bool,
    /// Whether it is another computer's copy of a game in which this one has its own seat.
    pub elsewhere: bool,
    /// When it began, in seconds since 1970. An older record does not say, so its last write stands in.
    pub played: u64,
    #[serde(serialize_with = "crate::base::text::lossy_path")]
    #[cfg_attr(test, ts(type = "string"))]
    pub record: PathBuf,
    /// The bytes in the record.
    #[serde(skip)]
    pub length: u64,
    /// When this copy was last played, in milliseconds since 1970.
    #[serde(skip)]
    pub touched: u64,
    #[serde(skip)]
    pub played_on: Computer,
    /// For a side game, the id of the game that it left.
    #[serde(skip)]
    pub origin: Option<String>,
}

/// What the files of a game say, apart from its note.
#[derive(Debug, Clone, Default)]
pub struct SavedFiles {
    pub record: PathBuf,
    pub length: u64,
    /// When the record was last written or copied, in milliseconds since 1970.
    pub modified: u64,
    pub has_key: bool,
    pub played_on: Computer,
}

/// Where a copy was last played, in a folder that may be synced or copied.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Computer {
    This,
    Another,
    #[default]
    Unknown,
}

/// The titles that a list has needed so far. Finding one takes longer than reading a note.
#[derive(Default)]
pub struct Titles(Vec<(Rules, Phrase)>);

impl Titles {
    fn of(&mut self, rules: Rules) -> Phrase {
        if let Some((_, title)) = self.0.iter().find(|(known, _)| *known == rules) {
            return title.clone();
        }
        let title = rules.title();
        self.0.push((rules, title.clone()));
        title
    }
}

impl SavedGame {
    /// `None` if the record's name can't be a handle.
    pub fn new(mut note: Note, files: SavedFiles, titles: &mut Titles) -> Option<Self> {
        note.bots.resize(note.players.len(), None);
        note.mine.resize(note.players.len(), false);
        let touched = note.touched.unwrap_or(files.modified);
        let played = note.date.filter(|&date| date < LAST_DATE).unwrap_or(touched / 1000);
        let pointed_out = if note.has_namesakes { &note.mine[..] } else { &[] };
        Some(Self {
            handle: files.record.file_stem()?.to_str()?.to_owned(),
            title: note.rules.map_or_else(|| note.game.title(), |rules| titles.of(rules)),
            result: note.result(),
            company: company(&note.players, &note.bots, pointed_out),
            claim: note.status == SavedStatus::Finished && !note.counts && note.origin.is_none(),
            side_game: note.origin.is_some(),
            id: note.id,
            game: note.game,
            table: note.table,
            players: note.players,
            bots: note.bots,
            mine: note.mine,
            status: note.status,
            winner: note.winner,
            winners: note.winners,
            left: note.left,
            rolls: note.rolls,
            counts: note.counts,
            took_part: files.has_key,
            elsewhere: false,
            played: played.min(LAST_DATE),
            record: files.record,
            length: files.length,
            touched,
            played_on: files.played_on,
            origin: note.origin,
        })
    }

    /// The names of those who played on the node that wrote this copy.
    pub fn own_players(&self) -> Vec<&str> {
        let players = self.players.iter().zip(&self.mine);
        players.filter(|&(_, &mine)| mine).map(|(name, _)| name.as_str()).collect()
    }

    /// Makes `company` say whose copy this is.
    pub fn point_out_mine(&mut self) {
        self.company = company(&self.players, &self.bots, &self.mine);
    }

    pub fn mark_elsewhere(&mut self) {
        self.elsewhere = true;
        self.result = phrase!("saved-elsewhere", result = &self.result);
    }

    /// Whether a player may be offered to go back to it.
    pub fn is_waiting(&self) -> bool {
        self.status == SavedStatus::Unfinished && !self.elsewhere
    }

    /// The whole game in one line. `now` is in seconds since 1970.
    pub fn describe(&self, now: u64) -> Phrase {
        let title = &self.title;
        let company = &self.company;
        let result = &self.result;
        let when = self.age(now);
        match self.rolls {
            Some(rolls) => phrase!("saved-line-with-length", title, company, result, rolls, when),
            None => phrase!("saved-line", title, company, result, when),
        }
    }

    /// "2 days ago".
    pub fn age(&self, now: u64) -> Phrase {
        ago(now.saturating_sub(self.played))
    }

    /// Whether this is the start of its id or of its handle, and long enough to be meant as one.
    pub fn has_id(&self, typed: &str) -> bool {
        let id = typed.trim().to_lowercase();
        id.len() >= SHORTEST_ID && (self.id.starts_with(&id) || self.handle.starts_with(&id))
    }
}

/// "Ann (you), Ben and 2 expert bots". `pointed_out` says who is "you", and may be empty.
fn company(players: &[String], bots: &[Option<Level>], pointed_out: &[bool]) -> Phrase {
    let people = (0..players.len()).filter(|&player| bots[player].is_none());
    let named = people.map(|player| match pointed_out.get(player) {
        Some(true) => phrase!("saved-you", name = &players[player]),
        _ => Phrase::verbatim(&players[player]),
    });
    let mut company: Vec<_> = named.collect();
    for level in Level::ALL {
        let count = bots.iter().filter(|&&bot| bot == Some(level)).count();
        if count > 0 {
            company.push(phrase!("saved-bots", count, level = level.label()));
        }
    }
    Phrase::List(company)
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
    /// The others have put this node out of it.
    Dropped,
    /// The copy is no member's, and stops before the end.
    Watched,
}

/// A small summary beside each record, so that a thousand games can be listed without checking any,
/// and a few hints for going back to the game. The fields with defaults are those that a note of an
/// earlier release may lack.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub version: u16,
    /// The bytes in the record that the summary is true of. With any other, it is made again.
    pub length: Option<u64>,
    pub id: String,
    pub game: Game,
    pub table: String,
    pub players: Vec<String>,
    #[serde(default)]
    pub bots: Vec<Option<Level>>,
    #[serde(default)]
    pub mine: Vec<bool>,
    /// Whether two players gave one name.
    #[serde(default)]
    pub has_namesakes: bool,
    pub rules: Option<Rules>,
    pub date: Option<u64>,
    /// For a side game, the id of the game that it left.
    pub origin: Option<String>,
    pub status: SavedStatus,
    pub winner: Option<String>,
    /// The winner and its partner.
    #[serde(default)]
    pub winners: Vec<String>,
    #[serde(default)]
    pub left: Vec<String>,
    /// The length of a finished game.
    pub rolls: Option<u32>,
    #[serde(default)]
    pub counts: bool,

    /// When the game was last played, in milliseconds since 1970. Unlike a file's time, it survives
    /// being copied.
    pub touched: Option<u64>,
    /// The mark of the computer that played it last.
    pub computer: Option<String>,
    /// The port on which the others knew this node.
    pub port: Option<u16>,
    /// Whether the player asked the router for that port, which a resumed game then does again.
    #[serde(default)]
    pub internet: bool,
    /// Whether a program played one of this node's seats, which the record takes for a person's.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub had_program: bool,
    /// Where each member was last seen, for a network on which mDNS does not work.
    pub addresses: Vec<Vec<Address>>,
    /// The way to the table through a gateway: a link or an invite.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
}

impl Note {
    /// `status` holds unless the log is finished.
    pub fn new(log: &Log, status: SavedStatus) -> Self {
        let genesis = log.genesis();
        let terms = genesis.terms();
        let given = terms.players.iter().map(|player| player.name.as_str());
        let mut note = Self {
            version: NOTE_VERSION,
            length: None,
            id: genesis.id().to_string(),
            game: terms.rules.game(),
            table: terms.name.to_string(),
            players: genesis.names().to_vec(),
            bots: bots(terms),
            mine: Vec::new(),
            has_namesakes: !given.eq(genesis.names()),
            rules: Some(terms.rules),
            date: terms.date(),
            origin: terms.origin_id().map(|id| id.to_string()),
            status,
            winner: None,
            winners: Vec::new(),
            left: Vec::new(),
            rolls: None,
            counts: log.counts(),
            touched: None,
            computer: None,
            port: None,
            internet: false,
            had_program: false,
            addresses: Vec::new(),
            link: None,
        };
        if log.cursor().is_finished() {
            note.finish(log);
        }
        note
    }

    fn finish(&mut self, log: &Log) {
        let cursor = log.cursor();
        self.status = SavedStatus::Finished;
        self.rolls = Some(cursor.rolls());
        let Some(order) = cursor.order() else { return };
        let name = |seat: usize| self.players[usize::from(order[seat])].clone();
        let winners = cursor.state.winners();
        let absent = cursor.seats_of(log.genesis(), cursor.absent());
        let left = (0..order.len())
            .filter(|seat| !winners.contains(seat))
            .filter(|&seat| cursor.state.has_forfeited(seat) || absent.contains(&seat));
        self.left = left.map(name).collect();
        self.winner = cursor.state.winner().map(name);
        self.winners = winners.into_iter().map(name).collect();
    }

    /// This summary, with what `earlier` knew and no record says.
    pub fn with_hints_of(self, earlier: Self) -> Self {
        let Self { touched, computer, port, internet, had_program, addresses, link, .. } = earlier;
        Self { touched, computer, port, internet, had_program, addresses, link, ..self }
    }

    /// How the game ended or stands.
    fn result(&self) -> Phrase {
        let result = match self.status {
            SavedStatus::Finished => self.ending(),
            SavedStatus::Unfinished => phrase!("saved-unfinished"),
            SavedStatus::Left => phrase!("saved-left"),
            SavedStatus::Dropped => phrase!("saved-dropped"),
            SavedStatus::Watched => phrase!("saved-watched"),
        };
        if self.origin.is_some() {
            phrase!("saved-side-game", result)
        } else if self.status == SavedStatus::Finished && !self.counts {
            phrase!("saved-does-not-count", result)
        } else {
            result
        }
    }

    /// Who won, and who left.
    fn ending(&self) -> Phrase {
        let list = |names: &[String]| Phrase::list(names.iter().map(|name| self.label(name)));
        let result = if self.winners.is_empty() {
            phrase!("saved-no-winner")
        } else {
            phrase!("saved-won", who = list(&self.winners))
        };
        if self.left.is_empty() {
            return result;
        }
        phrase!("saved-and-left", result, who = list(&self.left))
    }

    fn label(&self, name: &str) -> Phrase {
        match self.players.iter().position(|player| player == name) {
            Some(player) if self.bots[player].is_some() => phrase!("saved-bot", name),
            Some(player) if self.has_namesakes && self.mine[player] => phrase!("saved-you", name),
            _ => Phrase::verbatim(name),
        }
    }
}

fn bots(terms: &Terms) -> Vec<Option<Level>> {
    let levels = terms.players.iter().map(|player| match player.owner {
        Owner::Bot(level) => Some(level),
        Owner::Member(_) => None,
    });
    levels.collect()
}

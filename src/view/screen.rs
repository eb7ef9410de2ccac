//! The whole of what one node's screens show at an instant. All of its text is safe to print.

use std::{path::PathBuf, sync::Arc, time::Duration};

use serde::Serialize;

use super::{Colour, DiceReport, Finale, Picture, Prompt, RollCheck};
use crate::base::failure::Failure;
use crate::base::limits::MAX_SEATS;
use crate::base::phrase::Phrase;
use crate::bot::Level;
use crate::game::{Game, OptionKind, Rules, Seat};
pub use crate::protocol::log::Absent;
pub use crate::protocol::table::lobby::Consent;
pub use crate::view::saved::{SavedGame, SavedStatus};

/// A node's view of its table.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct View {
    pub stage: Stage,
    /// How others reach the table. A game on one machine has none.
    #[serde(rename = "door")]
    pub invitation: Option<Invitation>,
    pub chat: Vec<ChatLine>,
    /// Something that stays true until it is mended, such as a full disk, with what to do.
    pub notice: Option<Phrase>,
}

impl View {
    pub fn game(&self) -> Option<&GameView> {
        match &self.stage {
            Stage::Game(game) => Some(game),
            _ => None,
        }
    }

    /// The lobby of the first game, or of the one after a game that is over.
    pub fn next_lobby(&self) -> Option<&LobbyView> {
        match &self.stage {
            Stage::Lobby(lobby) => Some(lobby),
            _ => self.game()?.outcome.as_ref()?.next.as_ref(),
        }
    }

    /// How many can sit in that lobby. Between two games a table grows with those who come.
    pub fn capacity(&self) -> usize {
        if let Stage::Lobby(lobby) = &self.stage { lobby.seats } else { MAX_SEATS }
    }
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[allow(clippy::large_enum_variant, reason = "a view has one, and is shared")]
pub enum Stage {
    /// Looking for the table, or for the other members. `doing` says which.
    Connecting {
        doing: Phrase,
    },
    Lobby(LobbyView),
    /// A game, running or over.
    Game(Box<GameView>),
    /// The session has ended, and sends nothing more.
    Closed {
        failure: Option<Failure>,
    },
}

impl Default for Stage {
    fn default() -> Self {
        Self::Connecting { doing: phrase!("doing-starting") }
    }
}

/// How a friend gets to this table. A browser knows no invite and no command, and leaves them empty.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Invitation {
    pub name: String,
    pub port: u16,
    pub invite: String,
    /// The words of a private table.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<String>,
    /// What a friend on the same network types.
    pub command: String,
    /// What a phone opens to sit down as a member, if this node lets browsers in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub link: Option<String>,
    /// Whether it also works from beyond the local network.
    #[serde(rename = "distant")]
    pub is_distant: bool,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ChatLine {
    pub from: String,
    pub text: String,
    pub mine: bool,
}

/// The rules in force, in words.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RulesView {
    pub game: Game,
    /// "Ludo, star, play on for places".
    pub title: Phrase,
    /// The rules in a line.
    pub about: Phrase,
    /// A sentence for each rule.
    pub lines: Vec<Phrase>,
    /// `preset`, and every option by name: a number, or true or false for a switch.
    pub options: serde_json::Map<String, serde_json::Value>,
}

impl RulesView {
    pub fn new(rules: Rules) -> Self {
        let game = rules.game();
        let (preset, _) = rules.summary();
        let mut options = serde_json::Map::from_iter([("preset".to_owned(), preset.name.into())]);
        for spec in game.options() {
            let value = rules.value(spec.name);
            let is_switch = spec.kind == OptionKind::Switch;
            let value = if is_switch { (value != 0).into() } else { value.into() };
            options.insert(spec.name.to_owned(), value);
        }
        Self { game, title: rules.title(), about: rules.about(), lines: rules.describe(), options }
    }
}

/// A table that has not started.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LobbyView {
    pub name: String,
    pub rules: RulesView,
    pub seats: usize,
    pub hints: bool,
    /// Everyone who is in, bots last.
    pub players: Vec<LobbyPlayer>,
    /// Whether this node opened the table, and so may turn people away.
    pub opener: bool,
    /// This node's answer. A spectator has none.
    pub consent: Option<Consent>,
    /// What the table does about those who are slow or gone, a sentence each.
    pub policy: Vec<Phrase>,
    #[serde(skip)]
    pub game: NextGame,
}

/// What the opener of a lobby can change.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct NextGame {
    pub rules: Rules,
    pub bots: Vec<Level>,
    pub hints: bool,
    pub absent: Absent,
    pub clock: Option<Duration>,
}

/// A table's policy in words. Nobody is absent from a game that is not `shared` between computers.
pub fn policy_text(absent: Absent, clock: Option<Duration>, shared: bool) -> Vec<Phrase> {
    let absent = match absent {
        Absent::StandIn => phrase!("policy-stand-in"),
        Absent::Forfeit => phrase!("policy-forfeit"),
    };
    let clock =
        clock.map(|clock| phrase!("policy-clock", seconds = clock.as_secs_f64().to_string()));
    shared.then_some(absent).into_iter().chain(clock).collect()
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LobbyPlayer {
    pub name: String,
    /// The number of the player's node, for [`super::Intent::TurnAway`]. A bot has none.
    pub party: Option<u32>,
    /// The colour that the player has chosen. Opposite colours are partners.
    pub colour: Option<Colour>,
    pub bot: Option<Level>,
    /// The player's place in this node's list of players, if it is one of them.
    pub local: Option<usize>,
    /// Whether this is a person whose computer was not in the game before, if there was one.
    pub is_newcomer: bool,
    pub consent: Consent,
}

/// A game, running or over.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameView {
    pub id: String,
    #[serde(serialize_with = "crate::base::text::lossy_path")]
    #[cfg_attr(test, ts(type = "string"))]
    pub record: PathBuf,
    pub rules: Arc<RulesView>,
    /// In the order of play.
    pub seats: Vec<SeatView>,
    pub picture: Picture,
    /// What one of this node's seats must choose now.
    pub prompt: Option<Prompt>,
    /// A choice that can still be taken back. `picture` and `prompt` are those that follow it.
    pub tentative: Option<Tentative>,
    /// Whom the table waits for, when that is someone on another node.
    pub waiting: Option<Waiting>,
    pub outcome: Option<GameOutcome>,
    /// Whether the table allows [`super::Intent::Hint`].
    pub hints: bool,
    pub spectating: bool,
    /// Whether the others have gone on without this node, and its seats are forfeit.
    pub dropped: bool,
    /// Whether this is a side game, which counts for nobody.
    pub side_game: bool,
    /// Whether [`super::Intent::Pause`] lets the others finish without this node, in a game that counts.
    pub closing_concedes: bool,
    /// How the latest roll was checked.
    pub check: Option<Arc<RollCheck>>,
    /// The dice so far, against the odds.
    pub dice: Arc<DiceReport>,
    /// Who trusts whom at this table, a sentence each: those who share a node trust it.
    pub trust: Vec<Phrase>,
    /// The time of the decision that is open, if there is a clock or it has taken long.
    pub timer: Option<Timer>,
    /// Whether the table plays on after [`super::Intent::Goodbye`].
    pub stand_ins: bool,
    /// Whether every person is away, so that no stand-in plays.
    pub deserted: bool,
    pub can_nudge: bool,
    /// Whether someone waits for [`super::Intent::LetIn`].
    pub knocking: bool,
}

/// A move or a hold that has been shown on this node, and is not signed yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tentative {
    /// The prompt that it answered.
    pub prompt: u64,
    pub seat: Seat,
    /// Whether its time is up, and it lasts only until the next player acts.
    pub awaits_next: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Timer {
    pub seat: Seat,
    /// The seconds left of `limit`, or those waited if the table has no clock.
    pub seconds: u32,
    pub limit: Option<u32>,
    /// Whether the time is nearly up.
    pub urgent: bool,
}

impl GameView {
    /// Whether this node has a seat that it could pause and come back to.
    pub fn can_resume(&self) -> bool {
        self.outcome.is_none() && !self.spectating && !self.dropped
    }

    /// Whether this node is at the table with no seat: it shows the game, and passes messages on.
    pub fn is_board(&self) -> bool {
        !self.spectating && self.seats.iter().all(|seat| seat.local.is_none())
    }

    /// Whether the seat still has turns to come.
    pub fn is_in_play(&self, seat: Seat) -> bool {
        let Picture { turn, places, out, .. } = &self.picture;
        turn.is_some() && !out.contains(&seat) && !places.contains(&seat)
    }

    /// Whether [`super::Intent::GoOn`] would leave this game for a side game.
    pub fn goes_on_aside(&self) -> bool {
        !self.side_game && self.waiting.as_ref().is_some_and(|waiting| !waiting.counts)
    }

    pub fn offers_seat(&self) -> bool {
        self.waiting.as_ref().is_some_and(|waiting| waiting.offers_seat)
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatView {
    /// Different from every other seat's.
    pub name: String,
    pub colour: Colour,
    pub bot: Option<Level>,
    /// The player's place in this node's list of players, if it is one of them.
    pub local: Option<usize>,
    /// False while the seat's node is not heard from.
    pub present: bool,
    /// Whether a stand-in plays it.
    pub away: bool,
    /// Games won at this table, rematches included.
    pub wins: u32,
    /// Whether another program plays it on this computer. No page has such a seat.
    #[serde(skip)]
    pub is_program: bool,
}

impl SeatView {
    /// Whether a bot or a program plays it.
    pub fn is_computer(&self) -> bool {
        self.bot.is_some() || self.is_program
    }
}

/// Who holds the game up.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Waiting {
    pub seats: Vec<Seat>,
    /// "Waiting for Ben to choose", or "Ben has not answered for a while".
    pub text: Phrase,
    /// Whether [`super::Intent::GoOn`] is on offer. Waiting longer needs no intent.
    pub can_go_on: bool,
    /// Whether this node has agreed to go on, and waits for the others to agree.
    pub agreed: bool,
    /// Whether the game would still count after going on. If not, that begins a side game.
    pub counts: bool,
    /// Whether the player is offered their seat in the game. [`super::Intent::Back`] takes it.
    pub offers_seat: bool,
}

impl Waiting {
    /// One about which there is nothing to decide.
    pub fn new(seats: Vec<Seat>, text: impl Into<Phrase>) -> Self {
        Self {
            seats,
            text: text.into(),
            can_go_on: false,
            agreed: false,
            counts: true,
            offers_seat: false,
        }
    }
}

/// How a game ended.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameOutcome {
    pub winner: Option<Seat>,
    /// The winner and its partner.
    pub winners: Vec<Seat>,
    /// Whether this is the game's result, and so belongs in the standings.
    pub counts: bool,
    /// "Ann wins!"
    pub text: Phrase,
    pub finale: Finale,
    /// Whether [`super::Intent::Rematch`] is on offer.
    pub can_rematch: bool,
    /// The seats that have asked for a rematch.
    pub rematch: Vec<Seat>,
    /// Whether this node has. Its word lapses if the next game changes.
    pub rematch_asked: bool,
    /// The table as a lobby for the next game.
    pub next: Option<LobbyView>,
    /// What is new in that game, besides its title and its players, a sentence each.
    pub next_changes: Vec<Phrase>,
}

/// A table on this network.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NearbyTable {
    pub name: String,
    pub game: String,
    pub seats: usize,
    pub taken: usize,
    pub private: bool,
    /// A table that has started can be watched and not joined.
    pub started: bool,
    /// Joins or watches exactly this table.
    pub invite: String,
    /// Why this program can't join or watch it, with what to do.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub problem: Option<Phrase>,
}

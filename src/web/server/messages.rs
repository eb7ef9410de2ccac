//! What the page and the server say to each other, as JSON. `page/types.d.ts` is generated from it.

use serde::{Deserialize, Serialize};

use super::{
    catalogue::Catalogue,
    guests::{GuestId, GuestView},
    plan::{PlanForm, PlayerForm, RulesForm},
    screen::{DraftView, NearbyView, TabUpdate, Timing},
    token::AccessToken,
};
use crate::base::phrase::Phrase;
use crate::base::progress::Progress;
use crate::base::text::Name;
use crate::base::words::{self, Language};
use crate::client::{Beat, Edit};
use crate::game::Game;
use crate::store::{Pace, Settings};
use crate::view::{
    ErrorCode, Event, Failure, Intent, Lesson, Replay, Review, RulesView, SavedGame, Standings,
    View,
};

/// A tab's first message.
#[derive(Deserialize)]
pub struct Hello {
    /// From the tab's address.
    pub token: String,
    /// The guest's token that this browser remembers, for a phone that scans the code again.
    pub seat: Option<String>,
    /// The tag of the language that this connection is told everything in. English, if unknown.
    pub language: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum TabRequest {
    /// For the session. The tab's flow decides whose may pass.
    Intent(Intent),
    Guest(GuestRequest),
    Owner(OwnerRequest),
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
pub enum GuestRequest {
    /// Turns the holder of the invitation into a guest.
    Enter {
        name: String,
    },
    Quit,
    /// Whether the tab is out of view, as it is on a phone that has been locked.
    Hidden {
        on: bool,
    },
}

/// Whatever is added here is refused to everyone but the owner.
#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
pub enum OwnerRequest {
    Start {
        plan: PlanForm,
    },
    /// Begins to set up a game, or with `table` one for other computers to join.
    NewDraft {
        game: Game,
        table: bool,
    },
    /// Begins to set up the same game as last time.
    LastDraft,
    /// Begins to change the game that the table plays next.
    ChangeGame,
    /// Changes the draft, and with `start` starts it. The first refusal ends the request.
    Edit {
        edits: Vec<Edit>,
        #[serde(default)]
        start: bool,
    },
    /// Saves the draft's rules as a set of this name. Without `replace`, a name that other rules
    /// have is answered by [`Reply::SetNameTaken`].
    SaveRules {
        name: String,
        #[serde(default)]
        replace: bool,
    },
    /// Forgets the saved set that the draft has picked.
    ForgetRules,
    /// Gives a guest a chair in the draft.
    Seat {
        guest: GuestId,
    },
    /// In the lobby: who plays on this node.
    Players {
        players: Vec<PlayerForm>,
    },
    Rules {
        rules: RulesForm,
    },
    /// Starts or stops the list of nearby tables.
    Nearby {
        on: bool,
    },
    /// The saved games that have these words: the `most` latest, and as many older ones that wait
    /// to be resumed.
    Games {
        #[serde(default)]
        search: String,
        most: Option<usize>,
    },
    /// Deletes a saved game, and lists the rest as `Games` does.
    Delete {
        handle: String,
        search: String,
        most: Option<usize>,
    },
    Standings,
    /// Deals a round of practice. `now` is in seconds since 1970, by the player's own clock.
    Practise {
        now: u64,
    },
    /// The answer to the lesson of this id.
    Practised {
        id: u32,
        is_right: bool,
        now: u64,
    },
    /// Checks a saved game, or with no handle the game on the table.
    Proof {
        handle: Option<String>,
    },
    /// A saved game's handle, or none for the game on the table. In a browser, `picked` is the
    /// handle of the record that the player has last handed to the page.
    Replay {
        handle: Option<String>,
    },
    /// The review of the tab's latest replay.
    Review,
    /// The chances after some of its events.
    Chances {
        from: u32,
        count: u8,
    },
    Settings {
        name: Option<String>,
        pace: Option<Pace>,
        bell: Option<bool>,
        auto_roll: Option<bool>,
        take_back: Option<u8>,
    },
    /// Names the relay for this node's tables, or with none forgets it.
    Relay {
        word: Option<String>,
    },
    /// The QR code of the table's link.
    Qr,
    /// Starts or stops inviting guests. Those who are in stay.
    Invite {
        on: bool,
    },
    /// Hands one of this node's players to a guest, or with none takes it back.
    Hand {
        guest: GuestId,
        player: Option<usize>,
    },
    /// Plays an absent guest's seat at the owner's screen, until the guest is back.
    Cover {
        guest: GuestId,
    },
    /// Answers a phone that has given this guest's name.
    Move {
        guest: GuestId,
        allow: bool,
    },
    Dismiss {
        guest: GuestId,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
#[allow(clippy::large_enum_variant, reason = "each is serialised at once")]
pub enum Reply<'a> {
    /// The first reply to the owner.
    Owner {
        catalogue: Catalogue,
        timing: Timing,
        settings: &'a Settings,
    },
    /// The first reply to the holder of the invitation, who has yet to give a name.
    Visitor {
        host: Option<&'a Name>,
    },
    /// The first reply to a guest.
    Guest {
        host: Option<&'a Name>,
        name: &'a Name,
        token: &'a AccessToken,
        pace: Pace,
        timing: Timing,
    },
    /// `mine` are the places in this node's list of players that the tab plays.
    Update {
        events: Vec<Event>,
        view: Box<View>,
        mine: Vec<usize>,
        screen: TabUpdate,
    },
    /// There is no session, or no longer one.
    Idle {
        failure: Option<Failure>,
        /// Whether the latest session left a game to come back to.
        paused: bool,
        /// For the owner, if the others may finish that game meanwhile.
        warning: Option<Phrase>,
    },
    Draft {
        draft: DraftView,
    },
    /// What "the same as last time" would play, with the guests who are here now.
    LastGame {
        title: Option<Phrase>,
    },
    /// The draft's rules were not saved, because others have the name.
    SetNameTaken {
        name: Name,
    },
    /// What was asked for has been done.
    Done {
        message: Phrase,
    },
    /// The draft has been put to the table as its next game.
    Changed,
    /// The tab's line of chat has been sent.
    Said,
    Settings {
        settings: &'a Settings,
    },
    /// To guests, whose screens then keep time with the owner's.
    Pace {
        pace: Pace,
    },
    Guests {
        addresses: Vec<AddressView>,
        guests: Vec<GuestView>,
    },
    Qr {
        link: String,
        rows: Vec<String>,
    },
    Rules {
        rules: RulesView,
    },
    Nearby {
        tables: Vec<NearbyView>,
    },
    Games {
        games: Vec<SavedGame>,
        search: String,
    },
    Standings {
        standings: Standings,
        /// Why some games do not count.
        notes: Vec<Phrase>,
    },
    Proof {
        lines: Vec<Phrase>,
        file_name: String,
        /// The record, in Base64.
        record: String,
    },
    Replay {
        replay: &'a Replay,
        /// By event.
        beats: Vec<Vec<Beat>>,
    },
    Review {
        review: Review,
        /// Everyone's mistakes.
        lessons: Vec<Lesson>,
    },
    /// Each seat's chance of winning after each event of the replay from this one on, in hundredths.
    Chances {
        from: u32,
        chances: Vec<Vec<u8>>,
    },
    Practice {
        lessons: Vec<Lesson>,
    },
    /// How far the work for an answer has come.
    Progress {
        progress: Progress,
    },
    Refused(Failure),
    Beat,
    /// The last reply. The tab should not connect again.
    Bye {
        message: Phrase,
    },
}

/// One address that a phone can open.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AddressView {
    /// The interface and its address, or the proxy's name.
    pub label: String,
    pub url: String,
    /// Whether it leads to the site, where a phone is a member and needs an open seat.
    pub is_for_members: bool,
    /// The rows of the QR code, with `1` for a dark square. An address too long for one has none.
    pub qr: Vec<String>,
}

impl Reply<'_> {
    pub fn encode(&self, language: Language) -> String {
        words::serialize_in(language, self).unwrap_or_else(|cause| {
            let message = phrase!("notice-cannot-send", cause = cause.to_string());
            Self::Refused(Failure::new(ErrorCode::Storage, message)).encode(language)
        })
    }
}

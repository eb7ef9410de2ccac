//! The message for everything in `client`. Each arm is one whole message with its arguments.

use std::fmt::{self, Display, Formatter};

use super::{Action, Notice, Reach, Refusal, ScreenStatus, TableFlow};
use crate::base::limits::{CHAT_BYTES, MAX_SEATS};
use crate::base::phrase::{Argument, Phrase};

use crate::view::GameView;

pub fn long_game(count: usize) -> Phrase {
    phrase!("featured-long-game", count)
}

impl Argument for Refusal {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Name(error) => Phrase::sentence(error),
            Self::Rules(error) => Phrase::sentence(error),
            Self::OutOfReach(why) => Phrase::sentence(why),
            Self::NobodyHere => phrase!("refusal-nobody-here"),
            Self::TooFewPlayers { least } => {
                phrase!("refusal-too-few-players", least)
            }
            Self::NoFreeSeat => {
                phrase!("refusal-no-free-seat", max_seats = MAX_SEATS)
            }
            Self::AlreadyDone => phrase!("refusal-already-done"),
            Self::NotReady => phrase!("refusal-not-ready"),
            Self::NotStarted => phrase!("refusal-not-started"),
            Self::AlreadyStarted => phrase!("refusal-already-started"),
            Self::OnlyWatching => phrase!("refusal-only-watching"),
            Self::OpenerOnly => phrase!("refusal-opener-only"),
            Self::NobodyHasJoined => phrase!("refusal-nobody-has-joined"),
            Self::TooFewToStart { least } => {
                phrase!("refusal-too-few-to-start", least)
            }
            Self::NotYourTurn => phrase!("refusal-not-your-turn"),
            Self::RollFirst => phrase!("refusal-roll-first"),
            Self::NotAChoice => phrase!("refusal-not-a-choice"),
            Self::Stuck { token, why } => {
                phrase!("refusal-stuck", token = token + 1, why)
            }
            Self::TooLate => phrase!("refusal-too-late"),
            Self::HintsOff => phrase!("refusal-hints-off"),
            Self::NobodyIsLate => phrase!("refusal-nobody-is-late"),
            Self::NoSeat => phrase!("refusal-has-no-seat"),
            Self::NotYourSeat => phrase!("refusal-not-your-seat"),
            Self::OutOfPlay => phrase!("refusal-out-of-play"),
            Self::NoSeatOnOffer => phrase!("refusal-no-seat-on-offer"),
            Self::BoardHasNoSay => phrase!("status-players-rematch"),
            Self::HasSeat => phrase!("refusal-has-seat"),
            Self::ColourTaken => phrase!("refusal-colour-taken"),
            Self::ClockTooLong => phrase!("refusal-clock-too-long"),
            Self::NotOver => phrase!("refusal-not-over"),
            Self::GameOver => phrase!("refusal-game-over"),
            Self::NoRematch => phrase!("refusal-no-rematch"),
            Self::NobodyToChatWith => phrase!("refusal-nobody-to-chat-with"),
            Self::NoSeatToChat => phrase!("refusal-no-seat-to-chat"),
            Self::ChatTooLong => {
                let most = CHAT_BYTES;
                phrase!("refusal-chat-too-long", most)
            }
            Self::ChatTooFast => phrase!("refusal-chat-too-fast"),
            Self::OwnerOnly => phrase!("refusal-owner-only"),
            Self::Nonsense => phrase!("refusal-nonsense"),
            Self::NoGame => phrase!("refusal-no-game"),
            Self::GameIsOn => phrase!("refusal-game-is-on"),
            Self::NoSuchGame => phrase!("refusal-no-such-game"),
            Self::GuestHasLeft => phrase!("refusal-guest-has-left"),
            Self::GuestNameTaken(name) => {
                phrase!("refusal-guest-name-taken", name)
            }
            Self::NewAddress => phrase!("refusal-new-address"),
            Self::MoveDeclined => phrase!("refusal-move-declined"),
            Self::TooManyGuests { most } => {
                phrase!("refusal-too-many-guests", most)
            }
        }
    }
}

impl Argument for ScreenStatus {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::WatchingLobby => phrase!("status-watching-lobby"),
            Self::Unseated => phrase!("status-unseated"),
            Self::HostDecides => phrase!("status-host-decides"),
            Self::AcceptRules => phrase!("status-accept-rules"),

            Self::EmptySeats(count) => phrase!("status-empty-seats", count),
            Self::WaitingForAgreement => phrase!("status-agreement"),
            Self::Watching => phrase!("status-watching"),
            Self::HostWasDropped => phrase!("status-host-dropped"),
            Self::Away { has_stand_in: true } => phrase!("status-away"),
            Self::Away { has_stand_in: false } => phrase!("status-away-unplayed"),
            Self::SomeAway(names) => phrase!("story-away", who = Phrase::list(names)),
            Self::Resigning => phrase!("status-resigning"),
            Self::Out => phrase!("status-out"),
            Self::PlayersRematch => phrase!("status-players-rematch"),
            Self::AnotherGame => phrase!("status-another-game"),
            Self::RematchWantedBy(names) => {
                phrase!("status-rematch-wanted", names, count = names.len())
            }
            Self::WaitingForRematch => phrase!("status-rematch"),
            Self::NotInNextGame => phrase!("status-not-in-next"),
            Self::HostRematches => phrase!("status-host-rematches"),
            Self::GameOver => phrase!("refusal-game-over"),
        }
    }
}

impl Argument for Notice {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Failed(message) => Phrase::sentence(message),
            Self::News(message) => message.clone(),
            Self::Chat(line) => phrase!("notice-chat", from = line.from, text = line.text),
            Self::OnlyMove => phrase!("notice-only-move"),
            Self::GameSaved => phrase!("notice-saved"),
            Self::GameConceded => phrase!("notice-conceded"),
            Self::LeftForGood => phrase!("notice-left"),
            Self::Stopped => phrase!("notice-stopped"),
            Self::StaleAddress => {
                phrase!("notice-stale-address")
            }
            Self::GuestLeft => phrase!("notice-guest-left"),
            Self::GuestRemoved => phrase!("notice-guest-removed"),
            Self::GuestMoved => phrase!("notice-guest-moved"),
            Self::NoNewGuests => phrase!("notice-no-new-guests"),
        }
    }
}

/// The words on its button.
impl Argument for Action {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Accept => phrase!("action-accept"),
            Self::StartNow => phrase!("action-start-now"),
            Self::WaitForMore => phrase!("action-wait"),
            Self::AddPlayer => phrase!("action-add-player"),
            Self::TurnAway => phrase!("action-turn-away"),
            Self::Hint => phrase!("action-hint"),
            Self::TakeBack => phrase!("action-take-back"),
            Self::GoOn => phrase!("action-go-on"),
            Self::Away => phrase!("action-away"),
            Self::Back => phrase!("action-back"),
            Self::Resign => phrase!("action-resign"),
            Self::TakeSeat => phrase!("action-take-seat"),
            Self::Nudge => phrase!("action-nudge"),
            Self::LetIn => phrase!("action-let-in"),
            Self::Sit => phrase!("action-sit"),
            Self::ChangeGame => phrase!("action-change-game"),
            Self::Colour => phrase!("action-colour"),
            Self::Rematch => phrase!("action-rematch"),
            Self::Review => phrase!("action-review"),
            Self::Replay => phrase!("action-replay"),
            Self::Chat => phrase!("action-chat"),
            Self::Exit => phrase!("action-exit"),
            Self::Choose(choice) => choice.to_phrase(),
        }
    }
}

impl Reach {
    pub fn label(self) -> Phrase {
        match self {
            Self::Nearby => phrase!("reach-nearby"),
            Self::Private => phrase!("reach-private"),
            Self::Internet => phrase!("reach-internet"),
        }
    }

    pub fn about(self) -> Phrase {
        match self {
            Self::Nearby => phrase!("reach-nearby-about"),
            Self::Private => phrase!("reach-private-about"),
            Self::Internet => {
                phrase!("reach-internet-about")
            }
        }
    }
}

/// `place` counts from 0.
pub fn cheer(names: &[&str], place: usize) -> Phrase {
    let who = Phrase::list(names);
    match (place, names.len()) {
        (0, 1) => phrase!("cheer-wins", who),
        (0, _) => phrase!("cheer-team-wins", who),
        (1, _) => phrase!("cheer-second", who),
        _ => phrase!("cheer-third", who),
    }
}

pub fn numbered_player(number: usize) -> String {
    format!("Player {number}")
}

macro_rules! display_in_english { ($($kind:ty),*) => {$(
        impl Display for $kind {
            fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
                self.to_phrase().fmt(f)
            }
        }
    )*}; }

display_in_english!(Refusal, ScreenStatus, Notice, Action);

impl Action {
    /// The words for its button at this screen.
    pub fn label(self, flow: &TableFlow) -> Phrase {
        match self {
            Self::GoOn if flow.view().game().is_some_and(GameView::goes_on_aside) => {
                phrase!("action-side-game")
            }
            _ => self.to_phrase(),
        }
    }
}

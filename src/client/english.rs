//! The English for everything in `client`. Each arm is one whole message with its arguments.

use std::fmt::{self, Display, Formatter};

use super::{Action, Notice, Reach, Refusal, Status};
use crate::limits::{CHAT_BYTES, MAX_SEATS};
use crate::text;
use crate::view::GameView;

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Name(error) => return f.write_str(&sentence(error)),
            Self::Rules(error) => return f.write_str(&sentence(error)),
            Self::OutOfReach(why) => return f.write_str(&sentence(why)),
            Self::NobodyHere => "Somebody must play on this computer. Add a person.",
            Self::TooFewPlayers { least } => {
                return write!(f, "This game needs {least} players. Add a person or a bot.");
            }
            Self::NoFreeSeat => {
                return write!(f, "No seat is free, and a game has at most {MAX_SEATS}.");
            }
            Self::AlreadyDone => "You have done that already.",
            Self::NotReady => "The table is not ready yet.",
            Self::NotStarted => "The game has not started.",
            Self::AlreadyStarted => "The game has started already.",
            Self::OnlyWatching => "You are watching, so you can't do that.",
            Self::OpenerOnly => "Only whoever opened the table can do that.",
            Self::NobodyHasJoined => "Nobody has joined yet.",
            Self::TooFewToStart { least } => {
                return write!(f, "This game needs {least} players. Wait for more to join.");
            }
            Self::NotYourTurn => "It is not your turn.",
            Self::RollFirst => "You must roll first.",
            Self::NotAChoice => "That is not one of the choices.",
            Self::Stuck { token, why } => {
                return write!(f, "Token {} can't move: {why}.", token + 1);
            }
            Self::HintsOff => "Hints are off at this table.",
            Self::NobodyIsLate => "Nobody has kept the table waiting.",
            Self::NotOver => "The game is not over yet.",
            Self::GameOver => "The game is over.",
            Self::NoRematch => "There can't be another game at this table.",
            Self::NobodyToChatWith => "Everyone in this game is at this screen.",
            Self::NoSeatToChat => "Only players with a seat can chat at this table.",
            Self::ChatTooLong => {
                let most = CHAT_BYTES;
                return write!(
                    f,
                    "That is too long to send: a line holds {most} Latin letters, and fewer of \
                     other scripts. Shorten it."
                );
            }
            Self::ChatTooFast => "That is a lot of chat. Wait a moment, and send it again.",
            Self::OwnerOnly => "Only your host's screen can do that.",
            Self::Nonsense => "That made no sense. Reload the page.",
            Self::NoGame => "No game is on. Start one.",
            Self::GameIsOn => "A game is on. Pause or leave it first.",
            Self::NoSuchGame => "There is no such game. Choose one of the saved games.",
            Self::GuestHasLeft => "That guest has left. Choose someone else.",
            Self::GuestNameTaken(name) => {
                return write!(
                    f,
                    "A guest is called {name} already. If that is you, your host's screen now \
                     offers to move you to this phone. If not, choose another name."
                );
            }
            Self::MoveDeclined => "Your host has kept that guest's seat. Choose another name.",
            Self::TooManyGuests { most } => {
                return write!(f, "There are {most} guests already. Ask your host to make room.");
            }
        })
    }
}

impl Display for Status {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::WatchingLobby => "You are watching. The game has not started yet.",
            Self::Unseated => "You have no seat, so you are watching. Your host can give you one.",
            Self::HostDecides => "The game starts when the table is ready.",
            Self::AcceptRules => "Do you accept these rules?",
            Self::EmptySeats(1) => "Waiting for 1 more player.",
            Self::EmptySeats(count) => return write!(f, "Waiting for {count} more players."),
            Self::WaitingForAgreement => "Waiting for the others to agree.",
            Self::Watching => "You are watching. This computer checks every roll.",
            Self::HostWasDropped => "The others went on without your host's computer.",
            Self::AnotherGame => "Another game, or exit?",
            Self::RematchWantedBy(names) => {
                return write!(f, "{} would like another game.", text::list(names));
            }
            Self::WaitingForRematch => "Waiting for the others to say yes to another game.",
            Self::HostRematches => "Your host can start another game.",
            Self::GameOver => "The game is over.",
        })
    }
}

impl Display for Notice {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Failed(message) => return f.write_str(&sentence(message)),
            Self::News(message) => message,
            Self::Chat(line) => return write!(f, "{}: {}", line.from, line.text),
            Self::OnlyMove => "There is only one move.",
            Self::GameSaved => "The game is saved. Go back to it with Resume, or: fairroll resume",
            Self::LeftForGood => "You have left the game for good.",
            Self::Stopped => "Fairroll has stopped. An unfinished game is saved for later.",
            Self::StaleAddress => {
                "This address does not open the game, or no longer does. Scan the code again, or \
                 use the address that Fairroll printed."
            }
            Self::GuestLeft => "You have left. Scan the code again to come back.",
            Self::GuestRemoved => "Your host has taken you off the guest list.",
            Self::GuestMoved => "Your host has moved you to another phone.",
            Self::NoNewGuests => "Your host no longer takes guests.",
        })
    }
}

/// The words on its button.
impl Display for Action {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Accept => "Accept the rules",
            Self::StartNow => "Start now",
            Self::WaitForMore => "Wait for more",
            Self::AddPlayer => "Add a player",
            Self::TurnAway => "Turn away",
            Self::Hint => "Hint",
            Self::GoOn => "Go on without them",
            Self::Rematch => "Rematch",
            Self::Review => "Review",
            Self::Replay => "Replay",
            Self::Chat => "Chat",
            Self::Exit => "Leave",
            Self::Choose(choice) => return choice.fmt(f),
        })
    }
}

impl Reach {
    pub fn label(self) -> &'static str {
        match self {
            Self::Nearby => "anyone nearby",
            Self::Private => "private",
            Self::Internet => "internet",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Nearby => "Anyone on this network can join or watch.",
            Self::Private => "Only those on this network whom you tell the table's words.",
            Self::Internet => {
                "Asks your router to let far friends in. They need the invite and the words."
            }
        }
    }
}

/// `place` counts from 0.
pub fn cheer(names: &[&str], place: usize) -> String {
    let who = text::list(names);
    match (place, names.len()) {
        (0, 1) => format!("{who} wins!"),
        (0, _) => format!("{who} win!"),
        (1, _) => format!("{who} is second!"),
        _ => format!("{who} is third!"),
    }
}

pub fn numbered_player(number: usize) -> String {
    format!("Player {number}")
}

/// An error's message, with a capital and a full stop.
pub fn sentence(message: impl Display) -> String {
    let message = message.to_string();
    let mut letters = message.chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    let is_open = !message.is_empty() && !message.ends_with(['.', '!', '?']);
    capital.chain(letters).chain(is_open.then_some('.')).collect()
}

impl Action {
    /// The words for its button. One who has been dropped can go on only alone.
    pub fn label(self, game: Option<&GameView>) -> String {
        match self {
            Self::GoOn if game.is_some_and(|it| it.dropped) => "Finish my own copy".to_owned(),
            _ => self.to_string(),
        }
    }
}

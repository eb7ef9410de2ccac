//! The questions that a screen puts before a player stops playing, or goes on without others.

use serde::Serialize;

use super::seats::OwnSeat;
use super::{Action, TableFlow, WayOut};
use crate::base::phrase::{Argument, Phrase};
use crate::game::Seat;
use crate::view::{GameView, Intent};

/// Each interface adds its own way to say no.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Dialog {
    pub title: Phrase,
    pub options: Vec<DialogOption>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DialogOption {
    pub label: Phrase,
    /// What comes of it.
    pub about: Phrase,
    pub effect: DialogEffect,
}

/// What an option does. `players` are places in the node's list of players.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "intent", rename_all = "snake_case")]
pub enum DialogEffect {
    Goodbye,
    Pause,
    Leave,
    GoOn,
    Away {
        players: Vec<usize>,
    },
    Back {
        players: Vec<usize>,
    },
    Resign {
        players: Vec<usize>,
        /// Whether the screen asks for a rematch once the game is over.
        then_rematch: bool,
    },
    /// Opens [`TableFlow::resign_dialog`].
    AskWhoResigns,
}

impl DialogEffect {
    /// What the node is asked for, if anything.
    pub fn intent(&self) -> Option<Intent> {
        Some(match self.clone() {
            Self::Goodbye => Intent::Goodbye,
            Self::Pause => Intent::Pause,
            Self::Leave => Intent::Leave,
            Self::GoOn => Intent::GoOn,
            Self::Away { players } => Intent::Away { players: Some(players) },
            Self::Back { players } => Intent::Back { players: Some(players) },
            Self::Resign { players, .. } => Intent::Resign { players: Some(players) },
            Self::AskWhoResigns => return None,
        })
    }
}

fn option(label: impl Argument, about: Phrase, effect: DialogEffect) -> DialogOption {
    DialogOption { label: label.to_phrase(), about, effect }
}

fn resign(players: Vec<usize>) -> DialogEffect {
    DialogEffect::Resign { players, then_rematch: false }
}

fn places(seats: &[OwnSeat]) -> Vec<usize> {
    seats.iter().map(|seat| seat.place).collect()
}

/// The other seats that are still in play.
fn rivals(game: &GameView, own: &[OwnSeat]) -> Vec<Seat> {
    let is_rival = |&seat: &Seat| game.is_in_play(seat) && own.iter().all(|own| own.seat != seat);
    (0..game.seats.len()).filter(is_rival).collect()
}

impl TableFlow {
    /// For an owner who wants to go in mid-game. Its first option loses nothing.
    pub fn leave_dialog(&self) -> Option<Dialog> {
        if self.viewer.is_guest || self.way_out() != WayOut::PauseOrLeave {
            return None;
        }
        let game = self.view().game()?;
        let title = phrase!("leave-title");
        if game.is_board() {
            let close =
                option(phrase!("leave-board"), phrase!("leave-board-about"), DialogEffect::Pause);
            return Some(Dialog { title, options: vec![close] });
        }
        let is_shared = self.view().invitation.is_some();
        let mut options = Vec::new();
        if game.stand_ins {
            options.push(option(
                phrase!("leave-bot"),
                phrase!("leave-bot-about"),
                DialogEffect::Goodbye,
            ));
        }
        let label = if game.stand_ins { phrase!("leave-wait") } else { phrase!("leave-pause") };
        let about = if game.closing_concedes {
            phrase!("leave-pause-concedes")
        } else {
            phrase!("leave-pause-about")
        };
        options.push(option(label, about, DialogEffect::Pause));
        match &self.playing_seats()[..] {
            [] => {}
            [only] => {
                options.push(resign_alone(game, only));
                // With other computers the list is long enough.
                options.extend(self.resign_to_play_again(game, only).filter(|_| !is_shared));
            }
            _ => options.push(option(
                phrase!("leave-resign-one"),
                phrase!("leave-resign-one-about"),
                DialogEffect::AskWhoResigns,
            )),
        }
        // A resignation waits for the other computers, and this does not.
        if is_shared {
            let about = phrase!("leave-for-good-about");
            options.push(option(phrase!("leave-for-good"), about, DialogEffect::Leave));
        }
        Some(Dialog { title, options })
    }

    pub fn resign_dialog(&self) -> Option<Dialog> {
        self.check(Action::Resign).ok()?;
        let game = self.view().game()?;
        let own = self.playing_seats();
        if let [only] = &own[..] {
            let mut options = vec![resign_alone(game, only)];
            options.extend(self.resign_to_play_again(game, only));
            return Some(Dialog { title: phrase!("resign-title"), options });
        }
        let one = |seat: &OwnSeat| {
            let about = if game.picture.board.has_teams() {
                phrase!("resign-one-of-team", name = seat.name)
            } else {
                phrase!("resign-one-about", name = seat.name)
            };
            option(phrase!("resign-one", name = seat.name), about, resign(vec![seat.place]))
        };
        let mut options: Vec<_> = own.iter().map(one).collect();
        if !rivals(game, &own).is_empty() {
            let about = phrase!("resign-all-about");
            options.push(option(phrase!("resign-all"), about, resign(places(&own))));
        }
        Some(Dialog { title: phrase!("resign-who"), options })
    }

    /// There is none if other people would play on.
    fn resign_to_play_again(&self, game: &GameView, own: &OwnSeat) -> Option<DialogOption> {
        let rivals = rivals(game, &[*own]);
        let are_bots = rivals.iter().all(|&seat| game.seats[seat].bot.is_some());
        let ends_the_game = are_bots || rivals.len() == 1 || game.picture.board.has_teams();
        let effect = DialogEffect::Resign { players: vec![own.place], then_rematch: true };
        (ends_the_game && !self.viewer.is_guest)
            .then(|| option(phrase!("resign-again"), phrase!("resign-again-about"), effect))
    }

    /// Who steps away or comes back, if several people play at this screen.
    pub fn away_dialog(&self) -> Option<Dialog> {
        let own = self.playing_seats();
        if own.len() < 2 || !self.is_offered(Action::Away) {
            return None;
        }
        let (away, here): (Vec<_>, Vec<_>) = own.iter().copied().partition(|seat| seat.is_away);
        let returns = |seat: &OwnSeat| {
            let about = phrase!("away-back-about", name = seat.name);
            let effect = DialogEffect::Back { players: vec![seat.place] };
            option(phrase!("away-back", name = seat.name), about, effect)
        };
        let goes = |seat: &OwnSeat| {
            let about = phrase!("away-one-about", name = seat.name);
            let effect = DialogEffect::Away { players: vec![seat.place] };
            option(phrase!("away-one", name = seat.name), about, effect)
        };
        let mut options: Vec<_> = away.iter().map(returns).chain(here.iter().map(goes)).collect();
        if here.len() > 1 {
            let effect = DialogEffect::Away { players: places(&here) };
            options.push(option(phrase!("away-all"), phrase!("away-all-about"), effect));
        }
        let title = if away.is_empty() { phrase!("away-who") } else { phrase!("away-who-or-back") };
        Some(Dialog { title, options })
    }

    /// What going on without the absent means here, if it is on offer.
    pub fn way_on(&self) -> Option<DialogOption> {
        self.check(Action::GoOn).ok()?;
        let game = self.view().game()?;
        let about = if game.goes_on_aside() {
            phrase!("go-on-side-game-about")
        } else if game.stand_ins {
            phrase!("go-on-stand-in-about")
        } else {
            phrase!("go-on-forfeit-about")
        };
        Some(option(Action::GoOn.label(self), about, DialogEffect::GoOn))
    }
}

fn resign_alone(game: &GameView, seat: &OwnSeat) -> DialogOption {
    let about = if game.picture.board.has_teams() {
        phrase!("resign-team-about")
    } else {
        phrase!("resign-about")
    };
    option(Action::Resign, about, resign(vec![seat.place]))
}

//! What a screen may do now, and why the rest is refused.

use super::{TableFlow, lobby_of, require};
use crate::client::{Action, Refusal};
use crate::game::Choice;
use crate::view::{Consent, Prompt};

impl TableFlow {
    /// What to show a button or a key for, besides the prompt's choices.
    pub fn offers(&self) -> Vec<Action> {
        Action::ALL.into_iter().filter(|&action| self.is_offered(action)).collect()
    }

    pub fn is_offered(&self, action: Action) -> bool {
        // A hint may be asked for at any prompt, but is worth a button only where it can help.
        let helps =
            |prompt: &Prompt| prompt.hint.is_none() && prompt.offers.len() > 1 && !prompt.forced;
        self.check(action).is_ok() && (action != Action::Hint || self.prompt().is_some_and(helps))
    }

    /// The one rule for what may be done now.
    pub fn check(&self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::Choose(choice) => self.check_choice(choice),
            Action::Hint => {
                require(self.game()?.hints, Refusal::HintsOff)?;
                self.asked().map(drop)
            }
            Action::TakeBack => self.take_back().map(drop),
            Action::Chat => self.check_chat(),
            Action::Away | Action::Back | Action::Resign => self.seats_for(action, None).map(drop),
            Action::Nudge => require(self.game()?.can_nudge, Refusal::NobodyIsLate),
            Action::Colour => {
                self.next_lobby()?;
                require(!self.colourable().is_empty(), Refusal::NoSeat)
            }
            Action::Sit if self.viewer.is_guest && self.outcome().is_ok() => {
                let lobby = self.next_lobby()?;
                require(lobby.consent.is_some(), Refusal::OwnerOnly)?;
                require(!self.sits_in(lobby), Refusal::AlreadyDone)?;
                self.check_free_seat()
            }
            _ if self.viewer.is_guest => Err(Refusal::OwnerOnly),
            Action::TakeSeat => require(self.game()?.offers_seat(), Refusal::NoSeatOnOffer),
            Action::LetIn => require(self.game()?.knocking, Refusal::NobodyIsLate),
            Action::Sit => {
                require(
                    self.is_spectator() && !self.game().is_ok_and(|game| game.dropped),
                    Refusal::HasSeat,
                )?;
                self.check_free_seat()
            }
            Action::ChangeGame => require(self.next_lobby()?.opener, Refusal::OpenerOnly),
            Action::Accept => {
                let looking = self.seated_lobby()?.consent == Some(Consent::Looking);
                require(looking && !self.accepted, Refusal::AlreadyDone)
            }
            Action::StartNow => {
                let lobby = self.seated_lobby()?;
                let least = lobby.game.rules.seats_for(lobby.players.len());
                require(lobby.players.len() >= least, Refusal::TooFewToStart { least })?;
                let is_news = match lobby.consent {
                    Some(Consent::Looking) => true,
                    Some(Consent::Accepted) => lobby.players.len() < lobby.seats,
                    _ => false,
                };
                require(is_news, Refusal::AlreadyDone)
            }
            Action::WaitForMore => {
                let hasty = self.seated_lobby()?.consent == Some(Consent::StartNow);
                require(hasty, Refusal::AlreadyDone)
            }
            Action::AddPlayer => {
                let lobby = self.seated_lobby()?;
                require(lobby.players.len() < lobby.seats, Refusal::NoFreeSeat)
            }
            Action::TurnAway => {
                let lobby = self.next_lobby()?;
                require(lobby.consent.is_some(), Refusal::OnlyWatching)?;
                require(lobby.opener, Refusal::OpenerOnly)?;
                require(!self.turnable().is_empty(), Refusal::NobodyHasJoined)
            }
            Action::GoOn => match &self.game()?.waiting {
                Some(waiting) if waiting.can_go_on => Ok(()),
                Some(waiting) if waiting.agreed => Err(Refusal::AlreadyDone),
                _ => Err(Refusal::NobodyIsLate),
            },
            Action::Rematch => {
                require(self.outcome()?.can_rematch, Refusal::NoRematch)?;
                require(!self.game()?.is_board(), Refusal::BoardHasNoSay)?;
                require(!self.wants_rematch(), Refusal::AlreadyDone)
            }
            Action::Review | Action::Replay => self.outcome().map(drop),
            Action::Exit => Ok(()),
        }
    }

    fn check_free_seat(&self) -> Result<(), Refusal> {
        require(self.next_lobby()?.players.len() < self.view.capacity(), Refusal::NoFreeSeat)
    }

    fn check_choice(&self, choice: Choice) -> Result<(), Refusal> {
        let prompt = self.asked()?;
        let is_offered = |choice| prompt.offers.iter().any(|offer| offer.choice == choice);
        if is_offered(choice) {
            Ok(())
        } else if let Some(stuck) =
            prompt.stuck.iter().find(|stuck| Choice::Move(stuck.token) == choice)
        {
            Err(Refusal::Stuck { token: stuck.token, why: stuck.why.clone() })
        } else if prompt.offers.len() == 1 && is_offered(Choice::Roll) {
            Err(Refusal::RollFirst)
        } else {
            Err(Refusal::NotAChoice)
        }
    }

    fn check_chat(&self) -> Result<(), Refusal> {
        // A joiner can be shown the lobby before it has an invitation to pass on.
        if self.view.invitation.is_none() && lobby_of(&self.view).is_none() {
            return require(self.viewer.has_company, Refusal::NobodyToChatWith);
        }
        // Between nodes a line of chat is signed for one of the players, or for the computer.
        let is_seated = !self.is_spectator() && !self.viewer.has_no_seat();
        require(is_seated || !self.viewer.is_guest, Refusal::NoSeatToChat)
    }
}

//! One screen at a table, from the lobby to the last rematch.

mod check;
mod status;
mod take_back;

use std::{sync::Arc, time::Duration};

use super::turn::WhoChooses;
use super::{Action, Beat, ChatRate, Notice, Refusal, WayOut, beat};
use crate::base::phrase::Phrase;
use crate::game::{Choice, Seat};
use crate::view::{
    ChatLine, Consent, ErrorCode, Event, EventKind, GameOutcome, GameView, Intent, LobbyPlayer,
    LobbyView, Picture, Prompt, SeatView, Stage, Update, View,
};

/// Whose screen it is. The default is a node's only screen.
#[derive(Debug, Clone, Default)]
pub struct Viewer {
    /// A guest speaks for its own seat, and never for the node.
    pub is_guest: bool,
    /// The places in the node's list of players that this screen plays. All of them, if none.
    pub places: Option<Vec<usize>>,
    /// Whether other screens share the node.
    pub has_company: bool,
}

impl Viewer {
    pub(super) fn plays(&self, local: Option<usize>) -> bool {
        local.is_some_and(|place| self.places.as_ref().is_none_or(|own| own.contains(&place)))
    }

    fn has_no_seat(&self) -> bool {
        self.places.as_ref().is_some_and(Vec::is_empty)
    }
}

/// What an update asks a screen to do.
#[derive(Debug, Clone, PartialEq)]
pub enum Cue {
    Beat(Beat),
    Notice(Notice),
    /// Call the player back, once the beats have been played.
    Ring,
    /// The player's clock has started, so what is still to be acted out must take no longer than this.
    CatchUp(Duration),
}

/// Under a second, so that a clock still shows its whole time when the question appears.
const CATCH_UP_TIME: Duration = Duration::from_millis(800);

/// Every update goes through [`Self::hear`], and every intent through [`Self::send`].
#[derive(Debug, Default)]
pub struct TableFlow {
    pub viewer: Viewer,
    /// Whether the player has resigned in order to play again.
    pub rematch_when_over: bool,
    view: Arc<View>,
    /// The game after the latest beat.
    picture: Option<Picture>,
    // What has been sent, and a view may not show yet.
    answered: Option<u64>,
    accepted: bool,
    asked_for_rematch: bool,
    pub(super) resigning: Vec<Seat>,
    /// Whether the player may have looked away: others have played since they were last asked.
    has_waited: bool,
    chat: ChatRate,
    /// Scripts see only events, so the node announces some notices as news before a view has them.
    latest_news: Option<Phrase>,
    fresh_notice: Option<Phrase>,
}

impl TableFlow {
    pub fn view(&self) -> &Arc<View> {
        &self.view
    }

    pub fn hear(&mut self, update: &Update) -> Vec<Cue> {
        let before = std::mem::replace(&mut self.view, update.view.clone());
        let terms = |view: &View| lobby_of(view).map(|lobby| (lobby.consent, lobby.rules.clone()));
        self.accepted &= terms(&before) == terms(&self.view);
        // A request for a rematch is for the table as it was then.
        let asked = |view: &View| {
            view.game()
                .and_then(|game| game.outcome.as_ref())
                .is_some_and(|outcome| outcome.rematch_asked)
        };
        self.asked_for_rematch &= !asked(&self.view);
        let mut cues = Vec::new();
        for event in &update.events {
            let notice = self.notice(event);
            if let Some(Notice::News(news)) = &notice {
                self.latest_news = Some(news.clone());
            }
            cues.extend(notice.map(Cue::Notice));
            self.follow(event);
            if let Some(after) = &event.picture {
                let seats =
                    update.view.game().or(before.game()).map_or(&[][..], |game| &game.seats);
                let before = self.picture.as_ref();
                let is_step =
                    !matches!(event.kind, EventKind::Start { .. } | EventKind::End { .. });
                let is_skipped =
                    is_step && before.is_some_and(|picture| is_left_to_bots(picture, seats));
                let beats = if is_skipped {
                    beat::of(&Event { past: true, ..event.clone() }, before, seats)
                } else {
                    beat::of(event, before, seats)
                };
                cues.extend(beats.into_iter().map(Cue::Beat));
                self.picture = Some(after.clone());
            }
        }
        let changed_notice = self.view.notice.clone().filter(|_| self.view.notice != before.notice);
        self.fresh_notice =
            changed_notice.filter(|notice| self.latest_news.take().as_ref() != Some(notice));
        let game = update.view.game();
        self.resigning.retain(|&seat| game.is_some_and(|game| game.is_in_play(seat)));
        let is_new_offer = game.is_some_and(GameView::offers_seat)
            && !before.game().is_some_and(GameView::offers_seat);
        self.has_waited |= is_new_offer;
        let is_asked = self.prompt().is_some() || (is_new_offer && !self.viewer.is_guest);
        if is_asked && std::mem::take(&mut self.has_waited) {
            cues.push(Cue::Ring);
        }
        let has_clock = game.and_then(|game| game.timer?.limit).is_some();
        let earlier = before.game().and_then(|game| game.prompt.as_ref()).map(|prompt| prompt.id);
        if has_clock && self.prompt().is_some_and(|prompt| Some(prompt.id) != earlier) {
            cues.push(Cue::CatchUp(CATCH_UP_TIME));
        }
        cues
    }

    /// The view's notice, if it came with the latest update and no cue has said the same.
    pub fn fresh_notice(&self) -> Option<&Phrase> {
        self.fresh_notice.as_ref()
    }

    fn follow(&mut self, event: &Event) {
        let seats = self.view.game().map_or(&[][..], |game| &game.seats);
        match &event.kind {
            EventKind::Start { .. } => {
                self.asked_for_rematch = false;
                self.rematch_when_over = false;
                self.resigning.clear();
                self.has_waited =
                    seats.iter().any(|seat| seat.bot.is_none() && !self.viewer.plays(seat.local));
            }
            EventKind::Roll { seat, .. } if !event.past => {
                self.has_waited |=
                    seats.get(*seat).is_some_and(|player| !self.viewer.plays(player.local));
            }
            EventKind::Hurry { seat } => {
                self.has_waited |=
                    seats.get(*seat).is_some_and(|player| self.viewer.plays(player.local));
            }
            EventKind::TakenBack { .. } => self.answered = None,
            // An answer that failed has changed nothing, so its prompt is open again.
            EventKind::Error { code, .. } => {
                self.answered.take_if(|_| *code != ErrorCode::NotNow);
                self.resigning.clear();
            }
            _ => {}
        }
    }

    fn notice(&self, event: &Event) -> Option<Notice> {
        match &event.kind {
            EventKind::Chat { from, message, local } => {
                let mine = self.view.game().is_some() && self.viewer.plays(*local);
                Some(Notice::Chat(ChatLine { from: from.clone(), text: message.clone(), mine }))
            }
            EventKind::Hurry { seat } => {
                let is_own = self.viewer.plays(self.view.game()?.seats.get(*seat)?.local);
                is_own.then(|| Notice::News(event.text.clone()))
            }
            // The first lobby is a screen of its own.
            EventKind::Lobby { .. } if self.view.game().is_some() => {
                Some(Notice::News(event.text.clone()))
            }
            EventKind::Note { message } if self.viewer.is_guest && message.names_a_path() => None,
            // News that lasts is the view's notice.
            EventKind::Note { message } if self.view.notice.as_ref() == Some(message) => None,
            EventKind::Note { message } => Some(Notice::News(message.clone())),
            // What went wrong is for the owner to mend.
            _ if self.viewer.is_guest => None,
            // A trouble that lasts is the view's notice.
            EventKind::Error { message, .. } if self.view.notice.as_ref() != Some(message) => {
                Some(Notice::Failed(message.clone()))
            }
            _ => None,
        }
    }

    /// The node's prompt, if it is for a seat of this screen. It may have been answered.
    pub fn own_prompt(&self) -> Option<&Prompt> {
        let game = self.view.game()?;
        let is_own = |prompt: &&Prompt| self.viewer.plays(game.seats[prompt.seat].local);
        game.prompt.as_ref().filter(is_own).filter(|prompt| !self.resigning.contains(&prompt.seat))
    }

    /// The prompt that waits for this screen's answer.
    pub fn prompt(&self) -> Option<&Prompt> {
        self.own_prompt().filter(|prompt| self.answered != Some(prompt.id))
    }

    /// The choice that the screen makes unasked, because every offer comes to the same.
    pub fn forced(&self) -> Option<Choice> {
        Some(self.prompt().filter(|prompt| prompt.forced)?.offers.first()?.choice)
    }

    /// The same for a player who has asked not to be asked to roll.
    /// That holds only in a game where a roll is never a real choice.
    pub fn forced_or_roll(&self) -> Option<Choice> {
        let must_roll =
            self.game().is_ok_and(|game| !game.rules.game.profile().rolling_is_a_choice);
        let may_roll = self.check(Action::Choose(Choice::Roll)).is_ok();
        if must_roll && may_roll { Some(Choice::Roll) } else { self.forced() }
    }

    pub fn turn(&self) -> WhoChooses<'_> {
        let prompt = self.view.game().and_then(|game| game.prompt.as_ref());
        let given_up = prompt.filter(|prompt| self.resigning.contains(&prompt.seat));
        WhoChooses::of(&self.view, given_up.map(|prompt| prompt.id).or(self.answered))
    }

    /// Checks an intent, and notes that it is on its way. Returns what to pass to the node, which
    /// is nothing for a second press or an answer to an earlier prompt.
    pub fn send(&mut self, mut intent: Intent, now: Duration) -> Result<Option<Intent>, Refusal> {
        let open = self.view.game().and_then(|game| game.prompt.as_ref()).map(|prompt| prompt.id);
        let is_stale = match intent {
            Intent::Choose { prompt, .. } | Intent::Try { prompt, .. } => Some(prompt) != open,
            Intent::Confirm => self.take_back().is_err(),
            _ => false,
        };
        if is_stale {
            return Ok(None);
        }
        let action = self.action_of(&intent);
        let checked = match &mut intent {
            Intent::Away { players } | Intent::Back { players } | Intent::Resign { players }
                if action != Action::TakeSeat =>
            {
                self.name_seats(action, players)
            }
            _ => self.check(action),
        };
        match checked {
            Err(Refusal::AlreadyDone) => return Ok(None),
            checked => checked?,
        }
        match &mut intent {
            Intent::Colour { player, colour } => {
                require(self.colourable().contains(player), Refusal::NoSeat)?;
                let others = self
                    .next_lobby()?
                    .players
                    .iter()
                    .enumerate()
                    .filter(|(index, _)| index != player);
                require(
                    colour.is_none()
                        || others.into_iter().all(|(_, other)| other.colour != *colour),
                    Refusal::ColourTaken,
                )?;
            }
            Intent::Choose { prompt, .. } | Intent::Try { prompt, .. } => {
                self.answered = Some(*prompt)
            }
            Intent::TakeBack { .. } => require(self.take_back()? == intent, Refusal::TooLate)?,
            Intent::Consent { .. } => self.accepted = true,
            Intent::Rematch => self.asked_for_rematch = true,
            Intent::Chat { text, .. } => self.chat.admit(text, now)?,
            _ => {}
        }
        Ok(Some(intent))
    }

    /// Narrows `players` to the seats that this screen may change, so that the node takes no more.
    fn name_seats(
        &mut self,
        action: Action,
        players: &mut Option<Vec<usize>>,
    ) -> Result<(), Refusal> {
        let own = self.seats_for(action, players.as_deref())?;
        *players = Some(own.iter().map(|own| own.place).collect());
        if action == Action::Resign {
            let seats: Vec<_> = own.iter().map(|own| own.seat).collect();
            self.resigning.extend(seats);
        }
        Ok(())
    }

    /// The answer to the open prompt, to [`Self::send`].
    pub fn answer(&self, choice: Choice) -> Result<Intent, Refusal> {
        Ok(Intent::Choose { prompt: self.asked()?.id, choice })
    }

    fn action_of(&self, intent: &Intent) -> Action {
        match intent {
            Intent::Choose { choice, .. } | Intent::Try { choice, .. } => Action::Choose(*choice),
            Intent::TakeBack { .. } | Intent::Confirm => Action::TakeBack,
            Intent::Hint => Action::Hint,
            Intent::Consent { consent: Consent::StartNow } => Action::StartNow,
            Intent::Consent { .. } if self.is_offered(Action::WaitForMore) => Action::WaitForMore,
            Intent::Consent { .. } => Action::Accept,
            Intent::Players { .. } => Action::AddPlayer,
            Intent::TurnAway { .. } => Action::TurnAway,
            Intent::Chat { .. } => Action::Chat,
            Intent::GoOn => Action::GoOn,
            Intent::Rematch => Action::Rematch,
            Intent::Away { .. } => Action::Away,
            Intent::Back { players: None } if self.is_offered(Action::TakeSeat) => Action::TakeSeat,
            Intent::Back { .. } => Action::Back,
            Intent::Resign { .. } => Action::Resign,
            Intent::Nudge => Action::Nudge,
            Intent::LetIn => Action::LetIn,
            Intent::Sit { .. } => Action::Sit,
            Intent::Change(_) => Action::ChangeGame,
            Intent::Colour { .. } => Action::Colour,
            Intent::Leave | Intent::Pause | Intent::Goodbye | Intent::Hide => Action::Exit,
        }
    }

    pub fn way_out(&self) -> WayOut {
        match &self.view.stage {
            Stage::Lobby(lobby) if lobby.opener && has_joiners(lobby) => WayOut::CloseTable,
            Stage::Game(game) => WayOut::of_game(game),
            _ => WayOut::Free,
        }
    }

    pub fn is_left_to_bots(&self) -> bool {
        self.view.game().is_some_and(|game| is_left_to_bots(&game.picture, &game.seats))
    }

    pub fn is_spectator(&self) -> bool {
        match &self.view.stage {
            Stage::Lobby(lobby) => lobby.consent.is_none(),
            Stage::Game(game) => game.spectating,
            Stage::Connecting { .. } | Stage::Closed { .. } => false,
        }
    }

    fn sits_in(&self, lobby: &LobbyView) -> bool {
        lobby.players.iter().any(|player| self.viewer.plays(player.local))
    }

    fn wants_rematch(&self) -> bool {
        self.outcome().is_ok_and(|outcome| self.asked_for_rematch || outcome.rematch_asked)
    }

    /// The lobby of the first game or of the next, or why there is none.
    pub fn next_lobby(&self) -> Result<&LobbyView, Refusal> {
        let why = if self.outcome().is_ok() { Refusal::NoRematch } else { Refusal::AlreadyStarted };
        self.view.next_lobby().ok_or(why)
    }

    /// The players of [`Self::next_lobby`] whose colours this screen chooses, by their places there.
    pub fn colourable(&self) -> Vec<usize> {
        let Ok(lobby) = self.next_lobby() else { return Vec::new() };
        let is_own = |player: &LobbyPlayer| {
            self.viewer.plays(player.local)
                || (player.bot.is_some() && lobby.opener && !self.viewer.is_guest)
        };
        (0..lobby.players.len()).filter(|&at| is_own(&lobby.players[at])).collect()
    }

    /// Those of them whom the opener may turn away: the newcomers on other computers.
    pub fn turnable(&self) -> Vec<&LobbyPlayer> {
        let players = self.next_lobby().map_or(&[][..], |lobby| &lobby.players).iter();
        players.filter(|player| player.local.is_none() && player.is_newcomer).collect()
    }

    pub(super) fn game(&self) -> Result<&GameView, Refusal> {
        match &self.view.stage {
            Stage::Game(game) => Ok(game),
            Stage::Lobby(_) => Err(Refusal::NotStarted),
            Stage::Connecting { .. } | Stage::Closed { .. } => Err(Refusal::NotReady),
        }
    }

    fn outcome(&self) -> Result<&GameOutcome, Refusal> {
        self.game()?.outcome.as_ref().ok_or(Refusal::NotOver)
    }

    fn seated_lobby(&self) -> Result<&LobbyView, Refusal> {
        match &self.view.stage {
            Stage::Lobby(lobby) if lobby.consent.is_some() => Ok(lobby),
            Stage::Lobby(_) => Err(Refusal::OnlyWatching),
            Stage::Game(_) => Err(Refusal::AlreadyStarted),
            Stage::Connecting { .. } | Stage::Closed { .. } => Err(Refusal::NotReady),
        }
    }

    /// The open prompt, or why there is none.
    fn asked(&self) -> Result<&Prompt, Refusal> {
        let game = self.game()?;
        require(game.outcome.is_none(), Refusal::GameOver)?;
        require(!game.spectating, Refusal::OnlyWatching)?;
        require(self.own_prompt().is_some(), Refusal::NotYourTurn)?;
        self.prompt().ok_or(Refusal::AlreadyDone)
    }
}

/// Whether every person has given the game up. Nobody waits to see the bots finish it.
fn is_left_to_bots(picture: &Picture, seats: &[SeatView]) -> bool {
    let mut people = seats.iter().enumerate().filter(|(_, player)| !player.is_computer());
    !picture.out.is_empty() && people.all(|(seat, _)| picture.out.contains(&seat))
}

fn require(condition: bool, otherwise: Refusal) -> Result<(), Refusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

fn lobby_of(view: &View) -> Option<&LobbyView> {
    if let Stage::Lobby(lobby) = &view.stage { Some(lobby) } else { None }
}

fn has_joiners(lobby: &LobbyView) -> bool {
    lobby.players.iter().any(|player| player.local.is_none() && player.party.is_some())
}

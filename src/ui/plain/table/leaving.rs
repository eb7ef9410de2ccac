//! Leaving a game, resigning, and stepping away from it.

use super::{AwaitedReply, TableDialogue};
use crate::client::{Action, Dialog, DialogEffect, DialogOption, Refusal, WayOut};
use crate::ui::plain::answer::{self, typed};
use crate::ui::plain::console::{Flow, item};
use crate::view::Intent;

impl TableDialogue<'_> {
    pub(super) fn goodbye(&mut self) -> Flow {
        self.awaits = Some(AwaitedReply::Pause);
        self.send(Intent::Goodbye).map(drop)
    }

    pub(super) fn pause(&mut self) -> Flow {
        // The table does not wait for someone who is away.
        if let Some(back) = self.flow.come_back() {
            self.send(back)?;
        }
        self.awaits = Some(AwaitedReply::Pause);
        self.send(Intent::Pause).map(drop)
    }

    pub(super) fn leave(&mut self) -> Flow {
        self.awaits = Some(AwaitedReply::Leave);
        self.send(Intent::Leave).map(drop)
    }

    /// In mid-game, where resigning is what most people mean.
    pub(super) fn confirm_leaving(&mut self) -> Flow {
        if self.flow.way_out() == WayOut::Free {
            return self.leave();
        }
        if self.flow.is_offered(Action::Resign) {
            self.say(say!("plain-game-resign-instead"))?;
        }
        let question = say!("plain-game-ask-leave");
        let resign = typed!("plain-typed-resign");
        match self.plain.console.confirm_or(&question, false, &resign)? {
            Some(true) => self.leave(),
            Some(false) => self.ask_again(),
            None => self.resign(None),
        }
    }

    pub(super) fn ask_how_to_leave(&mut self) -> Flow {
        match self.flow.leave_dialog() {
            Some(dialog) => self.ask(dialog, false),
            None => self.pause(),
        }
    }

    pub(super) fn resign(&mut self, who: Option<&str>) -> Flow {
        let is_shared = self.flow.playing_seats().len() > 1;
        match self.flow.resign_dialog().filter(|_| is_shared && who.is_none()) {
            Some(dialog) => self.ask(dialog, true),
            None => self.change_seat_of(who, |players| Intent::Resign { players }),
        }
    }

    pub(super) fn step_away(&mut self, who: Option<&str>) -> Flow {
        self.change_seat_of(who, |players| Intent::Away { players })
    }

    /// With nobody away and no seat on offer, the word means the menu.
    pub(super) fn come_back(&mut self, who: Option<&str>) -> Flow {
        if who.is_none() && self.flow.is_offered(Action::TakeSeat) {
            if self.send(Intent::Back { players: None })? && !self.plain.console.is_typed() {
                self.awaits = Some(AwaitedReply::Seat);
            }
            Ok(())
        } else if who.is_some() || self.flow.is_offered(Action::Back) {
            self.change_seat_of(who, |players| Intent::Back { players })
        } else {
            self.act(answer::Answer::Menu)
        }
    }

    /// For the person at this keyboard whom `who` names, or for all of them.
    fn change_seat_of(
        &mut self,
        who: Option<&str>,
        intent: fn(Option<Vec<usize>>) -> Intent,
    ) -> Flow {
        let (Some(who), Some(game)) = (who, self.flow.view().game()) else {
            return self.change_seats(intent(None));
        };
        let exact = game.seats.iter().find(|seat| seat.name == who);
        let mut alike =
            game.seats.iter().filter(|seat| answer::tidy(&seat.name) == answer::tidy(who));
        // Two names may differ only in an accent, and then neither is guessed.
        let only = alike.next().filter(|_| alike.next().is_none());
        match exact.or(only).map(|seat| seat.local) {
            Some(Some(place)) => self.change_seats(intent(Some(vec![place]))),
            Some(None) => self.refuse(Refusal::NotYourSeat),
            None => self.refuse(say!("plain-game-unknown-name")),
        }
    }

    pub(super) fn change_seats(&mut self, intent: Intent) -> Flow {
        let before = self.count_away();
        let is_resignation = matches!(intent, Intent::Resign { .. });
        if !self.send(intent)? {
            return Ok(());
        }
        if is_resignation {
            return self.tell_status();
        }
        // A return can take long, and a person must be able to give it up.
        if !self.plain.console.is_typed() {
            self.awaits = Some(AwaitedReply::Away(before));
        }
        Ok(())
    }

    pub(super) fn count_away(&self) -> usize {
        self.flow.playing_seats().iter().filter(|seat| seat.is_away).count()
    }

    /// Puts the dialog as a menu. Enter picks its first option, unless the usual answer `is_to_stay`.
    fn ask(&mut self, Dialog { title, mut options }: Dialog, is_to_stay: bool) -> Flow {
        // Here one types `resign`, and then `again`.
        options.retain(|option| {
            !matches!(option.effect, DialogEffect::Resign { then_rematch: true, .. })
        });
        let as_item = |DialogOption { label, about, effect }| {
            let line = say!("plain-ask-choice-about", label = label, about = about);
            item(self.words_for(&effect, is_to_stay), line, Some(effect))
        };
        let mut items: Vec<_> = options.into_iter().map(as_item).collect();
        let usual = if is_to_stay { items.len() } else { 0 };
        items.push(item(typed!("plain-typed-stay"), say!("term-table-stay"), None));
        match self.plain.console.menu_from(title, items, usual)? {
            None => self.ask_again(),
            Some(DialogEffect::Goodbye) => self.goodbye(),
            Some(DialogEffect::Pause) => self.pause(),
            Some(DialogEffect::Leave) => self.leave(),
            Some(effect) => match effect.intent() {
                Some(intent) => self.change_seats(intent),
                None => self.resign(None),
            },
        }
    }

    /// What picks an option. In a list of people, that is the name.
    fn words_for(&self, effect: &DialogEffect, lists_people: bool) -> String {
        match effect {
            DialogEffect::Goodbye => typed!("plain-typed-goodbye"),
            DialogEffect::Pause => typed!("plain-typed-pause-word"),
            DialogEffect::Leave => typed!("plain-typed-leave"),
            DialogEffect::Resign { players, .. } if lists_people => {
                let own = self.flow.playing_seats();
                let only = own.iter().find(|seat| *players == [seat.place]);
                only.map_or(typed!("plain-typed-all"), |seat| seat.name.to_owned())
            }
            _ => typed!("plain-typed-resign"),
        }
    }
}

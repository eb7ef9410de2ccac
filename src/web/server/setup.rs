//! The game that the owner is setting up, and the sets of rules that are saved from it.

use super::guests::GuestId;
use super::messages::Reply;
use super::screen::default_name;
use super::seating::LocalPlayer;
use super::state::{Server, TabId, TabRole};
use crate::base::phrase::Phrase;
use crate::base::text::Name;
use crate::client::{ChairKind, Draft, Edit, Refusal, plans};
use crate::game::{Game, RuleSets};
use crate::store::games;
use crate::view::{Failure, Intent};

impl Server {
    /// It has as much of the last set-up as fits it.
    pub(super) fn new_draft(&mut self, game: Game, is_table: bool) {
        let others = if is_table { ChairKind::Open } else { ChairKind::Bot };
        let mut draft = Draft::after(self.settings.last.as_ref(), game, self.own_name(), others);
        self.seat_guests(&mut draft);
        self.open_draft(draft);
    }

    pub(super) fn open_last_draft(&mut self) -> Result<(), Refusal> {
        self.open_draft(self.last_draft().ok_or(Refusal::Nonsense)?);
        Ok(())
    }

    fn last_draft(&self) -> Option<Draft> {
        let mut draft = Draft::recall(self.settings.last.as_ref()?)?;
        draft.name_own_player(self.own_name());
        self.seat_guests(&mut draft);
        Some(draft)
    }

    /// A game whose guests have gone may have too few players, and is then named without a count.
    pub(super) fn show_last_game(&self) {
        let title = self.last_draft().map(|draft| match draft.players() {
            Ok(_) => draft.title(),
            Err(_) => draft.rules.title(),
        });
        self.show_owner(&Reply::LastGame { title });
    }

    fn own_name(&self) -> &str {
        self.settings.name.as_ref().map_or("", Name::as_str)
    }

    /// The guests who are here sit down. Those for whom there is no chair watch.
    fn seat_guests(&self, draft: &mut Draft) {
        for guest in self.guests.iter() {
            if self.tab_of(TabRole::Guest(guest.id)).is_some() {
                let _ = draft.seat_guest(guest.id.0, &guest.name);
            }
        }
    }

    pub(super) fn open_draft(&mut self, mut draft: Draft) {
        draft.offer_sets(&self.settings.rule_sets);
        self.draft = Some(draft);
        self.show_draft();
    }

    fn draft(&mut self) -> Result<&mut Draft, Refusal> {
        self.draft.as_mut().ok_or(Refusal::Nonsense)
    }

    pub(super) fn edit(&mut self, edits: Vec<Edit>) -> Result<(), Refusal> {
        let draft = self.draft()?;
        edits.into_iter().try_for_each(|edit| draft.edit(edit))
    }

    pub(super) fn save_rules(
        &mut self,
        tab: TabId,
        name: &str,
        replace: bool,
    ) -> Result<(), Failure> {
        let rules = self.draft()?.rules;
        let saved = if replace {
            Some(games::change_rule_sets(&self.config, |sets| sets.save(name, rules))?)
        } else {
            games::add_rule_set(&self.config, name, rules)?
        };
        let name = Name::lossy(name);
        let Some(sets) = saved else {
            self.send(tab, &Reply::SetNameTaken { name });
            return Ok(());
        };
        self.draft()?.preset = name.to_string();
        self.offer_sets(tab, sets, phrase!("sets-saved", name, title = rules.title()))
    }

    /// Forgets the saved set that the draft has picked.
    pub(super) fn forget_rules(&mut self, tab: TabId) -> Result<(), Failure> {
        let draft = self.draft()?;
        let game = draft.rules.game();
        let name = draft.preset.clone();
        let sets = games::change_rule_sets(&self.config, |sets| sets.forget(game, &name))?;
        self.offer_sets(tab, sets, phrase!("sets-forgotten", name))
    }

    /// `message` tells the tab what has changed.
    fn offer_sets(&mut self, tab: TabId, sets: RuleSets, message: Phrase) -> Result<(), Failure> {
        self.draft()?.offer_sets(&sets);
        self.settings.rule_sets = sets;
        self.show_draft();
        self.send(tab, &Reply::Done { message });
        Ok(())
    }

    pub(super) fn start_draft(&mut self, tab: TabId) -> Result<(), Failure> {
        let draft = self.draft()?.clone();
        let mut first_name = None;
        if draft.is_change {
            self.relay(tab, Intent::Change(draft.next_game()))?;
            self.send(tab, &Reply::Changed);
        } else {
            let named = self.with_default_names(tab, &draft)?;
            let seats = named.players()?.into_iter().zip(&draft.chairs);
            let players =
                seats.map(|(name, chair)| LocalPlayer::new(name, chair.guest.map(GuestId)));
            self.start(plans::of_draft(&named)?, players.collect())?;
            let first = &draft.chairs[0];
            if first.kind == ChairKind::Person {
                first_name = Name::new(&first.name).ok();
            }
        }
        self.change_settings(|settings| {
            // The first name that is ever typed at this screen is taken for the owner's.
            settings.name = settings.name.take().or(first_name.clone());
            draft.remember_in(&mut settings.last);
        })
    }

    /// Those who have typed no name get one in the language of their screen.
    fn with_default_names(&self, tab: TabId, draft: &Draft) -> Result<Draft, Refusal> {
        let language = self.tabs.get(&tab).map(|tab| tab.outbox.language).unwrap_or_default();
        let mut named = draft.clone();
        for (at, chair) in draft.chairs.iter().enumerate() {
            if chair.name.trim().is_empty() {
                named.edit(Edit::Name(at, language.say(default_name(at))))?;
            }
        }
        Ok(named)
    }
}

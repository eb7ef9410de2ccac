//! From a draft to what is remembered of it, and back.

use super::{ChairKind, Draft, Edit, Reach};
use crate::base::phrase::Phrase;
use crate::base::text;
use crate::game::{Game, Rules};
use crate::view::Colour;
use crate::view::saved_setup::SavedSetup;

impl Draft {
    /// Guests come and go with their phones, so they are left out.
    pub fn saved_setup(&self) -> SavedSetup {
        let (preset, rules) = self.rules.summary();
        let people = self.chairs.iter().filter(|chair| chair.kind == ChairKind::Person);
        let kept_chairs = self.chairs.iter().filter(|chair| chair.kind != ChairKind::Guest);
        SavedSetup {
            game: self.rules.game(),
            preset: preset.name.to_owned(),
            rules,
            people: people.map(|chair| chair.name.clone()).collect(),
            open: self.count(ChairKind::Open) as u8,
            bots: self.count(ChairKind::Bot) as u8,
            level: self.level,
            hints: self.hints,
            private: self.reach != Reach::Nearby,
            levels: self.next_game().bots,
            colours: kept_chairs.map(|chair| chair.colour.map(|colour| colour as u8)).collect(),
            clock: self.clock_seconds(),
            absent: self.absent,
        }
    }

    /// Makes this the last set-up. A change in a lobby knows only who has come so far, so it keeps
    /// the people and the open seats that the table was set up with.
    pub fn remember_in(&self, last: &mut Option<SavedSetup>) {
        let mut saved = self.saved_setup();
        if self.is_change
            && let Some(earlier) = last.take()
        {
            let taken = earlier.people.len() + usize::from(saved.bots);
            let free = self.rules.seats().end().saturating_sub(taken);
            saved.open = earlier.open.min(free as u8);
            saved.colours = earlier.colours.into_iter().take(earlier.people.len()).collect();
            saved.people = earlier.people;
            saved.private = earlier.private;
        }
        *last = Some(saved);
    }

    /// The same game again, unless this version lacks its rules or it had too few without guests.
    pub fn of_saved_setup(saved: &SavedSetup) -> Option<Self> {
        Self::recall(saved).filter(|draft| draft.players().is_ok())
    }

    /// As [`Self::of_saved_setup`], but it may need guests before it can start.
    pub fn recall(saved: &SavedSetup) -> Option<Self> {
        // The names were kept as they were typed, in a file that anyone can edit.
        let people: Vec<_> =
            saved.people.iter().map(|name| text::clean(name, usize::MAX)).collect();
        let mut draft =
            Self::with_chairs(rules_of(saved)?, &people, saved.open.into(), saved.bots.into());
        if draft.chairs.len() > *draft.rules.seats().end() {
            return None;
        }
        draft.level = saved.level;
        draft.hints = saved.hints;
        draft.absent = saved.absent;
        draft.reach = if saved.private { Reach::Private } else { Reach::Nearby };
        draft.edit(Edit::Clock(saved.clock)).ok()?;
        let bots = draft.chairs.iter_mut().filter(|chair| chair.kind == ChairKind::Bot);
        for (chair, &level) in bots.zip(&saved.levels) {
            chair.level = (level != saved.level).then_some(level);
        }
        for (at, number) in saved.colours.iter().enumerate() {
            let colour = number.and_then(|number| Colour::ALL.get(usize::from(number)));
            draft.edit(Edit::Colour(at, colour.copied())).ok()?;
        }
        Some(draft)
    }

    /// A new draft of `game`, with as much of the last one as fits it.
    pub fn after(last: Option<&SavedSetup>, game: Game, name: &str, others: ChairKind) -> Self {
        let same_game = last.filter(|last| last.game == game);
        if let Some(mut draft) = same_game.and_then(Self::of_saved_setup)
            && draft.is_table() == (others == ChairKind::Open)
        {
            draft.name_own_player(name);
            return draft;
        }
        let rules = same_game.and_then(rules_of).unwrap_or(Rules::classic(game));
        let mut draft = Self::new(rules, name, others);
        draft.level = last.map_or(draft.level, |last| last.level);
        draft
    }

    /// Writes `name` on the chair of this computer's own player, if that has been left blank.
    pub fn name_own_player(&mut self, name: &str) {
        if self.seats_own_player() {
            name.clone_into(&mut self.chairs[0].name);
        }
    }

    /// "Ludo, star, 4 players".
    pub fn title(&self) -> Phrase {
        phrase!("title-with-players", title = self.rules.title(), count = self.chairs.len())
    }
}

fn rules_of(saved: &SavedSetup) -> Option<Rules> {
    Rules::parse(saved.game, Some(&saved.preset), &saved.rules).ok()
}

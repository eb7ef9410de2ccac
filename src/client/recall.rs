//! From a draft to what is remembered of it, and back.

use super::draft::Chair;
use super::{ChairKind, Draft, Edit, Reach};
use crate::base::limits::MAX_SEATS;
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
            colours: self
                .chairs
                .iter()
                .filter(|it| it.kind != ChairKind::Guest)
                .map(|it| it.colour.map(|it| it as u8))
                .collect(),
            clock: self.clock,
            absent: self.absent,
        }
    }

    /// The same game again, unless this version lacks its rules or it had too few without guests.
    pub fn of_saved_setup(saved_setup: &SavedSetup) -> Option<Self> {
        let mut draft = Self::new(rules_of(saved_setup)?, "", ChairKind::Bot);
        let chair = Chair::new;
        // The names were kept as they were typed, in a file that anyone can edit.
        let names = saved_setup.people.iter().map(|name| text::clean(name, usize::MAX));
        draft.chairs = names.map(|name| Chair::new(ChairKind::Person, &name)).collect();
        draft.chairs.extend(vec![chair(ChairKind::Open, ""); saved_setup.open.into()]);
        draft.chairs.extend(vec![chair(ChairKind::Bot, ""); saved_setup.bots.into()]);
        (draft.level, draft.hints) = (saved_setup.level, saved_setup.hints);
        let bots = draft.chairs.iter_mut().filter(|it| it.kind == ChairKind::Bot);
        for (chair, &level) in bots.zip(&saved_setup.levels) {
            chair.level = Some(level).filter(|&it| it != saved_setup.level);
        }
        for (at, colour) in saved_setup.colours.iter().enumerate() {
            draft
                .edit(Edit::Colour(
                    at,
                    colour.and_then(|it| Colour::ALL.get(usize::from(it)).copied()),
                ))
                .ok()?;
        }
        draft.edit(Edit::Clock(saved_setup.clock)).ok()?;
        draft.absent = saved_setup.absent;
        draft.reach = if saved_setup.private { Reach::Private } else { Reach::Nearby };
        (draft.chairs.len() <= MAX_SEATS && draft.players().is_ok()).then_some(draft)
    }

    /// A new draft of `game`, with as much of the last one as fits it.
    pub fn after(last: Option<&SavedSetup>, game: Game, name: &str, others: ChairKind) -> Self {
        let same_game = last.filter(|last| last.game == game);
        if let Some(draft) = same_game.and_then(Self::of_saved_setup)
            && draft.is_table() == (others == ChairKind::Open)
        {
            return draft;
        }
        let rules = same_game.and_then(rules_of).unwrap_or(Rules::classic(game));
        let mut draft = Self::new(rules, name, others);
        draft.level = last.map_or(draft.level, |last| last.level);
        draft
    }

    /// "Ludo, star, 4 players".
    pub fn title(&self) -> Phrase {
        phrase!("title-with-players", title = self.rules.title(), count = self.chairs.len())
    }
}

fn rules_of(saved_setup: &SavedSetup) -> Option<Rules> {
    Rules::parse(saved_setup.game, Some(&saved_setup.preset), &saved_setup.rules).ok()
}

//! The questions before a game: which one, by what rules, and who plays.

use super::console::{Flow, Stop, item};
use super::menu::MenuAction;
use super::policy::{ask_level, edit};
use super::{Plain, answer};
use crate::base::limits::MAX_SEATS;
use crate::base::phrase::{Argument, Phrase};
use crate::base::text::Name;
use crate::client::{ChairKind, Draft, Edit, Featured, Reach, plans};
use crate::game::{Game, OptionKind, Rules};
use crate::node;
use crate::ui::language::{say, sentence};
use crate::ui::plain::answer::typed;
use crate::view::{Failure, RulesView};

pub(super) fn explained(name: impl Argument, about: impl Argument) -> String {
    format!("{}: {}", say(name), say(about))
}

impl Plain {
    pub(super) fn choose_game(&mut self) -> Flow {
        let own = say!("plain-setup-custom");
        let featured = |game: Featured| explained(game.title, game.about);
        let mut items = vec![
            item::<MenuAction>(typed!("plain-typed-ludo"), say!("term-menu-ludo-bots"), |plain| {
                plain.quick(Rules::classic(Game::Ludo))
            }),
            item(typed!("plain-typed-double-hog"), Game::Hog.title(), |plain| {
                plain.quick(Rules::classic(Game::Hog))
            }),
            item(typed!("plain-typed-your-own-game"), own, Self::own_game),
            item(typed!("plain-typed-open-a-table"), say!("plain-setup-host"), Self::open_table),
            item(typed!("plain-typed-quick-ludo"), featured(Featured::QUICK_LUDO), |plain| {
                plain.quick(Featured::QUICK_LUDO.rules())
            }),
            item(typed!("plain-typed-big-pig"), featured(Featured::BIG_PIG), |plain| {
                plain.quick(Featured::BIG_PIG.rules())
            }),
            item(typed!("plain-typed-back"), say!("plain-ask-back"), |_| Ok(())),
        ];
        if let Some(last) = self.last_draft() {
            let label = say!("plain-setup-repeat-last", title = last.title());
            items.push(item(typed!("plain-typed-same"), label, |plain| {
                plain.last_draft().map_or(Ok(()), |last| plain.start(&last))
            }));
        }
        self.console.menu(say!("plain-saved-ask"), items)?(self)
    }

    fn last_draft(&self) -> Option<Draft> {
        Draft::of_saved_setup(&self.settings().last?)
    }

    fn remember_setup(&self, draft: &Draft) -> Flow {
        Ok(node::change_settings(&self.config, |settings| draft.remember_in(&mut settings.last))?)
    }

    fn start(&mut self, draft: &Draft) -> Flow {
        let plan = plans::of_draft(draft).map_err(Failure::from)?;
        self.remember_setup(draft)?;
        self.play(plan)
    }

    /// A game with the fewest questions.
    pub(super) fn quick(&mut self, rules: Rules) -> Flow {
        let mut draft = Draft::new(rules, "", ChairKind::Bot);
        match rules.game() {
            Game::Ludo => draft.chairs[0].name = self.player()?.to_string(),
            Game::Hog => self.ask_players(&mut draft, None)?,
        }
        self.start(&draft)
    }

    /// Greets those who came straight to a game, and asks who they are.
    pub(super) fn introduce(&mut self, mut draft: Draft) -> Flow {
        let rules = RulesView::new(draft.rules);
        let about = Phrase::paragraph(rules.lines.first());
        self.console.say(say!("plain-setup-welcome", game = rules.game.title(), about = about))?;
        self.console.say(say!("plain-setup-rules-or-exit"))?;
        self.ask_players(&mut draft, None)?;
        self.start(&draft)
    }

    fn how_many(&mut self, rules: Rules, usual: usize) -> Flow<usize> {
        let (least, most) = rules.seats().into_inner();
        if least == most {
            return Ok(least);
        }
        let usual = rules.seats_for(usual);
        let question = say!("plain-setup-ask-count", least = least, most = most, usual = usual);
        let read = |line: &str| match answer::number(line) {
            Some(seats) if rules.seats().contains(&seats) => {
                rules.check_seats(seats).map(|()| Some(seats)).map_err(sentence)
            }
            _ if line.is_empty() => Ok(Some(usual)),
            _ if answer::is(line, &typed!("plain-typed-rules-short")) => Ok(None),
            _ => Err(say!("plain-setup-count-again", least = least, most = most)),
        };
        loop {
            if let Some(seats) = self.console.ask(&question, read)? {
                return Ok(seats);
            }
            self.tell_rules(&RulesView::new(rules))?;
            let items = vec![
                item(typed!("plain-typed-play-yes"), say!("term-menu-play"), Ok(())),
                item(typed!("plain-typed-exit-no"), say!("term-menu-exit"), Err(Stop::Exit)),
            ];
            self.console.menu(say!("plain-menu-play-or-exit"), items)??;
        }
    }

    /// Enter gives what `last` had in each seat.
    fn ask_players(&mut self, draft: &mut Draft, last: Option<&Draft>) -> Flow {
        let chairs = last.map_or(&[][..], |last| &last.chairs);
        let seats = self.how_many(draft.rules, chairs.len())?;
        let mut people = Vec::new();
        for at in 0..seats {
            let usual = match (chairs.get(at), &self.name) {
                (Some(chair), _) if chair.kind == ChairKind::Bot => None,
                (Some(chair), _) if !chair.name.is_empty() => Some(chair.name.clone()),
                (_, Some(own)) if at == 0 => Some(own.to_string()),
                _ => Some(say!("term-setup-player-number", number = at + 1)),
            };
            let number = at + 1;
            let question = match &usual {
                None => say!("plain-setup-ask-player-bot", number = number),
                Some(name) if at == 0 => {
                    say!("plain-setup-ask-player", number = number, name = name)
                }
                Some(name) => say!("plain-setup-ask-player-or-bot", number = number, name = name),
            };
            people.extend(self.console.ask(question, |line| match line {
                "" => Ok(usual.clone()),
                _ if at > 0 && answer::is(line, &typed!("plain-typed-bot")) => Ok(None),
                _ => Name::new(line).map(|name| Some(name.to_string())).map_err(sentence),
            })?);
        }
        draft.set_count(ChairKind::Person, people.len());
        draft.set_count(ChairKind::Bot, seats - people.len());
        for (chair, name) in draft.chairs.iter_mut().zip(people) {
            chair.name = name;
        }
        self.suggest(draft)
    }

    fn suggest(&mut self, draft: &mut Draft) -> Flow {
        let Some(why) = draft.suggestion() else { return Ok(()) };
        self.console.say(say(why))?;
        if self.console.confirm(&say!("plain-setup-ask-quick"), true)? {
            edit(draft, Edit::Shorten)?;
        }
        Ok(())
    }

    fn own_game(&mut self) -> Flow {
        let Some(mut draft) = self.ask_rules(ChairKind::Bot)? else { return Ok(()) };
        let last = self.last_draft().filter(|last| !last.is_table());
        self.ask_players(&mut draft, last.as_ref())?;
        self.ask_level_and_hints(&mut draft, false)?;
        self.start(&draft)
    }

    fn open_table(&mut self) -> Flow {
        let Some(mut draft) = self.ask_rules(ChairKind::Open)? else { return Ok(()) };
        draft.set_count(ChairKind::Person, 1);
        draft.chairs[0].name = self.player()?.to_string();
        let question = say!("plain-setup-ask-seats");
        let seats = self.console.number(&question, draft.rules.seats(), draft.chairs.len())?;
        let seats = draft.rules.seats_for(seats);
        // One seat is the player's, and one at least stays open.
        let spare = seats - 2;
        let usual = draft.count(ChairKind::Bot).min(spare);
        let bots = if spare > 0 {
            self.console.number(&say!("plain-setup-ask-bots"), 0..=spare, usual)?
        } else {
            0
        };
        draft.set_count(ChairKind::Open, 1 + spare - bots);
        draft.set_count(ChairKind::Bot, bots);
        self.suggest(&mut draft)?;
        self.ask_level_and_hints(&mut draft, true)?;
        self.ask_reach(&mut draft)?;
        self.start(&draft)
    }

    /// The questions for the opener of a lobby, whose people stay as they are.
    pub(super) fn ask_change(&mut self, mut draft: Draft, shared: bool) -> Flow<Option<Draft>> {
        let usual = draft.rules.game();
        let Some(game) = self.which_game(&say!("plain-setup-ask-game"), usual)? else {
            return Ok(None);
        };
        if game != usual {
            edit(&mut draft, Edit::Game(game))?;
        }
        let mut draft = self.ask_house_rules(draft)?;
        let bots = draft.count(ChairKind::Bot);
        let spare = MAX_SEATS + bots - draft.chairs.len();
        if spare > 0 {
            let bots = self.console.number(&say!("plain-setup-ask-bots"), 0..=spare, bots)?;
            draft.set_count(ChairKind::Bot, bots);
        }
        self.ask_level_and_hints(&mut draft, shared)?;
        self.remember_setup(&draft)?;
        Ok(Some(draft))
    }

    fn ask_reach(&mut self, draft: &mut Draft) -> Flow {
        if self.config.relay.is_some() {
            return self.console.say_all([say!("page-setup-by-relay")]);
        }
        // Scripts answer yes or no, to the question whether the table is private.
        let words = [
            typed!("plain-typed-anyone-nearby"),
            typed!("plain-typed-private"),
            typed!("plain-typed-internet"),
        ];
        let line = |(reach, words): (Reach, _)| {
            item(words, explained(reach.label(), reach.about()), reach)
        };
        let items = Reach::ALL.into_iter().zip(words).map(line).collect();
        let usual = Reach::ALL.iter().position(|&reach| reach == draft.reach).unwrap_or(0);
        draft.reach = self.console.menu_from(say!("plain-setup-ask-reach"), items, usual)?;
        if draft.reach == Reach::Internet {
            let question = say!("plain-setup-ask-address");
            draft.address = self.console.ask(question, |line| Ok(line.to_owned()))?;
        }
        Ok(())
    }

    fn ask_level_and_hints(&mut self, draft: &mut Draft, shared: bool) -> Flow {
        if draft.count(ChairKind::Bot) > 0 {
            let level = ask_level(&mut self.console, say!("plain-setup-ask-level"), draft.level)?;
            if level != draft.level {
                edit(draft, Edit::Level(level))?;
            }
        }
        self.ask_hints_or_more(draft, shared)
    }

    fn ask_rules(&mut self, others: ChairKind) -> Flow<Option<Draft>> {
        let last = self.settings().last;
        let usual = last.as_ref().map_or(Game::Ludo, |last| last.game);
        let Some(game) = self.which_game(&say!("plain-setup-ask-game"), usual)? else {
            return Ok(None);
        };
        self.ask_house_rules(Draft::after(last.as_ref(), game, "", others)).map(Some)
    }

    fn ask_house_rules(&mut self, mut draft: Draft) -> Flow<Draft> {
        let game = draft.rules.game();
        draft.offer_sets(&self.settings().rule_sets);
        let presets = draft.presets();
        let usual = presets.iter().position(|preset| preset.name == draft.preset).unwrap_or(0);
        let items = presets.into_iter().map(|preset| {
            item(
                answer::spellings(&preset.label),
                explained(preset.label, preset.about),
                preset.name,
            )
        });
        let preset =
            self.console.menu_from(say!("plain-setup-ask-preset"), items.collect(), usual)?;
        if preset != draft.preset {
            edit(&mut draft, Edit::Preset(preset))?;
        } else if draft.changed_rules() > 0 {
            let question = say!("plain-setup-ask-keep-rules", title = draft.rules.title());
            if !self.console.confirm(&question, true)? {
                edit(&mut draft, Edit::Preset(preset))?;
            }
        }
        if !self.console.confirm(&say!("plain-setup-ask-change-rules"), false)? {
            return Ok(draft);
        }
        for (group, specs) in game.groups() {
            self.console.say(format!("{}:", say(group.title())))?;
            self.console.say_all(specs.iter().map(|spec| {
                format!(
                    "  {}={}: {}",
                    spec.name,
                    spec.show(draft.rules.value(spec.name)),
                    say(spec.about)
                )
            }))?;
        }
        loop {
            let question = say!("plain-setup-ask-rule");
            let changed = self.console.ask(question, |line| {
                if line.is_empty() {
                    return Ok(None);
                }
                let typed = answer::tidy(&line.replace('=', " "));
                let mut changed = draft.clone();
                let (name, value) = typed.split_once(' ').unwrap_or((&typed, ""));
                let is_switch = game.options().any(|spec| {
                    spec.name == name && !matches!(spec.kind, OptionKind::Number { .. })
                });
                let switch = if is_switch { answer::yes_or_no(value) } else { None };
                let value = switch.map_or(value, |on| if on { "on" } else { "off" });
                changed.edit(Edit::Rule(name.into(), value.into())).map_err(sentence)?;
                Ok(Some(changed))
            })?;
            let Some(changed) = changed else { return Ok(draft) };
            draft = changed;
            self.console.say(say!("plain-setup-rules-changed", title = draft.rules.title()))?;
        }
    }
}

//! The questions before a game: which one, by what rules, and who plays.

use super::console::{Flow, Stop, item};
use super::menu::Screen;
use super::{Plain, answer, words};
use crate::bot::Level;
use crate::client::{ChairKind, Draft, Edit, Reach, plans};
use crate::game::{Game, Rules};
use crate::node;
use crate::text::Name;
use crate::view::{Failure, RulesView};

impl Plain {
    pub(super) fn choose_game(&mut self) -> Flow {
        let own = "Your own game: people at this keyboard, bots and house rules";
        let mut items = vec![
            item::<Screen>("ludo", "Ludo against three bots", |it| it.quick(Game::Ludo)),
            item("double hog,hog", "Double Hog", |it| it.quick(Game::Hog)),
            item("your own game,own,custom", own, Self::own_game),
            item("open a table,table,host", "Open a table for friends nearby", Self::open_table),
            item("back,menu", "Back", |_| Ok(())),
        ];
        if let Some(last) = self.last_draft() {
            let label = format!("The same as last time: {}", last.title());
            items.push(item("same,again,last", label, |it| {
                it.last_draft().map_or(Ok(()), |last| it.start(&last))
            }));
        }
        self.console.menu("Which game?", items)?(self)
    }

    fn last_draft(&self) -> Option<Draft> {
        Draft::of_recipe(&node::load_settings(&self.config).ok()?.last?)
    }

    fn remember_and_start(&mut self, draft: &Draft) -> Flow {
        let mut settings = node::load_settings(&self.config)?;
        settings.last = Some(draft.recipe());
        node::save_settings(&self.config, &settings)?;
        self.start(draft)
    }

    fn start(&mut self, draft: &Draft) -> Flow {
        self.play(plans::of_draft(draft).map_err(Failure::from)?)
    }

    /// The classic game, with the fewest questions.
    pub(super) fn quick(&mut self, game: Game) -> Flow {
        let mut draft = Draft::new(Rules::classic(game), "", ChairKind::Bot);
        match game {
            Game::Ludo => draft.chairs[0].name = self.player()?.to_string(),
            Game::Hog => self.ask_players(&mut draft)?,
        }
        self.start(&draft)
    }

    /// Greets those who came straight to a game, and asks who they are.
    pub(super) fn introduce(&mut self, mut draft: Draft) -> Flow {
        let rules = RulesView::new(draft.rules);
        let about = rules.lines.first().map(ToString::to_string).unwrap_or_default();
        self.console.say(format_args!("Welcome to {}! {about}", rules.game.title()))?;
        self.console.say("Type rules to see the rules, or exit to exit.")?;
        self.ask_players(&mut draft)?;
        self.start(&draft)
    }

    fn how_many(&mut self, rules: Rules) -> Flow<usize> {
        let (least, most) = rules.seats().into_inner();
        if least == most {
            return Ok(least);
        }
        let question = format!("How many play? ({least} to {most}; Enter for {least})");
        let read = |line: &str| match (answer::number(line), answer::tidy(line).as_str()) {
            (Some(seats), _) if rules.seats().contains(&seats) => Ok(Some(seats)),
            (_, "") => Ok(Some(least)),
            (_, "r" | "rules") => Ok(None),
            _ => Err(format!("Type a number from {least} to {most}. Bots count too.")),
        };
        loop {
            if let Some(seats) = self.console.ask(&question, read)? {
                return Ok(seats);
            }
            self.tell_rules(&RulesView::new(rules))?;
            let items =
                vec![item("play,yes", "Play", Ok(())), item("exit,no", "Exit", Err(Stop::Exit))];
            self.console.menu("Play a game, or exit?", items)??;
        }
    }

    fn ask_players(&mut self, draft: &mut Draft) -> Flow {
        let (seats, mut people) = (self.how_many(draft.rules)?, Vec::new());
        for at in 0..seats {
            let default = match &self.name {
                Some(own) if at == 0 => own.to_string(),
                _ => Draft::default_name(at),
            };
            let bot = if at == 0 { "" } else { ", or type bot" };
            let question =
                format!("What is the name of player {}? (Enter for {default}{bot})", at + 1);
            people.extend(self.console.ask(
                question,
                |line| match answer::tidy(line).as_str() {
                    "" => Ok(Some(default.clone())),
                    "bot" if at > 0 => Ok(None),
                    _ => {
                        Name::new(line).map(|name| Some(name.to_string())).map_err(words::sentence)
                    }
                },
            )?);
        }
        draft.set_count(ChairKind::Person, people.len());
        draft.set_count(ChairKind::Bot, seats - people.len());
        for (chair, name) in draft.chairs.iter_mut().zip(people) {
            chair.name = name;
        }
        Ok(())
    }

    fn own_game(&mut self) -> Flow {
        let Some(mut draft) = self.ask_rules(ChairKind::Bot)? else { return Ok(()) };
        self.ask_players(&mut draft)?;
        self.ask_level_and_hints(&mut draft)?;
        self.remember_and_start(&draft)
    }

    fn open_table(&mut self) -> Flow {
        let Some(mut draft) = self.ask_rules(ChairKind::Open)? else { return Ok(()) };
        draft.chairs[0].name = self.player()?.to_string();
        let question = "How many seats, counting you and any bots?";
        let seats = self.console.number(question, draft.rules.seats(), draft.chairs.len())?;
        // One seat is the player's, and one at least stays open.
        let spare = seats - 2;
        let bots =
            if spare > 0 { self.console.number("How many bots?", 0..=spare, 0)? } else { 0 };
        draft.set_count(ChairKind::Open, 1 + spare - bots);
        draft.set_count(ChairKind::Bot, bots);
        self.ask_level_and_hints(&mut draft)?;
        self.ask_reach(&mut draft)?;
        self.remember_and_start(&draft)
    }

    fn ask_reach(&mut self, draft: &mut Draft) -> Flow {
        // Scripts answer yes or no, to the question whether the table is private.
        let words = ["anyone nearby,nearby,no,n", "private,yes,y", "internet"];
        let line = |(reach, words): (Reach, _)| {
            item(words, format!("{}: {}", reach.label(), reach.about()), reach)
        };
        let items = Reach::ALL.into_iter().zip(words).map(line).collect();
        draft.reach = self.console.menu("Who can join?", items)?;
        if draft.reach == Reach::Internet {
            let question = "If you forward a port yourself, type HOST:PORT. (Enter if you don't)";
            draft.address = self.console.ask(question, |line| Ok(line.to_owned()))?;
        }
        Ok(())
    }

    fn ask_level_and_hints(&mut self, draft: &mut Draft) -> Flow {
        if draft.count(ChairKind::Bot) > 0 {
            let mut levels = Level::ALL;
            levels.sort_by_key(|&level| level != draft.level);
            let label = |level: Level| format!("{}: {}", level.name(), level.about());
            let items = levels.map(|level| item(level.name(), label(level), level));
            draft.level = self.console.menu("How well do the bots play?", items.into())?;
        }
        draft.hints = self.console.confirm("May players ask for hints?", draft.hints)?;
        Ok(())
    }

    fn ask_rules(&mut self, others: ChairKind) -> Flow<Option<Draft>> {
        let Some(game) = self.which_game("Ludo or Double Hog?")? else { return Ok(None) };
        let presets = game.presets().iter();
        let items = presets.map(|it| item(it.name, format!("{}: {}", it.name, it.about), it.name));
        let preset = self.console.menu("Which rules?", items.collect())?;
        let mut draft = Draft::new(Rules::classic(game), "", others);
        draft.edit(Edit::Preset(preset.to_owned())).map_err(Failure::from)?;
        if !self.console.confirm("Change any house rules?", false)? {
            return Ok(Some(draft));
        }
        for (group, specs) in game.groups() {
            self.console.say(format_args!("{}:", group.title()))?;
            self.console.say_all(specs.iter().map(|it| {
                format!("  {}={}: {}", it.name, it.show(draft.rules.value(it.name)), it.about)
            }))?;
        }
        loop {
            let question = "Type a rule and its new value, as above. (Enter when done)";
            let changed = self.console.ask(question, |line| {
                if line.is_empty() {
                    return Ok(None);
                }
                let (typed, mut changed) = (answer::tidy(&line.replace('=', " ")), draft.clone());
                let (name, value) = typed.split_once(' ').unwrap_or((&typed, ""));
                changed.edit(Edit::Rule(name.into(), value.into())).map_err(words::sentence)?;
                Ok(Some(changed))
            })?;
            let Some(changed) = changed else { return Ok(Some(draft)) };
            draft = changed;
            self.console.say(format_args!("Now: {}.", draft.rules.title()))?;
        }
    }
}

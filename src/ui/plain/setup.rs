//! The questions before a game: which one, by what rules, and who plays.

use super::console::{Flow, Stop, item};
use super::menu::Screen;
use super::{Plain, answer, words};
use crate::bot::Level;
use crate::game::{Game, Rules};
use crate::limits::{MAX_SEATS, MIN_SEATS};
use crate::node::{Opening, Plan, Setup};
use crate::text::Name;
use crate::view::RulesView;

fn setup(rules: Rules) -> Setup {
    Setup { rules, players: Vec::new(), bots: 0, level: Level::default(), hints: true }
}

impl Plain {
    pub(super) fn choose_game(&mut self) -> Flow {
        let own = "Your own game: people at this keyboard, bots and house rules";
        let items = vec![
            item::<Screen>("ludo", "Ludo against three bots", |it| it.quick(Game::Ludo)),
            item("double hog,hog", "Double Hog", |it| it.quick(Game::Hog)),
            item("your own game,own,custom", own, Self::own_game),
            item("open a table,table,host", "Open a table for friends nearby", Self::open_table),
            item("back,menu", "Back", |_| Ok(())),
        ];
        self.console.menu("Which game?", items)?(self)
    }

    /// The classic game, with the fewest questions.
    pub(super) fn quick(&mut self, game: Game) -> Flow {
        let setup = setup(Rules::classic(game));
        let setup = match game {
            Game::Ludo => Setup { bots: MAX_SEATS - 1, ..setup },
            Game::Hog => self.ask_players(setup)?,
        };
        self.play(Plan::Local(setup))
    }

    /// Greets those who came straight to a game, and asks who they are.
    pub(super) fn introduce(&mut self, setup: Setup) -> Flow {
        let rules = RulesView::new(setup.rules);
        let about = rules.lines.first().map_or("", String::as_str);
        self.console.say(format_args!("Welcome to {}! {about}", rules.game.title()))?;
        self.console.say("Type rules to see the rules, or exit to exit.")?;
        let setup = self.ask_players(setup)?;
        self.play(Plan::Local(setup))
    }

    fn how_many(&mut self, rules: Rules) -> Flow<usize> {
        let question =
            format!("How many play? ({MIN_SEATS} to {MAX_SEATS}; Enter for {MIN_SEATS})");
        let read = |line: &str| match (answer::number(line), answer::tidy(line).as_str()) {
            (Some(seats @ MIN_SEATS..=MAX_SEATS), _) => Ok(Some(seats)),
            (_, "") => Ok(Some(MIN_SEATS)),
            (_, "r" | "rules") => Ok(None),
            _ => Err(format!("Type a number from {MIN_SEATS} to {MAX_SEATS}. Bots count too.")),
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

    fn ask_players(&mut self, mut setup: Setup) -> Flow<Setup> {
        for number in 1..=self.how_many(setup.rules)? {
            let own = self.name.clone().filter(|_| number == 1);
            let default = own.unwrap_or_else(|| Name::lossy(&format!("Player {number}")));
            let bot = if number == 1 { "" } else { ", or type bot" };
            let question =
                format!("What is the name of player {number}? (Enter for {default}{bot})");
            let player = self.console.ask(question, |line| match answer::tidy(line).as_str() {
                "" => Ok(Some(default.clone())),
                "bot" if number > 1 => Ok(None),
                _ => Name::new(line).map(Some).map_err(words::sentence),
            })?;
            match player {
                Some(name) => setup.players.push(name),
                None => setup.bots += 1,
            }
        }
        Ok(setup)
    }

    fn own_game(&mut self) -> Flow {
        let Some(rules) = self.ask_rules()? else { return Ok(()) };
        let mut setup = self.ask_players(setup(rules))?;
        self.ask_level_and_hints(&mut setup)?;
        self.play(Plan::Local(setup))
    }

    fn open_table(&mut self) -> Flow {
        let Some(rules) = self.ask_rules()? else { return Ok(()) };
        let mut setup = Setup { players: vec![self.player()?], hints: false, ..setup(rules) };
        let usual = if rules.game() == Game::Ludo { MAX_SEATS } else { MIN_SEATS };
        let question = "How many seats, counting you and any bots?";
        let seats = self.console.number(question, MIN_SEATS..=MAX_SEATS, usual)?;
        if seats > MIN_SEATS {
            setup.bots = self.console.number("How many bots?", 0..=seats - MIN_SEATS, 0)?;
        }
        self.ask_level_and_hints(&mut setup)?;
        let private = self.console.confirm("Admit only those who know a few words?", false)?;
        self.play(Plan::Host(setup, Opening { seats, private, ..Opening::default() }))
    }

    fn ask_level_and_hints(&mut self, setup: &mut Setup) -> Flow {
        if setup.bots > 0 {
            let mut levels = Level::ALL;
            levels.sort_by_key(|&level| level != setup.level);
            let label = |level: Level| format!("{}: {}", level.name(), level.about());
            let items = levels.map(|level| item(level.name(), label(level), level));
            setup.level = self.console.menu("How well do the bots play?", items.into())?;
        }
        setup.hints = self.console.confirm("May players ask for hints?", setup.hints)?;
        Ok(())
    }

    fn ask_rules(&mut self) -> Flow<Option<Rules>> {
        let Some(game) = self.which_game("Ludo or Double Hog?")? else { return Ok(None) };
        let presets = game.presets().iter();
        let items = presets.map(|it| item(it.name, format!("{}: {}", it.name, it.about), it.name));
        let preset = Some(self.console.menu("Which rules?", items.collect())?);
        let (mut changes, mut rules) = (Vec::new(), Rules::classic(game));
        rules = Rules::parse(game, preset, &changes).unwrap_or(rules);
        if !self.console.confirm("Change any house rules?", false)? {
            return Ok(Some(rules));
        }
        self.console
            .say_all(game.options().map(|it| {
                format!("  {}={}: {}", it.name, it.show(rules.value(it.name)), it.about)
            }))?;
        loop {
            let question = "Type a rule and its new value, as above. (Enter when done)";
            let changed = self.console.ask(question, |line| {
                if line.is_empty() {
                    return Ok(None);
                }
                let change = answer::tidy(&line.replace('=', " ")).replacen(' ', "=", 1);
                let changes = [&changes[..], &[change]].concat();
                let rules = Rules::parse(game, preset, &changes).map_err(words::sentence)?;
                Ok(Some((changes, rules)))
            })?;
            let Some(changed) = changed else { return Ok(Some(rules)) };
            (changes, rules) = changed;
            self.console.say(format_args!("Now: {}.", RulesView::new(rules).title))?;
        }
    }
}

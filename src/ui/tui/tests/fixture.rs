//! Views of real games, with seeded or given dice.

use std::sync::Arc;

use super::Bench;
use crate::base::phrase::Phrase;
use crate::bot::Level;
use crate::game::{Choice, Dice, Game, Happening, Moment, Position, Rules, Seeded, State};
use crate::node::Plan;
use crate::ui::FirstStep;
use crate::ui::tui::draw::Theme;
use crate::view::*;

pub const NAMES: [&str; 4] = ["Ann", "Ben", "Cy", "Dee"];
pub const SIX_NAMES: [&str; 6] = ["Ann", "Ben", "Cy", "Dee", "Eve", "Flo"];

/// A game at which the first seat plays here, and the last is a bot.
pub struct Fixture {
    pub scene: Scene,
    pub state: State,
    first: Scene,
    moments: Vec<Moment>,
    events: Vec<Event>,
    check: Option<RollCheck>,
    random: Seeded,
}

impl Fixture {
    pub fn new(game: Game, preset: &str, names: &[&str]) -> Self {
        Self::with_rules(Rules::parse::<&str>(game, Some(preset), &[]).unwrap(), names)
    }

    pub fn with_rules(rules: Rules, names: &[&str]) -> Self {
        let player = |(seat, &name): (usize, &&str)| {
            let bot = (seat + 1 == names.len()).then_some(Level::Normal);
            ScenePlayer { name: name.to_owned(), bot, local: (seat == 0).then_some(0) }
        };
        let players = names.iter().enumerate().map(player).collect();
        let scene = Scene::new("7f3a".to_owned(), "7f3a.fairroll".into(), rules, players);
        let state = *scene.state();
        let events = vec![scene.start()];
        let random = Seeded::new(7, 0);
        Self {
            first: scene.clone(),
            scene,
            state,
            moments: Vec::new(),
            events,
            check: None,
            random,
        }
    }

    /// Ludo after a few rounds, then with these tokens, and the first seat to roll.
    pub fn ludo(preset: &str, tokens: [[i8; 4]; 4]) -> Self {
        Self::new(Game::Ludo, preset, &NAMES).play(40).placed(tokens)
    }

    pub fn placed<const SEATS: usize>(mut self, tokens: [[i8; 4]; SEATS]) -> Self {
        let position = Position::Ludo { turn: 0, tokens: tokens.map(Vec::from).into(), open: None };
        self.state = State::at(self.state.rules(), SEATS, &position).unwrap();
        self
    }

    /// A roll of 3 lets the first token capture, the second advance, and neither other move.
    pub fn midgame() -> Self {
        Self::ludo(
            "classic",
            [[14, 30, 54, -1], [4, 22, -1, -1], [56, 12, 44, -1], [2, 53, 56, -1]],
        )
    }

    /// Six under `star`, with stacks, a shared safe square and tokens at home. Ann has rolled a 4.
    pub fn crowded() -> Self {
        let tokens = [
            [8, 27, 27, 78],
            [73, 18, 9, -1],
            [60, 0, 82, 82],
            [47, 20, 20, 20],
            [-1, -1, 5, 79],
            [-1, 42, 11, 82],
        ];
        Self::new(Game::Ludo, "star", &SIX_NAMES).play(40).placed(tokens).roll(&[4])
    }

    fn tell(&mut self, before: State, happening: Happening) {
        let moment = Moment::new(happening, before, self.state);
        self.events.push(self.scene.tell(&moment));
        self.moments.push(moment);
    }

    pub fn roll(mut self, faces: &[u8]) -> Self {
        let before = self.state;
        let dice = Dice::new(faces).unwrap();
        let number = self.check.as_ref().map_or(1, |check| check.number + 1);
        let effect = self.state.roll(dice).unwrap();
        self.tell(before, Happening::Rolled { number, dice, effect });
        let node = |name: &str, share: &str| Contributor {
            name: name.into(),
            share: share.to_owned(),
            mine: name == "Ann",
        };
        let nodes = vec![node("Ann", "9c41e07b"), node("Ben and Cy", "d2f8a615")];
        Self { check: Some(RollCheck::new(number, dice, nodes)), ..self }
    }

    pub fn choose(mut self, choice: Choice) -> Self {
        let before = self.state;
        if let Some(happening) = self.state.play(choice).unwrap() {
            self.tell(before, happening);
            return self;
        }
        let dice = self.random.dice(before.dice_count());
        self.roll(&dice)
    }

    /// So many random choices, or fewer if the game ends.
    pub fn play(mut self, choices: usize) -> Self {
        for _ in 0..choices {
            let legal = self.state.choices();
            let Some(&choice) = legal.get(self.random.below(legal.len())) else { break };
            self = self.choose(choice);
        }
        self
    }

    /// The events since the last update, and the view as `change` leaves it.
    pub fn update_with(&mut self, change: impl FnOnce(&mut GameView)) -> Update {
        let over = self.state.is_over();
        let mut game = self.scene.view();
        self.events.extend(over.then(|| self.scene.end("head".to_owned())));
        let id = self.moments.len() as u64;
        game.prompt = (!over && self.state.turn() == 0).then(|| self.scene.prompt(id));
        game.outcome = over.then(|| GameOutcome { can_rematch: true, ..self.scene.outcome() });
        (game.hints, game.check) = (true, self.check.clone().map(Into::into));
        change(&mut game);
        Update { events: std::mem::take(&mut self.events), ..at(Stage::Game(Box::new(game))) }
    }

    pub fn update(&mut self) -> Update {
        self.update_with(|_| {})
    }

    /// A screen that has caught up with this game.
    pub fn bench(&mut self, theme: Theme) -> Bench {
        let mut bench = table(theme);
        bench.update(self.update()).keys("z");
        bench
    }

    pub fn replay(&self) -> Replay {
        Replay::new(self.first.clone(), self.moments.clone(), Some("head".to_owned()))
    }
}

/// A session that has heard nothing yet.
pub fn table(theme: Theme) -> Bench {
    Bench::new(FirstStep::Session(Plan::Resume(None)), theme)
}

pub fn at(stage: Stage) -> Update {
    let invitation = Invitation {
        is_distant: false,
        link: None,
        name: "Ann's table".to_owned(),
        port: 4455,
        invite: format!("fairroll:{}", "k5wq7zm2".repeat(11)),
        code: Some("maple-otter-lantern".to_owned()),
        command: "fairroll join \"Ann's table\"".to_owned(),
    };
    let hello = ChatLine { from: "Ben".to_owned(), text: "Good luck!".to_owned(), mine: false };
    let view = View { stage, invitation: Some(invitation), chat: vec![hello], notice: None };
    Update { events: Vec::new(), view: Arc::new(view) }
}

pub fn closed(code: ErrorCode, message: impl Into<Phrase>) -> Update {
    at(Stage::Closed { failure: Some(Failure { code, message: message.into() }) })
}

/// Ann's table, as she sees it, or as Ben does before he accepts.
pub fn lobby(opener: bool) -> Update {
    let player = |name: &str, party, consent| LobbyPlayer {
        name: name.to_owned(),
        party,
        colour: None,
        bot: party.is_none().then_some(Level::Easy),
        local: (party == Some(u32::from(!opener))).then_some(0),
        is_newcomer: party.is_some(),
        consent,
    };
    at(Stage::Lobby(LobbyView {
        name: "Ann's table".to_owned(),
        rules: RulesView::new(Rules::classic(Game::Ludo)),
        seats: 4,
        hints: false,
        players: vec![
            player("Ann", Some(0), Consent::Accepted),
            player("Ben", Some(1), Consent::Looking),
            player("Bot", None, Consent::Accepted),
        ],
        opener,
        policy: policy_text(Absent::StandIn, None, true),
        game: crate::view::NextGame {
            rules: Rules::classic(Game::Ludo),
            bots: vec![Level::Easy],
            hints: false,
            absent: Default::default(),
            clock: None,
        },
        consent: Some(if opener { Consent::Accepted } else { Consent::Looking }),
    }))
}

pub fn nearby() -> Vec<NearbyTable> {
    let table = |name: &str, game: &str, taken, private| NearbyTable {
        name: name.to_owned(),
        game: game.to_owned(),
        seats: 4,
        taken,
        private,
        started: taken == 4,
        invite: format!("invite to {name}"),
        problem: (game == "chess").then(|| "it runs a newer version".into()),
    };
    vec![
        table("Ben's table", "ludo", 2, false),
        table("李明's table", "hog", 1, true),
        table("Room 12", "ludo", 4, false),
        table("The future", "chess", 1, false),
    ]
}

pub fn saved() -> Vec<Arc<SavedGame>> {
    let game = |game, status, played: u64| SavedGame {
        id: played.to_string(),
        handle: format!("{played}-0"),
        game,
        table: "Ann's table".to_owned(),
        players: NAMES[..3].iter().map(|&name| name.to_owned()).collect(),
        status,
        winner: (status == SavedStatus::Finished).then(|| "Cy".to_owned()),
        winners: Vec::from_iter((status == SavedStatus::Finished).then(|| "Cy".to_owned())),
        title: Game::title(game).to_owned(),
        bots: vec![None; 3],
        result: match status {
            SavedStatus::Finished => phrase!("saved-won", who = "Cy"),
            SavedStatus::Left => phrase!("saved-left"),
            _ => phrase!("saved-unfinished"),
        },
        rolls: None,
        mine: vec![true, false, false],
        left: Vec::new(),
        counts: status == SavedStatus::Finished,
        claim: false,
        side_game: false,
        length: 0,
        touched: played * 1000,
        played_on: crate::view::saved::Computer::This,
        origin: None,
        company: Phrase::list(&NAMES[..3]),
        took_part: true,
        elsewhere: false,
        played,
        record: format!("{played}.fairroll").into(),
    };
    [
        game(Game::Hog, SavedStatus::Finished, 999_000),
        game(Game::Ludo, SavedStatus::Unfinished, 990_000),
        game(Game::Ludo, SavedStatus::Left, 500_000),
    ]
    .into_iter()
    .map(Arc::new)
    .collect()
}

pub fn silent() -> Option<Waiting> {
    let text = phrase!("waiting-no-answer", late = "Ben");
    Some(Waiting { can_go_on: true, ..Waiting::new(vec![1], text) })
}

pub fn standings() -> Standings {
    let period = || Period { until: 0, played: 10, won: 4, luck: 0.03, mistakes: 0.021 };
    let rival = Rival { name: "Ben".into(), bot: None, played: 10, won: 4, lost: 6 };
    let ann = PlayerResults {
        name: "Ann".to_owned(),
        game: Game::Hog,
        overall: period(),
        mine: true,
        places: vec![4, 5, 1],
        unfinished: 2,
        unfinished_behind: 1,
        streak: 1,
        best_streak: 3,
        rivals: vec![rival],
        periods: vec![period(), period()],
    };
    let left_out = LeftOut {
        unfinished: 2,
        side_games: 2,
        too_few_signed: 1,
        watched: 1,
        copies: 1,
        unreadable: 1,
    };
    Standings { games: 10, left_out, players: vec![ann], has_namesakes: true }
}

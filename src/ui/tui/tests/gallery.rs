//! Every screen, by name.

use std::sync::LazyLock;

use super::Bench;
use super::fixture::{self, Fixture, NAMES, SIX_NAMES};
use crate::base::phrase::Label;
use crate::base::phrase::Phrase;
use crate::base::progress::Progress;
use crate::game::{Choice, Game, Rules};
use crate::ui::FirstStep;
use crate::ui::tui::draw::Theme;
use crate::ui::tui::screen::{Loaded, News};
use crate::view::{
    ChoiceChance, Colour, ErrorCode, GameView, Hint, Lesson, Mistake, PlayerReview, Review,
    Situation, Stage, Timer, Waiting,
};

pub type Exhibit = (&'static str, fn(Theme) -> Bench);

fn with(mut bench: Bench, steps: impl FnOnce(&mut Bench) -> &mut Bench) -> Bench {
    steps(&mut bench);
    bench
}

fn menu(theme: Theme, keys: &str) -> Bench {
    with(Bench::new(FirstStep::Menu, theme), |bench| bench.keys(keys))
}

fn saved() -> News {
    News::Saved { games: Ok(fixture::saved()), now: 1_000_000 }
}

fn lobby(theme: Theme, opener: bool, keys: &str) -> Bench {
    with(fixture::table(theme), |bench| bench.update(fixture::lobby(opener)).keys(keys))
}

fn choosing(theme: Theme, keys: &str) -> Bench {
    with(Fixture::midgame().roll(&[3]).bench(theme), |bench| bench.keys(keys))
}

fn waiting(theme: Theme, keys: &str) -> Bench {
    let update = Fixture::midgame().roll(&[3]).choose(Choice::Move(1)).update_with(|game| {
        (game.waiting, game.seats[1].present) = (fixture::silent(), false);
    });
    with(fixture::table(theme), |bench| bench.update(update).settle().keys(keys))
}

/// It is Ben's turn, and the view is as `change` leaves it.
pub fn amid(theme: Theme, keys: &str, change: fn(&mut GameView)) -> Bench {
    let update = Fixture::midgame().roll(&[3]).choose(Choice::Move(1)).update_with(change);
    with(fixture::table(theme), |bench| bench.update(update).settle().keys(keys))
}

/// Ann, Ben and Cy play here.
pub fn share_the_keyboard(game: &mut GameView) {
    for (place, seat) in game.seats[..3].iter_mut().enumerate() {
        seat.local = Some(place);
    }
}

/// In a side game, the game itself can go on again.
pub fn offer_the_seat(game: &mut GameView) {
    let offer = Waiting::new(Vec::new(), phrase!("waiting-game-goes-on"));
    (game.side_game, game.waiting) = (true, Some(Waiting { offers_seat: true, ..offer }));
}

/// After a game, for its opener or for a spectator. The next one has other rules.
pub fn between_games(theme: Theme, is_seated: bool) -> Bench {
    let Stage::Lobby(mut next) = fixture::lobby(is_seated).view.stage.clone() else {
        unreachable!()
    };
    next.players[1].name = "Dee".to_owned();
    let update = finished(Game::Ludo, "quick").update_with(|game| {
        game.spectating = !is_seated;
        game.outcome.as_mut().unwrap().next = Some(next);
    });
    with(fixture::table(theme), |bench| bench.update(update).keys(" "))
}

fn finished(game: Game, preset: &str) -> Fixture {
    Fixture::new(game, preset, &NAMES[..3]).play(usize::MAX)
}

fn over(theme: Theme, mut game: Fixture) -> Bench {
    let winner = game.state.winner().unwrap();
    let update = game.update_with(|view| view.seats[winner].wins = 1);
    with(fixture::table(theme), |bench| bench.update(update).keys(" "))
}

// The figures of the hint and of the review are given, so that retraining the expert changes no
// snapshot. The tests on a pseudo-terminal see the real ones.

fn hint(theme: Theme) -> Bench {
    let chance = |(token, chance): (u8, f64)| ChoiceChance {
        choice: Choice::Move(token),
        chance,
        percent: format!("{:.1}%", 100.0 * chance),
        standing: if token == 0 { phrase!("hint-best") } else { phrase!("hint-rank", rank = 2) },
    };
    let chances = [(0, 0.31), (1, 0.26)].map(chance).into();
    let hint = Some(Hint {
        best: Choice::Move(0),
        reason: phrase!("reason-captures", whom = "Ben"),
        aim: phrase!("aim-win"),
        chances,
    });
    let mut game = Fixture::midgame().roll(&[3]);
    let mut bench = game.bench(theme);
    bench.keys("↓i").update(game.update_with(|view| view.prompt.as_mut().unwrap().hint = hint));
    bench
}

fn review(theme: Theme) -> Bench {
    let game = finished(Game::Ludo, "quick");
    let played = Choice::Move(0);
    let better = Choice::Move(1);
    let text = Phrase::paragraph([
        phrase!("review-moved", roll = 40, name = "Ann", token = 1),
        phrase!("review-better-move", token = 2, why = phrase!("reason-nearer")),
    ]);
    let mistakes = vec![Mistake { roll: 40, played, better, cost: 0.05, text }];
    let player = |(name, dice): (&str, _)| PlayerReview {
        name: name.to_owned(),
        dice,
        luck: 0.0,
        lost: 0.05,
        mistakes: mistakes.clone(),
        lines: vec![phrase!("review-a-little-lucky", name = name, by = 2)],
    };
    let players = NAMES.into_iter().zip(game.scene.view().dice.seats.clone()).map(player).collect();
    let others = (0..=100).map(|roll| f64::from(100 - roll) / 300.0);
    let chart = others.map(|other| vec![other, 1.0 - 2.0 * other, other]).collect();
    let what = phrase!("story-holds", name = "Ann");
    let summary = vec![
        phrase!("review-by-dice", who = "Ben"),
        phrase!("review-shares", luck = "+62", skill = "+5"),
        phrase!("review-turning-point", roll = 40, who = "Ben", from = 31, to = 58, what),
    ];
    let opened = Loaded::Review(
        Review { players, chart, summary, ..Review::default() },
        game.replay().seats,
    );
    let bench = Bench::new(FirstStep::Review(game.replay()), theme);
    with(bench, |bench| bench.hear(News::Loaded(bench.ticket.unwrap(), Ok(opened))))
}

/// A round of practice with one position.
pub fn practice(theme: Theme, keys: &str) -> Bench {
    static ROUND: LazyLock<Vec<Lesson>> = LazyLock::new(|| {
        let game = Fixture::midgame().roll(&[3]);
        let hint = &Hint::new(&game.state, game.scene.names()).unwrap();
        let situation =
            Situation { state: game.state, hint, dice: &[3], seats: game.scene.view().seats };
        vec![Lesson::new(7, phrase!("coach-own", colour = Colour::Red.name()), situation, None)]
    });
    with(opened(theme, "p", Loaded::Practice(ROUND.clone())), |bench| bench.keys(keys))
}

fn failed(theme: Theme, code: ErrorCode, message: Phrase) -> Bench {
    with(menu(theme, "↓\niRoom 12\n"), |bench| bench.update(fixture::closed(code, message)))
}

fn opened(theme: Theme, keys: &str, opened: Loaded) -> Bench {
    let (way, key) = keys.split_at(keys.len() - 1);
    let mut bench = menu(theme, way);
    bench.hear(saved()).keys(key);
    with(bench, |bench| bench.hear(News::Loaded(bench.ticket.unwrap(), Ok(opened))))
}

pub const GALLERY: &[Exhibit] = &[
    ("menu", |theme| with(menu(theme, ""), |bench| bench.hear(saved()))),
    ("settings", |theme| menu(theme, "s↓")),
    ("play", |theme| menu(theme, "\n")),
    ("name", |theme| menu(theme, "\nn")),
    ("how_many", |theme| menu(theme, "\n↓↓↓\n")),
    ("names", |theme| menu(theme, "\n↓↓↓\n3\nBen")),
    ("setup", |theme| menu(theme, "\n↑↑\n↓↓↓↓↓↓↓↓→")),
    ("open_table", |theme| menu(theme, "\n↑\n↓→→↓↓↓↓↓↓↓↓↓←")),
    ("rules", |theme| menu(theme, "↑↑\n")),
    ("rules_hog", |theme| menu(theme, "↑↑\n→")),
    ("nearby_empty", |theme| menu(theme, "↓\n")),
    ("nearby", |theme| {
        with(menu(theme, "↓\n"), |bench| bench.hear(News::Nearby(Ok(fixture::nearby()))))
    }),
    ("address", |theme| menu(theme, "↓\ni192.0.2.7:4455")),
    ("code", |theme| failed(theme, ErrorCode::NeedsCode, phrase!("net-needs-code"))),
    ("failure", |theme| {
        failed(theme, ErrorCode::TableFull, phrase!("net-no-seat", name = "Room 12"))
    }),
    ("saved", |theme| with(menu(theme, "↓↓\n"), |bench| bench.hear(saved()))),
    ("checking", |theme| with(menu(theme, "↓↓\n"), |bench| bench.hear(saved()).keys("p"))),
    ("connecting", |theme| {
        let stage = Stage::Connecting { doing: phrase!("doing-looking") };
        with(fixture::table(theme), |bench| bench.update(fixture::at(stage)))
    }),
    ("lobby", |theme| lobby(theme, true, "")),
    ("lobby_guest", |theme| lobby(theme, false, "")),
    ("invite", |theme| lobby(theme, true, "n")),
    ("close_table", |theme| lobby(theme, true, "q")),
    ("turn_away", |theme| lobby(theme, true, "x↓")),
    ("ludo_start", |theme| Fixture::new(Game::Ludo, "classic", &NAMES[..2]).bench(theme)),
    ("ludo", |theme| choosing(theme, "")),
    ("ludo_stacks", |theme| {
        let tokens = [[8, 3, 3, 52], [47, 9, 9, 9], [34, 0, 56, 56], [0, 20, 20, -1]];
        Fixture::ludo("star", tokens).roll(&[4]).bench(theme)
    }),
    ("ludo_teams", |theme| {
        let rules = Rules::parse(Game::Ludo, Some("teams"), &["must-capture=on"]).unwrap();
        let tokens = [[57, 49, -1, -1], [4, -1, -1, -1], [20, 20, -1, -1], [2, -1, -1, -1]];
        Fixture::with_rules(rules, &NAMES).placed(tokens).roll(&[3]).bench(theme)
    }),
    ("ludo_six", |theme| Fixture::crowded().bench(theme)),
    ("ludo_five", |theme| Fixture::new(Game::Ludo, "classic", &SIX_NAMES[..5]).bench(theme)),
    ("ludo_three_pairs", |theme| {
        let rules = Rules::parse(Game::Ludo, Some("quick"), &["teams=on"]).unwrap();
        over(theme, Fixture::with_rules(rules, &SIX_NAMES).play(usize::MAX))
    }),
    ("pig_six", |theme| Fixture::new(Game::Hog, "big-pig", &SIX_NAMES).roll(&[6, 4]).bench(theme)),
    ("hog_six_over", |theme| {
        over(theme, Fixture::new(Game::Hog, "classic", &SIX_NAMES).play(usize::MAX))
    }),
    ("six_names", |theme| menu(theme, "\n↓\n6")),
    ("suggest_quick", |theme| menu(theme, "\n↓\n6\n\n\n\n\n\n")),
    ("hint", hint),
    ("keys", |theme| choosing(theme, "?")),
    ("fairness", |theme| choosing(theme, "f")),
    ("story", |theme| choosing(theme, "l")),
    ("table_rules", |theme| choosing(theme, "u")),
    ("chat", |theme| choosing(theme, "tYou too")),
    ("leave", |theme| choosing(theme, "q")),
    ("waiting", |theme| waiting(theme, "")),
    ("go_on", |theme| waiting(theme, "g")),
    ("ludo_over", |theme| over(theme, finished(Game::Ludo, "quick"))),
    ("hog", |theme| {
        Fixture::new(Game::Hog, "classic", &NAMES).roll(&[4, 4]).roll(&[1, 1]).bench(theme)
    }),
    ("pig", |theme| Fixture::new(Game::Hog, "pig", &NAMES[..2]).roll(&[6]).roll(&[5]).bench(theme)),
    ("hog_over", |theme| over(theme, finished(Game::Hog, "classic"))),
    ("replay", |theme| {
        let replay = finished(Game::Ludo, "quick").replay();
        with(Bench::new(FirstStep::Replay(replay), theme), |bench| bench.keys("4"))
    }),
    ("review", review),
    ("search", |theme| with(menu(theme, "↓↓\n"), |bench| bench.hear(saved()).keys("/\n"))),
    ("delete", |theme| with(menu(theme, "↓↓\n"), |bench| bench.hear(saved()).keys("d↓"))),
    ("each_seat", |theme| menu(theme, "\n↑↑\n↓↓↓↓↓↓→↓→↓←↓→↓→")),
    ("save_rules", |theme| menu(theme, "\n↑↑\nsOurs")),
    ("change_game", |theme| lobby(theme, true, "m")),
    ("whose_colour", |theme| lobby(theme, true, "o")),
    ("colour", |theme| lobby(theme, false, "o")),
    ("away", |theme| amid(theme, "", |game| game.seats[0].away = true)),
    ("clock", |theme| {
        amid(theme, "", |game| {
            game.timer = Some(Timer { seat: 1, seconds: 4, limit: Some(20), urgent: true })
        })
    }),
    ("nudge", |theme| {
        amid(theme, "", |game| {
            game.timer = Some(Timer { seat: 1, seconds: 25, limit: None, urgent: false });
            (game.can_nudge, game.knocking) = (true, true);
        })
    }),
    ("goodbye", |theme| amid(theme, "q", |game| game.stand_ins = true)),
    ("pause_concedes", |theme| {
        amid(theme, "q↓", |game| (game.stand_ins, game.closing_concedes) = (true, true))
    }),
    ("resign", |theme| {
        with(Fixture::new(Game::Hog, "pig", &NAMES[..2]).bench(theme), |bench| bench.keys("x↓"))
    }),
    ("who_resigns", |theme| amid(theme, "x↓↓", share_the_keyboard)),
    ("who_is_away", |theme| {
        amid(theme, "w", |game| {
            share_the_keyboard(game);
            game.seats[2].away = true;
        })
    }),
    ("resigned", |theme| amid(theme, "", |game| game.picture.out.push(0))),
    ("too_few", |theme| {
        amid(theme, "g↓", |game| {
            let text = phrase!("waiting-too-few", late = "Ben");
            game.waiting =
                fixture::silent().map(|waiting| Waiting { counts: false, text, ..waiting });
        })
    }),
    ("side_game", |theme| amid(theme, "", offer_the_seat)),
    ("chosen_colours", |theme| {
        let update = Fixture::new(Game::Ludo, "classic", &NAMES[..2]).update_with(|game| {
            (game.seats[0].colour, game.seats[1].colour) = (Colour::Blue, Colour::Red);
        });
        with(fixture::table(theme), |bench| bench.update(update).keys("z"))
    }),
    ("between_games", |theme| between_games(theme, true)),
    ("add_player", |theme| lobby(theme, true, "a")),
    ("practice", |theme| practice(theme, "")),
    ("practice_answered", |theme| practice(theme, "1")),
    ("practice_over", |theme| practice(theme, "1\n2\n")),
    ("standings", |theme| opened(theme, "w", Loaded::Standings(fixture::standings()))),
    ("counting", |theme| {
        let progress = Progress { doing: Label("progress-counting"), percent: 40 };
        with(menu(theme, "w"), |bench| bench.hear(News::Progress(bench.ticket, progress)))
    }),
    ("proof", |theme| {
        opened(theme, "↓↓\nc", Loaded::Proof(vec![phrase!("verdict-won", winners = "Cy")]))
    }),
];

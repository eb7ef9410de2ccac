//! Properties of both games, over random play under every mix of house rules.

use super::ludo::YARD;
use super::*;
use crate::base::limits::MAX_ROLLS;

/// Rules as the command line would give them: "ludo star tokens=2".
pub fn rules(words: &str) -> Rules {
    let words: Vec<_> = words.split(' ').collect();
    let (settings, preset): (Vec<&str>, _) = words[1..].iter().partition(|word| word.contains('='));
    Rules::parse(words[0].parse().unwrap(), preset.first().copied(), &settings).unwrap()
}

/// The game at a position, as `referee --from` takes it.
pub fn at(words: &str, position: serde_json::Value) -> State {
    let seats =
        position.get("tokens").or(position.get("scores")).unwrap().as_array().unwrap().len();
    State::at(rules(words), seats, &serde_json::from_value(position).unwrap()).unwrap()
}

/// Either game under any rules, for any number of seats.
pub fn any_table(random: &mut Seeded) -> State {
    let rules = if random.below(3) == 0 {
        let preset = hog::PRESETS[random.below(3)].name;
        rules(&format!("hog {preset} goal={}", [20, 21, 100, 237, 500][random.below(5)]))
    } else {
        Rules::Ludo(ludo::Rules::any(random))
    };
    State::new(rules, rules.seats_for(2 + random.below(5)))
}

/// Plays a game to its end, as the log would tell it.
pub fn play_out(
    mut state: State,
    random: &mut Seeded,
    mut choose: impl FnMut(&State, u64) -> Option<Choice>,
) -> Vec<Moment> {
    let mut moments = Vec::new();
    let mut number = 0;
    while let Some(choice) = choose(&state, random.number()) {
        let before = state;
        let happening = state.play(choice).unwrap().unwrap_or_else(|| {
            number += 1;
            assert!(number < MAX_ROLLS, "no end in sight: {state:?}");
            let dice = random.dice(state.dice_count());
            Happening::Rolled { number, dice, effect: state.roll(dice).unwrap() }
        });
        moments.push(Moment::new(happening, before, state));
    }
    moments
}

fn any_choice(state: &State, entropy: u64) -> Option<Choice> {
    let choices = state.choices();
    choices.get((entropy % choices.len().max(1) as u64) as usize).copied()
}

/// Every valid set of Ludo's rules. A `home-to-win` of 4 stands for all that are `tokens` or more.
fn all_ludo_rules() -> Vec<Rules> {
    let switches: Vec<_> =
        ludo::OPTIONS.iter().filter(|option| option.kind == OptionKind::Switch).collect();
    let mut all = Vec::new();
    for bits in 0..1 << switches.len() {
        let on = switches.iter().enumerate().filter(|(at, _)| bits >> at & 1 == 1);
        let settings: Vec<_> = on.map(|(_, spec)| format!("{}=on", spec.name)).collect();
        let Ok(Rules::Ludo(rules)) = Rules::parse(Game::Ludo, None, &settings) else { continue };
        for tokens in 1..=4 {
            for home_to_win in (1..tokens).chain([4]) {
                all.push(Rules::Ludo(ludo::Rules { tokens, home_to_win, ..rules }));
            }
        }
    }
    all
}

/// Plays a game, then drops some seats at a random point of it and plays that to its end too.
fn check_games(start: State, random: &mut Seeded) {
    let whole = play_out(start, random, any_choice);
    let before = whole[random.below(whole.len())].before;
    let seats: Vec<_> = (0..start.seats()).filter(|_| random.below(3) == 0).collect();
    let mut after = before;
    after.forfeit(&seats);
    let happening = Happening::Dropped { seats, cause: DropCause::Left };
    let rest = [vec![Moment::new(happening, before, after)], play_out(after, random, any_choice)];
    for game in [whole, rest.concat()] {
        for moment in &game {
            check_step(moment);
        }
        let end = game[game.len() - 1].after;
        assert!(end.is_over(), "no choice, yet not over: {end:?}");
        let stayed = |seat| end.side(seat).iter().all(|&member| !end.has_forfeited(member));
        assert_eq!(end.winner().is_some(), (0..end.seats()).any(stayed), "{end:?}");
        assert!(end.winners().into_iter().all(stayed), "{end:?}");
        assert!(end.places().iter().all(|&seat| !end.has_forfeited(seat)), "{end:?}");
    }
}

fn check_step(moment: &Moment) {
    let Moment { happening, before, after, .. } = moment;
    assert!(after.is_over() || after.is_playing(after.turn()), "{moment:?}");
    match (before, after) {
        (State::Ludo(before), State::Ludo(after)) => check_tokens(happening, before, after),
        (State::Hog(before), State::Hog(after)) => {
            let changed = |&seat: &Seat| before.scores()[seat] != after.scores()[seat];
            assert!((0..after.seats()).filter(changed).all(|seat| seat == before.turn()));
            let reached = after.scores().iter().any(|&score| score >= after.rules().goal.into());
            assert!(after.at_risk() >= 0 && (after.is_over() || !reached), "{moment:?}");
        }
        _ => panic!("the game changed"),
    }
}

/// The way of a token with the waiting die, one square at a time.
fn walk(game: &ludo::State, seat: Seat, mut at: i8) -> Vec<i8> {
    let shape = game.shape();
    let mut forward = true;
    let steps = if at == YARD { 1 } else { game.die().unwrap() };
    let step = |_| {
        forward &= at != shape.finish();
        assert!(forward || game.rules().bounce);
        at = match at {
            _ if at == shape.ring_end() && !game.is_open(seat) => shape.corner(),
            _ if at == shape.corner() => 0,
            _ if forward => at + 1,
            _ => at - 1,
        };
        at
    };
    (0..steps).map(step).collect()
}

/// No token is lost: each stays where it was unless the step accounts for it, and can stand there.
fn check_tokens(happening: &Happening, before: &ludo::State, after: &ludo::State) {
    let shape = after.shape();
    let retires = |seat| {
        let home = after.tokens(seat).iter().filter(|&&at| at == shape.finish()).count();
        after.rules().play_on && home >= after.rules().home_to_win.into()
    };
    for seat in 0..after.seats() {
        let captures = matches!(happening, Happening::Moved(made) if made.captures());
        let opens = captures && !before.are_opponents(seat, before.turn());
        assert_eq!(after.is_open(seat), before.is_open(seat) || opens);
        assert_eq!(after.tokens(seat).len(), usize::from(after.rules().tokens));
        for (token, (&was, &is)) in before.tokens(seat).iter().zip(after.tokens(seat)).enumerate() {
            let expected = match happening {
                Happening::Moved(made) if (seat, token) == (made.owner, made.token.into()) => {
                    let path = walk(before, seat, was);
                    assert_eq!(made.path().collect::<Vec<_>>(), path);
                    path[path.len() - 1]
                }
                Happening::Moved(made) if before.are_opponents(seat, before.turn()) => {
                    let target = before.square(made.owner, made.to);
                    let target = target.filter(|&square| !before.rules().is_safe(square));
                    let is_hit = target.is_some() && target == before.square(seat, was);
                    assert_eq!(is_hit, made.captured().any(|victim| victim == (seat, token as u8)));
                    if is_hit { YARD } else { was }
                }
                Happening::Moved(_) if was != shape.finish() && retires(seat) => YARD,
                Happening::Dropped { .. } if after.is_out(seat) => YARD,
                _ => was,
            };
            assert_eq!(is, expected, "{happening:?} from {before:?}");
            assert!(
                (YARD..=shape.finish()).contains(&is)
                    || (is == shape.corner() && after.rules().must_capture)
            );
        }
    }
    // Not only a legal choice, which may be to roll for ever: some face moves somebody's token.
    if matches!(happening, Happening::Moved(_)) && !after.is_over() {
        let mut game = *after;
        let can_move =
            |game: &ludo::State, die| (0..4).any(|token| game.destination(token, die).is_ok());
        let moves_on = (0..3 * game.seats()).any(|_| {
            (1..=6).any(|die| can_move(&game, die)) || {
                game.roll(2);
                false
            }
        });
        assert!(moves_on, "deadlock: {after:?}");
        let rules = Rules::Ludo(*after.rules());
        let position = after.position();
        State::at(rules, after.seats(), &position).expect("a reachable position is valid");
    }
}

#[test]
fn no_token_is_lost_every_state_has_a_way_on_and_every_game_ends() {
    let mut random = Seeded::new(1, 0);
    for _ in 0..250 {
        check_games(any_table(&mut random), &mut random);
    }
}

#[test]
#[ignore = "plays 130,000 games, which takes a release build"]
fn the_properties_hold_for_every_set_of_rules_and_seats() {
    let mut random = Seeded::new(2, 0);
    for rules in all_ludo_rules() {
        // The newer rules make forty times as many sets, so each of those gets one table.
        let mut seats: Vec<_> = rules.seats().filter(|&seats| rules.can_seat(seats)).collect();
        if !rules.is_in_first_release() {
            seats = vec![seats[random.below(seats.len())]];
        }
        for seats in seats {
            check_games(State::new(rules, seats), &mut random);
        }
    }
}

#[test]
fn rules_survive_being_written_down_and_summed_up() {
    let hogs = hog::PRESETS.iter().map(|preset| rules(&format!("hog {} goal=20", preset.name)));
    let mut random = Seeded::new(7, 0);
    for rules in (0..200).map(|_| Rules::Ludo(ludo::Rules::any(&mut random))).chain(hogs) {
        assert_eq!(serde_json::from_value::<Rules>(serde_json::json!(rules)).unwrap(), rules);
        let (preset, settings) = rules.summary();
        assert_eq!(Rules::parse(rules.game(), Some(preset.name), &settings), Ok(rules));
    }
}

#[test]
fn only_what_differs_from_classic_is_written_so_new_options_leave_old_records_alone() {
    let written = |options| serde_json::json!({ "game": "ludo", "options": options });
    let read = |options| serde_json::from_value::<Rules>(written(options)).ok();
    assert_eq!(read(serde_json::json!([])), Some(rules("ludo")));
    assert_eq!(read(serde_json::json!([["tokens", 2]])), Some(rules("ludo tokens=2")));
    for odd in [("tokens", 4), ("tokens", 0), ("blockades", 1), ("walls", 1), ("jokers", 1)] {
        assert_eq!(read(serde_json::json!([odd])), None, "{odd:?}");
    }
}

#[test]
fn bad_rules_are_refused_with_their_cause() {
    let cases = [
        (Game::Ludo, "tokens=0", "give a number from 1 to 4"),
        (Game::Ludo, "tokens=260", "give a number from 1 to 4"),
        (Game::Ludo, "stacking=1", "give on or off"),
        (Game::Ludo, "stacking", "write NAME=VALUE"),
        (Game::Ludo, "blockades=on", "set stacking=on too"),
        (Game::Ludo, "walls=on", "set blockades=on too"),
        (Game::Ludo, "teams=on play-on=on", "don't go together"),
        (Game::Ludo, "home-to-win=5", "give a number from 1 to 4"),
        (Game::Ludo, "goal=50", "there is no rule \"goal\""),
        (Game::Hog, "goal=19", "from 20 to 500"),
        (Game::Hog, "goal=501", "from 20 to 500"),
        (Game::Hog, "variant=1", "there is no rule"),
    ];
    for (game, setting, cause) in cases {
        let error =
            Rules::parse(game, None, &Vec::from_iter(setting.split(' '))).unwrap_err().to_string();
        assert!(error.contains(cause), "{setting}: {error}");
    }
}

#[test]
fn changing_one_rule_changes_those_that_it_forces() {
    let cases = [
        ("ludo", "walls", 1, "ludo stacking=on blockades=on walls=on"),
        ("ludo star blockades=on walls=on", "stacking", 0, "ludo star stacking=off"),
        ("ludo play-on=on", "teams", 1, "ludo teams=on"),
        ("ludo teams", "play-on", 1, "ludo star play-on=on"),
        ("ludo", "tokens", 9, "ludo"),
        ("hog pig", "goal", 50, "hog pig goal=50"),
    ];
    for (before, name, value, after) in cases {
        let spec = rules(before).game().options().find(|spec| spec.name == name).unwrap();
        assert_eq!(rules(before).with(spec, value), rules(after));
    }
}

#[test]
fn the_first_release_knows_the_first_ten_options_and_no_other() {
    for (at, spec) in Game::Ludo.options().enumerate() {
        assert_eq!(rules("ludo").with(spec, 1).is_in_first_release(), at < 10, "{}", spec.name);
    }
}

#[test]
fn a_title_is_true_and_in_plain_words() {
    assert_eq!(rules("ludo quick three-tries=on").title(), "Ludo, quick, three tries to enter");
    assert_eq!(rules("ludo star safe-squares=off").title(), "Ludo, star, no safe squares");
    assert_eq!(rules("hog pig goal=50").title(), "Double Hog, pig, first to 50");
    assert!(!rules("ludo safe-squares=on").about().to_string().contains("no square is safe"));
    let mut random = Seeded::new(8, 0);
    for rules in (0..300).map(|_| Rules::Ludo(ludo::Rules::any(&mut random))) {
        let title = rules.title();
        for spec in Game::Ludo.options().filter(|spec| rules.value(spec.name) == 0) {
            assert!(
                title
                    .to_string()
                    .split(", ")
                    .all(|part| part != spec.label.to_string().to_lowercase()),
                "{title}"
            );
        }
    }
}

#[test]
fn a_refused_step_and_a_seat_that_is_not_there_change_nothing() {
    for game in Game::ALL {
        let start = State::new(Rules::classic(game), 3);
        let mut state = start;
        let wrong = Seeded::new(3, 0).dice(3 - state.dice_count());
        assert_eq!(state.roll(wrong), Err(Illegal::DiceCount(start.dice_count())));
        assert_eq!(state.play(Choice::Hold), Err(Illegal::Choice(Choice::Hold)));
        state.forfeit(&[3, 9, usize::MAX]);
        assert_eq!(state, start);
    }
}

#[test]
fn a_classic_roll_gains_215_points_in_36_throws() {
    let gain = |dice| {
        let mut game = hog::State::new(hog::Rules { variant: hog::Variant::Classic, goal: 100 }, 2);
        game.roll(dice);
        game.scores()[0]
    };
    assert_eq!(Dice::all(2).map(gain).sum::<i32>(), 215);
}

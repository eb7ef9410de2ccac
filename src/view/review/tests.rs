use serde_json::json;

use super::*;
use crate::bot::Level;
use crate::game::tests::{at, play_out, rules};
use crate::game::{Dice, DropCause, Seeded};

fn review(moments: &[Moment]) -> Review {
    let names = ["Ann", "Ben", "Cy", "Di"].map(str::to_owned);
    Review::new(moments, &names[..moments.first().map_or(2, |moment| moment.before.seats())])
}

fn roll(before: State, number: u32, faces: &[u8]) -> Moment {
    let mut after = before;
    let dice = Dice::new(faces).unwrap();
    let happening = Happening::Rolled { number, dice, effect: after.roll(dice).unwrap() };
    Moment::new(happening, before, after)
}

fn play(before: State, choice: Choice) -> Moment {
    let mut after = before;
    Moment::new(after.play(choice).unwrap().unwrap(), before, after)
}

/// Ann is an expert, and Ben chooses at random.
fn game(words: &str) -> Vec<Moment> {
    play_out(State::new(rules(words), 2), &mut Seeded::new(4, 0), |state, entropy| {
        bot::choose([Level::Expert, Level::Random][state.turn()], state, entropy)
    })
}

#[test]
fn the_expert_makes_no_mistakes_and_a_random_player_does() {
    for words in ["ludo", "ludo quick", "ludo quick must-capture=on bounce=on", "hog", "hog pig"] {
        let moments = game(words);
        let Review { players, chart, .. } = review(&moments);
        let [ann, ben] = &players[..] else { panic!("two played") };
        assert!(ann.lost < 1e-6 && ann.mistakes.is_empty(), "{ann:?}");
        assert!((1..=MISTAKES_SHOWN).contains(&ben.mistakes.len()), "{ben:?}");
        assert!(ben.mistakes.is_sorted_by(|a, b| a.cost >= b.cost));
        assert!((ann.luck + ben.luck).abs() < 1e-4);

        assert_eq!(chart.len() as u32, 1 + ann.dice.rolls + ben.dice.rolls);
        assert!(chart.iter().all(|row| row.len() == 2 && (row[0] + row[1] - 1.0).abs() < 1e-4));
        assert_eq!(chart[chart.len() - 1][moments[moments.len() - 1].after.winner().unwrap()], 1.0);
        // Luck and Ben's choices account for the whole result, but for the errors of Ludo's estimate.
        let all =
            decisions(&moments, &[ann.name.clone(), ben.name.clone()], &|_| true, &mut |_| {});
        let slips: f64 = all
            .iter()
            .map(|choice| choice.hint.chance(choice.hint.best) - choice.hint.chance(choice.played))
            .sum();
        let unexplained = chart[chart.len() - 1][0] - (chart[0][0] + ann.luck + slips);
        let error = if words.starts_with("hog") { 0.001 } else { 0.1 };
        assert!(unexplained.abs() < error, "{words}: {unexplained}");
    }
}

#[test]
fn the_biggest_swing_is_never_the_roll_that_ends_the_game() {
    // The games are so short that the last roll often changes the chances most.
    for seed in 0..20 {
        let start = State::new(rules("hog goal=20"), 2);
        let moments = play_out(start, &mut Seeded::new(seed, 0), |state, entropy| {
            bot::choose(Level::Normal, state, entropy)
        });
        let Review { chart, turning_point, .. } = review(&moments);
        let last_roll = chart.len() as u32 - 1;
        assert_eq!(turning_point.is_some(), last_roll > 1, "{seed}");
        assert!(turning_point.is_none_or(|roll| roll < last_roll), "{seed}");
    }
}

#[test]
fn a_mistake_names_the_roll_the_better_choice_and_its_cost() {
    let start = at("hog pig", json!({ "turn": 0, "scores": [0, 0], "at_risk": 50 }));
    let first = roll(start, 7, &[6]);
    let [ann, ben] = &review(&[first.clone(), roll(first.after, 8, &[1])]).players[..] else {
        panic!("two played");
    };
    let Mistake { roll, played, better, cost, text } = &ann.mistakes[0];
    assert_eq!((*roll, *played, *better), (7, Choice::Roll, Choice::Hold));
    assert!((0.03..0.06).contains(cost) && ann.luck < -0.2, "{ann:?}");
    let told =
        "After roll 7, Ann rolled again. Holding was better: it banks 56 and takes the lead.";
    assert!(text.to_string().starts_with(told), "{text}");
    assert_eq!(ben.lines[0], "Ben never rolled.");
}

#[test]
fn a_move_that_a_drop_took_back_is_not_held_against_its_player() {
    let start = at("ludo tokens=2", json!({ "turn": 0, "tokens": [[5, 32], [48, 56], [-1, -1]] }));
    let rolled = roll(start, 1, &[4]);
    let waiting = rolled.after;
    let mut after = rolled.after;
    let poor = play(waiting, Choice::Move(1));
    assert_eq!(review(&[rolled.clone(), poor.clone()]).players[0].mistakes.len(), 1);

    after.forfeit(&[2]);
    let happening = Happening::Dropped { seats: vec![2], cause: DropCause::Silence };
    let dropped = Moment::new(happening, waiting, after);
    let review = review(&[rolled, poor, dropped, play(after, Choice::Move(0))]);
    assert_eq!((review.players[0].mistakes.len(), review.chart[1][2]), (0, 0.0));
}

#[test]
fn loaded_dice_are_called_uneven_and_their_wait_rare() {
    let mut state = State::new(rules("ludo"), 2);
    let mut two = |number| {
        let moment = roll(state, number, &[2]);
        state = moment.after;
        moment
    };
    let lines = review(&(1..=120).map(&mut two).collect::<Vec<_>>()).players.remove(0).lines;
    assert!(
        lines[0].to_string().contains("0 sixes in 60 rolls")
            && lines[2].to_string().contains("uneven"),
        "{lines:?}"
    );
    // One of two players goes 60 rolls without a six with a chance of about 2 * (5/6)^60.
    assert!(lines[1].to_string().ends_with("in about 1 game in 28000."), "{lines:?}");
}

#[test]
fn a_game_with_no_steps_has_players_and_no_chart() {
    let Review { players, chart, .. } = review(&[]);
    assert_eq!((players.len(), chart.len()), (2, 0));
}

#[test]
fn the_cost_of_all_mistakes_is_the_sum_of_those_that_are_named() {
    // The first choice gives away too little to be called a mistake, and the second enough.
    let rolls_on = |at_risk: i32, number| {
        let start = at("hog pig", json!({ "turn": 0, "scores": [0, 0], "at_risk": at_risk }));
        roll(start, number, &[2])
    };
    let ann = review(&[rolls_on(23, 1), rolls_on(40, 2)]).players.remove(0);
    let [Mistake { cost, text, .. }] = &ann.mistakes[..] else { panic!("{ann:?}") };
    let text = text.to_string();
    let figures = text
        .split([' ', '%'])
        .filter(|word| !word.ends_with('.'))
        .filter_map(|word| word.parse().ok());
    let [.., had, got] = figures.collect::<Vec<f64>>()[..] else { panic!("{text}") };
    assert_eq!((ann.lost, format!("{:.1}", 100.0 * cost)), (*cost, format!("{:.1}", had - got)));
    let total = format!("1 mistake in 2 choices. It cost {:.1} percentage points.", had - got);
    assert!(ann.lines[ann.lines.len() - 1].to_string().ends_with(&total), "{ann:?}");
}

/// Plays on from `state`, with each throw followed by the first move on offer.
fn script(mut state: State, throws: &[&[u8]]) -> Vec<Moment> {
    let mut moments = Vec::new();
    for (faces, number) in throws.iter().zip(1..) {
        moments.push(roll(state, number, faces));
        state = moments[moments.len() - 1].after;
        if let Some(&choice @ Choice::Move(_)) = state.choices().first() {
            moments.push(play(state, choice));
            state = moments[moments.len() - 1].after;
        }
    }
    moments
}

/// Each place as "rank seat text", and each highlight as "roll text".
fn finale(moments: &[Moment]) -> Vec<String> {
    let Finale { places, highlights } = review(moments).finale.unwrap();
    let places = places.iter().map(|place| format!("{} {} {}", place.rank, place.seat, place.text));
    places
        .chain(highlights.iter().map(|highlight| format!("{} {}", highlight.roll, highlight.text)))
        .collect()
}

#[test]
fn the_finale_ranks_everyone_and_names_the_best_moments() {
    let start = at("ludo tokens=1", json!({ "turn": 1, "tokens": [[20], [47]] }));
    assert_eq!(review(&script(start, &[&[1]])).finale, None);
    let throws = [1, 2, 1, 6, 6, 5, 1, 6, 6, 5].map(|face| [face]);
    assert_eq!(
        finale(&script(start, &throws.each_ref().map(|faces| &faces[..]))),
        [
            "1 0 1 home",
            "2 1 0 home, 57 squares to go",
            "1 Ann came back from 28 squares behind Ben.",
            "2 Ann captured a token of Ben's that was 8 squares from home.",
        ]
    );

    let start = at("hog pig goal=20", json!({ "turn": 0, "scores": [5, 10, 5] }));
    assert_eq!(
        finale(&script(start, &[&[6], &[6], &[1], &[5], &[6]])),
        [
            "1 1 21 points",
            "2 0 5 points",
            "2 2 5 points",
            "3 Ann lost 12 points to one roll.",
            "5 Ben had the best turn: 11 points.",
        ]
    );
}

#[test]
fn partners_share_a_place_and_a_chance() {
    let tokens = json!([[30], [56], [-1], [54]]);
    let start = at("ludo tokens=1 teams=on", json!({ "turn": 1, "tokens": tokens }));
    let moments = script(start, &[&[2]]);
    let behind = "0 home, 83 squares to go";
    let places = ["1 1 2 home", "1 3 2 home", &format!("2 0 {behind}"), &format!("2 2 {behind}")];
    assert_eq!(finale(&moments), places);
    let chart = review(&moments).chart;
    assert!(chart[0][1] > 0.9 && chart[0][1] == chart[0][3], "{chart:?}");
    assert_eq!(chart[1], [0.0, 1.0, 0.0, 1.0]);
}

#[test]
fn nobody_comes_back_from_behind_a_leader_who_stopped() {
    let stops = |moments: &mut Vec<Moment>, cause| {
        let before = moments[moments.len() - 1].after;
        let mut after = before;
        after.forfeit(&[1]);
        moments.push(Moment::new(Happening::Dropped { seats: vec![1], cause }, before, after));
        after
    };
    for (cause, place) in [
        (DropCause::Resigned, "2 1 resigned"),
        (DropCause::Left, "2 1 left the game"),
        (DropCause::Silence, "2 1 dropped out"),
    ] {
        let mut moments = script(at("hog pig", json!({ "turn": 0, "scores": [0, 84] })), &[&[1]]);
        stops(&mut moments, cause);
        assert_eq!(finale(&moments), ["1 0 0 points", place]);
    }

    // Ann does reach the goal here, but it is Cy whom she beats.
    let mut moments = script(at("hog pig", json!({ "turn": 2, "scores": [60, 99, 0] })), &[&[1]]);
    let after = stops(&mut moments, DropCause::Resigned);
    moments.extend(script(after, &[&[6][..]; 7]));
    let told = finale(&moments);
    assert!(told[0] == "1 0 102 points" && !told.concat().contains("came back"), "{told:?}");
}

#[test]
fn a_review_opens_with_what_decided_the_game() {
    let start = at("hog pig", json!({ "turn": 0, "scores": [90, 99], "at_risk": 0 }));
    let first = roll(start, 1, &[4]);
    let lucky = review(&[first.clone(), roll(first.after, 2, &[6])]);
    assert_eq!(lucky.summary[0], "The dice did most to decide this game for Ann.");
    assert!(lucky.summary[2].to_string().contains("roll 1"), "{}", lucky.summary[2]);
    assert_eq!(review(&[first]).summary, ["Nobody has won this game yet."]);

    // Ben never risks a second roll, and Ann wins whatever the dice do.
    let timid = play_out(State::new(rules("hog pig"), 2), &mut Seeded::new(4, 0), |state, _| {
        let holds = state.turn() == 1 && state.check(Choice::Hold).is_ok();
        if holds { Some(Choice::Hold) } else { bot::choose(Level::Expert, state, 0) }
    });
    assert_eq!(review(&timid).summary[0], "Better choices did most to decide this game for Ann.");
}

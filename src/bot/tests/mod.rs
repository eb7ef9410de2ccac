//! What the bots must do. The ignored tests need a release build; those in `long` take minutes.

mod hog;
mod long;
mod ludo;
mod vectors;

use super::arena::{Series, Tally};
use super::*;
use crate::base::limits::MAX_SEATS;
use crate::game::tests::{any_table, play_out, rules};
use crate::game::{Rules, Seeded};

/// Unlike every seed that training uses.
const SEED: u64 = 2026;

/// Plays one game of a series. `watch` sees every state in which there is a choice.
fn game(rules: Rules, bots: &[Level], number: u64, mut watch: impl FnMut(&State)) -> Tally {
    let played = Series { rules, bots: bots.len(), seed: SEED }.game(number, |ask| {
        watch(ask.state);
        choose(bots[ask.bot], ask.state, ask.entropy).ok_or("no choice")
    });
    played.unwrap()
}

/// The percentage of games that the first of `bots` wins.
fn rate(words: &str, bots: &[Level], games: u64) -> f64 {
    let rules = rules(words);
    let wins: u64 = (0..games).map(|number| game(rules, bots, number, |_| ()).wins[0]).sum();
    let rate = 100.0 * wins as f64 / games as f64;
    println!("{words}, {bots:?}, {games} games: {rate:.1}%");
    rate
}

/// Fails unless a generated file is the committed one, and then leaves it for whoever meant that.
fn same_or_save(made: &[u8], committed: &[u8], name: &str) {
    if made != committed {
        let path = std::env::current_exe().unwrap().with_file_name(name);
        std::fs::write(&path, made).unwrap();
        panic!("{name} differs. If that is meant, add a revision and commit {}", path.display());
    }
}

fn share(chance: u32) -> f64 {
    f64::from(chance) / f64::from(CERTAIN)
}

/// Sorts the chances given during games between experts into tenths. Returns the widest gap, in
/// points, between a tenth's mean chance and how often it came true.
fn calibration(words: &str, seats: usize, games: u64) -> f64 {
    /// Neighbouring states say much the same. A prime meets every seat and phase of a turn.
    const STRIDE: u64 = 7;
    let rules = rules(words);
    let bots = &[Level::Expert; MAX_SEATS][..seats];
    let mut count = [0.0; 10];
    let mut given = [0.0; 10];
    let mut won = [0.0; 10];
    for number in 0..games {
        let mut said = Vec::new();
        let mut step = number;
        let tally = game(rules, bots, number, |state| {
            step += 1;
            if step % STRIDE == 0 {
                said.extend(chances(state).map(share).into_iter().take(seats).enumerate());
            }
        });
        for (seat, chance) in said {
            let tenth = ((10.0 * chance) as usize).min(9);
            count[tenth] += 1.0;
            given[tenth] += chance;
            won[tenth] += tally.wins[(seat + number as usize) % seats] as f64;
        }
    }
    let gaps: [f64; 10] = std::array::from_fn(|at| 100.0 * (won[at] - given[at]) / count[at]);
    println!("{words}, {seats} seats, {games} games: {gaps:.1?}");
    assert!(gaps.iter().all(|gap| gap.is_finite()), "a tenth is empty");
    gaps.into_iter().map(f64::abs).fold(0.0, f64::max)
}

#[test]
fn every_level_plays_legally_under_any_rules_and_after_a_forfeit() {
    let mut random = Seeded::new(SEED, 1);
    for game in 0..12 {
        let mut state = any_table(&mut random);
        let sides = state.side(0).len();
        if state.seats() > 2 && sides == 1 && game % 3 == 0 {
            state.forfeit(&[random.below(3)]);
        }
        let level = |state: &State| Level::ALL[(game + state.turn()) % 4];
        let moments =
            play_out(state, &mut random, |state, entropy| choose(level(state), state, entropy));
        let end = moments[moments.len() - 1].after;
        assert_eq!(chances(&end)[end.winner().unwrap()], CERTAIN);
        for state in moments.iter().step_by(20).map(|moment| moment.before) {
            let chances = chances(&state).map(share);
            assert!(
                (chances.iter().sum::<f64>() - sides as f64).abs() < 1e-4,
                "{chances:?} in {state:?}"
            );
            assert!((0..MAX_SEATS).all(|seat| chances[seat] == 0.0 || !state.is_out(seat)));
        }
    }
}

#[test]
fn random_is_uniform_over_the_legal_choices() {
    let mut state = State::new(rules("ludo tokens=3"), 2);
    state.roll(crate::game::Dice::new(&[6]).unwrap()).unwrap();
    let mut random = Seeded::new(SEED, 2);
    let picks: Vec<_> = (0..6000).map(|_| choose(Level::Random, &state, random.number())).collect();
    for &choice in state.choices().iter() {
        let count = picks.iter().filter(|&&pick| pick == Some(choice)).count();
        assert!(count.abs_diff(2000) < 120, "{choice}: {count}");
    }
}

#[test]
fn luck_comes_to_nothing_over_all_the_throws() {
    for words in
        ["ludo star", "ludo teams must-capture=on tokens=2", "hog", "hog big-pig", "hog pig"]
    {
        let normal = |state: &State, entropy| choose(Level::Normal, state, entropy);
        let moments = play_out(
            State::new(rules(words), 3.max(*rules(words).seats().start())),
            &mut Seeded::new(SEED, 3),
            normal,
        );
        let states = moments.iter().map(|moment| moment.before);
        for before in states.filter(|state| state.check(Choice::Roll).is_ok()).step_by(17) {
            let throw = |dice| {
                let mut after = before;
                after.roll(dice).unwrap();
                luck(&before, &after)[0] as f64 / f64::from(CERTAIN)
            };
            let throws: Vec<_> = crate::game::Dice::all(before.dice_count()).map(throw).collect();
            let mean = throws.iter().sum::<f64>() / throws.len() as f64;
            assert!(mean.abs() < 1e-6, "{mean} in {before:?}");
        }
    }
}

#[test]
#[ignore = "plays 20,000 games, which takes a release build"]
fn each_level_beats_the_one_below() {
    for words in ["ludo", "ludo star", "ludo quick", "hog pig", "hog big-pig"] {
        for pair in Level::ALL.windows(2) {
            assert!(rate(words, &[pair[1], pair[0]], 1500) > 52.0);
        }
    }
}

#[test]
#[ignore = "plays 2,400 games, which takes a release build"]
fn each_level_beats_the_one_below_under_the_newer_rules() {
    for words in ["ludo teams", "ludo must-capture=on bounce=on"] {
        for pair in Level::ALL.windows(2) {
            let bots = [pair[1], pair[0], pair[1], pair[0]];
            assert!(rate(words, &bots[..*rules(words).seats().start()], 400) > 52.0);
        }
    }
}

#[test]
#[ignore = "plays 20,000 games of experts, which takes a release build"]
fn the_chances_are_calibrated() {
    assert!(calibration("ludo quick", 4, 4000) < 3.0);
    assert!(calibration("hog", 3, 10_000) < 3.0);
    assert!(calibration("hog big-pig", 4, 6000) < 3.0);
}

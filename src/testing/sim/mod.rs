//! The simulator: real sessions and real records, on a faulty network and faulty disks, in virtual
//! time. Each schedule is an evening that starts with an empty lobby and ends when every honest
//! person has gone home. A seed decides everything, so a failure replays exactly.
//!
//! `FAIRROLL_SEEDS=7` replays one seed with a trace, and `FAIRROLL_SEEDS=0..100000` runs a range.
//! Seeds from 4294967296, which is 2³², are evenings with browsers. Those from 8589934592 have five or
//! six seats, and those from 12884901888 have both. Those from 1073741824 have a relay.
//!
//! ```text
//! FAIRROLL_SEEDS=7 cargo test --release --lib sim::schedules -- --ignored --nocapture
//! ```

mod breaches;
mod browsers;
mod cabal;
mod comings;
mod computer;
mod disk;
mod fork;
mod judge;
mod large;
mod meddling;
mod mishaps;
mod network;
mod oracle;
mod person;
mod plots;
mod post;
mod random;
mod records;
mod relay;
mod results;
mod room;
mod screens;
pub mod scripted;
mod search;
mod setup;
mod stories;
mod take_back;
mod tampering;
mod vectors;
mod verdict;
mod weather;
mod witness;
mod world;

use std::{collections::BTreeMap, ops::Range, thread};

use self::browsers::FIRST_SEED as BROWSERS;
use self::setup::LARGE_TABLES;
use self::verdict::{Guarantee, Violation};
use crate::base::planted::{ACTIVE, Bug};

/// How often each notable thing happened. A fault that never fires tests nothing.
type Tally = BTreeMap<&'static str, u64>;

const RELAYED: u64 = relay::FIRST_SEED;
/// Each thread stops at so many.
const MOST_FAILURES: usize = 100;

fn run(seeds: Range<u64>) -> Tally {
    let (threads, trace) =
        (thread::available_parallelism().map_or(1, usize::from), seeds.end - seeds.start == 1);
    let share = |first: usize| {
        let (mut tally, seeds) = (Tally::new(), seeds.clone().skip(first).step_by(threads));
        let failure =
            |seed| Some(format!("seed {seed}: {}", world::play(seed, trace, &mut tally).err()?));
        let failures = seeds.filter_map(failure).inspect(|failure| println!("{failure}"));
        let failures: Vec<String> = failures.take(MOST_FAILURES).collect();
        (tally, failures)
    };
    let (mut total, mut failures) = (Tally::new(), Vec::new());
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|first| scope.spawn(move || share(first))).collect();
        for (tally, failed) in workers.into_iter().map(|worker| worker.join().unwrap()) {
            for (what, count) in tally {
                *total.entry(what).or_default() += count;
            }
            failures.extend(failed);
        }
    });
    let replay =
        "FAIRROLL_SEEDS=N cargo test --release --lib sim::schedules -- --ignored --nocapture";
    assert!(
        failures.is_empty(),
        "{} schedules failed; replay seed N with: {replay}",
        failures.len()
    );
    total
}

#[test]
fn a_few_schedules_keep_every_guarantee() {
    assert_eq!(run(0..40)["schedules"], 40);
    assert_eq!(run(BROWSERS..BROWSERS + 10)["schedules"], 10);
    assert_eq!(run(LARGE_TABLES..LARGE_TABLES + 3)["schedules"], 3);
    assert_eq!(run(RELAYED..RELAYED + 4)["schedules"], 4);
}

/// Each has a mishap that comes once in thousands, such as a returner that is voted down again and
/// again. A change to the simulator's draws gives them other stories.
#[test]
#[ignore = "takes a second, optimised"]
fn rare_schedules_keep_every_guarantee() {
    let seeds = [
        5_732, 8_128, 8_433, 9_516, 11_020, 11_521, 12_849, 14_179, 16_813, 19_638, 24_105, 24_360,
        26_387, 27_602, 29_608, 44_882, 45_518, 45_681, 45_966, 48_531, 48_667, 51_190, 55_363,
        55_545, 61_716, 62_824, 66_127, 68_598, 69_317, 77_672, 94_438,
    ];
    for seed in seeds {
        let outcome = world::play(seed, false, &mut Tally::new());
        assert_eq!(outcome.err().map(|breach| breach.to_string()), None, "seed {seed}");
    }
}

#[test]
fn a_seed_replays_exactly() {
    let play = |seed| world::play(seed, false, &mut Tally::new()).unwrap();
    assert_eq!(play(11), play(11));
    assert_eq!(play(BROWSERS), play(BROWSERS));
    assert_ne!(play(11), play(12));
}

#[test]
#[ignore = "takes a minute or two, optimised"]
fn schedules() {
    let chosen = std::env::var("FAIRROLL_SEEDS").ok().map(|seeds| match seeds.split_once("..") {
        Some((first, end)) => first.parse().unwrap()..end.parse().unwrap(),
        None => seeds.parse().unwrap()..seeds.parse::<u64>().unwrap() + 1,
    });
    let tally = run(chosen.clone().unwrap_or(0..1500));
    for (what, count) in &tally {
        println!("{count:>10}  {what}");
    }
    if chosen.is_some() {
        return;
    }
    let expected = cabal::Trick::ALL.map(cabal::Trick::name).into_iter().chain([
        "crashes in a write",
        "writes that failed",
        "torn writes",
        "records mended",
        "drops for cheating",
        "drops for silence",
        "drops after leaving",
        "links that stayed blocked",
        "naps",
        "seats in a rematch",
        "Ludo won",
        "resignations",
        "players who quit",
        "tables that went on after a pause",
        "side games finished",
        "offers of a seat taken",
        "rolls given up at a player's word",
        "cuts followed at a player's word",
        "games with two results, and a proof",
        "people told that the table closed",
        "people told that the table is full",
        "games finished without the opener",
        "games watched to the end",
        "seats handed to a stand-in",
        "seats taken back",
        "goodbyes in mid-round",
        "rounds undone",
        "warnings of the clock",
        "seats taken by spectators",
        "games changed by the opener",
    ]);
    for what in expected {
        assert!(tally.contains_key(what), "no schedule had any {what}");
    }

    let tally = run(BROWSERS..BROWSERS + 300);
    let expected = meddling::MEDDLINGS.into_iter().chain([
        "messages through a tunnel",
        "goodbyes through a tunnel",
        "browsers behind a guest",
        "pages hidden",
        "pages reloaded",
        "browsers killed",
        "seats taken back",
        "seats in a rematch",
        "games watched to the end",
    ]);
    for what in expected {
        assert!(tally.contains_key(what), "no schedule with browsers had any {what}");
    }

    let tally = run(LARGE_TABLES..LARGE_TABLES + 40);
    for what in ["drops for cheating", "seats taken back", "Ludo won"] {
        assert!(tally.contains_key(what), "no schedule of five or six had any {what}");
    }
    run(LARGE_TABLES + BROWSERS..LARGE_TABLES + BROWSERS + 10);

    let tally = run(RELAYED..RELAYED + 150);
    let expected = meddling::MEDDLINGS.into_iter().chain([
        "envelopes lost to a split room",
        "relays restarted",
        "seats taken back",
        "seats in a rematch",
        "games watched to the end",
    ]);
    for what in expected {
        assert!(tally.contains_key(what), "no schedule with a relay had any {what}");
    }
}

#[test]
#[ignore = "takes a minute or two, optimised"]
fn every_planted_bug_is_caught() {
    use Guarantee::*;
    let planted = [
        (Bug::RevealsBeforeAct, Unpredictable),
        (Bug::LinkReusedAfterCut, Unpredictable),
        (Bug::LinkNotChecked, Unbiased),
        (Bug::DiceDependOnHead, Unbiased),
        (Bug::AnySeatMayAct, Legal),
        (Bug::HeadOmitsStep, Accountable),
        (Bug::RollsOnAfterPromise, Accountable),
        (Bug::AnyTwoStatementsAccuse, Accountable),
        (Bug::CutIgnoresLaterRoll, NotFramed),
        (Bug::OpenerNeverDropped, NoHost),
        (Bug::NothingPassedOn, NotFramed),
        (Bug::PromiseNotStored, Durable),
        (Bug::WriteNotSynced, Durable),
        (Bug::TornWriteNotRepaired, Durable),
        (Bug::EarlySitForgotten, NoHost),
        (Bug::EarlierGamesForgotten, Told),
        (Bug::StartNeverGivenUp, NoHost),
        (Bug::LinkReusedAfterReturn, Unpredictable),
        (Bug::GoodbyeRedraws, FreeToGo),
        (Bug::ReturnerNotServed, Told),
        (Bug::OneVoteCarries, NotFramed),
        (Bug::CausesNotPassedOn, NotFramed),
        (Bug::ChangeForgetsActs, Decided),
        (Bug::StandInNotMarked, PlainRecord),
        (Bug::AnyChangeIsValid, Agreed),
        (Bug::AnyChangeIsValid, OneGame),
        (Bug::MajorityCountedAfter, OneGame),
        (Bug::FollowsUnasked, NotLedAstray),
        (Bug::EndNeedsEveryDealer, NoWayOut),
        (Bug::DiceFollowRounds, NoChosenDice),
        (Bug::GoodbyeLinkUnused, NoChosenDice),
        (Bug::SoleDealerPicksStay, NoChosenDice),
        (Bug::WaitIgnored, NoChosenDice),
        (Bug::ChangeRestartsWait, NeverStalled),
        (Bug::CallerNotChecked, Authentic),
        (Bug::EnvelopeTakenTwice, Authentic),
        (Bug::GapNotNoticed, Authentic),
        (Bug::TunnelKeysReused, Authentic),
        (Bug::LostTakenForBye, Authentic),
    ];
    let threads = thread::available_parallelism().map_or(1, usize::from);
    let missed_from = |first: usize| -> Vec<Bug> {
        let share = planted.into_iter().skip(first).step_by(threads);
        share.filter(|&(bug, guarantee)| !is_caught(bug, guarantee)).map(|(bug, _)| bug).collect()
    };
    let missed: Vec<Bug> = thread::scope(|scope| {
        let workers: Vec<_> =
            (0..threads).map(|first| scope.spawn(move || missed_from(first))).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    assert_eq!(missed, []);
}

/// Whether some schedule finds that `bug` breaks this guarantee.
fn is_caught(bug: Bug, guarantee: Guarantee) -> bool {
    ACTIVE.set(Some(bug));
    let mut others = Vec::new();
    let breaks = |seed: &u64| match world::play(*seed, false, &mut Tally::new()) {
        Err(Violation { broken, .. }) if broken == guarantee => true,
        Err(Violation { broken, .. }) if !others.contains(&broken) => {
            others.push(broken);
            false
        }
        _ => false,
    };
    let first = if guarantee == Guarantee::Authentic { BROWSERS } else { 0 };
    let seed = (first..first + 3000).find(breaks);
    println!("{bug:?} breaks {guarantee:?} at seed {seed:?}, and before that {others:?}");
    seed.is_some()
}

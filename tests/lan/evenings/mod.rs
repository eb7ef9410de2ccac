//! Seeded evenings of real processes, with kills, sleeps, splits and new addresses, and players who
//! always say "go on".
//!
//!     FAIRROLL_EVENINGS=0..200 cargo test --release --test lan evenings -- --ignored --nocapture
//!
//! A seed fixes the table and its faults. The dice and the timing differ from run to run, so a
//! failure leaves all that was said in a file. `FAIRROLL_PROGRAM` names another build to judge.

mod evening;
mod judge;
mod plan;
mod player;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{env, fs, thread};

use self::evening::Evening;
use self::plan::Plan;

const USUAL_SEEDS: Range<u64> = 0..6;
/// An evening mostly waits.
const AT_ONCE: usize = 16;

fn seeds() -> Range<u64> {
    let Ok(range) = env::var("FAIRROLL_EVENINGS") else { return USUAL_SEEDS };
    let (first, end) = range.split_once("..").expect("FAIRROLL_EVENINGS is a range, like 0..200");
    first.parse().unwrap()..end.parse().unwrap()
}

/// Plays one evening, prints a line about it, and says whether it passed.
fn passes(seed: u64) -> bool {
    let program = env::var_os("FAIRROLL_PROGRAM").map(PathBuf::from);
    let mut evening = Evening::begin(Plan::draw(seed), program);
    evening.play();
    let accounts = evening.accounts();
    let breaches = judge::breaches(&accounts);
    println!("evening {seed}: {}", judge::summary(&accounts));
    if !breaches.is_empty() {
        let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("evening-{seed}.txt"));
        fs::write(&path, evening.transcript()).unwrap();
        println!("evening {seed} FAILED: {breaches:?}; see {}", path.display());
    }
    breaches.is_empty()
}

#[test]
#[ignore = "needs namespaces"]
fn every_game_has_one_result_and_everyone_is_told_it() {
    let seeds = Mutex::new(seeds());
    let next_seed = || seeds.lock().unwrap().next();
    let failures = || Vec::from_iter(std::iter::from_fn(next_seed).filter(|&seed| !passes(seed)));
    let failed: Vec<u64> = thread::scope(|scope| {
        let workers: Vec<_> = (0..AT_ONCE).map(|_| scope.spawn(failures)).collect();
        workers.into_iter().flat_map(|worker| worker.join().unwrap()).collect()
    });
    assert!(failed.is_empty(), "these evenings failed: {failed:?}");
}

//! Coming back to a game.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng, rngs::SmallRng};
use serde_json::Value;

use crate::support::{DEADLINE, Finished, Home};
use crate::tables::*;

#[test]
fn a_local_game_resumes_with_its_past_and_the_same_dice_to_come() {
    let home = Home::new();
    let before = paused(&home, 3);
    assert_eq!(home.verify(record(&before)).0, 3);
    let twin = copy(&home);
    let [after, again] =
        [&home, &twin].map(|it| run(it, "resume --json", &"roll\n".repeat(12)).expect(0));
    assert_eq!(after.one("start"), before.one("start"));
    assert_eq!((story(&after).len(), &story(&after)[..3]), (15, &story(&before)[..]));
    assert_eq!(story(&after), story(&again));
}

/// Leaves only the header and the terms, as a kill between storing the key and the start does.
fn forget_the_start(run: &Finished) {
    let file = std::fs::read(record(run)).unwrap();
    let terms = u32::from_le_bytes(*file[10..].first_chunk().unwrap()) as usize;
    std::fs::write(record(run), &file[..10 + 8 + terms + 4]).unwrap();
}

#[test]
fn a_game_starts_though_all_were_killed_just_before_they_stored_its_start() {
    let home = Home::new();
    forget_the_start(&paused(&home, 0));
    node(&home, "resume").wait_for("ask");

    let homes = homes::<3>();
    let killed = seated(&homes, SHORT, "").map(|node| node.kill());
    killed.iter().for_each(forget_the_start);
    let runs = finish_together(homes.each_ref().map(|home| node(home, "resume --auto")));
    assert_eq!(runs[0].one("start"), killed[0].one("start"));
}

#[test]
fn resume_takes_the_latest_game_or_the_one_named() {
    let home = Home::new();
    let [older, newer] = [1, 2].map(|rolls| paused(&home, rolls));
    let long_ago = std::time::SystemTime::now() - Duration::from_secs(60);
    std::fs::File::options()
        .write(true)
        .open(record(&older))
        .unwrap()
        .set_modified(long_ago)
        .unwrap();
    run(&home, &format!("play {SHORT} --auto --json"), "").expect(0);
    assert_eq!(run(&home, "resume --json", "").one("start"), newer.one("start"));
    let line = format!("resume {} --json", &text(&older.one("start")["id"])[..8]);
    assert_eq!(run(&home, &line, "").one("start"), older.one("start"));
}

#[test]
fn a_game_cannot_be_open_twice() {
    let home = Home::new();
    let mut first = node(&home, "play hog");
    let id = text(&first.wait_for("start")["id"]);
    let second = run(&home, &format!("resume {id} --json"), "").expect(1);
    assert!(second.stderr.contains("open in another"), "{}", second.stderr);
}

#[test]
fn a_table_resumes_in_any_order_with_the_same_pending_roll() {
    let homes = homes::<2>();
    let mut nodes = seated(&homes, ENDLESS, "");
    let roller = roll(&mut nodes, 3);
    nodes.swap(0, roller);
    let [mut asker, other] = nodes;
    other.kill();
    asker.send("roll");
    asker.send("pause");
    let before = story(&asker.finish().expect(0));
    assert_eq!(before.len(), 3);

    let stories = [[0, 1], [1, 0]].map(|order| {
        let mut nodes = order.map(|at| {
            let mut node = node(&copy(&homes[at]), "resume");
            node.wait_for("start");
            node
        });
        let fourth = nodes.each_mut().map(|it| it.wait_until("roll 4", |it| it["number"] == 4));
        assert_eq!(fourth[0], fourth[1]);
        let [first, _] = nodes;
        story(&first.kill())
    });
    assert_eq!((&stories[0], &stories[0][..3]), (&stories[1], &before[..]));
}

#[test]
fn two_nodes_that_share_a_data_folder_each_find_a_seat_again() {
    let home = Home::new();
    let mut nodes = seated(&[home.clone(), home.clone()], "hog --preset pig --rule goal=40", "");
    roll(&mut nodes, 2);
    drop(nodes);
    finish_together([(); 2].map(|()| node(&home, "resume --auto")));
}

#[test]
fn a_private_table_resumes_without_its_code() {
    let homes = homes::<2>();
    let mut nodes = seated(&homes, "hog --preset pig --rule goal=40", "--code open-sesame");
    roll(&mut nodes, 2);
    drop(nodes);
    finish_together(homes.each_ref().map(|home| node(home, "resume --auto")));
}

#[test]
#[ignore = "takes about half a minute"]
fn a_hundred_kills_at_random_instants_change_no_roll() {
    let homes = homes::<3>();
    let mut nodes = Vec::from(seated(&homes, ENDLESS, ""));
    let mut random = SmallRng::seed_from_u64(9);
    let mut rolls = BTreeMap::<u64, Value>::new();
    let mut remember = |run: &Finished| {
        assert_eq!((run.all("error"), run.all("dropped")), (vec![], vec![]));
        for roll in run.all("roll") {
            let first = rolls.entry(roll["number"].as_u64().unwrap()).or_insert(roll.clone());
            assert_eq!(*first, roll);
        }
        rolls.len()
    };
    let (mut holds_left, mut latest, mut rolled) = (20, 0, 0);
    for _ in 0..100 {
        // Half of the kills land while a node starts and reconnects, and half once dice roll again.
        let (awaited, began) = (latest + if random.random() { 2 } else { 0 }, Instant::now());
        let (delay, mut instant) = (Duration::from_micros(random.random_range(0..60_000)), None);
        for at in (0..homes.len()).cycle() {
            let now = Instant::now();
            if latest >= awaited && now >= *instant.get_or_insert(now + delay) {
                break;
            }
            assert!(now < began + DEADLINE, "the game is stuck after roll {latest}");
            let Some(event) = nodes[at].next_within(Duration::from_micros(300)) else { continue };
            latest = latest.max(event["number"].as_u64().unwrap_or(0));
            let Some(choices) = event["choices"].as_array() else { continue };
            let holds = choices.len() > 1 && holds_left > 0 && random.random_ratio(1, 50);
            holds_left -= u32::from(holds);
            nodes[at].send(if holds { "hold" } else { "roll" });
        }
        let victim = random.random_range(0..homes.len());
        let killed = nodes.remove(victim).kill();
        assert_eq!(killed.status, None, "it had stopped by itself: {}", killed.stderr);
        rolled = remember(&killed);
        nodes.insert(victim, node(&homes[victim], "resume"));
    }
    assert!(rolled > 50, "only {rolled} rolls were made between the kills");
    nodes.into_iter().for_each(|node| _ = remember(&node.kill()));
    let runs = finish_together(homes.each_ref().map(|home| node(home, "resume --auto")));
    assert_eq!(remember(&runs[0]), runs[0].all("roll").len());
    println!("{rolled} rolls between the kills");
}

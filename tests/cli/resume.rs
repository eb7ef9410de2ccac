//! Coming back to a game.

use std::collections::BTreeMap;
use std::fs;
use std::time::{Duration, Instant, SystemTime};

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
        [&home, &twin].map(|copy| run(copy, "resume --json", &"roll\n".repeat(12)).expect(0));
    assert_eq!(after.one("start"), before.one("start"));
    assert_eq!((story(&after).len(), &story(&after)[..3]), (15, &story(&before)[..]));
    assert_eq!(story(&after), story(&again));
}

/// Leaves only the header and the terms, as a kill between storing the key and the start does.
fn forget_the_start(run: &Finished) {
    let file = fs::read(record(run)).unwrap();
    let terms = u32::from_le_bytes(*file[10..].first_chunk().unwrap()) as usize;
    fs::write(record(run), &file[..10 + 8 + terms + 4]).unwrap();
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
    run(&home, &format!("play {SHORT} --auto --json"), "").expect(0);
    assert_eq!(run(&home, "resume --json", "").one("start"), newer.one("start"));
    let line = format!("resume {} --json", &text(&older.one("start")["id"])[..8]);
    assert_eq!(run(&home, &line, "roll\n").one("start"), older.one("start"));

    // The game that was played last is now the latest, whatever times a copy gives the files.
    let copied = copy(&home);
    let file = copied.path().join("games").join(record(&older).file_name().unwrap());
    let long_ago = SystemTime::now() - Duration::from_secs(60);
    fs::File::options().write(true).open(file).unwrap().set_modified(long_ago).unwrap();
    assert_eq!(run(&copied, "resume --json", "").one("start")["id"], older.one("start")["id"]);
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
fn an_older_game_never_opens_in_place_of_tonights() {
    let home = Home::new();
    let older = paused(&home, 1).one("start");
    let mut tonight = node(&home, &format!("play {ENDLESS} --players Cy,Di"));
    tonight.wait_for("ask");
    assert!(refusal(run(&home, "resume --json", ""), "storage").contains("open in another"));

    let record = record(&tonight.kill());
    for lost in ["key", "note"] {
        fs::remove_file(record.with_extension(lost)).unwrap();
        let message = refusal(run(&home, "resume --json", ""), "storage");
        assert!(message.contains("Cy and Di") && message.contains(".key"), "{message}");
    }
    let line = format!("resume {} --json", text(&older["id"]));
    assert_eq!(run(&home, &line, "").one("start"), older);
}

/// Gives each folder the files that only the other has.
fn sync([one, other]: &[Home; 2]) {
    for (from, to) in [(one, other), (other, one)] {
        for file in from.path().join("games").read_dir().unwrap().map(Result::unwrap) {
            let copy = to.path().join("games").join(file.file_name());
            if !copy.exists() {
                fs::copy(file.path(), copy).unwrap();
            }
        }
    }
}

#[test]
fn two_computers_that_sync_a_folder_each_resume_their_own_seat() {
    let homes = homes::<2>();
    let mut nodes = seated(&homes, "hog --preset pig --rule goal=40", "");
    roll(&mut nodes, 2);
    let before = nodes.map(|node| node.kill());
    sync(&homes);
    for (home, played) in homes.iter().zip(&before) {
        for game in run(home, "games --json", "").all("game") {
            assert_eq!(game["elsewhere"], game["record"] != played.one("start")["record"]);
        }
    }

    // A third computer can't know which seat is meant.
    let third = copy(&homes[0]);
    let question = refusal(run(&third, "resume --json", ""), "no_such_game");
    for played in &before {
        let handle = record(played).file_stem().unwrap().to_str().unwrap().to_owned();
        assert!(question.contains(&format!("`fairroll resume {handle}`")), "{question}");
    }
    let listed = run(&third, "games --json", "").all("game");
    assert_ne!(listed[0]["company"], listed[1]["company"]);

    let after = finish_together(homes.each_ref().map(|home| node(home, "resume --auto")));
    assert_eq!(after.each_ref().map(record), before.each_ref().map(record));
    // Each still has the other's copy as it was, which is not its own to finish.
    refusal(run(&homes[0], "resume --json", ""), "no_such_game");
}

#[test]
fn a_friends_game_in_a_synced_folder_is_not_opened_unasked() {
    let homes = homes::<2>();
    let [own, friends] = homes.each_ref().map(|home| paused(home, 1).one("start"));
    sync(&homes);
    let question = refusal(run(&homes[0], "resume --json", ""), "no_such_game");
    assert!([&own, &friends].iter().all(|start| question.contains(&text(&start["id"])[..12])));
    assert_eq!(run(&homes[1], "resume --json", "").one("start"), friends);
}

#[test]
fn a_stale_copy_that_is_resumed_elsewhere_changes_nothing() {
    let homes = homes::<2>();
    let mut nodes = seated(&homes, "hog --preset pig --rule goal=100", "");
    let on_turn = roll(&mut nodes, 2);
    let stale = copy(&homes[1]);
    nodes[on_turn].send("roll");
    let on_turn = roll(&mut nodes, 6);
    let [opener, guest] = nodes;
    let before = guest.kill();

    let mut ghost = node(&stale, "resume");
    ghost.wait_for("error");
    ghost.send("leave");
    assert_eq!(ghost.finish().status, Some(1));
    assert_eq!(run(&stale, "games --json", "").one("game")["status"], "unfinished");

    let mut nodes = [opener, node(&homes[1], "resume")];
    if on_turn == 0 {
        nodes[0].send("roll");
    }
    roll_until(&mut nodes, "a new roll", |_, event| event["number"] == 11);
    let stopped = nodes.map(|node| node.kill());
    assert_eq!(stopped[0].all("dropped"), Vec::<Value>::new());
    let [after, _] = finish_together(homes.each_ref().map(|home| node(home, "resume --auto")));
    assert!(story(&after).starts_with(&story(&before)) && after.all("dropped").is_empty());
}

#[test]
fn a_side_game_resumes_with_the_game_that_it_left() {
    let homes = homes::<2>();
    let mut nodes = seated(&homes, "hog --preset pig --rule goal=100", "--grace 0.5");
    let on_turn = roll(&mut nodes, 2);
    let [mut ann, ben] = nodes;
    let game = ben.kill().one("start");
    if on_turn == 0 {
        ann.send("roll");
    }
    ann.wait_for("waiting");
    ann.send("go on");
    let side = ann.wait_for("start");
    ann.wait_for("ask");
    ann.kill();

    let mut ann = node(&homes[0], "resume");
    assert_eq!(ann.wait_for("start")["id"], side["id"]);
    let alone = run(&homes[0], &format!("resume {} --json", text(&game["id"])), "");
    assert!(refusal(alone, "storage").contains("open in another"));
    let _ben = node(&homes[1], "resume");
    ann.wait_for("waiting");
    ann.send("back");
    assert_eq!(ann.wait_for("start")["id"], game["id"]);

    // The side game is over for one who has gone back.
    ann.kill();
    assert_eq!(node(&homes[0], "resume").wait_for("start")["id"], game["id"]);
}

#[test]
fn a_side_game_of_a_side_game_resumes_with_the_game_that_counts() {
    let homes = homes::<4>();
    let mut nodes = Vec::from(seated(&homes, ENDLESS, "--grace 0.5"));
    let game = started(&nodes[0]);
    for stayers in [2, 1] {
        nodes.truncate(stayers);
        let mut starts = 0;
        while starts < stayers {
            let wanted =
                |_, event: &Value| event["event"] == "waiting" || event["event"] == "start";
            let at = roll_until(&mut nodes, "a side game", wanted);
            match nodes[at].seen().pop().unwrap()["event"].as_str() {
                Some("start") => starts += 1,
                _ => nodes[at].send("go on"),
            }
        }
    }
    drop(nodes);
    let mut last = node(&homes[0], "resume");
    assert_ne!(last.wait_for("start")["id"], game["id"]);
    let alone = run(&homes[0], &format!("resume {} --json", text(&game["id"])), "");
    assert!(refusal(alone, "storage").contains("open in another"));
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
        let fourth =
            nodes.each_mut().map(|node| node.wait_until("roll 4", |event| event["number"] == 4));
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
    let mut holds_left = 20;
    let mut latest = 0;
    let mut rolled = 0;
    for _ in 0..100 {
        // Half of the kills land while a node starts and reconnects, and half once dice roll again.
        let awaited = latest + if random.random() { 2 } else { 0 };
        let began = Instant::now();
        let delay = Duration::from_micros(random.random_range(0..60_000));
        let mut instant = None;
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

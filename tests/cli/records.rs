//! `verify`, `games`, `replay` and `review`.

use std::fs;

use serde_json::json;

use crate::support::{Finished, Home};
use crate::tables::*;

fn finished(home: &Home) -> Finished {
    run(home, "play hog --preset pig --rule goal=40 --name Ann --auto --json", "").expect(0)
}

#[test]
fn a_changed_byte_or_a_cut_is_never_a_finished_game() {
    let home = Home::new();
    let bytes = fs::read(record(&finished(&home))).unwrap();
    let path = home.path().join("copy");
    let verify = |bytes: &[u8]| {
        fs::write(&path, bytes).unwrap();
        home.verify(&path)
    };
    assert_eq!(verify(&bytes).0, 0);
    for at in [20, bytes.len() / 2, bytes.len() - 1] {
        let mut changed = bytes.clone();
        changed[at] ^= 1;
        let (status, report) = verify(&changed);
        assert_eq!((status, &report["status"]), (1, &json!("invalid")));
        assert!(text(&report["message"]).contains("entry "), "{report}");
    }
    for length in [bytes.len() / 2, bytes.len() - 1] {
        let (status, report) = verify(&bytes[..length]);
        assert_eq!((status, &report["status"]), (3, &json!("unfinished")));
        assert_eq!(report["winner"], json!(null));
    }
}

#[test]
fn games_lists_what_is_saved_and_each_id_names_its_record() {
    let home = Home::new();
    assert_eq!(run(&home, "games --json", "").expect(0).stdout, "");
    assert!(run(&home, "games", "").expect(0).stdout.contains("No games"));
    let runs = [(paused(&home, 2), "unfinished", 3), (finished(&home), "finished", 0)];
    let games = run(&home, "games --json", "").all("game");
    let listing = run(&home, "games", "");
    assert_eq!((games.len(), listing.stdout.lines().count()), (2, 2));
    for (played, status, exit) in runs {
        let start = played.one("start");
        let game = games.iter().find(|game| game["id"] == start["id"]).unwrap();
        assert_eq!((&game["status"], &game["record"]), (&json!(status), &start["record"]));
        let report = home.verify(text(&start["record"])).1;
        assert_eq!([&game["counts"], &report["counts"]], [status == "finished"; 2]);
        assert!(listing.stdout.contains(&text(&game["handle"])));
        for id in [&text(&game["handle"]), &text(&game["id"])[..6]] {
            assert!(run(&home, &format!("verify {id}"), "").expect(exit).stdout.contains(status));
        }
    }
}

#[test]
fn a_replay_tells_the_game_as_it_was_played() {
    let home = Home::new();
    let game = finished(&home);
    let id = text(&game.one("start")["id"]);
    assert_eq!(story(&run(&home, &format!("replay {id} --json"), "").expect(0)), story(&game));
    let told = run(&home, &format!("replay {id}"), "").expect(0).stdout;
    assert_eq!(
        told.lines().filter(|line| line.starts_with("Roll ")).count(),
        game.all("roll").len()
    );
    assert!(told.contains(" wins with "), "{told}");
}

#[test]
fn a_review_counts_each_players_dice_and_charts_the_game() {
    let home = Home::new();
    let game = finished(&home);
    let id = text(&game.one("start")["id"]);
    let rolls = game.all("roll");
    let [review] = &run(&home, &format!("review {id} --json"), "").expect(0).events()[..] else {
        panic!("not one object")
    };
    for seat in 0..2 {
        let times = |face| {
            rolls.iter().filter(|roll| roll["seat"] == seat && roll["dice"][0] == face).count()
        };
        assert_eq!(review["players"][seat]["dice"]["faces"], json!([1, 2, 3, 4, 5, 6].map(times)));
    }
    let told = run(&home, &format!("review {id}"), "").expect(0).stdout;
    let winner = game.one("end")["winner"].as_u64().unwrap() as usize;
    let last = told.lines().last().unwrap();
    assert!(last.contains(&format!("Roll {:4}:", rolls.len())), "{told}");
    assert!(last.contains(&format!("{} 100%", text(&review["players"][winner]["name"]))), "{told}");
}

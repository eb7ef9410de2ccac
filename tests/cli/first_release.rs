//! This program at one table with the first release, which `tests/build-first-release` builds.

use serde_json::Value;

use crate::support::{self, Finished, Home};
use crate::tables::*;

/// The same machine, with the first release installed.
fn old(home: &Home) -> Home {
    let program = support::binary().parent().unwrap().with_file_name("debug/fairroll-first");
    assert!(program.exists(), "{} is missing; run tests/build-first-release", program.display());
    home.running(program)
}

/// They saw the same dice and one end, and both programs prove that from either record.
fn assert_one_game(runs: &[Finished; 2]) {
    let dice = |run: &Finished| -> Vec<Value> { run.all("roll") };
    assert_eq!(dice(&runs[0]), dice(&runs[1]));
    let end = runs[0].one("end");
    for run in runs {
        assert_eq!(run.one("end")["head"], end["head"]);
        for verifier in [Home::new(), old(&Home::new())] {
            let (status, report) = verifier.verify(record(run));
            assert_eq!((status, &report["head"]), (0, &end["head"]), "{report}");
            assert_eq!(report["winner"], end["winner"]);
        }
    }
}

#[test]
#[ignore = "needs tests/build-first-release"]
fn either_release_opens_a_table_and_both_play_one_game() {
    for game in ["ludo --rule tokens=2 --seats 3 --bots 1", "hog --bots 1 --level expert"] {
        for (opener, flag, guest) in
            [(Home::new(), "--protocol 1", old(&Home::new())), (old(&Home::new()), "", Home::new())]
        {
            let (opener, invite) = host(&opener, &format!("{game} {flag} --auto"));
            let guest = node(&guest, &format!("join {invite} --auto"));
            assert_one_game(&[opener, guest].map(|node| node.finish().expect(0)));
        }
    }
}

#[test]
#[ignore = "needs tests/build-first-release"]
fn a_game_that_the_first_release_paused_resumes() {
    const GAME: &str = "hog --preset pig --rule goal=40";
    let home = Home::new();
    let line = format!("play {GAME} --players Ann,Ben --json");
    let before = run(&old(&home), &line, "roll\nroll\nroll\n").expect(0);
    let after = run(&home, "resume --auto --json", "").expect(0);
    assert_eq!(after.one("start")["id"], before.one("start")["id"]);
    assert_eq!(after.all("roll")[..3], before.all("roll"));
    assert_eq!(old(&home).verify(record(&after)).0, 0);

    // One of two players has updated in the meantime.
    let homes = homes::<2>();
    let mut nodes = seated(&homes.each_ref().map(old), GAME, "");
    roll(&mut nodes, 3);
    let before = nodes.map(|mut node| {
        node.send("pause");
        node.finish().expect(0)
    });
    let nodes = [&homes[0], &old(&homes[1])].map(|home| node(home, "resume --auto"));
    let runs = nodes.map(|node| node.finish().expect(0));
    assert_one_game(&runs);
    assert!(before.iter().all(|it| runs[0].all("roll").starts_with(&it.all("roll"))));
}

#[test]
#[ignore = "needs tests/build-first-release"]
fn the_first_release_says_that_a_table_or_a_record_of_version_2_is_too_new() {
    let (home, name) = (old(&Home::new()), unique_name());
    let (opener, invite) = host(&Home::new(), &format!("{SHORT} --table {name} --auto"));
    for line in [format!("join {invite}"), format!("watch {invite}"), format!("join {name}")] {
        let message = refusal(run(&home, &format!("{line} --json"), ""), "version");
        assert!(message.contains("update"), "{line}: {message}");
    }
    let [game, _] = finish_together([opener, node(&Home::new(), &format!("join {invite} --auto"))]);
    let (status, report) = home.verify(record(&game));
    assert!(status == 1 && text(&report["message"]).contains("newer"), "{report}");
}

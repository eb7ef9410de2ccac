//! A player resumes a game that the others have finished and left.

use super::*;

/// Ann and Ben finish a game after Cy's program has been killed. Returns their `end`.
fn finish_without_the_last(homes: &[Home; 3]) -> Value {
    let game = ["host", "hog", "--preset", "pig", "--seats", "3", "--grace", "1", "--auto"];
    let mut opener = homes[0].node(&game);
    let invite = opener.wait_for("table")["invite"].as_str().unwrap().to_owned();
    let guest = join(&homes[1], &[&invite]);
    let mut late = homes[2].node(&["join", &invite]);
    late.wait_for("ask");
    late.kill();
    finish_together(homes.iter().zip([opener, guest]))[0].one("end")
}

fn udp_sockets(lan: &Lan, host: &str) -> usize {
    lan.on(host, "ss --udp --all --no-header").lines().count()
}

#[test]
#[ignore = "needs namespaces"]
fn a_fairroll_at_its_menu_at_another_table_or_serving_its_page_tells_her_the_result() {
    for line in ["--plain", "host ludo --json", "web --no-open --json"] {
        let (lan, homes) = machines();
        let end = finish_without_the_last(&homes);
        lan.on("h1", "firewall");
        lan.on("h3", "firewall");
        // She is there first, so her first announcements reach nobody.
        let mut late = homes[2].node(&["resume"]);
        late.wait_for("start");
        std::thread::sleep(Duration::from_secs(3));
        let _running = homes[0].start(&Vec::from_iter(line.split(' ')));
        assert_eq!(late.wait_for("end"), end, "{line}");
        let saved = homes[2].run(&["games", "--json"], "").one("game");
        assert_eq!((&saved["status"], &saved["counts"]), (&"finished".into(), &true.into()));
    }
}

#[test]
#[ignore = "needs namespaces"]
fn only_a_computer_with_such_a_game_listens_and_it_sends_nothing() {
    let (lan, homes) = machines();
    finish_without_the_last(&homes);
    let alone = home(&lan, "h3");
    alone.run(&["play", "hog", "--auto", "--json"], "").expect(0);
    lan.block(&format!("iifname p1 {MULTICAST}"));
    let _running =
        [homes[0].start(&["--plain"]), homes[1].node(&["play", "hog"]), alone.start(&["--plain"])];
    eventually("the menu listens", || udp_sockets(&lan, "h1") > 0);
    std::thread::sleep(Duration::from_secs(3));
    assert_eq!([udp_sockets(&lan, "h2"), udp_sockets(&lan, "h3")], [0, 0]);
    assert_eq!(lan.blocked(), 0);
}

#[test]
#[ignore = "needs namespaces"]
fn a_computer_that_is_offline_says_so_and_blames_nobody() {
    let (lan, [ann, ben]) = machines();
    let mut opener = ann.node(&["host", "hog", "--preset", "pig", "--name", "Ann", "--grace", "1"]);
    let invite = opener.wait_for("table")["invite"].as_str().unwrap().to_owned();
    let guest = join(&ben, &[&invite, "--name", "Ben"]);
    opener.wait_for("ask");
    drop((opener, guest));
    lan.on("h1", "ip link set lan0 down");
    let mut resumed = ann.start(&["resume", "--plain"]);
    resumed.send("roll");
    resumed.wait_for_text("You are offline");
    // Advice on how to reach the others comes after 10 seconds.
    std::thread::sleep(Duration::from_secs(12));
    let said = resumed.kill().stdout;
    assert!(!said.contains("127.0.0.1") && !said.contains("No answer"), "{said}");
}

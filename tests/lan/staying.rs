//! Games that go on through faults.
//!
//! The test itself plays one seat, so the game stands still in mid-play while a fault is set up.

use super::*;

/// Longer than the 8 seconds after which a silent connection is given up.
const OUTAGE: Duration = Duration::from_secs(11);

/// A started game that waits for the player on the last machine.
struct Paused {
    bots: Vec<Node>,
    player: Node,
    ask: Value,
}

impl Paused {
    fn new(homes: &[Home], flags: &[&str]) -> Self {
        let (last, others) = homes.split_last().unwrap();
        let mut bots = vec![open(&others[0], homes.len(), flags).0];
        bots.extend(others[1..].iter().map(|home| join(home, flags)));
        let mut player = last.node(&[&["join"], flags].concat());
        let mut ask = player.wait_for("ask");
        for _ in 0..2 {
            answer(&mut player, &ask);
            ask = player.wait_for("ask");
        }
        Self { bots, player, ask }
    }

    fn choose(&mut self) {
        answer(&mut self.player, &self.ask);
    }

    /// After `choose`. It agrees to go on without anyone only if `impatient`.
    fn play_out(mut self, impatient: bool) -> Vec<Node> {
        loop {
            let event = self.player.next();
            match text(&event, "event") {
                "ask" => answer(&mut self.player, &event),
                "waiting" if impatient => self.player.send("go on"),
                "end" => break,
                _ => {}
            }
        }
        self.bots.push(self.player);
        self.bots
    }
}

fn answer(player: &mut Node, ask: &Value) {
    player.send(ask["choices"][0].as_str().unwrap());
}

#[test]
#[ignore = "needs namespaces"]
fn the_others_finish_when_the_opener_is_killed_for_good() {
    let (lan, homes @ [_, _, _]) = machines();
    // One of the two who stay can only dial, and neither can look the other up.
    lan.on("h2", "firewall");
    let mut game = Paused::new(&homes, &["--grace", "2"]);
    lan.block(MULTICAST);
    game.bots.remove(0).kill();
    game.choose();
    for run in finish_together(homes[1..].iter().zip(game.play_out(true))) {
        assert_eq!(run.one("away")["seats"].as_array().unwrap().len(), 1);
        assert_eq!(run.one("end")["counts"], true);
    }
}

#[test]
#[ignore = "needs namespaces"]
fn a_game_finishes_with_one_link_cut_in_mid_play() {
    let (lan, homes @ [_, _, _]) = machines();
    let mut game = Paused::new(&homes, &[]);
    lan.block("iifname { p1, p3 } oifname { p1, p3 }");
    game.choose();
    all_finish(&homes, game.play_out(false));
    assert!(lan.blocked() > 0);
}

#[test]
#[ignore = "needs namespaces"]
fn a_game_finishes_between_two_who_never_reach_each_other() {
    let (lan, homes @ [_, _, _]) = machines();
    lan.block("iifname { p2, p3 } oifname { p2, p3 }");
    all_finish(&homes, [open(&homes[0], 3, &[]).0, join(&homes[1], &[]), join(&homes[2], &[])]);
    assert!(lan.blocked() > 0);
}

#[test]
#[ignore = "needs namespaces"]
fn a_game_starts_and_finishes_with_a_fifth_of_all_packets_lost() {
    let (lan, homes @ [_, _, _]) = machines();
    lan.block("numgen random mod 5 == 0");
    all_finish(&homes, [open(&homes[0], 3, &[]).0, join(&homes[1], &[]), join(&homes[2], &[])]);
    assert!(lan.blocked() > 20);
}

#[test]
#[ignore = "needs namespaces"]
fn a_choice_made_during_an_outage_arrives_after_it() {
    let (lan, homes @ [_, _]) = machines();
    let mut game = Paused::new(&homes, &["--grace", "2"]);
    lan.block("meta l4proto udp");
    game.choose();
    std::thread::sleep(OUTAGE);
    game.bots[0].wait_for("waiting");
    lan.heal();
    all_finish(&homes, game.play_out(false));
}

#[test]
#[ignore = "needs namespaces"]
fn a_laptop_that_slept_returns_under_a_new_address() {
    let (lan, homes @ [_, _]) = machines();
    let mut game = Paused::new(&homes, &[]);
    game.bots[0].signal("STOP");
    game.choose();
    // Both move, so that neither knows where the other is.
    lan.on("h1", &renumber("101"));
    lan.on("h2", &renumber("102"));
    std::thread::sleep(OUTAGE);
    game.bots[0].signal("CONT");
    all_finish(&homes, game.play_out(false));
}

#[test]
#[ignore = "needs namespaces"]
fn everyone_resumes_under_new_addresses() {
    let (lan, homes @ [_, _, _]) = machines();
    let Paused { bots, player, .. } = Paused::new(&homes, &[]);
    let before = player.kill().all("roll");
    drop(bots);
    for k in 1..=3 {
        lan.on(&format!("h{k}"), &renumber(&format!("10{k}")));
    }
    let resumed: Vec<_> =
        homes.iter().rev().map(|home| (home, home.node(&["resume", "--auto"]))).collect();
    let run = &finish_together(resumed)[0];
    assert!(run.all("roll").starts_with(&before) && run.all("away").is_empty());
}

#[test]
#[ignore = "needs namespaces"]
fn a_long_think_keeps_the_connection() {
    let (lan, homes @ [_, _]) = machines();
    let mut game = Paused::new(&homes, &["--grace", "5"]);
    // The first packet of a QUIC handshake has its top bit set, so no new connection can be made.
    lan.block("udp dport != 5353 @th,64,1 1");
    std::thread::sleep(OUTAGE);
    game.choose();
    all_finish(&homes, game.play_out(false));
}

#[test]
#[ignore = "needs namespaces"]
fn the_opener_can_leave_the_lobby_and_those_in_it_are_told() {
    let (_lan, [ann, ben]) = machines();
    let opener = open(&ann, 3, &[]).0;
    let guest = join(&ben, &[]);
    eventually("the guest is in", || list(&ben).iter().any(|table| table["taken"] == 2));
    opener.signal("INT");
    opener.finish();
    assert_eq!(guest.finish().expect(1).one("error")["code"], "table_closed");
}

#[test]
#[ignore = "needs namespaces"]
fn a_paused_game_resumes_by_address_when_nothing_else_is_as_it_was() {
    for by_invite in [false, true] {
        let (lan, homes @ [_, _]) = machines();
        drop(Paused::new(&homes, &[]));
        lan.on("h1", &renumber("101"));
        lan.on("h2", &renumber("102"));
        lan.block(MULTICAST);
        let mut first = homes[0].node(&["resume", "--auto"]);
        let table = first.wait_for("table");
        let address = format!("10.77.0.101:{}", table["port"]);
        let way = if by_invite { text(&table, "invite") } else { &address };
        all_finish(&homes, [first, homes[1].node(&["resume", way, "--auto"])]);
    }
}

#[test]
#[ignore = "needs namespaces"]
fn the_joiners_find_a_lobby_whose_address_has_changed() {
    let (lan, homes @ [_, _, _]) = machines();
    let (mut opener, table) = open(&homes[0], 3, &[]);
    let guest = join(&homes[1], &[text(&table, "invite")]);
    opener.wait_until("the guest", |event| {
        event["players"].as_array().is_some_and(|players| players.len() == 2)
    });
    lan.on("h1", &renumber("101"));
    std::thread::sleep(OUTAGE);
    all_finish(&homes, [opener, guest, join(&homes[2], &[])]);
}

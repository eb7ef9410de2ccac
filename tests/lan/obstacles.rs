//! Machines as families have them: with many adapters, a firewall, or a program in the way.

use super::*;

/// Starts a program that holds mDNS's port and shares it with nobody.
fn hold_port(lan: &Lan, host: &str, family: &str) -> Node {
    let script = format!(
        "import socket, sys
held = socket.socket(socket.{family}, socket.SOCK_DGRAM)
held.bind(('', 5353))
print('holding')
sys.stdin.read()"
    );
    let mut command = lan.command(host, "/usr/bin/python3");
    command.args(["-uc", &script]);
    let mut holder = Node::spawn(command, None);
    holder.wait_for_text("holding");
    holder
}

/// The doctor's own addresses, and the causes that it names with nobody else there.
fn alone(home: &Home) -> (Value, Vec<Value>) {
    let run = home.node(&["doctor", "--wait", "2"]).finish().expect(1);
    (run.one("doctor"), run.all("finding").iter().map(|finding| finding["cause"].clone()).collect())
}

#[test]
#[ignore = "needs namespaces"]
fn the_real_network_is_chosen_among_the_adapters_of_windows_and_macos() {
    let (lan, [windows, mac]) = machines();
    // Linux allows no space in a name. The real adapter is made again, so that it is listed last.
    lan.on("h1", "ip link delete lan0; dead_end Ethernet2 192.168.56.1/24");
    lan.on("h1", "dead_end Ethernet3 10.1.1.5/24");
    lan.run("cable h1 vEthernet p1");
    lan.on("h1", "ip address add 10.77.0.1/24 dev vEthernet; ip route add default via 10.77.0.2");
    assert_eq!(alone(&windows).0["command"], "fairroll doctor 10.77.0.1");

    lan.on("h2", "dead_end utun0 fe80::1/64; dead_end awdl0 fe80::2/64");
    assert_eq!(alone(&mac).1, ["nobody_seen"]);
}

#[test]
#[ignore = "needs namespaces"]
fn container_bridges_do_not_crowd_out_the_real_network() {
    let (lan, homes @ [_, _]) = machines();
    lan.on("h1", "ip link delete lan0");
    lan.on("h1", "for k in $(seq 24); do dead_end br-$k 172.20.$k.1/24; done");
    lan.run("cable h1 lan0 p1; ip -n h1 address add 10.77.0.1/24 dev lan0");
    lan.on("h2", "echo 1 >/proc/sys/net/ipv6/conf/lan0/disable_ipv6");
    for [opener, friend] in [[&homes[0], &homes[1]], [&homes[1], &homes[0]]] {
        all_finish([opener, friend], [open(opener, 2, &[]).0, join(friend, &[])]);
    }
}

#[test]
#[ignore = "needs namespaces"]
fn whatever_hides_the_tables_on_this_machine_is_named() {
    let refuse =
        "nft 'add table inet out; add chain inet out out { type filter hook output priority 0; }
                       add rule inet out out oifname lan0 meta l4proto udp drop'";
    // One socket for both IP versions stops mDNS from starting. One for IPv4 leaves it half deaf.
    let cases = [
        ("ip link set lan0 down", None, "on no network", "no_interface"),
        ("closed_firewall", None, "firewall keeps out", "inbound_blocked"),
        (refuse, None, "does not let fairroll send", "sends_refused"),
        ("", Some("AF_INET"), "holds UDP port 5353", "multicast_blocked"),
        ("", Some("AF_INET6"), "holds UDP port 5353", "multicast_blocked"),
    ];
    std::thread::scope(|scope| {
        for (script, family, words, cause) in cases {
            scope.spawn(move || {
                let (lan, [ann]) = machines();
                lan.on("h1", script);
                let _holder = family.map(|family| hold_port(&lan, "h1", family));
                let joiner = join(&ann, &["Kitchen"]);
                let listed = ann.run(&["list"], "");
                assert!((listed.stdout + &listed.stderr).contains(words), "{words}");
                assert_eq!(alone(&ann).1[0], cause);
                let error = joiner.finish().expect(1).one("error");
                assert!(text(&error, "message").contains(words), "{error}");
                open(&ann, 2, &[]).0.wait_for_text(words);
            });
        }
    });
}

#[test]
#[ignore = "needs namespaces"]
fn a_system_that_lists_no_adapters_is_named_and_its_invite_works() {
    const WORDS: &str = "does not let fairroll list its network adapters";
    let (lan, [_, ben]) = machines();
    let prefix = lan.prefix("h1");
    let unlisted = ["/usr/bin/python3", "-c", include_str!("unlisted.py")];
    let ann = Home::behind(&Vec::from_iter(prefix.iter().map(String::as_str).chain(unlisted)));
    for command in [&["doctor"][..], &["web", "--guests"]] {
        let run = ann.run(command, "");
        assert!((run.stdout + &run.stderr).contains(WORDS), "{command:?}");
    }

    lan.on("h1", "ip route add default via 10.77.0.2");
    let (opener, table) = open(&ann, 2, &[]);
    let runs = finish_together([(&ann, opener), (&ben, join(&ben, &[text(&table, "invite")]))]);
    assert!(runs[0].stdout.contains(WORDS) && !runs[0].stdout.contains("offline"));
}

#[test]
#[ignore = "needs namespaces"]
fn a_machine_that_lets_nothing_in_gets_no_all_clear_and_can_join_by_invite() {
    let (lan, homes @ [_, _]) = machines();
    lan.on("h1", "closed_firewall");
    let mut open_one = homes[1].node(&["doctor", "--wait", "100"]);
    open_one.wait_for("doctor");
    let closed_one = homes[0].node(&["doctor", "10.77.0.2"]);
    for (doctor, whose) in [(closed_one, "a table here"), (open_one, "a table there")] {
        let finding = doctor.finish().expect(1).one("finding");
        assert_eq!(finding["cause"], "inbound_blocked");
        assert!(text(&finding, "message").contains(whose), "{finding}");
    }
    let (opener, table) = open(&homes[1], 2, &[]);
    all_finish(&homes, [join(&homes[0], &[text(&table, "invite")]), opener]);
}

#[test]
#[ignore = "needs namespaces"]
fn a_firewall_that_a_knock_opens_is_no_fault() {
    let (lan, [ann, ben]) = machines();
    lan.on("h1", "firewall");
    lan.on("h2", "firewall");
    let mut first = ben.node(&["doctor", "--wait", "100"]);
    first.wait_for("doctor");
    for doctor in [ann.node(&["doctor", "10.77.0.2"]), first] {
        assert_eq!(doctor.finish().expect(0).one("finding")["cause"], "none");
    }
}

#[test]
#[ignore = "needs namespaces"]
fn a_connection_follows_the_one_who_dialled_it_to_a_new_address() {
    let (lan, homes @ [_, _]) = machines();
    lan.on("h2", "echo 1 >/proc/sys/net/ipv6/conf/lan0/disable_ipv6");
    let mut opener = homes[0].node(&["host", "hog", "--preset", "pig"]);
    let address = format!("10.77.0.1:{}", opener.wait_for("table")["port"]);
    let friend = join(&homes[1], &[&address]);
    let mut event = opener.wait_for("ask");
    // The first packet of a handshake has its top bit set, so now no new connection can be made.
    lan.block("udp dport != 5353 @th,64,1 1");
    lan.on("h2", "ip address flush dev lan0; ip address add 10.77.0.102/24 dev lan0");
    while event["event"] != "end" {
        if event["event"] == "ask" {
            opener.send("roll");
        }
        event = opener.next();
    }
    all_finish(&homes, [opener, friend]);
}

//! Finding each other on networks that make it hard.

use super::*;

#[test]
#[ignore = "needs namespaces and python3-zeroconf"]
fn another_mdns_client_sees_the_table_and_its_goodbye() {
    let (lan, [ann, _]) = machines();
    let (opener, table) = open(&ann, 3, &["--table", "Zoë's table"]);
    let mut client = zeroconf(&lan, "h2", &["browse", "10.77.0.2"]);
    let seen = client.wait_for("seen");
    assert_eq!(["name", "game", "seats"].map(|key| text(&seen, key)), ["Zoë's table", "ludo", "3"]);
    assert_eq!((&seen["port"], &seen["addresses"][0]), (&table["port"], &"10.77.0.1".into()));
    opener.signal("TERM");
    client.wait_for("gone");
}

#[test]
#[ignore = "needs namespaces and python3-zeroconf"]
fn a_table_of_another_version_says_who_should_update() {
    let (lan, [ann, _]) = machines();
    let mut future = zeroconf(&lan, "h2", &["announce", "10.77.0.2"]);
    future.wait_for("announced");
    let error = join(&ann, &["future"]).finish().expect(1).one("error");
    assert_eq!(error["code"], "version");
    assert!(text(&error, "message").contains("update fairroll on this machine"), "{error}");
}

#[test]
#[ignore = "needs namespaces and python3-zeroconf"]
fn a_vpn_and_a_container_bridge_do_not_get_in_the_way() {
    let (lan, homes @ [_, _, _]) = machines();
    for host in ["h1", "h2", "h3"] {
        lan.on(host, "dead_end docker0 172.17.0.1/16; dead_end wg0 10.8.0.2/24");
        lan.on(host, "ip route add default dev wg0");
    }
    let (opener, table) = open(&homes[0], 3, &[]);
    let seen = zeroconf(&lan, "h2", &["browse", "10.77.0.2"]).wait_for("seen");
    let addresses = seen["addresses"].as_array().unwrap();
    assert_eq!(
        Vec::from_iter(addresses.iter().filter(|address| address.to_string().contains('.'))),
        ["10.77.0.1"]
    );
    all_finish(&homes, [opener, join(&homes[1], &[]), join(&homes[2], &[text(&table, "invite")])]);
}

#[test]
#[ignore = "needs namespaces"]
fn an_invite_or_an_address_needs_no_multicast() {
    let (lan, homes @ [_, _, _]) = machines();
    lan.block(MULTICAST);
    let (opener, table) = open(&homes[0], 3, &[]);
    assert!(list(&homes[1]).is_empty());
    let pasted = format!(" \"{}\"\n", text(&table, "invite"));
    let address = format!("10.77.0.1:{}", table["port"]);
    all_finish(&homes, [opener, join(&homes[1], &[&pasted]), join(&homes[2], &[&address])]);
}

#[test]
#[ignore = "needs namespaces"]
fn a_table_behind_its_own_firewall_can_be_joined() {
    let (lan, homes @ [_, _, _]) = machines();
    lan.on("h1", "firewall");
    lan.on("h2", "firewall");
    let opener = open(&homes[0], 3, &[]).0;
    all_finish(&homes, [opener, join(&homes[1], &[]), join(&homes[2], &[])]);
    assert!(harness::packets(&lan.on("h1", "nft list ruleset")) > 0);
}

#[test]
#[ignore = "needs namespaces"]
fn link_local_ipv6_is_enough() {
    let (lan, homes @ [_, _, _]) = machines();
    for host in ["h1", "h2", "h3"] {
        lan.on(host, "ip -4 address flush dev lan0");
    }
    // The invite can't say which of these two interfaces is meant.
    lan.on("h3", "dead_end eth1 fe80::99/64");
    let (opener, table) = open(&homes[0], 3, &[]);
    all_finish(&homes, [opener, join(&homes[1], &[]), join(&homes[2], &[text(&table, "invite")])]);
}

#[test]
#[ignore = "needs namespaces"]
fn a_table_appears_when_the_network_comes_up_late() {
    let (lan, homes @ [_, _, _]) = machines();
    for host in ["h1", "h2"] {
        lan.on(host, "ip link set lan0 down; ip address flush dev lan0");
    }
    let opener = open(&homes[0], 2, &["--table", "Late"]).0;
    let mut picker = homes[1].start(&["join", "--plain", "--name", "Ben"]);
    eventually("it is looking", || lan.on("h2", "ss -Hul").contains(":mdns"));
    for k in [1, 2] {
        lan.on(
            &format!("h{k}"),
            &format!("ip address add 10.77.0.{k}/24 dev lan0; ip link set lan0 up"),
        );
    }
    picker.wait_for_text("Late");
    all_finish([&homes[0], &homes[2]], [opener, join(&homes[2], &[])]);
}

#[test]
#[ignore = "needs namespaces"]
fn a_table_that_closed_or_died_leaves_the_list() {
    let (_lan, [ann, ben]) = machines();
    let [closes, dies, _stays] = ["A", "B", "C"].map(|name| open(&ann, 2, &["--table", name]).0);
    // A dead lobby may linger for 15 seconds.
    let long_list = ben.node(&["list", "--wait", "24"]);
    eventually("all are listed", || list(&ben).len() == 3);
    closes.signal("TERM");
    dies.kill();
    assert_eq!(long_list.finish().one("table")["name"], "C");
}

#[test]
#[ignore = "needs namespaces"]
fn a_small_mtu_works() {
    let (lan, homes @ [_, _]) = machines();
    // The hosts don't know: the narrow place is between them, and drops in silence.
    lan.run("ip link set p1 mtu 1280; ip link set p2 mtu 1280");
    lan.on("h2", "ip link set lan0 mtu 1280");
    all_finish(&homes, [open(&homes[0], 2, &[]).0, join(&homes[1], &[])]);
}

#[test]
#[ignore = "needs namespaces"]
fn nothing_leaves_by_another_interface_than_the_one_named() {
    let (lan, homes @ [_, _]) = machines();
    let leaked = |host| harness::packets(&lan.on(host, "nft list table inet leaks"));
    for host in ["h1", "h2"] {
        lan.on(
            host,
            "dead_end eth1 192.168.9.1/24
             ip route add default via 192.168.9.2
             nft 'add table inet leaks
                  add chain inet leaks out { type filter hook postrouting priority 0; }
                  add rule inet leaks out oifname eth1 meta l4proto { udp, tcp } counter'",
        );
    }
    let only = ["--interface", "lan0"];
    let (opener, table) =
        open(&homes[0], 2, &[&only[..], &["--address", "192.168.9.7:9"]].concat());
    homes[1].run(&["list", "--interface", "lan0"], "").expect(0);
    let guest = join(&homes[1], &[text(&table, "invite"), only[0], only[1]]);
    all_finish(&homes, [opener, guest]);
    assert_eq!((leaked("h1"), leaked("h2")), (0, 0));

    list(&homes[1]);
    assert!(leaked("h2") > 0, "without the flag, the counter sees the queries");
}

//! Friends in different homes, each behind a router with NAT.

use super::*;

const ROUTERS: &str = include_str!("internet.sh");

fn homes_apart<const N: usize>(one_way: Duration, then: &str) -> (Lan, [Home; N]) {
    let lan = Lan::with_delay(N, one_way);
    lan.run(&format!("{ROUTERS}\nfor k in $(seq {N}); do home_router $k; done\n{then}"));
    let homes = std::array::from_fn(|at| home(&lan, &format!("pc{}", at + 1)));
    (lan, homes)
}

/// The host after the homes' routers has a public address, and no router.
pub fn homes_and_a_server<const N: usize>() -> (Lan, [Home; N]) {
    let lan = Lan::new(N + 1);
    lan.run(&format!("{ROUTERS}\nfor k in $(seq {N}); do home_router $k; done"));
    lan.on(&format!("h{}", N + 1), "ip address add 11.0.0.100/24 dev lan0");
    let homes = std::array::from_fn(|at| home(&lan, &format!("pc{}", at + 1)));
    (lan, homes)
}

fn is_forwarded(lan: &Lan) -> bool {
    lan.on("h1", "nft list chain inet router upnp_in").contains("192.168.1.2")
}

fn play_through_a_mapping<const N: usize>(one_way: Duration, router: &str) {
    let (lan, homes) = homes_apart::<N>(one_way, router);
    let seats = N.to_string();
    let mut host = homes[0].command(&["host", "hog", "--internet", "--auto", "--json"]);
    // A proxy, as schools and offices set one, must not come between a machine and its router.
    host.args(["--seats", &seats]).env("http_proxy", "http://127.0.0.1:9");
    host.env_remove("no_proxy").env_remove("NO_PROXY");
    let mut opener = Node::spawn(host, None);
    let table = opener.wait_for("table");
    assert!(is_forwarded(&lan));
    let args = [text(&table, "invite"), "--code", text(&table, "code")];
    let mut nodes = vec![opener];
    nodes.extend(homes[1..].iter().map(|home| join(home, &args)));
    all_finish(&homes, nodes);
    assert!(!is_forwarded(&lan));
}

#[test]
#[ignore = "needs namespaces, miniupnpd and vde"]
fn three_homes_play_through_one_mapped_port_with_delay() {
    play_through_a_mapping::<3>(Duration::from_millis(100), "serve_ports 1 yes yes");
}

#[test]
#[ignore = "needs namespaces and miniupnpd"]
fn a_router_with_only_upnp_will_do() {
    play_through_a_mapping::<2>(Duration::ZERO, "serve_ports 1 no yes");
}

#[test]
#[ignore = "needs namespaces and miniupnpd"]
fn a_paused_game_gives_its_port_back_and_asks_again_on_resume() {
    let (lan, homes @ [_, _]) = homes_apart(Duration::ZERO, "serve_ports 1 yes yes");
    let mut opener = homes[0].node(&[&SHORT_GAME[..], &["--seats", "2", "--internet"]].concat());
    let table = opener.wait_for("table");
    let friend = join(&homes[1], &[text(&table, "invite"), "--code", text(&table, "code")]);
    opener.wait_for("ask");
    opener.close_input();
    opener.finish().expect(0);
    assert!(!is_forwarded(&lan));
    all_finish(&homes, [homes[0].node(&["resume", "--auto"]), friend]);
}

#[test]
#[ignore = "needs namespaces and miniupnpd"]
fn the_browsers_port_is_mapped_too_and_is_in_their_link() {
    let (lan, [ann]) = homes_apart(Duration::ZERO, "serve_ports 1 yes yes");
    let (opener, table) =
        open(&ann, 2, &["--internet", "--port", "4000", "--site", "games.example"]);
    assert!(text(&table, "link").contains(",11.0.0.1:4001"), "{table}");
    assert!(lan.on("h1", "nft list chain inet router upnp_in").contains("192.168.1.2:4001"));
    opener.signal("TERM");
    opener.finish();
    assert!(!is_forwarded(&lan));
}

#[test]
#[ignore = "needs namespaces"]
fn a_port_forwarded_by_hand_is_named_with_address_and_no_router_is_asked() {
    let forward =
        "on h1 nft add rule inet router prerouting udp dport 5000 dnat ip to 192.168.1.2:4000";
    let (lan, homes @ [_, _]) = homes_apart(Duration::ZERO, forward);
    let (opener, table) = open(&homes[0], 2, &["--port", "4000", "--address", "11.0.0.1:5000"]);
    all_finish(&homes, [opener, join(&homes[1], &[text(&table, "invite")])]);
    assert_eq!(harness::packets(&lan.on("h1", "nft list chain inet router input")), 0);
}

#[test]
#[ignore = "needs namespaces"]
fn when_nobody_is_reachable_both_ends_say_what_to_do() {
    let (_lan, [ann, ben]) = homes_apart(Duration::ZERO, "");
    let unmapped = ann.node(&["host", "hog", "--internet"]);
    let (_opener, table) = open(&ann, 2, &["--address", "11.0.0.1:5000"]);
    let unanswered = join(&ben, &[text(&table, "invite")]);
    for (node, cause) in [(unmapped, "router gave no port"), (unanswered, "nobody answered")] {
        let error = node.finish().expect(1).one("error");
        let message = text(&error, "message");
        assert!(message.contains(cause) && message.contains("--address"), "{message}");
    }
}

#[test]
#[ignore = "needs namespaces and vde"]
fn the_harness_delays_packets() {
    let lan = Lan::with_delay(2, Duration::from_millis(100));
    // A TCP connection to a closed port is refused after one round trip.
    let time = "import socket, time
for _ in range(2):
    began = time.monotonic()
    refusal = socket.socket().connect_ex(('10.77.0.2', 9))
print(refusal, time.monotonic() - began >= 0.19)";
    let output = lan.command("h1", "/usr/bin/python3").args(["-c", time]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), "111 True\n");
}

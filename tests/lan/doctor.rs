//! `doctor` names each fault. The cases run side by side, since each is mostly waiting.

use super::*;

const NO_IPV6: &str = "for k in 1 2; do ip -n h$k -6 address flush dev lan0; done";

/// The causes that the doctor on the first machine names, while a second runs on the other.
fn consult(fault: impl Fn(&Lan), args: &[&str]) -> Vec<Value> {
    let (lan, [ann, ben]) = machines();
    fault(&lan);
    let mut other = ben.node(&["doctor", "--wait", "100"]);
    other.wait_for("doctor");
    causes(&ann, args)
}

fn causes(home: &Home, args: &[&str]) -> Vec<Value> {
    let run = home.node(&[&["doctor"], args].concat()).finish();
    let causes: Vec<_> =
        run.all("finding").iter().map(|finding| finding["cause"].clone()).collect();
    run.expect(if causes == ["none"] { 0 } else { 1 });
    causes
}

fn script(script: &str) -> impl Fn(&Lan) {
    move |lan| drop(lan.run(script))
}

#[test]
#[ignore = "needs namespaces"]
fn with_a_doctor_on_each_machine_each_fault_is_named() {
    let subnets = format!(
        "{NO_IPV6}; ip -n h2 address flush dev lan0; ip -n h2 address add 192.168.5.2/24 dev lan0"
    );
    let vpn = |lan: &Lan| {
        lan.run(NO_IPV6);
        lan.on("h1", "dead_end wg0 10.8.0.2/24; ip route add 10.77.0.0/25 dev wg0");
    };
    let other = &["10.77.0.2"][..];
    type Fault<'a> = &'a (dyn Fn(&Lan) + Sync);
    let cases: [(Fault, &[&str], &str); 11] = [
        (&|_| (), &[], "none"),
        (&|_| (), other, "none"),
        (&script("ip -n h1 link set lan0 down"), &[], "no_interface"),
        (&|lan| lan.block(MULTICAST), &["--wait", "2"], "nobody_seen"),
        (&|lan| lan.block(MULTICAST), other, "multicast_blocked"),
        (&|lan| lan.block("udp dport != 5353"), &[], "udp_blocked"),
        (&|lan| lan.block("meta l4proto udp"), other, "udp_blocked"),
        (&script(&subnets), &["192.168.5.2"], "different_subnets"),
        (&vpn, other, "vpn"),
        (&|_| (), &["10.77.0.2:9"], "not_listening"),
        (&script("ip link set p2 down"), other, "no_answer"),
    ];
    std::thread::scope(|scope| {
        for (fault, args, cause) in cases {
            scope.spawn(move || assert_eq!(consult(fault, args), [cause], "given {args:?}"));
        }
    });
}

#[test]
#[ignore = "needs namespaces"]
fn an_invite_is_enough_and_the_table_is_not_disturbed() {
    let (lan, homes @ [_, _]) = machines();
    lan.block(MULTICAST);
    let (opener, table) = open(&homes[0], 2, &[]);
    let invite = text(&table, "invite");
    let told = homes[1].run(&["doctor", invite], "").expect(1).stdout;
    assert!(
        told.contains("multicast is blocked") && told.contains("join with the invite"),
        "{told}"
    );
    all_finish(&homes, [opener, join(&homes[1], &[invite])]);
}

#[test]
#[ignore = "needs namespaces"]
fn a_table_on_the_same_machine_proves_nothing() {
    let (_lan, [ann]) = machines();
    let _opener = open(&ann, 2, &[]);
    assert_eq!(causes(&ann, &["--wait", "3"]), ["nobody_seen"]);
}

#[test]
#[ignore = "needs namespaces and python3-zeroconf"]
fn another_version_is_named() {
    let (lan, [ann, _]) = machines();
    let mut future = zeroconf(&lan, "h2", &["announce", "10.77.0.2"]);
    future.wait_for("announced");
    assert_eq!(causes(&ann, &[]), ["version"]);
}

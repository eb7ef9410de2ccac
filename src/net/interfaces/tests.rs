use super::samples::*;
use super::*;

fn names(machine: &str, kind: InterfaceKind) -> Vec<String> {
    let of_kind = ranked(machine).into_iter().filter(|interface| interface.kind == kind);
    let mut names: Vec<String> = of_kind.map(|interface| interface.name).collect();
    names.sort();
    names.dedup();
    names
}

#[test]
fn the_home_network_comes_first_on_every_machine() {
    for machine in [
        WINDOWS_WITH_VIRTUALBOX_AND_RADMIN,
        WINDOWS_WITH_HYPER_V,
        WINDOWS_IN_A_TUNNEL,
        MAC,
        MAC_WITH_A_VPN,
        LINUX_WITH_CONTAINERS,
    ] {
        // A network with no way to the internet has no default route.
        for machine in [machine, &machine.replace("default", "")] {
            let best = &ranked(machine)[0];
            assert_eq!(
                (best.ip(), best.kind),
                ([192, 168, 1, 20].into(), InterfaceKind::Lan),
                "{machine}"
            );
        }
    }
}

#[test]
fn the_default_route_decides_where_names_do_not() {
    for machine in [
        "Ethernet 3 | 10.1.1.5/24 \n Ethernet 4 | 192.168.1.20/24 default",
        "eth0 | 10.1.1.5/24 \n lxdbr0 | 192.168.1.20/24 default",
    ] {
        assert_eq!(ranked(machine)[0].ip(), IpAddr::from([192, 168, 1, 20]), "{machine}");
    }
}

#[test]
fn each_vpn_is_known_and_nothing_else_is_taken_for_one() {
    for (machine, vpns) in [
        (WINDOWS_WITH_VIRTUALBOX_AND_RADMIN, &["Radmin VPN"][..]),
        ("Ethernet 5 | 25.1.2.3/8", &["Ethernet 5"]),
        (WINDOWS_WITH_HYPER_V, &[]),
        (WINDOWS_IN_A_TUNNEL, &["Büro"]),
        (MAC, &[]),
        (MAC_WITH_A_VPN, &["utun4"]),
        (LINUX_WITH_CONTAINERS, &["tailscale0"]),
        (RENTED_SERVER, &[]),
    ] {
        assert_eq!(names(machine, InterfaceKind::Vpn), vpns, "{machine}");
    }
}

#[test]
fn a_network_that_leads_only_to_this_machine_is_no_lan() {
    for (machine, lans) in [
        (WINDOWS_WITH_VIRTUALBOX_AND_RADMIN, &["Wi-Fi"][..]),
        (WINDOWS_WITH_HYPER_V, &["vEthernet (External)"]),
        (MAC, &["en0"]),
        (MAC_WITH_WI_FI_OFF, &[]),
        (LINUX_WITH_CONTAINERS, &["wlp3s0"]),
    ] {
        assert_eq!(names(machine, InterfaceKind::Lan), lans, "{machine}");
    }
}

#[test]
fn idle_links_take_no_room_in_an_invite() {
    let told = |machine| {
        Vec::from_iter(
            worth_telling(ranked(machine)).iter().map(|interface| interface.ip().to_string()),
        )
    };
    assert_eq!(told(MAC), ["192.168.1.20", "fe80::d1", "192.168.64.1"]);
    assert!(told(MAC_WITH_WI_FI_OFF).contains(&"127.0.0.1".to_owned()));
}

#[test]
fn bridges_are_the_first_to_go_without_announcements() {
    let all = ranked(LINUX_WITH_CONTAINERS);
    assert_eq!(surplus(&all, 3), ["docker0", "br-5f1c0a9e27b3"]);
    assert_eq!(surplus(&all, 12), [""; 0]);
}

#[test]
fn a_subnet_is_as_wide_as_its_prefix() {
    let own = &ranked("eth0 | 172.23.100.9/20")[0];
    let near = ["172.23.96.1", "172.23.111.255", "172.23.112.0", "::ac17:6409"];
    assert_eq!(near.map(|ip| on_link(own, ip.parse().unwrap())), [true, true, false, false]);
    assert_eq!(own.first_neighbour(), Some([172, 23, 96, 1].into()));
}

#[test]
fn only_addresses_of_one_machine_are_dialled() {
    let hints = [
        "224.0.0.251:5353",
        "0.0.0.0:9",
        "255.255.255.255:9",
        "127.0.0.1:0",
        "[::ffff:127.0.0.1]:9",
        "127.0.0.1:9",
    ];
    let hints = hints.map(|hint| hint.parse().unwrap());
    assert_eq!(dialable(&hints, None), [hints[5]]);
}

#[test]
fn an_unknown_interface_is_refused() {
    for name in ["no-such-if", ""] {
        assert!(matches!(check(Some(name)), Err(NetError::UnknownInterface { .. })));
    }
}

//! Machines for tests, with the adapters that each system lists, in the order in which it lists them.
//!
//! A row is a name and its addresses. `p2p` marks a point-to-point interface, and `default` the one
//! with the default route.

use super::ranking::{Interface, Reported, rank};

pub const WINDOWS_WITH_VIRTUALBOX_AND_RADMIN: &str = "
    Radmin VPN                  | fdfd::1a2b:3c4d/64 fe80::a1/64 26.43.60.77/8
    Ethernet 2                  | fe80::a2/64 192.168.56.1/24
    VMware Network Adapter VMnet8 | fe80::a3/64 192.168.142.1/24
    Wi-Fi                       | 2001:db8::20/64 fe80::a4/64 192.168.1.20/24 default
    Loopback Pseudo-Interface 1 | ::1/128 127.0.0.1/8
    Teredo Tunneling Pseudo-Interface | 2001:0:2851:782c::1/64 fe80::a5/64 p2p";

pub const WINDOWS_WITH_HYPER_V: &str = "
    vEthernet (Default Switch)  | fe80::b1/64 172.23.96.1/20
    vEthernet (External)        | fe80::b2/64 192.168.1.20/24 default
    Loopback Pseudo-Interface 1 | ::1/128 127.0.0.1/8
    vEthernet (WSL (Hyper-V firewall)) | fe80::b3/64 172.29.16.1/20";

/// In German, sharing its connection, with all traffic going into a WireGuard tunnel.
pub const WINDOWS_IN_A_TUNNEL: &str = "
    Büro                        | 10.6.0.2/32 default
    LAN-Verbindung* 2           | fe80::c1/64 192.168.137.1/24
    WLAN                        | fe80::c2/64 192.168.1.20/24
    Loopback Pseudo-Interface 1 | ::1/128 127.0.0.1/8";

pub const MAC: &str = "
    lo0       | 127.0.0.1/8 ::1/128 fe80::1/64
    ap1       | fe80::d0/64
    en0       | fe80::d1/64 192.168.1.20/24 default
    awdl0     | fe80::d2/64
    llw0      | fe80::d2/64
    utun0     | fe80::d3/64 p2p
    utun1     | fe80::d4/64 p2p
    bridge100 | 192.168.64.1/24 fe80::d5/64";

pub const MAC_WITH_A_VPN: &str = "
    lo0   | 127.0.0.1/8 ::1/128 fe80::1/64
    en0   | fe80::d1/64 192.168.1.20/24
    utun0 | fe80::d3/64 p2p
    utun4 | fe80::d6/64 10.8.0.2/24 p2p default";

pub const MAC_WITH_WI_FI_OFF: &str = "
    lo0   | 127.0.0.1/8 ::1/128 fe80::1/64
    llw0  | fe80::d2/64
    utun0 | fe80::d3/64 p2p";

pub const LINUX_WITH_CONTAINERS: &str = "
    lo              | 127.0.0.1/8 ::1/128
    virbr0          | 192.168.122.1/24
    docker0         | 172.17.0.1/16 fe80::e1/64
    br-5f1c0a9e27b3 | 172.18.0.1/16
    veth91ab2c4     | fe80::e2/64
    tailscale0      | 100.101.102.103/32 fd7a:115c:a1e0::1/128 p2p
    wlp3s0          | 192.168.1.20/24 fe80::e3/64 default";

pub const RENTED_SERVER: &str = "
    lo   | 127.0.0.1/8 ::1/128
    eth0 | 203.0.113.7/32 2001:db8::7/64 fe80::f1/64 default
    ens4 | 10.0.0.2/32";

pub fn ranked(machine: &str) -> Vec<Interface> {
    let mut reported = Vec::new();
    let mut default_source = None;
    for (row, index) in machine.trim().lines().zip(1..) {
        let (name, rest) = row.split_once('|').unwrap();
        for (ip, prefix) in rest.split(' ').filter_map(|word| word.split_once('/')) {
            let ip = ip.parse().unwrap();
            let prefix = prefix.parse().unwrap();
            if rest.contains("default") {
                default_source = Some(ip);
            }
            let name = name.trim().to_owned();
            let point_to_point = rest.contains("p2p");
            reported.push(Reported { name, index: Some(index), ip, prefix, point_to_point });
        }
    }
    rank(&reported, default_source)
}

use super::*;

const HASH: &str = "CQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQkJCQk";

fn link(addresses: &[&str]) -> GatewayLink {
    let addresses = addresses.iter().map(|address| address.parse().unwrap()).collect();
    GatewayLink { certificate: CERTIFICATE, addresses }
}

#[test]
fn a_link_holds_three_addresses_that_a_browser_can_dial() {
    let kept = ["192.168.1.20:4001", "[2001:db8::1]:4001", "10.0.0.2:4001"];
    let url = link(&[kept[0], "[fe80::1]:4001", kept[1], kept[2], "10.0.0.3:4001"])
        .url("https://ann.example/play/#old");
    assert_eq!(url, format!("https://ann.example/play/#t={HASH},{}", kept.join(",")));
    assert_eq!(GatewayLink::parse(&url), Some(link(&kept)));
}

#[test]
fn a_link_is_read_among_other_fields_and_when_escaped() {
    for text in [
        "t=H,[::1]:9",
        "#t=H,[::1]:9&guest=http://10.0.0.2:7466/#x",
        "https://ann.example/?t=1#lang=es&t=H%2C%5B%3a%3A1%5d%3A9\n",
    ] {
        assert_eq!(
            GatewayLink::parse(&text.replace('H', HASH)),
            Some(link(&["[::1]:9"])),
            "{text}"
        );
    }
}

#[test]
fn a_link_that_leads_nowhere_is_refused() {
    for text in ["", "#", "t=H", "t=H,", "t=HA,10.0.0.2:9", "t=H,10.0.0.2", "t=H,10.0.0.2:0"] {
        assert_eq!(GatewayLink::parse(&text.replace('H', HASH)), None, "{text}");
    }
    for address in ["0.0.0.0:9", "224.0.0.251:9", "[fe80::1]:9", "ann.example:9"] {
        assert_eq!(GatewayLink::parse(&format!("t={HASH},{address}")), None, "{address}");
    }
}

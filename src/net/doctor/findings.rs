//! From evidence to a cause, and what to do about it.

use serde::Serialize;

use super::OwnAddress;
use crate::log::PROTOCOL;
use crate::net::NetError;
use crate::net::interfaces::Kind;

/// The stable name of each finding.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// Nothing is wrong.
    None,
    NoInterface,
    MulticastBlocked,
    UdpBlocked,
    DifferentSubnets,
    Vpn,
    Version,
    /// The machine is there, and the program is not.
    NotListening,
    /// There is no sign of the machine that was named.
    NoAnswer,
    /// No machine was named, and none appeared.
    NobodySeen,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
pub struct Finding {
    pub cause: Cause,
    pub message: String,
    pub advice: String,
}

/// How far a connection got, the least first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reach {
    Silent,
    OnlyTcp,
    PortClosed,
    OtherVersion(u16),
    Answers,
}

/// What is known of one other machine.
#[derive(Debug, Clone)]
pub struct Evidence {
    pub who: String,
    /// Whether its announcement got here.
    pub announced: bool,
    /// Whether it is in one of this machine's subnets.
    pub on_link: bool,
    /// The VPN's interface, if packets to it leave by one.
    pub through_vpn: Option<String>,
    pub reach: Reach,
}

const BY_INVITE: &str = "You can play all the same: join with the invite that the table shows.";
const VPN_ADVICE: &str =
    "Switch the VPN off while you play, or allow local network traffic in its settings.";

fn finding(cause: Cause, message: impl Into<String>, advice: impl Into<String>) -> Finding {
    Finding { cause, message: message.into(), advice: advice.into() }
}

fn vpn(own: &[OwnAddress]) -> Option<&str> {
    own.iter().find(|it| it.kind == Kind::Vpn).map(|it| it.interface.as_str())
}

impl Evidence {
    pub fn judge(&self, own: &[OwnAddress]) -> Finding {
        let who = &self.who;
        match (self.reach, &self.through_vpn) {
            (Reach::OtherVersion(theirs), _) => finding(
                Cause::Version,
                format!("{who} speaks protocol version {theirs}, and this machine {PROTOCOL}."),
                format!(
                    "Update fairroll on {}.",
                    if theirs > PROTOCOL { "this machine" } else { who }
                ),
            ),
            (Reach::Answers, _) if self.announced => finding(
                Cause::None,
                format!("This machine sees {who} and can connect to it."),
                "Open a table on one with `fairroll host ludo`; run `fairroll join` on the other.",
            ),
            (Reach::Answers, Some(vpn)) => finding(
                Cause::Vpn,
                format!("{who} answers through the VPN on {vpn}, which carries no announcements."),
                BY_INVITE,
            ),
            (Reach::Answers, None) if self.on_link => finding(
                Cause::MulticastBlocked,
                format!(
                    "{who} answers, but its announcements don't get here: multicast is blocked, \
                     as on much guest Wi-Fi."
                ),
                format!("{BY_INVITE} To see tables in the list, allow mDNS (UDP port 5353)."),
            ),
            (Reach::Answers, None) => finding(
                Cause::DifferentSubnets,
                format!(
                    "{who} answers from another subnet, and announcements don't cross routers."
                ),
                BY_INVITE,
            ),
            (_, Some(vpn)) => finding(
                Cause::Vpn,
                format!("Packets for {who} go into the VPN on {vpn}, and no table answers there."),
                VPN_ADVICE,
            ),
            (Reach::PortClosed, None) if !self.announced => finding(
                Cause::NotListening,
                format!("{who} is there, but that table or doctor is not running on it."),
                "Start `fairroll doctor` on it and try again at once, or ask for a new invite.",
            ),
            (Reach::Silent, None) if !self.on_link => finding(
                Cause::DifferentSubnets,
                format!("{who} is in another subnet, and nothing gets through to it."),
                "Put both machines on the same Wi-Fi or switch. For a distant friend, open the \
                 table with --internet or --address.",
            ),
            (Reach::Silent, None) if let Some(vpn) = vpn(own) => finding(
                Cause::Vpn,
                format!(
                    "{who} doesn't answer. The VPN on {vpn} may be blocking the local network."
                ),
                VPN_ADVICE,
            ),
            (Reach::Silent, None) if !self.announced => finding(
                Cause::NoAnswer,
                format!("There is no sign of {who} at all."),
                "Check the address and that the machine is awake. If so, its firewall drops \
                 everything, or this Wi-Fi keeps guests apart: try a phone's hotspot.",
            ),
            _ => finding(
                Cause::UdpBlocked,
                format!("{who} is there, but a firewall blocks the UDP packets that games use."),
                "Allow fairroll in the firewall of both machines, or allow one UDP port and give \
                 it with --port.",
            ),
        }
    }
}

pub fn no_interface() -> Finding {
    finding(
        Cause::NoInterface,
        "This machine is on no network.",
        "Connect to Wi-Fi or plug in a cable. Two copies on this machine can play without one.",
    )
}

pub fn no_mdns(error: &NetError) -> Finding {
    finding(Cause::MulticastBlocked, format!("This machine {error}."), BY_INVITE)
}

pub fn nobody(own: &[OwnAddress], command: &str) -> Vec<Finding> {
    let nobody = finding(
        Cause::NobodySeen,
        "No table and no other doctor appeared.",
        format!("Run this again, and at the same time run `{command}` on the other machine."),
    );
    let suspect =
        |vpn| finding(Cause::Vpn, format!("A VPN is on ({vpn}); it may be why."), VPN_ADVICE);
    [nobody].into_iter().chain(vpn(own).map(suspect)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_evidence_has_its_cause() {
        let cases = [
            // reach, announced, on link, through a VPN
            (Reach::Answers, true, true, false, Cause::None),
            (Reach::Answers, false, true, false, Cause::MulticastBlocked),
            (Reach::Answers, false, false, false, Cause::DifferentSubnets),
            (Reach::Answers, false, false, true, Cause::Vpn),
            (Reach::OtherVersion(9), true, true, false, Cause::Version),
            (Reach::PortClosed, false, true, false, Cause::NotListening),
            (Reach::PortClosed, true, true, false, Cause::UdpBlocked),
            (Reach::OnlyTcp, false, false, false, Cause::UdpBlocked),
            (Reach::Silent, true, true, false, Cause::UdpBlocked),
            (Reach::Silent, true, true, true, Cause::Vpn),
            (Reach::Silent, true, false, false, Cause::DifferentSubnets),
            (Reach::Silent, false, true, false, Cause::NoAnswer),
        ];
        for (reach, announced, on_link, vpn, cause) in cases {
            let through_vpn = vpn.then(|| "tun0".to_owned());
            let evidence = Evidence { who: "Ann".into(), announced, on_link, through_vpn, reach };
            assert_eq!(evidence.judge(&[]).cause, cause, "{evidence:?}");
        }
    }
}

//! The words for every error, obstacle and finding of the network.
//!
//! Each is one or more whole sentences, so that each can be translated by itself.

use std::fmt::{self, Display, Formatter};
use std::net::SocketAddr;

use super::doctor::Finding;
use super::error::RouterFault;
use super::{NetError, Obstacle};
use crate::limits::MAX_SPECTATORS;
use crate::log::PROTOCOL;

/// How many of the addresses that were tried an error lists.
const ADDRESSES_SHOWN: usize = 3;

const BY_INVITE: &str = "You can play all the same: join with the invite that the table shows.";
const VPN_OFF: &str =
    "Switch the VPN off while you play, or allow local network traffic in its settings.";
const OPEN_ELSEWHERE: &str = "Or let the other machine open the table, and join with its invite.";

/// Each system keeps its settings in another place.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum System {
    Windows,
    Mac,
    Other,
}

impl System {
    const HERE: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::Mac
    } else {
        Self::Other
    };

    fn how_to_let_in(self) -> &'static str {
        match self {
            Self::Windows => {
                "Allow fairroll in Windows Security, under Firewall & network protection, \"Allow an \
                 app through firewall\". That needs an administrator."
            }
            Self::Mac => "Allow fairroll in System Settings, under Network, Firewall, Options.",
            Self::Other => {
                "In this machine's firewall, allow UDP port 5353 and one more, which you give with --port."
            }
        }
    }

    fn how_to_let_out(self) -> &'static str {
        match self {
            Self::Mac => {
                "Switch on the program that you started fairroll from in System Settings, under \
                 Privacy & Security, Local Network. Then start it again."
            }
            Self::Windows | Self::Other => {
                "Allow local network traffic in this machine's firewall, and in its VPN if it has one."
            }
        }
    }
}

/// Each message names the cause and the next step.
impl Display for NetError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let message = match self {
            Self::UnknownInterface { name, known } => &format!(
                "there is no network interface called {name:?}; give --interface one of: {}",
                known.join(", ")
            ),
            Self::PortInUse(port) => &format!(
                "UDP port {port} is in use; choose another with --port, or leave --port out"
            ),
            Self::Socket(why) => &format!(
                "can't open a network socket ({why}); try another --port, or run `fairroll doctor`"
            ),
            Self::Discovery(why) => &format!(
                "can't look for nearby tables ({why}); join by invite, or run `fairroll doctor`"
            ),
            Self::DiscoveryPortHeld => {
                "can't look for nearby tables, because another program holds UDP port 5353; join by \
                 invite, or close that program"
            }
            Self::Unreachable(addresses) => &unreachable(addresses, System::HERE),
            Self::Interrupted => "the connection broke while it was being set up; try again",
            Self::WrongKey => "another table now answers at that address; ask for a new invite",
            Self::Version { theirs } if *theirs > PROTOCOL => &format!(
                "that table speaks protocol version {theirs} and this program version {PROTOCOL}; \
                 update fairroll on this machine"
            ),
            Self::Version { theirs } => &format!(
                "that table speaks protocol version {theirs} and this program version {PROTOCOL}; \
                 ask its players to update fairroll"
            ),
            Self::NeedsCode => {
                "that table is private; ask its players for the code words, and give them with --code"
            }
            Self::WrongCode => {
                "those are not the table's code words; check them with its players and try again"
            }
            Self::TooManyGuesses => {
                "that table has had too many wrong codes; wait a minute and try again"
            }
            Self::NotPrivate => {
                "that table doesn't know any code words; check that it is the right table, or join \
                 without them"
            }
            Self::BadCode => {
                "a code is a few words of letters or digits; type them as the table shows them"
            }
            Self::Crowded => {
                &format!("that table already has {MAX_SPECTATORS} onlookers; try again later")
            }
            Self::BadInvite => "that invite is damaged or cut short; copy the whole of it again",
            Self::SeveralInvites => {
                "that text holds the invites of several tables; paste only the one that you mean"
            }
            Self::Page => {
                "that link is for a browser; open it in one, or ask for the table's invite to join \
                 from here"
            }
            Self::BadAddress(typed) => {
                &format!("{typed:?} is not an address; write HOST:PORT, such as 192.168.1.20:4000")
            }
            Self::UnknownHost(host) => {
                &format!("can't find the host {host:?}; check its spelling, or give its IP address")
            }
            Self::LookupConfined(host) => &format!(
                "looking up {host:?} could send packets by another interface; give its IP address, \
                 or leave --interface out"
            ),
            Self::NoSuchTable(name) => &format!(
                "no table called {name:?} is nearby; see `fairroll list`, ask for an invite, or run \
                 `fairroll doctor`"
            ),
            Self::NoTable => {
                "no open table is nearby; open one with `fairroll host`, ask for an invite, or run \
                 `fairroll doctor`"
            }
            Self::Unseen(obstacle) => &format!("the table was not found. {obstacle}"),
            Self::Ambiguous(tables) => &format!(
                "several tables fit; give the invite of the one you mean:{}",
                String::from_iter(
                    tables.iter().map(|(name, invite)| format!("\n  {name}: {invite}"))
                )
            ),
            Self::NoSeat(name) => &format!(
                "{name:?} is full or has started; you can still watch it with `fairroll watch`"
            ),
            Self::NoMapping(RouterFault::NoRouter) => {
                "this machine has no route to a router; connect it to the internet, name its public \
                 address with --address, or let a friend open the table"
            }
            Self::NoMapping(RouterFault::Refused) => {
                "the router gave no port; switch on UPnP or NAT-PMP in the router, forward a UDP port \
                 and name it with --port and --address, or let a friend open the table"
            }
            Self::NoMapping(RouterFault::BehindAnother) => {
                "the router is itself behind another, perhaps your provider's; forward a UDP port in \
                 both and name it with --port and --address, or let a friend open the table"
            }
        };
        f.write_str(message)
    }
}

fn unreachable(addresses: &[SocketAddr], system: System) -> String {
    let shown: Vec<String> =
        addresses.iter().take(ADDRESSES_SHOWN).map(ToString::to_string).collect();
    let cause = if shown.is_empty() {
        "no address of that table is known; ask for a new invite.".to_owned()
    } else {
        format!("nobody answered at {}; check that the table is still open.", shown.join(", "))
    };
    let permission = match system {
        System::Mac => {
            " Check that the program that you started fairroll from is switched on in System \
             Settings, under Privacy & Security, Local Network."
        }
        System::Windows | System::Other => "",
    };
    format!(
        "{cause}{permission} On the same network, a firewall on the other machine may keep you out: \
         open the table on this one, or run `fairroll doctor` on both. Across the internet, one of \
         you must be reachable: open the table with --internet, or forward a UDP port and name it \
         with --address"
    )
}

/// What was seen, and then what to do.
impl Display for Obstacle {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.message(), self.advice(System::HERE))
    }
}

impl Obstacle {
    fn message(&self) -> String {
        match self {
            Self::NoNetwork => "This machine is on no network.".to_owned(),
            Self::OnlyVpn(vpn) => format!(
                "This machine's only network is the VPN on {vpn}, and most VPNs carry no list of \
                 tables."
            ),
            Self::PortHeld => {
                "Another program holds UDP port 5353, which the list of tables needs.".to_owned()
            }
            Self::SendsRefused => {
                "This machine does not let fairroll send to the local network.".to_owned()
            }
            Self::Firewall => {
                "This machine's firewall keeps out the packets by which tables are found."
                    .to_owned()
            }
            Self::Silence => "No other machine has been heard on this network yet. If a friend is \
                              looking, a firewall or the Wi-Fi may be keeping you apart."
                .to_owned(),
        }
    }

    fn advice(&self, system: System) -> String {
        match self {
            Self::NoNetwork => {
                "Connect to Wi-Fi or plug in a cable. Two copies on this machine can play without one."
                    .to_owned()
            }
            Self::OnlyVpn(_) | Self::PortHeld => BY_INVITE.to_owned(),
            Self::SendsRefused => system.how_to_let_out().to_owned(),
            Self::Firewall => format!("{} {OPEN_ELSEWHERE}", system.how_to_let_in()),
            // Elsewhere, a firewall would have kept out the machine's own query too.
            Self::Silence if system == System::Other => {
                "Send them the invite. If that fails too, try a phone's hotspot.".to_owned()
            }
            Self::Silence => format!("Send them the invite. {} {OPEN_ELSEWHERE}", system.how_to_let_in()),
        }
    }
}

impl Finding {
    /// What the doctor saw.
    pub fn message(&self) -> String {
        match self {
            Self::Clear { who } => format!("This machine sees {who} and can connect to it."),
            Self::Version { who, theirs } => {
                format!("{who} speaks protocol version {theirs}, and this machine {PROTOCOL}.")
            }
            Self::AnswersThroughVpn { who, vpn } => {
                format!("{who} answers through the VPN on {vpn}, which carries no announcements.")
            }
            Self::MulticastBlocked { who } => format!(
                "{who} answers, but its announcements don't get here: multicast is blocked, as on \
                 much guest Wi-Fi."
            ),
            Self::AnswersFromAfar { who } => {
                format!("{who} answers from another subnet, and announcements don't cross routers.")
            }
            Self::BlockedHere { who } => format!(
                "This machine can connect to {who}, but its firewall lets nothing in, so nobody can \
                 join a table here."
            ),
            Self::BlockedThere { who } => format!(
                "{who} can connect to this machine, but its firewall lets nothing in, so nobody can \
                 join a table there."
            ),
            Self::LostInVpn { who, vpn } => {
                format!("Packets for {who} go into the VPN on {vpn}, and no table answers there.")
            }
            Self::NotListening { who } => {
                format!("{who} is there, but that table or doctor is not running on it.")
            }
            Self::SilentFromAfar { who } => {
                format!("{who} is in another subnet, and nothing gets through to it.")
            }
            Self::SilentBesideVpn { who, vpn } => {
                format!("{who} doesn't answer. The VPN on {vpn} may be blocking the local network.")
            }
            Self::NoAnswer { who } => format!("There is no sign of {who} at all."),
            Self::UdpBlocked { who } => {
                format!("{who} is there, but a firewall blocks the UDP packets that games use.")
            }
            Self::Obstacle(obstacle) => obstacle.message(),
            Self::NoDiscovery(why) => format!("This machine can't look for nearby tables ({why})."),
            Self::NobodySeen { .. } => "No table and no other doctor appeared.".to_owned(),
            Self::VpnIsOn { vpn } => format!("A VPN is on ({vpn}); it may be why."),
        }
    }

    /// What to do about it.
    pub fn advice(&self) -> String {
        self.advice_on(System::HERE)
    }

    fn advice_on(&self, system: System) -> String {
        let advice = match self {
            Self::Clear { .. } => {
                "Open a table on one with `fairroll host ludo`; run `fairroll join` on the other."
            }
            Self::Version { theirs, .. } if *theirs > PROTOCOL => {
                "Update fairroll on this machine."
            }
            Self::Version { who, .. } => &format!("Update fairroll on {who}."),
            Self::AnswersThroughVpn { .. }
            | Self::AnswersFromAfar { .. }
            | Self::NoDiscovery(_) => BY_INVITE,
            Self::MulticastBlocked { .. } => {
                &format!("{BY_INVITE} To see tables in the list, allow mDNS (UDP port 5353).")
            }
            Self::BlockedHere { .. } => &Obstacle::Firewall.advice(system),
            Self::BlockedThere { .. } => {
                "Open the table on this machine, and let the other join with its invite. Or allow \
                 fairroll in the other's firewall: its doctor says how."
            }
            Self::LostInVpn { .. } | Self::SilentBesideVpn { .. } | Self::VpnIsOn { .. } => VPN_OFF,
            Self::NotListening { .. } => {
                "Start `fairroll doctor` on it and try again at once, or ask for a new invite."
            }
            Self::SilentFromAfar { .. } => {
                "Put both machines on the same Wi-Fi or switch. For a distant friend, open the table \
                 with --internet or --address."
            }
            Self::NoAnswer { .. } => {
                "Check the address and that the machine is awake. If so, its firewall may drop \
                 everything: run this the other way round. Or this Wi-Fi keeps guests apart: try a \
                 phone's hotspot."
            }
            Self::UdpBlocked { .. } => {
                "Open the table on this machine, and let the other join with its invite. If that fails \
                 too, allow fairroll in the firewall of both, or allow one UDP port and give it with \
                 --port."
            }
            Self::Obstacle(obstacle) => &obstacle.advice(system),
            Self::NobodySeen { command } => &format!(
                "Run this again, and at the same time run `{command}` on the other machine."
            ),
        };
        advice.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn advice_names_the_setting_of_the_system_that_it_is_given_on() {
        let blocked = Finding::BlockedHere { who: [10, 0, 0, 2].into() };
        let windows = blocked.advice_on(System::Windows);
        assert!(windows.contains("Allow an app through firewall"), "{windows}");
        assert!(windows.contains("let the other machine open the table"), "{windows}");
        assert!(!blocked.advice_on(System::Other).contains("Windows"));

        let refused = Finding::Obstacle(Obstacle::SendsRefused);
        for system in [System::Windows, System::Mac, System::Other] {
            for words in [refused.advice_on(system), unreachable(&[], system)] {
                assert_eq!(words.contains("Local Network"), system == System::Mac, "{words}");
            }
        }
    }
}

//! The message for every error, obstacle and finding of the network.
//!
//! Each is one or more whole sentences, so that each can be translated by itself.

use std::fmt::{self, Display, Formatter};
use std::net::{IpAddr, SocketAddr};

use super::doctor::Finding;
use super::error::RouterFault;
use super::{NetError, Obstacle};
use crate::base::limits::MAX_SPECTATORS;
use crate::base::phrase::{Argument, Label, Phrase};
use crate::protocol::log::PROTOCOL;
use crate::session::RelayState;

/// How many of the addresses that were tried an error lists.
const ADDRESSES_SHOWN: usize = 3;

const BY_INVITE: Label = Label("doctor-advice-by-invite");
const VPN_OFF: Label = Label("doctor-advice-vpn-off");
const OPEN_ELSEWHERE: Label = Label("doctor-advice-open-elsewhere");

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

    fn how_to_let_in(self) -> Phrase {
        match self {
            Self::Windows => phrase!("doctor-advice-let-in-windows"),
            Self::Mac => phrase!("doctor-advice-let-in-mac"),
            Self::Other => phrase!("doctor-advice-let-in"),
        }
    }

    fn how_to_let_out(self) -> Phrase {
        match self {
            Self::Mac => phrase!("doctor-advice-let-out-mac"),
            Self::Windows | Self::Other => phrase!("doctor-advice-let-out"),
        }
    }
}

impl Display for NetError {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.to_phrase().fmt(f)
    }
}

/// Each message names the cause and the next step.
impl Argument for NetError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::UnknownInterface { name, known } => phrase!(
                "net-unknown-interface",
                name = format!("{name:?}"),
                known = Phrase::series(known)
            ),
            Self::PortInUse(port) => phrase!("net-port-in-use", port),
            Self::Socket(why) => phrase!("net-socket", why),
            Self::Discovery(why) => phrase!("net-discovery", why),
            Self::DiscoveryPortHeld => phrase!("net-discovery-port-held"),
            Self::Unreachable(addresses) => unreachable(addresses, System::HERE),
            Self::Interrupted => phrase!("join-interrupted"),
            Self::WrongKey => phrase!("net-wrong-key"),
            Self::Version { theirs } if *theirs > PROTOCOL => {
                phrase!("net-newer", theirs, protocol = PROTOCOL)
            }
            Self::Version { theirs } => phrase!("net-older", theirs, protocol = PROTOCOL),
            Self::NeedsCode => phrase!("net-needs-code"),
            Self::WrongCode => phrase!("join-wrong-code"),
            Self::TooManyGuesses => phrase!("join-too-many-guesses"),
            Self::NotPrivate => phrase!("join-not-private"),
            Self::BadCode => phrase!("net-bad-code"),
            Self::Crowded => phrase!("net-crowded", max_spectators = MAX_SPECTATORS),
            Self::BadInvite => phrase!("net-bad-invite"),
            Self::SeveralInvites => phrase!("net-several-invites"),
            Self::Page => phrase!("net-page"),
            Self::BadAddress(typed) => phrase!("net-bad-address", typed = format!("{typed:?}")),
            Self::UnknownHost(host) => phrase!("net-unknown-host", host = format!("{host:?}")),
            Self::LookupConfined(host) => {
                phrase!("net-lookup-confined", host = format!("{host:?}"))
            }
            Self::NoSuchTable(name) => phrase!("net-no-such-table", name = format!("{name:?}")),
            Self::NoTable => phrase!("net-no-table"),
            Self::Unseen(obstacle) => phrase!("net-unseen", obstacle),
            Self::Ambiguous(tables) => phrase!(
                "net-ambiguous",
                tables = String::from_iter(
                    tables.iter().map(|(name, invite)| format!("\n  {name}: {invite}"))
                )
            ),
            Self::NoSeat(name) => phrase!("net-no-seat", name = format!("{name:?}")),
            Self::Relay(RelayState::Silent) => phrase!("net-relay-silent"),
            Self::Relay(state) => state.trouble().unwrap_or_else(|| phrase!("net-relay-nobody")),
            Self::NoMapping(RouterFault::NoRouter) => phrase!("net-no-router"),
            Self::NoMapping(RouterFault::Refused) => phrase!("net-router-refused"),
            Self::NoMapping(RouterFault::BehindAnother) => phrase!("net-router-behind"),
        }
    }
}

fn unreachable(addresses: &[SocketAddr], system: System) -> Phrase {
    let shown: Vec<String> =
        addresses.iter().take(ADDRESSES_SHOWN).map(ToString::to_string).collect();
    let cause = if shown.is_empty() {
        phrase!("net-no-address")
    } else {
        phrase!("net-no-answer", addresses = Phrase::series(shown))
    };
    let mut sentences = vec![cause];
    if system == System::Mac {
        sentences.push(phrase!("net-check-permission"));
    }
    sentences.push(phrase!("net-unreachable-advice"));
    Phrase::Paragraph(sentences)
}

/// What was seen, and then what to do.
impl Argument for Obstacle {
    fn to_phrase(&self) -> Phrase {
        Phrase::paragraph([self.message(), self.advice(System::HERE)])
    }
}

impl Argument for IpAddr {
    fn to_phrase(&self) -> Phrase {
        Phrase::verbatim(self)
    }
}

impl Obstacle {
    fn message(&self) -> Phrase {
        match self {
            Self::NoNetwork => phrase!("doctor-finding-no-network"),
            Self::Unlisted => phrase!("doctor-finding-unlisted"),
            Self::OnlyVpn(vpn) => phrase!("doctor-finding-only-vpn", vpn),
            Self::PortHeld => phrase!("doctor-finding-port-held"),
            Self::SendsRefused => phrase!("doctor-finding-sends-refused"),
            Self::Firewall => phrase!("doctor-finding-firewall"),
            Self::Silence => phrase!("doctor-finding-silence"),
        }
    }

    fn advice(&self, system: System) -> Phrase {
        match self {
            Self::NoNetwork => phrase!("doctor-advice-connect"),
            Self::Unlisted | Self::OnlyVpn(_) | Self::PortHeld => BY_INVITE.to_phrase(),
            Self::SendsRefused => system.how_to_let_out(),
            Self::Firewall => {
                Phrase::paragraph([system.how_to_let_in(), OPEN_ELSEWHERE.to_phrase()])
            }
            // Elsewhere, a firewall would have kept out the machine's own query too.
            Self::Silence if system == System::Other => phrase!("doctor-advice-hotspot"),
            Self::Silence => Phrase::paragraph([
                phrase!("doctor-advice-send-invite"),
                Obstacle::Firewall.advice(system),
            ]),
        }
    }
}

impl Finding {
    /// What the doctor saw.
    pub fn message(&self) -> Phrase {
        match self {
            Self::Clear { who } => phrase!("doctor-finding-clear", who),
            Self::Version { who, theirs } => {
                phrase!("doctor-finding-version", who, theirs, protocol = PROTOCOL)
            }
            Self::AnswersThroughVpn { who, vpn } => phrase!("doctor-finding-through-vpn", who, vpn),
            Self::MulticastBlocked { who } => phrase!("doctor-finding-multicast", who),
            Self::AnswersFromAfar { who } => phrase!("doctor-finding-afar", who),
            Self::BlockedHere { who } => phrase!("doctor-finding-blocked-here", who),
            Self::BlockedThere { who } => phrase!("doctor-finding-blocked-there", who),
            Self::LostInVpn { who, vpn } => phrase!("doctor-finding-lost-in-vpn", who, vpn),
            Self::NotListening { who } => phrase!("doctor-finding-not-listening", who),
            Self::SilentFromAfar { who } => phrase!("doctor-finding-silent-afar", who),
            Self::SilentBesideVpn { who, vpn } => phrase!("doctor-finding-silent-vpn", who, vpn),
            Self::NoAnswer { who } => phrase!("doctor-finding-no-answer", who),
            Self::UdpBlocked { who } => phrase!("doctor-finding-udp-blocked", who),
            Self::Obstacle(obstacle) => obstacle.message(),
            Self::NoDiscovery(why) => phrase!("doctor-finding-no-discovery", why),
            Self::NobodySeen { .. } => phrase!("doctor-finding-nobody"),
            Self::VpnIsOn { vpn } => phrase!("doctor-finding-vpn-on", vpn),
        }
    }

    /// What to do about it.
    pub fn advice(&self) -> Phrase {
        self.advice_on(System::HERE)
    }

    fn advice_on(&self, system: System) -> Phrase {
        match self {
            Self::Clear { .. } => phrase!("doctor-advice-clear"),
            Self::Version { theirs, .. } if *theirs > PROTOCOL => {
                phrase!("doctor-advice-update-here")
            }
            Self::Version { who, .. } => phrase!("doctor-advice-update-there", who),
            Self::AnswersThroughVpn { .. }
            | Self::AnswersFromAfar { .. }
            | Self::NoDiscovery(_) => BY_INVITE.to_phrase(),
            Self::MulticastBlocked { .. } => {
                Phrase::paragraph([BY_INVITE.to_phrase(), phrase!("doctor-advice-allow-mdns")])
            }
            Self::BlockedHere { .. } => Obstacle::Firewall.advice(system),
            Self::BlockedThere { .. } => phrase!("doctor-advice-blocked-there"),
            Self::LostInVpn { .. } | Self::SilentBesideVpn { .. } | Self::VpnIsOn { .. } => {
                VPN_OFF.to_phrase()
            }
            Self::NotListening { .. } => phrase!("doctor-advice-not-listening"),
            Self::SilentFromAfar { .. } => phrase!("doctor-advice-same-network"),
            Self::NoAnswer { .. } => phrase!("doctor-advice-no-answer"),
            Self::UdpBlocked { .. } => phrase!("doctor-advice-udp-blocked"),
            Self::Obstacle(obstacle) => obstacle.advice(system),
            Self::NobodySeen { command } => phrase!("doctor-advice-run-there", command),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn advice_names_the_setting_of_the_system_that_it_is_given_on() {
        let blocked = Finding::BlockedHere { who: [10, 0, 0, 2].into() };
        let windows = blocked.advice_on(System::Windows).to_string();
        assert!(windows.contains("Allow an app through firewall"), "{windows}");
        assert!(windows.contains("let the other machine open the table"), "{windows}");
        assert!(!blocked.advice_on(System::Other).to_string().contains("Windows"));

        let refused = Finding::Obstacle(Obstacle::SendsRefused);
        for system in [System::Windows, System::Mac, System::Other] {
            for words in [refused.advice_on(system), unreachable(&[], system)] {
                let words = words.to_string();
                assert_eq!(words.contains("Local Network"), system == System::Mac, "{words}");
            }
        }
    }
}

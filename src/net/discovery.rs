//! Announcing a table and seeing others, over mDNS.

use std::net::{SocketAddr, SocketAddrV6};
use std::sync::{Arc, Weak};
use std::time::Duration;

use data_encoding::HEXLOWER;
use mdns_sd::{
    IfKind, Receiver, ResolvedService, ScopedIp, ServiceDaemon, ServiceEvent, ServiceInfo,
};
use tokio::time::{Instant, sleep_until};

use super::lookout::{self, Lookout};
use super::{Announcement, Invite, NetError, Obstacle, Target, interfaces};
use crate::base::limits::{ADDRESS_HINTS, GAME_TTL_SECONDS, LOBBY_TTL_SECONDS};

/// How often the interfaces are listed, to notice Wi-Fi that comes up late.
const INTERFACE_CHECK_SECONDS: u32 = 2;
/// mDNS doubles the gap between queries up to an hour. Starting over finds a table whose own
/// announcement was lost.
const BROWSE_AFRESH: Duration = Duration::from_secs(64);
/// On Linux a socket can join a multicast group on only 20 interfaces. Taking fewer leaves room for
/// those that come up later.
const MOST_INTERFACES: usize = 12;
const GOODBYE_WAIT: Duration = Duration::from_millis(500);

/// Who is announced. All use the same TXT record.
#[derive(Debug, Clone, Copy)]
pub(super) enum Service {
    Tables,
    Knocks,
    Doctors,
}

impl Service {
    fn name(self) -> &'static str {
        match self {
            Self::Tables => "_fairroll._udp.local.",
            Self::Knocks => "_fairroll-knock._udp.local.",
            Self::Doctors => "_fairroll-doctor._udp.local.",
        }
    }
}

/// A node that announces a table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sighting {
    /// The mDNS instance, as a later `ScanEvent::Gone` names it.
    pub instance: String,
    pub announcement: Announcement,
    pub addresses: Vec<SocketAddr>,
}

impl Sighting {
    pub fn target(&self) -> Target {
        Target { key: Some(self.announcement.key), addresses: self.addresses.clone() }
    }

    pub fn invite(&self) -> Invite {
        Invite::new(self.announcement.key, self.addresses.iter().copied(), None)
    }

    fn read(service: &ResolvedService) -> Option<Self> {
        let get = |name: &str| service.get_property_val(name).flatten();
        let announcement = Announcement::parse(get, service.port)?;
        let addresses = addresses_of(service);
        Some(Self { instance: service.fullname.clone(), announcement, addresses })
    }
}

/// Best first, and link-local ones with the interface that they were heard on.
fn addresses_of(service: &ResolvedService) -> Vec<SocketAddr> {
    let address = |ip: &ScopedIp| match ip {
        ScopedIp::V6(v6) if v6.addr().is_unicast_link_local() => {
            SocketAddrV6::new(*v6.addr(), service.port, 0, v6.scope_id().index).into()
        }
        _ => SocketAddr::new(ip.to_ip_addr(), service.port),
    };
    let mut addresses: Vec<_> = service.addresses.iter().map(address).collect();
    addresses.retain(interfaces::is_unicast);
    addresses.sort_by_key(|&address| (address.ip().is_loopback(), address));
    addresses.dedup();
    addresses.truncate(ADDRESS_HINTS);
    addresses
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum ScanEvent {
    /// New, changed, or merely heard again.
    Seen(Sighting),
    /// The instance said goodbye or fell silent.
    Gone(String),
}

/// The mDNS thread. Dropping it says goodbye for all that it announced.
struct Daemon(ServiceDaemon);

impl Daemon {
    fn start(interface: Option<&str>) -> Result<Self, NetError> {
        interfaces::check(interface)?;
        let start = || {
            let daemon = Self(ServiceDaemon::new()?);
            if let Some(name) = interface {
                daemon.0.disable_interface(IfKind::All)?;
                daemon.0.enable_interface(name)?;
            } else {
                daemon.leave_surplus_interfaces()?;
            }
            daemon.0.set_ip_check_interval(INTERFACE_CHECK_SECONDS)?;
            Ok(daemon)
        };
        start().map_err(|error: mdns_sd::Error| {
            if lookout::port_is_held() {
                NetError::DiscoveryPortHeld
            } else {
                NetError::Discovery(error.to_string())
            }
        })
    }

    /// The library joins on interfaces in the system's order, in which container bridges can come first.
    fn leave_surplus_interfaces(&self) -> mdns_sd::Result<()> {
        let own = interfaces::usable(None);
        let surplus = interfaces::surplus(&own, MOST_INTERFACES);
        if !surplus.is_empty() {
            self.0.disable_interface(surplus)?;
            // Any change makes it try the interfaces again for which it had no room.
            self.0.enable_interface(IfKind::LoopbackV4)?;
        }
        Ok(())
    }

    /// Announces each interface's own addresses there, and follows them as they change. Returns
    /// the instance's full name.
    fn register(
        &self,
        service: &str,
        label: &str,
        port: u16,
        properties: &[(&str, String)],
        ttl: u32,
    ) -> mdns_sd::Result<String> {
        let host = format!("{label}.local.");
        let mut info = ServiceInfo::new(service, label, &host, (), port, properties)?;
        // The label is random, so the second that probing for a clash takes would be wasted.
        info.set_requires_probe(false);
        info.set_host_ttl(ttl)?;
        info.set_other_ttl(4 * ttl)?;
        let instance = info.get_fullname().to_owned();
        self.0.register(info.enable_addr_auto())?;
        Ok(instance)
    }
}

impl Drop for Daemon {
    fn drop(&mut self) {
        if let Ok(stopped) = self.0.shutdown() {
            let _ = stopped.recv_timeout(GOODBYE_WAIT);
        }
    }
}

/// What this node has registered with the daemon.
struct Registration {
    table: Announcement,
    /// The full name of the mDNS instance, by which it is withdrawn.
    instance: String,
}

/// After the start nothing fails, since a table can still be reached by invite or address. Ask
/// [`Discovery::obstacle`] whether it works.
pub struct Discovery {
    service: &'static str,
    interface: Option<String>,
    lookout: Lookout,
    daemon: Daemon,
    announced: Option<Registration>,
    /// The daemon runs one search for each service. Each search holds a weak reference to this, which
    /// is replaced when a new search begins, so that an old one can't renew or stop the new one.
    browsing: Arc<ServiceDaemon>,
}

impl Discovery {
    pub fn start(interface: Option<&str>) -> Result<Self, NetError> {
        Self::of(Service::Tables, interface)
    }

    pub(super) fn of(service: Service, interface: Option<&str>) -> Result<Self, NetError> {
        let daemon = Daemon::start(interface)?;
        let browsing = Arc::new(daemon.0.clone());
        let interface = interface.map(str::to_owned);
        let lookout = Lookout::default();
        Ok(Self { service: service.name(), interface, lookout, browsing, daemon, announced: None })
    }

    /// What keeps announcements from getting out or in, as far as this machine can tell. It is cheap
    /// and never waits, so call it on every tick while someone waits to be found. The first call sends
    /// one query, and a firewall shows from a second later.
    pub fn obstacle(&mut self) -> Option<Obstacle> {
        self.lookout.obstacle(self.interface.as_deref())
    }

    /// Announces the table, or updates it. Saying the same again sends nothing.
    pub fn announce(&mut self, table: &Announcement) {
        match self.announced.as_ref().map(|announced| &announced.table) {
            Some(last) if last == table => return,
            Some(last) if last.key != table.key || last.port != table.port => self.withdraw(),
            _ => {}
        }
        // A node that restarts on another port is a new instance, which no cache holds.
        let label = format!("fairroll-{}-{}", HEXLOWER.encode(&table.key.0[..6]), table.port);
        let ttl = if table.started { GAME_TTL_SECONDS } else { LOBBY_TTL_SECONDS };
        let instance =
            self.daemon.register(self.service, &label, table.port, &table.properties(), ttl);
        if let Ok(instance) = instance {
            self.announced = Some(Registration { table: table.clone(), instance });
        }
    }

    /// Takes up new addresses now, and not at the daemon's next check.
    pub fn list_interfaces(&self) {
        // Any change to its choice of interfaces has that effect, even an empty one.
        let _ = self.daemon.0.enable_interface(Vec::<IfKind>::new());
    }

    /// Says the announcement again, for those who have begun to listen since.
    pub fn repeat(&mut self) {
        if let Some(Registration { table, .. }) = self.announced.take() {
            self.announce(&table);
        }
    }

    pub fn withdraw(&mut self) {
        if let Some(Registration { instance, .. }) = self.announced.take() {
            let _ = self.daemon.0.unregister(&instance);
        }
    }

    /// Asks for tables until the result is dropped. An earlier search falls silent.
    pub fn browse(&mut self) -> Scanner {
        self.browsing = Arc::new(self.daemon.0.clone());
        let events = self.browsing.browse(self.service).ok();
        Scanner::new(self.service, Arc::downgrade(&self.browsing), events)
    }

    /// Hears the tables that are announced from now on, and sends no query.
    pub fn overhear_tables(&self) -> Scanner {
        self.overhear(Service::Tables)
    }

    /// Hears what is announced from now on, and sends no query.
    pub(super) fn overhear(&self, service: Service) -> Scanner {
        Scanner::new(service.name(), Weak::new(), self.daemon.0.browse_cache(service.name()).ok())
    }
}

/// Reports the announcements of one service as they come and go.
pub struct Scanner {
    service: &'static str,
    daemon: Weak<ServiceDaemon>,
    events: Option<Receiver<ServiceEvent>>,
    /// Takes over once `events` has been read to its end, so that no removal is missed.
    following: Option<Receiver<ServiceEvent>>,
    afresh_at: Instant,
}

impl Scanner {
    fn new(
        service: &'static str,
        daemon: Weak<ServiceDaemon>,
        events: Option<Receiver<ServiceEvent>>,
    ) -> Self {
        Self { service, daemon, events, following: None, afresh_at: Instant::now() + BROWSE_AFRESH }
    }

    /// Safe to cancel. It sees this node's own announcement too.
    pub async fn next(&mut self) -> ScanEvent {
        loop {
            let event = async {
                match &self.events {
                    Some(events) => events.recv_async().await,
                    None => std::future::pending().await,
                }
            };
            tokio::select! {
                event = event => match event {
                    Ok(ServiceEvent::ServiceResolved(service)) => {
                        let gone = || ScanEvent::Gone(service.fullname.clone());
                        return Sighting::read(&service).map_or_else(gone, ScanEvent::Seen);
                    }
                    Ok(ServiceEvent::ServiceRemoved(_, instance)) => return ScanEvent::Gone(instance),
                    Ok(_) => {}
                    Err(_) => self.events = self.following.take(),
                },
                () = sleep_until(self.afresh_at) => {
                    self.afresh_at = Instant::now() + BROWSE_AFRESH;
                    let daemon = self.daemon.upgrade();
                    let fresh = daemon.and_then(|daemon| daemon.browse(self.service).ok());
                    if self.events.is_some() { self.following = fresh } else { self.events = fresh }
                }
            }
        }
    }
}

impl Drop for Scanner {
    fn drop(&mut self) {
        if let Some(daemon) = self.daemon.upgrade() {
            let _ = daemon.stop_browse(self.service);
        }
    }
}

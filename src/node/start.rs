//! From a plan to a running node.

use std::time::Duration;

use super::{
    Config, Destination, Opening, Plan, Setup, driver::Node, game::Game, lobby::Lobby,
    network::Network, saved,
};
use crate::bot::Revision;
use crate::limits::{MAX_SEATS, MIN_SEATS};
use crate::log::{Identity, Key};
use crate::net::{self, Code};
use crate::store::Folder;
use crate::table::lobby::{Consent, Guest, Host, Offer};
use crate::text::Name;
use crate::view::{ErrorCode, Event, EventKind, Failure};

impl Plan {
    /// What to tell the player, if starting can take a while.
    pub(super) fn while_starting(&self) -> Option<&'static str> {
        match self {
            Self::Join(..) | Self::Watch(_) => Some("Looking for the table"),
            Self::Host(_, opening) if opening.internet => Some("Asking the router for a port"),
            _ => None,
        }
    }
}

impl Node {
    pub async fn start(config: Config, plan: Plan, now: Duration) -> Result<Self, Failure> {
        let folder = Folder::new(config.data_dir.as_deref())?;
        // Each table gets a fresh key, so two copies on one machine never share one.
        let mut node = Self::new(config, folder, Identity::from_secret(&net::random()), now);
        if !matches!(plan, Plan::Resume(_)) {
            node.folder.check_writable()?;
        }
        match plan {
            Plan::Local(setup) => {
                let seats = setup.players.len() + setup.bots;
                node.open_lobby(setup, None, seats)?;
            }
            Plan::Host(setup, opening) => node.host(setup, opening).await?,
            Plan::Join(destination, names) => {
                let opener = node.reach(destination, false).await?;
                let consent = if node.config.accept { Consent::StartNow } else { Consent::Looking };
                let guest =
                    Guest::new(node.identity.clone(), opener, None, (names, consent), net::random);
                node.lobby = Some(Lobby::Guest(Box::new(guest)));
            }
            Plan::Watch(destination) => {
                node.watching = true;
                node.lobby = Some(Lobby::Onlooker(node.reach(destination, true).await?, None));
            }
            Plan::Resume(wanted) => node.resume(wanted.as_deref()).await?,
        }
        Ok(node)
    }

    fn open_lobby(
        &mut self,
        setup: Setup,
        name: Option<Name>,
        seats: usize,
    ) -> Result<Name, Failure> {
        let Setup { rules, players, bots, level, hints } = setup;
        let fits = (MIN_SEATS..=MAX_SEATS).contains(&seats) && players.len() + bots <= seats;
        let Some(first) = players.first().filter(|_| fits) else {
            let limit =
                format!("a table has {MIN_SEATS} to {MAX_SEATS} seats, and at least one is yours");
            return Err(Failure::new(
                ErrorCode::BadInput,
                format!("{limit}; change the players or the bots"),
            ));
        };
        rules
            .check_seats(seats)
            .map_err(|why| Failure::new(ErrorCode::BadInput, why.to_string()))?;
        let name = name.or_else(|| Name::new(&format!("{first}'s table")).ok());
        let name = name.unwrap_or_else(|| first.clone());
        let (bots, bot_revision) = (vec![level; bots], Revision::oldest_for(&rules).number());
        let offer =
            Offer { name: name.clone(), rules, hints, seats: seats as u8, bots, bot_revision };
        let host =
            Host::new(self.identity.clone(), offer, (players, Consent::Accepted), net::random);
        self.lobby = Some(Lobby::Host(Box::new(host)));
        Ok(name)
    }

    async fn host(&mut self, setup: Setup, opening: Opening) -> Result<(), Failure> {
        let name = self.open_lobby(setup, opening.name, opening.seats)?;
        opening.address.as_deref().map(net::check_address).transpose()?;
        let chosen = opening.code.as_deref().map(Code::parse).transpose()?;
        let code = chosen.or_else(|| (opening.private || opening.internet).then(Code::draw));
        let mut net = Network::bind(&self.config, &self.identity, code, None)?;
        if opening.internet
            && let Err(why) = net.map_port().await
            && opening.address.is_none()
        {
            return Err(why.into());
        }
        net.public_host = opening.address;
        let invitation = net.invitation(&name, self.identity.key());
        let text = format!("{name} is open. A friend joins with: {}", invitation.command);
        self.events.push(Event::new(EventKind::Table(invitation.clone()), text));
        (self.net, self.invitation) = (Some(net), Some(invitation));
        Ok(())
    }

    /// Connects to the table, and returns the key of the node that answered.
    async fn reach(&mut self, to: Destination, watching: bool) -> Result<Key, Failure> {
        let code = to.code.as_deref().map(Code::parse).transpose()?;
        let mut net = Network::bind(&self.config, &self.identity, code, None)?;
        let target =
            net::locate(self.config.interface.as_deref(), to.table.as_deref(), watching).await?;
        let addresses = target.addresses.clone();
        let key = net.hub.connect(target).await?;
        net.learn(key, &addresses);
        self.net = Some(net);
        Ok(key)
    }

    async fn resume(&mut self, wanted: Option<&str>) -> Result<(), Failure> {
        let (files, key, recovered) = saved::open_to_resume(&self.folder, wanted)?;
        if recovered.journal.leave().is_some() {
            return Err(saved::left_for_good());
        }
        self.identity = key.secrets.identity.clone();
        let (note, members) = (files.load_note(), &key.genesis.terms().members);
        if members.len() > 1 {
            let code = key.code.as_deref().map(Code::parse).transpose()?;
            let port = note.as_ref().and_then(|note| note.port);
            let mut net = Network::bind(&self.config, &self.identity, code, port)?;
            for (member, addresses) in members.iter().zip(note.iter().flat_map(|it| &it.addresses))
            {
                net.learn(member.key, addresses);
            }
            if note.is_some_and(|note| note.internet)
                && let Err(why) = net.map_port().await
            {
                self.events.push(Event::note(format!("Distant friends may not get in: {why}")));
            }
            self.invitation = Some(net.invitation(&key.genesis.terms().name, self.identity.key()));
            self.net = Some(net);
        }
        let game = Game::resume(
            files,
            key.secrets,
            recovered,
            self.patience(),
            self.now,
            &mut self.events,
        );
        self.game = Some(self.seat(game));
        Ok(())
    }
}

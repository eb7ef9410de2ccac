//! From a plan to a session: whatever must be opened, looked up or dialled before one can begin.

use std::time::Duration;

use super::network::{Network, opaque};
use super::resume::{self, Opened};
use super::{Config, Destination, Opening, Plan, records::Records};
use super::{clock, platform::NodeSession};
use crate::base::failure::Failure;
use crate::base::limits::MAX_ROLLS;
use crate::base::phrase::Phrase;
use crate::base::text::Name;
use crate::gateway::Room;
use crate::net::{self, Code, NetError, Pasted, PastedTarget, Target};
use crate::protocol::log::{Identity, Key};
use crate::session::{Input, Options, Session, Start};
use crate::store::Folder;
use crate::view::Event;

/// What to tell the player, if starting can take a while.
pub fn while_starting(plan: &Plan) -> Option<Phrase> {
    match plan {
        Plan::Join(..) | Plan::Watch(_) | Plan::ResumeAt(..) => Some(phrase!("doing-looking")),
        Plan::Host(_, opening) if opening.internet => Some(phrase!("node-asking-router")),
        _ => None,
    }
}

pub async fn start(config: &Config, plan: Plan) -> Result<NodeSession, Failure> {
    let folder = Folder::new(config.data_dir.as_deref())?;
    if !matches!(plan, Plan::Resume(_) | Plan::ResumeAt(..)) {
        folder.check_writable()?;
    }
    let mut builder = SessionBuilder::new(config, folder);
    let start = match plan {
        Plan::Local(setup) => Start::Local(setup),
        Plan::Host(setup, opening) => {
            builder.open_table(&opening).await?;
            Start::Host { setup, name: opening.name, seats: opening.seats }
        }
        Plan::Join(to, names) => {
            let target = builder.locate(&to, false).await?;
            match builder.own_seat_at(&target).await {
                Some(seat) => builder.resume(seat, Some(target)).await?,
                None => Start::Join { opener: builder.connect(target).await?, names },
            }
        }
        Plan::Watch(to) => {
            let target = builder.locate(&to, true).await?;
            Start::Watch { opener: builder.connect(target).await? }
        }
        Plan::Resume(id) => {
            let seat = resume::open(&builder.folder, id.as_deref(), None)?;
            builder.resume(seat, None).await?
        }
        Plan::ResumeAt(id, table) => {
            let target =
                builder.locate(&Destination { table: Some(table), code: None }, true).await?;
            let member = if id.is_some() { target.key } else { builder.identify(&target).await };
            let seat = resume::open(&builder.folder, id.as_deref(), member)?;
            builder.resume(seat, Some(target)).await?
        }
    };
    builder.finish(start).await
}

/// Opens the finished game with this handle, and connects to the member at `to`.
pub async fn visit(config: &Config, handle: &str, to: Target) -> Result<NodeSession, Failure> {
    let mut builder = SessionBuilder::new(config, Folder::new(config.data_dir.as_deref())?);
    let mut seat = resume::open(&builder.folder, Some(handle), to.key)?;
    // The port that it names may be that of a table which this computer has since gone on to.
    seat.resumed.note = None;
    let start = builder.resume(seat, None).await?;
    if let Some(network) = &mut builder.network {
        network.is_visit = true;
        network.hub.set_members(to.key.as_slice());
        network.hub.connect(to).await?;
    }
    builder.finish(start).await
}

struct SessionBuilder<'a> {
    config: &'a Config,
    folder: Folder,
    identity: Identity,
    network: Option<Network>,
    records: Records,
    events: Vec<Event>,
    /// The session's first inputs, which say where the player has said that nodes are.
    hints: Vec<Input>,
}

impl<'a> SessionBuilder<'a> {
    fn new(config: &'a Config, folder: Folder) -> Self {
        Self {
            config,
            folder,
            // Each table gets a fresh key, so two copies on one machine never share one.
            identity: Identity::from_secret(&net::random()),
            network: None,
            records: Records::default(),
            events: Vec::new(),
            hints: Vec::new(),
        }
    }

    async fn finish(self, start: Start) -> Result<NodeSession, Failure> {
        let Self { config, folder, identity, mut network, records, mut events, hints } = self;
        let has_program = !config.programs.is_empty();
        let had_program = match &start {
            Start::Resume(resumed) => resumed.note.as_ref().is_some_and(|note| note.had_program),
            _ => false,
        };
        if had_program && !has_program {
            events.push(Event::note(phrase!("node-program-not-resumed")));
        }
        // A spectator has no seat, so nobody would take envelopes from it.
        if let Some(network) = &mut network
            && !matches!(start, Start::Watch { .. })
        {
            if let Start::Join { opener, .. } = start {
                network.set_entrance(opener);
            }
            network.open_gateway(config, &identity, &folder).await;
        }
        let saved_name = || super::load_settings(config).ok()?.name;
        let name = config.name.clone().or_else(saved_name).unwrap_or_else(|| Name::lossy("Player"));
        let Config { grace, auto, accept: scripted, .. } = *config;
        let options = Options {
            identity,
            folder: folder.games(),
            name,
            grace,
            auto,
            scripted,
            max_rolls: MAX_ROLLS,
        };
        let now = clock::now();
        let mut session = Session::new(options, start, net::random(), now)?;
        for hint in hints {
            session.handle(hint, now);
        }
        Ok(NodeSession {
            session,
            network,
            records,
            had_program: had_program || has_program,
            start_events: events,
            unshown: None,
        })
    }

    fn bind(
        &mut self,
        code: Option<Code>,
        room: Option<Room>,
        last_port: Option<u16>,
    ) -> Result<&mut Network, NetError> {
        let mut network = Network::bind(self.config, &self.identity, code, last_port)?;
        if let Some(room) = room {
            network.enter(room, clock::now());
        }
        Ok(self.network.insert(network))
    }

    async fn open_table(&mut self, opening: &Opening) -> Result<(), Failure> {
        opening.address.as_deref().map(net::check_address).transpose()?;
        let chosen = opening.code.as_deref().map(Code::parse).transpose()?;
        let room = self.config.relay.clone().map(|relay| Room { relay, name: self.identity.key() });
        let is_private = opening.private || opening.internet || room.is_some();
        let code = chosen.or_else(|| is_private.then(|| Code::draw(net::random())));
        let network = self.bind(code, room, None)?;
        network.public_host.clone_from(&opening.address);
        if opening.internet
            && let Err(why) = network.map_port().await
            && opening.address.is_none()
            && network.room.is_none()
        {
            return Err(why.into());
        }
        Ok(())
    }

    async fn locate(&mut self, to: &Destination, watching: bool) -> Result<Target, Failure> {
        let interface = self.config.interface.as_deref();
        let table = to.table.as_deref();
        let given = to.code.as_deref().map(Code::parse).transpose()?;
        let pasted = Pasted::read(table.unwrap_or_default());
        let room = match pasted.place {
            Ok(PastedTarget::Invite(invite)) => invite.room,
            _ => None,
        };
        self.bind(given.or(pasted.code), room, None)?;
        Ok(match net::locate(interface, table, watching).await {
            // A table that looks full may hold this very player's seat, and only it can tell.
            Err(full @ NetError::NoSeat(_)) => {
                net::locate(interface, table, true).await.or(Err(full))?
            }
            located => located?,
        })
    }

    /// The key of the node at `target`, if it is known or the node answers.
    async fn identify(&self, target: &Target) -> Option<Key> {
        match target.key {
            None => self.network.as_ref()?.hub.identify(target).await.ok(),
            known => known,
        }
    }

    /// An unfinished game of this computer's, in which the node at `target` plays too.
    async fn own_seat_at(&self, target: &Target) -> Option<Opened> {
        if resume::with_others(&self.folder.list().ok()?).is_empty() {
            return None;
        }
        resume::open(&self.folder, None, Some(self.identify(target).await?)).ok()
    }

    /// Returns the node to ask for a seat.
    async fn connect(&mut self, target: Target) -> Result<Key, Failure> {
        let network = self.network.as_mut().expect("a table is located before it is dialled");
        let addresses = opaque(&target.addresses);
        let called = target.key;
        let opener = network.reach(target, &mut self.hints).await?;
        self.hints.push(Input::Located { node: called.unwrap_or(opener), addresses });
        Ok(opener)
    }

    /// `via` is where the player says that another member is.
    async fn resume(&mut self, seat: Opened, via: Option<Target>) -> Result<Start, Failure> {
        let members = seat.members();
        let invited_to = self.network.as_ref().and_then(|network| network.room.clone());
        let room = invited_to.or_else(|| seat.room(self.config));
        let saved_room = seat.saved_room();
        let Opened { resumed, records, code } = seat;
        self.records = records;
        self.identity = resumed.secrets.identity.clone();
        // The table was looked up under a fresh key, and the saved seat has its own.
        if let Some(network) = self.network.take() {
            network.close(Duration::ZERO).await;
        }
        if members.len() > 1 {
            let code = code.as_deref().map(Code::parse).transpose()?;
            // A table that was open to its own network must not be open to the world. Members need no words.
            let code = code.or_else(|| room.is_some().then(|| Code::draw(net::random())));
            let port = resumed.note.as_ref().and_then(|note| note.port);
            let network = self.bind(code, room, port)?;
            network.saved_room = saved_room;
            if resumed.note.as_ref().is_some_and(|note| note.internet)
                && let Err(why) = network.map_port().await
            {
                self.events.push(Event::note(phrase!("node-no-mapping", why)));
            }
        }
        // An address alone could be any member's, and the handshake will show whose it is.
        for member in members {
            if let Some(Target { key, addresses }) = &via
                && key.is_none_or(|key| key == member)
                && member != self.identity.key()
            {
                self.hints.push(Input::Located { node: member, addresses: opaque(addresses) });
            }
        }
        Ok(Start::Resume(Box::new(resumed)))
    }
}

//! A newcomer's first contact with a table, by its addresses and its relay at once.

use std::pin::pin;

use super::{Network, sockets};
use crate::base::limits::RELAY_WAIT;
use crate::gateway::Refused;
use crate::net::{NetError, Target};
use crate::node::clock;
use crate::protocol::log::Key;
use crate::session::{Dialling, Input, RelayState};

impl Network {
    /// Returns the node to ask for a seat. What happens meanwhile is added to `inputs`.
    pub async fn reach(
        &mut self,
        target: Target,
        inputs: &mut Vec<Input>,
    ) -> Result<Key, NetError> {
        let relayed = target.key.filter(|_| self.room.is_some());
        let mut direct = pin!(self.hub.connect(target));
        let Some(key) = relayed else { return direct.await };
        self.router.dial(&Dialling { peers: vec![(key, Vec::new())], ..Dialling::default() });
        let give_up_at = clock::now() + RELAY_WAIT;
        let mut may_be_nearby = true;
        loop {
            for input in self.take_inputs(clock::now()).await {
                if let Input::Located { node, addresses } = &input
                    && *node == key
                {
                    direct.set(
                        self.hub.connect(Target { key: relayed, addresses: sockets(addresses) }),
                    );
                    may_be_nearby = true;
                }
                inputs.push(input);
            }
            // A link holds no address, and the table may be in the same room.
            self.local.set_searching(self.relay_state != RelayState::Fine, &self.hub);
            if let Some(outcome) = self.greeting.take() {
                return outcome.map_err(refusal);
            }
            let is_refused = !matches!(self.relay_state, RelayState::Fine | RelayState::Silent);
            if clock::now() >= give_up_at || (is_refused && !may_be_nearby) {
                return Err(NetError::Relay(self.relay_state));
            }
            let deadline = self.deadline().map_or(give_up_at, |due| due.min(give_up_at));
            tokio::select! {
                dialled = &mut direct, if may_be_nearby => match dialled {
                    Err(NetError::Unreachable(_) | NetError::WrongKey | NetError::Interrupted) => {
                        may_be_nearby = false;
                    }
                    answered => return answered,
                },
                () = self.wait() => {}
                () = clock::until(Some(deadline)) => {}
            }
        }
    }
}

fn refusal(why: Refused) -> NetError {
    match why {
        Refused::Version { theirs } => NetError::Version { theirs },
        Refused::NeedsCode => NetError::NeedsCode,
        Refused::WrongCode => NetError::WrongCode,
        Refused::TooManyGuesses => NetError::TooManyGuesses,
        Refused::NotPrivate => NetError::NotPrivate,
        Refused::Full => NetError::Crowded,
        Refused::Broken | Refused::OtherTable => NetError::Interrupted,
    }
}

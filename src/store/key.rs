//! A member's secrets for one game. A lock on this file keeps the game from a second copy.

use std::{path::Path, sync::Arc};

use serde::{Deserialize, Serialize};

use super::files::{Lock, read_own, write_whole};
use super::frames::{self, Frame};
use super::medium::Keep;
use super::{Attempt, StoreError};
use crate::base::limits::KEY_FILE_BYTES;
use crate::protocol::log::{Genesis, Identity, Key, PROTOCOL, Terms, codec};
use crate::protocol::table::Secrets;

const MAGIC: &[u8; 8] = b"FAIRKEY\0";

#[derive(Serialize, Deserialize)]
struct Stored {
    secret: [u8; 32],
    seed: [u8; 32],
    /// The words of a private table.
    code: Option<String>,
    /// A second copy, by which a record that is damaged at its start can be mended.
    terms: Terms,
}

impl Stored {
    fn read(file: &[u8]) -> Option<Self> {
        let Frame::Whole { payload, .. } = frames::read(file, MAGIC.len() + 2) else { return None };
        codec::decode(payload).ok()
    }
}

/// What a key file holds.
pub struct KeyFile {
    pub genesis: Arc<Genesis>,
    pub secrets: Secrets,
    pub code: Option<String>,
}

impl KeyFile {
    /// Returns the lock.
    pub(super) fn save(&self, path: &Path) -> Result<Lock, StoreError> {
        let stored = Stored {
            secret: self.secrets.identity.secret(),
            seed: self.secrets.chain.seed(),
            code: self.code.clone(),
            terms: self.genesis.terms().clone(),
        };
        let mut bytes = [MAGIC.as_slice(), &stored.terms.protocol.to_le_bytes()].concat();
        bytes.extend(frames::wrap(bytes.len() as u64, &codec::encode(&stored)));
        write_whole(path, &bytes, Keep::Secret).map_err(StoreError::io(Attempt::Write, path))?;
        Lock::take(path)
    }

    /// Returns the lock too.
    pub(super) fn open(path: &Path) -> Result<(Self, Lock), StoreError> {
        let lock = Lock::take(path)?;
        let bytes = lock.read(KEY_FILE_BYTES).map_err(StoreError::io(Attempt::Read, path))?;
        let version = bytes.strip_prefix(MAGIC).and_then(|rest| rest.first_chunk());
        match version.map(|&bytes| u16::from_le_bytes(bytes)) {
            Some(1..=PROTOCOL) if let Some(key) = Self::parse(&bytes) => Ok((key, lock)),
            Some(version) if version > PROTOCOL => {
                Err(StoreError::Newer { path: path.to_owned(), version: version.into() })
            }
            _ => Err(StoreError::Key(path.to_owned())),
        }
    }

    /// Takes no lock, and builds no chain.
    pub(super) fn peek_terms(path: &Path) -> Option<Terms> {
        Some(Stored::read(&read_own(path, KEY_FILE_BYTES).ok()?)?.terms)
    }

    /// The node's public key. Takes no lock either.
    pub(super) fn peek_key(path: &Path) -> Option<Key> {
        let stored = Stored::read(&read_own(path, KEY_FILE_BYTES).ok()?)?;
        Some(Identity::from_secret(&stored.secret).key())
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        let Stored { secret, seed, code, terms } = Stored::read(bytes)?;
        let genesis = Genesis::new(terms).ok()?;
        let identity = Identity::from_secret(&secret);
        let member = genesis.member_with(identity.key())?;
        let chain =
            Terms::chain(genesis.terms().protocol, genesis.terms().max_rolls, identity.key(), seed);
        let fits = genesis.terms().members[usize::from(member)].tip == chain.tip();
        fits.then(|| Self {
            genesis: Arc::new(genesis),
            secrets: Secrets { member, identity, chain },
            code,
        })
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::base::limits::{DEFAULT_GRACE, MAX_ROLLS, SMALL_FILE_BYTES};
    use crate::base::text::Name;
    use crate::game::{Game, Rules};
    use crate::protocol::dice::Hash;
    use crate::protocol::log::{Absent, Member, Origin, Owner, Player, TablePolicy};
    use crate::store::Folder;

    #[test]
    fn the_side_game_of_a_very_long_game_is_reopened() {
        let identity = Identity::from_secret(&[1; 32]);
        let chain = Terms::chain(PROTOCOL, MAX_ROLLS, identity.key(), [2; 32]);
        let player = |name| Player { name: Name::lossy(name), owner: Owner::Member(0) };
        let busts = vec![json!({ "Roll": [1, 2] }); MAX_ROLLS as usize - 1];
        let plays = serde_json::from_value(busts.into()).unwrap();
        let terms = Terms {
            protocol: PROTOCOL,
            name: Name::lossy("Kitchen"),
            rules: Rules::classic(Game::Hog),
            hints: true,
            max_rolls: MAX_ROLLS,
            bot_revision: 1,
            members: vec![Member { key: identity.key(), tip: chain.tip() }],
            players: vec![player("Ann"), player("Ben")],
            policy: Some(TablePolicy::new(Absent::StandIn, None, DEFAULT_GRACE)),
            colours: Vec::new(),
            date: 1,
            score: Vec::new(),
            origin: Some(Origin { game: Hash::of("game", &[]), order: vec![0, 1], plays }),
        };
        let genesis = Arc::new(Genesis::new(terms).unwrap());
        let secrets = Secrets { member: 0, identity, chain };
        let key = KeyFile { genesis: genesis.clone(), secrets, code: None };
        let folder = tempfile::tempdir().unwrap();
        let record = folder.path().join("side.fairroll");
        drop(Folder::create_game(record.clone(), &genesis, Some(&key)).unwrap());
        assert!(record.with_extension("key").metadata().unwrap().len() > SMALL_FILE_BYTES);

        assert_eq!(Folder::terms(&record).as_ref(), Some(genesis.terms()));
        let (_, _, recovered) = Folder::open_game(&record).unwrap();
        assert_eq!(recovered.damage, None);

        // A game whose key was never stored leaves no record to stand in the way of `resume`.
        let unborn = folder.path().join("unborn.fairroll");
        std::fs::create_dir(unborn.with_extension("key")).unwrap();
        assert!(Folder::create_game(unborn.clone(), &genesis, Some(&key)).is_err());
        assert!(!unborn.exists());
    }
}

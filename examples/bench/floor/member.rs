//! One member of the floor's table. It has one thread, no rules, no hashes and no screen.
//!
//! The roller signs its act and its link, syncs, and sends both. Each other member checks the act,
//! signs its link, syncs, and sends that to all. A member that has checked every link syncs the
//! roll and shows it. Whatever can wait until a message has left, waits.

use std::io::{self, Write};
use std::{fs::File, net::Ipv4Addr, os::fd::AsFd, sync::Arc};

use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use quinn::{ClientConfig, Endpoint, RecvStream, SendStream, ServerConfig};
use rustls::pki_types::{CertificateDer, PrivateKeyDer, pem::PemObject};
use serde_json::json;
use tokio::{io::AsyncReadExt, net::unix::pipe, sync::mpsc};

use super::roll::{CERTIFICATE, KEY, NAME, Plan, Work};
use super::{Outcome, SIGNED_BYTES};

const LINK: [u8; 32] = [7; 32];
const ACT_CLAIM: u8 = 0;
const LINK_CLAIM: u8 = 1;

/// A member's signed link. The roller's comes with its signed act.
struct Share {
    from: usize,
    act: Option<[u8; 64]>,
    link: [u8; 64],
}

struct Member {
    work: Work,
    key: SigningKey,
    keys: Vec<VerifyingKey>,
    peers: Vec<SendStream>,
    record: File,
    unsynced: Vec<u8>,
    rolls: usize,
    /// The links of the open roll that this member holds.
    links: usize,
}

pub fn run(plan: &Plan) -> Outcome {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(play(plan))
}

async fn play(plan: &Plan) -> Outcome {
    let (sender, mut shares) = mpsc::unbounded_channel();
    let key_of = |member: usize| SigningKey::from_bytes(&[member as u8; 32]);
    let mut member = Member {
        work: plan.work,
        key: key_of(plan.me),
        keys: (0..plan.members).map(|member| key_of(member).verifying_key()).collect(),
        peers: connect(plan, sender).await?,
        record: File::create(plan.folder.join(plan.me.to_string()))?,
        unsynced: Vec::new(),
        rolls: 0,
        links: 0,
    };
    let mut input = pipe::Receiver::from_owned_fd(io::stdin().as_fd().try_clone_to_owned()?)?;
    let mut line = [0; 16];
    let mut shown = String::new();
    loop {
        if member.rolls % plan.members == plan.me {
            shown.push_str("{\"event\":\"ask\",\"choices\":[\"roll\"]}\n");
        }
        io::stdout().write_all(shown.as_bytes())?;
        while member.links < plan.members {
            tokio::select! {
                read = input.read(&mut line) => match read? {
                    0 => return Ok(()),
                    _ => member.roll().await?,
                },
                Some(share) = shares.recv() => member.receive(share).await?,
            }
        }
        member.sync()?;
        (member.rolls, member.links) = (member.rolls + 1, 0);
        shown = format!("{{\"event\":\"roll\",\"number\":{},\"dice\":[]}}\n", member.rolls);
    }
}

impl Member {
    async fn roll(&mut self) -> Outcome {
        let act = self.sign(ACT_CLAIM);
        self.unsynced.extend(act);
        self.reveal(Some(act)).await
    }

    async fn receive(&mut self, share: Share) -> Outcome {
        let Some(act) = share.act else { return self.take_link(&share) };
        self.check(share.from, ACT_CLAIM, &act)?;
        self.unsynced.extend(act);
        if self.peers.len() == 1 {
            // The roll is complete here, so one sync does for the act and the roll.
            self.take_link(&share)?;
            self.reveal(None).await
        } else {
            self.reveal(None).await?;
            self.take_link(&share)
        }
    }

    fn take_link(&mut self, share: &Share) -> Outcome {
        self.check(share.from, LINK_CLAIM, &share.link)?;
        self.keep_link(&share.link);
        Ok(())
    }

    fn keep_link(&mut self, signature: &[u8; 64]) {
        self.unsynced.extend(LINK.iter().chain(signature));
        self.links += 1;
    }

    async fn reveal(&mut self, act: Option<[u8; 64]>) -> Outcome {
        let link = self.sign(LINK_CLAIM);
        self.keep_link(&link);
        self.sync()?;
        let act = act.as_ref().map_or(&[][..], |act| act);
        let message = [&[act.len() as u8], act, &LINK, &link].concat();
        for peer in &mut self.peers {
            peer.write_all(&message).await?;
        }
        // The packets leave when quinn's tasks get their turn.
        tokio::task::yield_now().await;
        Ok(())
    }

    fn claim(&self, kind: u8) -> [u8; SIGNED_BYTES] {
        let mut claim = [kind; SIGNED_BYTES];
        claim[..size_of::<usize>()].copy_from_slice(&self.rolls.to_le_bytes());
        claim
    }

    fn sign(&self, kind: u8) -> [u8; 64] {
        match self.work {
            Work::RoundTrip => [0; 64],
            Work::Unavoidable => self.key.sign(&self.claim(kind)).to_bytes(),
        }
    }

    fn check(&self, signer: usize, kind: u8, signature: &[u8; 64]) -> Outcome {
        if self.work == Work::Unavoidable {
            self.keys[signer]
                .verify_strict(&self.claim(kind), &Signature::from_bytes(signature))?;
        }
        Ok(())
    }

    fn sync(&mut self) -> Outcome {
        if self.work == Work::Unavoidable && !self.unsynced.is_empty() {
            self.record.write_all(&self.unsynced)?;
            self.record.sync_data()?;
        }
        self.unsynced.clear();
        Ok(())
    }
}

/// Opens a stream to each other member. What comes in on any of them goes to `shares`.
async fn connect(plan: &Plan, shares: mpsc::UnboundedSender<Share>) -> Outcome<Vec<SendStream>> {
    let certificate = CertificateDer::from_pem_file(plan.folder.join(CERTIFICATE))?;
    let private_key = PrivateKeyDer::from_pem_file(plan.folder.join(KEY))?;
    let mut roots = rustls::RootCertStore::empty();
    roots.add(certificate.clone())?;
    let server = ServerConfig::with_single_cert(vec![certificate], private_key)?;
    let mut endpoint = Endpoint::server(server, (Ipv4Addr::UNSPECIFIED, 0).into())?;
    endpoint.set_default_client_config(ClientConfig::with_root_certificates(Arc::new(roots))?);
    println!("{}", json!({ "event": "table", "port": endpoint.local_addr()?.port() }));

    let mut peers = Vec::new();
    for (from, &address) in plan.earlier.iter().enumerate() {
        let (mut send, receive) = endpoint.connect(address, NAME)?.await?.open_bi().await?;
        send.write_all(&[plan.me as u8]).await?;
        tokio::spawn(read(from, receive, shares.clone()));
        peers.push(send);
    }
    while peers.len() + 1 < plan.members {
        let incoming = endpoint.accept().await.ok_or("the endpoint has closed")?;
        let (send, mut receive) = incoming.await?.accept_bi().await?;
        tokio::spawn(read(receive.read_u8().await?.into(), receive, shares.clone()));
        peers.push(send);
    }
    Ok(peers)
}

async fn read(from: usize, mut stream: RecvStream, to: mpsc::UnboundedSender<Share>) -> Option<()> {
    loop {
        let mut act = (stream.read_u8().await.ok()? > 0).then_some([0; 64]);
        if let Some(act) = &mut act {
            stream.read_exact(act).await.ok()?;
        }
        let mut signed_link = [0; LINK.len() + 64];
        stream.read_exact(&mut signed_link).await.ok()?;
        to.send(Share { from, act, link: *signed_link.last_chunk()? }).ok()?;
    }
}

//! A tunnel's encryption: the Noise pattern NN, which hides what is said and does not tell who says
//! it. The greeting that follows proves both keys, by signing the hash of this handshake.

use snow::params::{
    BaseChoice, CipherChoice, DHChoice, HandshakeChoice, HandshakeModifierList, HandshakePattern,
    HashChoice, NoiseParams,
};
use snow::resolvers::{CryptoResolver, DefaultResolver};
use snow::types::{Cipher, Dh, Hash as NoiseHash, Random};
use snow::{Builder, HandshakeState, StatelessTransportState};

use crate::protocol::dice::{Hash, Seeds};
use crate::session::EnvelopeBody;

const PROTOCOL_NAME: &str = "Noise_NN_25519_ChaChaPoly_SHA256";
const PUBLIC_KEY_BYTES: usize = 32;
const TAG_BYTES: usize = 16;

/// The end that speaks first, until it is answered.
pub struct Initiator(Box<HandshakeState>);

impl Initiator {
    /// Also returns the first message. Its `payload` is not encrypted.
    pub fn new(payload: &[u8], entropy: [u8; 32]) -> Option<(Self, Vec<u8>)> {
        let mut state = builder(entropy).build_initiator().ok()?;
        let message = write(&mut state, payload)?;
        Some((Self(Box::new(state)), message))
    }

    /// Whether this answers the first message. Anything else leaves the handshake as it was.
    pub fn hears(&mut self, answer: &[u8]) -> bool {
        self.0.read_message(answer, &mut []).is_ok()
    }

    /// Call it once it has heard its answer.
    pub fn into_pipe(self) -> Option<Pipe> {
        Pipe::new(*self.0)
    }
}

/// What the other end makes of the first message.
pub struct Response {
    pub payload: Vec<u8>,
    pub answer: Vec<u8>,
    pub pipe: Pipe,
}

pub fn respond(message: &[u8], entropy: [u8; 32]) -> Option<Response> {
    let mut state = builder(entropy).build_responder().ok()?;
    let mut payload = vec![0; message.len()];
    let length = state.read_message(message, &mut payload).ok()?;
    payload.truncate(length);
    let answer = write(&mut state, &[])?;
    Some(Response { payload, answer, pipe: Pipe::new(state)? })
}

/// The keys of one tunnel, and the numbers of the next envelope each way.
pub struct Pipe {
    keys: Box<StatelessTransportState>,
    /// Both ends have the same only if nobody stands between them.
    pub binding: [u8; 32],
    sent: u64,
    received: u64,
}

/// What the other end sealed.
pub struct Unsealed {
    pub bytes: Vec<u8>,
    /// Whether an earlier envelope has not come.
    pub follows_gap: bool,
}

impl Pipe {
    fn new(state: HandshakeState) -> Option<Self> {
        let binding = Hash::of("fairroll tunnel", &[state.get_handshake_hash()]).0;
        let keys = Box::new(state.into_stateless_transport_mode().ok()?);
        Some(Self { keys, binding, sent: 0, received: 0 })
    }

    pub fn seal(&mut self, plain: &[u8]) -> EnvelopeBody {
        let seq = self.sent;
        self.sent += 1;
        let mut bytes = vec![0; plain.len() + TAG_BYTES];
        let sealed = self.keys.write_message(seq, plain, &mut bytes);
        sealed.expect("a piece is far shorter than Noise allows");
        EnvelopeBody::Sealed { seq, bytes }
    }

    /// `None` for an envelope that is altered, repeated, or of another tunnel.
    pub fn unseal(&mut self, body: &EnvelopeBody) -> Option<Unsealed> {
        let &EnvelopeBody::Sealed { seq, bytes: ref sealed } = body else { return None };
        if seq < self.received && !planted!(EnvelopeTakenTwice) {
            return None;
        }
        let mut bytes = vec![0; sealed.len()];
        let length = self.keys.read_message(seq, sealed, &mut bytes).ok()?;
        bytes.truncate(length);
        let follows_gap = seq > self.received && !planted!(GapNotNoticed);
        self.received = self.received.max(seq.saturating_add(1));
        Some(Unsealed { bytes, follows_gap })
    }
}

/// The parameters are spelt out, since the parser of their name would add to the site's download.
fn builder(entropy: [u8; 32]) -> Builder<'static> {
    let modifiers = HandshakeModifierList { list: Vec::new() };
    let parameters = NoiseParams::new(
        PROTOCOL_NAME.to_owned(),
        BaseChoice::Noise,
        HandshakeChoice { pattern: HandshakePattern::NN, modifiers },
        DHChoice::Curve25519,
        CipherChoice::ChaChaPoly,
        HashChoice::SHA256,
    );
    Builder::with_resolver(parameters, Box::new(SeededResolver(entropy)))
}

fn write(state: &mut HandshakeState, payload: &[u8]) -> Option<Vec<u8>> {
    let mut message = vec![0; PUBLIC_KEY_BYTES + payload.len() + TAG_BYTES];
    let length = state.write_message(payload, &mut message).ok()?;
    message.truncate(length);
    Some(message)
}

/// The library's own primitives, with entropy that was passed in.
struct SeededResolver([u8; 32]);

impl CryptoResolver for SeededResolver {
    fn resolve_rng(&self) -> Option<Box<dyn Random>> {
        Some(Box::new(Seeds::new(self.0)))
    }

    fn resolve_dh(&self, choice: &DHChoice) -> Option<Box<dyn Dh>> {
        DefaultResolver.resolve_dh(choice)
    }

    fn resolve_hash(&self, choice: &HashChoice) -> Option<Box<dyn NoiseHash>> {
        DefaultResolver.resolve_hash(choice)
    }

    fn resolve_cipher(&self, choice: &CipherChoice) -> Option<Box<dyn Cipher>> {
        DefaultResolver.resolve_cipher(choice)
    }
}

impl Random for Seeds {
    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), snow::Error> {
        self.fill(bytes);
        Ok(())
    }
}

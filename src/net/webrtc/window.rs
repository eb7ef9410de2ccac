//! Which of a peer's SCTP packets are let in.
//!
//! The library counts only some of what it holds against its window: not chunks behind a gap, empty
//! ones, or those of other streams. So chunks are counted here, by their numbers.

/// How far a chunk's number may be from the oldest that is still held. A window of full ones is 128.
const CHUNKS: u32 = 1024;
/// The library does not always step over a chunk by its stated length, so one of a rare kind could
/// hide another. A connection may send so many bytes of them, which is a day of SCTP's heartbeats.
const RARE_BYTES: usize = 256 * 1024;
const HEADER_BYTES: usize = 12;

// The kinds of chunk, from RFC 9260.
const DATA: u8 = 0;
const INIT: u8 = 1;
const INIT_ACK: u8 = 2;
const SACK: u8 = 3;
/// Higher kinds are extensions, which one reliable channel does not need.
const LAST_PLAIN_KIND: u8 = 14;

#[derive(Default)]
pub struct Window {
    /// The number of the first chunk that has not been read, if the peer left no gap.
    unread: u32,
    /// The number up to which every chunk has come.
    acknowledged: u32,
    rare_bytes: usize,
    /// From then on the library would take a late copy of the peer's INIT for an error.
    pub is_connected: bool,
}

impl Window {
    pub fn admits(&mut self, packet: &[u8]) -> bool {
        chunks(packet).all(|chunk| self.check(chunk).is_some())
    }

    pub fn note_sent(&mut self, packet: &[u8]) {
        let acknowledgement = chunks(packet).find(|chunk| chunk[0] == SACK);
        if let Some(number) = acknowledgement.and_then(|chunk| number_at(chunk, 4)) {
            self.acknowledged = number;
        }
    }

    pub fn note_read(&mut self, chunks: usize) {
        self.unread = self.unread.wrapping_add(chunks as u32);
    }

    fn check(&mut self, chunk: &[u8]) -> Option<()> {
        let is_allowed = match chunk[0] {
            DATA => {
                let number = number_at(chunk, 4)?;
                let is_near =
                    |mark| number.wrapping_sub(mark).cast_signed().unsigned_abs() < CHUNKS;
                let is_of_the_channel = chunk.get(8..10)? == [0, 0];
                is_of_the_channel && is_near(self.unread) && is_near(self.acknowledged)
            }
            SACK => {
                let counts = number_at(chunk, 12)?;
                let length = number_at(chunk, 0)? & 0xffff;
                length == 16 + 4 * ((counts >> 16) + (counts & 0xffff))
            }
            _ if self.rare_bytes > RARE_BYTES => false,
            INIT | INIT_ACK if self.is_connected => false,
            INIT | INIT_ACK => {
                self.unread = number_at(chunk, 16)?;
                self.acknowledged = self.unread;
                true
            }
            kind => kind <= LAST_PLAIN_KIND,
        };
        if is_allowed && !matches!(chunk[0], DATA | SACK) {
            self.rare_bytes += chunk.len();
        }
        is_allowed.then_some(())
    }
}

/// The rest of the packet from the start of each chunk on. None is empty.
fn chunks(packet: &[u8]) -> impl Iterator<Item = &[u8]> {
    let following = |&chunk: &&[u8]| {
        let length = usize::from(u16::from_be_bytes(*chunk.get(2..)?.first_chunk()?));
        let start = packet.len() - chunk.len() + length.max(4).next_multiple_of(4);
        packet.get(start..)
    };
    std::iter::successors(packet.get(HEADER_BYTES..), following).filter(|chunk| !chunk.is_empty())
}

fn number_at(chunk: &[u8], offset: usize) -> Option<u32> {
    Some(u32::from_be_bytes(*chunk.get(offset..)?.first_chunk()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn packet(chunks: &[Vec<u8>]) -> Vec<u8> {
        [vec![0; HEADER_BYTES], chunks.concat()].concat()
    }

    fn chunk(kind: u8, numbers: &[u32]) -> Vec<u8> {
        let body = numbers.iter().flat_map(|number| number.to_be_bytes());
        [kind, 0, 0, 4 + 4 * numbers.len() as u8].into_iter().chain(body).collect()
    }

    #[test]
    fn a_peer_gets_no_further_than_what_is_both_read_and_whole() {
        let first = u32::MAX - 5;
        let data = |ahead, stream: u32| chunk(DATA, &[first.wrapping_add(ahead), stream << 16, 0]);
        let init = packet(&[chunk(INIT, &[1, 0, 0, first])]);
        let mut window = Window::default();
        assert!(window.admits(&init));
        window.is_connected = true;
        assert!(window.admits(&packet(&[data(0, 0), data(CHUNKS - 1, 0)])));
        let beyond = packet(&[data(0, 0), data(CHUNKS, 0)]);
        for refused in [&init, &beyond, &packet(&[data(0, 1)]), &packet(&[chunk(192, &[0])])] {
            assert!(!window.admits(refused));
        }
        assert!(window.admits(&packet(&[chunk(SACK, &[0, 0, 1 << 16, 0])])));
        assert!(!window.admits(&packet(&[chunk(SACK, &[0, 0, 0, 0])])));
        let heartbeat = packet(&[chunk(4, &[0; 31])]);
        assert_eq!((0..4_000).filter(|_| window.admits(&heartbeat)).count(), 2_048);
        window.note_read(9);
        assert!(!window.admits(&beyond));
        window.note_sent(&packet(&[chunk(SACK, &[first.wrapping_add(8)])]));
        assert!(window.admits(&beyond));
    }
}

//! A stream as a row of messages, each after its length.

/// The message as it goes on a stream.
pub fn frame(message: &[u8]) -> Vec<u8> {
    [&(message.len() as u32).to_be_bytes(), message].concat()
}

/// What has come of a stream, in pieces of any length.
#[derive(Default)]
pub struct Frames {
    bytes: Vec<u8>,
    /// How many of them have been taken.
    taken: usize,
}

/// The stream announces a longer message than is allowed.
pub struct TooLong;

impl Frames {
    pub fn push(&mut self, bytes: &[u8]) {
        self.bytes.drain(..std::mem::take(&mut self.taken));
        self.bytes.extend_from_slice(bytes);
    }

    /// The next message, once all of it is here.
    pub fn take(&mut self, limit: usize) -> Result<Option<Vec<u8>>, TooLong> {
        let Some((length, rest)) = self.bytes[self.taken..].split_first_chunk() else {
            return Ok(None);
        };
        let length = u32::from_be_bytes(*length) as usize;
        if length > limit {
            return Err(TooLong);
        }
        let Some(message) = rest.get(..length) else { return Ok(None) };
        self.taken += size_of::<u32>() + length;
        Ok(Some(message.to_vec()))
    }
}

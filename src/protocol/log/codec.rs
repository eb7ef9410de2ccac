//! The one encoding of each value, as `proto/` defines it.

use serde::de::{DeserializeOwned, Error, SeqAccess};
use serde::{Deserialize, Serialize};

use crate::base::phrase::{Argument, Phrase};

/// Caps what a length prefix can make the decoder allocate.
const DECODE_BUDGET: usize = 16 * crate::base::limits::MESSAGE_BYTES;

/// Why some bytes are not a value.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_phrase())]
pub enum DecodeError {
    Malformed,
    /// A field has the right shape and a value that is not allowed.
    Value(String),
    NotCanonical,
}

impl Argument for DecodeError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Malformed => phrase!("fault-malformed"),
            Self::Value(why) => why.to_phrase(),
            Self::NotCanonical => phrase!("fault-not-canonical"),
        }
    }
}

pub fn encode<T: Serialize>(value: &T) -> Vec<u8> {
    bincode::serde::encode_to_vec(value, bincode::config::standard())
        .expect("the protocol's types hold nothing that can fail to encode")
}

/// Refuses trailing bytes, and any other spelling of a value than the one [`encode`] gives.
pub fn decode<T: Serialize + DeserializeOwned>(bytes: &[u8]) -> Result<T, DecodeError> {
    let config = bincode::config::standard().with_limit::<DECODE_BUDGET>();
    match bincode::serde::decode_from_slice(bytes, config) {
        Ok((value, _)) if encode(&value) == bytes => Ok(value),
        Ok(_) => Err(DecodeError::NotCanonical),
        Err(bincode::error::DecodeError::OtherString(why)) => Err(DecodeError::Value(why)),
        Err(_) => Err(DecodeError::Malformed),
    }
}

/// The next part of a value whose first parts say how many it has.
pub fn next<'de, S: SeqAccess<'de>, T: Deserialize<'de>>(parts: &mut S) -> Result<T, S::Error> {
    parts.next_element()?.ok_or_else(|| Error::custom("a part of it is missing"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_small_number_in_a_long_form_is_refused() {
        assert_eq!(decode::<u32>(&[7]), Ok(7));
        assert_eq!(decode::<u32>(&[251, 7, 0]), Err(DecodeError::NotCanonical));
    }

    #[test]
    fn trailing_bytes_are_refused() {
        assert_eq!(decode::<u32>(&[7, 0]), Err(DecodeError::NotCanonical));
    }

    #[test]
    fn a_huge_length_allocates_nothing() {
        let claim = [253, 255, 255, 255, 255, 255, 255, 255, 127];
        assert_eq!(decode::<String>(&claim), Err(DecodeError::Malformed));
        assert_eq!(decode::<Vec<u64>>(&claim), Err(DecodeError::Malformed));
    }
}

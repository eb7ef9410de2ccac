//! The secrets in the page's addresses.

use std::fmt;

use data_encoding::BASE64URL_NOPAD;
use rand::{TryRng, rngs::SysRng};
use serde::Serialize;
use subtle::ConstantTimeEq;

use crate::view::{ErrorCode, Failure};

/// 128 bits from the operating system. It rides in an address's fragment, which a browser sends
/// in no request, so it stays out of a proxy's log.
#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Token(String);

impl Token {
    pub fn draw() -> Result<Self, Failure> {
        let mut bytes = [0; 16];
        SysRng.try_fill_bytes(&mut bytes).map_err(|cause| Failure {
            code: ErrorCode::NotNow,
            message: phrase!("page-no-randomness", cause = cause.to_string()),
        })?;
        Ok(Self(BASE64URL_NOPAD.encode(&bytes)))
    }

    pub fn is(&self, shown: &str) -> bool {
        self.0.as_bytes().ct_eq(shown.as_bytes()).into()
    }
}

impl fmt::Display for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

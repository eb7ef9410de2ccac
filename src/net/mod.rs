//! Finding tables and reaching their members.

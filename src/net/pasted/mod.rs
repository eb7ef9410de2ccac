//! Reading whatever a person types or pastes for a table.
//!
//! It may be a name, an invite or an address alone. It may as well be a whole chat message, with the
//! sender's name, a command, the words of a private table, and curly quotes that nobody typed.

mod address;
mod code;
mod link;
mod name;
#[cfg(test)]
mod tests;

use std::net::{IpAddr, SocketAddr};

use unicode_normalization::UnicodeNormalization;

use super::{Code, Invite, NetError};
use crate::base::text::{self, Name};
pub use address::check_address;
use address::take_address;
use code::{code_in, is_code_flag};
use link::site_link_in;
pub use name::{Likeness, is_part_of, likeness};

/// What a text says of a table.
#[derive(Debug)]
pub struct Pasted {
    pub place: Result<PastedTarget, NetError>,
    /// The words of a private table.
    pub code: Option<Code>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum PastedTarget {
    /// The text names no table, so the only one nearby is meant.
    Nearby,
    Invite(Invite),
    Address(SocketAddr),
    /// `HOST:PORT`, still to be looked up.
    Host(String),
    /// An IP address with no port.
    Machine(IpAddr),
    /// A table's name, or a sentence with the name in it. Only the tables in sight can tell which.
    Named(String),
}

/// Stands where the invite or the address was, so that "the code: INVITE" gives no code words.
const TAKEN: &str = "\u{fffc}";

impl Pasted {
    /// An invite counts before a command's argument, that before an address, and that before a name.
    pub fn read(typed: &str) -> Self {
        let mut text = plain(typed);
        let invites = Invite::find_all(&text);
        for (span, _) in invites.iter().rev() {
            text.replace_range(span.clone(), &format!(" {TAKEN} "));
        }
        let mut words: Vec<&str> = text.split_whitespace().collect();
        let place = match invites.last() {
            Some((_, last)) if invites.iter().any(|(_, other)| other.key != last.key) => {
                Some(Err(NetError::SeveralInvites))
            }
            Some((_, last)) => Some(Ok(PastedTarget::Invite(last.clone()))),
            // The hash in a link can happen to begin as an invite does.
            None if Invite::is_meant(&text) && site_link_in(&words).is_none() => {
                Some(Err(NetError::BadInvite))
            }
            None => match argument_of_join(&words) {
                Some(argument) => Some(place_of_argument(argument)),
                None => take_address(&mut words),
            },
        };
        // A table may be called "Code: red", so a label counts only in what can't be a name alone.
        let labels_count = place.is_some() || Name::new(&text).is_err();
        let code = code_in(&words, labels_count);
        let place = place.unwrap_or_else(|| Ok(place_by_name(typed, &words, code.as_ref())));
        Self { place, code }
    }

    /// Whether the text holds an invite, an address or a link, sound or not. Any other could be a name.
    pub fn says_where(&self) -> bool {
        !matches!(self.place, Ok(PastedTarget::Nearby | PastedTarget::Named(_)))
    }
}

/// Undoes what keyboards and chat programs do: wide letters, curly quotes, long dashes, and
/// invisible characters.
fn plain(typed: &str) -> String {
    let straight = typed.chars().filter_map(|c| match c {
        '‘' | '’' | '‚' | 'ʼ' | '´' => Some('\''),
        '“' | '”' | '„' | '«' | '»' | '「' | '」' => Some('"'),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        '\u{ad}' | '\u{200c}' | '\u{200d}' | '\u{fe0e}' | '\u{fe0f}' => None,
        other => Some(other),
    });
    text::clean(&straight.nfkc().collect::<String>(), usize::MAX)
}

/// A word in lower case, without the punctuation around it.
fn bare(word: &str) -> String {
    word.trim_matches(|c: char| c.is_ascii_punctuation() || "¡¿。、،؟".contains(c)).to_lowercase()
}

/// The first word, or all the words between a pair of quotes.
fn argument(words: &[&str]) -> Option<String> {
    let rest = words.join(" ");
    let quoted = |quote| {
        let inside = rest.strip_prefix(quote)?;
        // An apostrophe has a letter after it, and a closing quote has none.
        let closes = |&(at, _): &(usize, _)| !inside[at + 1..].starts_with(char::is_alphanumeric);
        inside.match_indices(quote).find(closes).map(|(at, _)| inside[..at].trim().to_owned())
    };
    quoted('"').or_else(|| quoted('\'')).or_else(|| words.first().map(|&word| word.to_owned()))
}

/// The argument of `fairroll join` or `fairroll watch`. It is empty if the command names no table, and
/// there is none if several words follow with no quotes to show where the name ends.
fn argument_of_join(words: &[&str]) -> Option<String> {
    let is_command = |pair: &[&str]| {
        let program = bare(pair[0]);
        (program.ends_with("fairroll") || program.ends_with("fairroll.exe"))
            && matches!(bare(pair[1]).as_str(), "join" | "watch")
    };
    let mut rest = &words[words.windows(2).position(is_command)? + 2..];
    if rest.first().is_some_and(|word| is_code_flag(word)) {
        rest = rest.get(if rest[0].contains('=') { 1 } else { 2 }..).unwrap_or_default();
    }
    if rest.first()?.starts_with(['"', '\'']) {
        return argument(rest);
    }
    let end = rest.iter().position(|word| word.starts_with('-') && word.len() > 1);
    let unquoted = &rest[..end.unwrap_or(rest.len())];
    (unquoted.len() <= 1).then(|| unquoted.concat())
}

fn place_of_argument(argument: String) -> Result<PastedTarget, NetError> {
    let address = take_address(&mut argument.split_whitespace().collect::<Vec<_>>());
    address.unwrap_or(Ok(if argument.is_empty() {
        PastedTarget::Nearby
    } else {
        PastedTarget::Named(argument)
    }))
}

fn place_by_name(typed: &str, words: &[&str], code: Option<&Code>) -> PastedTarget {
    let end = words.iter().position(|word| is_code_flag(word)).unwrap_or(words.len());
    let before_flag = words[..end].join(" ");
    let is_only_code = code.is_some_and(|code| code.is_written_as(&before_flag));
    let is_only_command = matches!(bare(&before_flag).as_str(), "fairroll join" | "fairroll watch");
    if before_flag.is_empty() || is_only_code || is_only_command {
        PastedTarget::Nearby
    } else if end < words.len() {
        PastedTarget::Named(before_flag)
    } else {
        PastedTarget::Named(text::clean(typed, usize::MAX))
    }
}

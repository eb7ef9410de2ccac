//! Telling a link that is meant for a browser. Its addresses lead to no table that a node can join.

/// The characters of a certificate's hash in a link to the site.
const HASH_LENGTH: usize = 43;
/// The characters of the token that admits a guest to a computer's own page.
const TOKEN_LENGTH: usize = 22;

/// The word in which the `t=HASH,` of a link to the site begins. A line may have been broken anywhere
/// in it and then quoted, which leaves the link's addresses looking like any others.
pub fn site_link_in(words: &[&str]) -> Option<usize> {
    let mut joined = String::new();
    let mut ends = Vec::new();
    for word in words {
        joined += word.trim_start_matches('>');
        ends.push(joined.len());
    }
    let (start, _) = joined.match_indices("t=").find(|(at, field)| {
        let rest = &joined[at + field.len()..];
        // Some scanners and chat programs escape the comma.
        base64_length(rest) == HASH_LENGTH && rest[HASH_LENGTH..].starts_with([',', '%'])
    })?;
    ends.iter().position(|&end| start < end)
}

/// Whether what follows a URL's `#` is a guest's token, and not a heading of some other page.
pub fn is_token(fragment: &str) -> bool {
    base64_length(fragment) == TOKEN_LENGTH
}

/// How many characters of base64url the text begins with.
fn base64_length(text: &str) -> usize {
    text.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(byte)).count()
}

//! The address of the site from which phones take their page.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

/// It fits a QR code that a phone can still read, beside the link to a table.
const MOST_BYTES: usize = 200;

/// An `https://` address with no fragment. A browser gives its locks and its offline cache
/// only to such a page, and to one from its own machine.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(try_from = "String")]
pub struct Site(String);

impl FromStr for Site {
    type Err = &'static str;

    fn from_str(typed: &str) -> Result<Self, Self::Err> {
        let typed = typed.trim().split('#').next().unwrap_or_default();
        let (scheme, rest) = typed.split_once("://").unwrap_or(("https", typed));
        let (place, path) = rest.split_at(rest.find(['/', '?']).unwrap_or(rest.len()));
        let scheme = scheme.to_lowercase();
        let place = place.to_lowercase();
        let is_own = matches!(place.split(':').next(), Some("localhost" | "127.0.0.1"));
        if scheme != "https" && !(scheme == "http" && is_own) {
            return Err("a phone can be a player only on a page that begins with https://");
        }
        let fits_a_host = |c: char| c.is_ascii_alphanumeric() || "-.:[]".contains(c);
        if place.is_empty()
            || !place.chars().all(fits_a_host)
            || !path.chars().all(|c| c.is_ascii_graphic())
        {
            return Err("it is no web address; copy the site's from a browser's address bar");
        }
        let path = if path.is_empty() { "/" } else { path };
        // It is measured as it is saved, or the settings could hold one that they then refuse.
        let address = format!("{scheme}://{place}{path}");
        if address.len() > MOST_BYTES {
            return Err("it is too long for a QR code; serve the site at a shorter address");
        }
        Ok(Self(address))
    }
}

impl TryFrom<String> for Site {
    type Error = &'static str;

    fn try_from(written: String) -> Result<Self, Self::Error> {
        written.parse()
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_is_taken_as_people_type_it() {
        for (typed, meant) in [
            ("games.example", "https://games.example/"),
            (" HTTPS://Games.Example/Dice/#t=old ", "https://games.example/Dice/"),
            ("games.example:8443/dice/index.html", "https://games.example:8443/dice/index.html"),
            ("http://localhost:8000", "http://localhost:8000/"),
        ] {
            assert_eq!(typed.parse::<Site>().unwrap().to_string(), meant);
        }
    }

    #[test]
    fn an_address_of_any_length_is_refused_or_reads_back() {
        let typed = (1..=MOST_BYTES).map(|length| "a".repeat(length));
        for site in typed.filter_map(|typed| typed.parse::<Site>().ok()) {
            assert_eq!(site.to_string().parse(), Ok(site));
        }
    }

    #[test]
    fn an_address_that_could_not_work_is_refused() {
        let long = format!("games.example/{}", "a".repeat(MOST_BYTES));
        for typed in [
            "",
            "https://",
            "http://games.example",
            "ftp://games.example",
            "javascript:alert(1)",
            "https://ann@games.example",
            "games example",
            "games.example/\u{1b}[2J",
            &long,
        ] {
            assert!(typed.parse::<Site>().is_err(), "{typed}");
        }
    }
}

//! Finding a private table's words in a text.

use super::{argument, bare};
use crate::net::Code;

/// A chat program may have made one dash of the two.
pub fn is_code_flag(word: &str) -> bool {
    let name = word.split('=').next().unwrap_or(word);
    name.starts_with('-') && name.trim_start_matches('-').eq_ignore_ascii_case("code")
}

pub fn code_in(words: &[&str], labels_count: bool) -> Option<Code> {
    let mut named = flagged_code(words);
    if named.is_none() && labels_count {
        named = labelled_code(words);
    }
    match (named, Code::find_drawn(&words.join(" "))) {
        // After `--code otter lamp river cake`, the flag alone gives only the first word.
        (Some(named), Some(drawn)) if drawn.password().starts_with(&named.password()) => {
            Some(drawn)
        }
        (named, drawn) => named.or(drawn),
    }
}

fn flagged_code(words: &[&str]) -> Option<Code> {
    let at = words.iter().position(|word| is_code_flag(word))?;
    let attached = words[at].split_once('=').map(|(_, value)| value);
    let rest: Vec<&str> = attached.into_iter().chain(words[at + 1..].iter().copied()).collect();
    code_at(&rest)
}

/// "Its words: open-sesame", or "the code is sesame". So that "the code is in my last message" gives
/// nothing, the words must be hyphenated, quoted, or the last of the text.
fn labelled_code(words: &[&str]) -> Option<Code> {
    let is_label = |word: &str| matches!(bare(word).as_str(), "code" | "words" | "password");
    let is_filler = |word: &&str| matches!(bare(word).as_str(), "is" | "are" | "too");
    (0..words.len()).filter(|&at| is_label(words[at])).find_map(|at| {
        let fillers = words[at + 1..].iter().copied().take_while(is_filler).count();
        let rest = &words[at + 1 + fillers..];
        let is_announced = fillers > 0 || words[at].ends_with(':');
        let value = rest.first()?;
        let stands_out = rest.len() == 1 || value.contains('-') || value.starts_with(['"', '\'']);
        if is_announced && stands_out { code_at(rest) } else { None }
    })
}

/// The code with which `words` begin. A line may have been broken after any of its hyphens.
fn code_at(words: &[&str]) -> Option<Code> {
    let pieces = words.iter().take_while(|word| word.ends_with('-')).count() + 1;
    let typed = match words.get(..pieces) {
        Some(pieces @ [_, _, ..]) => pieces.concat(),
        _ => argument(words)?,
    };
    Code::parse(&typed).ok()
}

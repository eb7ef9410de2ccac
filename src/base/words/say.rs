//! Puts a phrase into a language.

use std::{cell::Cell, fmt};

use fluent_bundle::{FluentArgs, FluentValue};
use serde::{Serialize, Serializer};

use super::Language;
use crate::base::phrase::{Argument, Label, Phrase};

/// How a phrase is made into text.
#[derive(Clone, Copy)]
struct Renderer {
    language: Language,
    /// Whether names get direction marks. A browser obeys them, and a terminal may print them.
    isolates: bool,
}

thread_local! {
    /// Serde hands a value no context, so `serialize_in` leaves the renderer here while it runs.
    static RENDERER: Cell<Renderer> =
        const { Cell::new(Renderer { language: Language::ENGLISH, isolates: false }) };
}

impl Language {
    pub fn say(self, phrase: impl Argument) -> String {
        Renderer { language: self, isolates: false }.say(&phrase.to_phrase())
    }
}

/// JSON for the page: each phrase is in `language`, and a name can't reorder the words around it.
pub fn serialize_in(language: Language, value: &impl Serialize) -> serde_json::Result<String> {
    let before = RENDERER.replace(Renderer { language, isolates: true });
    let json = serde_json::to_string(value);
    RENDERER.set(before);
    json
}

/// In English.
impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Renderer { language: Language::ENGLISH, isolates: false }.say(self))
    }
}

/// As a string, which is English except inside `serialize_in`.
impl Serialize for Phrase {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&RENDERER.get().say(self))
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.to_phrase().fmt(f)
    }
}

impl Serialize for Label {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.to_phrase().serialize(to)
    }
}

/// Tests compare a phrase with its English.
#[cfg(test)]
impl PartialEq<&str> for Phrase {
    fn eq(&self, english: &&str) -> bool {
        Language::ENGLISH.say(self) == *english
    }
}

/// The site's reader has no terminal, so it has other words for advice that names a command.
fn on_the_site(id: &'static str) -> &'static str {
    let label = match id {
        "lobby-turned-away" => Label("site-turned-away"),
        "lobby-full" | "lobby-started" => Label("site-table-full"),
        "notice-saved" => Label("site-saved"),
        "record-see-saved" => Label("site-pick-a-record"),
        "games-unknown-id" | "games-left" => Label("site-game-gone"),
        _ => return id,
    };
    label.0
}

impl Renderer {
    fn say(self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Message(id, arguments) => {
                let values = arguments.iter().map(|(name, value)| (*name, self.value(value)));
                let id = if cfg!(target_family = "wasm") { on_the_site(id) } else { id };
                self.format(id, &values.collect())
            }
            Phrase::Verbatim(text) => text.clone(),
            Phrase::Path(path) => path.to_string_lossy().replace(char::is_control, "\u{fffd}"),
            Phrase::Number(number) => number.to_string(),
            Phrase::Flag(flag) => if *flag { "yes" } else { "no" }.to_owned(),
            Phrase::List(items) => match items.split_last() {
                Some((last, rest)) if !rest.is_empty() => {
                    self.join("list-and", self.series(rest), self.inside(last))
                }
                _ => self.series(items),
            },
            Phrase::Series(items) => self.series(items),
            Phrase::Paragraph(sentences) => {
                sentences.iter().map(|sentence| self.say(sentence)).collect::<Vec<_>>().join(" ")
            }
            Phrase::Sentence(clause) => self.sentence(&self.say(clause)),
        }
    }

    fn value(self, argument: &Phrase) -> FluentValue<'static> {
        match argument {
            Phrase::Number(number) if *number >= 0 || !self.isolates => number.into(),
            _ => self.inside(argument).into(),
        }
    }

    /// A phrase as a part of another. A name, a path or a negative number may be written in the
    /// other direction from its sentence, and then gets marks that keep it from reordering the rest.
    fn inside(self, phrase: &Phrase) -> String {
        let text = self.say(phrase);
        let is_foreign =
            matches!(phrase, Phrase::Verbatim(_) | Phrase::Path(_) | Phrase::Number(..0));
        let may_clash = || text.chars().any(is_right_to_left) || self.language.is_right_to_left();
        if self.isolates && is_foreign && may_clash() {
            return format!("\u{2068}{text}\u{2069}");
        }
        text
    }

    fn series(self, items: &[Phrase]) -> String {
        let said = items.iter().map(|item| self.inside(item));
        said.reduce(|first, second| self.join("list-comma", first, second)).unwrap_or_default()
    }

    fn join(self, id: &str, first: String, second: String) -> String {
        self.format(id, &[("first", first), ("second", second)].into_iter().collect())
    }

    fn sentence(self, clause: &str) -> String {
        let stop = self.say(&phrase!("full-stop"));
        let is_closed =
            clause.is_empty() || clause.ends_with(['.', '!', '?', '؟']) || clause.ends_with(&stop);
        // Spanish opens a question or a cry with a mark, and the capital comes after it.
        let mut letters = clause.trim_start_matches(['¿', '¡']).chars();
        let marks = &clause[..clause.len() - letters.as_str().len()];
        let capital: String = letters.next().into_iter().flat_map(char::to_uppercase).collect();
        format!("{marks}{capital}{}{}", letters.as_str(), if is_closed { "" } else { &stop })
    }

    /// A message that a language lacks is said in English.
    fn format(self, id: &str, arguments: &FluentArgs) -> String {
        for bundle in [self.language, Language::ENGLISH].into_iter().map(Language::bundle) {
            if let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) {
                let mut errors = Vec::new();
                let text = bundle.format_pattern(pattern, Some(arguments), &mut errors);
                debug_assert!(errors.is_empty(), "{id}: {errors:?}");
                return text.into_owned();
            }
        }
        debug_assert!(false, "there is no message {id}");
        id.to_owned()
    }
}

/// Whether it is in one of the blocks that Unicode keeps for such scripts.
fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        || matches!(c, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}

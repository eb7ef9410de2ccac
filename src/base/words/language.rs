//! The languages, and how one is chosen.

use std::sync::{LazyLock, OnceLock};
use std::{fmt, str::FromStr};

use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::pseudo;

struct LanguageFile {
    tag: &'static str,
    /// What the language calls itself.
    name: &'static str,
    text: LazyLock<&'static str>,
}

// `build.rs` lists the files as `FILES`, English first.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

#[cfg(target_family = "wasm")]
fn fetch(name: &str) -> &'static str {
    str::from_utf8(crate::base::wasm::built_in(name)).unwrap_or_default()
}

type Bundle = FluentBundle<FluentResource>;

/// A language to read in.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Language(usize);

impl Language {
    pub const ENGLISH: Self = Self(0);
    /// English with long words and no ASCII letter. It shows what is untranslated or cut off.
    pub const PSEUDO: Self = Self(FILES.len());

    /// Those that a player is offered, English first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..FILES.len()).map(Self)
    }

    /// The language of a tag or a locale, such as `es`, `es-MX` or `ur_PK.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let tag = tag.trim().split(['.', '@', ';']).next()?.replace('_', "-");
        let find = |tag: &str| {
            Self::all()
                .chain([Self::PSEUDO])
                .find(|language| language.tag().eq_ignore_ascii_case(tag))
        };
        find(&tag).or_else(|| find(tag.split('-').next()?))
    }

    /// The first of a reader's tags that there is a language for, or else English.
    pub fn best(tags: impl IntoIterator<Item: AsRef<str>>) -> Self {
        tags.into_iter().find_map(|tag| Self::from_tag(tag.as_ref())).unwrap_or_default()
    }

    pub fn tag(self) -> &'static str {
        FILES.get(self.0).map_or(pseudo::TAG, |file| file.tag)
    }

    /// What it calls itself.
    pub fn name(self) -> String {
        FILES
            .get(self.0)
            .map_or_else(|| self.say(phrase!("language-name")), |file| file.name.into())
    }

    pub fn is_right_to_left(self) -> bool {
        self.say(phrase!("language-direction")) == "rtl"
    }

    pub(super) fn source(self) -> &'static str {
        &FILES.get(self.0).unwrap_or(&FILES[0]).text
    }

    /// A file is parsed when its language is first spoken.
    pub(super) fn bundle(self) -> &'static Bundle {
        static BUNDLES: LazyLock<Vec<OnceLock<Bundle>>> =
            LazyLock::new(|| (0..=FILES.len()).map(|_| OnceLock::new()).collect());
        BUNDLES[self.0].get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(vec![self.tag().parse().unwrap_or_default()]);
            // Fluent would isolate every argument. `say` isolates only those that need it.
            bundle.set_use_isolating(false);
            if self == Self::PSEUDO {
                bundle.set_transform(Some(pseudo::stretch));
            }
            // A test names any message that does not parse. Here the rest are kept.
            let parsed = FluentResource::try_new(self.source().to_owned());
            bundle.add_resource_overriding(parsed.unwrap_or_else(|(rest, _)| rest));
            bundle
        })
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

/// A tag, a locale, or a language's own name.
impl FromStr for Language {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let is_named =
            |language: &Self| language.name().to_lowercase() == typed.trim().to_lowercase();
        Self::from_tag(typed).or_else(|| Self::all().find(is_named)).ok_or_else(|| {
            let tags: Vec<&str> = Self::all().map(Self::tag).collect();
            format!("the languages are {}", tags.join(", "))
        })
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self.tag())
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from)?.parse().map_err(de::Error::custom)
    }
}

//! Something to tell a player, as data. `words` puts it into each reader's language.

use std::path::PathBuf;

/// A message of `words/en.ftl` with its arguments: `phrase!("story-wins", name = names[seat])`.
/// As in a struct, `name` alone stands for `name = name`.
macro_rules! phrase {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::base::phrase::Phrase::message($id, &[$(stringify!($name)),*], &[$(
            &phrase!(@ $name $($value)?)
        ),*])
    };
    (@ $name:ident) => {
        $name
    };
    (@ $name:ident $value:expr) => {
        $value
    };
}

/// What is said, in no language yet.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub enum Phrase {
    /// An id and its arguments, as `phrase!` makes them.
    Message(&'static str, Vec<(&'static str, Phrase)>),
    /// What is the same in every language: a name, a line of chat, an address.
    Verbatim(String),
    /// A place on this computer's disk.
    Path(PathBuf),
    Number(i32),
    /// A message chooses its wording by it, with the variants `[yes]` and `[no]`.
    Flag(bool),
    /// "Ann, Ben and Cy".
    List(Vec<Phrase>),
    /// "Ann, Ben, Cy".
    Series(Vec<Phrase>),
    /// Whole sentences, one after another.
    Paragraph(Vec<Phrase>),
    /// A clause, such as an error's message, with a capital and a full stop.
    Sentence(Box<Phrase>),
}

impl Phrase {
    /// The body of `phrase!`. That has a thousand uses, so inlining it would make a browser's
    /// download larger.
    #[inline(never)]
    pub fn message(id: &'static str, names: &[&'static str], values: &[&dyn Argument]) -> Self {
        Self::Message(
            id,
            names.iter().zip(values).map(|(&name, value)| (name, value.to_phrase())).collect(),
        )
    }

    pub fn verbatim(text: impl ToString) -> Self {
        Self::Verbatim(text.to_string())
    }

    pub fn list(items: impl IntoIterator<Item: Argument>) -> Self {
        Self::List(items.into_iter().map(|item| item.to_phrase()).collect())
    }

    pub fn series(items: impl IntoIterator<Item: Argument>) -> Self {
        Self::Series(items.into_iter().map(|item| item.to_phrase()).collect())
    }

    pub fn paragraph(sentences: impl IntoIterator<Item: Argument>) -> Self {
        Self::Paragraph(sentences.into_iter().map(|item| item.to_phrase()).collect())
    }

    pub fn sentence(clause: impl Argument) -> Self {
        Self::Sentence(Box::new(clause.to_phrase()))
    }

    pub fn names_a_path(&self) -> bool {
        match self {
            Self::Path(_) => true,
            Self::Verbatim(_) | Self::Number(_) | Self::Flag(_) => false,
            Self::Message(_, arguments) => arguments.iter().any(|(_, value)| value.names_a_path()),
            Self::List(parts) | Self::Series(parts) | Self::Paragraph(parts) => {
                parts.iter().any(Self::names_a_path)
            }
            Self::Sentence(clause) => clause.names_a_path(),
        }
    }
}

/// The id of a message with no arguments, for a constant to hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "string"))]
pub struct Label(pub &'static str);

/// A test may stand any text in for a message.
#[cfg(test)]
impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Verbatim(text)
    }
}

#[cfg(test)]
impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        Self::verbatim(text)
    }
}

/// What can be said, alone or inside a message. Text is taken verbatim, and a slice as a list.
pub trait Argument {
    fn to_phrase(&self) -> Phrase;
}

impl Argument for Phrase {
    fn to_phrase(&self) -> Phrase {
        self.clone()
    }
}

impl Argument for Label {
    fn to_phrase(&self) -> Phrase {
        Phrase::Message(self.0, Vec::new())
    }
}

impl Argument for str {
    fn to_phrase(&self) -> Phrase {
        Phrase::verbatim(self)
    }
}

impl Argument for String {
    fn to_phrase(&self) -> Phrase {
        Phrase::verbatim(self)
    }
}

impl Argument for PathBuf {
    fn to_phrase(&self) -> Phrase {
        Phrase::Path(self.clone())
    }
}

impl Argument for bool {
    fn to_phrase(&self) -> Phrase {
        Phrase::Flag(*self)
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_phrase(&self) -> Phrase {
        T::to_phrase(self)
    }
}

impl<T: Argument> Argument for [T] {
    fn to_phrase(&self) -> Phrase {
        Phrase::list(self)
    }
}

impl<T: Argument> Argument for Vec<T> {
    fn to_phrase(&self) -> Phrase {
        Phrase::list(self)
    }
}

macro_rules! numbers {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            /// Fluent holds a number as a float, so one that is too long for that goes as text.
            fn to_phrase(&self) -> Phrase {
                match i32::try_from(*self as i128) {
                    Ok(number) => Phrase::Number(number),
                    Err(_) => Phrase::verbatim(self),
                }
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, usize, i16, i32, i64);

//! The page's own messages, in a form that it can fill in without a Fluent parser.

use std::iter;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::{parser, unicode::unescape_unicode_to_string};
use serde_json::{Map, Value, json};

use super::{Language, pseudo};

impl Language {
    /// Each `page-*` message by its id. A message is a list of parts, and a part is a string,
    /// `{"arg": NAME}`, or `{"arg": NAME, "variants": {KEY: message}, "default": KEY}`.
    pub fn page_messages(self) -> Map<String, Value> {
        let mut messages = Map::new();
        // English goes in first, and stays for any message that the language lacks.
        let translation = (self != Self::ENGLISH).then_some(self);
        for language in iter::once(Self::ENGLISH).chain(translation) {
            let file = parser::parse_runtime(language.source()).unwrap_or_else(|(rest, _)| rest);
            for entry in file.body {
                if let Entry::Message(message) = entry
                    && message.id.name.starts_with("page-")
                    && let Some(pattern) = &message.value
                {
                    messages.insert(message.id.name.to_owned(), language.parts(pattern));
                }
            }
        }
        messages
    }

    fn parts(self, pattern: &Pattern<&str>) -> Value {
        let part = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } if self == Self::PSEUDO => {
                pseudo::stretch(value).into()
            }
            PatternElement::TextElement { value } => (*value).into(),
            PatternElement::Placeable { expression: Expression::Inline(value) } => inline(value),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                let mut part = inline(selector);
                for variant in variants {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = variant.key;
                    part["variants"][key] = self.parts(&variant.value);
                    if variant.default {
                        part["default"] = key.into();
                    }
                }
                part
            }
        };
        pattern.elements.iter().map(part).collect()
    }
}

/// A test keeps the files to arguments and quoted text.
fn inline(expression: &InlineExpression<&str>) -> Value {
    match expression {
        InlineExpression::VariableReference { id } => json!({ "arg": id.name }),
        InlineExpression::StringLiteral { value } => unescape_unicode_to_string(value).into(),
        _ => Value::Null,
    }
}

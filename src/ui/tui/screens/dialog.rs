//! Questions that are asked over another screen. Each closes before its answer is acted on.

use crossterm::event::KeyCode;
use ratatui::layout::Rect;

use crate::base::limits::{NAME_BYTES, TYPED_BYTES};
use crate::base::text::Name;
use crate::ui::language::{say, sentence};
use crate::ui::tui::draw::{self, Canvas, Field, MUTED, PLAIN, Selection, WARNING};
use crate::ui::tui::keys::{Keys, ScreenCommand};
use crate::ui::tui::screen::{AppContext, Screen, ScreenKind};
use crate::view::Failure;

const WIDTH: u16 = 52;

/// The rows that `text` takes, with a blank one after it.
fn rows(text: &str) -> u16 {
    draw::wrap(text, WIDTH).len() as u16 + u16::from(!text.is_empty())
}

/// A choice among a few.
pub struct Choose {
    title: String,
    text: String,
    options: Vec<Alternative>,
    cursor: Selection,
}

struct Alternative {
    label: String,
    about: String,
    /// The letter that picks it at once.
    letter: Option<char>,
    then: Box<dyn Fn(&mut AppContext)>,
}

impl Choose {
    pub fn new(title: String, text: &str) -> Self {
        Self { title, text: text.to_owned(), options: Vec::new(), cursor: Selection::default() }
    }

    pub fn failure(failure: &Failure) -> Self {
        Self::new(say!("tui-dialog-failure-title"), &sentence(&failure.message)).option(
            say!("tui-dialog-ok"),
            String::new(),
            |_| {},
        )
    }

    pub fn option(
        mut self,
        label: String,
        about: String,
        then: impl Fn(&mut AppContext) + 'static,
    ) -> Self {
        self.options.push(Alternative { label, about, letter: None, then: Box::new(then) });
        self
    }

    /// Gives the last option a letter that picks it.
    pub fn letter(mut self, letter: Option<char>) -> Self {
        if let Some(option) = self.options.last_mut() {
            option.letter = letter;
        }
        self
    }
}

impl Screen for Choose {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Dialog
    }

    fn keys(&self, _: &AppContext) -> Keys {
        let mut keys = Keys::default()
            .when(self.options.len() > 1, |keys| keys.up_down(say!("tui-key-choose")));
        for (number, option) in self.options.iter().enumerate() {
            if let Some(letter) = option.letter {
                keys = keys
                    .letter(letter, ScreenCommand::Pick(number), option.label.clone())
                    .unhinted();
            }
        }
        keys.confirm(say!("tui-dialog-ok")).back(say!("tui-key-back"))
    }

    fn act(&mut self, command: ScreenCommand, context: &mut AppContext) {
        if let Some(option) = self.cursor.follow(command, self.options.len()) {
            context.back();
            (self.options[option].then)(context);
        } else if command == ScreenCommand::Back {
            context.back();
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &AppContext) {
        let about = self.options.iter().map(|option| rows(&option.about)).max().unwrap_or(0);
        let height = rows(&self.text) + self.options.len() as u16 + about;
        let mut body = canvas.dialog(area, &self.title, WIDTH, height);
        canvas.prose(&mut draw::take(&mut body, rows(&self.text)), &self.text, PLAIN);
        for (number, option) in self.options.iter().enumerate() {
            let label = match option.letter {
                Some(letter) => format!("{} ({letter})", option.label),
                None => option.label.clone(),
            };
            canvas.item(draw::take(&mut body, 1), number, &label, number == self.cursor.at);
        }
        draw::take(&mut body, 1);
        canvas.prose(
            &mut body,
            self.options.get(self.cursor.at).map_or("", |option| &option.about),
            MUTED,
        );
    }
}

/// A question with a typed answer.
pub struct Ask<T> {
    title: String,
    text: String,
    field: Field,
    /// Why the last answer was refused.
    refusal: String,
    parse: fn(&str) -> Result<T, String>,
    then: Box<Then<T>>,
}

type Then<T> = dyn Fn(T, &mut AppContext);

impl<T> Ask<T> {
    fn new(
        title: String,
        text: String,
        field: Field,
        parse: fn(&str) -> Result<T, String>,
        then: impl Fn(T, &mut AppContext) + 'static,
    ) -> Self {
        Self { title, text, field, refusal: String::new(), parse, then: Box::new(then) }
    }

    pub fn filled(mut self, text: &str) -> Self {
        self.field.insert(text);
        self
    }
}

impl Ask<Name> {
    pub fn name(
        title: String,
        text: String,
        suggestion: &str,
        then: impl Fn(Name, &mut AppContext) + 'static,
    ) -> Self {
        let parse = |typed: &str| Name::new(typed).map_err(say);
        Self::new(title, text, Field::new(NAME_BYTES, suggestion), parse, then)
    }

    /// Asks the player's own name, and remembers it.
    pub fn own_name(context: &AppContext, then: impl Fn(&mut AppContext) + 'static) -> Self {
        let title = say!("tui-dialog-name-title");
        let about = say!("tui-dialog-name-about");
        Self::name(title, about, context.name().as_str(), move |name, context| {
            context.set_name(name);
            then(context);
        })
    }
}

impl Ask<String> {
    pub fn words(
        title: String,
        text: String,
        then: impl Fn(String, &mut AppContext) + 'static,
    ) -> Self {
        let parse = |typed: &str| match typed {
            "" => Err(say!("tui-dialog-empty-field")),
            _ => Ok(typed.to_owned()),
        };
        Self::new(title, text, Field::new(TYPED_BYTES, ""), parse, then)
    }
}

impl<T> Screen for Ask<T> {
    fn kind(&self) -> ScreenKind {
        ScreenKind::Dialog
    }

    fn keys(&self, _: &AppContext) -> Keys {
        Keys::default()
            .on(&[KeyCode::Enter], ScreenCommand::Confirm, say!("tui-dialog-ok"))
            .back(say!("tui-key-back"))
    }

    fn field(&mut self) -> Option<&mut Field> {
        Some(&mut self.field)
    }

    fn act(&mut self, command: ScreenCommand, context: &mut AppContext) {
        match (command, (self.parse)(self.field.text())) {
            (ScreenCommand::Confirm, Ok(answer)) => {
                context.back();
                (self.then)(answer, context);
            }
            (ScreenCommand::Confirm, Err(why)) => self.refusal = sentence(&why),
            (ScreenCommand::Back, _) => context.back(),
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, _: &AppContext) {
        let height = rows(&self.text) + 1 + rows(&self.refusal);
        let mut body = canvas.dialog(area, &self.title, WIDTH, height);
        canvas.prose(&mut draw::take(&mut body, rows(&self.text)), &self.text, PLAIN);
        self.field.draw(canvas, draw::take(&mut body, 1), true);
        draw::take(&mut body, 1);
        canvas.prose(&mut body, &self.refusal, WARNING);
    }
}

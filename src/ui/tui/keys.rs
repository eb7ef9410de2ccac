//! Keys and what they mean. One table gives the behaviour, the hints and the list under `?`.

use crossterm::event::KeyCode::{self, Char};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::draw::{Canvas, KEY, MUTED};
use super::layouts::Certainty;
use crate::game::Choice;

/// What a key or a click asks of a screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ScreenCommand {
    Up,
    Down,
    Left,
    Right,
    PageUp,
    PageDown,
    First,
    Last,
    Confirm,
    Back,
    Exit,
    Help,
    /// Takes the item of this number.
    Pick(usize),
    /// The mouse is over the item of this number.
    Point(usize),
    /// A click on an arrow beside the item of this number.
    Turn(usize, i32),
    Choose(Choice),
    Hint,
    TakeBack,
    /// Makes a tentative choice final.
    Keep,
    Fairness,
    Chat,
    Story,
    Rules,
    Faster,
    Slower,
    Bell,
    GoOn,
    Rematch,
    Review,
    Replay,
    Resume,
    Watch,
    Invite,
    StartNow,
    WaitForMore,
    TurnAway,
    AddPlayer,
    SaveRules,
    Sit,
    ChangeGame,
    Colour,
    Away,
    Return,
    Resign,
    TakeSeat,
    Nudge,
    LetIn,
    Rename,
    Settings,
    Check,
    Standings,
    Practise,
    Search,
    Delete,
}

impl ScreenCommand {
    /// Whether a key that may be another than was meant can ask for this. A guess may only show
    /// something, and nothing but the very key leads out of a game.
    pub fn is_allowed(self, certainty: Certainty) -> bool {
        match self {
            Self::Up | Self::Down | Self::Hint | Self::Fairness | Self::Story | Self::Chat => true,
            Self::Review | Self::Replay | Self::Check | Self::Standings | Self::Settings => true,
            Self::Back | Self::Exit | Self::Resign | Self::Delete | Self::TurnAway => {
                certainty == Certainty::Sure
            }
            _ => certainty != Certainty::Guess,
        }
    }
}

pub const ENTER: &[KeyCode] = &[KeyCode::Enter, Char(' ')];
pub const ESCAPE: &[KeyCode] = &[KeyCode::Esc, Char('q')];
pub const UP: &[KeyCode] = &[KeyCode::Up, Char('k'), KeyCode::BackTab];
pub const DOWN: &[KeyCode] = &[KeyCode::Down, Char('j'), KeyCode::Tab];

struct Binding {
    keys: Vec<KeyCode>,
    command: ScreenCommand,
    label: String,
    hinted: bool,
    /// A key that is not on offer is not listed either, and pressing it says why.
    offered: bool,
}

/// One entry of the hints at the foot of the screen.
struct KeyHint {
    line: Line<'static>,
    command: ScreenCommand,
    /// A hint for several commands, such as up and down, can't be clicked.
    clickable: bool,
}

/// A screen's keys, the most useful first. Neighbours with one label are listed together.
#[derive(Default)]
pub struct Keys(Vec<Binding>);

impl Keys {
    pub fn on(mut self, keys: &[KeyCode], command: ScreenCommand, label: String) -> Self {
        self.0.push(Binding { keys: keys.to_vec(), command, label, hinted: true, offered: true });
        self
    }

    pub fn letter(self, letter: char, command: ScreenCommand, label: String) -> Self {
        self.on(&[Char(letter)], command, label)
    }

    /// Leaves the keys that were added last out of the hints. `?` still lists them.
    pub fn unhinted(mut self) -> Self {
        for binding in self.last_group() {
            binding.hinted = false;
        }
        self
    }

    /// Hides the keys that were added last, unless they are on offer.
    pub fn offered(mut self, offered: bool) -> Self {
        for binding in self.last_group() {
            binding.offered = offered;
        }
        self
    }

    fn last_group(&mut self) -> &mut [Binding] {
        self.0.chunk_by_mut(|a, b| a.label == b.label).next_back().unwrap_or_default()
    }

    pub fn when(self, condition: bool, add: impl FnOnce(Self) -> Self) -> Self {
        if condition { add(self) } else { self }
    }

    pub fn up_down(self, label: String) -> Self {
        self.on(UP, ScreenCommand::Up, label.clone()).on(DOWN, ScreenCommand::Down, label)
    }

    pub fn left_right(self, label: String) -> Self {
        self.on(&[KeyCode::Left], ScreenCommand::Left, label.clone()).on(
            &[KeyCode::Right],
            ScreenCommand::Right,
            label,
        )
    }

    pub fn pages(self, label: String) -> Self {
        self.on(&[KeyCode::PageUp], ScreenCommand::PageUp, label.clone())
            .on(&[KeyCode::PageDown], ScreenCommand::PageDown, label)
            .unhinted()
            .on(&[KeyCode::Home], ScreenCommand::First, say!("tui-key-first-last"))
            .on(&[KeyCode::End], ScreenCommand::Last, say!("tui-key-first-last"))
            .unhinted()
    }

    pub fn confirm(self, label: String) -> Self {
        self.on(ENTER, ScreenCommand::Confirm, label)
    }

    pub fn back(self, label: String) -> Self {
        self.on(ESCAPE, ScreenCommand::Back, label)
    }

    /// Adds the keys of every screen. While a field has the focus, no character is a shortcut.
    pub fn complete(self, typing: bool) -> Self {
        let mut all =
            self.on(&[Char('?'), KeyCode::F(1)], ScreenCommand::Help, say!("tui-key-keys"));
        for binding in &mut all.0 {
            let edits = |key: &KeyCode| matches!(key, Char(_) | KeyCode::Left | KeyCode::Right);
            binding.keys.retain(|key| !(typing && edits(key)));
        }
        all.0.retain(|binding| !binding.keys.is_empty());
        all
    }

    pub fn command(&self, key: KeyCode) -> Option<ScreenCommand> {
        self.0.iter().find(|binding| binding.keys.contains(&key)).map(|binding| binding.command)
    }

    /// The name of the first key for `command`.
    pub fn name(&self, command: ScreenCommand) -> Option<String> {
        self.0
            .iter()
            .find(|binding| binding.command == command && binding.offered)
            .map(|binding| name(binding.keys[0]))
    }

    fn groups(&self) -> impl Iterator<Item = &[Binding]> {
        self.0.chunk_by(|a, b| a.label == b.label).filter(|group| group[0].offered)
    }

    /// Every key, with what it does.
    pub fn list(&self) -> Vec<(String, String)> {
        let row = |group: &[Binding]| {
            // Each binding lists its keys in the same order: "↑ ↓, k j".
            let alternative = |at: usize| {
                let keys = group.iter().filter_map(|binding| binding.keys.get(at).copied());
                keys.map(name).collect::<Vec<_>>().join(" ")
            };
            let alternatives: Vec<_> =
                (0..3).map(alternative).filter(|keys| !keys.is_empty()).collect();
            (alternatives.join(", "), group[0].label.clone())
        };
        self.groups().map(row).collect()
    }

    /// Draws as many hints as fit. The way back and the way to the rest are always among them.
    pub fn draw_hints(&self, canvas: &mut Canvas, mut area: Rect) {
        let hint = |group: &[Binding]| {
            let keys: String = group.iter().map(|binding| name(binding.keys[0])).collect();
            let label = format!(" {}  ", group[0].label);
            let line = Line::from(vec![Span::styled(keys, KEY), Span::styled(label, MUTED)]);
            KeyHint { line, command: group[0].command, clickable: group.len() == 1 }
        };
        let hints = self.groups().filter(|group| group[0].hinted).map(hint);
        let (always, rest): (Vec<_>, Vec<_>) = hints
            .partition(|hint| matches!(hint.command, ScreenCommand::Back | ScreenCommand::Help));
        let reserved: usize = always.iter().map(|hint| hint.line.width()).sum();
        // The last hint's trailing spaces may fall off the edge.
        let mut room = usize::from(area.width + 2).saturating_sub(reserved);
        let fitting = rest.into_iter().filter(|hint| {
            let left = room.checked_sub(hint.line.width());
            room = left.unwrap_or(room);
            left.is_some()
        });
        for KeyHint { line, command, clickable } in fitting.chain(always) {
            let width = (line.width() as u16).min(area.width);
            canvas.line(Rect { width: width + 2, ..area }, line);
            if clickable {
                canvas.spot(Rect { width, ..area }, command);
            }
            area.x += width;
            area.width -= width;
        }
    }
}

fn name(key: KeyCode) -> String {
    match key {
        KeyCode::Up => "↑",
        KeyCode::Down => "↓",
        KeyCode::Left => "←",
        KeyCode::Right => "→",
        KeyCode::Enter => "Enter",
        KeyCode::BackTab => "Shift-Tab",
        KeyCode::PageUp => "PgUp",
        KeyCode::PageDown => "PgDn",
        other => return other.to_string(),
    }
    .to_owned()
}

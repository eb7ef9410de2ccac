//! What a screen is: what it hears, and what it may ask for.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use super::draw::{Canvas, Field};
use super::keys::{Keys, ScreenCommand};
use crate::base::phrase::{Argument, Phrase};
use crate::base::progress::Progress;
use crate::base::text::Name;
use crate::base::words::Language;
use crate::client::{Action, Notice, Refusal, TableFlow, Tempo};
use crate::game::{Game, RuleSets, Rules};
use crate::node::Plan;
use crate::store::Settings;
use crate::ui::language::say;
use crate::ui::{language, unnamed};
use crate::view::{
    Failure, Intent, Lesson, NearbyTable, Replay, Review, SavedGame, SeatView, Standings, Update,
};

pub trait Screen {
    /// The keys that work now. The hints at the foot and the list under `?` come from these too.
    fn keys(&self, context: &AppContext) -> Keys;

    /// Obeys a key or a click.
    fn act(&mut self, command: ScreenCommand, context: &mut AppContext);

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, context: &AppContext);

    fn kind(&self) -> ScreenKind {
        ScreenKind::Page
    }

    /// The text field in focus. It gets every key that types or edits, ahead of [`Self::keys`].
    fn field(&mut self) -> Option<&mut Field> {
        None
    }

    /// Text was pasted while no field had the focus.
    fn paste(&mut self, _text: &str, _context: &mut AppContext) {}

    /// The screen has come to the top, for the first time or again.
    fn shown(&mut self, _context: &mut AppContext) {}

    /// Every screen of the stack hears all news.
    fn hear(&mut self, _news: &News, _context: &mut AppContext) {}

    /// Some key or button was pressed. `command` is what it meant on the screen as it was drawn.
    fn pressed(&mut self, _command: Option<ScreenCommand>, _context: &mut AppContext) {}

    /// When the screen next changes by itself. While no screen has a deadline, the program sleeps.
    fn deadline(&self, _context: &AppContext) -> Option<Duration> {
        None
    }

    fn tick(&mut self, _context: &mut AppContext) {}

    /// What to say if the screen is closed now.
    fn parting_words(&self) -> Option<Notice> {
        None
    }
}

/// What the app does for a screen while it is there.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ScreenKind {
    Page,
    /// Where [`AppChange::Home`] leads.
    Home,
    /// It is drawn over the screen below.
    Dialog,
    /// The dialog that lists the keys.
    Keys,
    /// It leaves the mouse to the terminal, so that its text can be selected.
    Selectable,
    /// The node listens for tables while it shows.
    Browser,
    /// The session lasts as long as it is on the stack.
    Table,
    /// It gives way to what it waits for.
    Wait,
}

/// Ties news to the request that it answers, so that a late answer can't reach a later screen.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Ticket(u64);

/// What screens hear from outside.
pub enum News {
    Update(Ticket, Update),
    Nearby(Result<Vec<NearbyTable>, Failure>),
    /// `now` is in seconds since 1970.
    Saved {
        games: Result<Vec<Arc<SavedGame>>, Failure>,
        now: u64,
    },
    /// How far the work for a ticket has come, or with none that for the list of saved games.
    Progress(Option<Ticket>, Progress),
    Loaded(Ticket, Result<Loaded, Failure>),
    /// The saved sets of rules after a change, and what to say of it.
    RuleSets(Result<(RuleSets, Phrase), Failure>),
    /// These rules were not saved, because others have the name.
    SetNameTaken(Name, Rules),
    /// Something failed that play can do without, such as saving the settings.
    Trouble(Failure),
}

pub enum Loaded {
    Replay(Box<Replay>),
    Review(Review, Vec<SeatView>),
    /// What a check of the whole record found.
    Proof(Vec<Phrase>),
    Standings(Standings),
    Practice(Vec<Lesson>),
}

/// A game to look back on.
#[derive(Debug)]
pub enum Source {
    File(PathBuf),
    Checked(Box<Replay>),
}

/// What screens ask of the node.
#[derive(Debug)]
pub enum NodeRequest {
    Sit(Ticket, Plan),
    Send(Intent),
    /// Ends the session. An unfinished game is paused.
    Stand,
    Browse(bool),
    ListGames,
    Replay(Ticket, Source),
    Review(Ticket, Source),
    Check(Ticket, PathBuf),
    Standings(Ticket),
    Practise(Ticket),
    /// The answer to the lesson of this id.
    Practised {
        id: u32,
        is_right: bool,
    },
    /// Deletes the game with this handle, and lists the rest.
    Delete(String),
    /// Saves whatever differs from the settings of the last such request.
    Save(Box<Settings>),
    /// It is answered by [`News::SetNameTaken`] if other rules have the name.
    SaveRules(Name, Rules),
    ReplaceRules(Name, Rules),
    ForgetRules(Game, String),
}

/// Something to be done outside the app.
#[derive(Debug)]
#[allow(clippy::large_enum_variant, reason = "each is carried out at once")]
pub enum AppOutput {
    Node(NodeRequest),
    Bell,
    Copy(String),
    Redraw,
    Suspend,
}

/// A change to the stack of screens, or to what is around them.
pub enum AppChange {
    Open(Box<dyn Screen>),
    /// Closes the top screen. The program ends with the last one.
    Back,
    /// Closes the screen of this kind, and whatever is open over it.
    Close(ScreenKind),
    /// Back to the menu, or out of a program that began elsewhere.
    Home,
    Exit,
    /// Says why in a dialog, or on standard error if no screen is left.
    Fail(Failure),
    /// A line in place of the key hints, until the next key. The last stays in the terminal.
    Say(String),
    /// The same, for a moment.
    Flash(String),
    Do(AppOutput),
}

/// What every screen shares. A change to the settings is saved.
pub struct AppContext {
    pub settings: Settings,
    /// The player's language. The screens are in English if they can't draw it.
    pub language: Language,
    /// The system's languages, which with that one tell what keyboard layout is likely.
    pub locales: Vec<String>,
    /// The time since the program started.
    pub now: Duration,
    /// That of the latest session. Every intent goes through it.
    pub flow: TableFlow,
    pub changes: Vec<AppChange>,
    /// Whether a Ludo game that starts with no set-up has the rules of phone apps.
    pub as_in_apps: bool,
    chosen: Option<Name>,
    guessed: Name,
    tickets: u64,
}

impl AppContext {
    pub fn new(settings: Settings, name: Option<Name>, login: Option<&str>) -> Self {
        let chosen = name.or_else(|| settings.name.clone());
        Self {
            as_in_apps: settings.last.as_ref().is_some_and(|last| last.preset == "star"),
            settings,
            language: language::current(),
            locales: Vec::new(),
            now: Duration::ZERO,
            flow: TableFlow::default(),
            changes: Vec::new(),
            chosen,
            guessed: guess(login),
            tickets: 0,
        }
    }

    /// The player's name, or a guess at it that will do for a game on this machine.
    pub fn name(&self) -> &Name {
        self.chosen.as_ref().unwrap_or(&self.guessed)
    }

    pub fn has_name(&self) -> bool {
        self.chosen.is_some()
    }

    pub fn set_name(&mut self, name: Name) {
        self.settings.rename(name.clone());
        self.chosen = Some(name);
    }

    pub fn ticket(&mut self) -> Ticket {
        self.tickets += 1;
        Ticket(self.tickets)
    }

    pub fn push(&mut self, action: AppChange) {
        self.changes.push(action);
    }

    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.push(AppChange::Open(Box::new(screen)));
    }

    pub fn back(&mut self) {
        self.push(AppChange::Back);
    }

    pub fn say(&mut self, words: impl Argument) {
        self.push(AppChange::Say(say(words)));
    }

    pub fn flash(&mut self, words: impl Argument) {
        self.push(AppChange::Flash(say(words)));
    }

    pub fn request(&mut self, request: NodeRequest) {
        self.push(AppChange::Do(AppOutput::Node(request)));
    }

    pub fn tempo(&self) -> Tempo {
        Tempo(self.settings.pace.percent())
    }

    /// Returns whether the intent was sent. If it is refused, the player is told why.
    pub fn send(&mut self, intent: Intent) -> bool {
        let sent = self.flow.send(intent, self.now);
        let Some(intent) = self.unless_refused(sent).flatten() else { return false };
        self.request(NodeRequest::Send(intent));
        true
    }

    /// Returns whether it may be done now. If not, the player is told why.
    pub fn allows(&mut self, action: Action) -> bool {
        self.unless_refused(self.flow.check(action)).is_some()
    }

    pub fn unless_refused<T>(&mut self, result: Result<T, Refusal>) -> Option<T> {
        match result {
            Ok(value) => return Some(value),
            Err(Refusal::AlreadyDone) => {}
            Err(refusal) => self.flash(refusal),
        }
        None
    }
}

/// "Ann" for the login `ann.lee`.
fn guess(login: Option<&str>) -> Name {
    let word = login.and_then(|login| login.split(|c: char| !c.is_alphabetic()).next());
    let mut letters = word.filter(|&word| word != "root").unwrap_or_default().chars();
    let capital = letters.next().into_iter().flat_map(char::to_uppercase);
    Name::new(&capital.chain(letters).collect::<String>()).unwrap_or_else(|_| unnamed())
}

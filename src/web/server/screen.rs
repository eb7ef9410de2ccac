//! What `client` has decided, in the form and the words in which the page draws it.

use serde::Serialize;

use crate::base::limits::PAGE_DOZE;
use crate::base::phrase::{Argument, Phrase};
use crate::client::{
    self, Action, Beat, ChairKind, Cue, Dialog, DialogOption, Draft, Notice, TableFlow, Visit,
    WayOut,
};
use crate::game::{Choice, NamedRules};
use crate::store::{Pace, Settings};
use crate::view::{NearbyTable, RulesView, policy_text};

/// One tab's part in an update of the table.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TabUpdate {
    beats: Vec<Beat>,
    notices: Vec<NoticeView>,
    /// Whether to chime once the beats have been played.
    ring: bool,
    /// The most that the beats still to be played may take, now that this tab's clock runs.
    catch_up_millis: Option<u32>,
    offers: Vec<ActionView>,
    status: Option<Phrase>,
    /// The choice to make unasked.
    forced: Option<Choice>,
    /// The same, in a tab that rolls for its player.
    forced_or_roll: Option<Choice>,
    /// For each token that the prompt does not offer, why not.
    refusals: Vec<(Choice, Phrase)>,
    /// For each choice that it does, the milliseconds for taking it back, at the normal pace.
    moments: Vec<(Choice, u32)>,
    way_out: WayOut,
    leave: Option<Dialog>,
    resign: Option<Dialog>,
    /// There is none if only one person plays at this tab.
    away: Option<Dialog>,
    way_on: Option<DialogOption>,
    /// The places that any key or tap takes back.
    resting: Option<Vec<usize>>,
    /// In the lobby or the next game's: the players whose colours this tab chooses, by their places.
    colourable: Vec<usize>,
    /// And the parties that it may turn away.
    turnable: Vec<u32>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NoticeView {
    text: Phrase,
    is_failure: bool,
    /// What was said, if it is a line of chat.
    said: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ActionView {
    action: Action,
    label: Phrase,
}

impl TabUpdate {
    pub fn new(flow: &TableFlow, cues: Vec<Cue>) -> Self {
        let offer = |action: Action| ActionView { action, label: action.label(flow) };
        let stuck = flow.prompt().into_iter().flat_map(|prompt| &prompt.stuck);
        let choices =
            flow.prompt().into_iter().flat_map(|prompt| &prompt.offers).map(|offer| offer.choice);
        let refusal =
            |choice| Some((choice, flow.check(Action::Choose(choice)).err()?.to_phrase()));
        let mut screen = Self {
            beats: Vec::new(),
            notices: Vec::new(),
            ring: false,
            catch_up_millis: None,
            offers: flow.offers().into_iter().map(offer).collect(),
            status: flow.status().map(|status| status.to_phrase()),
            forced: flow.forced(),
            forced_or_roll: flow.forced_or_roll(),
            refusals: stuck.filter_map(|stuck| refusal(Choice::Move(stuck.token))).collect(),
            moments: choices.map(|choice| (choice, flow.moment_millis(choice))).collect(),
            way_out: flow.way_out(),
            leave: flow.leave_dialog(),
            resign: flow.resign_dialog(),
            away: flow.away_dialog(),
            way_on: flow.way_on(),
            resting: flow.resting_places(),
            colourable: if flow.is_offered(Action::Colour) {
                flow.colourable()
            } else {
                Vec::new()
            },
            turnable: flow.turnable().iter().filter_map(|player| player.party).collect(),
        };
        for cue in cues {
            match cue {
                Cue::Beat(beat) => screen.beats.push(beat),
                Cue::CatchUp(within) => screen.catch_up_millis = Some(within.as_millis() as u32),
                Cue::Ring => screen.ring = true,
                Cue::Notice(Notice::Chat(line)) if line.mine => {}
                Cue::Notice(notice) => screen.notices.push(NoticeView {
                    text: notice.to_phrase(),
                    is_failure: matches!(notice, Notice::Failed(_)),
                    said: match notice {
                        Notice::Chat(line) => Some(line.text),
                        _ => None,
                    },
                }),
            }
        }
        screen
    }
}

/// How the page times the beats, so that it keeps step with a terminal.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Timing {
    /// Each pace, and how long things take at it, in hundredths of their normal time.
    tempos: Vec<(Pace, u32)>,
    hurry_beats: usize,
    catch_up_beats: usize,
    forced_millis: u32,
    doze_millis: u32,
    /// What the setting for taking a choice back may be.
    take_back_seconds: Vec<u8>,
}

impl Timing {
    pub fn new() -> Self {
        Self {
            tempos: Pace::ALL.map(|pace| (pace, pace.percent())).into(),
            hurry_beats: client::HURRY_BEATS,
            catch_up_beats: client::CATCH_UP_BEATS,
            forced_millis: client::FORCED_MILLIS,
            doze_millis: PAGE_DOZE.as_millis() as u32,
            take_back_seconds: Settings::TAKE_BACK_SECONDS.into(),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DraftView {
    #[serde(flatten)]
    draft: Draft,
    rules: RulesView,
    /// Seconds for each choice.
    clock: Option<u32>,
    presets: Vec<NamedRules>,
    changed_rules: usize,
    suggestion: Option<Phrase>,
    can_add: Vec<ChairKind>,
    is_table: bool,
    /// By chair: what a person who types no name is called.
    default_names: Vec<Phrase>,
    /// Whether other computers take part, so that someone could drop out.
    is_shared: bool,
    policy: Vec<Phrase>,
}

/// What the person in this chair is called if they type no name.
pub fn default_name(at: usize) -> Phrase {
    phrase!("name-numbered", number = at + 1)
}

impl DraftView {
    pub fn new(draft: &Draft, is_at_open_table: bool) -> Self {
        let is_shared = draft.is_table() || (draft.is_change && is_at_open_table);
        let kinds = [ChairKind::Person, ChairKind::Guest, ChairKind::Open, ChairKind::Bot];
        Self {
            draft: draft.clone(),
            rules: RulesView::new(draft.rules),
            clock: draft.clock_seconds(),
            presets: draft.presets(),
            changed_rules: draft.changed_rules(),
            suggestion: draft.suggestion(),
            can_add: kinds.into_iter().filter(|&kind| draft.can_add(kind)).collect(),
            is_table: draft.is_table(),
            default_names: (0..draft.chairs.len()).map(default_name).collect(),
            is_shared,
            policy: policy_text(draft.absent, draft.clock, is_shared),
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NearbyView {
    #[serde(flatten)]
    table: NearbyTable,
    /// What picking it does. It can't be picked, if none.
    visit: Option<Visit>,
}

impl NearbyView {
    pub fn new(table: &NearbyTable) -> Self {
        Self { table: table.clone(), visit: Visit::to(table).ok() }
    }
}

//! What `client` has decided, in the form and the words in which the page draws it.

use serde::Serialize;

use crate::client::{self, Action, Beat, ChairKind, Cue, Draft, Notice, TableFlow, Visit, WayOut};
use crate::game::Choice;
use crate::store::Pace;
use crate::ui::tempo;
use crate::view::{NearbyTable, RulesView};

/// One tab's part in an update of the table.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableScreen {
    beats: Vec<Beat>,
    notices: Vec<NoticeView>,
    /// Whether to chime once the beats have been played.
    ring: bool,
    offers: Vec<ActionView>,
    status: Option<String>,
    /// The choice to make unasked.
    forced: Option<Choice>,
    /// The same, in a tab that rolls for its player.
    forced_or_roll: Option<Choice>,
    /// For each token that the prompt does not offer, why not.
    refusals: Vec<(Choice, String)>,
    way_out: WayOut,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct NoticeView {
    text: String,
    is_failure: bool,
    /// What was said, if it is a line of chat.
    said: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct ActionView {
    action: Action,
    label: String,
}

impl TableScreen {
    pub fn new(flow: &TableFlow, cues: Vec<Cue>) -> Self {
        let offer = |action: Action| ActionView {
            action,
            label: action.label(flow.view().game()).to_string(),
        };
        let stuck = flow.prompt().into_iter().flat_map(|prompt| &prompt.stuck);
        let refusal =
            |choice| Some((choice, flow.check(Action::Choose(choice)).err()?.to_string()));
        let mut screen = Self {
            beats: Vec::new(),
            notices: Vec::new(),
            ring: false,
            offers: flow.offers().into_iter().map(offer).collect(),
            status: flow.status().map(|status| status.to_string()),
            forced: flow.forced(),
            forced_or_roll: flow.forced_or_roll(),
            refusals: stuck.filter_map(|it| refusal(Choice::Move(it.token))).collect(),
            way_out: flow.way_out(),
        };
        for cue in cues {
            match cue {
                Cue::Beat(beat) => screen.beats.push(beat),
                Cue::Ring => screen.ring = true,
                Cue::Notice(Notice::Chat(line)) if line.mine => {}
                Cue::Notice(notice) => screen.notices.push(NoticeView {
                    text: notice.to_string(),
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
}

impl Timing {
    pub fn new() -> Self {
        Self {
            tempos: Pace::ALL.map(|pace| (pace, tempo(pace).0)).into(),
            hurry_beats: client::HURRY_BEATS,
            catch_up_beats: client::CATCH_UP_BEATS,
            forced_millis: client::FORCED_MILLIS,
        }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DraftView {
    #[serde(flatten)]
    draft: Draft,
    rules: RulesView,
    changed_rules: usize,
    can_add: Vec<ChairKind>,
    is_table: bool,
    /// By chair: what a person who types no name is called.
    default_names: Vec<String>,
}

impl DraftView {
    pub fn new(draft: &Draft) -> Self {
        let kinds = [ChairKind::Person, ChairKind::Guest, ChairKind::Open, ChairKind::Bot];
        Self {
            draft: draft.clone(),
            rules: RulesView::new(draft.rules),
            changed_rules: draft.changed_rules(),
            can_add: kinds.into_iter().filter(|&kind| draft.can_add(kind)).collect(),
            is_table: draft.is_table(),
            default_names: (0..draft.chairs.len()).map(Draft::default_name).collect(),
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

//! A table, put into the view's events and words.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::game::{Happening, Moment};
use crate::log::{Log, MemberId, Members, Next, Owner, Step};
use crate::table::{Memory, Table};
use crate::text;
use crate::view::{
    Contributor, ErrorCode, Event, EventKind, GameView, Hint, Prompt, RollCheck, Scene, Waiting,
};

/// A spectator that gets more steps than this at once is catching up, and need not see each.
const LIVE_MOMENTS: usize = 24;

/// What has been told of one game so far.
pub struct Presenter {
    record: PathBuf,
    resumed: bool,
    /// There is none until the order of play is drawn.
    scene: Option<Scene>,
    prompt: Option<Prompt>,
    check: Option<RollCheck>,
    /// It never changes, and costs more to put into words than all the rest of a view.
    trust: Vec<String>,
    overdue: Members,
    trouble: Option<(ErrorCode, String)>,
    ended: bool,
}

/// The game at its start, as the node of `me` sees it.
pub fn scene(log: &Log, record: &Path, me: Option<MemberId>) -> Option<Scene> {
    let (genesis, names) = (log.genesis(), log.genesis().names());
    let players = &genesis.terms().players;
    let mine = |at: usize| Some(players[at].owner) == me.map(Owner::Member);
    let seat = |&player: &u8| {
        let at = usize::from(player);
        let bot = if let Owner::Bot(level) = players[at].owner { Some(level) } else { None };
        (names[at].clone(), bot, mine(at).then(|| (0..at).filter(|&it| mine(it)).count()))
    };
    let seats = log.cursor().order()?.iter().map(seat).collect();
    Some(Scene::new(genesis.id().to_string(), record.to_owned(), genesis.terms().rules, seats))
}

impl Presenter {
    pub fn new(record: &Path, resumed: bool) -> Self {
        let (record, overdue) = (record.to_owned(), Members::NONE);
        Self {
            record,
            resumed,
            scene: None,
            prompt: None,
            check: None,
            trust: Vec::new(),
            overdue,
            trouble: None,
            ended: false,
        }
    }

    pub fn prompt(&self) -> Option<&Prompt> {
        self.prompt.as_ref()
    }

    /// Why this node can't play on, if it can't.
    pub fn trouble(&self) -> Option<&(ErrorCode, String)> {
        self.trouble.as_ref()
    }

    pub fn add_hint(&mut self) {
        if let (Some(prompt), Some(scene)) = (&mut self.prompt, &self.scene) {
            prompt.hint = Hint::new(scene.state(), scene.names());
        }
    }

    /// Tells what is new. `moments` are on disk. `asks` is whether a person makes the choices.
    pub fn tell(&mut self, table: &Table, moments: &[Moment], asks: bool, events: &mut Vec<Event>) {
        self.tell_moments(table, moments, events);
        let trouble = trouble(table);
        if trouble != self.trouble {
            events.extend(trouble.iter().map(|(code, message)| Event::error(*code, message)));
            self.trouble = trouble;
        }
        let (Some(scene), cursor) = (&self.scene, table.cursor()) else { return };
        if cursor.is_finished() && !std::mem::replace(&mut self.ended, true) {
            events.push(scene.end(cursor.head.to_string()));
        }
        // The head names the moment of the choice. 48 bits of it fit a JavaScript number.
        let id = (asks && table.is_asked()).then(|| u64::from_le_bytes(cursor.head.prefix()) >> 16);
        if id != self.prompt.as_ref().map(|prompt| prompt.id) {
            self.prompt = id.map(|id| scene.prompt(id));
            events.extend(self.prompt.iter().map(|prompt| {
                let choices = prompt.offers.iter().map(|offer| offer.choice).collect();
                Event::new(EventKind::Ask { seat: prompt.seat, choices }, &prompt.text)
            }));
        }
        let overdue = table.awaited().overdue;
        if std::mem::replace(&mut self.overdue, overdue) != overdue
            && let Some(waiting) = waiting(table).filter(|_| !overdue.is_empty())
        {
            events.push(Event::new(EventKind::Waiting { seats: waiting.seats }, waiting.text));
        }
    }

    fn tell_moments(&mut self, table: &Table, moments: &[Moment], events: &mut Vec<Event>) {
        let (log, first) = (table.log(), events.len());
        let from_the_start;
        let (moments, resumed) = match self.scene {
            Some(_) => (moments, false),
            None if matches!(table.memory(), Memory::Mending(_)) => return,
            None => {
                self.scene = scene(log, &self.record, table.member());
                self.trust = trust(log);
                events.extend(self.scene.iter().map(Scene::start));
                from_the_start = log.moments();
                (from_the_start.as_slice(), self.resumed)
            }
        };
        let Some(scene) = &mut self.scene else { return };
        events.extend(moments.iter().map(|moment| scene.tell(moment)));
        let past = resumed || (table.member().is_none() && moments.len() > LIVE_MOMENTS);
        events[first..].iter_mut().for_each(|event| event.past = past);

        let rolled = moments.iter().rev().find_map(|moment| match moment.happening {
            Happening::Rolled { number, dice, .. } => Some((number, dice)),
            _ => None,
        });
        if let Some((number, dice)) = rolled {
            self.check = Some(RollCheck::new(number, dice, contributors(table, number)));
        }
    }

    /// `wins` are by name.
    pub fn view(&self, table: &Table, wins: &BTreeMap<String, u32>) -> Option<GameView> {
        let scene = self.scene.as_ref()?;
        let mut view = scene.view();
        let away =
            if table.member().is_some() { table.others() - table.present() } else { Members::NONE };
        let away = table.cursor().seats_of(table.genesis(), away);
        for (number, seat) in view.seats.iter_mut().enumerate() {
            seat.present = !away.contains(&number);
            seat.wins = wins.get(&seat.name).copied().unwrap_or(0);
        }
        view.prompt.clone_from(&self.prompt);
        view.check.clone_from(&self.check);
        view.waiting = waiting(table);
        view.outcome = self.ended.then(|| scene.outcome());
        view.hints = table.genesis().terms().hints;
        view.spectating = table.member().is_none();
        view.dropped = table.is_dropped();
        view.trust.clone_from(&self.trust);
        Some(view)
    }

    pub fn winner(&self) -> Option<&String> {
        let scene = self.scene.as_ref().filter(|_| self.ended)?;
        scene.names().get(scene.state().winner()?)
    }
}

fn contributors(table: &Table, number: u32) -> Vec<Contributor> {
    let (log, genesis) = (table.log(), table.genesis());
    let links = log.since(number + 1).iter().find_map(|entry| match &entry.step {
        Step::Roll(links) => Some(links.as_slice()),
        _ => None,
    });
    let dropped = log.cursor_at(number + 2).map_or(Members::NONE, |after| after.dropped);
    let shares = (genesis.members() - dropped).iter().zip(links.unwrap_or_default());
    let contributor = |(member, link): (MemberId, &crate::dice::Link)| Contributor {
        name: text::list(&genesis.names_on(Members::one(member))),
        share: format!("{:.8}", link.0),
        mine: Some(member) == table.member(),
    };
    shares.map(contributor).collect()
}

fn waiting(table: &Table) -> Option<Waiting> {
    let (awaited, cursor) = (table.awaited(), table.cursor());
    let away =
        if table.member().is_some() { awaited.needed - table.present() } else { Members::NONE };
    let names = |members| text::list(&table.genesis().names_on(members));
    let (members, text) = match awaited.overdue {
        overdue if awaited.agreed => (
            overdue,
            format!("Waiting for the others to agree to go on without {}", names(overdue)),
        ),
        overdue if table.is_dropped() && overdue.is_empty() => return None,
        overdue if table.is_dropped() => {
            (overdue, "If that was unfair, you can finish your own copy of the game".to_owned())
        }
        overdue if !overdue.is_empty() => {
            (overdue, format!("No answer from {} for a while", names(overdue)))
        }
        _ if !away.is_empty() => (away, format!("Waiting for {} to come back", names(away))),
        _ if matches!(cursor.next, Next::Act(member) if awaited.needed == Members::one(member)) => {
            let player = usize::from(cursor.order()?[cursor.state.turn()]);
            let text = format!("Waiting for {} to choose", table.genesis().names()[player]);
            return Some(Waiting {
                seats: vec![cursor.state.turn()],
                text,
                can_go_on: false,
                agreed: false,
            });
        }
        // A link is on its way.
        _ => return None,
    };
    let (can_go_on, agreed) = (!awaited.overdue.is_empty() && !awaited.agreed, awaited.agreed);
    Some(Waiting { seats: cursor.seats_of(table.genesis(), members), text, can_go_on, agreed })
}

fn trouble(table: &Table) -> Option<(ErrorCode, String)> {
    if *table.memory() == Memory::Lost {
        let message = "This computer's record lacks part of what it has played, so it can't safely \
                       play on. Leave the game, and the others can finish it.";
        return Some((ErrorCode::BadRecord, message.to_owned()));
    }
    table.is_dropped().then(|| {
        let names = text::list(&table.genesis().names_on(table.others()));
        (
            ErrorCode::Dropped,
            format!("{names} went on without you. You can watch them, or start a new game."),
        )
    })
}

/// What the protocol does not protect at this table.
pub fn trust(log: &Log) -> Vec<String> {
    let genesis = log.genesis();
    let shared = genesis.members().iter().map(|member| genesis.names_on(Members::one(member)));
    let share = |names: Vec<String>| {
        format!("{} play through one computer, and trust it.", text::list(&names))
    };
    let mut lines: Vec<String> = shared.filter(|names| names.len() > 1).map(share).collect();
    if genesis.members().len() == 1 {
        lines.push("One computer holds every secret of this game, so its record proves legal play and not luck.".to_owned());
    }
    lines
}

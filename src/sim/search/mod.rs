//! An exhaustive search of the membership protocol, on the real [`crate::table::Table`].
//!
//! The game has its order drawn, and ends after one roll. At any moment any node may hear another, in
//! whole or in part, and all else that is sent is lost. Within a budget of faults a player may also go
//! on, resign, say goodbye, pause, leave or restart, and a node's answers may be delayed. A cheat
//! ignores every rule of soundness, and may run as two nodes with one key.
//!
//! Every state is checked for G12, every step for G13, and from every state the game must be brought
//! to its end once the faults stop.

mod nodes;

use std::collections::{HashSet, VecDeque};

use self::nodes::{NodeId, Nodes, Part, Step};
use super::room::{Room, Setting};
use crate::log::memo::Memo;
use crate::log::{Absent, Cause, Cursor, Journal, Log, Mark, MemberId, Members, Statement};
use crate::planted::{ACTIVE, Bug};
use crate::table::Return;

const MOST_NODES: usize = 4;
/// Steps in which a game must end once the faults have stopped. It takes a few dozen.
const WAY_ON_STEPS: usize = 1000;

#[derive(Debug, Clone, Copy)]
struct Bounds {
    members: usize,
    faults: u8,
    kinds: &'static [Step],
    parts: &'static [Part],
    /// Whether the delay of a running node's answers is a kind of fault too.
    delays: bool,
    absent: Absent,
    /// The seat of the cheat, if there is one.
    cheat: Option<usize>,
    /// What has happened before the search begins: each is a member, and what it did.
    opening: &'static [(usize, Deed)],
}

#[derive(Debug, Clone, Copy)]
enum Deed {
    Hears(usize),
    Does(Step),
}

const EVERY_FAULT: &[Step] =
    &[Step::GoOn, Step::Resign, Step::SayGoodbye, Step::Pause, Step::Leave, Step::Restart];
const EVERY_PART: &[Part] = &[Part::Whole, Part::AllButTheLog, Part::OnlyNotices];

impl Bounds {
    fn new(members: usize, faults: u8) -> Self {
        Self {
            members,
            faults,
            kinds: EVERY_FAULT,
            parts: EVERY_PART,
            delays: true,
            absent: Absent::StandIn,
            cheat: None,
            opening: &[],
        }
    }

    /// An answer arrives whole or not at all, and late only if its sender has closed since.
    fn coarse(self) -> Self {
        Self { parts: &[Part::Whole], delays: false, ..self }
    }

    fn only(self, kinds: &'static [Step]) -> Self {
        Self { kinds, ..self }
    }

    fn forfeit(self) -> Self {
        Self { absent: Absent::Forfeit, ..self }
    }

    fn with_cheat(self, seat: usize) -> Self {
        Self { cheat: Some(seat), ..self }
    }

    fn check(self) {
        if let Err(story) = Search::run(self, None) {
            panic!("{story}");
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct World {
    /// By member. The last may be the cheat's twin.
    nodes: [Option<NodeId>; MOST_NODES],
    /// An earlier state of some node, whose answers are still on their way.
    delayed: Option<NodeId>,
    faults: u8,
}

#[derive(Debug, Clone, Copy)]
enum Move {
    Step(usize, Step),
    Delay(usize),
    Twin(usize),
}

struct Search {
    bounds: Bounds,
    nodes: Nodes,
    /// Each world that has been reached, with its parent's place in this list and the move between.
    reached: Vec<(World, Option<(usize, Move)>)>,
    /// The nodes of worlds that are known to have a way on.
    live: HashSet<[Option<NodeId>; MOST_NODES]>,
}

impl Search {
    /// The number of states, or the first breach with the moves that lead to it.
    fn run(bounds: Bounds, rule: Option<Bug>) -> Result<usize, String> {
        let nodes = Nodes::new(rule);
        let mut search = Self { bounds, nodes, reached: Vec::new(), live: HashSet::new() };
        let outcome = Memo::default().during(|| search.explore(rule.is_none()));
        ACTIVE.set(None);
        let (states, steps) = (search.reached.len(), search.nodes.steps_run());
        let Bounds { members, faults, absent, cheat, .. } = bounds;
        println!(
            "{members} members, {faults} faults, {absent:?}, cheat {cheat:?}: {states} states, {steps} steps"
        );
        outcome.map(|()| states)
    }

    fn explore(&mut self, checks_ways_on: bool) -> Result<(), String> {
        let first = self.first_world();
        self.reached.push((first, None));
        let mut seen = HashSet::from([first]);
        let mut queue = VecDeque::from([0]);
        while let Some(at) = queue.pop_front() {
            let world = self.reached[at].0;
            self.check_results(&world).map_err(|why| self.story(at, why))?;
            if checks_ways_on {
                self.check_way_on(world).map_err(|why| self.story(at, why))?;
            }
            for (next, cost) in self.moves(&world) {
                let after = self.after(world, next).map_err(|why| self.story(at, why))?;
                let is_news = after != world;
                let after = World { faults: world.faults + cost, ..after };
                if is_news && seen.insert(after) {
                    queue.push_back(self.reached.len());
                    self.reached.push((after, Some((at, next))));
                }
            }
        }
        Ok(())
    }

    fn first_world(&mut self) -> World {
        let Bounds { members, absent, cheat, .. } = self.bounds;
        let room = Room::new(Setting { absent, max_rolls: 1, ..Setting::new(members, 100) });
        let cheat = cheat.map(|seat| usize::from(room.cursor(0).order().unwrap()[seat]));
        let node = |member: usize| {
            let journal: Journal = room.disks.get(member)?.clone();
            Some(self.nodes.start(journal, room.secrets[member].clone(), cheat == Some(member)))
        };
        let mut world = World { nodes: std::array::from_fn(node), delayed: None, faults: 0 };
        for &(member, deed) in self.bounds.opening {
            let step = match deed {
                Deed::Hears(other) => Step::Hear(world.nodes[other].unwrap(), Part::Whole),
                Deed::Does(step) => step,
            };
            world.nodes[member] = self.nodes.after(world.nodes[member].unwrap(), step).ok();
        }
        world
    }

    /// Every move that can come next, with the faults that it costs.
    fn moves(&self, world: &World) -> Vec<(Move, u8)> {
        let mut moves = Vec::new();
        for (at, id) in world.running() {
            let node = self.nodes.get(id);
            let table = &node.table;
            if table.cursor().is_finished() {
                continue;
            }
            let mut add = |step, cost| moves.push((Move::Step(at, step), cost));
            if node.is_closed && !table.has_left() {
                add(Step::Restart, 0);
            }
            if node.is_closed && !table.is_parting() {
                continue;
            }
            let sources = world.running().map(|(_, id)| id).chain(world.delayed);
            for other in sources.filter(|&other| self.name(other) != table.member()) {
                self.bounds.parts.iter().for_each(|&part| add(Step::Hear(other, part), 0));
            }
            add(Step::Expire, 0);
            if node.is_closed {
                continue;
            }
            add(Step::Roll, 0);
            if table.returning() == Some(Return::Held) {
                add(Step::TakeSeat, 0);
            }
            for &step in self.bounds.kinds {
                // One vote is one fault, however many join in it.
                let joins = step == Step::GoOn
                    && node.open_vote.is_some_and(|stay| stay < world.faults.into());
                add(step, u8::from(!joins));
                if step == Step::GoOn {
                    add(Step::GoOnWithoutThinker, u8::from(!joins));
                }
            }
            if self.bounds.delays {
                moves.push((Move::Delay(at), 1));
            }
            if node.is_cheat && world.nodes[self.bounds.members].is_none() {
                moves.push((Move::Twin(at), 0));
            }
        }
        moves.retain(|(_, cost)| world.faults + cost <= self.bounds.faults);
        moves
    }

    fn after(&mut self, mut world: World, next: Move) -> Result<World, &'static str> {
        match next {
            Move::Delay(at) => world.delayed = world.nodes[at],
            Move::Twin(at) => world.nodes[self.bounds.members] = world.nodes[at],
            Move::Step(at, step) => {
                let before = world.nodes[at].unwrap();
                // What a node sent as it closed may arrive after it is back.
                if step == Step::Restart && self.nodes.get(before).is_closed {
                    world.delayed = Some(before);
                }
                world.nodes[at] = Some(self.nodes.after(before, step)?);
            }
        }
        Ok(world)
    }

    /// G12.
    fn check_results(&self, world: &World) -> Result<(), &'static str> {
        let nodes = || world.running().map(|(_, id)| self.nodes.get(id));
        let honest: Members =
            nodes().filter(|node| !node.is_cheat).map(|node| node.table.member()).collect();
        for one in nodes().filter(|node| node.result.is_some()) {
            for other in nodes().filter(|node| node.result > one.result) {
                let proved = proved_cheats(one.table.log(), other.table.log());
                if proved.is_empty() || !(proved & honest).is_empty() {
                    return Err("G12: two results count, and their records show no cheat");
                }
            }
        }
        Ok(())
    }

    /// Once the faults stop and the cheat has gone, the honest nodes must end the game. With a cheat
    /// they may vote, and may be too few, but then they must have been offered a side game.
    fn check_way_on(&mut self, mut world: World) -> Result<(), &'static str> {
        world.delayed = None;
        world.nodes = world.nodes.map(|id| id.filter(|&id| !self.nodes.get(id).is_cheat));
        let honest: Members = world.running().map(|(_, id)| self.name(id)).collect();
        let mut path = Vec::new();
        while !self.live.contains(&world.nodes) {
            path.push(world.nodes);
            if path.len() > WAY_ON_STEPS {
                return Err("the nodes go round in circles");
            }
            let Some(next) = self.heal(world)? else {
                let is_stuck = |(_, id): (usize, NodeId)| {
                    let table = &self.nodes.get(id).table;
                    let is_offered = self.bounds.cheat.is_some() && table.is_short_with(honest);
                    let is_onlooker = self.bounds.cheat.is_some() && !table.has_seat_in_play();
                    !(table.cursor().is_finished() || table.has_left() || is_offered || is_onlooker)
                };
                if world.running().any(is_stuck) {
                    world
                        .running()
                        .for_each(|(at, id)| println!("node {at} ends {}", self.describe(id)));
                    return Err("a node has no way on");
                }
                break;
            };
            world = next;
        }
        self.live.extend(path);
        Ok(())
    }

    /// The world after the first thing that willing players and a sound network would do.
    fn heal(&mut self, world: World) -> Result<Option<World>, &'static str> {
        let hearing = world.running().map(|(_, id)| Step::Hear(id, Part::Whole));
        let own = [Step::Restart, Step::TakeSeat, Step::Roll, Step::Expire];
        for step in hearing
            .chain(own)
            .chain(self.bounds.cheat.iter().flat_map(|_| [Step::GoOn, Step::GoOnWithoutThinker]))
        {
            for (at, id) in world.running() {
                let node = self.nodes.get(id);
                let is_apt = match step {
                    _ if node.is_closed && step != Step::Restart => false,
                    Step::Hear(other, _) => other != id,
                    Step::Restart => node.is_closed && !node.table.has_left(),
                    Step::TakeSeat => node.table.returning() == Some(Return::Held),
                    _ => true,
                };
                if is_apt && self.nodes.after(id, step)? != id {
                    let after = self.after(world, Move::Step(at, step))?;
                    return Ok(Some(World { delayed: None, ..after }));
                }
            }
        }
        Ok(None)
    }

    fn story(&self, mut at: usize, breach: &str) -> String {
        let mut lines = vec![breach.to_owned()];
        while let (world, Some((parent, last))) = self.reached[at] {
            let (node, what) = match last {
                Move::Step(node, Step::Hear(id, part)) => {
                    (node, format!("hears {} ({part:?})", self.name(id)))
                }
                Move::Step(node, step) => (node, format!("{step:?}")),
                Move::Delay(node) => (node, "is delayed".to_owned()),
                Move::Twin(node) => (node, "splits in two".to_owned()),
            };
            lines
                .push(format!("node {node} {what}: {}", self.describe(world.nodes[node].unwrap())));
            at = parent;
        }
        lines.reverse();
        lines.join("\n")
    }

    fn describe(&self, id: NodeId) -> String {
        let table = &self.nodes.get(id).table;
        let Cursor { latest, next, .. } = table.cursor();
        format!(
            "{:?}, {latest:?}, {next:?}, promised {:?}",
            table.standing(),
            table.status().promised
        )
    }

    fn name(&self, id: NodeId) -> MemberId {
        self.nodes.get(id).table.member()
    }
}

impl World {
    fn running(&self) -> impl Iterator<Item = (usize, NodeId)> + use<> {
        self.nodes.into_iter().enumerate().filter_map(|(at, id)| Some((at, id?)))
    }
}

/// The members against whom two records, side by side, are a proof.
fn proved_cheats(one: &Log, other: &Log) -> Members {
    let signed = |log: &Log| -> Vec<Statement> {
        let in_causes =
            log.since(0).iter().flat_map(|entry| &entry.causes).flat_map(|cause| match cause {
                Cause::Notice(notice) => vec![*notice],
                Cause::TwoStories(both) => both.to_vec(),
                _ => Vec::new(),
            });
        (0..log.cursor().round())
            .flat_map(|round| log.statements_of(round))
            .chain(in_causes)
            .collect()
    };
    let all = [signed(one), signed(other)].concat();
    let is_proved =
        |word: &Statement| all.iter().any(|also| one.genesis().contradiction(word, also));
    let storytellers: Members =
        all.iter().copied().filter(is_proved).map(|word| word.signer).collect();
    storytellers | backsliders(one, other) | backsliders(other, one)
}

/// Those who sealed a change in `sealed`, though they had signed on from a later checkpoint of `signed`
/// than the one that it is built on. They can't have done that after the seal, since promises only rise.
fn backsliders(signed: &Log, sealed: &Log) -> Members {
    let rounds = |log: &Log| {
        let bounds = |round| Some((log.cursor_at(round)?.latest, log.cursor_at(round + 1)?.latest));
        (1..log.cursor().round()).filter_map(bounds).collect::<Vec<(Mark, Mark)>>()
    };
    let signers = |log: &Log, round| -> Members {
        let shares =
            log.statements_of(round).into_iter().filter(|word| word.claim.share().is_some());
        shares.map(|word| word.signer).collect()
    };
    let mut proved = Members::NONE;
    for (held, reached) in rounds(signed) {
        for (base, change) in rounds(sealed) {
            if base.rank() < held.rank() && reached.attendance.is_before(change.attendance) {
                proved |= signers(signed, held.round) & signers(sealed, base.round);
            }
        }
    }
    proved
}

/// Member 2 has been away, and its return is sealed at itself alone. The other two then say goodbye,
/// if they may. It takes too many faults to get here for a search from the start.
const OPEN_SEALS: &[(usize, Deed)] = &[
    (2, Deed::Does(Step::SayGoodbye)),
    (1, Deed::Hears(2)),
    (0, Deed::Hears(1)),
    (1, Deed::Hears(0)),
    (0, Deed::Hears(1)),
    (2, Deed::Does(Step::Restart)),
    (2, Deed::Hears(1)),
    (1, Deed::Hears(2)),
    (0, Deed::Hears(1)),
    (1, Deed::Hears(0)),
    (2, Deed::Hears(1)),
    (1, Deed::Does(Step::SayGoodbye)),
    (0, Deed::Does(Step::SayGoodbye)),
    (2, Deed::Hears(1)),
    (2, Deed::Hears(0)),
];

#[test]
fn two_members_and_one_fault_make_one_result() {
    Bounds::new(2, 1).check();
    Bounds::new(2, 1).forfeit().check();
}

#[test]
#[ignore = "takes a minute, optimised"]
fn trial() {
    let text = std::env::var("FAIRROLL_SEARCH").unwrap();
    let parts: Vec<&str> = text.split(',').collect();
    let mut bounds = Bounds::new(parts[0].parse().unwrap(), parts[1].parse().unwrap());
    for part in &parts[2..] {
        bounds = match *part {
            "c" => bounds.coarse(),
            "o" => Bounds { opening: OPEN_SEALS, ..bounds },
            "f" => bounds.forfeit(),
            "v" => bounds.only(&[Step::GoOn]),
            "g" => bounds.only(&[Step::SayGoodbye]),
            "vg" => bounds.only(&[Step::GoOn, Step::SayGoodbye]),
            "vr" => bounds.only(&[Step::GoOn, Step::Restart]),
            seat => bounds.with_cheat(seat.parse().unwrap()),
        }
    }
    bounds.check();
}

#[test]
#[ignore = "takes a minute, optimised"]
fn each_weaker_rule_makes_a_breach() {
    let votes = Bounds::new(3, 1).coarse().only(&[Step::GoOn]);
    let goodbyes = Bounds::new(2, 2).coarse().only(&[Step::GoOn, Step::SayGoodbye]);
    let open_seals = Bounds { opening: OPEN_SEALS, faults: 2, ..votes };
    let weaker = [
        (Bug::EndNeedsNobody, votes, "G12"),
        (Bug::NoStayerNeeded, goodbyes, "G12"),
        (Bug::MajorityCountedAfter, goodbyes.forfeit(), "G12"),
        (Bug::GoodbyeOutlastsStay, goodbyes, "G12"),
        (
            Bug::MinorityMayBecomeTheGame,
            Bounds { faults: 2, ..votes }.only(&[Step::GoOn, Step::Leave]),
            "G12",
        ),
        (Bug::FollowsUnasked, votes, "G13"),
        (Bug::GoodbyeAfterOpenSeal, open_seals, "G12"),
    ];
    let missed = weaker.into_iter().filter(|&(rule, bounds, guarantee)| {
        let story = Search::run(bounds, Some(rule)).err().unwrap_or_default();
        println!("{rule:?}:\n{story}");
        !story.contains(guarantee)
    });
    assert_eq!(missed.map(|(rule, ..)| rule).collect::<Vec<_>>(), []);
}

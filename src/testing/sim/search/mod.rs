//! An exhaustive search of the membership protocol, on the real [`crate::protocol::table::Table`].
//!
//! The game has its order drawn, and ends after one roll. At any moment any node may hear another, in
//! whole or in part, and all else that is sent is lost. Within a budget of faults a player may also go
//! on, resign, say goodbye, pause, leave or restart, and a node's answers may be delayed. A cheat
//! ignores every rule of soundness, and may run as two nodes with one key.
//!
//! Every state is checked for G12, every step for G13, and from every state the game must be brought
//! to its end once the faults stop.

mod bounds;
mod nodes;
pub mod proofs;

use std::collections::HashSet;

use self::bounds::{Bounds, OpeningStep};
use self::nodes::{NodeId, NodeStep, Part, SearchNodes};
use self::proofs::proved_cheats;
use super::room::{Room, Setting};
use crate::base::limits::MAX_SEATS;
use crate::base::planted::{ACTIVE, Bug};
use crate::protocol::log::memo::Memo;
use crate::protocol::log::{Cursor, Journal, MemberId, Members};
use crate::protocol::table::Return;

const MOST_NODES: usize = MAX_SEATS;
/// Steps in which a game must end once the faults have stopped. It takes a few dozen.
const WAY_ON_STEPS: usize = 1000;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
struct SearchState {
    /// By member. The last may be the cheat's twin.
    nodes: [Option<NodeId>; MOST_NODES],
    /// An earlier state of some node, whose answers are still on their way.
    delayed: Option<NodeId>,
    faults: u8,
}

#[derive(Debug, Clone, Copy)]
enum Transition {
    NodeStep(usize, NodeStep),
    Delay(usize),
    Twin(usize),
}

struct Explorer {
    bounds: Bounds,
    nodes: SearchNodes,
    /// Each world that has been reached, with its parent's place in this list and the move between.
    reached: Vec<(SearchState, Option<(usize, Transition)>)>,
    /// How many of them have been checked, and their moves tried.
    done: usize,
    /// The nodes of worlds that are known to have a way on.
    live: HashSet<[Option<NodeId>; MOST_NODES]>,
}

impl Explorer {
    /// An error is the first breach, with the moves that lead to it.
    fn run(bounds: Bounds, rule: Option<Bug>) -> Result<(), String> {
        let nodes = SearchNodes::new(rule);
        let mut search = Self { bounds, nodes, reached: Vec::new(), done: 0, live: HashSet::new() };
        let outcome = Memo::default().during(|| search.explore(rule.is_none()));
        ACTIVE.set(None);
        let Bounds { members, faults, absent, cheat, .. } = bounds;
        let extent = match search.reached.get(search.done) {
            Some(_) => {
                format!("every story of under {} moves", search.path_to(search.done).count())
            }
            None => "every story".to_owned(),
        };
        let states = search.done;
        println!(
            "{members} members, {faults} faults, {absent:?}, cheat {cheat:?}: {states} states, {extent}"
        );
        outcome
    }

    fn explore(&mut self, checks_ways_on: bool) -> Result<(), String> {
        let first = self.first_world();
        self.reached.push((first, None));
        let mut seen = HashSet::from([first]);
        while self.done < self.reached.len().min(self.bounds.most_states) {
            let at = self.done;
            self.done += 1;
            let world = self.reached[at].0;
            self.check_results(&world).map_err(|why| self.story(at, why))?;
            if checks_ways_on {
                self.check_way_on(world).map_err(|why| self.story(at, why))?;
            }
            for (next, cost) in self.moves(&world) {
                let after = self.after(world, next).map_err(|why| self.story(at, why))?;
                let is_news = after != world;
                let after = SearchState { faults: world.faults + cost, ..after };
                if is_news && seen.insert(after) {
                    self.reached.push((after, Some((at, next))));
                }
            }
        }
        Ok(())
    }

    fn first_world(&mut self) -> SearchState {
        let Bounds { members, absent, cheat, .. } = self.bounds;
        let room = Room::new(Setting { absent, max_rolls: 1, ..Setting::new(members, 100) });
        let cheat = cheat.map(|seat| usize::from(room.cursor(0).order().unwrap()[seat]));
        let node = |member: usize| {
            let journal: Journal = room.disks.get(member)?.clone();
            Some(self.nodes.start(journal, room.secrets[member].clone(), cheat == Some(member)))
        };
        let mut world = SearchState { nodes: std::array::from_fn(node), delayed: None, faults: 0 };
        for &(member, deed) in self.bounds.opening {
            let step = match deed {
                OpeningStep::Hears(other) => {
                    NodeStep::Hear(world.nodes[other].unwrap(), Part::Whole)
                }
                OpeningStep::Does(step) => step,
            };
            world.nodes[member] = self.nodes.after(world.nodes[member].unwrap(), step).ok();
        }
        world
    }

    /// Every move that can come next, with the faults that it costs.
    fn moves(&self, world: &SearchState) -> Vec<(Transition, u8)> {
        let mut moves = Vec::new();
        for (at, id) in world.running() {
            let node = self.nodes.get(id);
            let table = &node.table;
            if table.cursor().is_finished() {
                continue;
            }
            let mut add = |step, cost| moves.push((Transition::NodeStep(at, step), cost));
            if node.is_closed && !table.has_left() {
                add(NodeStep::Restart, 0);
            }
            if node.is_closed && !table.is_parting() {
                continue;
            }
            let sources = world.running().map(|(_, id)| id).chain(world.delayed);
            for other in sources.filter(|&other| self.name(other) != table.member()) {
                self.bounds.parts.iter().for_each(|&part| add(NodeStep::Hear(other, part), 0));
            }
            add(NodeStep::Expire, 0);
            if node.is_closed {
                continue;
            }
            add(NodeStep::Roll, 0);
            if table.returning() == Some(Return::Held) {
                add(NodeStep::TakeSeat, 0);
            }
            for &step in self.bounds.kinds {
                // One vote is one fault, however many join in it.
                let joins = step == NodeStep::GoOn
                    && node.open_vote.is_some_and(|stay| stay < world.faults.into());
                add(step, u8::from(!joins));
                if step == NodeStep::GoOn {
                    add(NodeStep::GoOnWithoutThinker, u8::from(!joins));
                }
            }
            if self.bounds.delays {
                moves.push((Transition::Delay(at), 1));
            }
            if node.is_cheat && self.bounds.twins && world.nodes[self.bounds.members].is_none() {
                moves.push((Transition::Twin(at), 0));
            }
        }
        moves.retain(|(_, cost)| world.faults + cost <= self.bounds.faults);
        moves
    }

    fn after(
        &mut self,
        mut world: SearchState,
        next: Transition,
    ) -> Result<SearchState, &'static str> {
        match next {
            Transition::Delay(at) => world.delayed = world.nodes[at],
            Transition::Twin(at) => world.nodes[self.bounds.members] = world.nodes[at],
            Transition::NodeStep(at, step) => {
                let before = world.nodes[at].unwrap();
                // What a node sent as it closed may arrive after it is back.
                if step == NodeStep::Restart && self.nodes.get(before).is_closed {
                    world.delayed = Some(before);
                }
                world.nodes[at] = Some(self.nodes.after(before, step)?);
            }
        }
        Ok(world)
    }

    /// G12.
    fn check_results(&self, world: &SearchState) -> Result<(), &'static str> {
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
    fn check_way_on(&mut self, mut world: SearchState) -> Result<(), &'static str> {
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
    fn heal(&mut self, world: SearchState) -> Result<Option<SearchState>, &'static str> {
        let hearing = world.running().map(|(_, id)| NodeStep::Hear(id, Part::Whole));
        let own = [NodeStep::Restart, NodeStep::TakeSeat, NodeStep::Roll, NodeStep::Expire];
        for step in hearing.chain(own).chain(
            self.bounds.cheat.iter().flat_map(|_| [NodeStep::GoOn, NodeStep::GoOnWithoutThinker]),
        ) {
            for (at, id) in world.running() {
                let node = self.nodes.get(id);
                let is_apt = match step {
                    _ if node.is_closed && step != NodeStep::Restart => false,
                    NodeStep::Hear(other, _) => other != id,
                    NodeStep::Restart => node.is_closed && !node.table.has_left(),
                    NodeStep::TakeSeat => node.table.returning() == Some(Return::Held),
                    _ => true,
                };
                if is_apt && self.nodes.after(id, step)? != id {
                    let after = self.after(world, Transition::NodeStep(at, step))?;
                    return Ok(Some(SearchState { delayed: None, ..after }));
                }
            }
        }
        Ok(None)
    }

    /// The worlds from this one back to the first, each with the move that led to it.
    fn path_to(&self, mut at: usize) -> impl Iterator<Item = (SearchState, Transition)> {
        std::iter::from_fn(move || {
            let (world, came_by) = self.reached[at];
            let (parent, last) = came_by?;
            at = parent;
            Some((world, last))
        })
    }

    fn story(&self, at: usize, breach: &str) -> String {
        let mut lines = vec![breach.to_owned()];
        for (world, last) in self.path_to(at) {
            let (node, what) = match last {
                Transition::NodeStep(node, NodeStep::Hear(id, part)) => {
                    (node, format!("hears {} ({part:?})", self.name(id)))
                }
                Transition::NodeStep(node, step) => (node, format!("{step:?}")),
                Transition::Delay(node) => (node, "is delayed".to_owned()),
                Transition::Twin(node) => (node, "splits in two".to_owned()),
            };
            lines
                .push(format!("node {node} {what}: {}", self.describe(world.nodes[node].unwrap())));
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

impl SearchState {
    fn running(&self) -> impl Iterator<Item = (usize, NodeId)> + use<> {
        self.nodes.into_iter().enumerate().filter_map(|(at, id)| Some((at, id?)))
    }
}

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

use self::nodes::{NodeId, Nodes, Step};
use super::room::{Room, Setting};
use crate::log::memo::Memo;
use crate::log::{Absent, Journal, Log, MemberId, Members, Statement};
use crate::planted::{ACTIVE, Bug};
use crate::table::Return;

const MOST_NODES: usize = 4;
/// Steps in which a game must end once the faults have stopped. It takes a few dozen.
const WAY_ON_STEPS: usize = 1000;

#[derive(Debug, Clone, Copy)]
struct Bounds {
    members: usize,
    faults: u8,
    absent: Absent,
    /// The seat of the cheat, if there is one.
    cheat: Option<usize>,
}

impl Bounds {
    fn honest(members: usize, faults: u8, absent: Absent) -> Self {
        Self { members, faults, absent, cheat: None }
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
        println!("{bounds:?}: {states} states, {steps} steps of a table");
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
        World { nodes: std::array::from_fn(node), delayed: None, faults: 0 }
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
            for other in world.running().map(|(_, id)| id).chain(world.delayed) {
                if self.nodes.get(other).table.member() != table.member() {
                    add(Step::Hear(other), 0);
                    add(Step::HearPartly(other), 0);
                }
            }
            add(Step::Expire, 0);
            if !table.has_left() {
                add(Step::Restart, u8::from(!node.is_closed));
            }
            if node.is_closed {
                continue;
            }
            add(Step::Roll, 0);
            if table.returning() == Some(Return::Held) {
                add(Step::TakeSeat, 0);
            }
            // One vote is one fault, however many join in it.
            let others_vote =
                table.voters_against(table.awaited().overdue) - Members::one(table.member());
            add(Step::GoOn, u8::from(others_vote.is_empty()));
            for step in [Step::Resign, Step::SayGoodbye, Step::Pause, Step::Leave] {
                add(step, 1);
            }
            moves.push((Move::Delay(at), 1));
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
        let mut path = Vec::new();
        while !self.live.contains(&world.nodes) {
            path.push(world.nodes);
            if path.len() > WAY_ON_STEPS {
                return Err("the nodes go round in circles");
            }
            let Some(next) = self.heal(world)? else {
                let is_stuck = |(_, id): (usize, NodeId)| {
                    let table = &self.nodes.get(id).table;
                    let is_offered = self.bounds.cheat.is_some() && table.awaited().is_short;
                    let is_onlooker = self.bounds.cheat.is_some() && !table.has_seat_in_play();
                    !(table.cursor().is_finished() || table.has_left() || is_offered || is_onlooker)
                };
                if world.running().any(is_stuck) {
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
        let hearing = world.running().map(|(_, id)| Step::Hear(id));
        let own = [Step::Restart, Step::TakeSeat, Step::Roll, Step::Expire];
        for step in hearing.chain(own).chain(self.bounds.cheat.map(|_| Step::GoOn)) {
            for (at, id) in world.running() {
                let node = self.nodes.get(id);
                let is_apt = match step {
                    Step::Hear(other) => other != id,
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
                Move::Step(node, Step::Hear(id)) => (node, format!("hears {}", self.name(id))),
                Move::Step(node, Step::HearPartly(id)) => {
                    (node, format!("partly hears {}", self.name(id)))
                }
                Move::Step(node, step) => (node, format!("{step:?}")),
                Move::Delay(node) => (node, "is delayed".to_owned()),
                Move::Twin(node) => (node, "splits in two".to_owned()),
            };
            let table = &self.nodes.get(world.nodes[node].unwrap()).table;
            let (cursor, promised) = (table.cursor(), table.status().promised);
            let (latest, next, standing) = (cursor.latest, cursor.next, table.standing());
            lines.push(format!(
                "node {node} {what}: {standing:?}, {latest:?}, {next:?}, promised {promised:?}"
            ));
            at = parent;
        }
        lines.reverse();
        lines.join("\n")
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
        (0..log.cursor().round()).flat_map(|round| log.statements_of(round)).collect()
    };
    let theirs = signed(other);
    let is_proved =
        |word: &Statement| theirs.iter().any(|also| one.genesis().contradiction(word, also));
    signed(one).into_iter().filter(is_proved).map(|word| word.signer).collect()
}

fn search_all(members: usize, faults: u8, cheat: Option<usize>) {
    for absent in [Absent::StandIn, Absent::Forfeit] {
        let outcome = Search::run(Bounds { members, faults, absent, cheat }, None);
        assert!(outcome.is_ok(), "{}", outcome.unwrap_err());
    }
}

#[test]
fn two_members_and_one_fault_make_one_result() {
    search_all(2, 1, None);
}

/// `FAIRROLL_SEARCH=3,2,0` searches three members with two faults and a cheat in seat 0 instead.
#[test]
#[ignore = "takes a minute, optimised"]
fn no_faults_within_the_bounds_make_two_results_or_leave_no_way_on() {
    if let Ok(bounds) = std::env::var("FAIRROLL_SEARCH") {
        let numbers: Vec<usize> = bounds.split(',').map(|number| number.parse().unwrap()).collect();
        return search_all(numbers[0], numbers[1] as u8, numbers.get(2).copied());
    }
    search_all(2, 3, None);
    search_all(3, 1, None);
    for seat in 0..2 {
        search_all(2, 2, Some(seat));
    }
}

#[test]
#[ignore = "takes a minute, optimised"]
fn each_weaker_rule_makes_a_breach() {
    let weaker = [
        (Bug::EndNeedsNobody, Bounds::honest(3, 1, Absent::StandIn), "G12"),
        (Bug::NoStayerNeeded, Bounds::honest(2, 2, Absent::StandIn), "G12"),
        (Bug::MajorityCountedAfter, Bounds::honest(2, 2, Absent::Forfeit), "G12"),
        (Bug::GoodbyeOutlastsStay, Bounds::honest(2, 2, Absent::StandIn), "G12"),
        (Bug::FollowsUnasked, Bounds::honest(3, 1, Absent::StandIn), "G13"),
        (Bug::GoodbyeAfterOpenSeal, Bounds::honest(2, 3, Absent::StandIn), "G12"),
        (Bug::MinorityMayBecomeTheGame, Bounds::honest(3, 2, Absent::StandIn), "G12"),
    ];
    let missed = weaker.into_iter().filter(|&(rule, bounds, guarantee)| {
        let story = Search::run(bounds, Some(rule)).err().unwrap_or_default();
        println!("{rule:?}:\n{story}");
        !story.contains(guarantee)
    });
    assert_eq!(missed.map(|(rule, ..)| rule).collect::<Vec<_>>(), []);
}

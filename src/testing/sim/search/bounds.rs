//! How far each search goes.

use super::Explorer;
use super::nodes::{NodeStep, Part};
use crate::base::planted::Bug;
use crate::protocol::log::Absent;

#[derive(Debug, Clone, Copy)]
pub struct Bounds {
    pub members: usize,
    pub faults: u8,
    pub kinds: &'static [NodeStep],
    pub parts: &'static [Part],
    /// Whether the delay of a running node's answers is a kind of fault too.
    pub delays: bool,
    pub absent: Absent,
    /// The seat of the cheat, if there is one.
    pub cheat: Option<usize>,
    /// Whether the cheat may run as two nodes.
    pub twins: bool,
    /// A search that reaches so many states stops there. It has covered every shorter story.
    pub most_states: usize,
    /// What has happened before the search begins: each is a member, and what it did.
    pub opening: &'static [(usize, OpeningStep)],
}

#[derive(Debug, Clone, Copy)]
pub enum OpeningStep {
    Hears(usize),
    Does(NodeStep),
}

const EVERY_FAULT: &[NodeStep] = &[
    NodeStep::GoOn,
    NodeStep::Resign,
    NodeStep::SayGoodbye,
    NodeStep::Pause,
    NodeStep::Leave,
    NodeStep::Restart,
];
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
            twins: true,
            most_states: usize::MAX,
            opening: &[],
        }
    }

    /// An answer arrives whole or not at all, and late only if its sender has closed since.
    fn coarse(self) -> Self {
        Self { parts: &[Part::Whole], delays: false, ..self }
    }

    fn only(self, kinds: &'static [NodeStep]) -> Self {
        Self { kinds, ..self }
    }

    fn forfeit(self) -> Self {
        Self { absent: Absent::Forfeit, ..self }
    }

    fn with_cheat(self, seat: usize) -> Self {
        Self { cheat: Some(seat), ..self }
    }

    fn up_to(self, most_states: usize) -> Self {
        Self { most_states, ..self }
    }

    fn check(self) {
        if let Err(story) = Explorer::run(self, None) {
            panic!("{story}");
        }
    }
}

/// Member 2 has been away, and its return is sealed at itself alone. The other two then say goodbye,
/// if they may. It takes too many faults to get here for a search from the start.
const OPEN_SEALS: &[(usize, OpeningStep)] = &[
    (2, OpeningStep::Does(NodeStep::SayGoodbye)),
    (1, OpeningStep::Hears(2)),
    (0, OpeningStep::Hears(1)),
    (1, OpeningStep::Hears(0)),
    (0, OpeningStep::Hears(1)),
    (2, OpeningStep::Does(NodeStep::Restart)),
    (2, OpeningStep::Hears(1)),
    (1, OpeningStep::Hears(2)),
    (0, OpeningStep::Hears(1)),
    (1, OpeningStep::Hears(0)),
    (2, OpeningStep::Hears(1)),
    (1, OpeningStep::Does(NodeStep::SayGoodbye)),
    (0, OpeningStep::Does(NodeStep::SayGoodbye)),
    (2, OpeningStep::Hears(1)),
    (2, OpeningStep::Hears(0)),
];

#[test]
fn two_members_and_one_fault_make_one_result() {
    Bounds::new(2, 1).check();
    Bounds::new(2, 1).forfeit().check();
}

#[test]
#[ignore = "takes a minute, optimised"]
fn no_few_faults_make_two_results_or_leave_no_way_on() {
    for table in [Bounds::new(2, 2), Bounds::new(2, 2).forfeit()] {
        table.check();
        (0..2).for_each(|seat| Bounds { faults: 1, ..table }.with_cheat(seat).check());
    }
    Bounds::new(3, 1).coarse().up_to(100_000).check();
    Bounds::new(3, 1).coarse().with_cheat(1).up_to(100_000).check();
}

#[test]
#[ignore = "takes a few seconds, optimised"]
fn each_weaker_rule_makes_a_breach() {
    let votes = Bounds::new(3, 1).coarse().only(&[NodeStep::GoOn]);
    let goodbyes = Bounds::new(2, 2).coarse().only(&[NodeStep::GoOn, NodeStep::SayGoodbye]);
    let open_seals = Bounds { opening: OPEN_SEALS, faults: 2, ..votes };
    let weaker = [
        (Bug::EndNeedsNobody, votes, "G12"),
        (Bug::NoStayerNeeded, goodbyes, "G12"),
        (Bug::MajorityCountedAfter, goodbyes.forfeit(), "G12"),
        (Bug::GoodbyeOutlastsStay, goodbyes, "G12"),
        (
            Bug::MinorityMayBecomeTheGame,
            Bounds { faults: 2, ..votes }.only(&[NodeStep::GoOn, NodeStep::Leave]),
            "G12",
        ),
        (Bug::FollowsUnasked, votes, "G13"),
        (Bug::GoodbyeAfterOpenSeal, open_seals, "G12"),
    ];
    let missed = weaker.into_iter().filter(|&(rule, bounds, guarantee)| {
        let story = Explorer::run(bounds, Some(rule)).err().unwrap_or_default();
        println!("{rule:?}:\n{story}");
        !story.contains(guarantee)
    });
    assert_eq!(missed.map(|(rule, ..)| rule).collect::<Vec<_>>(), []);
}

mod long {
    use super::*;

    #[test]
    #[ignore = "takes a minute, optimised"]
    fn two_members() {
        Bounds::new(2, 3).coarse().check();
        Bounds::new(2, 2).coarse().with_cheat(0).check();
        Bounds::new(2, 2).coarse().forfeit().with_cheat(1).check();
    }

    #[test]
    #[ignore = "takes minutes, optimised"]
    fn three_members() {
        Bounds::new(3, 1).coarse().check();
    }

    #[test]
    #[ignore = "takes minutes, optimised"]
    fn three_members_and_a_cheat() {
        Bounds { twins: false, ..Bounds::new(3, 1).coarse().forfeit().with_cheat(1) }.check();
    }

    #[test]
    #[ignore = "takes a minute, optimised"]
    fn the_shorter_stories_of_larger_tables() {
        Bounds::new(3, 2).coarse().with_cheat(0).up_to(500_000).check();
        Bounds::new(4, 1).coarse().up_to(500_000).check();
    }

    #[test]
    #[ignore = "takes a minute, optimised"]
    fn the_shortest_stories_of_five_and_six() {
        for members in [5, 6] {
            Bounds::new(members, 1).coarse().up_to(20_000).check();
        }
    }
}

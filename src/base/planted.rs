//! Bugs planted on purpose, to prove that the simulator would catch them.

/// Whether the simulator has switched this bug on. Outside `cargo test` it is the constant `false`.
#[cfg(not(test))]
macro_rules! planted {
    ($bug:ident) => {
        false
    };
}

#[cfg(test)]
macro_rules! planted {
    ($bug:ident) => {
        $crate::base::planted::Bug::$bug.is_active()
    };
}

#[cfg(test)]
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bug {
    RevealsBeforeAct,
    LinkReusedAfterCut,
    LinkNotChecked,
    DiceDependOnHead,
    AnySeatMayAct,
    HeadOmitsStep,
    CutIgnoresLaterRoll,
    RollsOnAfterPromise,
    AnyTwoStatementsAccuse,
    PromiseNotStored,
    OpenerNeverDropped,
    NothingPassedOn,
    WriteNotSynced,
    TornWriteNotRepaired,
    EarlySitForgotten,
    EarlierGamesForgotten,
    StartNeverGivenUp,
    ProofNotRebased,
    RematchTakesAnyKey,
    LinkReusedAfterReturn,
    GoodbyeRedraws,
    StaleGoodbyeTaken,
    ChangeForgetsActs,
    ReturnerNotServed,
    StandInNotMarked,
    CausesNotPassedOn,
    CallerNotChecked,
    EnvelopeTakenTwice,
    GapNotNoticed,
    TunnelKeysReused,
    LostTakenForBye,
    MinorityMayBecomeTheGame,
    /// No bug, but a cheat: it makes any change that it likes, and says goodbye when it likes.
    Lawless,
    AnyChangeIsValid,
    NoStayerNeeded,
    MajorityCountedAfter,
    EndNeedsNobody,
    EndNeedsEveryDealer,
    GoodbyeAfterOpenSeal,
    GoodbyeAfterResult,
    GoodbyeOutlastsStay,
    GoodbyeHoldsAnywhere,
    FollowsUnasked,
    OneVoteCarries,
    WaitIgnored,
    DiceFollowRounds,
    GoodbyeLinkUnused,
    SoleDealerPicksStay,
    ChangeRestartsWait,
}

#[cfg(test)]
impl Bug {
    pub fn is_active(self) -> bool {
        ACTIVE.get().is_some_and(|active| active == self || active.brings().contains(&self))
    }

    /// The bugs that come with this one. A rule that lets a minority cut must let it vote, too.
    fn brings(self) -> &'static [Self] {
        match self {
            Self::Lawless => &[
                Self::AnyChangeIsValid,
                Self::OneVoteCarries,
                Self::GoodbyeAfterOpenSeal,
                Self::GoodbyeAfterResult,
            ],
            Self::MajorityCountedAfter
            | Self::GoodbyeOutlastsStay
            | Self::MinorityMayBecomeTheGame => &[Self::OneVoteCarries],
            _ => &[],
        }
    }
}

#[cfg(test)]
thread_local! {
    pub static ACTIVE: std::cell::Cell<Option<Bug>> = const { std::cell::Cell::new(None) };
}

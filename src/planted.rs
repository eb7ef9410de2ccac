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
        $crate::planted::ACTIVE.get() == Some($crate::planted::Bug::$bug)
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
    EnvelopeNotChecked,
    EnvelopeTakenTwice,
    GapNotNoticed,
    OldHelloTaken,
    LostTakenForBye,
    AnyChangeIsValid,
    NoStayerNeeded,
    MajorityCountedAfter,
    EndNeedsNobody,
    EndNeedsEveryDealer,
    GoodbyeAfterOpenSeal,
    GoodbyeAfterResult,
    GoodbyeOutlastsStay,
    GoodbyeHoldsAnywhere,
    FollowsAnEarlierAttendance,
    FollowsUnasked,
    OneVoteCarries,
    WaitIgnored,
    PromisesNotKept,
    DiceFollowRounds,
    GoodbyeLinkUnused,
    SoleDealerPicksStay,
    ChangeRestartsWait,
}

#[cfg(test)]
thread_local! {
    pub static ACTIVE: std::cell::Cell<Option<Bug>> = const { std::cell::Cell::new(None) };
}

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
    OnlyAllOthersDrop,
    EarlierGamesForgotten,
    DroppedPlayerNotShown,
    StartNeverGivenUp,
    ProofNotRebased,
    SpectatorTakesAnyCut,
    RematchTakesAnyKey,
    LinkReusedAfterReturn,
    GoodbyeRedraws,
    StaleGoodbyeTaken,
    ChangeForgetsActs,
    ReturnerNotServed,
    ReturnsWithoutTheLastDealer,
    StandInNotMarked,
    CausesNotPassedOn,
    EnvelopeNotChecked,
    EnvelopeTakenTwice,
    GapNotNoticed,
    OldHelloTaken,
    LostTakenForBye,
}

#[cfg(test)]
thread_local! {
    pub static ACTIVE: std::cell::Cell<Option<Bug>> = const { std::cell::Cell::new(None) };
}

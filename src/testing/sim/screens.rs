//! Checks what each player's screen says, against what is true of the table.

use std::time::Duration;

use super::setup::GRACE;
use super::verdict::{Verdict, require};
use super::world::Simulation;
use crate::base::limits::{EARLIER_GAMES, FREE_RETURNS, IDLE_TIMEOUT, LONG_WAIT_GRACES};
use crate::protocol::log::{Log, MemberId, Members, Next};
use crate::view::{GameView, Picture, View, Waiting};

/// After this long, dead connections have been replaced and timers from the storm have run out.
const SETTLING: Duration = IDLE_TIMEOUT.saturating_add(GRACE);
/// A player may think for a long wait, and then the roll that they ask for may be held up.
const LONGEST_STALL: Duration = GRACE.saturating_mul(LONG_WAIT_GRACES + 3);
/// How long two nodes that hold different logs may take to find that out, and to mend it.
const REUNION: Duration = GRACE.saturating_mul(3);

/// An honest member, with the game on its screen.
#[derive(Clone, Copy)]
struct Seated<'a> {
    at: usize,
    member: MemberId,
    /// As it is on the member's disk.
    log: &'a Log,
}

impl Simulation<'_> {
    pub fn judge_screen(&mut self, at: usize, view: &View) -> Verdict {
        if !self.computers[at].is_honest {
            return Ok(());
        }
        self.judge_stall(at, view)?;
        let (Some(game), Some(seated)) = (view.game(), self.seated(at)) else { return Ok(()) };
        if game.outcome.is_some() || !self.has_settled(at, GRACE - GRACE / 5) {
            return Ok(());
        }
        if let Some(waiting) = game.waiting.as_ref().filter(|waiting| waiting.can_go_on) {
            self.judge_overdue(seated, waiting)?;
            self.judge_side_offer(seated, waiting)?;
        }
        self.judge_result_told(seated)?;
        self.judge_reunion(seated, game)
    }

    /// G16.
    fn judge_stall(&mut self, at: usize, view: &View) -> Verdict {
        let is_seated = self.seated(at).is_some();
        let witness = &mut self.witnesses[at];
        let waiting = view.game().and_then(|game| game.waiting.as_ref());
        if waiting.is_some_and(|waiting| waiting.offers_seat) {
            witness.asked_at = self.now;
        }
        let Some(game) = view.game().filter(|game| is_seated && has_turns_to_come(game)) else {
            witness.moved_at = self.now;
            return Ok(());
        };
        let is_away = game.seats.iter().any(|seat| seat.away && seat.local.is_some());
        let has_way_on = game.prompt.is_some()
            || (game.deserted && is_away)
            || view.notice.is_some()
            || waiting
                .is_some_and(|waiting| waiting.can_go_on || waiting.agreed || waiting.offers_seat);
        if has_way_on {
            witness.moved_at = self.now;
        }
        let process = self.computers[at].process.as_ref().unwrap();
        require!(
            NeverStalled,
            self.now < witness.moved_at.max(process.awake_since) + LONGEST_STALL,
            "{at} is offered no way on: {waiting:?}"
        );
        Ok(())
    }

    /// G9: nobody is asked to go on without an honest member that is in reach.
    fn judge_overdue(&self, seated: Seated, waiting: &Waiting) -> Verdict {
        let framed = owners(seated.log, waiting) & self.company(seated, GRACE);
        let at = seated.at;
        require!(
            NotFramed,
            framed.is_empty(),
            "{at} calls the honest {framed:?} late: {waiting:?}"
        );
        Ok(())
    }

    /// G14: the game goes on and counts, if most are here or if those who are not chose to go.
    fn judge_side_offer(&self, seated: Seated, waiting: &Waiting) -> Verdict {
        if waiting.counts || seated.log.genesis().terms().is_side_game() {
            return Ok(());
        }
        let genesis = seated.log.genesis();
        let latest = seated.log.cursor().latest;
        let attendance = latest.attendance;
        let oracle = &self.oracles[&genesis.id()];
        let company = self.company(seated, REUNION) | Members::one(seated.member);
        let here = company & genesis.dealers(attendance);
        let electorate = genesis.members() - attendance.out();
        let missing = genesis.dealers(attendance) - here;
        let have_quit = !missing.is_empty() && missing.is_subset(oracle.quitters(seated.member));
        // If all who are here have said goodbye, another may have played on with their word.
        let stayers = here.filter(|member| {
            oracle.journal(member).promised().of(member) == latest.attendance.of(member)
        });
        let is_enough = match seated.log.cursor().next {
            Next::End => 2 * stayers.len() >= electorate.len(),
            _ => !stayers.is_empty() && (2 * here.len() > electorate.len() || have_quit),
        };
        require!(
            NoWayOut,
            here.is_empty() || !is_enough,
            "{} is offered only a side game, with {here:?} here: {waiting:?}",
            seated.at
        );
        Ok(())
    }

    /// G8, and what a player is owed: one whom the table has gone on without is soon back at it, or
    /// is asked or told something.
    fn judge_reunion(&self, seated: Seated, game: &GameView) -> Verdict {
        let Seated { at, member, log } = seated;
        let genesis = log.genesis();
        let oracle = &self.oracles[&log.genesis().id()];
        let company = self.company(seated, REUNION);
        for other in (company - Members::one(member)).iter() {
            let theirs = oracle.log(other);
            let is_apart = theirs.cursor().latest.rank() > log.cursor().latest.rank()
                && oracle.stored_at(member) + REUNION < self.now
                && theirs.cursor().round() > log.cursor().round() + 1;
            require!(
                Told,
                !is_apart || (game.waiting.is_some() && oracle.honest() != genesis.members()),
                "{at} is not told that member {other} went on"
            );
            let attendance = theirs.cursor().attendance;
            let is_owed = attendance.of(other).is_dealing()
                && !attendance.of(member).is_dealing()
                && !attendance.out().contains(member)
                && genesis.dealers(attendance).is_subset(company)
                && theirs.silences(member) <= FREE_RETURNS
                && !matches!(theirs.cursor().next, Next::End | Next::Nothing)
                && oracle.can_return(member)
                && has_turns_to_come(game);
            require!(FreeToGo, !is_owed, "{at} is not let back: {:?}", game.waiting);
        }
        Ok(())
    }

    /// One who lacks the result gets it from a member that has gone on to a later game.
    fn judge_result_told(&self, seated: Seated) -> Verdict {
        let Seated { at, log, .. } = seated;
        let genesis = log.genesis();
        let oracle = &self.oracles[&log.genesis().id()];
        if oracle.honest() != genesis.members() || self.company(seated, GRACE).is_empty() {
            return Ok(());
        }
        for member in genesis.members().filter(|member| oracle.log(member).counts()).iter() {
            let Some(other) = self.runner_of(genesis.key(member)) else { continue };
            let computer = &self.computers[other];
            let ended_at = oracle.stored_at(member);
            let mut latest = computer.games.iter().rev().take(EARLIER_GAMES);
            let has_it_open = computer.process.as_ref().unwrap().awake_since <= ended_at
                && latest.any(|copy| copy.genesis.id() == genesis.id())
                && computer.games.iter().all(|copy| !copy.genesis.terms().is_side_game());
            let has_had_time =
                ended_at + GRACE <= self.now && self.connected_for(at, other) >= Some(GRACE);
            require!(
                Told,
                !(has_it_open && has_had_time),
                "{at} is not told the result by {other}"
            );
        }
        Ok(())
    }

    /// The member on a computer, unless its player has been told that it can sign nothing.
    fn seated(&self, at: usize) -> Option<Seated<'_>> {
        let computer = self.computers.get(at).filter(|computer| computer.is_honest)?;
        let copy = computer.copy(computer.process.as_ref()?.shown.as_ref()?)?;
        let member = copy.secrets.as_ref()?.member;
        let oracle = &self.oracles[&copy.genesis.id()];
        oracle.can_sign(member).then(|| Seated { at, member, log: oracle.log(member) })
    }

    /// The honest members that have had one game on their screens, with no question for their
    /// players, and have been in reach through each other for `time`.
    fn company(&self, first: Seated, time: Duration) -> Members {
        let id = first.log.genesis().id();
        let is_ready = |seated: &Seated| {
            seated.log.genesis().id() == id
                && self.has_settled(seated.at, time)
                && self.witnesses[seated.at].asked_at + time <= self.now
        };
        if !is_ready(&first) {
            return Members::NONE;
        }
        let all = (0..self.computers.len()).filter_map(|at| self.seated(at));
        let mut others: Vec<Seated> = all.filter(is_ready).collect();
        let mut reached = vec![first];
        while let Some(next) = others.iter().position(|other| {
            reached.iter().any(|near| self.connected_for(near.at, other.at) >= Some(time))
        }) {
            reached.push(others.swap_remove(next));
        }
        reached.iter().map(|seated| seated.member).collect()
    }

    /// Whether a computer has run undisturbed since the faults healed, for at least `time`.
    pub fn has_settled(&self, at: usize, time: Duration) -> bool {
        let settling = if self.weather.has_struck { SETTLING } else { Duration::ZERO };
        let process = self.computers[at].process.as_ref();
        process.is_some_and(|process| !process.is_asleep && self.now >= process.awake_since + time)
            && self.weather.healed_at.is_some_and(|healed| self.now >= healed + settling)
    }
}

/// Whether a player on this screen is still in the game.
pub fn has_turns_to_come(game: &GameView) -> bool {
    let Picture { out, places, .. } = &game.picture;
    let is_playing = |seat| !out.contains(&seat) && !places.contains(&seat);
    let mut seats = game.seats.iter().enumerate();
    game.picture.turn.is_some() && seats.any(|(at, seat)| seat.local.is_some() && is_playing(at))
}

/// The members whose seats are waited for.
fn owners(log: &Log, waiting: &Waiting) -> Members {
    log.genesis().members().filter(|member| {
        let seats = log.cursor().seats_of(log.genesis(), Members::one(member));
        seats.iter().any(|seat| waiting.seats.contains(seat))
    })
}

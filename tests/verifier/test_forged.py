"""Both verifiers against records of version 3 that no honest table would write."""

from dataclasses import replace
from typing import Any

from attendance import LEFT, OUT, Attendance, Place
from encoding import number
from entries import Given, Kind
from games import HOLD, MOVE, ROLL
from harness import ForgeryCase
from record import verify
from scribe import TO_CHOOSE, TO_THROW, UNDO, Scribe, counts, many, origin
from statements import (
    Act,
    Back,
    Checkpoint,
    Claim,
    End,
    Goodbye,
    Leave,
    LeaveAt,
    Link,
    Mark,
    Parting,
    PromiseWith,
    Resign,
    Seal,
    Vote,
)

NOBODY = counts()
ONE, OTHER = bytes([1]) * 32, bytes([2]) * 32


def two() -> Scribe:
    return Scribe(members=2, owners=(0, 1))


def four(**terms: Any) -> Scribe:
    return Scribe(members=4, owners=(0, 1, 2, 3), **terms)


class Soundness(ForgeryCase):
    def test_a_cut_needs_more_than_half(self) -> None:
        table = two().play(TO_CHOOSE)
        table.change(counts(0, 2), table.votes(1, 0))
        self.assert_refused(table, "not sound")

        table = four().play(TO_CHOOSE)
        table.change(counts(0, 0, 2, 2), table.votes(2, 0, 1, 3), table.votes(3, 0, 1, 2))
        self.assert_refused(table, "not sound")
        table.change(counts(0, 0, 0, 2), table.votes(3, 0, 1, 2))
        self.assert_valid(table.play(3))

    def test_the_absent_are_still_counted_and_the_gone_are_not(self) -> None:
        for parting, count in ((Parting.WAIT, 1), (Parting.FOR_GOOD, LEFT)):
            table = four(forfeit=True).play(TO_CHOOSE)
            table.part(3, parting)
            table.change(counts(0, 0, 2, count), table.votes(2, 0, 1))
            if parting == Parting.WAIT:
                self.assert_refused(table, "not sound")
            else:
                self.assert_valid(table.play(1))

    def test_a_board_neither_deals_nor_makes_a_majority(self) -> None:
        table = Scribe(owners=(1, 2)).play(TO_THROW + 1)
        self.assertEqual(list(verify(table.file).throws[0].shares), [1, 2])
        table.change(counts(OUT, 0, 2), table.votes(2, 0, 1))
        self.assert_refused(table, "not sound")

    def test_a_sole_dealer_cannot_return_to_pick_its_dice(self) -> None:
        table = two().play(TO_CHOOSE)
        table.part(1)
        table.change(counts(3, 1), table.notice(0, Back(1)))
        self.assert_refused(table, "not sound")

        table = Scribe(members=2, owners=(0, 1, None)).play(TO_CHOOSE)
        table.part(1, Parting.FOR_GOOD)
        index = table.at.index(0)
        table.change(counts(3, LEFT), table.notice(0, Back(1)))
        table.play(3)
        self.assertEqual(verify(table.file).throws[0].shares[0], index)
        self.assert_same_rolls(table.file)

    def test_dealers_that_all_said_goodbye_go_on_only_together(self) -> None:
        table = Scribe().play(TO_CHOOSE)
        table.part(2)
        back = table.notice(0, Back(1))
        table.change(counts(3, 1, 1), back, table.goodbye(1), given=[table.given(1)])
        self.assert_refused(table, "not sound")
        table.change(counts(3, 3, 1), back, table.notice(1, Back(1)))
        self.assert_valid(table.play(3))


class Goodbyes(ForgeryCase):
    def assert_covers_nothing(self, table: Scribe, goodbye: Goodbye, given: Given) -> None:
        after = table.at.attendance.join(Attendance.of(1, Place.AWAY, goodbye.stay))
        table.change(after, table.notice(1, goodbye), given=[given])
        self.assert_refused(table, "link")
        table.change(after, table.notice(1, goodbye))
        self.assert_refused(table, "not sound")

    def test_one_from_another_log_covers_nothing(self) -> None:
        table, rival = two().play(TO_CHOOSE), two().play(TO_CHOOSE)
        table.take(Kind.ACT)
        rival.take(Kind.MARKED_ACT)
        table.play(1)
        rival.play(1)
        self.assertEqual(table.given(1), rival.given(1))
        self.assert_covers_nothing(table, rival.parting(1), rival.given(1))
        table.part(1)
        self.assert_valid(table)

    def test_one_from_later_on_covers_nothing(self) -> None:
        later = two().play(TO_THROW + 1)
        self.assert_covers_nothing(two().play(TO_CHOOSE), later.parting(1), later.given(1))

    def test_one_with_a_false_link_covers_nothing(self) -> None:
        table = two().play(TO_CHOOSE)
        early = Given(1, 2, table.link(1, 2))
        self.assert_covers_nothing(table, replace(table.parting(1), link=early.link), early)

    def test_one_outlasts_the_waiting_roll_and_no_other(self) -> None:
        table = two().play(TO_CHOOSE + 4)
        self.assert_covers_nothing(table, table.parting(1, round=2), table.given(1, round=2))
        table.change(counts(0, 1), table.goodbye(1, round=3), given=[table.given(1, round=3)])
        self.assert_valid(table.play(3))

    def test_one_does_not_outlast_its_stay(self) -> None:
        table = two().play(TO_CHOOSE)
        old = table.goodbye(1)
        table.part(1)
        table.change(counts(0, 3), table.notice(1, Back(1)))
        table.play(1).change(counts(0, 5), old, table.votes(1, 0, stay=1))
        self.assert_refused(table, "not sound")

    def test_one_gives_its_link_and_changes_no_dice(self) -> None:
        table = Scribe().play(TO_THROW)
        away, goodbye, given = counts(0, 1), table.goodbye(1), table.given(1)
        for links, reason in (
            ([], "not those of the goodbyes"),
            ([Given(1, 2, table.link(1, 2))], "not those of the goodbyes"),
            ([Given(1, 4, table.link(1, 4))], "too far ahead"),
            ([replace(given, link=ONE)], "does not fit"),
            ([given, given], "parting member"),
            ([given, table.given(2)], "parting member"),
        ):
            table.change(away, goodbye, given=links)
            self.assert_refused(table, reason)
        table.part(1)
        table.play(5)
        throws, unbroken = verify(table.file).throws, verify(Scribe().play(8).file).throws
        self.assertEqual(
            [throw.dice for throw in throws[:2]], [throw.dice for throw in unbroken[:2]]
        )
        self.assertEqual([list(throw.shares) for throw in throws], [[0, 1, 2], [0, 1, 2], [0, 2]])
        self.assert_same_rolls(table.file)

    def test_a_cut_skips_a_link_and_a_return_skips_four(self) -> None:
        table = Scribe().play(TO_THROW)
        table.change(counts(0, 2), table.votes(1, 0, 2))
        table.play(2).change(counts(0, 3), table.notice(1, Back(1)))
        table.play(3)
        shares = [throw.shares for throw in verify(table.file).throws]
        self.assertEqual(shares, [{0: 3, 2: 3}, {0: 4, 1: 8, 2: 4}])
        self.assert_same_rolls(table.file)


class Results(ForgeryCase):
    def test_an_end_needs_half_of_the_members(self) -> None:
        for make, too_few, enough in (
            (two, (), (1,)),
            (Scribe, (2,), (0, 2)),
            (four, (0,), (1, 3)),
        ):
            table = make().play_until(Kind.END)
            table.end(*too_few)
            self.assert_refused(table, "too few have signed")
            table.end(*enough)
            self.assert_valid(table)
            self.assertTrue(verify(table.file).counts)
            table.write(UNDO)
            self.assert_refused(table, "never undone")

    def test_an_end_of_every_dealer_is_enough(self) -> None:
        table = Scribe().play(TO_CHOOSE)
        table.part(2)
        table.play_until(Kind.END).end(0)
        self.assert_refused(table, "too few have signed")
        table.part(1)
        table.end(0)
        self.assert_valid(table)

    def test_only_an_end_may_lack_a_signature(self) -> None:
        table = two().play(TO_CHOOSE)
        table.change(counts(resigned=1), table.notice(0, Resign(0)))
        signature = table.signature(1, Seal(table.at.now, table.at.head))
        table.write(number(0) + number(Kind.SEAL) + many([bytes(64), signature]) + many([]))
        self.assert_refused(table, "signature is wrong")

    def test_six_players_and_a_board_are_the_most(self) -> None:
        table = Scribe(members=7, owners=range(1, 7), colours=(5, None, 4, None, None, 0))
        table.play(TO_CHOOSE).part(6)
        self.assert_valid(table.play(8))
        self.assert_refused(Scribe(members=8), "too many members")
        self.assert_refused(Scribe(owners=(0, 1, 2, *[None] * 4)), "2 to 6 players")
        self.assert_refused(Scribe(colours=(0, 6, None)), "unknown or taken")
        five = Scribe(owners=(0, 1, 2, None, None), game="ludo", options=[("teams", 1)])
        self.assert_refused(five, "four or six")

    def test_a_member_resigns_its_own_players_and_deals_on(self) -> None:
        table = two().play(TO_CHOOSE)
        table.change(counts(resigned=2), table.notice(0, Resign(1)))
        self.assert_refused(table, "not its own")
        table.change(counts(resigned=2), table.notice(1, Resign(1)))
        self.assert_valid(table.play(2))
        verdict = verify(table.file)
        self.assertEqual((verdict.winner, verdict.absent), (verdict.order.index(0), {}))

    def test_nobody_forfeits_once_the_rolls_have_run_out(self) -> None:
        table = Scribe(members=2, owners=(0, 1), max_rolls=1).play_until(Kind.END)
        table.part(1, Parting.FOR_GOOD)
        self.assert_valid(table.play(1))
        self.assertEqual(verify(table.file).winner, None)

    def test_stand_ins_play_among_themselves_only_once_someone_has_won(self) -> None:
        table = Scribe().play(TO_CHOOSE)
        table.part(1)
        table.part(2)
        table.change(counts(0, 1, 1, resigned=1), table.notice(0, Resign(0)))
        table.play(1).take(Kind.BOT)
        self.assert_refused(table, "not due")

        rules = [("head-start", 1), ("play-on", 1), ("tokens", 1)]
        table = Scribe(game="ludo", options=rules, max_rolls=400)
        while not table.at.game.places:
            table.play(1)
        for member in {0, 1, 2} - {table.at.owner(table.at.game.places[0])}:
            table.part(member)
        table.play_until(Kind.END).play(1)
        self.assertEqual(self.assert_same_verdict(table.file), "finished")

    def test_a_side_game_begins_at_its_origin_and_does_not_count(self) -> None:
        plays = bytes([0, 2, 6, 6]), bytes([1, HOLD]), bytes([2, 1, 1])
        table = Scribe(origin=origin((2, 0, 1), *plays)).play(1)
        self.assertEqual((table.at.order, table.at.game.turn), ((2, 0, 1), 2))
        table.play_until(Kind.END).play(1)
        self.assertEqual(self.assert_same_verdict(table.file), "finished")
        self.assert_same_rolls(table.file)
        verdict = verify(table.file)
        self.assertEqual((verdict.counts, verdict.throws[0].shares[0]), (False, 3))

    def test_an_origin_must_be_a_legal_game(self) -> None:
        self.assert_valid(Scribe(origin=origin(()), scored=64).play(TO_THROW + 1))
        roll = bytes([0, 2, 3, 4])
        for forged, reason in (
            (origin((0, 1)), "each player once"),
            (origin((0, 1, 1)), "each player once"),
            (origin((), roll), "each player once"),
            (origin((0, 1, 2), bytes([0, 1, 3])), "roll of the origin"),
            (origin((0, 1, 2), bytes([0, 2, 3, 7])), "roll of the origin"),
            (origin((0, 1, 2), bytes([2, 2, 0, 1]), roll), "roll of the origin"),
            (origin((0, 1, 2), bytes([1, HOLD])), "choice of the origin"),
            (origin((0, 1, 2), bytes([1, ROLL])), "choice of the origin"),
            (origin((0, 1, 2), bytes([2, 1, 3])), "no such seat"),
            (origin((0, 1, 2), roll, roll), "too many rolls"),
        ):
            with self.subTest(forged[32:].hex()):
                self.assert_refused(Scribe(origin=forged, max_rolls=1), reason)
        self.assert_refused(Scribe(scored=65), "score")


class Evidence(ForgeryCase):
    def test_a_stand_in_has_no_say(self) -> None:
        rules = [("enter-on-one", 1), ("head-start", 1)]
        for revision in (1, 2, 3, 250):
            table = Scribe(game="ludo", options=rules, max_rolls=400, bot_revision=revision)
            table.play(TO_CHOOSE).part(1)
            while table.at.due() != Kind.BOT or len(table.at.game.choices()) < 2:
                table.play(1)
            other = max(table.at.game.choices())
            table.take(Kind.BOT, MOVE if other == table.at.bot_choice() else other)
            if revision == 250:
                self.assert_valid(table)
                self.assertTrue(verify(table.file).has_unchecked_bot)
            else:
                self.assert_refused(table, "not the bot's")

    def test_a_change_needs_its_causes(self) -> None:
        table = Scribe().play(TO_CHOOSE)
        silent, votes, most = counts(0, 2), table.votes(1, 0, 2), table.log.terms.last_stay(3)
        mixed = [table.statement(0, Vote(2, 1, 0)), table.statement(2, Vote(2, 1, 1))]
        for after, causes, reason in (
            (silent, [], "lead elsewhere"),
            (counts(0, OUT), [votes], "lead elsewhere"),
            (counts(0, 2, upgraded=True), [votes], "does not admit"),
            (silent, [votes] * 33, "too many causes"),
            (silent, [votes, table.votes(1)], "one member in one stay"),
            (silent, [number(4) + many(mixed)], "one member in one stay"),
            (silent, [table.votes(1, 2, 0)], "don't rise"),
            (silent, [table.votes(1, 0, 1)], "no other member"),
            (counts(0, 3 * most + 5), [table.votes(1, 0, 2, stay=most + 1)], "too high"),
            (silent, [table.silence(silent)], "another version"),
            (counts(0, OUT), [table.notice(1, Leave())], "another version"),
            (counts(0, OUT), [table.notice(1, LeaveAt(table.anchor()))], "another version"),
        ):
            table.change(after, *causes)
            self.assert_refused(table, reason)
        table.change_as_before(silent, votes)
        self.assert_refused(table, "another version")
        table.change(silent, *[votes] * 32)
        self.assert_valid(table)

    def test_the_items_beside_the_log(self) -> None:
        table = Scribe().play(TO_CHOOSE)
        promise = table.statement(0, PromiseWith(counts(0, 1), table.at.latest))
        for item, reason in (
            (number(2) + promise + many([table.votes(1)]), "one member in one stay"),
            (number(2) + table.statement(0, Back(1)) + many([]), "no promise"),
            (number(3) + table.statement(0, Resign(0)), "no goodbye or return"),
            (number(3) + table.statement(0, Back(1000)), "no goodbye or return"),
            (number(5) + promise[:-1] + bytes([promise[-1] ^ 1]), "signature is wrong"),
            (number(6) + bytes([17, 0, 0, 0]), "short form"),
        ):
            table.write(item)
            self.assert_refused(table, reason)
        table.write(number(2) + promise + many([]))
        table.write(number(3) + table.statement(0, table.parting(0)))
        table.write(number(5) + promise)
        table.write(number(6) + counts(0, 1).encode())
        self.assert_valid(table)

    def test_two_stories_are_just_those_listed(self) -> None:
        early, late = Mark(1, NOBODY), Mark(2, NOBODY)
        changed, returned = Mark(1, counts(0, 1)), Mark(2, counts(3))
        promise = PromiseWith(counts(0, 1), early)
        goodbye = Goodbye(0, Checkpoint(early, ONE), ONE, Parting.WAIT)
        leave = replace(goodbye, parting=Parting.FOR_GOOD)
        cases: list[tuple[Claim, Claim, bool]] = [
            (Act(2, ONE, 0), Act(2, ONE, 0, marked=True), True),
            (Link(late, ONE, ONE), Link(late, OTHER, ONE), True),
            (End(late, ONE), End(late, OTHER), False),
            (promise, promise, False),
            (promise, replace(promise, latest=late), True),
            (promise, replace(promise, attendance=counts(3)), True),
            (promise, replace(promise, attendance=counts(3, 1)), False),
            (promise, Seal(returned, ONE), True),
            (Seal(changed, ONE), Seal(returned, ONE), True),
            (Seal(changed, ONE), Link(returned, ONE, ONE), False),
            (promise, End(late, ONE), True),
            (promise, Link(early, ONE, ONE), False),
            (Seal(changed, ONE), Link(late, ONE, ONE), True),
            (Seal(changed, ONE), Link(early, ONE, ONE), False),
            (goodbye, replace(goodbye, parting=Parting.PLAY_ON), True),
            (goodbye, replace(goodbye, stay=1), False),
            (goodbye, leave, False),
            (leave, replace(leave, stay=1), True),
            (goodbye, Link(late, ONE, ONE), True),
            (goodbye, Seal(changed, ONE), True),
            (goodbye, End(early, ONE), True),
            (goodbye, Link(early, ONE, ONE), False),
            (goodbye, Link(returned, ONE, ONE), False),
            (leave, Link(returned, ONE, ONE), True),
        ]
        for first, second, contradict in cases:
            for stories in ((first, second), (second, first)):
                with self.subTest(stories):
                    table = two().play(TO_CHOOSE)
                    table.change(counts(OUT), table.stories(0, *stories))
                    if contradict:
                        self.assert_valid(table)
                    else:
                        self.assert_refused(table, "stories agree")

    def test_a_proof_needs_a_claim_that_is_not_allowed(self) -> None:
        table, ahead = Scribe().play(TO_CHOOSE), Scribe().play(TO_THROW)
        path, at = [bytes([Kind.ACT, ROLL])], ahead.at
        table.change(counts(OUT), table.proof(0, Link(at.now, at.head, table.link(0, 2)), path))
        self.assert_refused(table, "is allowed")
        table.change(counts(OUT), table.proof(0, Link(at.now, at.head, table.link(0, 3))))
        self.assert_refused(table, "does not lead")
        table.change(counts(OUT), table.proof(0, Link(at.now, at.head, table.link(0, 3)), path))
        self.assert_valid(table)

"""Both verifiers against records of versions 1 and 2 that no honest table would write."""

from dataclasses import replace
from typing import Any

from attendance import OUT, Attendance, Place
from encoding import Invalid, number
from entries import Kind
from games import ROLL
from harness import ForgeryCase
from record import framed, verify
from scribe import TO_CHOOSE, TO_THROW, UNDO, Scribe, counts, many
from statements import (
    Act,
    Anchor,
    Away,
    Back,
    Claim,
    End,
    Leave,
    LeaveAt,
    Link,
    Mark,
    Promise,
    PromiseWith,
    Resign,
    Seal,
)

NOBODY = counts()
ONE, OTHER = bytes([1]) * 32, bytes([2]) * 32


def version_2(**terms: Any) -> Scribe:
    terms.setdefault("version", 2)
    return Scribe(**terms)


class Forged(ForgeryCase):
    def test_a_header_must_have_the_version_of_the_terms(self) -> None:
        for version, header in ((2, 1), (1, 2), (3, 2), (2, 3)):
            file = framed(Scribe(version=version).play(TO_THROW).frames, header)
            with self.assertRaisesRegex(Invalid, "differ in version"):
                verify(file)
            self.assert_same_verdict(file)

    def test_the_limits_of_the_terms(self) -> None:
        hour = 3_600_000
        self.assert_valid(
            version_2(members=5, clock=hour, grace=365 * 24 * hour).play(TO_THROW + 1)
        )
        cases: list[tuple[dict[str, Any], str]] = [
            ({"members": 6}, "too many members"),
            ({"owners": (0, 1, 2, None, None)}, "2 to 4 players"),
            ({"owners": (None, None)}, "don't match"),
            ({"owners": (0, 3)}, "don't match"),
            ({"version": 1, "owners": (0, 1)}, "has no player"),
            ({"clock": hour + 1}, "clock"),
            ({"grace": 365 * 24 * hour + 1}, "grace"),
            ({"colours": (0, 1)}, "colours"),
            ({"colours": (None, None, None)}, "colours"),
            ({"colours": (0, 4, None)}, "unknown or taken"),
            ({"colours": (1, 1, None)}, "unknown or taken"),
        ]
        for terms, reason in cases:
            with self.subTest(terms):
                self.assert_refused(version_2(**terms), reason)

    def test_a_change_needs_its_causes(self) -> None:
        table = version_2().play(TO_CHOOSE)
        away, goodbye = counts(0, 1), table.older_goodbye(1)
        table.change_as_before(away)
        self.assert_refused(table, "lead elsewhere")
        table.change_as_before(away, table.older_goodbye(2))
        self.assert_refused(table, "lead elsewhere")
        table.change_as_before(counts(0, OUT), goodbye)
        self.assert_refused(table, "lead elsewhere")
        table.change_as_before(away, *[goodbye] * 11)
        self.assert_refused(table, "too many causes")
        table.change_as_before(away, table.notice(1, replace(table.away(1), link=table.link(1, 2))))
        self.assert_refused(table, "link does not fit")
        table.change_as_before(counts(0, OUT), table.notice(1, Leave()))
        self.assert_refused(table, "another version")
        table.change_as_before(counts(0, OUT), table.silence(counts(0, OUT)))
        self.assert_refused(table, "lead elsewhere")
        table.change_as_before(away, *[goodbye] * 10)
        self.assert_valid(table)

    def test_a_change_needs_an_attendance_that_the_table_admits(self) -> None:
        table = version_2().play(TO_CHOOSE)
        table.change_as_before(NOBODY)
        self.assert_refused(table, "must raise a count")
        table.change_as_before(counts(1, 1, 1), *map(table.older_goodbye, range(3)))
        self.assert_refused(table, "does not admit")
        table.change_as_before(counts(0, 0, 0, 2), table.silence(counts(0, 0, 0, 2)))
        self.assert_refused(table, "does not admit")
        most = table.log.terms.last_stay(2)
        table.change_as_before(counts(3 * most + 3), table.notice(0, Back(most + 1)))
        self.assert_refused(table, "does not admit")
        table.change_as_before(counts(3 * most), table.notice(0, Back(most)))
        self.assert_valid(table.play(3))

    def test_an_attendance_has_one_encoding(self) -> None:
        table = version_2().play(TO_CHOOSE)
        for listed in ("1000", "10020100", "1001fcffffffff", "10080000000000000001", "120101"):
            with self.subTest(listed):
                table.append(number(Kind.OLDER_CHANGE) + bytes.fromhex(listed) + many([]))
                self.assert_refused(table, "an attendance")

    def test_a_change_and_its_seal_go_together(self) -> None:
        table = version_2()
        table.change_as_before(counts(1), table.older_goodbye(0))
        self.assert_refused(table, "out of place")
        table.play(TO_CHOOSE).take(Kind.SEAL)
        self.assert_refused(table, "not due")
        table.change_as_before(counts(1), table.older_goodbye(0))
        table.change_as_before(counts(1, 1), table.older_goodbye(1))
        self.assert_refused(table, "out of place")
        table.take(Kind.ACT)
        self.assert_refused(table, "not due")
        table.append(number(Kind.SEAL), [(1, Seal(table.at.now, table.at.head))])
        self.assert_refused(table, "too few")

    def test_a_goodbye_owes_its_link_and_redraws_no_roll(self) -> None:
        table = version_2().play(TO_THROW)
        away, goodbye, owed = counts(0, 1), table.older_goodbye(1), table.link(1, 2)
        for links in ([], [owed, owed]):
            table.change_as_before(away, goodbye, links=links)
            self.assert_refused(table, "links that are owed")
        for wrong in (table.link(1, 1), table.link(1, 3), table.link(0, 2)):
            table.change_as_before(away, goodbye, links=[wrong])
            self.assert_refused(table, "does not fit")
        table.change_as_before(counts(0, 2), table.silence(counts(0, 2)), links=[owed])
        self.assert_refused(table, "links that are owed")
        table.change_as_before(away, goodbye, links=[owed])
        self.assert_valid(table.play(2))
        self.assertEqual(verify(table.file).throws, verify(version_2().play(4).file).throws)

    def test_a_stand_in_plays_for_the_absent_alone_and_not_among_bots(self) -> None:
        table = version_2(owners=(0, 1)).play(TO_CHOOSE)
        table.take(Kind.BOT)
        self.assert_refused(table, "not due")
        table.append(
            bytes([Kind.MARKED_ACT, ROLL]), [(table.at.order[0], Act(2, table.at.head, 0))]
        )
        self.assert_refused(table, "signature is wrong")
        on_turn = table.at.order[0]
        table.change_as_before(Attendance.of(on_turn, Place.AWAY), table.older_goodbye(on_turn))
        table.play(1).take(Kind.ACT)
        self.assert_refused(table, "not due")
        table.change_as_before(counts(1, 1), table.older_goodbye(1 - on_turn))
        table.play(1).take(Kind.BOT)
        self.assert_refused(table, "not due")

    def test_a_forfeit_table_has_no_goodbye_or_return(self) -> None:
        table = version_2(forfeit=True).play(TO_THROW + 1)
        table.change_as_before(counts(1), table.older_goodbye(0))
        self.assert_refused(table, "does not admit")
        for notice in (table.away(0), Back(1)):
            table.change_as_before(
                counts(OUT), table.notice(0, LeaveAt(table.anchor())), table.notice(0, notice)
            )
            self.assert_refused(table, "forfeit table")
        table.write(number(3) + table.statement(0, table.away(0)))
        self.assert_refused(table, "forfeit table")

    def test_the_start_is_never_undone(self) -> None:
        table = version_2().play(TO_THROW)
        table.write(UNDO)
        table.write(UNDO)
        self.assert_refused(table, "no round to undo")

    def test_a_link_is_forgotten_with_its_round(self) -> None:
        table = version_2().play(TO_THROW + 1)
        table.write(UNDO)
        table.play(1).change_as_before(counts(1), table.older_goodbye(0), links=[])
        self.assert_refused(table, "links that are owed")

    def test_version_1_has_nothing_of_version_2(self) -> None:
        table = Scribe(version=1).play(TO_CHOOSE)
        gone, latest = counts(OUT), table.at.latest
        cut = number(Kind.CUT) + gone.encode() + many([latest.encode()] * 2)
        promises = [(member, Promise(gone, latest)) for member in (1, 2)]
        table.take(Kind.MARKED_ACT)
        self.assert_refused(table, "step is of another version")
        table.change_as_before(gone, table.notice(0, Leave()))
        self.assert_refused(table, "step is of another version")
        listed = Mark(1, counts(0, 1))
        for cause in (
            table.notice(0, LeaveAt(table.anchor())),
            table.stories(0, Seal(latest, ONE), Seal(latest, OTHER)),
            table.stories(0, Link(listed, ONE, ONE), Link(listed, OTHER, ONE)),
        ):
            table.append(cut, promises, [cause])
            self.assert_refused(table, "claim is of another version")
        table.append(cut, promises, [table.notice(0, Leave())])
        self.assert_valid(table)

        table = version_2().play(TO_CHOOSE)
        table.append(cut, promises, [table.notice(0, LeaveAt(table.anchor()))])
        self.assert_refused(table, "step is of another version")

    def test_a_promise_in_the_record(self) -> None:
        table = version_2().play(TO_CHOOSE)
        away, latest, act = counts(0, 1), table.at.latest, bytes(66)
        for promise, causes, reason in (
            (
                Promise(counts(0, OUT), latest),
                [table.notice(1, LeaveAt(table.anchor()))],
                "version",
            ),
            (PromiseWith(away, latest, ()), [], "lead elsewhere"),
            (PromiseWith(away, Mark(1, NOBODY), ()), [table.older_goodbye(1)], "latest checkpoint"),
            (PromiseWith(away, latest, (act,) * 3), [table.older_goodbye(1)], "more than two acts"),
        ):
            table.write(number(2) + table.statement(0, promise) + many(causes))
            self.assert_refused(table, reason)
        promise = PromiseWith(away, latest, (act,) * 2)
        table.write(number(2) + table.statement(0, promise) + many([table.older_goodbye(1)]))
        self.assert_valid(table)

    def test_two_stories_are_just_those_listed(self) -> None:
        early, late, returned = Mark(1, NOBODY), Mark(2, NOBODY), Mark(2, counts(3))
        promise = PromiseWith(counts(0, 1), early, ())
        goodbye = Away(0, Anchor(1, ONE), ONE)
        cases: list[tuple[Claim, Claim, bool]] = [
            (Act(2, ONE, 0), Act(2, ONE, 0, marked=True), True),
            (Act(2, ONE, 0), Act(2, OTHER, 1, marked=True), False),
            (Seal(late, ONE), Seal(late, OTHER), True),
            (Seal(late, ONE), Seal(returned, OTHER), False),
            (Seal(late, ONE), Link(late, OTHER, ONE), False),
            (promise, replace(promise, acts=(bytes(66),)), True),
            (promise, replace(promise, attendance=counts(0, 0, 1)), True),
            (promise, replace(promise, attendance=counts(0, 2)), False),
            (promise, replace(promise, attendance=counts(3)), False),
            (promise, Seal(late, ONE), True),
            (promise, Seal(early, ONE), False),
            (replace(promise, attendance=counts(3, 1)), Link(late, ONE, ONE), False),
            (goodbye, End(late, ONE), True),
            (goodbye, Link(early, ONE, ONE), False),
            (goodbye, Link(returned, ONE, ONE), False),
        ]
        for first, second, contradict in cases:
            with self.subTest(first=first, second=second):
                table = version_2().play(TO_CHOOSE)
                table.change_as_before(counts(OUT), table.stories(0, first, second))
                if contradict:
                    self.assert_valid(table)
                else:
                    self.assert_refused(table, "stories agree")

    def test_a_proof_needs_a_seal_or_a_mark_that_is_not_allowed(self) -> None:
        table = version_2().play(TO_CHOOSE)
        on_turn, head = table.at.order[0], table.at.head
        out = Attendance.of(on_turn, Place.OUT)
        table.change_as_before(out, table.proof(on_turn, Act(2, head, ROLL, marked=True)))
        self.assert_refused(table, "is allowed")

        other = version_2().play(TO_CHOOSE)
        other.change_as_before(counts(0, 1), other.older_goodbye(1))
        path = [number(Kind.OLDER_CHANGE) + counts(0, 1).encode() + many([])]
        seal = Seal(other.at.now, other.at.head)
        table.change_as_before(counts(OUT), table.proof(0, seal, path))
        self.assert_refused(table, "is allowed")
        table.change_as_before(counts(0, OUT), table.proof(1, seal, path))
        self.assert_valid(table)

    def test_a_result_counts_if_every_loser_signed_or_each_change_was_sound(self) -> None:
        here = version_2(members=2, owners=(0, 1)).play(TO_CHOOSE)
        for anchor, is_in_place in (
            (here.anchor(), True),
            (Anchor(3, here.at.head), True),
            (Anchor(2, ONE), False),
            (Anchor(4, here.anchor().head), False),
        ):
            table = version_2(members=2, owners=(0, 1)).play(TO_CHOOSE)
            table.change_as_before(counts(OUT), table.notice(0, LeaveAt(anchor)))
            self.assertEqual(self.assert_same_verdict(table.play(2).file), "finished")
            self.assertEqual(verify(table.file).counts, is_in_place)

        table = version_2(members=2, owners=(0, 1)).play(TO_CHOOSE)
        table.change_as_before(counts(2), table.silence(counts(2)))
        table.play(1).change_as_before(counts(3), table.notice(0, Back(1)))
        table.play_until(Kind.END).end(1)
        self.assert_refused(table, "signature is wrong")
        self.assertEqual(self.assert_same_verdict(table.play(1).file), "finished")
        self.assertTrue(verify(table.file).counts)

    def test_an_upgrade_keeps_the_dice_and_ends_the_older_rules(self) -> None:
        upgraded = counts(upgraded=True)
        for version in (1, 2):
            table = Scribe(version=version).play(TO_THROW + 2)
            table.change(counts(resigned=1), table.notice(0, Resign(0)))
            self.assert_refused(table, "does not admit")
            table.change(counts(0, 2, 2, upgraded=True), table.votes(1, 0), table.votes(2, 0))
            self.assert_refused(table, "not sound")
            table.change(upgraded)
            table.play(4)
            unbroken = Scribe(version=version).play(TO_THROW + 5)
            self.assertEqual(verify(table.file).throws, verify(unbroken.file).throws)
            self.assert_same_rolls(table.file)
            table.change_as_before(counts(OUT, upgraded=True), table.silence(counts(OUT)))
            self.assert_refused(table, "step is of another version")
            table.change(counts(OUT, upgraded=True), table.notice(0, LeaveAt(table.anchor())))
            self.assert_refused(table, "another version|no notice")

    def test_claims_from_before_and_after_an_upgrade_are_not_two_stories(self) -> None:
        table = version_2().play(TO_CHOOSE)
        older = PromiseWith(counts(0, 1), table.at.latest)
        present = replace(older, attendance=counts(0, 0, 1, upgraded=True))
        table.change(counts(OUT, upgraded=True), table.stories(0, older, present))
        self.assert_refused(table, "stories agree")

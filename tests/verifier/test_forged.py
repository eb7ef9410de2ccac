"""Both verifiers against records of version 2 that no honest table would write."""

import random
from dataclasses import replace
from typing import Any

from attendance import OUT, Attendance, Place
from encoding import Invalid, number
from entries import Kind
from games import ROLL
from harness import BinaryCase
from position import Reason
from record import framed, verify
from scribe import UNDO, Scribe, counts, many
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
    Seal,
)

# After this many steps the first choice is due, and after one more the first throw.
TO_CHOOSE, TO_THROW = 2, 3
NOBODY = counts()
ONE, OTHER = bytes([1]) * 32, bytes([2]) * 32


class Forged(BinaryCase):
    def assert_valid(self, table: Scribe) -> None:
        self.assertNotEqual(self.assert_same_verdict(table.file), "invalid")

    def assert_refused(self, table: Scribe, reason: str) -> None:
        """The last frame alone is at fault. It is taken away, for the next attempt."""
        with self.assertRaisesRegex(Invalid, reason):
            verify(table.file)
        self.assert_same_verdict(table.file)
        table.frames.pop()
        if table.frames:
            self.assert_valid(table)

    def test_a_header_must_have_the_version_of_the_terms(self) -> None:
        for version, header in ((2, 1), (1, 2)):
            file = framed(Scribe(version=version).play(TO_THROW).frames, header)
            with self.assertRaisesRegex(Invalid, "differ in version"):
                verify(file)
            self.assert_same_verdict(file)

    def test_the_limits_of_the_terms(self) -> None:
        hour = 3_600_000
        self.assert_valid(Scribe(members=5, clock=hour, grace=365 * 24 * hour).play(TO_THROW + 1))
        cases: list[tuple[dict[str, Any], str]] = [
            ({"members": 6}, "too many members"),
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
                self.assert_refused(Scribe(**terms), reason)

    def test_a_change_needs_its_causes(self) -> None:
        table = Scribe().play(TO_CHOOSE)
        away, goodbye = counts(0, 1), table.goodbye(1)
        table.change(away)
        self.assert_refused(table, "lead elsewhere")
        table.change(away, table.goodbye(2))
        self.assert_refused(table, "lead elsewhere")
        table.change(counts(0, OUT), goodbye)
        self.assert_refused(table, "lead elsewhere")
        table.change(away, *[goodbye] * 11)
        self.assert_refused(table, "too many causes")
        table.change(away, table.notice(1, replace(table.away(1), link=table.link(1, 2))))
        self.assert_refused(table, "link does not fit")
        table.change(counts(0, OUT), table.notice(1, Leave()))
        self.assert_refused(table, "another version")
        table.change(counts(0, OUT), table.silence(counts(0, OUT)))
        self.assert_refused(table, "lead elsewhere")
        table.change(away, *[goodbye] * 10)
        self.assert_valid(table)

    def test_a_change_needs_an_attendance_that_the_table_admits(self) -> None:
        table = Scribe().play(TO_CHOOSE)
        table.change(NOBODY)
        self.assert_refused(table, "must raise a count")
        table.change(counts(1, 1, 1), *map(table.goodbye, range(3)))
        self.assert_refused(table, "does not admit")
        table.change(counts(0, 0, 0, 2), table.silence(counts(0, 0, 0, 2)))
        self.assert_refused(table, "does not admit")
        most = table.log.terms.most_stays
        table.change(counts(3 * most + 3), table.notice(0, Back(most + 1)))
        self.assert_refused(table, "does not admit")
        table.change(counts(3 * most), table.notice(0, Back(most)))
        self.assert_valid(table.play(3))

    def test_an_attendance_has_one_encoding(self) -> None:
        table = Scribe().play(TO_CHOOSE)
        for listed in ("1000", "10020100", "1001fcffffffff", "1006000000000001", "110101"):
            with self.subTest(listed):
                table.append(number(Kind.CHANGE) + bytes.fromhex(listed) + many([]))
                self.assert_refused(table, "an attendance")

    def test_a_change_and_its_seal_go_together(self) -> None:
        table = Scribe()
        table.change(counts(1), table.goodbye(0))
        self.assert_refused(table, "out of place")
        table.play(TO_CHOOSE).take(Kind.SEAL)
        self.assert_refused(table, "not due")
        table.change(counts(1), table.goodbye(0))
        table.change(counts(1, 1), table.goodbye(1))
        self.assert_refused(table, "out of place")
        table.take(Kind.ACT)
        self.assert_refused(table, "not due")
        table.append(number(Kind.SEAL), [(1, Seal(table.at.now, table.at.head))])
        self.assert_refused(table, "too few")

    def test_a_goodbye_owes_its_link_and_redraws_no_roll(self) -> None:
        table = Scribe().play(TO_THROW)
        away, goodbye, owed = counts(0, 1), table.goodbye(1), table.link(1, 2)
        for links in ([], [owed, owed]):
            table.change(away, goodbye, links=links)
            self.assert_refused(table, "links that are owed")
        for wrong in (table.link(1, 1), table.link(1, 3), table.link(0, 2)):
            table.change(away, goodbye, links=[wrong])
            self.assert_refused(table, "does not fit")
        table.change(counts(0, 2), table.silence(counts(0, 2)), links=[owed])
        self.assert_refused(table, "links that are owed")
        table.change(away, goodbye, links=[owed])
        self.assert_valid(table.play(2))
        self.assertEqual(verify(table.file).rolls, verify(Scribe().play(4).file).rolls)

    def test_a_stand_in_plays_for_the_absent_alone_and_not_among_bots(self) -> None:
        table = Scribe(owners=(0, 1)).play(TO_CHOOSE)
        table.take(Kind.BOT)
        self.assert_refused(table, "not due")
        table.append(
            bytes([Kind.MARKED_ACT, ROLL]), [(table.at.order[0], Act(2, table.at.head, 0))]
        )
        self.assert_refused(table, "signature is wrong")
        on_turn = table.at.order[0]
        table.change(Attendance.of(on_turn, Place.AWAY), table.goodbye(on_turn))
        table.play(1).take(Kind.ACT)
        self.assert_refused(table, "not due")
        table.change(counts(1, 1), table.goodbye(1 - on_turn))
        table.play(1).take(Kind.BOT)
        self.assert_refused(table, "not due")

    def test_a_forfeit_table_has_no_goodbye_return_or_undo(self) -> None:
        table = Scribe(forfeit=True).play(TO_THROW + 1)
        table.change(counts(1), table.goodbye(0))
        self.assert_refused(table, "does not admit")
        for notice in (table.away(0), Back(1)):
            table.change(
                counts(OUT), table.notice(0, LeaveAt(table.anchor())), table.notice(0, notice)
            )
            self.assert_refused(table, "forfeit table")
            table.write(number(3) + table.statement(0, notice))
            self.assert_refused(table, "forfeit table")
        table.write(UNDO)
        self.assert_refused(table, "forfeit table")

    def test_the_start_is_never_undone(self) -> None:
        table = Scribe().play(TO_THROW)
        table.write(UNDO)
        table.write(UNDO)
        self.assert_refused(table, "no round to undo")

    def test_a_link_is_forgotten_with_its_round(self) -> None:
        table = Scribe().play(TO_THROW + 1)
        table.write(UNDO)
        table.play(1).change(counts(1), table.goodbye(0), links=[])
        self.assert_refused(table, "links that are owed")

    def test_version_1_has_nothing_of_version_2(self) -> None:
        table = Scribe(version=1).play(TO_CHOOSE)
        gone, latest = counts(OUT), table.at.latest
        cut = number(Kind.CUT) + gone.encode() + many([latest.encode()] * 2)
        promises = [(member, Promise(gone, latest)) for member in (1, 2)]
        table.take(Kind.MARKED_ACT)
        self.assert_refused(table, "step is of another version")
        table.change(gone, table.notice(0, Leave()))
        self.assert_refused(table, "step is of another version")
        listed = Mark(1, counts(0, 1))
        for cause in (
            table.notice(0, LeaveAt(table.anchor())),
            table.stories(0, Act(2, ONE, 0), Act(2, ONE, 0, marked=True)),
            table.stories(0, Link(listed, ONE, ONE), Link(listed, OTHER, ONE)),
        ):
            table.append(cut, promises, [cause])
            self.assert_refused(table, "claim is of another version")
        table.write(UNDO)
        self.assert_refused(table, "forfeit table")
        table.append(cut, promises, [table.notice(0, Leave())])
        self.assert_valid(table)

        table = Scribe().play(TO_CHOOSE)
        table.append(cut, promises, [table.notice(0, LeaveAt(table.anchor()))])
        self.assert_refused(table, "step is of another version")

    def test_a_promise_in_the_record(self) -> None:
        table = Scribe().play(TO_CHOOSE)
        away, latest, act = counts(0, 1), table.at.latest, bytes(66)
        for promise, causes, reason in (
            (
                Promise(counts(0, OUT), latest),
                [table.notice(1, LeaveAt(table.anchor()))],
                "version",
            ),
            (PromiseWith(away, latest, ()), [], "lead elsewhere"),
            (PromiseWith(away, Mark(1, NOBODY), ()), [table.goodbye(1)], "latest checkpoint"),
            (PromiseWith(away, latest, (act,) * 3), [table.goodbye(1)], "more than two acts"),
        ):
            table.write(number(2) + table.statement(0, promise) + many(causes))
            self.assert_refused(table, reason)
        promise = PromiseWith(away, latest, (act,) * 2)
        table.write(number(2) + table.statement(0, promise) + many([table.goodbye(1)]))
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
            (promise, replace(promise, dropped=counts(0, 0, 1)), True),
            (promise, replace(promise, dropped=counts(0, 2)), False),
            (promise, replace(promise, dropped=counts(3)), False),
            (promise, Seal(late, ONE), True),
            (promise, Seal(early, ONE), False),
            (replace(promise, dropped=counts(3, 1)), Link(late, ONE, ONE), False),
            (goodbye, End(late, ONE), True),
            (goodbye, Link(early, ONE, ONE), False),
            (goodbye, Link(returned, ONE, ONE), False),
        ]
        for first, second, contradict in cases:
            with self.subTest(first=first, second=second):
                table = Scribe().play(TO_CHOOSE)
                table.change(counts(OUT), table.stories(0, first, second))
                if contradict:
                    self.assert_valid(table)
                else:
                    self.assert_refused(table, "stories agree")

    def test_a_proof_needs_a_seal_or_a_mark_that_is_not_allowed(self) -> None:
        table = Scribe().play(TO_CHOOSE)
        on_turn, head = table.at.order[0], table.at.head
        out = Attendance.of(on_turn, Place.OUT)
        table.change(out, table.proof(on_turn, Act(2, head, ROLL, marked=True)))
        self.assert_refused(table, "is allowed")

        other = Scribe().play(TO_CHOOSE)
        other.change(counts(0, 1), other.goodbye(1))
        path = [number(Kind.CHANGE) + counts(0, 1).encode() + many([])]
        seal = Seal(other.at.now, other.at.head)
        table.change(counts(OUT), table.proof(0, seal, path))
        self.assert_refused(table, "is allowed")
        table.change(counts(0, OUT), table.proof(1, seal, path))
        self.assert_valid(table)

    def test_a_notice_out_of_place_is_reported_as_silence(self) -> None:
        here = Scribe().play(TO_CHOOSE).anchor()
        for anchor, reason in (
            (here, Reason.LEFT),
            (Anchor(3, Scribe().play(TO_CHOOSE).at.head), Reason.LEFT),
            (Anchor(2, ONE), Reason.SILENCE),
            (Anchor(4, here.head), Reason.SILENCE),
        ):
            table = Scribe().play(TO_CHOOSE)
            table.change(counts(OUT), table.notice(0, LeaveAt(anchor)))
            self.assertEqual(verify(table.play(1).file).dropped, {0: reason})
            self.assert_valid(table)
            told = self.run_to_end("replay", str(self.folder / "record"))
            causes = [event["cause"] for event in told if event["event"] == "dropped"]
            self.assertEqual(causes, [reason.name.lower()])

    def test_members_that_come_and_go_at_random(self) -> None:
        for seed in range(25):
            with self.subTest(seed=seed):
                table = wander(random.Random(seed))
                self.assert_valid(table)
                self.assert_same_rolls(table.file)


def wander(chance: random.Random) -> Scribe:
    """A valid record of a short game with many changes, wherever they may come."""
    members = chance.randint(2, 5)
    owners = [0, *chance.choices([None, *range(members)], k=chance.randint(1, 3))]
    games: list[tuple[str, list[tuple[str, int]]]] = [
        ("hog", [("goal", 20)]),
        ("ludo", [("enter-on-one", 1), ("head-start", 1)]),
        ("ludo", [("head-start", 1), ("teams", 1)]),
    ]
    game, options = chance.choice(games if len(owners) == 4 else games[:2])
    colours = [chance.randrange(4), *[None] * (len(owners) - 1)]
    table = Scribe(
        members=members,
        owners=chance.sample(owners, len(owners)),
        game=game,
        options=options,
        max_rolls=chance.choice([2, 8, 20]),
        forfeit=chance.random() < 0.2,
        colours=chance.choice([(), colours]),
    ).play(1)
    while not table.at.finished and len(table.frames) < 60:
        due, before = table.at.due(), table.at
        if due is None or (due != Kind.SEAL and chance.random() < 0.3):
            change_at_random(table, chance)
        else:
            marks = due == Kind.ACT and chance.random() < 0.3
            table.take(
                Kind.MARKED_ACT if marks else due, chance.choice(before.game.choices() or [0])
            )
        if table.at is before:
            table.frames.pop()
            if due is None and chance.random() < 0.1:
                break
    return table


def change_at_random(table: Scribe, chance: random.Random) -> None:
    """It may not be valid."""
    after, causes, terms = table.at.dropped, [], table.log.terms
    for member in chance.choices(terms.members, k=chance.randint(1, 2)):
        stay = min(after.stay(member) + (after.place(member) != Place.DEALING), terms.most_stays)
        place = chance.choices(list(Place), [4, 4, 2, 1])[0] if terms.stand_ins else Place.OUT
        after = after.join(Attendance.of(member, place, stay))
        match place:
            case Place.DEALING:
                causes.append(table.notice(member, Back(stay)))
            case Place.AWAY:
                causes.append(table.goodbye(member, stay))
            case Place.OUT if chance.random() < 0.5:
                causes.append(table.notice(member, LeaveAt(table.anchor())))
            case _:
                causes.append(table.silence(after))
    table.change(after, *causes)

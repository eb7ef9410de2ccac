"""The verifier against games that real nodes play over loopback."""

import shutil
from pathlib import Path

from attendance import Place
from harness import (
    SAMPLES,
    SHORT_HOG,
    SHORT_LUDO,
    BinaryCase,
    Json,
    Node,
    events,
    hear_out,
    named,
    say,
    until,
)
from record import verify, version_of


class Tables(BinaryCase):
    def seat_two(self, *arguments: str) -> tuple[Node, Node, str]:
        """Ann, Ben and their table's address. The game waits for the choices of both."""
        ann = self.start("host", *SHORT_HOG, "--name=Ann", *arguments)
        address = f"127.0.0.1:{next(events(ann))['port']}"
        ben = self.start("join", address, "--name=Ben", data=str(self.folder / "ben"))
        return ann, ben, address

    def test_networked_games(self) -> None:
        for game in (SHORT_LUDO, ("hog", "--preset", "big-pig")):
            with self.subTest(game):
                host, address = self.host(*game, "--seats", "4", "--bots", "1")
                guests = [self.start("join", address, "--auto", "--name", n) for n in ("Ben", "Cy")]
                for told in hear_out([host, *guests]):
                    self.assertTrue(self.assert_same_game(told).counts)

    def test_a_leave(self) -> None:
        self.play_with_a_leave("--seats", "3")

    def test_a_leave_loses_a_game_of_teams(self) -> None:
        self.play_with_a_leave("--seats", "4", "--bots", "1", "--rule", "teams=on")

    def play_with_a_leave(self, *arguments: str) -> None:
        host, address = self.host(*SHORT_LUDO, *arguments)
        stayer = self.start("join", address, "--auto", "--name", "Ben")
        leaver = self.start("join", address, "--name", "Cy")
        (start,) = named("start", until("ask", leaver))
        leaver.communicate("leave\n")
        for told in hear_out([host, stayer]):
            self.assertEqual([event["cause"] for event in named("dropped", told)], ["left"])
            verdict = self.assert_same_game(told)
            self.assertEqual((list(verdict.absent.values()), verdict.counts), ([Place.LEFT], True))
        self.assertNotEqual(self.assert_same_verdict(Path(start["record"]).read_bytes()), "invalid")

    def test_a_member_with_no_seat_does_not_deal(self) -> None:
        host, address = self.host(*SHORT_HOG, "--seats", "4", "--no-seat")
        names = ("Ben", "Cy", "Di", "Ed")
        guests = [self.start("join", address, "--auto", "--name", name) for name in names]
        for told in hear_out([host, *guests]):
            verdict = self.assert_same_game(told)
            self.assertEqual({tuple(throw.shares) for throw in verdict.throws}, {(1, 2, 3, 4)})

    def test_a_stand_in_marks_its_choices(self) -> None:
        host, address = self.host(*SHORT_HOG)
        guest = self.start("join", address, "--name", "Ben")
        before = until("ask", guest)
        say("away", guest)
        told, after = hear_out([host, guest])
        self.assert_same_game(before + after)
        verdict = self.assert_same_game(told)
        marked = {verdict.names[throw.seat] for throw in verdict.throws if throw.by_stand_in}
        self.assertEqual((marked, verdict.absent), ({"Ben"}, {}))

    def test_a_resignation(self) -> None:
        ann, ben, _ = self.seat_two()
        before = until("start", ben)
        say("resign", ben)
        told, after = hear_out([ann, ben])
        self.assert_same_game(before + after)
        verdict = self.assert_same_game(told)
        self.assertEqual([verdict.names[seat] for seat in verdict.winners], ["Ann"])
        self.assertEqual((verdict.absent, verdict.counts), ({}, True))

    def test_a_goodbye_and_a_return(self) -> None:
        ann, ben, address = self.seat_two("--rule", "goal=200")
        (start,) = named("start", until("start", ben))
        ben.communicate("away\npause\n")
        left = Path(start["record"]).read_bytes()
        self.assertEqual(self.assert_same_verdict(left), "unfinished")
        # A goodbye has a share in two rolls, so the third is Ann's alone.
        seen = verify(left).rolls
        before = roll_until(seen + 3, ann)
        ben = self.start("resume", address, "--auto", data=str(self.folder / "ben"))
        before += until("back", ann)
        say("away", ann)
        after, told = hear_out([ann, ben])
        self.assert_same_game(before + after)
        shares = [list(throw.shares) for throw in self.assert_same_game(told).throws]
        self.assertEqual([*shares[seen : seen + 3], shares[-1]], [[0, 1], [0, 1], [0], [0, 1]])

    def test_a_goodbye_that_asks_the_table_to_wait(self) -> None:
        for others in ([], ["Ben"]):
            with self.subTest(others):
                seats = str(2 + len(others))
                host, address = self.host(*SHORT_HOG, "--seats", seats, "--grace", "1")
                stayers = [self.start("join", address, "--auto", "--name", name) for name in others]
                closer = self.start("join", address, "--name", "Cy")
                until("ask", closer)
                closer.communicate("pause\n")
                for told in hear_out([host, *stayers]):
                    verdict = self.assert_same_game(told)
                    self.assertEqual(list(verdict.absent.values()), [Place.AWAY])
                    self.assertTrue(verdict.counts)

    def test_a_cut(self) -> None:
        host, address = self.host(*SHORT_HOG, "--seats", "3", "--grace", "1")
        stayer = self.start("join", address, "--auto", "--name", "Ben")
        vanisher = self.start("join", address, "--name", "Cy")
        until("ask", vanisher)
        vanisher.kill()
        for told in hear_out([host, stayer]):
            verdict = self.assert_same_game(told)
            self.assertEqual(
                (list(verdict.absent.values()), verdict.counts), ([Place.SILENT], True)
            )

    def test_a_side_game(self) -> None:
        ann, ben, _ = self.seat_two("--grace", "1")
        say("away", ben)
        before = roll_until(2, ann)
        ben.kill()
        say("roll", ann)
        before += until("waiting", ann)
        say("go on", ann)
        before += until("start", ann)
        told = before + roll_until(None, ann)
        game, verdict = named("start", told)[0], self.assert_same_game(told)
        self.assertEqual((verdict.origin, verdict.counts), (game["id"], False))
        left = Path(game["record"]).read_bytes()
        self.assertEqual(self.assert_same_verdict(left), "unfinished")
        self.assertEqual(verdict.dice[: verify(left).rolls], verify(left).dice)

    def test_older_games_go_on(self) -> None:
        for table in (
            ("v1/local",),
            ("v1/opener", "v1/joiner"),
            ("v2/away/ann", "v2/away/ben"),
            ("v2/cut/ann", "v2/cut/ben"),
            ("v2/board/ann", "v2/board/ben", "v2/board/laptop"),
        ):
            with self.subTest(table):
                homes = [shutil.copytree(SAMPLES / name, self.folder / name) for name in table]
                (record,) = homes[0].glob("games/*.fairroll")
                old = record.read_bytes()
                first = self.start("resume", "--auto", data=str(homes[0]))
                address = [f"127.0.0.1:{next(events(first))['port']}"] if homes[1:] else []
                others = [
                    self.start("resume", *address, "--auto", data=str(at)) for at in homes[1:]
                ]
                for told in hear_out([first, *others]):
                    verdict = self.assert_same_game(told)
                    self.assertEqual(verdict.dice[: verify(old).rolls], verify(old).dice)
                    self.assertTrue(verdict.counts)
                self.assertEqual(version_of(record.read_bytes()), version_of(old))


def roll_until(number: int | None, node: Node) -> list[Json]:
    """Chooses to roll, until the node is asked after the roll of that number, or else exits."""
    told: list[Json] = []
    for event in events(node):
        told.append(event)
        if event["event"] == "ask":
            if number is not None and len(named("roll", told)) >= number:
                break
            say("roll", node)
    return told

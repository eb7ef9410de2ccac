"""For the tests: runs the `fairroll` binary that the variable FAIRROLL names."""

import json
import os
import subprocess
import tempfile
import threading
import unittest
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import Any

from encoding import Invalid
from record import Verdict, verify
from scribe import Scribe

Json = dict[str, Any]
Node = subprocess.Popen[str]
DEADLINE_SECONDS = 300
SAMPLES = Path(__file__).parents[1] / "samples"
SHORT_LUDO = ("ludo", "--preset", "quick")
SHORT_HOG = ("hog", "--preset", "pig", "--rule", "goal=51")
VERDICT = ("status", "id", "head", "rolls", "winner", "winners", "counts")


class BinaryCase(unittest.TestCase):
    def setUp(self) -> None:
        self.binary = Path(os.environ["FAIRROLL"]).resolve()
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.nodes: list[Node] = []
        deadline = threading.Timer(DEADLINE_SECONDS, self.kill_all)
        deadline.start()
        self.addCleanup(deadline.cancel)

    def kill_all(self) -> None:
        for node in self.nodes:
            node.kill()

    def start(self, *arguments: str, data: str | None = None) -> Node:
        data = data or tempfile.mkdtemp(dir=self.folder)
        command = [str(self.binary), *arguments, "--json", "--interface", "lo", "--data-dir", data]
        # With --json, each error is on standard output too.
        node = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL, text=True)
        self.enterContext(node)
        self.addCleanup(node.kill)
        self.nodes.append(node)
        return node

    def run_to_end(self, *arguments: str) -> list[Json]:
        return [json.loads(line) for line in self.start(*arguments).communicate()[0].splitlines()]

    def play(self, *arguments: str) -> list[Json]:
        return self.run_to_end("play", *arguments, "--auto", "--level", "easy")

    def assert_same_verdict(self, file: bytes) -> str:
        path = self.folder / "record"
        path.write_bytes(file)
        (theirs,) = self.run_to_end("verify", str(path))
        try:
            ours = verify(file)
        except Invalid as reason:
            self.assertEqual(theirs["status"], "invalid", f"{reason}: {file.hex()}")
            return "invalid"
        self.assertEqual(
            [theirs.get(field) for field in VERDICT],
            [getattr(ours, field) for field in VERDICT],
            f"{theirs}: {file.hex()}",
        )
        return ours.status

    def assert_same_rolls(self, file: bytes) -> None:
        """Both verifiers find the same seats, and the same dice from the same dealers' links."""
        path = self.folder / "record"
        path.write_bytes(file)
        (theirs,), ours = self.run_to_end("export", str(path)), verify(file)
        if ours.order:
            self.assertEqual(theirs["seats"], ours.names)
        self.assertEqual(
            [(throw.seat, throw.dice, throw.shares) for throw in ours.throws],
            [
                (roll["seat"], roll["dice"], {one["member"]: one["index"] for one in roll["links"]})
                for roll in theirs["rolls"]
            ],
        )

    def assert_same_game(self, told: list[Json]) -> Verdict:
        """Both verifiers find in the record the game that a node told of as it played."""
        start, (end,) = named("start", told)[-1], named("end", told)
        rolls = named("roll", told[told.index(start) :])
        file = Path(start["record"]).read_bytes()
        self.assertEqual(self.assert_same_verdict(file), "finished")
        ours = verify(file)
        self.assertEqual(ours.names, [seat["name"] for seat in start["seats"]])
        self.assertEqual(ours.dice, [roll["dice"] for roll in rolls])
        own = rolls[ours.rolls - len(ours.throws) :]
        self.assertEqual(
            [(throw.seat, throw.by_stand_in) for throw in ours.throws],
            [(roll["seat"], roll.get("stand_in", False)) for roll in own],
        )
        self.assertEqual((ours.id, ours.head), (start["id"], end["head"]))
        self.assertEqual(ours.winner, end["winner"])
        self.assertEqual((ours.winners, ours.counts), (end["winners"], end["counts"]))
        self.assert_same_rolls(file)
        return ours

    def host(self, *arguments: str) -> tuple[Node, str]:
        node = self.start("host", *arguments, "--auto", "--level", "easy", "--name", "Ann")
        return node, f"127.0.0.1:{next(events(node))['port']}"


class ForgeryCase(BinaryCase):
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


def events(node: Node) -> Iterator[Json]:
    assert node.stdout
    return map(json.loads, node.stdout)


def hear_out(nodes: list[Node]) -> list[list[Json]]:
    """All at once, since a node whose output is full holds up the others."""
    with ThreadPoolExecutor(len(nodes)) as pool:
        return list(pool.map(lambda node: list(events(node)), nodes))


def until(name: str, node: Node) -> list[Json]:
    """The node's next events, up to the first of this name."""
    told = []
    for event in events(node):
        told.append(event)
        if event["event"] == name:
            return told
    raise AssertionError(f"no {name} in {told}")


def say(line: str, node: Node) -> None:
    assert node.stdin
    print(line, file=node.stdin, flush=True)


def named(name: str, told: list[Json]) -> list[Json]:
    return [event for event in told if event["event"] == name]

"""The verifier against the `fairroll` binary that the variable FAIRROLL names."""

import json
import os
import random
import subprocess
import sys
import tempfile
import threading
import unittest
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from subprocess import DEVNULL, PIPE
from typing import Any

from encoding import Invalid
from games import MOVE, ROLL, SWITCHES, Hog, Ludo
from record import framed, payloads, verify
from test_vectors import VECTORS

Json = dict[str, Any]
Node = subprocess.Popen[str]
DEADLINE_SECONDS = 300
SHORT_LUDO = ("ludo", "--preset", "quick")


class Binary(unittest.TestCase):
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

    def start(self, *arguments: str) -> Node:
        data = tempfile.mkdtemp(dir=self.folder)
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
            [theirs.get(field) for field in ("status", "id", "head", "rolls", "winner")],
            [ours.status, ours.id, ours.head, len(ours.rolls), ours.winner],
            f"{theirs}: {file.hex()}",
        )
        return ours.status

    def assert_same_game(self, told: list[Json]) -> None:
        """Both verifiers find in the record the game that a node told of as it played."""
        (start,), (end,) = named("start", told), named("end", told)
        file = Path(start["record"]).read_bytes()
        self.assertEqual(self.assert_same_verdict(file), "finished")
        ours = verify(file)
        self.assertEqual(ours.rolls, [(e["seat"], e["dice"]) for e in named("roll", told)])
        self.assertEqual((ours.id, ours.head), (start["id"], end["head"]))
        self.assertEqual(ours.winner, end["winner"])
        self.assertEqual(ours.winners, end["winners"])

    def test_every_preset(self) -> None:
        for game in ("ludo", "hog"):
            (rules,) = self.run_to_end("rules", game)
            for preset in rules["presets"]:
                for bots in "3" if preset["name"] == "teams" else "13":
                    with self.subTest(game=game, preset=preset["name"], bots=bots):
                        told = self.play(game, "--preset", preset["name"], "--bots", bots)
                        self.assert_same_game(told)

    def test_every_house_rule(self) -> None:
        for game, known in (("ludo", Ludo.OPTIONS), ("hog", Hog.OPTIONS)):
            (rules,) = self.run_to_end("rules", game)
            for option in rules["options"]:
                name, (least, greatest, _) = option["name"], known[option["name"]]
                switch = option["kind"]["type"] == "switch"
                needs = [f"--rule={other}=on" for other in needed(name, rules["options"])]
                bots = "3" if name == "teams" else "2"
                for value in ["on"] if switch else [str(least), str(greatest)]:
                    with self.subTest(rule=name, value=value):
                        told = self.play(game, "--bots", bots, "--rule", f"{name}={value}", *needs)
                        self.assert_same_game(told)

    def test_the_referee_offers_the_same_choices_under_any_mix_of_house_rules(self) -> None:
        chance = random.Random(2)
        (rules,) = self.run_to_end("rules", "ludo")
        for _ in range(120):
            on = {name for name in SWITCHES if chance.random() < 0.4}
            on.update(*(needed(name, rules["options"]) for name in on.copy()))
            on -= {"play-on"} if "teams" in on else set()
            counts = {name: chance.choice([1, 2, 3, 4, 4]) for name in ("tokens", "home-to-win")}
            options = dict.fromkeys(on, 1) | {name: n for name, n in counts.items() if n != 4}
            seats = 4 if "teams" in on else chance.randint(2, 4)
            game = Ludo(tuple(sorted(options.items())), seats)
            lines, expected = zip(*play_at_random(game, chance), strict=True)

            settings = [f"--rule={name}={'on' if name in on else n}" for name, n in options.items()]
            referee = self.start("referee", "ludo", "--seats", str(seats), *settings)
            answers = [json.loads(it) for it in referee.communicate("".join(lines))[0].splitlines()]
            for answer, ours in zip(answers, expected, strict=True):
                self.assertEqual({field: answer.get(field) for field in ours}, ours, settings)

    def host(self, *arguments: str) -> tuple[Node, str]:
        node = self.start("host", *arguments, "--auto", "--level", "easy", "--name", "Ann")
        return node, f"127.0.0.1:{next(events(node))['port']}"

    def test_networked_games(self) -> None:
        for game in (SHORT_LUDO, ("hog", "--preset", "big-pig")):
            with self.subTest(game):
                host, address = self.host(*game, "--seats", "4", "--bots", "1")
                guests = [self.start("join", address, "--auto", "--name", n) for n in ("Ben", "Cy")]
                for told in hear_out([host, *guests]):
                    self.assert_same_game(told)

    def test_a_networked_game_with_a_leave(self) -> None:
        self.play_with_a_leave("--seats", "3")

    def test_a_leave_loses_a_game_of_teams(self) -> None:
        self.play_with_a_leave("--seats", "4", "--bots", "1", "--rule", "teams=on")

    def play_with_a_leave(self, *arguments: str) -> None:
        host, address = self.host(*SHORT_LUDO, *arguments)
        stayer = self.start("join", address, "--auto", "--name", "Ben")
        leaver = self.start("join", address, "--name", "Cy")
        start = next(event for event in events(leaver) if event["event"] == "start")
        next(event for event in events(leaver) if event["event"] == "ask")
        leaver.communicate("leave\n")
        for told in hear_out([host, stayer]):
            self.assertEqual([event["cause"] for event in named("dropped", told)], ["left"])
            self.assert_same_game(told)
        self.assertEqual(self.assert_same_verdict(Path(start["record"]).read_bytes()), "unfinished")

    def test_the_command_line_gives_the_verdict_and_the_status_of_the_binary(self) -> None:
        file, path = vector_records()[0], self.folder / "record"
        for contents, status in ((file, 0), (file[:-1], 3), (file[:20], 1)):
            path.write_bytes(contents)
            ours = run_verifier("--json", str(path))
            (theirs,) = self.run_to_end("verify", str(path))
            self.assertEqual((ours.returncode, self.nodes[-1].returncode), (status, status))
            fields = ["status"] if status == 1 else ["status", "id", "head", "rolls", "winner"]
            verdict = json.loads(ours.stdout)
            self.assertEqual([verdict[it] for it in fields], [theirs[it] for it in fields])
        path.write_bytes(file)
        self.assertRegex(run_verifier(str(path)).stdout, r"^Valid and finished\. \S.* won\.\n")
        missing = run_verifier(str(self.folder / "missing"))
        self.assertEqual(missing.returncode, 1)
        self.assertIn("can't read", missing.stderr)

    def test_the_samples_of_version_1(self) -> None:
        samples = sorted((Path(__file__).parents[1] / "samples/v1").glob("*/games/*.fairroll"))
        statuses = [self.assert_same_verdict(path.read_bytes()) for path in samples]
        self.assertEqual(statuses, ["finished", "unfinished", "unfinished", "unfinished"])

    def test_a_record_cut_short_is_unfinished(self) -> None:
        for file in vector_records():
            frames = list(payloads(file))
            for count in range(1, len(frames)):
                self.assertEqual(self.assert_same_verdict(framed(frames[:count])), "unfinished")
            self.assertEqual(self.assert_same_verdict(file[:-1]), "unfinished")
            self.assertEqual(self.assert_same_verdict(file[:20]), "invalid")

    def test_a_changed_bit_is_refused(self) -> None:
        chance = random.Random(1)
        fresh = self.play("hog", "--bots", "1", "--rule", "goal=20")[0]["record"]
        for file in [*vector_records(), Path(fresh).read_bytes()]:
            for _ in range(5):
                self.assertEqual(self.assert_same_verdict(flipped(file, chance)), "invalid")
            # A forger would mend the checksums.
            frames = list(payloads(file))
            for at in range(len(frames)):
                forged = framed([*frames[:at], flipped(frames[at], chance), *frames[at + 1 :]])
                self.assertEqual(self.assert_same_verdict(forged), "invalid")

    def test_a_frame_removed_or_repeated_has_one_verdict(self) -> None:
        statuses = set()
        for file in vector_records():
            frames = list(payloads(file))
            for at in range(len(frames)):
                statuses.add(self.assert_same_verdict(framed(frames[:at] + frames[at + 1 :])))
                statuses.add(self.assert_same_verdict(framed(frames[: at + 1] + frames[at:])))
        self.assertIn("invalid", statuses)


def play_at_random(game: Ludo, chance: random.Random) -> Iterator[tuple[str, Json]]:
    """Each line for the referee, with what its answer must say."""
    while not game.over:
        choice = chance.choice(game.choices())
        if choice == ROLL:
            die = chance.randint(1, 6)
            game.roll((die,))
            line = f"roll {die}\n"
        else:
            game.choose(choice)
            line = f"move {choice - MOVE}\n"
        if game.over:
            yield line, {"choices": [], "winner": game.places[0]}
        else:
            choices = ["roll" if it == ROLL else f"move {it - MOVE}" for it in game.choices()]
            yield line, {"choices": choices, "turn": game.turn}


def needed(name: str, options: list[Json]) -> list[str]:
    """The switches that must be on when this option is."""
    other = next(option["needs"] for option in options if option["name"] == name)
    return [other, *needed(other, options)] if other else []


def events(node: Node) -> Iterator[Json]:
    assert node.stdout
    return map(json.loads, node.stdout)


def run_verifier(*arguments: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, str(Path(__file__).parent), *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def hear_out(nodes: list[Node]) -> list[list[Json]]:
    """All at once, since a node whose output is full holds up the others."""
    with ThreadPoolExecutor(len(nodes)) as pool:
        return list(pool.map(lambda node: list(events(node)), nodes))


def named(name: str, told: list[Json]) -> list[Json]:
    return [event for event in told if event["event"] == name]


def vector_records() -> list[bytes]:
    return [bytes.fromhex(record["file"]) for record in VECTORS["records"]]


def flipped(data: bytes, chance: random.Random) -> bytes:
    changed = bytearray(data)
    changed[chance.randrange(len(data))] ^= 1 << chance.randrange(8)
    return bytes(changed)

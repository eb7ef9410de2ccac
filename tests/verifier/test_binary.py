"""The verifier against the `fairroll` binary that the variable FAIRROLL names."""

import json
import random
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

from games import MOVE, ROLL, SWITCHES, Hog, Ludo
from harness import SAMPLES, SHORT_HOG, SHORT_LUDO, VERDICT, BinaryCase, Json
from record import framed, payloads, verify, version_of
from test_vectors import VECTORS


class Binary(BinaryCase):
    def test_every_preset(self) -> None:
        for game in ("ludo", "hog"):
            (rules,) = self.run_to_end("rules", game)
            for preset in rules["presets"]:
                for bots in "35" if preset["name"] == "teams" else "135":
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
        for _ in range(100):
            on = {name for name in SWITCHES if chance.random() < 0.4}
            on.update(*(needed(name, rules["options"]) for name in on.copy()))
            on -= {"play-on"} if "teams" in on else set()
            counts = {name: chance.choice([1, 2, 3, 4, 4]) for name in ("tokens", "home-to-win")}
            options = dict.fromkeys(on, 1) | {name: n for name, n in counts.items() if n != 4}
            seats = chance.choice([4, 6]) if "teams" in on else chance.randint(2, 6)
            game = Ludo(tuple(sorted(options.items())), seats)
            lines, expected = zip(*play_at_random(game, chance), strict=True)

            settings = [f"--rule={name}={'on' if name in on else n}" for name, n in options.items()]
            referee = self.start("referee", "ludo", "--seats", str(seats), *settings)
            answers = [json.loads(it) for it in referee.communicate("".join(lines))[0].splitlines()]
            for answer, ours in zip(answers, expected, strict=True):
                self.assertEqual({field: answer.get(field) for field in ours}, ours, settings)

    def test_chosen_colours_decide_the_order(self) -> None:
        tables = {"blue,any,green": "2", "any,red": "3", "green,yellow": "1", "cyan,any,red": "4"}
        for colours, bots in tables.items():
            with self.subTest(colours):
                self.assert_same_game(self.play(*SHORT_LUDO, "--bots", bots, "--colours", colours))

    def test_opposite_colours_are_partners(self) -> None:
        told = self.play(*SHORT_LUDO, "--rule", "teams=on", "--colours", "red,yellow")
        order = self.assert_same_game(told).order
        self.assertEqual(abs(order.index(0) - order.index(1)), 2)

    def test_the_command_line_gives_the_verdict_and_the_status_of_the_binary(self) -> None:
        file, path = vector_records()[0], self.folder / "record"
        for contents, status in ((file, 0), (file[:-1], 3), (file[:20], 1)):
            path.write_bytes(contents)
            ours = run_verifier("--json", str(path))
            (theirs,) = self.run_to_end("verify", str(path))
            self.assertEqual((ours.returncode, self.nodes[-1].returncode), (status, status))
            fields = VERDICT[:1] if status == 1 else VERDICT
            verdict = json.loads(ours.stdout)
            self.assertEqual([verdict[it] for it in fields], [theirs[it] for it in fields])
        path.write_bytes(file)
        self.assertRegex(run_verifier(str(path)).stdout, r"^Valid and finished\. \S.* won\.\n")
        missing = run_verifier(str(self.folder / "missing"))
        self.assertEqual(missing.returncode, 1)
        self.assertIn("can't read", missing.stderr)

    def test_every_level_of_bot(self) -> None:
        for level in ("random", "easy", "normal", "expert"):
            for game in (SHORT_LUDO, SHORT_HOG):
                with self.subTest(level=level, game=game):
                    told = self.run_to_end("play", *game, "--auto", "--level", level)
                    if self.assert_same_game(told).has_unchecked_bot:
                        self.assertEqual(level, "expert")

    def test_every_sample(self) -> None:
        files = {path: path.read_bytes() for path in SAMPLES.glob("v*/**/*.fairroll")}
        for path, file in files.items():
            with self.subTest(path):
                self.assertNotEqual(self.assert_same_verdict(file), "invalid")
                self.assert_same_rolls(file)
        counted = {path.parents[1].name for path, file in files.items() if verify(file).counts}
        self.assertEqual(counted, {"finished", "ended-left", "six", "resigned"})

    def test_a_record_cut_short_is_unfinished(self) -> None:
        for file in vector_records():
            version, frames = version_of(file), list(payloads(file))
            for count in some(range(1, len(frames)), version):
                self.assertEqual(
                    self.assert_same_verdict(framed(frames[:count], version)), "unfinished"
                )
            self.assertEqual(self.assert_same_verdict(file[:-1]), "unfinished")
            self.assertEqual(self.assert_same_verdict(file[:20]), "invalid")

    def test_a_changed_bit_is_refused(self) -> None:
        chance = random.Random(1)
        fresh = self.play("hog", "--bots", "1", "--rule", "goal=20")[0]["record"]
        for file in [*vector_records(), Path(fresh).read_bytes()]:
            for _ in range(5):
                self.assertEqual(self.assert_same_verdict(flipped(file, chance)), "invalid")
            # A forger would mend the checksums.
            version, frames = version_of(file), list(payloads(file))
            for at in some(range(len(frames)), version):
                forged = [*frames[:at], flipped(frames[at], chance), *frames[at + 1 :]]
                self.assertEqual(self.assert_same_verdict(framed(forged, version)), "invalid")

    def test_a_frame_removed_or_repeated_has_one_verdict(self) -> None:
        statuses = set()
        for file in vector_records():
            version, frames = version_of(file), list(payloads(file))
            for at in some(range(len(frames)), version):
                for forged in (frames[:at] + frames[at + 1 :], frames[: at + 1] + frames[at:]):
                    statuses.add(self.assert_same_verdict(framed(forged, version)))
        self.assertIn("invalid", statuses)


def play_at_random(game: Ludo, chance: random.Random) -> Iterator[tuple[str, Json]]:
    """Each line for the referee, with what its answer must say."""
    while not game.over:
        choice = chance.choice(game.choices())
        if game.seats > 4 and chance.random() < 0.001:
            seat = chance.choice(sorted(game.playing))
            game.forfeit(frozenset([seat]))
            line = f"forfeit {seat}\n"
        elif choice == ROLL:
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


def run_verifier(*arguments: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, str(Path(__file__).parent), *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def vector_records() -> list[bytes]:
    return [bytes.fromhex(record["file"]) for it in VECTORS.values() for record in it["records"]]


def some(frames: range, version: int) -> range:
    """Those of later versions are longer, so only a few of their frames are tried."""
    return frames if version == 1 else frames[:: len(frames) // 4 + 1]


def flipped(data: bytes, chance: random.Random) -> bytes:
    changed = bytearray(data)
    changed[chance.randrange(len(data))] ^= 1 << chance.randrange(8)
    return bytes(changed)

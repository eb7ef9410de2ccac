"""Both verifiers against games of any rules, with bots, whose members come and go at random."""

import random
from collections import Counter

from attendance import Attendance, Place
from bots import Level
from entries import Kind
from games import SWITCHES
from harness import BinaryCase
from scribe import UNDO, Scribe, counts, many
from statements import Act, Back, LeaveAt, Parting, Promise, Resign


class Wandering(BinaryCase):
    def test_games_with_many_changes(self) -> None:
        seen: Counter[str] = Counter()
        for seed in range(60):
            with self.subTest(seed=seed):
                chance = random.Random(seed)
                table = any_table(chance, (3, 3, 3, 2, 2, 1)[seed % 6], chance.choice([2, 8, 20]))
                self.wander(table, chance, seen)
                seen["upgraded"] += table.at.attendance.upgraded
        self.assertGreater(min(seen[what] for what in ("valid", "invalid", "upgraded")), 5, seen)

    def wander(self, table: Scribe, chance: random.Random, seen: Counter[str]) -> None:
        """Plays on, and often tries a change. One that both refuse is left out."""
        table.play(1)
        refusals = 0
        while not table.at.finished and refusals < 6 and len(table.frames) < 200:
            due, before = table.at.due(), table.at
            if due is None or (due != Kind.SEAL and chance.random() < 0.3):
                change_at_random(table, chance)
                refusals += table.at is before
                seen["invalid" if table.at is before else "valid"] += 1
            elif chance.random() < 0.03 and before.now.round > 1:
                table.write(UNDO)
            elif due == Kind.ACT:
                marks = before.version > 1 and chance.random() < 0.3
                table.take(Kind.MARKED_ACT if marks else due, chance.choice(before.game.choices()))
            else:
                table.play(1)
            if table.at is before:
                self.assertEqual(self.assert_same_verdict(table.file), "invalid")
                table.frames.pop()
        self.assertNotEqual(self.assert_same_verdict(table.file), "invalid")
        self.assert_same_rolls(table.file)


def any_table(chance: random.Random, version: int, max_rolls: int) -> Scribe:
    players = chance.randint(2, 4)
    seated = chance.randint(1, players)
    owners: list[int | None] = [*range(seated)]
    owners += chance.choices([0, None, None], k=players - seated)
    game = chance.choice(["hog", "ludo", "ludo", "ludo"])
    colours = [chance.randrange(4), *[None] * (players - 1)]
    return Scribe(
        version=version,
        members=seated + (version > 1 and chance.random() < 0.3),
        owners=chance.sample(owners, players),
        level=chance.choice([Level.RANDOM, Level.EASY, Level.NORMAL, Level.NORMAL]),
        game=game,
        options=[("variant", chance.randint(1, 2))] if game == "hog" else ludo(chance, players),
        max_rolls=max_rolls,
        forfeit=chance.random() < 0.2,
        colours=chance.choice([(), colours]),
    )


def ludo(chance: random.Random, players: int) -> list[tuple[str, int]]:
    """Half of these have no later rule."""
    offered = SWITCHES[: chance.choice([SWITCHES.index("teams"), len(SWITCHES)])]
    on = {name for name in offered if chance.random() < 0.5}
    if "walls" in on:
        on.add("blockades")
    if "blockades" in on:
        on.add("stacking")
    if players < 4 or "play-on" in on:
        on.discard("teams")
    return [(name, 1) for name in on]


def change_at_random(table: Scribe, chance: random.Random) -> None:
    """It may not be valid."""
    if table.at.version == 3 or chance.random() < 0.3:
        present_change(table, chance)
    elif table.at.version == 2:
        older_change(table, chance)
    else:
        cut(table, chance)


def present_change(table: Scribe, chance: random.Random) -> None:
    at, terms = table.at, table.log.terms
    after = at.attendance.join(counts(upgraded=terms.protocol < 3))
    causes, given = [], []
    for member in sorted(chance.sample(terms.members, chance.randint(1, min(2, len(terms.keys))))):
        stay = at.attendance.stay(member)
        weights = [1, 5, 3, 1, 1] if at.attendance.deals(member) else [12, 1, 1, 1, 1]
        place = chance.choices(list(Place), weights)[0]
        if chance.random() < 0.1:
            player = chance.randrange(len(terms.players))
            after = after.join(counts(resigned=1 << player))
            causes.append(table.notice(member, Resign(player)))
            continue
        match place:
            case Place.DEALING:
                stay += chance.choice([1, 1, 2])
                causes.append(table.notice(member, Back(stay)))
            case Place.SILENT:
                voters = [voter for voter in terms.members if voter != member]
                causes.append(table.votes(member, *voters, stay=stay))
            case Place.OUT:
                causes.append(table.stories(member, Act(0, at.head, 0), Act(0, at.head, 1)))
            case _:
                parting = Parting.FOR_GOOD if place == Place.LEFT else Parting.PLAY_ON
                said_in = max(at.now.round - chance.choice([0, 0, 0, 1, 1, 2]), 0)
                causes.append(table.goodbye(member, parting, said_in))
                if at.attendance.deals(member) and chance.random() < 0.9:
                    given.append(table.given(member, said_in))
        after = after.join(Attendance.of(member, place, stay))
    table.change(after, *causes, given=given)


def older_change(table: Scribe, chance: random.Random) -> None:
    after, causes, terms = table.at.attendance, [], table.log.terms
    for member in chance.choices(terms.members, k=chance.randint(1, 2)):
        stay = min(after.stay(member) + (not after.deals(member)), terms.last_stay(2))
        place = chance.choices(list(Place), [4, 4, 2, 0, 1])[0] if terms.stand_ins else Place.OUT
        after = after.join(Attendance.of(member, place, stay))
        match place:
            case Place.DEALING:
                causes.append(table.notice(member, Back(stay)))
            case Place.AWAY:
                causes.append(table.older_goodbye(member, stay))
            case Place.OUT if chance.random() < 0.5:
                causes.append(table.notice(member, LeaveAt(table.anchor())))
            case _:
                causes.append(table.silence(after))
    table.change_as_before(after, *causes)


def cut(table: Scribe, chance: random.Random) -> None:
    at, terms = table.at, table.log.terms
    after = at.attendance.join(Attendance.of(chance.choice(terms.members), Place.OUT))
    stayers = terms.dealers(after)
    step = bytes([Kind.CUT]) + after.encode() + many([at.latest.encode()] * len(stayers))
    promises = [(stayer, Promise(after, at.latest)) for stayer in stayers]
    table.append(step, promises, [table.silence(after)])

"""The rules of proto/games.md. Every field is immutable, so a shallow copy is a snapshot."""

from abc import ABC, abstractmethod
from typing import ClassVar

from encoding import require

ROLL, HOLD, MOVE = 0, 1, 2
Options = tuple[tuple[str, int], ...]


class Game(ABC):
    # For each option: its least value, its greatest and its default.
    OPTIONS: ClassVar[dict[str, tuple[int, int, int]]]
    dice_in_a_roll = 1

    def __init__(self, options: Options, seats: int) -> None:
        self.rule = {name: default for name, (_, _, default) in self.OPTIONS.items()}
        require(list(options) == sorted(dict(options).items()), "the options are not in order")
        for name, value in options:
            require(name in self.OPTIONS, "an option is unknown")
            least, greatest, default = self.OPTIONS[name]
            require(least <= value <= greatest and value != default, f"{name} has a bad value")
            self.rule[name] = value
        self.seats = seats
        self.playing = frozenset(range(seats))
        self.turn = 0
        self.places: tuple[int, ...] = ()
        self.over = False
        self.begin_turn()

    @abstractmethod
    def begin_turn(self) -> None: ...

    @abstractmethod
    def choices(self) -> list[int]: ...

    @abstractmethod
    def choose(self, choice: int) -> None:
        """Makes a legal choice other than to roll."""

    @abstractmethod
    def roll(self, dice: tuple[int, ...]) -> None: ...

    def winners(self) -> list[int]:
        return list(self.places[:1]) if self.over else []

    def forfeit(self, seats: frozenset[int]) -> None:
        self.stop(seats)

    def pass_turn(self) -> None:
        self.turn = min(self.playing, key=lambda seat: (seat - self.turn - 1) % self.seats)
        self.begin_turn()

    def stop(self, seats: frozenset[int]) -> None:
        """These seats stop playing, whether they have finished or forfeit."""
        self.playing -= seats
        if len(self.playing) <= 1:
            self.places += tuple(self.playing)
            self.over = True
        elif self.turn in seats:
            self.pass_turn()


class Hog(Game):
    OPTIONS: ClassVar = {"goal": (20, 500, 100), "variant": (0, 2, 0)}
    CLASSIC, BIG_PIG, PIG = range(3)

    def __init__(self, options: Options, seats: int) -> None:
        super().__init__(options, seats)
        self.dice_in_a_roll = 1 if self.rule["variant"] == self.PIG else 2
        self.scores = (0,) * seats

    def begin_turn(self) -> None:
        self.points = 0
        self.has_rolled = False

    def choices(self) -> list[int]:
        return [ROLL, HOLD] if self.has_rolled else [ROLL]

    def choose(self, choice: int) -> None:
        self.score(self.points)
        self.pass_turn()

    def roll(self, dice: tuple[int, ...]) -> None:
        classic = self.rule["variant"] == self.CLASSIC
        if dice.count(1) == 1:
            self.score(-sum(dice) if classic else 0)
            self.pass_turn()
            return
        worth = 25 if dice == (1, 1) else sum(dice) * dice.count(dice[0])
        if classic:
            self.score(worth)
        else:
            self.points += worth
        self.has_rolled = True
        if self.scores[self.turn] + self.points >= self.rule["goal"]:
            self.places, self.over = (self.turn,), True

    def score(self, points: int) -> None:
        self.scores = tuple(s + points * (seat == self.turn) for seat, s in enumerate(self.scores))


YARD = -1
SWITCHES = (
    "head-start",
    "enter-on-one",
    "three-tries",
    "safe-squares",
    "stacking",
    "blockades",
    "capture-bonus",
    "finish-bonus",
    "play-on",
    "teams",
    "must-capture",
    "six-must-move",
    "bounce",
    "walls",
)


class Ludo(Game):
    OPTIONS: ClassVar = dict.fromkeys(("tokens", "home-to-win"), (1, 4, 4)) | dict.fromkeys(
        SWITCHES, (0, 1, 0)
    )

    def __init__(self, options: Options, seats: int) -> None:
        super().__init__(options, seats)
        rule = self.rule
        require(rule["stacking"] or not rule["blockades"], "blockades needs stacking")
        require(rule["blockades"] or not rule["walls"], "walls needs blockades")
        require(not (rule["teams"] and rule["play-on"]), "teams does not go with play-on")
        require(seats in (4, 6) or not rule["teams"], "teams needs four or six seats")
        ring = 52 if seats <= 4 else 78
        self.finished, self.corner = ring + 4, ring + 5
        # The progress of each ring square, from a seat's start square on.
        self.lap = (*range(ring - 1), self.corner)
        first = 0 if rule["head-start"] else YARD
        self.tokens = ((first,) + (YARD,) * (rule["tokens"] - 1),) * seats
        self.open = frozenset(() if rule["must-capture"] else range(seats))

    def side(self, seat: int) -> frozenset[int]:
        return frozenset([seat, self.opposite(seat)] if self.rule["teams"] else [seat])

    def opposite(self, seat: int) -> int:
        return (seat + self.seats // 2) % self.seats

    def is_safe(self, square: int) -> bool:
        return bool(self.rule["safe-squares"]) and square % 13 in (0, 8)

    @property
    def owner(self) -> int:
        """The seat whose tokens the seat on turn moves."""
        helps = self.rule["teams"] and set(self.tokens[self.turn]) == {self.finished}
        return self.opposite(self.turn) if helps else self.turn

    def winners(self) -> list[int]:
        return [seat for first in super().winners() for seat in sorted(self.side(first))]

    def forfeit(self, seats: frozenset[int]) -> None:
        out = frozenset(member for seat in seats for member in self.side(seat))
        if self.rule["teams"] and len(self.playing - out) <= 2:
            self.places = tuple(sorted(self.playing - out))
            self.over = True
        else:
            self.stop(out)

    def begin_turn(self) -> None:
        self.die = 0
        self.sixes = 0
        self.tries = 0

    def choices(self) -> list[int]:
        return [MOVE + token for token in self.movable(self.die)] if self.die else [ROLL]

    def roll(self, dice: tuple[int, ...]) -> None:
        (die,) = dice
        self.sixes = self.sixes + 1 if die == 6 else 0
        none_in_play = set(self.tokens[self.owner]) <= {YARD, self.finished}
        if self.sixes == 3:
            self.pass_turn()
        elif self.movable(die):
            self.die = die
        elif die == 6:
            if self.rule["six-must-move"]:
                self.pass_turn()
        elif self.rule["three-tries"] and none_in_play and self.tries < 2:
            self.tries += 1
        else:
            self.pass_turn()

    def choose(self, choice: int) -> None:
        seat, owner, token = self.turn, self.owner, choice - MOVE
        die, self.die = self.die, 0
        side = self.side(seat)
        to = self.path(owner, self.tokens[owner][token], die)[-1]
        captured = self.captured_at(to)
        tokens = [list(own) for own in self.tokens]
        tokens[owner][token] = to
        for other, theirs in captured:
            tokens[other][theirs] = YARD
        self.tokens = tuple(map(tuple, tokens))
        if captured:
            self.open |= side

        home = sum(tokens[member].count(self.finished) for member in side)
        if home >= len(side) * min(self.rule["home-to-win"], self.rule["tokens"]):
            self.places += (seat,)
            self.over = not self.rule["play-on"]
            # Its other tokens need no moving, since `exposed_at` sees only seats still playing.
            self.stop(frozenset([seat]))
        elif not (
            die == 6
            or (captured and self.rule["capture-bonus"])
            or (to == self.finished and self.rule["finish-bonus"])
        ):
            self.pass_turn()

    def movable(self, die: int) -> list[int]:
        return [t for t, at in enumerate(self.tokens[self.owner]) if self.can_move(at, die)]

    def path(self, seat: int, at: int, die: int) -> list[int]:
        """Each progress that a token would step on. It is empty if the die does not move it."""
        if at == YARD:
            return [0] if die == 6 or (die == 1 and self.rule["enter-on-one"]) else []
        if at == self.corner or seat not in self.open:
            return [
                self.lap[(self.lap.index(at) + step) % len(self.lap)] for step in range(1, die + 1)
            ]
        if at == self.finished or (at + die > self.finished and not self.rule["bounce"]):
            return []
        return [self.finished - abs(self.finished - at - step) for step in range(1, die + 1)]

    def can_move(self, at: int, die: int) -> bool:
        path = self.path(self.owner, at, die)
        if not path:
            return False
        to = path[-1]
        if (
            not self.rule["stacking"]
            and to not in (at, self.finished)
            and to in self.tokens[self.owner]
        ):
            return False
        return not (self.rule["blockades"] and any(self.stops(step, to) for step in path))

    def stops(self, step: int, to: int) -> bool:
        """Whether a blockade on this progress stops a token on its way to another."""
        seats = [seat for seat, _ in self.exposed_at(step)]
        if len(seats) < 2:
            return False
        return seats[0] not in self.side(self.turn) or (bool(self.rule["walls"]) and step != to)

    def captured_at(self, progress: int) -> list[tuple[int, int]]:
        side = self.side(self.turn)
        return [(seat, token) for seat, token in self.exposed_at(progress) if seat not in side]

    def exposed_at(self, progress: int) -> list[tuple[int, int]]:
        """The tokens on this progress of the owner, if that is a ring square and is not safe."""
        square = self.square(self.owner, progress)
        if square is None or self.is_safe(square):
            return []
        return [
            (seat, token)
            for seat in self.playing
            for token, at in enumerate(self.tokens[seat])
            if self.square(seat, at) == square
        ]

    def square(self, seat: int, progress: int) -> int | None:
        start = seat * (26 if self.seats == 2 else 13)
        return (start + self.lap.index(progress)) % len(self.lap) if progress in self.lap else None


def new_game(name: str, options: Options, seats: int) -> Game:
    require(name in ("ludo", "hog"), "the game is unknown")
    return Ludo(options, seats) if name == "ludo" else Hog(options, seats)

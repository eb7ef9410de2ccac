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


YARD, RING, FINISHED = -1, range(51), 56
SAFE = {0, 8, 13, 21, 26, 34, 39, 47}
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
)


class Ludo(Game):
    OPTIONS: ClassVar = {"tokens": (1, 4, 4)} | dict.fromkeys(SWITCHES, (0, 1, 0))

    def __init__(self, options: Options, seats: int) -> None:
        super().__init__(options, seats)
        require(self.rule["stacking"] or not self.rule["blockades"], "blockades needs stacking")
        first = 0 if self.rule["head-start"] else YARD
        self.tokens = ((first,) + (YARD,) * (self.rule["tokens"] - 1),) * seats

    def begin_turn(self) -> None:
        self.die = 0
        self.sixes = 0
        self.tries = 0

    def choices(self) -> list[int]:
        return [MOVE + token for token in self.movable(self.die)] if self.die else [ROLL]

    def roll(self, dice: tuple[int, ...]) -> None:
        (die,) = dice
        self.sixes = self.sixes + 1 if die == 6 else 0
        none_in_play = set(self.tokens[self.turn]) <= {YARD, FINISHED}
        if self.sixes == 3:
            self.pass_turn()
        elif self.movable(die):
            self.die = die
        elif die == 6:
            pass
        elif self.rule["three-tries"] and none_in_play and self.tries < 2:
            self.tries += 1
        else:
            self.pass_turn()

    def choose(self, choice: int) -> None:
        seat, token = self.turn, choice - MOVE
        die, self.die = self.die, 0
        to = destination(self.tokens[seat][token], die)
        captured = self.exposed_at(to)
        tokens = [list(own) for own in self.tokens]
        tokens[seat][token] = to
        for other, theirs in captured:
            tokens[other][theirs] = YARD
        self.tokens = tuple(map(tuple, tokens))

        if set(tokens[seat]) == {FINISHED}:
            self.places += (seat,)
            self.over = not self.rule["play-on"]
            self.stop(frozenset([seat]))
        elif not (
            die == 6
            or (captured and self.rule["capture-bonus"])
            or (to == FINISHED and self.rule["finish-bonus"])
        ):
            self.pass_turn()

    def movable(self, die: int) -> list[int]:
        return [t for t, at in enumerate(self.tokens[self.turn]) if self.can_move(at, die)]

    def can_move(self, at: int, die: int) -> bool:
        to = destination(at, die)
        enters = die == 6 or (die == 1 and self.rule["enter-on-one"])
        if (at == YARD and not enters) or to > FINISHED:
            return False
        if not self.rule["stacking"] and to != FINISHED and to in self.tokens[self.turn]:
            return False
        return not (self.rule["blockades"] and any(map(self.is_blocked, range(at + 1, to + 1))))

    def is_blocked(self, progress: int) -> bool:
        seats = [seat for seat, _ in self.exposed_at(progress)]
        return len(set(seats)) < len(seats)

    def exposed_at(self, progress: int) -> list[tuple[int, int]]:
        """Others' tokens that the seat on turn would capture by landing on this progress."""
        square = self.square(self.turn, progress)
        if square is None or (self.rule["safe-squares"] and square in SAFE):
            return []
        return [
            (seat, token)
            for seat in self.playing - {self.turn}
            for token, at in enumerate(self.tokens[seat])
            if self.square(seat, at) == square
        ]

    def square(self, seat: int, progress: int) -> int | None:
        start = seat * (26 if self.seats == 2 else 13)
        return (start + progress) % 52 if progress in RING else None


def destination(at: int, die: int) -> int:
    return 0 if at == YARD else at + die


def new_game(name: str, options: Options, seats: int) -> Game:
    require(name in ("ludo", "hog"), "the game is unknown")
    return Ludo(options, seats) if name == "ludo" else Hog(options, seats)

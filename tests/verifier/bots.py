"""The bots of proto/games.md, but for the expert."""

from copy import copy
from enum import IntEnum

from games import HOLD, MOVE, ROLL, YARD, Game, Hog, Ludo

LATER_SWITCHES = ("teams", "must-capture", "six-must-move", "bounce", "walls")
NO_CAPTURE = YARD - 1


class Level(IntEnum):
    RANDOM = 0
    EASY = 1
    NORMAL = 2
    EXPERT = 3


def has_later_rule(game: Game) -> bool:
    if not isinstance(game, Ludo):
        return False
    return game.rule["home-to-win"] != 4 or any(game.rule[name] for name in LATER_SWITCHES)


def has_revision(revision: int, game: Game) -> bool:
    if game.seats > 4:
        return revision == 3
    return revision in (2, 3) or (revision == 1 and not has_later_rule(game))


def choice_of(level: Level, game: Game, toss: int) -> int | None:
    """None if only the expert's weights could tell."""
    legal = game.choices()
    if len(legal) == 1:
        return legal[0]
    if level == Level.EXPERT:
        return None
    if level == Level.RANDOM or (level == Level.EASY and toss % 2 == 1):
        return legal[toss // 2 % len(legal)]
    if isinstance(game, Hog):
        return HOLD if game.points >= 20 else ROLL
    assert isinstance(game, Ludo)
    return max(legal, key=lambda choice: merit(game, choice - MOVE))


def merit(game: Ludo, token: int) -> tuple[int, ...]:
    """The greater of two is that of the better move."""
    owner = game.owner
    start = game.tokens[owner][token]
    path = game.path(owner, start, game.die)
    after = copy(game)
    after.choose(MOVE + token)
    captured = [game.tokens[seat][theirs] for seat, theirs in game.captured_at(path[-1])]
    return (
        max((rank(game, progress) for progress in captured), default=NO_CAPTURE),
        is_chased(game, owner, start) and not is_chased(after, owner, path[-1]),
        start == YARD,
        game.finished not in path[:-1] and game.corner not in path,
        rank(game, start),
        -token,
    )


def rank(game: Ludo, progress: int) -> int:
    return YARD if progress == game.corner else progress


def is_chased(game: Ludo, seat: int, progress: int) -> bool:
    square = game.square(seat, progress)
    if square is None or game.is_safe(square):
        return False
    chasers = [(other, start) for other in game.playing for start in game.tokens[other]]
    if game.seats <= 4 and not has_later_rule(game):
        forfeited = set(range(game.seats)) - game.playing - set(game.places)
        chasers += [(other, YARD) for other in forfeited]
    return any(
        game.square(other, path[-1]) == square
        for other, start in chasers
        if other not in game.side(seat)
        for die in range(1, 7)
        if (path := game.path(other, start, die))
    )

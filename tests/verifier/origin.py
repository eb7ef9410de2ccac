"""The origin of a side game, by proto/log.md."""

from dataclasses import dataclass

from encoding import Reader, require
from games import ROLL, Game


@dataclass(frozen=True)
class Origin:
    game: bytes
    order: tuple[int, ...]
    # The dice of each roll.
    rolls: tuple[tuple[int, ...], ...]


def read_origin(r: Reader, board: Game) -> Origin:
    """Makes the origin's plays on the board."""
    left, order = r.hash(), r.many(Reader.u8)
    plays = r.many(lambda r: play(r, board))
    is_drawn = sorted(order) == list(range(board.seats))
    require(is_drawn or not (order or plays), "the origin's order does not have each player once")
    return Origin(left, order, tuple(dice for dice in plays if dice))


def play(r: Reader, board: Game) -> tuple[int, ...]:
    """Gives the dice, if the play is a roll."""
    legal = [] if board.over else board.choices()
    match r.variant(3):
        case 0:
            dice = r.many(Reader.u8)
            are_dice = len(dice) == board.dice_in_a_roll and all(1 <= die <= 6 for die in dice)
            require(are_dice and ROLL in legal, "a roll of the origin is not legal")
            board.roll(dice)
            return dice
        case 1:
            choice = r.u8()
            require(choice != ROLL and choice in legal, "a choice of the origin is not legal")
            board.choose(choice)
        case _:
            seats = frozenset(r.many(lambda r: r.number(64)))
            require(all(seat < board.seats for seat in seats), "the origin forfeits no such seat")
            if not board.over:
                board.forfeit(seats & board.playing)
    return ()

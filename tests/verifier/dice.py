"""The chains and dice of proto/log.md."""

from collections.abc import Iterator
from itertools import count

from crypto import digest
from encoding import le


def hash_back(key: bytes, link: bytes, index: int, to: int) -> bytes:
    """From link `index` of a member's chain, the earlier link `to`."""
    for i in range(index, to, -1):
        link = digest("fairroll link", key, le(4, i), link)
    return link


def link_from_seed(key: bytes, seed: bytes, length: int, index: int) -> bytes:
    return hash_back(key, digest("fairroll seed", key, seed), length, index)


def by_colour(order: tuple[int, ...], chosen: tuple[int | None, ...]) -> tuple[int, ...]:
    """The shuffled order, sorted by the colours of proto/log.md."""
    if not chosen:
        return order
    free = (colour for colour in range(6) if colour not in chosen)
    colours = {it: next(free) if (own := chosen[it]) is None else own for it in order}
    return tuple(sorted(order, key=lambda player: (colours[player] - colours[order[0]]) % 6))


class Draw:
    """The random numbers of one roll."""

    def __init__(self, table: bytes, roll: int, links: tuple[bytes, ...]) -> None:
        seed = digest("fairroll roll", table, le(4, roll), *links)
        self.toss = int.from_bytes(digest("fairroll bot", seed)[:8], "little")
        self.stream: Iterator[int] = (
            byte for block in count() for byte in digest("fairroll draw", seed, le(4, block))
        )

    def below(self, bound: int) -> int:
        return next(byte for byte in self.stream if byte < 256 - 256 % bound) % bound

    def order(self, players: int) -> tuple[int, ...]:
        order = list(range(players))
        for i in range(players - 1, 0, -1):
            j = self.below(i + 1)
            order[i], order[j] = order[j], order[i]
        return tuple(order)

    def dice(self, how_many: int) -> tuple[int, ...]:
        return tuple(self.below(6) + 1 for _ in range(how_many))

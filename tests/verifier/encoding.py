"""The encoding of proto/README.md."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

# A marker byte, the width that follows it, and the least value that needs that width.
WIDE = {0xFB: (2, 251), 0xFC: (4, 1 << 16), 0xFD: (8, 1 << 32)}
NOT_IN_NAMES = [
    (0x0000, 0x001F),
    (0x007F, 0x009F),
    (0x061C, 0x061C),
    (0x200B, 0x200B),
    (0x200E, 0x200F),
    (0x2028, 0x202E),
    (0x2060, 0x206F),
    (0xFEFF, 0xFEFF),
    (0xFFF9, 0xFFFB),
]


class Invalid(Exception):
    """The input breaks a rule of the protocol."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise Invalid(otherwise)


def le(width: int, value: int) -> bytes:
    return value.to_bytes(width, "little")


def number(value: int) -> bytes:
    for marker, (width, least) in reversed(WIDE.items()):
        if value >= least:
            return bytes([marker]) + le(width, value)
    return bytes([value])


class Reader:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.at = 0

    def take(self, count: int) -> bytes:
        require(count <= len(self.data) - self.at, "the bytes end too soon")
        self.at += count
        return self.data[self.at - count : self.at]

    def u8(self) -> int:
        return self.take(1)[0]

    def flag(self) -> bool:
        value = self.u8()
        require(value <= 1, "a bool is neither 0 nor 1")
        return value == 1

    def number(self, bits: int) -> int:
        first = self.u8()
        if first < 251:
            return first
        require(first in WIDE, "a number has an unknown marker")
        width, least = WIDE[first]
        value = int.from_bytes(self.take(width), "little")
        require(least <= value < 1 << bits, "a number is too large, or not in its shortest form")
        return value

    def variant(self, count: int) -> int:
        value = self.number(32)
        require(value < count, "a variant is unknown")
        return value

    def many(self, item: Callable[["Reader"], T]) -> tuple[T, ...]:
        return tuple(item(self) for _ in range(self.number(64)))

    def option(self, item: Callable[["Reader"], T]) -> T | None:
        return item(self) if self.flag() else None

    def string(self) -> str:
        try:
            return self.take(self.number(64)).decode()
        except UnicodeDecodeError as error:
            raise Invalid("a string is not UTF-8") from error

    def name(self) -> str:
        name = self.string()
        require(1 <= len(name.encode()) <= 96, "a name is empty or too long")
        hidden = any(low <= ord(c) <= high for c in name for low, high in NOT_IN_NAMES)
        require(not hidden, "a name holds a control character")
        return name

    def hash(self) -> bytes:
        """A Hash, a Link or a Key."""
        return self.take(32)

    def signature(self) -> bytes:
        return self.take(64)


def decode(data: bytes, read: Callable[[Reader], T]) -> T:
    reader = Reader(data)
    value = read(reader)
    require(reader.at == len(data), "bytes are left over")
    return value
